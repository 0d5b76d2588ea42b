version: 1
games:
  splatter:
    phrases:
      reminder: >-
        Pick a dot of your own. Scribble out just its square (a drip), or all the squares around it too,
        corners included (a splat). No skipping turns! You win when your rival has no dots left, even if your splat took
        your own last dots too.
      drip-on: a drip on {square}
      splat-on: a splat on {square}
      key-answer: Make {move}.
      how-to-answer: Ring your dot, and scribble out what it takes.
      reply-shown: scribbles out the dashed box
      answer-shown: scribble out the bold box
      reply-named: makes {moves}
      answer-named: make {moves}
      wipe-out-title: Take the last dots
      wipe-out-hint: Which of your dots touch the dots that {rival} has left?
      wipe-out-why: >-
        This splat leaves <b>{rival} with no dots</b>.
        {left, plural, =0 {Yours are gone too, but you made the splat, so you win.} other {You win.}}
      wipe-out-brief: '{rival} has no dots left'
      wipe-out-against: you have no dots left
      outlast-title: Keep enough safe dots
      outlast-hint: A dot that {rival} can’t hit is one more turn for you. Can you have as many as {rival} has dots?
      outlast-why: >-
        Now you have {safe, plural, one {# dot} other {# dots}} that {rival} can’t hit (numbered), and {rival} has only
        {theirs, plural, one {# dot} other {# dots}}. {theirs, plural, one {{rival} must use it, and <b>runs out first</b>.} other {Drip one each turn. {rival} goes first, and <b>runs out first</b>.}}
      outlast-brief: you have {safe} safe, and {rival} has only {theirs} in all
      outlast-against: >-
        you have only {theirs, plural, one {# dot} other {# dots}}. {rival} has {safe} that you can’t hit, so you run out first
      not-both-title: One splat can’t hit both
      not-both-hint: Count the dots that {rival} can’t hit. Can you also keep two that no one splat hits together?
      not-both-why: >-
        No splat by {rival} hits both of your starred dots, so <b>drip a star next</b>. {rival} can’t hit your numbered
        {safe, plural, one {dot} other {dots}}, so you have 1 + {safe} = {turns} turns. {rival} has only {theirs} dots, goes first, and runs out first.
      not-both-brief: you get one more drip, and {rival} runs out first
      not-both-against: you can’t hit both stars. {rival} has 1 + {safe} = {turns} turns for your {theirs}, and you run out first
      backfire-title: A splat that backfires
      backfire-hint: Look for dots of {rival}’s that touch each other. What would a splat there cost {rival}?
      backfire-why: >-
        {rival} has {theirs} dots and goes first. You have {safe} that {rival} can’t hit (numbered), and the starred dot: {safe} + 1 = {turns} turns.
        <b>Drip the star next.</b> A splat that hits the star costs {rival} at least 2 dots, so {rival} still runs out first.
      backfire-brief: a splat costs {rival} too much, and {rival} runs out first
      backfire-against: >-
        you have only {theirs} dots. {rival} has {safe} safe and the star, and to hit the star costs you at least 2, so you run out first
      two-ways-title: Two ways to win
      two-ways-hint: Can you keep two good moves ready, in different places, so that {rival} can’t spoil both?
      two-ways-why: >-
        Now {rival} must pick a dot, and none touches both of your starred dots. <b>One star is left for you</b>, and either one wins.
      two-ways-brief: '{rival} can’t stop both of your winning moves'
      two-ways-against: either star wins for {rival}, and you can’t spoil both
      star-caption: >-
        {index, plural, =0 {If that dot does not touch this star, {splat, select, yes {splat} other {drip}} the star.} other {Otherwise, {splat, select, yes {splat} other {drip}} this star.}}
        {safe, plural,
          =0 {{rival} has just used the only dot outside the box, so you take all the rest.}
          other {Your numbered {safe, plural, one {dot is} other {dots are}} then safe: 1 + # = {turns} turns.
            {rival} gets only {theirs}{splat, select, yes { (outside the box)} other {}}, went first, and runs out first.}}
      best-trade-title: Take more than you give
      best-trade-hint: For each splat, count the dots that {rival} loses, and those that you lose.
      best-trade-why: This splat takes {taken} dots from {rival}, and costs you only {spent}.
      best-trade-brief: splat {taken} dots for {spent}
      use-it-title: Use it before you lose it
      use-it-hint: Which of your dots might you lose anyway?
      use-it-why: '{rival} could hit this dot, so drip it while you still have it.'
      use-it-brief: drip a dot that {rival} could hit
