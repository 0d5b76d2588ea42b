version: 1
games:
  number-chain:
    phrases:
      reminder: Elige un número tuyo y escribe el siguiente (tras el 3, el 4) a su lado o en diagonal. {turns, select, double {Cada turno son dos jugadas. } other {}}Si no puedes jugar, tu rival sigue solo. Gana el número más alto.
      score-so-far: "Los más altos: {first}\_{one}, {second}\_{two}."
      moves-left: 'Te {count, plural, one {queda una jugada} other {quedan # jugadas}} en este turno.'
      key-answer: Escribe {move}.
