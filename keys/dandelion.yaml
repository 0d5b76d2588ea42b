version: 1
games:
  dandelion:
    phrases:
      rounds: Round
      reminder: >-
        {first} plants a flower in an empty square{plant, select, seeds { or on a seed} other {}}. {second}
        blows toward a new direction, and every flower sends seeds (dots) that way, over flowers and seeds, to the edge. One
        direction is never used. {first} wins if the grid fills up, and {second} wins if not.
      still-to-come: >-
        Left to play: {flowers, plural, one {# flower} other {# flowers}}, and {gusts} of the winds {winds}.
      key-answer: '{side, plural, =1 {Plant in} other {Blow toward}} {move}.'
      enough-flowers: >-
        {count, plural,
          =0 {Two winds or more now reach every empty square, so none can stay empty.}
          one {Two winds or more now reach every empty square but {squares}, and you have a flower for that one.}
          other {Two winds or more now reach every empty square but {squares}, and you have a flower for each of those.}}
      still-in-doubt: >-
        That leaves {squares} in doubt, for your {flowers, plural, one {last flower} other {other # flowers}} to settle.
      blow-now: >-
        {count, plural,
        =0 {{sown, plural, =0 {{wind} adds no seed, so use it up now. } other {}}}
        other {Use up {wind} now, before a new flower lets it reach {squares}. }}
      stays-empty: In the picture {squares} {count, plural, one {stays} other {stay}} empty.
      key-result: >-
        {outcome, select, win {Here you win at move {count}.} other {With best play {rival} wins.}} Rings show the new seeds.
