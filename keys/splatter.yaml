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
      reply-shown: plays the ringed dot in the dashed box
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
        Now {rival} can’t hit your {safe, plural, one {numbered dot} other {# numbered dots}}, and has only
        {theirs, plural, one {# dot} other {# dots}}. {theirs, plural, one {{rival} must use it, and <b>runs out
        first</b>.} other {Drip one each turn. {rival} moves next, and so <b>runs out first</b>.}}
      outlast-brief: you have {safe} safe, and {rival} has only {theirs} in all
      outlast-against: >-
        you have only {theirs, plural, one {# dot} other {# dots}}, and must move. {rival} has {safe} that you
        can’t hit, so you run out first
      not-both-title: One splat can’t hit both
      not-both-hint: Count the dots that {rival} can’t hit. Can you also keep two that no one splat hits together?
      not-both-why: >-
        No one splat hits both A and B, so <b>drip one of them next</b>. {safe, plural, =0 {} one {With your
        safe dot (numbered), that makes {turns} turns.} other {With your # safe dots (numbered), that makes
        {turns} turns.}} {rival} has only {theirs}, must move next, and so runs out first.
      not-both-brief: you get one more drip, and {rival} runs out first
      not-both-against: >-
        you can’t hit both A and B. {rival} has {safe} safe + 1 = {turns} turns. You have {theirs} and must
        move, so you run out first
      backfire-title: A splat that backfires
      backfire-hint: Look for dots of {rival}’s that touch each other. What would a splat there cost {rival}?
      backfire-why: >-
        Now {rival} has {theirs} dots and must move. <b>Drip A next</b>: with your {safe} safe (numbered), that
        is {turns} turns, so {rival} runs out first. A splat on A takes one turn from you, but also an extra dot
        from {rival}.
      backfire-brief: a splat costs {rival} too much, and {rival} runs out first
      backfire-against: >-
        you have {theirs} dots and must move. {rival} has {safe} safe, and A. To hit A costs you an extra dot,
        so you run out first
      two-ways-title: Two ways to win
      two-ways-hint: Can you keep two good moves ready, in different places, so that {rival} can’t spoil both?
      two-ways-why: Now you have <b>a winning move ready at A, and another at B</b>. No dot of {rival}’s touches both.
      two-ways-brief: '{rival} can’t stop both of your winning moves'
      two-ways-against: '{rival} has a winning move ready at A and at B, and you can’t spoil both'
      threat-caption: >-
        If {rival} plays {letter, select, A {any dot that does not touch A} other {a dot that touches A}},
        {splat, select, yes {splat} other {drip}} {letter}. {theirs, plural, =0 {That takes all that {rival} has
        left, so you win{left, plural, =0 {, even with no dots of your own} other {}}.} other {You keep {safe}
        safe. {rival} has at most #, must move, and so runs out first.}}
      best-trade-title: Take more than you give
      best-trade-hint: For each splat, count the dots that {rival} loses, and those that you lose.
      best-trade-why: This splat takes {taken} dots from {rival}, and costs you only {spent}. No other move gains as much.
      best-trade-brief: splat {taken} dots for {spent}
      rescue-title: Make your dots safe
      rescue-hint: Which of {rival}’s dots touch yours? Find the splat that leaves the most of yours out of reach.
      rescue-why: >-
        This splat takes {taken} from {rival} for {spent} of yours, and <b>makes {freed} more of your dots
        safe</b>. No other move saves as many.
      rescue-brief: splat what threatens your dots
      spare-dot-title: Drip the dot that you can spare
      spare-dot-hint: >-
        Don’t splat yet{keeps, plural, =0 {} other {, and keep {kept}}}. Which dot {exposed, select, yes {might
        you lose anyway} other {can you spare}}?
      spare-dot-why: >-
        Splat now and you lose, so <b>drip this dot</b>. {exposed, select, yes {{rival} could hit it anyway, and
        you} other {You}} need all the others.
      spare-dot-brief: drip a dot that you can spare
