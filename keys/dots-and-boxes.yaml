version: 1
games:
  dots-and-boxes:
    phrases:
      reminder: Join two dots, across or down. If you close a box, it is yours and you must go again. More boxes wins.
      score-so-far: "Boxes so far: {first}\_{one}, {second}\_{two}."
      key-answer: Draw {move}.
