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
      lone-dots-title: Leave {count, plural, =2 {two} other {#}} lone dots
      lone-dots-hint: Leave an even number of free dots in reach, with no way to join two of them.
      lone-dots-why: >-
        {lost, plural, =0 {} other {Starred dots are out of reach. }}Dotted lines show every rope left. None joins two letters, or cuts one off.
        {count, plural, =2 {{rival} catches one, and <b>you catch the other</b>.} other {So they go one at a time. {rival} starts, and <b># is even</b>, so you catch the last.}}
      lone-dots-brief: '{count} dots go one at a time, and you catch the last'
      lone-dots-against: the {count} lettered dots go one at a time{lost, plural, =0 {} other { (stars are out of reach)}}, and {rival} catches the last
      make-three-title: Leave {groups, plural, one {a group of three} other {two groups of three}}{lone, plural, =0 {} other { and two lone dots}}
      make-three-hint: Leave {groups, plural, one {a group} other {two groups}} of three free dots that you can always finish{lone, plural, =0 {} other {, and two lone dots}}.
      make-three-why: >-
        {lost, plural, =0 {} other {Starred dots are out of reach. }}Dotted lines show every rope left. If {rival} catches one of {groups, plural, one {the three A dots} other {three dots with the same letter}},
        <b>join the other two</b>. If {rival} joins two, <b>catch the third</b>.{lone, plural, =0 {} other { If {rival} catches B or C, catch the other.}}
      make-three-caption: >-
        Here {used, plural, one {{rival} uses up one, and you two: 1 + 2} other {{rival} uses up two, and you one: 2 + 1}} = 3.
        {lone, plural, =0 {You always finish the three, so you rope last.} other {The # lone dots go one each, so you rope last.}}
      make-three-brief: finish any three dots that {rival} starts
      make-three-against: '{rival} can finish any three with one letter that you start{lone, plural, =0 {} other {, and answer B with C or C with B}}. So {rival} ropes last'
      copy-title: Leave two pairs{lone, plural, =0 {} other { and two lone dots}}, then copy
      copy-hint: Leave two separate pairs of free dots, each of which a rope can join{lone, plural, =0 {} other {, and two lone dots}}.
      copy-why: >-
        {lost, plural, =0 {} other {Starred dots are out of reach. }}Dotted lines show every rope left. Whatever {rival} does to pair A or pair B, <b>you can still do to the other pair</b>:
        join its two dots, or catch just one.{lone, plural, =0 {} other { If {rival} catches C or D, catch the other.}}
      copy-caption: >-
        {used, plural,
          one {Here you each catch one. That leaves {left} lone dots, and you catch the last.}
          other {Here you each join a pair. {lone, plural, =0 {Your rope is the last.} other {The # lone dots go one each, so you rope last.}}}}
      copy-brief: copy {rival} in the other pair
      copy-against: '{rival} copies in one lettered pair what you do in the other{lone, plural, =0 {} other {, and answers C with D or D with C}}. So {rival} ropes last'
      strand-title: Put a dot out of reach
      strand-hint: '{goal} Could you put {dots} out of reach?'
      strand-why: >-
        This rope cuts off {count, plural, one {a dot} other {# dots}}, by
        {how, select, blocks {blocking the way} spends {turning a / into an X} other {blocking the way and turning a / into an X}}.
      use-up-title: Use up one dot or two
      use-up-hint: '{goal} Only {dots} can still be caught.'
      use-up-why: >-
        Of {count} free dots in reach, this rope uses up {group, select,
          split {{used, plural, one {the one} other {the two}} that linked others}
          whole {{used, plural, one {a lone one} other {a pair}}}
          other {{used, plural, one {one} other {two}} that could have been joined to another}}.
        That leaves {left}.
      use-up-brief: use up {used, plural, one {one dot} other {two dots}}
      strand-brief: put a dot out of reach
      fence-title: Use a rope as a fence
      fence-hint: '{goal} Could a fence keep {dots} apart?'
      fence-why: This rope is a fence between free dots that could have been joined.
      fence-brief: fence two free dots apart
