version: 1
games:
  crossed:
    phrases:
      reminder: Une dos círculos vacíos de lados distintos. Suma 1 por cada línea de tu rival que cruces, y 2 por cada una tuya. Cuando no se pueda trazar más, gana quien tenga más puntos.
      score-so-far: "Puntos por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Traza {move}.
      gain: '{points, plural, =0 {No cruza nada.} other {{own, plural, =0 {No cruza líneas tuyas, pero sí} one {Cruza una línea tuya y} other {Cruza # líneas tuyas y}} {others, plural, =0 {ninguna} one {una} other {#}} de tu rival, y suma #.}}'
