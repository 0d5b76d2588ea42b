version: 1
words:
  beat-the-page-title: 'Gánale a la página: {title}'
  beat-the-page-title-for: '{owner}, gánale a la página: {title}'
  beat-the-page-pick-caption: Elige tu jugada y ve a la viñeta de su número negro.
  beat-the-page-task: '{pick} Allí la página ya respondió, en trazo grueso.{ways, plural, one {} other { Si ves dos jugadas así, busca la nueva.}} <b>Solo gana una primera jugada.</b>'
  beat-the-page-sides-caption: Eres <b>{you}</b>, y la página es {rival}.
  beat-the-page-start: <b>Empieza aquí</b>
  beat-the-page-start-at: "<b>Empieza\_en\_el\_1.</b>"
  beat-the-page-go-again: Juega otra vez.
  beat-the-page-win: <b>¡Ganas!</b>
  beat-the-page-loss: <b>Pierdes.</b>
  beat-the-page-draw: <b>Empate.</b>
  beat-the-page-win-why: Venciste a la página.
  beat-the-page-loss-why: Gana la página.
  beat-the-page-draw-why: Nadie gana.
  beat-the-page-score: '{result, select, win {Quedan {yours} a {theirs}.} loss {Gana ella, {theirs} a {yours}.} other {Quedan {yours} a {theirs}.}}'
  beat-the-page-margin: '{margin, plural, =0 {Quedan iguales.} other {Ella gana por #.}}'
  beat-the-page-back: "¡Vuelve\_al\_1!"
  beat-the-page-notepad: 'Números que probé:'
  beat-the-page-alt: Viñeta {number}.
  beat-the-page-alt-choice: 'Para {move}, ve a la {next}.'
  beat-the-page-hint: '{nudge} No empieces por el número {decoy}.'
  beat-the-page-route: '<b>Para ganar, pasa por las viñetas {panels}.</b>'
  beat-the-page-others: Con cualquier otra primera jugada, la página no te deja ganar.
games:
  dots-and-boxes:
    phrases:
      beat-the-page-pick-caption: Elige una línea y ve a la viñeta de su número negro.
  sim:
    phrases:
      beat-the-page-pick-caption: Elige una línea y ve a la viñeta de su número negro.
      beat-the-page-win-why: La página formó un triángulo.
      beat-the-page-loss-why: Formaste un triángulo.
  dandelion:
    phrases:
      beat-the-page-pick-caption: '{side, plural, =1 {Elige una casilla} other {Elige una flecha}} y ve a la viñeta de su número negro. Las flechas son los vientos que quedan.'
      beat-the-page-win-why: '{side, plural, =1 {El tablero se llenó.} other {Queda un hueco.}}'
      beat-the-page-loss-why: '{side, plural, =2 {El tablero se llenó.} other {Queda un hueco.}}'
  sos:
    phrases:
      beat-the-page-points: '{first} {one}, {second} {two}'
      beat-the-page-pick-caption: Elige una S o una O pequeña y ve a la viñeta de su número negro.
      beat-the-page-win-why: Formaste SOS.
      beat-the-page-loss-why: La página formó SOS.
  hold-the-line:
    phrases:
      beat-the-page-pick-caption: Sigue los puntitos desde un aro hasta un número negro, y ve a esa viñeta.
      beat-the-page-win-why: La página trazó el último tramo.
      beat-the-page-loss-why: Trazaste el último tramo.
  black-hole:
    phrases:
      beat-the-page-pick-caption: Elige un círculo libre y ve a la viñeta de su número negro.
      beat-the-page-write: Pon el {number}
  bunch-of-grapes:
    phrases:
      beat-the-page-pick-caption: Elige una uva y ve a la viñeta de su número negro.
      beat-the-page-win-why: La página no puede saltar.
      beat-the-page-loss-why: No puedes saltar.
  splatter:
    phrases:
      beat-the-page-pick-caption: Cada punto tuyo muestra una gota (puntito) y una mancha (estrella). Elige una y ve a la viñeta de su número negro.
      beat-the-page-win-why: La página se quedó sin puntos.
      beat-the-page-loss-why: Te quedaste sin puntos.
  row-call:
    phrases:
      beat-the-page-pick-caption: Elige una casilla de la línea a rayas, o una línea que pedir, y ve a la viñeta de su número negro.
      beat-the-page-call: Pide línea
      beat-the-page-put-caption: Pon su {rival}
      beat-the-page-win-why: Tres tuyas en línea.
      beat-the-page-loss-why: Tres suyas en línea.
      beat-the-page-draw-why: El tablero se llenó.
  knight-chase:
    phrases:
      beat-the-page-pick-caption: Elige un salto y ve a la viñeta de su número negro.
      beat-the-page-win-why: La página no puede saltar.
      beat-the-page-loss-why: No puedes saltar.
      beat-the-page-capture: Capturaste su caballo.
      beat-the-page-captured: La página te captura.
  stained-glass:
    phrases:
      beat-the-page-win-why: La página no puede jugar.
      beat-the-page-loss-why: No te queda ningún vidrio.
      beat-the-page-pick-caption: Elige un vidrio y ve a la viñeta de su número negro.
  reverse-stained-glass:
    phrases:
      beat-the-page-win-why: La página no puede jugar.
      beat-the-page-loss-why: No te queda ningún vidrio.
      beat-the-page-pick-caption: Elige un vidrio y ve a la viñeta de su número negro.
