version: 1
games:
  splatter:
    phrases:
      reminder: Elige un punto tuyo. Tacha solo su casilla (una gota) o también todas las de alrededor, incluso en diagonal (una mancha). ¡No vale pasar! Ganas cuando tu rival se queda sin puntos, aunque tu mancha borre también los últimos tuyos.
      drip-on: una gota en {square}
      splat-on: una mancha en {square}
      key-answer: Haz {move}.
      how-to-answer: Rodea tu punto y tacha lo que borra.
      reply-shown: tacha el recuadro discontinuo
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
        Ahora tienes {safe, plural, one {# punto} other {# puntos}} que {rival} no puede manchar (con número), y {rival} solo tiene
        {theirs, plural, one {# punto} other {# puntos}}. {theirs, plural, one {Debe usarlo y <b>se queda sin puntos antes</b>.} other {Haz una gota por turno. {rival} juega primero y <b>se queda sin puntos antes</b>.}}
      outlast-brief: tienes {safe} a salvo, y {rival}, solo {theirs} en total
      outlast-against: solo tienes {theirs, plural, one {# punto} other {# puntos}}. {rival} tiene {safe} que no puedes manchar, y te quedas sin puntos antes
      not-both-title: Una mancha no alcanza ambos
      not-both-hint: Cuenta los puntos que {rival} no puede manchar. ¿Puedes guardar además dos que ninguna mancha alcance a la vez?
      not-both-why: >-
        Ninguna mancha de {rival} alcanza tus dos puntos con estrella: <b>haz luego una gota en uno</b>. No puede manchar
        {safe, plural, one {tu punto} other {tus puntos}} con número, así que tienes 1 + {safe} = {turns} turnos. {rival} solo tiene {theirs} puntos, juega primero y se queda sin ellos antes.
      not-both-brief: haces una gota más, y {rival} se queda sin puntos antes
      not-both-against: no puedes manchar las dos estrellas. {rival} tiene 1 + {safe} = {turns} turnos y tú, {theirs}, así que te quedas sin puntos antes
      backfire-title: Una mancha que sale cara
      backfire-hint: Busca puntos de {rival} que se toquen entre sí. ¿Cuánto le costaría una mancha ahí?
      backfire-why: >-
        {rival} tiene {theirs} puntos y juega primero. Tú tienes {safe} que no puede manchar (con número) y el de la estrella: {safe} + 1 = {turns} turnos.
        <b>Haz luego una gota en la estrella.</b> Mancharla le cuesta a {rival} al menos 2 puntos, así que igual se queda sin puntos antes.
      backfire-brief: a {rival} la mancha le sale cara, y se queda sin puntos antes
      backfire-against: >-
        solo tienes {theirs} puntos. {rival} tiene {safe} a salvo y la estrella, y mancharla te cuesta al menos 2, así que te quedas sin puntos antes
      two-ways-title: Dos formas de ganar
      two-ways-hint: ¿Puedes dejar listas dos buenas jugadas, en lugares distintos, para que {rival} no pueda estropear ambas?
      two-ways-why: >-
        Ahora {rival} debe elegir un punto, y ninguno toca tus dos puntos con estrella. <b>Te queda una estrella</b>, y cualquiera gana.
      two-ways-brief: '{rival} no puede impedir tus dos jugadas ganadoras'
      two-ways-against: '{rival} gana con cualquier estrella, y no puedes estropear las dos'
      star-caption: >-
        {index, plural, =0 {Si ese punto no toca esta estrella, haz en ella} other {Si la toca, haz en esta otra}} {splat, select, yes {una mancha} other {una gota}}.
        {safe, plural,
          =0 {{rival} acaba de usar su único punto fuera del recuadro, así que borras todos los demás.}
          other {{safe, plural, one {Tu punto con número queda} other {Tus puntos con número quedan}} a salvo: 1 + # = {turns} turnos.
            {rival} solo tiene {theirs}{splat, select, yes { (fuera del recuadro)} other {}}, jugó primero y se queda sin puntos antes.}}
      best-trade-title: Quita más de lo que das
      best-trade-hint: En cada mancha, cuenta los puntos que pierde {rival} y los que pierdes tú.
      best-trade-why: Esta mancha le quita {taken} puntos a {rival}, y a ti solo te cuesta {spent}.
      best-trade-brief: mancha {taken} puntos a cambio de {spent}
      use-it-title: Úsalo antes de perderlo
      use-it-hint: ¿Cuál de tus puntos podrías perder de todos modos?
      use-it-why: '{rival} podía manchar este punto, así que haz una gota mientras lo tienes.'
      use-it-brief: haz una gota en un punto que {rival} pueda manchar
