version: 1
games:
  dots-and-boxes:
    phrases:
      reminder: Une dos puntos, en horizontal o en vertical. Si cierras una caja, es tuya y debes jugar otra vez. Gana quien tenga más cajas.
      score-so-far: "Cajas por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Traza {move}.
