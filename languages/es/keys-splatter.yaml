version: 1
games:
  splatter:
    phrases:
      reminder: Elige un punto tuyo. Tacha solo su casilla (una gota) o también todas las de alrededor, incluso en diagonal (una mancha). Ganas cuando tu rival se queda sin puntos, aunque tu mancha borre también los últimos tuyos.
      drip-on: una gota en {square}
      splat-on: una mancha en {square}
      key-answer: Haz {move}.
      tally: Te quedas con {yours, plural, one {un punto} other {# puntos}}, y {rival}, con {theirs}. {finish}
      race: Tras la jugada {number}, tienes {count, plural, one {un punto} other {# puntos}} que {rival} no puede manchar ({safe}), y {rival} solo tiene {theirs, plural, one {un punto} other {# puntos}}.
