version: 1
games:
  black-hole:
    phrases:
      reminder: En tu turno, escribe tu siguiente número en un círculo vacío. El último círculo vacío es el agujero negro. Suma tus números que lo tocan. Gana la suma más baja.
      next-numbers: Tú pones el {yours}; luego {rival}, el {theirs}.
      number-in: '{number} en {name}'
      key-answer: Escribe {move}.
      key-score: Si nadie falla, tú sumas {yours} y {rival} suma {theirs}, así que {outcome, select, win {ganas} draw {hay empate} other {pierdes}}.
