version: 1
words:
  # Solo puzzles: the page
  solo-heading-for: '¡{task}, {owner}!'
  solo-path-heading: Numera el camino
  solo-path-task: <b>Escribe un número en cada casilla.</b> Cuenta desde el 1, de paso en paso. Usa cada número una vez.
  solo-closed: Las casillas a rayas no llevan número.
  solo-coloring-heading: Termina el vitral
  solo-coloring-task: >-
    <b>Rellena cada vidrio</b> con uno de los dibujos que hay bajo su vitral. Dos vidrios que comparten un lado deben ser
    distintos. Si solo se tocan en una esquina, pueden ser iguales.
  solo-sums-heading: Completa la pirámide
  solo-sums-task: >-
    <b>Escribe un número en cada círculo.</b> Suma dos círculos que estén lado a lado y tendrás el de encima.
    Usa números enteros, sin el 0. Se pueden repetir.
  solo-loop-heading: Construye la cerca
  solo-loop-task: >-
    <b>Une puntos para hacer una sola cerca cerrada.</b> Va en horizontal o en vertical, y nunca se toca a sí misma. Cada número
    dice cuántos lados de su caja son cerca. Sin número, da igual cuántos.
  solo-pattern: '{color, plural, =1 {rayas} =2 {puntos} =3 {cuadros} other {aros}}'
  solo-mark-in: '{mark} en {space}'
  solo-alt: 'Un tablero de {count} casillas. Datos: {clues}.'
  solo-alt-closed: 'No se usan: {closed}.'
  solo-alt-example-puzzle: Un pequeño ejemplo del reto.
  solo-alt-example-sample: El mismo ejemplo, resuelto.

  # Solo puzzles: hints and keys
  solo-key-legend: En un tablero resuelto, los aros y las estrellas marcan los datos.
  solo-answer: 'La solución: {marks}.'
  solo-path-solved: Cada número tiene su lugar.
  solo-coloring-solved: Cada vidrio tiene su dibujo.
  solo-sums-solved: Cada círculo tiene su número.
  solo-loop-solved: La cerca está cerrada.
  solo-two-hints: '{start} <b>Más tarde:</b> {later}'
  solo-also: 'Además: {steps}.'
  solo-when-stuck: 'Al atascarte: {reason}'
  solo-where: >-
    {ninth, select, n1 {arriba a la izquierda} n2 {arriba} n3 {arriba a la derecha} n4 {a la izquierda} n5 {en el centro}
    n6 {a la derecha} n7 {abajo a la izquierda} n8 {abajo} other {abajo a la derecha}}

  solo-between-name: Llena el hueco
  solo-between-nudge: ¿Qué casilla está a un paso del {from} y del {to}?
  solo-between-reason: Solo un lugar libre une el {from} con el {to}.
  solo-between-step: llena huecos
  solo-one-way-name: Una sola salida
  solo-one-way-nudge: Mira el {from}. ¿Dónde puede ir el {number}?
  solo-one-way-reason: Desde el {from} solo hay un lugar libre para el {number}.
  solo-one-way-step: toma la única salida
  solo-count-steps-name: Cuenta los pasos
  solo-count-steps-nudge: Prueba cada camino del {from} al {to}. ¿Dónde cae el {number}?
  solo-count-steps-reason: Todo camino del {from} al {to} deja el {number} en el mismo lugar.
  solo-count-steps-step: cuenta pasos
  solo-two-doors-name: Dos puertas
  solo-two-doors-nudge: A un paso del {from}, busca un lugar con una sola entrada y una sola salida.
  solo-two-doors-reason: Un lugar tiene solo dos accesos. Uno viene del {from}, así que lleva el {number}.
  solo-two-doors-step: busca dos puertas
  solo-count-far-name: Un camino largo
  solo-count-far-nudge: Prueba cada camino del {from} al {to}. ¿Dónde cae el {number}?
  solo-count-far-reason: Todo camino del {from} al {to} deja el {number} en el mismo lugar.
  solo-count-far-step: cuenta un camino largo
  solo-none-left-out-name: Que no sobre nada
  solo-none-left-out-nudge: ¿A qué lugares llegan solo los números entre el {from} y el {to}?
  solo-none-left-out-reason: El camino del {from} al {to} debe pasar por donde no llega otro. Eso fija el {number}.
  solo-none-left-out-step: no dejes lugares sueltos
  solo-keep-clear-name: Deja paso
  solo-keep-clear-nudge: Al ir del {from} al {to}, evita los lugares que necesitan otros números.
  solo-keep-clear-reason: El camino del {from} al {to} debe evitar lo que necesitan los demás. Eso fija el {number}.
  solo-keep-clear-step: deja paso a otros números

  solo-one-left-name: Solo queda uno
  solo-one-left-nudge: Busca {where} un vidrio vacío que toque todos los dibujos menos uno.
  solo-one-left-reason: Un vidrio que toca todos los demás dibujos lleva el que falta. Empieza {where}.
  solo-one-left-step: usa el dibujo que queda
  solo-pair-name: Una pareja
  solo-pair-nudge: Hay {where} un vidrio que toca a dos vecinos con los mismos dos dibujos posibles.
  solo-pair-reason: Hay {where} un vidrio que lleva {pattern}, pues dos de sus vecinos se reparten dos dibujos.
  solo-pair-step: busca una pareja
  solo-chain-name: Una cadena
  solo-chain-nudge: Hay {where} un vidrio con dos dibujos posibles. Mira a qué obliga cada uno.
  solo-chain-reason: Hay {where} un vidrio que lleva {pattern}. Su otra opción fuerza una cadena que acaba en choque.
  solo-chain-step: sigue una cadena

  solo-add-name: Suma
  solo-add-nudge: Suma el {left} y el {right} que están lado a lado.
  solo-add-reason: "Empieza por {left}\_+\_{right}\_=\_{number}."
  solo-add-step: suma
  solo-take-away-name: Resta
  solo-take-away-nudge: Mira debajo del {top}. ¿Cuánto le falta al {part} para llegar a {top}?
  solo-take-away-reason: "Empieza por {top}\_−\_{part}\_=\_{number}."
  solo-take-away-step: resta
  solo-smallest-name: Lo más pequeño
  solo-smallest-nudge: Ningún círculo vale menos de 1. ¿Qué puede ir debajo del {top}?
  solo-smallest-reason: Ningún círculo vale menos de 1, así que solo hay un modo de formar el {top}.
  solo-smallest-step: usa los números más pequeños
  solo-halves-name: La mitad
  solo-halves-nudge: El círculo entre el {left} y el {right} cuenta dos veces en el {top}.
  solo-halves-reason: "El círculo entre {left} y {right} cuenta dos veces en {top}. Es la mitad de {top}\_−\_{left}\_−\_{right}, o sea, {number}."
  solo-halves-step: saca la mitad
  solo-thirds-name: Un tercio
  solo-thirds-nudge: '{top}, {left} y {right} son las esquinas de un triángulo. Su círculo central cuenta tres veces.'
  solo-thirds-reason: "En el triángulo de esquinas {top}, {left} y {right}, el centro es un tercio de {top}\_−\_{left}\_−\_{right}, o sea, {number}."
  solo-thirds-step: saca un tercio
  solo-mystery-name: Una incógnita
  solo-mystery-nudge: Llama «x» al círculo {column} de la fila {row} y calcula otros con él.
  solo-mystery-reason: Llama «x» al círculo {column} de la fila {row} y calcula otros con él. Solo sirve el {number}.
  solo-mystery-step: usa una incógnita

  solo-count-sides-name: Cuenta los lados
  solo-count-sides-nudge: Empieza por el {number} de la fila {row}. Tacha los lados que no pueden ser cerca.
  solo-count-sides-reason: Empieza por el {number} de la fila {row}. Tacha los lados que sobran y traza los que faltan.
  solo-count-sides-step: cuenta lados
  solo-follow-fence-name: Sigue la cerca
  solo-follow-fence-nudge: Mira los puntos de la caja {column} de la fila {row}. La cerca no se corta ni se divide.
  solo-follow-fence-reason: La cerca no puede cortarse ni dividirse en un punto de la caja {column} de la fila {row}.
  solo-follow-fence-step: sigue la cerca
  solo-too-soon-name: Aún no
  solo-too-soon-nudge: Un lado de la caja {column} de la fila {row} cerraría la cerca antes de tiempo.
  solo-too-soon-reason: Un lado de la caja {column} de la fila {row} cerraría la cerca antes de tiempo.
  solo-too-soon-step: no cierres antes de tiempo
  solo-corners-name: Mira las esquinas
  solo-corners-nudge: ¿Cómo puede pasar la cerca por las esquinas del {number} de la fila {row}, caja {column}?
  solo-corners-reason: En el {number} de la fila {row}, caja {column}, {verdict}; si no, la cerca se divide o se corta.
  solo-corners-step: mira las esquinas
  solo-two-numbers-name: Dos números
  solo-two-numbers-nudge: Mira a la vez el {number} de la fila {row}, caja {column}, y un {other} que lo toca.
  solo-two-numbers-reason: Por el {number} de la fila {row}, caja {column}, y un {other} que lo toca, {verdict}.
  solo-line: >-
    {side, select, none {una línea de su esquina} top {su lado de arriba} left {su lado izquierdo} right {su lado derecho}
    other {su lado de abajo}} {isFence, select, yes {debe} other {no puede}} ser cerca
  solo-two-numbers-step: mira dos números a la vez
games:
  bunch-of-grapes:
    phrases:
      solo-path-heading: Numera las uvas
      solo-path-task: >-
        <b>Escribe un número en cada uva.</b> Empieza en el 1 y cuenta hasta el otro número rodeado.
        Cada uva debe compartir un lado con la anterior.
      solo-mark-in: '{mark} en la uva {space}'
      solo-between-nudge: ¿Qué uva vacía toca al {from} y al {to}?
  knight-chase:
    phrases:
      solo-path-heading: Numera los saltos del caballo
      solo-path-task: >-
        <b>Escribe un número en cada casilla vacía.</b> Empieza en el 1 y cuenta hasta el otro número rodeado.
        Cada salto es una L: dos casillas en línea recta y una hacia un lado. Puedes saltar por encima de todo.
      solo-between-nudge: ¿Qué casilla está a un salto del {from} y del {to}?
  number-chain:
    phrases:
      solo-path-heading: Termina la cadena de números
      solo-path-task: >-
        <b>Escribe un número en cada casilla vacía.</b> Empieza en el 1 y cuenta hasta el otro número rodeado.
        Cada casilla debe tocar a la anterior por un lado o por una esquina.
      solo-between-nudge: ¿Qué casilla vacía toca al {from} y al {to}?
