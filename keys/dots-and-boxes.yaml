version: 1
games:
  dots-and-boxes:
    phrases:
      reminder: Join two dots, across or down. If you close a box, it is yours and you must go again. You never have to close one. More boxes wins.
      score-so-far: "Boxes so far: {first}\_{one}, {second}\_{two}."
      key-answer: Draw {move}.
      how-to-answer: Draw your first line.
      reply-shown: draws the dashed line
      answer-shown: draw as the bold lines show
      reply-named: draws {moves}
      answer-named: draw {moves}
      draws-dashed: draws the dashed {count, plural, one {line} other {lines}}
      only-chains: >-
        {gift, select,
          none {This leaves}
          one {Take any boxes first, then <b>give just one</b> (the star). That leaves}
          other {{rival} gets the stars. That leaves}}
        only {chains, plural, one {one dotted <b>chain</b>} other {dotted <b>chains</b>}}. Any line in a chain gives it all away.
      more-than-half-title: Take what is offered
      more-than-half-hint: Look for a box with three sides. What does closing it lead to?
      more-than-half-why: >-
        {count, plural,
          =0 {You have}
          one {Close the box and <b>go again</b>. Take the numbered box too. You get}
          other {Close the box and <b>go again</b>. Take the # numbered boxes too, in order. You get}}
        <b>{sum} of the {all} boxes</b>, more than half.
      more-than-half-brief: you can take more than half of the boxes
      more-than-half-against: '{rival} gets {sum} of the {all} boxes'
      must-open-title: >-
        {gift, select, none {Leave no safe line} one {Give one box, get more} back {Leave the last boxes} other {Give two boxes, get more}}
      must-open-hint: >-
        {gift, select,
          none {Which lines give no box away? Leave none of those for {rival}.}
          one {After a box you must draw again. Which line then gives the least away?}
          other {Can you give a few boxes, so that {rival} must give you more?}}
      must-open-why: >-
        {given, plural, =0 {{owned, plural, =0 {Draw} other {Take any boxes on offer, then draw}} a <b>safe line</b>: one that gives nothing away.} other {}}
        {board}
      must-open-brief: '{rival} must open a chain, and you get {total} of {all}'
      must-open-against: >-
        you {given, plural, =0 {} other {get #, but}} must open {chains, plural, one {the} other {a}} dotted chain.
        {rival} gets {chains, plural, one {} other {at least}} {sum} of the {all} boxes
      opened-caption: >-
        {rival} {given, plural, =0 {} other {takes #, and}} must open {chains, plural, one {the chain. Take all {size}.} other {a chain. Even the shortest gives you {size}.}}
        You get <b>{sum} of the {all} boxes</b>. {given, plural, =0 {} other {If {rival} leaves a star, take that too.}}
      swap-title: Swap the short chains
      swap-hint: You will take turns to give short chains away. Who must then open the long one?
      swap-why: >-
        {board} Two are short.
      swap-brief: you swap the short chains, and get {total} of {all}
      swap-against: >-
        you {given, plural, =0 {} other {get #, but then}} swap the two short chains and must open the long one. {rival} gets {sum} of the {all} boxes
      swapped-caption: >-
        {given, plural, =0 {If {rival} opens} other {{rival} takes # (or you would). If {rival} then opens}} a short chain, take it and
        <b>give the other</b>{size, plural, one { (the star)} other {, cut in the middle (the stars)}}.
      long-chain-caption: >-
        {rival} takes it, and must open the long chain. You get <b>{sum} of the {all} boxes</b>. If {rival} opens it sooner, take it all and give the shortest.
      double-cross-title: '{gift, select, none {Stop early, get the last chain} other {Give boxes away, twice}}'
      double-cross-hint: Make {rival} open a long chain first. You need not take all of it.
      double-cross-why: >-
        {board} Both are long.
      double-cross-brief: leave the end of one chain, and get {total} of {all}
      double-cross-against: >-
        you {given, plural, =0 {} other {get #, but}} must open a dotted chain. {rival} can leave you its end to win the other, and gets {total} of the {all} boxes
      first-chain-caption: >-
        {rival} {given, plural, =0 {} other {takes # (or you would), and}} must open a chain. All {size} would not be enough to win, and you would have to open the other.
      stop-caption: >-
        {taken, plural, =0 {Take none.} other {Take only #.}} Then <b>end your turn</b> with the line {left, plural, =4 {through the middle} other {at the far end}} of the {left} stars.
      last-chain-caption: >-
        {rival} takes {left}, and must open the last chain. You get <b>{sum} of {all}</b>.
        If {rival} opens this one first, {otherLeft, plural, =0 {take it all} other {leave # of it}}.
      hand-back-title: Leave the last boxes
      hand-back-hint: If you take every box on offer, what must you draw next?
      hand-back-why: >-
        <b>Leave the boxes.</b> This line closes none, so your turn ends.
      hand-back-brief: leave the last {count} boxes
      cut-title: Cut the short chain
      cut-hint: You must give boxes away. Do it so that {rival} cannot hand them back.
      cut-why: <b>Cut between these two boxes</b>, so that {rival} cannot hand them back.
      cut-brief: cut between the two boxes
      sacrifice-title: Give two boxes early
      sacrifice-hint: A line that gives nothing away will not win. Which small gift leaves {rival} no such line?
      sacrifice-why: <b>Give two boxes now.</b> Cut between them, so that {rival} cannot hand them back.
      sacrifice-brief: give two boxes, cut in the middle
      greedy-caption: If you take the boxes, {outcome}.
