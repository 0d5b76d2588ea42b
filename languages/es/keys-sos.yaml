version: 1
games:
  sos:
    phrases:
      reminder: Escribe una S o una O en una casilla vacía. Vale un SOS horizontal, vertical o diagonal. {goal, select, first {Gana quien complete el primer SOS.} other {Cada uno que completas es un punto, y debes jugar otra vez. Gana quien tenga más puntos.}}
      score-so-far: "Puntos por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
