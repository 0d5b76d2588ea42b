version: 1
games:
  nim:
    phrases:
      in-row: '{count} in row {row}'
      from-row: '{count} from row {row}'
      reminder: >-
        Take turns to cross off one or more matches, all from one row. Whoever crosses off the last
        match <b>{last, select, wins {wins} other {loses}}</b>.
      key-answer: Take {move}.
      how-to-answer: Cross off your matches.
      reply-shown: takes the dashed ones
      answer-shown: take the bold ones
      reply-named: takes {moves}
      answer-named: take {moves}
      singles-title: >-
        {count, plural, one {Leave the last match} other {Leave an {last, select, wins {even} other
        {odd}} number of singles}}
      singles-hint: >-
        Look at the longest row. Take all of it, or all but one: who then gets the last match?
      singles-why: >-
        {count, plural, one {Just one match is left (star). <b>{rival} must take it</b>, and loses.}
        other {# rows of one are left, so each turn takes one match. {rival} gets the white stars
        and you get the black. <b>{last, select, wins {The last is yours} other {The last goes to
        {rival}}}.</b>}}
      singles-brief: only single matches are left, and you win
      singles-against: >-
        {count, plural, one {you must take the last match} other {# single matches are left, so {last, select, wins {{rival} gets} other {you get}} the last}}
      twins-title: '{pairs, plural, one {Leave just two equal rows} other {Give every row a twin}}'
      twins-hint: >-
        {pairs, plural, one {With just two equal rows, you could copy {rival}. Which row is in the
        way?} other {Pair off the rows of equal length. What is left over? With only pairs, you
        could copy {rival}.}}
      twins-why: >-
        {pairs, plural, one {Two rows of {count} are left.} other {Now every row has a twin of the
        same length.}} What {rival} takes from one, you can <b>take from its twin</b>{last, select,
        wins {. So you always have a move, and get the last match} other {, until near the end}}.
      twins-brief: every row has a twin, so you can copy
      twins-against: every row has a twin, so {rival} can copy you
      copy-caption: >-
        <b>Copy</b> the dashed move, and the twins are equal again.
      two-rows-caption: >-
        If a row drops to 1, <b>take the whole other row</b>. If to 0, leave 1 in the other. {rival}
        gets the last (star).
      exception-caption: >-
        Once only one row has 2 or more, take it all, or all but one, to leave an <b>odd number of
        singles</b>. {rival} gets the last (white star).
      one-two-three-title: '{pairs, plural, =0 {Leave 1, 2 and 3} other {Twins, and 1, 2, 3}}'
      one-two-three-hint: >-
        {pairs, plural, =0 {Leave three rows,} other {Set two equal rows aside: there you can copy.
        Leave three others,}} all different and as short as can be.
      one-two-three-why: >-
        {pairs, plural, =0 {This leaves} other {In the twin rows, copy {rival}. The others are}}
        <b>rows of 1, 2 and 3</b>.
      one-two-three-otherwise: >-
        Any other move leaves just one row of 2 or more. Shorten it, so that 1 or 3 single matches
        are left: {rival} gets the last.
      one-two-three-brief: rows of 1, 2 and 3 are left for {rival}
      one-two-three-against: >-
        you face 1, 2 and 3{pairs, plural, =0 {} other { beside twins}}, and {rival} gets to leave
        twins or singles
      two-and-two-caption: If {rival} takes the 1, or one of the 3, <b>leave 2 and 2</b>.
      even-up-caption: >-
        If {rival} empties one of the three, <b>make the other two equal</b>. If two become equal,
        take the third. Then copy each move{last, select, wins {, and the last match is yours} other
        {. But the last picture’s rule always comes first}}.
      groups-title: Pair up the groups
      groups-hint: >-
        Split each row into groups of 1, 2, 4, 8 and so on, biggest first. Can you give every group a partner of its size?
      groups-why: Now <b>every group has a partner</b> of its size (joined numbers).
      groups-brief: every group has a partner again
      groups-against: every group has a partner, and this plan beats you
      unpaired-caption: >-
        Any reply changes one row, so some group loses its partner (white). Pick a row with the
        <b>biggest such size</b>.
      mend-caption: >-
        Shorten it until <b>all groups pair up</b>: a big group can become any smaller ones. {last,
        select, wins {Repeat, and the last match is yours.} other {Repeat, until {rival} leaves only
        one row of 2 or more.}}
      odd-group-title: Find the group with no partner
      odd-group-hint: >-
        Split each row into groups of {sizes}, biggest first. A group of {biggest} has no partner of
        its size. Shorten its row until all groups pair up.
      odd-group-why: >-
        Split rows into groups of {sizes}, biggest first. Row {row}’s {biggest} had no partner, and
        the other rows {left, plural, =0 {pair up already} other {need {needed}}}.
      odd-group-brief: shorten the row whose {biggest} has no partner
