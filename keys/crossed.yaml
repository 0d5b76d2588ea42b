version: 1
games:
  crossed:
    phrases:
      reminder: >-
        Join two empty dots on different sides. Score 1 for each of your rival’s lines that you
        cross, and 2 for each of your own. When no line can be drawn, more points wins.
      score-so-far: "Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Draw {move}.
      gain: >-
        {points, plural, =0 {It crosses nothing.} other {It crosses
        {own, plural, =0 {none} other {#}} of your lines and {others, plural, =0 {none} other {#}} of your rival’s, and scores #.}}
