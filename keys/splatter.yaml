version: 1
games:
  splatter:
    phrases:
      reminder: >-
        Pick a dot of your own. Scribble out just its square (a drip), or all the squares around it too,
        corners included (a splat). You win when your rival has no dots left, even if your splat took
        your own last dots too.
      drip-on: a drip on {square}
      splat-on: a splat on {square}
      key-answer: Make {move}.
      tally: >-
        That leaves you with {yours, plural, one {one dot} other {# dots}} and {rival} with {theirs}. {finish}
      race: >-
        After move {number}, you have {count, plural, one {a dot} other {# dots}} that {rival} can’t hit ({safe}), and {rival} has only {theirs, plural, one {one dot} other {# dots}}.
