version: 1
games:
  dandelion:
    phrases:
      rounds: Ronda
      reminder: '{first} planta una flor en una casilla vacía{plant, select, seeds { o con semilla} other {}}. {second} sopla hacia una dirección nueva, y todas las flores lanzan semillas (puntos) hacia allí, sobre flores y semillas, hasta el borde. Una dirección no se usa. Si el tablero se llena, gana {first}; si no, {second}.'
      still-to-come: 'Por jugar: {flowers, plural, one {# flor} other {# flores}} y {gusts} de los vientos {winds}.'
      key-answer: '{side, plural, =1 {Planta en} other {Sopla hacia el}} {move}.'
      how-to-answer: '{side, plural, =1 {Dibuja tu flor.} other {Rodea tu viento en la rosa.}}'
      reply-shown: '{side, plural, =1 {usa el viento marcado a rayas} other {planta en la casilla a rayas}}'
      answer-shown: '{side, plural, =1 {planta en la casilla gruesa} other {usa el viento rodeado}}'
      reply-named: '{side, plural, =1 {sopla hacia el} other {planta en}} {moves}'
      answer-named: '{side, plural, =1 {planta en} other {sopla hacia el}} {moves}'
      gust-shown: sopla hacia el {wind}
      over-why: '{side, plural, =1 {El tablero está lleno} other {Era el último viento y queda una casilla vacía (estrella)}}, así que ganas.'
      over-brief: '{side, plural, =1 {el tablero se llena} other {queda una casilla vacía}}'
      over-against: '{side, plural, =1 {queda una casilla vacía} other {el tablero se llena}}'
      two-winds-title: Dos vientos para cada casilla
      two-winds-hint: '{rival} solo puede saltarse un viento. ¿A qué casillas vacías no llegan aún dos vientos con semillas?'
      two-winds-why: '{flowers, plural, =0 {Ahora <b>los dos</b> vientos, {winds},} other {Ahora <b>dos</b> de los vientos {winds}}} llevan semillas a {sure, plural, one {la última casilla vacía (aro)} other {cada casilla vacía (aros)}}: sigue las flechas. {rival} solo puede saltarse uno, así que el tablero se llena.'
      two-winds-brief: llegan dos vientos a {sure, plural, one {la última} other {cada}} casilla vacía
      two-winds-against: llegan dos vientos a {sure, plural, one {la última} other {cada}} casilla vacía. Solo puedes saltarte uno
      flower-each-title: Guarda {count, plural, one {una flor} other {flores}} para el resto
      flower-each-hint: Busca las casillas vacías a las que aún no llegan dos vientos. ¿Qué flor deja solo {count}?
      flower-each-why: '{sure, plural, =0 {Solo {count, plural, one {queda vacía la casilla} other {quedan vacías las casillas}} con estrella.} other {Ahora <b>dos</b> de los vientos {winds} llegan {sure, plural, one {al aro} other {a cada aro}} (flechas). {rival} solo puede saltarse uno, así que {sure, plural, one {esa casilla se llenará} other {esas casillas se llenarán}}. {count, plural, one {Queda # estrella} other {Quedan # estrellas}}.}} Tienes {flowers, plural, one {# flor} other {# flores}} más: <b>planta en {count, plural, one {la} other {cada}} estrella</b>, si no llega antes una semilla.'
      flower-each-brief: 'solo {count, plural, one {la estrella necesita} other {las # estrellas necesitan}} flor, y tienes {flowers}'
      flower-each-against: aún tiene una flor para {count, plural, one {la} other {cada}} estrella{sure, plural, =0 {} other {. A las demás casillas vacías llegan dos vientos}}
      hold-back-title: Guárdate un viento
      hold-back-hint: Elige el viento que no usarás nunca. ¿Puedes dejar {count} casillas vacías a las que no pueda llegar ningún otro?
      hold-back-why: 'Después, <b>no soples nunca hacia el {wind}</b>. Con {winds} no llegan semillas a las {count} estrellas: de donde {flowers, plural, one {viene ese viento} other {vienen esos vientos}} no hay flores ni sitio para una. {rival} solo tiene {flowers, plural, one {# flor} other {# flores}} más, así que una estrella queda vacía.'
      hold-back-brief: sin el {wind}, {count} casillas necesitan flor, y falta una flor
      hold-back-against: nunca sopla hacia el {wind}. No llegan semillas a las {count} estrellas, y solo tienes {flowers, plural, one {# flor} other {# flores}}
      missed-by: '{count, plural, one {el {wind} no} other {ninguno}} llega a {letter}'
      last-flower-title: Una flor no salva las dos
      last-flower-hint: Una casilla solo se llena seguro si le llegan tus dos últimos vientos. Deja dos casillas que una sola flor no pueda salvar.
      last-flower-why: Tu último viento puede ser {one} o bien {other}. Por ahora {first}, y {second}. {sources, plural, =0 {Una flor solo asegura P o Q si se planta encima} other {Una flor solo asegura una letra negra desde allí, o desde la misma letra en blanco}}, así que <b>no puede salvar las dos</b>.
      last-flower-brief: la última flor no puede salvar dos casillas a la vez
      last-flower-against: a P y a Q les falta un viento. Tu última flor no salva las dos
      last-round-caption: Supón que {rival} planta en P. <b>Usa el viento que no llega a Q</b> (estrella), aquí el {wind}.
      one-too-many-title: Tres casillas y dos flores
      one-too-many-hint: Elige el viento que no usarás nunca. ¿Puedes dejar tres casillas vacías sin que ninguna flor ayude a dos de ellas?
      one-too-many-why: 'Después, <b>no soples nunca hacia el {wind}</b>. Por ahora, {winds} no llevan semillas a las letras negras P, Q y R. Cada una necesita una flor nueva: encima, o en la misma letra en blanco, que puede mandarle una semilla. Ninguna casilla ayuda a dos, así que hacen falta <b>3 flores</b>. {rival} solo tiene 2.'
      one-too-many-brief: sin el {wind}, 3 casillas necesitan flor, y falta una flor
      one-too-many-against: nunca sopla hacia el {wind}. P, Q y R necesitan una flor cada una, y solo tienes 2
      out-of-reach-title: Planta donde el viento no ayuda
      out-of-reach-hint: ¿A qué casilla vacía no podrían llegar nunca dos vientos, plantes donde plantes?
      out-of-reach-why: 'A esta casilla podría llegar un viento como mucho, y {rival} puede saltárselo, así que <b>necesita una flor</b>. A las {count} estrellas aún no llegan dos vientos. Guarda tu última flor hasta ver qué viento sopla: quedan {winds}.'
      out-of-reach-brief: planta donde nunca llegarían dos vientos
