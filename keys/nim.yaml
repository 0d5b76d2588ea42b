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
      singles-title: '{count, plural, one {Leave the last match} other {Leave only single matches}}'
      singles-hint: If no row had more than one match, who would get the last one?
      singles-why: >-
        {count, plural,
          one {Just one match is left. <b>{rival} must take it</b>, and loses.}
          other {# rows of one are left, so each turn takes one match. {rival} gets the white stars and you get the black.
            <b>{last, select, wins {The last is yours} other {The last goes to {rival}}}.</b>}}
      singles-brief: only single matches are left, and you win
      singles-against: >-
        {count, plural, one {you must take the last match} other {# single matches are left, so {last, select, wins {{rival} gets} other {you get}} the last}}
      twins-title: '{pairs, plural, one {Make two equal rows} other {Give every row a twin}}'
      twins-hint: Can you leave rows that let you copy what {rival} does?
      twins-why: >-
        {pairs, plural, one {Two rows of {count} are left.} other {Now every row has a twin of the same length.}}
        What {rival} takes from one, you can <b>take from its twin</b>{last, select, wins {. So you always have a move, and get the last match} other {, until near the end}}.
      twins-brief: every row has a twin, so you can copy
      twins-against: >-
        every row has a twin. Now {rival} can copy you and win
      copy-caption: >-
        <b>Copy</b> the dashed move, and the twins are equal again.
      two-rows-caption: >-
        <b>Stop copying</b> if a row drops to 1: take the whole other row. If it drops to 0, leave just 1. {rival} gets the last.
      exception-caption: >-
        <b>One exception:</b> if only one row has 2 or more, take all of it or all but one, to leave an <b>odd number of single matches</b>. {rival} (white) gets the last.
      one-two-three-title: '{pairs, plural, =0 {Leave 1, 2 and 3} other {Twins, and 1, 2, 3}}'
      one-two-three-hint: >-
        {pairs, plural, =0 {Equal rows let you copy.} other {Set equal rows aside: there you can copy.}}
        Find three short rows that {rival} cannot turn into two equal ones, but you then can.
      one-two-three-why: >-
        {pairs, plural, =0 {This leaves} other {In the twin rows, copy {rival}. The others are}} <b>rows of 1, 2 and 3</b>.
        Any move there empties a row, or makes two of them equal.
      one-two-three-brief: rows of 1, 2 and 3 are left for {rival}
      one-two-three-against: >-
        you face 1, 2 and 3{pairs, plural, =0 {} other { beside twins}}. Whatever you take, {rival} can make twins or leave winning singles
      even-up-caption: >-
        If {rival} empties one, <b>make the other two equal</b>. If two become equal, take the whole third row.
        Then copy each move{last, select, wins {, and the last match is yours} other {}}.
      groups-title: Pair up the groups
      groups-hint: >-
        Split each row into groups of 1, 2, 4, 8 and so on, biggest first. Can you give every group a partner of its size?
      groups-why: >-
        Split each row into groups of {sizes}, biggest first. They are listed on the right. Now <b>every group has a partner</b> of its size.
      groups-brief: every group has a partner again
      groups-against: every group has a partner on your turn, so the same plan beats you
      unpaired-caption: >-
        {rival} can change only one row, so some group always loses its partner (white). Pick a row that has the <b>biggest size with no partner</b>.
      mend-caption: >-
        Shorten that row until <b>all groups pair up again</b>. You always can: its big group can shrink into any smaller ones.
        {last, select, wins {Repeat, and the last match is yours.} other {Do this each turn.}}
