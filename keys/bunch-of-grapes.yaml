version: 1
games:
  bunch-of-grapes:
    phrases:
      reminder: Hop to an empty grape that shares a side with yours. The grape that you leave is eaten (striped). If you can’t hop, you lose.
      move: grape {move}
      key-answer: Hop to {move}.
