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
      cases-title: Outlast {rival} on every road
      won-race: So {rival} runs out first.
      level-race: But {rival} hops first, so runs out first.
      over-title: Take the last way out
      over-hint: Where could {rival} hop next?
      over-why: Now no empty grape touches {rival}’s fly. {rival} <b>can’t hop</b>, so you win.
      over-brief: '{rival} can’t hop'
      over-against: you can’t hop
      wall-title: Shut the door
      wall-hint: Can you shut {rival} in, and keep enough grapes for yourself?
      wall-why: The bold grape shuts {rival} in with {theirs, plural, one {# grape} other {# grapes}} (white). You have at least {yours} (black). <b>{verdict}</b>
      wall-brief: '{rival} is shut in, and runs out first'
      wall-against: you are shut in with {theirs, plural, one {# grape} other {# grapes}} (black). {rival} has at least {yours} (white). You hop first, and run out first
      long-road-title: Take the long road
      long-road-hint: Count the grapes that {rival} can reach. Which way gives you at least as many hops?
      long-road-why: '{rival} can reach only {theirs, plural, one {# grape} other {# grapes}} (white). This way you have at least {yours} (black). <b>{verdict}</b>'
      long-road-brief: your road is long enough, and {rival} runs out first
      long-road-against: you can reach only {theirs, plural, one {# grape} other {# grapes}} (black). {rival} has at least {yours} (white). You hop first, and run out first
      fork-title: Count hops, not grapes
      fork-hint: '{blocks, select, yes {Where could you shut {rival} in? Dead ends may leave fewer hops than grapes.} other {Could {rival} really eat every grape within reach? Look for dead ends.}}'
      fork-why: '{blocks, select, yes {The bold grape shuts {rival} in. } other {}}No trip takes {rival} to all the white marks: the longest is {theirs, plural, one {# hop} other {# hops}}{missed, plural, =0 {} one {, missing the star} other {, missing the stars}}. You have at least {yours} (black). <b>{verdict}</b>'
      fork-brief: dead ends make {rival} run out first
      fork-against: your longest trip is {theirs, plural, one {# hop} other {# hops}} (black){missed, plural, =0 {} one {, missing the star} other {, missing the stars}}. {rival} has at least {yours} (white). You hop first, and run out first
      first-there-title: '{rush, plural, =1 {Get to the gap first} other {Build a wall in time}}'
      first-there-hint: '{rush, plural, =1 {Can you leave {rival} just one way out, and get there first?} other {Eaten grapes make a wall. Which path would wall {rival} in, and leave you enough grapes?}}'
      first-there-why: "{rival} can get out only by black\_{gaps}, and needs {late} hops to get there. <b>Follow the black numbers</b>, and you {ways, plural, one {are there first} other {reach each first}}. That leaves {rival} {theirs, plural, one {# hop} other {# hops}} at most (white){missed, plural, =0 {} one {, missing the star} other {, missing the stars}}. You get at least {yours}. <b>{verdict}</b>"
      first-there-brief: you close the gap in time, and {rival} runs out first
      first-there-against: '{rival} shuts you in along the white numbers, and gets at least {yours}. You get {theirs, plural, one {# hop} other {# hops}} at most (black){missed, plural, =0 {} one {, missing the star} other {, missing the stars}}, and run out first'
      block-title: Get in the way
      block-hint: Which grapes could both flies hop to?
      block-why: Take the bold grape before {rival} can. That leaves {rival} {count, plural, one {only one way} other {# ways}} to go.
      block-brief: get in the way on the bold grape
