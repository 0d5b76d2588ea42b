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
        {given, plural, =0 {} one {{rival} gets the star.} other {{rival} gets the stars.}} Only
        {chains, plural, one {a <b>chain</b> of {sizes} boxes is} other {<b>chains</b> of {sizes}
        are}} left (dotted).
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
        {gift, select, none {End your turn with a line that gives no box away, and leaves {rival} no
        such line.} one {After a box you must draw again. Which line then gives the least away?}
        other {Can you give a few boxes, so that {rival} must give you more?}}
      must-open-why: >-
        {given, plural, =0 {End your turn with this <b>safe line</b>: it gives no box a third side.}
        other {}} {board} Any line in a chain gives it all away.
      must-open-brief: '{rival} must open a chain, and you get {total} of {all}'
      must-open-against: >-
        you {given, plural, =0 {} other {get #, but}} must open {chains, plural, one {the chain of
        {size}} other {a chain of {size} or more}}. {rival} gets {chains, plural, one {} other {at
        least}} {sum} of the {all} boxes
      opened-caption: >-
        {rival} {given, plural, =0 {} other {takes #, and}} must open {chains, plural, one {the chain. Take all {size}.} other {a chain. Even the shortest gives you {size}.}}
        You get <b>{sum} of the {all} boxes</b>. {given, plural, =0 {} other {If {rival} leaves a star, take that too.}}
      swap-title: Swap the short chains
      swap-hint: >-
        {gift, select, none {Find a line that gives nothing away and leaves only chains. Who must
        then open the long one?} other {You will take turns to give short chains away. Who must then
        open the long one?}}
      swap-why: >-
        {given, plural, =0 {This line gives nothing away.} other {}} {board} Any line in a chain
        gives it all away.
      swap-brief: you swap the short chains, and get {total} of {all}
      swap-against: >-
        you {given, plural, =0 {} other {get #, but then}} swap the two short chains and must open the long one. {rival} gets {sum} of the {all} boxes
      swapped-caption: >-
        {given, plural, =0 {Say {rival} opens} other {{rival} takes #, and opens}} a short chain.
        Take it, and <b>give the other</b>{size, plural, one { (the star)} other {, cut in the
        middle (the stars)}}.
      long-chain-caption: "{rival} takes that, and must open the long chain. <b>You:\_{sum}. {rival}:\_{rest}.</b>"
      swap-otherwise: >-
        If {rival} opens the long chain sooner, take it all and give the shortest: you still get a
        short one. If {rival} leaves any stars, take them.
      double-cross-title: >-
        {gift, select, none {Stop early, get the last chain} other {Give boxes away, twice}}
      double-cross-hint: >-
        Which line leaves just two long chains, for {rival} to open? You need not take all of the
        first.
      double-cross-why: '{given, plural, =0 {This line gives nothing away.} other {}} {board}'
      double-cross-brief: leave the end of one chain, and get {total} of {all}
      double-cross-against: >-
        you {given, plural, =0 {} other {get #, but}} must open a chain. {rival} can leave you its
        end to win the other, and gets {total} of the {all} boxes
      first-chain-caption: >-
        {given, plural, =0 {{rival} must draw.} other {{rival} takes #, and must draw again.}}
        <b>Every line opens a chain</b>: here, {size} boxes.
      stop-caption: >-
        {taken, plural, =0 {Take none.} other {Take #, then}} <b>{taken, plural, =0 {Draw} other
        {stop: draw}} {left, plural, =4 {through the middle} other {the far end}}</b> of the stars.
        If you take all {size}, you must open the last chain, and {greed, select, tie {only tie}
        other {lose}}.
      last-chain-caption: "{rival} takes {left}, and must open the last chain. <b>You:\_{sum}. {rival}:\_{rest}.</b>"
      double-cross-otherwise: >-
        If {rival} opens the other chain first, {otherLeft, plural, =0 {take all {otherSize}} other
        {leave # of its {otherSize}}}: you get {otherSum}. If {rival} leaves any stars, take them.
      hand-back-title: Leave the last boxes
      hand-back-hint: >-
        If you take every box on offer, what must you draw next?{chains, plural, one {} other { Work
        out who gets each of the # other chains.}}
      hand-back-why: >-
        <b>Leave the boxes.</b> This line closes none, so your turn ends.
      hand-back-brief: leave the last {count} boxes
      cut-title: Cut the short chain
      cut-hint: >-
        You must give boxes away. Do it so that {rival} cannot hand them back.{chains, plural, one
        {} other { Then plan for the # chains that are left.}}
      cut-why: <b>Cut here</b>, so that {rival} cannot hand these two boxes back.
      cut-brief: cut between the two boxes
      sacrifice-title: Give two boxes early
      sacrifice-hint: A line that gives nothing away will not win. Which small gift leaves {rival} no such line?
      sacrifice-why: <b>Cut here</b>, so that {rival} has no safe line and cannot hand boxes back.
      sacrifice-brief: give two boxes, cut in the middle
      greedy-caption: If you take the boxes, {outcome}.
