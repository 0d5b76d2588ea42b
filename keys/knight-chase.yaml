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
      cases-title: Outlast {rival} on every road
      won-race: So {rival} runs out first.
      level-race: But {rival} jumps first, so runs out first.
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
      trap-title: '{count, plural, one {Guard the only way out} other {Guard every way out}}'
      trap-hint: Mark where {rival} can jump. Could you be ready to pounce there?
      trap-why: 'Now {rival} can jump only to {count, plural, one {the star. It is} other {the # stars. Each is}} one jump from you, so you will <b>land on {rival}</b> there.'
      trap-brief: wherever {rival} jumps, you land on that knight
      trap-against: you can jump only to {count, plural, one {the star} other {a star}}, where {rival} lands on you
      wall-title: Block and outlast
      wall-hint: Follow {rival}’s road. Can you get in its way, and still have enough jumps?
      wall-why: '{rival}’s road ran through the bold square. Now it has only {theirs, plural, one {# jump} other {# jumps}} ({theirs, plural, one {diamond} other {diamonds}}). You have at least {yours} to yourself ({yours, plural, one {circle} other {circles}}). <b>{verdict}</b>'
      wall-brief: the road is blocked, and {rival} runs out first
      wall-against: you have only {theirs, plural, one {# jump} other {# jumps}} ({theirs, plural, one {circle} other {circles}}). {rival} has at least {yours} ({yours, plural, one {diamond} other {diamonds}}). You jump first, and run out first
      long-road-title: Take the long road
      long-road-hint: Count the jumps that {rival} has left. Which way gives you at least as many?
      long-road-why: '{rival} has only {theirs, plural, one {# jump} other {# jumps}} left ({theirs, plural, one {diamond} other {diamonds}}). This way you have at least {yours} to yourself ({yours, plural, one {circle} other {circles}}). <b>{verdict}</b>'
      long-road-brief: your road is long enough, and {rival} runs out first
      long-road-against: you have only {theirs, plural, one {# jump} other {# jumps}} ({theirs, plural, one {circle} other {circles}}). {rival} has at least {yours} ({yours, plural, one {diamond} other {diamonds}}). You jump first, and run out first
      fork-title: '{blocks, select, yes {Leave only dead ends} other {Outlast every dead end}}'
      fork-hint: Trace each road that {rival} could take. {blocks, select, yes {Can you block the longest, and outlast the rest?} other {Which of yours is at least as long?}}
      fork-why: '{blocks, select, yes {{rival}’s way out ran through the bold square. Now } other {}}{rival} can reach only the diamonds (numbered by jump). No road there is longer than {theirs, plural, one {# jump} other {# jumps}}. You have at least {yours} to yourself ({yours, plural, one {circle} other {circles}}). <b>{verdict}</b>'
      fork-brief: every road is too short, and {rival} runs out first
      fork-against: your longest road is {theirs, plural, one {# jump} other {# jumps}} (circles). {rival} has at least {yours} ({yours, plural, one {diamond} other {diamonds}}). You jump first, and run out first
      first-there-title: Get there first, with jumps to spare
      first-there-hint: Which square will {rival} need later? Get there first, by a road that is long enough.
      first-there-why: "{rival} can get out only by {ways, plural, one {circle} other {circles}}\_{gaps}, and needs {late} jumps to get there. <b>Follow the circles</b>, and {ways, plural, one {it is} other {each is}} crossed out in time. That leaves {rival} {theirs, plural, one {# jump} other {# jumps}} at most ({theirs, plural, one {diamond} other {diamonds}}). You have at least {yours}. <b>{verdict}</b>"
      first-there-brief: you cut the road in time, and {rival} runs out first
      first-there-against: '{rival} cuts you off along the diamonds, and gets at least {yours}. You get {theirs, plural, one {# jump} other {# jumps}} at most ({theirs, plural, one {circle} other {circles}}), and run out first'
      guard-title: Leave only one safe jump
      guard-hint: '{rival} dare not land one jump from you. Can you leave only one safe jump?'
      guard-why: 'You guard {count, plural, one {the star} other {the stars}}: if {rival} jumps there, you pounce. That leaves {rival} <b>only one safe jump</b>.'
      guard-brief: guard each star from the bold square, leaving one safe jump
      dodge-title: Stay out of reach
      dodge-hint: First mark the squares where {rival} could land on you.
      dodge-why: '{count, plural, one {After any other jump, {rival} lands on you.} other {Only two of your jumps keep you out of {rival}’s reach. Make the bold one.}}'
      dodge-brief: stay out of reach on the bold one
