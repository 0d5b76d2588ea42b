version: 1
games:
  prophecies:
    phrases:
      reminder: Escribe una X o un número que aún no esté en esa fila ni en esa columna. {first} subraya sus números, y {second} los encierra. En cada fila o columna llena, cuenta los números. ¿Hay tres? Quien escribió ahí un 3 suma 3, en el círculo del final. Gana quien sume más.
      score-so-far: "Pon X o un número del 1 al {highest}. Puntos: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
      how-to-answer: Escribe un número o una X.
      reply-shown: llena la casilla a rayas
      answer-shown: llena la casilla gruesa
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      full-grid-title: Haz que se cumpla
      full-grid-hint: Cuenta los números de la fila y de la columna de la última casilla.
      full-grid-why: 'Todo está lleno. Suma los círculos: tú tienes <b>{yours}</b>, y {rival} tiene {theirs}.'
      full-grid-brief: todo está lleno, y tú tienes más
      full-grid-against: '{rival} tiene {yours}, y tú solo {theirs}'
      safe-lead-title: Que no te alcancen
      safe-lead-hint: ¿Dónde puede anotar todavía {rival}, y cuánto?
      safe-lead-why: 'Tienes <b>{yours}</b>, y {rival} tiene {theirs}. {stake, plural, =0 {Nada de lo que cabe en la última casilla le da puntos a {rival}.} other {La última casilla solo puede darle # más, en la estrella. No le basta.}}'
      safe-lead-brief: '{rival} ya no puede alcanzarte'
      safe-lead-against: '{rival} tiene {yours}, y ya no puedes empatar'
      last-square-title: Revisa la última casilla
      last-square-hint: ¿Qué casilla le dejarás a {rival}, y qué cabe en ella?
      last-square-why: '{rival} tiene que llenar la última casilla{cases, plural, one {, y <b>solo cabe una X</b>} other {, con una X o un número}}.'
      last-square-caption: '{kind, select, number {Con el {choices, plural, one {único} other {mejor}} número que cabe} other {Con una X}}, {rival} acaba con {theirs}, y tú con <b>{yours}</b>.'
      last-square-brief: ganas vaya lo que vaya en la última casilla
      last-square-against: pierdes escribas lo que escribas en la última casilla
      last-word-title: Ten la última palabra
      last-word-hint: '{rival} llena una de las casillas que dejes, y tú llenas la otra.'
      last-word-why: '{rival} llena una de las dos casillas vacías, y <b>tú llenas la última</b>.'
      last-word-caption: '{kind, select, x {Si {rival} pone X en la casilla a rayas} number {Si {rival} pone un número en la casilla a rayas} other {{choices, plural, one {Si {rival} elige la casilla a rayas, donde solo cabe X} other {Ponga lo que ponga {rival} en la casilla a rayas}}}}, responde con {answer}. {choices, plural, one {Sumas} other {En el peor caso, sumas}} <b>{yours}</b> contra {theirs}.'
      last-word-brief: llenas la última casilla, y ganas
      last-word-against: '{rival} llena la última casilla, y gana'
      come-true-title: Haz que se cumpla
      come-true-hint: Mira las filas y columnas con una sola casilla vacía. ¿Qué cantidad te daría puntos?
      come-true-why: '{line, select, both {Llenas una fila y una columna, y tus números se cumplen en las dos.} other {Ahora esta {line, select, row {fila} other {columna}} tiene {number, plural, one {# número} other {# números}}, así que tu {number} se cumple.}} {given, plural, =0 {} other {El # de {rival} también se cumple, pero puedes permitírtelo.}}'
      come-true-brief: haz que tu número se cumpla
      break-title: Estropea un número
      break-hint: ¿Qué números de {rival} pueden cumplirse todavía? Impide el que importa.
      break-why: 'Ahora esta {line, select, row {fila} other {columna}} {kind, select, more {tiene más de} other {no puede llegar a}} {number, plural, one {# número} other {# números}}, así que <b>el {number} de {rival} no se cumple</b> en ella. {scored, plural, =0 {} other {Además, sumas #.}}'
      break-brief: impide que se cumpla un número de {rival}
      use-up-title: Gasta el número
      use-up-hint: ¿Qué número querría escribir {rival} ahora? ¿Puedes hacer que no quepa?
      use-up-why: '{rival} podía anotar con un {number} en otra casilla de esta {line, select, row {fila} other {columna}}. Ahora <b>no cabe otro {number}</b>. {scored, plural, =0 {} other {Además, sumas #.}}'
      use-up-brief: gasta el número que necesita {rival}
      falls-short-caption: '{left, plural, =0 {Entonces} =1 {{rival} {reply}, y} other {{rival} {reply}. Aun con tu mejor jugada final,}} sumas {yours} contra {theirs}{outcome, select, draw {: solo empatas} other {}}.'
