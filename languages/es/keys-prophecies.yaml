version: 1
games:
  prophecies:
    phrases:
      reminder: >-
        Escribe una X o un número que aún no esté en esa fila ni en esa columna. {first} subraya sus números, y
        {second} los encierra. En cada fila o columna llena, cuenta los números, no las X. ¿Hay dos? Quien
        escribió ahí un 2 suma 2. ¿Tres? El 3 suma 3, y así con todos. Los puntos van en el círculo del final.
        Gana quien sume más.
      score-so-far: "Pon X o un número del 1 al {highest}. Puntos: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
      how-to-answer: Escribe un número o una X.
      reply-shown: llena la casilla a rayas
      answer-shown: llena la casilla gruesa
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      line-name: la {way, select, row {fila} other {columna}} {name}
      full-grid-title: Suma los círculos
      full-grid-hint: Cuenta los números de la fila y de la columna de la última casilla.
      full-grid-why: 'Todo está lleno. Suma los círculos: tú tienes <b>{yours}</b>, y {rival} tiene {theirs}.'
      full-grid-brief: todo está lleno, y tú tienes más
      full-grid-against: '{rival} tiene {yours}, y tú solo {theirs}'
      safe-lead-title: Que no te alcancen
      safe-lead-hint: ¿Dónde puede anotar todavía {rival}, y cuánto?
      safe-lead-why: '{rival} ya no puede alcanzarte.'
      forecast-brief: >-
        {xs, plural, =0 {} one {En la casilla de la X pequeña no cabe otra cosa.} other {Donde hay X pequeñas no
        cabe otra cosa.}} En los círculos tienes <b>{yours}</b>, y {rival} tiene {theirs}. {given, plural, =0 {}
        other {Un número en la interrogación puede darle # a {rival}, pero a ti te da {got}.}} {stars, plural,
        =0 {Nada más puede darle puntos a {rival}.} other {{rival} solo puede añadir {risk}, en {stars, plural,
        one {la estrella} other {las estrellas}}, y <b>con {most} en total no le basta</b>.}}
      safe-lead-brief: '{rival} ya no puede alcanzarte'
      safe-lead-against: '{rival} tiene {yours}, y ya no puedes empatar'
      come-true-title: Haz que se cumpla
      come-true-hint: Mira {line}. ¿Qué cantidad de números te daría puntos ahí?
      come-true-why: >-
        Completas {line} con {number, plural, one {# número} other {# números}}, así que <b>tu {number} se
        cumple</b>. {given, plural, =0 {} other {El # de {rival} también, pero puedes permitírtelo.}}
      come-true-brief: haz que tu número se cumpla
      spoil-title: Estropea el {number} de {rival}
      spoil-hint: Mira {line}. ¿Qué número de {rival} podría cumplirse ahí?
      spoil-why: >-
        Ahora {line} {count, select, more {tiene más de} other {no puede llegar a}} {number, plural, one {#
        número} other {# números}}, así que <b>el {number} de {rival} no suma</b> ahí.
      spoil-brief: impide que se cumpla un número de {rival}
      use-up-title: Gasta el {number}
      use-up-hint: ¿Qué número querría escribir {rival} en {line}? ¿Puedes hacer que no quepa?
      use-up-why: '{rival} podía completar {line} con un {number}, y sumar. Con tu {number}, <b>ya no cabe ahí</b>.'
      use-up-brief: gasta el número que necesita {rival}
      only-xs-title: Deja sitio solo para una X
      only-xs-hint: Mira {line}. ¿Puedes hacer que no quepa en ella ningún número más?
      only-xs-why: 'En {line} no caben más números: se queda con {number}, y <b>tu {number} sumará</b>.'
      only-xs-brief: deja sitio solo para una X
      match-title: Suma cuando sume {rival}
      match-hint: Mira {line}. ¿Podría un número que le dé puntos a {rival} dártelos también a ti?
      match-why: '<b>Tu {number} de {line} está a punto de sumar</b>: le falta un número.'
      match-brief: prepárate para sumar cuando sume {rival}
      two-jobs-title: Una jugada, dos tareas
      two-jobs-hint: Mira {lines}. Una sola jugada puede ayudarte en las dos.
      two-jobs-why: '{one} {other} Ninguna otra jugada logra las dos cosas.'
      two-jobs-brief: haz dos tareas con una jugada
      falls-short-caption: >-
        Con {mark} donde se cruzan {row} y {column}, {points, plural, =0 {} other {sumas # enseguida, pero}}
        {lost, plural, =0 {no te alcanza} other {{rival} logra sumar en {lines}}}. {left, plural, =0 {Acabas}
        other {Como mucho, acabas}} con {yours} contra {theirs}{outcome, select, draw {: solo empatas} other
        {}}.
