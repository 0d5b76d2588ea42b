version: 1
games:
  prophecies:
    phrases:
      reminder: Escribe una X o un número que aún no esté en esa fila ni en esa columna. En cada fila o columna llena, cuenta los números. El que acierta la cantidad le da esos puntos a quien lo escribió, en el círculo del final. Gana quien sume más.
      score-so-far: "Pon X o un número del 1 al {highest}. Puntos: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
      row: la fila {label}
      column: la columna {label}
      both: '{main} {next}'
      fulfill: Completas {line}. Tiene {number, plural, one {un número} other {# números}}, y por eso tu {number} anota.
      foretell: En el dibujo, {line} acaba con {number, plural, one {un número} other {# números}}, así que tu nuevo {number} se cumple.
      steer: '{wrote, plural, =0 {La X frena la cuenta} other {Tu {wrote} aumenta la cuenta}} de {line}. En el dibujo acaba en {number}, así que tu {number} anota.'
      spoil: 'El {number} de {rival} en {line} ya no puede cumplirse: {wrote, plural, =0 {no caben tantos números} other {hay demasiados números}}.'
