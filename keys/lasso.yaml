version: 1
games:
  lasso:
    phrases:
      reminder: >-
        Take turns to draw a straight rope from any dot to a free dot (no circle, no mark), and circle it. Don’t cross ropes or dots. A dot may start two ropes: / means one so far, X means both. A free dot that starts one is free no more. The last rope wins.
      key-answer: Draw a rope from {move}.
      how-to-answer: Draw your rope, and circle its catch.
      reply-shown: draws the dashed rope
      answer-shown: draw the bold rope
      reply-named: ropes {moves}
      answer-named: rope {moves}
      no-catch-title: Leave nothing to catch
      no-catch-hint: Can one rope leave no free dot within reach?
      no-catch-why: >-
        {lost, plural,
          =0 {No free dot is left}
          one {The starred dot is free, but every way to it is blocked or starts at an X}
          other {The starred dots are free, but every way to them is blocked or starts at an X}},
        so <b>your rope is the last</b>.
      no-catch-brief: '{rival} has no dot to catch'
      no-catch-against: no dot is left for you to catch
      lone-dots-title: '{count, plural, =2 {One dot each} other {Leave an even number of dots}}'
      lone-dots-hint: Leave free dots that can only be caught one at a time. How many should there be?
      lone-dots-why: >-
        Only the {count} lettered dots can still be caught, along the dotted lines. No rope can use up two, or cut one off.
        {count, plural, =2 {{rival} catches one, and <b>you catch the other</b>.} other {{rival} starts, and <b># is even</b>, so you catch the last.}}
      lone-dots-brief: '{count} dots go one at a time, and you catch the last'
      lone-dots-against: '{count} dots go one at a time: you start, so {rival} catches the last'
      make-three-title: One and two make three
      make-three-hint: A rope uses up one free dot or two. Leave three together, so that you can always finish them.
      make-three-why: >-
        Dotted lines show every rope left. If {rival} uses up one of {groups, plural, one {the three A dots} other {three dots with the same letter}},
        <b>join the other two</b>. If {rival} joins two, <b>catch the third</b>.{lone, plural, =0 {} other { Answer B with C, or C with B.}}
      make-three-caption: >-
        Here {used, plural, one {{rival} uses up one, and you two: 1 + 2} other {{rival} uses up two, and you one: 2 + 1}} = 3.
        {lone, plural, =0 {You always finish the three, so you rope last.} other {The # lone dots go one each, so you rope last.}}
      make-three-brief: finish any three dots that {rival} starts
      make-three-against: '{rival} can finish any three dots that you start, and ropes last'
      copy-title: Leave two pairs, then copy
      copy-hint: Two free dots that a rope can join are a pair. Leave two pairs that cannot spoil each other.
      copy-why: >-
        Dotted lines show every rope left. A and B are pairs that one rope can join. If {rival} joins a pair,
        <b>join the other</b>. If {rival} catches just one of a pair, <b>catch one of the other</b>.{lone, plural, =0 {} other { Answer C with D, or D with C.}}
      copy-caption: >-
        {used, plural,
          one {Here you each catch one. That leaves {left} lone dots. {left} is even, so you rope last.}
          other {Here you each join a pair. {lone, plural, =0 {Your rope is the last.} other {The # lone dots go one each, so you rope last.}}}}
      copy-brief: copy {rival} in the other pair
      copy-against: '{rival} copies in one pair what you do in the other, and ropes last'
      strand-title: Put a dot out of reach
      strand-hint: Is there a free dot that you could put out of reach for good?
      strand-why: After this rope, no rope can ever reach a starred dot.
      strand-brief: put a dot out of reach
      fence-title: Use a rope as a fence
      fence-hint: A rope can be a fence. Which free dots should be kept apart?
      fence-why: This rope is a fence between free dots that could have been joined.
      fence-brief: fence two free dots apart
