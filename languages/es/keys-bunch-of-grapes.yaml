version: 1
games:
  bunch-of-grapes:
    phrases:
      reminder: Salta a una uva vacía que comparta un lado con la tuya. La uva que dejas queda comida (a rayas). Si no puedes saltar, pierdes.
      move: la uva {move}
      key-answer: Salta a {move}.
