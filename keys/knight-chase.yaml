version: 1
games:
  knight-chase:
    phrases:
      cross: a cross
      capture-on: '{move} (a capture)'
      reminder: >-
        Knights jump in an L: two squares straight, then one to the side. The square that you leave is crossed out. You may jump over a cross, but not land on it. Land on the other knight to win. If you can’t jump, you lose.
      key-answer: Jump to {move}.
      how-to-answer: Circle the square that you jump to.
      frame-first: Jump to the bold square.
      reply-shown: jumps to the dashed square
      answer-shown: jump to the bold one
      reply-named: jumps to {moves}
      answer-named: jump to {moves}
      capture-title: Land on the other knight
      capture-hint: Mark every square that your knight can reach.
      capture-why: '{rival} was just one jump away. <b>Land on that knight</b>, and you win.'
      capture-brief: you land on {rival}
      capture-against: you are caught
      over-title: Leave no jump
      over-hint: Where could {rival} jump next?
      over-why: Every square that is one jump from {rival} is crossed out. {rival} <b>can’t jump</b>, so you win.
      over-brief: '{rival} can’t jump'
      over-against: you can’t jump
      pounce-title: Pounce
      pounce-hint: Is the other knight just one jump away?
      pounce-why: '{rival} is now just one jump away, so <b>land on that knight</b>.'
      pounce-brief: you land on {rival}
      pounce-against: '{rival} lands on you'
      trap-title: Guard every way out
      trap-hint: Mark where {rival} can jump. Could you be ready to pounce there?
      trap-why: 'Now {rival} can jump only to {count, plural, one {the star. It is} other {the # stars. Each is}} one jump from you, so you will <b>land on {rival}</b> there.'
      trap-brief: wherever {rival} jumps, you land on that knight
      trap-against: you can jump only to {count, plural, one {the star} other {a star}}, where {rival} lands on you
      wall-title: Block the road
      wall-hint: Follow the road that {rival} must take. Can you get in its way?
      wall-why: You block the road, leaving {rival} only {theirs, plural, one {# jump} other {# jumps}} ({theirs, plural, one {diamond} other {diamonds}}). You have {yours} ({yours, plural, one {circle} other {circles}}), out of {rival}’s reach. {rival} jumps next, and <b>runs out first</b>.
      wall-brief: the road is blocked, and {rival} runs out first
      wall-against: you have only {theirs, plural, one {# jump} other {# jumps}} left ({theirs, plural, one {circle} other {circles}}). {rival} has {yours}, and you run out first
      long-road-title: Take the long road
      long-road-hint: Count the jumps that {rival} has left. Which way gives you at least as many?
      long-road-why: '{rival} has only {theirs, plural, one {# jump} other {# jumps}} left ({theirs, plural, one {diamond} other {diamonds}}). This way you have {yours} ({yours, plural, one {circle} other {circles}}), out of {rival}’s reach. {rival} jumps next, and <b>runs out first</b>.'
      long-road-brief: your road is long enough, and {rival} runs out first
      long-road-against: you have only {theirs, plural, one {# jump} other {# jumps}} left ({theirs, plural, one {circle} other {circles}}). {rival} has {yours}, and you run out first
      fork-title: Every road is a dead end
      fork-hint: Trace each road that {rival} could take. How long is the longest?
      fork-why: '{rival} can reach only the diamonds, and every road there ends by jump {theirs}. You have {yours, plural, one {# jump} other {# jumps}} of your own (circles). {rival} jumps next, and <b>runs out first</b>.'
      fork-brief: every road is too short, and {rival} runs out first
      fork-against: your longest road is {theirs, plural, one {# jump} other {# jumps}} (circles). {rival} has {yours}, and you run out first
      first-there-title: Get there first
      first-there-hint: Which squares will {rival} need later? Could you use them up first?
      first-there-why: 'Follow the circles: {yours, plural, one {# jump} other {# jumps}}. You get to each one first: {rival} would need {late} jumps to reach circle {rush}, and finds it crossed out. That leaves {rival} only the diamonds: {forked, select, yes {at most } other {}}{theirs, plural, one {# jump} other {# jumps}}. {rival} jumps next, and <b>runs out first</b>.'
      first-there-brief: you cut the road in time, and {rival} runs out first
      first-there-against: you are too late for the diamonds. You have only {theirs, plural, one {# jump} other {# jumps}}, and run out first
      guard-title: Leave only one safe jump
      guard-hint: '{rival} dare not land one jump from you. Can you leave only one safe jump?'
      guard-why: 'You guard {count, plural, one {the star} other {the stars}}: if {rival} jumps there, you pounce. That leaves {rival} <b>only one safe jump</b>.'
      guard-brief: guard each star from the bold square, leaving one safe jump
      dodge-title: Stay out of reach
      dodge-hint: First mark the squares where {rival} could land on you.
      dodge-why: '{count, plural, one {After any other jump, {rival} lands on you.} other {Only two of your jumps keep you out of {rival}’s reach. Make the bold one.}}'
      dodge-brief: stay out of reach on the bold one
