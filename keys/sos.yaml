version: 1
games:
  sos:
    phrases:
      reminder: >-
        Write S or O in an empty square. An SOS may go across, down or slanting.
        {goal, select,
          first {Whoever finishes the first SOS wins.}
          other {Each one that you finish is a point, and then you must go again. More points wins.}}
      score-so-far: "Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
