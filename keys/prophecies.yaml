version: 1
games:
  prophecies:
    phrases:
      reminder: >-
        Write an X, or a number that is not yet in that row or column. In a full row or column, count
        the numbers. The number that matches the count scores that much for its writer, in the circle at the end. More points wins.
      score-so-far: "Write X, or 1 to {highest}. Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
      row: row {label}
      column: column {label}
      both: '{main} {next}'
      fulfill: This finishes {line}. It has {number, plural, one {one number} other {# numbers}}, so your {number} scores.
      foretell: In the picture {line} ends with {number, plural, one {one number} other {# numbers}}, so your new {number} comes true.
      steer: >-
        {wrote, plural, =0 {The X keeps the count down} other {Your {wrote} adds to the count}} in
        {line}. In the picture it ends at {number}, so your {number} scores.
      spoil: >-
        {rival}’s {number} in {line} can no longer come true:
        {wrote, plural, =0 {there is no room for that many numbers} other {there are too many numbers}}.
