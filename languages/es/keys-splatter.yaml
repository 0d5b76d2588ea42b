version: 1
games:
  splatter:
    phrases:
      reminder: Elige un punto tuyo. Tacha solo su casilla (una gota) o también todas las de alrededor, incluso en diagonal (una mancha). ¡No vale pasar! Ganas cuando tu rival se queda sin puntos, aunque tu mancha borre también los últimos tuyos.
      drip-on: una gota en {square}
      splat-on: una mancha en {square}
      key-answer: Haz {move}.
      how-to-answer: Rodea tu punto y tacha lo que borra.
      reply-shown: juega el punto rodeado del recuadro discontinuo
      answer-shown: tacha el recuadro grueso
      reply-named: hace {moves}
      answer-named: haz {moves}
      wipe-out-title: Borra los últimos puntos
      wipe-out-hint: ¿Cuáles de tus puntos tocan los que le quedan a {rival}?
      wipe-out-why: >-
        Esta mancha deja a <b>{rival} sin puntos</b>.
        {left, plural, =0 {Tú tampoco tienes, pero la mancha es tuya, así que ganas.} other {Ganas.}}
      wipe-out-brief: '{rival} se queda sin puntos'
      wipe-out-against: te quedas sin puntos
      outlast-title: Guarda bastantes puntos a salvo
      outlast-hint: Un punto que {rival} no puede manchar es un turno más para ti. ¿Puedes tener tantos como puntos tiene {rival}?
      outlast-why: >-
        Ahora {rival} no puede manchar {safe, plural, one {tu punto numerado} other {tus # puntos numerados}}, y
        solo tiene {theirs, plural, one {# punto} other {# puntos}}. {theirs, plural, one {Debe usarlo y <b>se
        queda sin puntos antes</b>.} other {Haz una gota por turno. Le toca a {rival}, así que <b>se queda sin
        puntos antes</b>.}}
      outlast-brief: tienes {safe} a salvo, y {rival}, solo {theirs} en total
      outlast-against: >-
        solo tienes {theirs, plural, one {# punto} other {# puntos}}, y te toca. {rival} tiene {safe} que no
        puedes manchar, así que te quedas sin puntos antes
      not-both-title: Una mancha no alcanza ambos
      not-both-hint: Cuenta los puntos que {rival} no puede manchar. ¿Puedes guardar además dos que ninguna mancha alcance a la vez?
      not-both-why: >-
        Ninguna mancha alcanza A y B a la vez, así que <b>haz luego una gota en uno de los dos</b>. {safe,
        plural, =0 {} one {Con tu punto a salvo (numerado), son {turns} turnos.} other {Con tus # puntos a salvo
        (numerados), son {turns} turnos.}} {rival} solo tiene {theirs} y le toca, así que se queda sin puntos
        antes.
      not-both-brief: haces una gota más, y {rival} se queda sin puntos antes
      not-both-against: >-
        no puedes manchar A y B a la vez. {rival} tiene {safe} a salvo + 1 = {turns} turnos. Tú tienes {theirs}
        y te toca, así que te quedas sin puntos antes
      backfire-title: Una mancha que sale cara
      backfire-hint: Busca puntos de {rival} que se toquen entre sí. ¿Cuánto le costaría una mancha ahí?
      backfire-why: >-
        Ahora {rival} tiene {theirs} puntos y le toca. <b>Haz luego una gota en A</b>: con {safe} a salvo (con
        número), son {turns} turnos, y {rival} se queda sin puntos antes. Si mancha A, te quita un turno, pero
        pierde otro punto suyo.
      backfire-brief: a {rival} la mancha le sale cara, y se queda sin puntos antes
      backfire-against: >-
        tienes {theirs} puntos y te toca. {rival} tiene {safe} a salvo, y A. Manchar A te cuesta otro punto, así
        que te quedas sin puntos antes
      two-ways-title: Dos formas de ganar
      two-ways-hint: ¿Puedes dejar listas dos buenas jugadas, en lugares distintos, para que {rival} no pueda estropear ambas?
      two-ways-why: >-
        Ahora tienes <b>una jugada ganadora lista en A, y otra en B</b>. Ningún punto de {rival} toca los dos.
      two-ways-brief: '{rival} no puede impedir tus dos jugadas ganadoras'
      two-ways-against: '{rival} tiene una jugada ganadora lista en A y otra en B, y no puedes estropear las dos'
      threat-caption: >-
        Si {rival} juega {letter, select, A {cualquier punto que no toque A} other {un punto que toque A}}, haz
        {splat, select, yes {una mancha} other {una gota}} en {letter}. {theirs, plural, =0 {Borras todo lo que
        le queda a {rival}, y ganas{left, plural, =0 {, aunque te quedes sin puntos} other {}}.} other {Guardas
        {safe} a salvo. {rival} tiene como mucho # y le toca, así que se queda sin puntos antes.}}
      best-trade-title: Quita más de lo que das
      best-trade-hint: En cada mancha, cuenta los puntos que pierde {rival} y los que pierdes tú.
      best-trade-why: >-
        Esta mancha le quita {taken} puntos a {rival}, y a ti solo te cuesta {spent}. Ninguna otra jugada gana
        tanto.
      best-trade-brief: mancha {taken} puntos a cambio de {spent}
      rescue-title: Pon tus puntos a salvo
      rescue-hint: >-
        ¿Qué puntos de {rival} tocan los tuyos? Busca la mancha que deje más puntos tuyos fuera de su alcance.
      rescue-why: >-
        Esta mancha le quita {taken} a {rival} por {spent} de los tuyos, y <b>pone a salvo {freed} más</b>.
        Ninguna otra jugada salva tantos.
      rescue-brief: mancha lo que amenaza tus puntos
      spare-dot-title: Gasta el punto que te sobra
      spare-dot-hint: >-
        No manches todavía{keeps, plural, =0 {} other {, y guarda {kept}}}. ¿Qué punto {exposed, select, yes
        {podrías perder de todos modos} other {te sobra}}?
      spare-dot-why: >-
        Si manchas ahora, pierdes: <b>haz una gota aquí</b>. {exposed, select, yes {{rival} podía manchar este
        punto de todos modos, y necesitas} other {Necesitas}} todos los demás.
      spare-dot-brief: haz una gota en un punto que te sobre
