version: 1
games:
  number-chain:
    phrases:
      reminder: >-
        Pick any of your numbers, and write the next one (after 3 comes 4) at its side or corner.
        {turns, select, double {Each turn is two moves. } other {}}If you are stuck, your rival goes on alone. The highest number wins.
      score-so-far: "Highest so far: {first}\_{one}, {second}\_{two}."
      moves-left: You have {count, plural, one {one move} other {# moves}} left in this turn.
      key-answer: Write {move}.
