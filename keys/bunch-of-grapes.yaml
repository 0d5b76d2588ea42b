version: 1
games:
  bunch-of-grapes:
    phrases:
      reminder: Hop to an empty grape that shares a side with yours. The grape that you leave is eaten (striped). If you can’t hop, you lose.
      move: grape {move}
      key-answer: Hop to {move}.
      how-to-answer: Circle the grape that you hop to.
      frame-first: Hop to the bold grape.
      reply-shown: hops to the dashed grape
      answer-shown: hop to the bold one
      reply-named: hops to {moves}
      answer-named: hop to {moves}
      over-title: Take the last way out
      over-hint: Where could {rival} hop next?
      over-why: Now no empty grape touches {rival}’s fly. {rival} <b>can’t hop</b>, so you win.
      over-brief: '{rival} can’t hop'
      over-against: you can’t hop
      wall-title: Shut the door
      wall-hint: Can you shut {rival} in, and keep enough grapes for yourself?
      wall-why: '{rival} is shut in with {theirs, plural, one {# grape} other {# grapes}} (white {theirs, plural, one {number} other {numbers}}). You have a road of {yours} to yourself (black). {rival} hops next, and <b>runs out first</b>.'
      wall-brief: '{rival} is shut in, and runs out first'
      wall-against: you are shut in with {theirs, plural, one {# grape} other {# grapes}}. {rival} has {yours}, and you run out first
      long-road-title: Take the long road
      long-road-hint: Count the grapes that {rival} can reach. Which way gives you at least as many hops?
      long-road-why: '{rival} can reach only {theirs, plural, one {# grape} other {# grapes}} (white {theirs, plural, one {number} other {numbers}}). This way you have a road of {yours} (black). {rival} hops next, and <b>runs out first</b>.'
      long-road-brief: your road is long enough, and {rival} runs out first
      long-road-against: you can reach only {theirs, plural, one {# grape} other {# grapes}}. {rival} has {yours}, and you run out first
      fork-title: Count hops, not grapes
      fork-hint: Could {rival} really eat every grape within reach? Look for dead ends.
      fork-why: '{rival} can reach {room} grapes (white marks), but can’t eat them all: the longest trip is {theirs, plural, one {# hop} other {# hops}}. You have {yours} (black). {rival} hops next, and <b>runs out first</b>.'
      fork-brief: dead ends make {rival} run out first
      fork-against: your longest trip is {theirs, plural, one {# hop} other {# hops}}. {rival} has {yours}, and you run out first
      first-there-title: '{rush, plural, =1 {Get to the gap first} other {Build a wall in time}}'
      first-there-hint: Where could you shut {rival} in? Count who gets there first.
      first-there-why: 'Follow the black numbers: {yours, plural, one {# hop} other {# hops}}. {rush, plural, =1 {} other {You get to each one first. }}{rival} needs {late} hops to reach black {rush}, and you need {rush}. So {rival} gets only the white marks: {forked, select, yes {at most } other {}}{theirs, plural, one {# hop} other {# hops}}.'
      first-there-brief: you close the gap in time, and {rival} runs out first
      first-there-against: you are too late for the white numbers. You have only {theirs, plural, one {# hop} other {# hops}}, and run out first
      too-late-caption: 'Even racing for the gap, {rival} is too late{theirs, plural, =0 {, and <b>can’t hop</b>} other {. {rival} has # more, you have {yours}, and {rival} <b>runs out first</b>}}.'
      block-title: Get in the way
      block-hint: Which grapes could both flies hop to?
      block-why: Take the bold grape before {rival} can. That leaves {rival} {count, plural, one {only one way} other {# ways}} to go.
      block-brief: get in the way on the bold grape
