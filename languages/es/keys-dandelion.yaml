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
      over-why: >-
        {side, plural, =1 {El tablero está lleno} other {Era el último viento y {count, plural, one
        {la casilla con estrella sigue vacía} other {las casillas con estrella siguen vacías}}}},
        así que ganas.
      over-brief: '{side, plural, =1 {el tablero se llena} other {queda una casilla vacía}}'
      over-against: >-
        {side, plural, =1 {{count, plural, one {la casilla con estrella queda vacía} other {las
        casillas con estrella quedan vacías}}} other {el tablero se llena}}
      two-winds-title: Dos vientos para cada casilla
      two-winds-hint: '{rival} solo puede saltarse un viento. ¿A qué casillas vacías no llegan aún dos vientos con semillas?'
      two-winds-why: >-
        Ahora a {sure, plural, one {la última casilla vacía (aro)} other {cada casilla vacía
        (aros)}} llegan <b>dos vientos</b> (flechas). {rival} solo puede saltarse uno, así que el
        tablero se llena{flowers, plural, =0 {} other {, plantes donde plantes después}}.
      two-winds-brief: llegan dos vientos a {sure, plural, one {la última} other {cada}} casilla vacía
      two-winds-against: >-
        llegan dos vientos a {sure, plural, one {la última casilla vacía (aro)} other {cada casilla
        vacía (aros)}}. Solo puedes saltarte uno
      flower-each-title: Guarda {count, plural, one {una flor} other {flores}} para el resto
      flower-each-hint: Busca las casillas vacías a las que aún no llegan dos vientos. ¿Qué flor deja solo {count}?
      flower-each-why: >-
        {sure, plural, =0 {Solo {count, plural, one {queda vacía la casilla} other {quedan vacías
        las casillas}} con estrella.} other {Ahora llegan <b>dos vientos</b> (flechas) {sure,
        plural, one {al aro} other {a cada aro}}, y {rival} solo puede saltarse uno. {count, plural,
        one {Queda # estrella} other {Quedan # estrellas}}.}} Tienes {flowers, plural, one {# flor}
        other {# flores}} más: <b>planta en {count, plural, one {la} other {cada}} estrella</b>, si
        no llega antes una semilla.
      flower-each-brief: 'solo {count, plural, one {la estrella necesita} other {las # estrellas necesitan}} flor, y tienes {flowers}'
      flower-each-against: >-
        a {rival} le queda una flor para {count, plural, one {la} other {cada}} estrella{sure,
        plural, =0 {} other {, y llegan dos vientos {sure, plural, one {al} other {a cada}} aro}}
      hold-back-title: Un viento ahora y otro nunca
      hold-back-hint: >-
        Busca {count} casillas vacías a las que nunca llegarán semillas con {winds}. ¿Qué otro
        viento tampoco las alcanza, si lo usas ahora?
      hold-back-why: >-
        Úsalo ya, antes de que una flor nueva le deje sembrar una estrella. <b>No soples nunca hacia
        el {wind}.</b> Con {winds} no llegan semillas a las estrellas: no cabe ninguna flor por
        donde {flowers, plural, one {viene} other {vienen}}{paths, plural, =0 {} other {
        (puntitos)}}. {rival} solo tiene {flowers, plural, one {# flor} other {# flores}} para
        {count} estrellas.
      hold-back-brief: sin el {wind}, {count} casillas necesitan flor, y falta una flor
      hold-back-against: >-
        {rival} nunca sopla hacia el {wind}. No llegan semillas a las {count} estrellas{paths,
        plural, =0 {} other { por el camino de puntitos}}, y solo tienes {flowers, plural, one {#
        flor} other {# flores}}
      missed-by: '{count, plural, one {el {wind} no} other {ninguno}} llega a {letter}'
      last-flower-title: Una flor no salva las dos
      last-flower-hint: >-
        Una casilla solo se llena seguro si le llegan tus dos últimos vientos. Guarda dos vientos
        que fallen en dos casillas, sin que una sola flor pueda salvar ambas.
      last-flower-why: >-
        Así P y Q siguen vacías, y te guardas {one} o bien {other} para el final. Por ahora {first},
        y {second}. Para asegurar una, {rival} tiene que plantar en ella{sources, plural, =0 {}
        other {, o en una letra blanca que la señale}}. Una flor <b>no puede salvar las dos</b>.
      last-flower-brief: la última flor no puede salvar dos casillas a la vez
      last-flower-against: a P y a Q les falta un viento. Tu última flor no salva las dos
      last-round-caption: Supón que {rival} planta en P. <b>Usa el viento que no llega a Q</b> (estrella), aquí el {wind}.
      one-too-many-title: Tres casillas y dos flores
      one-too-many-hint: >-
        Piensa en no soplar nunca hacia el {wind}. Busca tres casillas vacías que necesiten una flor
        cada una. ¿Qué viento no las alcanza ahora, pero podría hacerlo después?
      one-too-many-why: >-
        Úsalo ya, mientras no llega a P, Q ni R: con otra flor podría llegar. <b>No soples nunca
        hacia el {wind}.</b> {winds} tampoco les llevan semillas, así que cada una necesita una
        flor. {sources, plural, =0 {} other {Una flor en una letra blanca podría sembrar la casilla
        que señala su flecha, pero ninguna otra de las tres.}} Hacen falta <b>3 flores</b>, y
        {rival} solo tiene 2.
      one-too-many-brief: sin el {wind}, 3 casillas necesitan flor, y falta una flor
      one-too-many-against: >-
        {rival} nunca sopla hacia el {wind}. P, Q y R necesitan una flor cada una, y solo tienes 2
      weak-squares-title: Ayuda a las casillas que lo necesitan
      weak-squares-hint: >-
        {rival} puede saltarse un viento, así que a una casilla vacía tienen que llegarle dos. Busca
        {weak, plural, one {la que tiene menos. ¿Dónde debe ir tu flor?} other {las # que tienen
        menos. ¿Dónde ayuda una flor a {left, plural, =0 {{weak, plural, =2 {las dos} other
        {todas}}} other {todas menos #}}?}}
      weak-squares-why: >-
        Antes, a {weak, plural, one {una casilla vacía le} other {# casillas vacías les}} llegaban
        menos de dos vientos. Esta flor {filled, plural, =0 {} other {<b>{weak, plural, one {la
        llena} other {llena una}}</b>{helped, plural, =0 {} other { y }}}}{helped, plural, =0 {}
        other {<b>da un segundo viento</b> a {weak, plural, one {esa casilla} other {{helped} de
        ellas}}}}.
      weak-squares-brief: planta donde ayudes a más casillas de las que no tienen dos vientos
      out-of-reach-title: Planta donde el viento no ayuda
      out-of-reach-hint: ¿A qué casilla vacía no podrían llegar nunca dos vientos, plantes donde plantes?
      out-of-reach-why: 'A esta casilla podría llegar un viento como mucho, y {rival} puede saltárselo, así que <b>necesita una flor</b>. A las {count} estrellas aún no llegan dos vientos. Guarda tu última flor hasta ver qué viento sopla: quedan {winds}.'
      out-of-reach-brief: planta donde nunca llegarían dos vientos
