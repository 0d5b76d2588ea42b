# yaml-language-server: $schema=../../schemas/catalogue.json
# The Spanish of games.yaml, by a language model. See docs/languages.md.
# Roles are used as names: singular, with no article, and with no adjective that must agree.
version: 1
games:
  dots-and-boxes:
    title: Puntos y cajas
    pitch: Cierra el último lado de una caja y será tuya.
    needs: 1 lápiz
    roles: [A, B]
    rules:
      - Uno es {first} y el otro es {second}. Empieza {first}.
      - En tu turno, une con una línea dos puntos vecinos, en horizontal o en vertical.
      - ¿Trazaste el cuarto lado de una caja? Escribe tu letra dentro, sin importar quién trazó los otros. Luego <b>debes jugar otra vez</b>.
      - Cerrar una caja nunca es obligatorio. Se juega hasta trazar todas las líneas.
    win: <b>Ganas</b> si tienes más cajas. Con las mismas, hay empate. Con {dotColumns} por {dotRows} puntos hay {boxCount, plural, one {# caja} other {# cajas}}.
    brief: En tu turno, une dos puntos vecinos, en horizontal o en vertical. Si trazas el cuarto lado de una caja, escribe tu letra dentro y <b>juega otra vez</b>. Gana quien tenga más cajas.
    mixUp: Una línea puede cerrar dos cajas. Te llevas las dos, pero solo una línea extra.
    tip: Si trazas el tercer lado de una caja, la regalas.
    variation: Gana quien tenga menos cajas.
    headStart: El más joven suma dos cajas a su total.
    examples:
      - steps:
          - caption: '{second} traza un tercer lado. ¡Uy!'
          - caption: '{first} cierra la caja y se la lleva.'
          - caption: Por eso {first} debe trazar otra línea.
    phrases:
      alt-blank: '{dotColumns} por {dotRows} puntos, aún sin líneas.'
      alt: '{dotColumns} por {dotRows} puntos. Líneas trazadas: {lines}. Cajas: {first} {one}, {second} {two}.'
      reminder: Une dos puntos, en horizontal o en vertical. Si cierras una caja, es tuya y debes jugar otra vez. Gana quien tenga más cajas.
      score-so-far: "Cajas por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Traza {move}.
      why-take: 'Hay {count, plural, one {una caja} other {# cajas}} esperando. No es momento de regalar: empieza a cerrar por aquí, y juegas otra vez.'
      hint-take: Cuenta las cajas que te faltan para tener más de la mitad. ¿Puedes conseguirlas?
      why-decline: '¡Deja {count, plural, one {la caja} other {las # cajas}}! Si {rival} se {count, plural, one {la} other {las}} lleva, debe jugar otra vez, y tú sigues al mando. {later, plural, =0 {} one {Más tarde {rival} tiene que darte una caja.} other {En el dibujo, {rival} tiene que abrirte # cajas.}}'
      hint-decline: Si te llevas todo lo que puedes, ¿qué tendrás que trazar después?
      why-safe-line: 'Esta línea no es el tercer lado de ninguna caja, y {left, plural, =0 {{rival} se queda sin líneas seguras} one {deja una línea segura más} other {deja # líneas seguras más}}. {later, plural, =0 {} one {Más tarde {rival} tiene que darte una caja.} other {En el dibujo, {rival} tiene que abrirte # cajas.}}'
      hint-safe-line: ¿Quién se quedará antes sin líneas seguras, y cuánto medirán entonces las cadenas?
      why-sacrifice: 'Hay una línea segura, pero es mejor regalar ahora {count, plural, one {una caja} other {# cajas}}. Eso cambia a quién le toca abrir la próxima cadena. {later, plural, =0 {} one {Más tarde {rival} tiene que darte una caja.} other {En el dibujo, {rival} tiene que abrirte # cajas.}}'
      hint-sacrifice: La línea más segura no siempre es la mejor.
      why-split-pair: 'Regala estas dos cajas con la línea que las separa. Así {rival} no puede devolvértelas. {later, plural, =0 {} one {Más tarde {rival} tiene que darte una caja.} other {En el dibujo, {rival} tiene que abrirte # cajas.}}'
      hint-split-pair: Tienes que regalar algo. Asegúrate de que {rival} no pueda devolvértelo.
      why-give: 'Todas las líneas regalan algo. Esta regala {count, plural, one {una caja} other {# cajas}}, y quien cierra una caja debe jugar otra vez. {later, plural, =0 {} one {Más tarde {rival} tiene que darte una caja.} other {En el dibujo, {rival} tiene que abrirte # cajas.}}'
      hint-give: Todas las líneas regalan cajas. Cuenta cuántas regala cada una.

  lasso:
    title: Lazo
    pitch: Atrapa los puntos y lanza la última cuerda.
    needs: 1 lápiz
    roles: [Gaucho, Charro]
    rules:
      - En tu turno, traza una cuerda recta de un punto a otro que esté <b>libre</b>, cerca o lejos. Rodea el que atrapas.
      - Un punto está libre hasta que lo rodean o sale de él una cuerda.
      - De cada punto, aun rodeado, pueden salir <b>dos cuerdas</b>. Con la primera, pon / al lado. Con la segunda, hazla X.
      - Una cuerda no puede cruzar otra ni atravesar un punto. Sí pueden juntarse en un punto.
    win: <b>Ganas</b> si trazas la última cuerda.
    brief: En tu turno, traza una cuerda recta de un punto a otro libre, y rodéalo. Un punto está libre hasta que lo rodean o sale de él una cuerda. De cada punto pueden salir dos. No cruces cuerdas ni puntos. <b>La última cuerda gana.</b>
    mixUp: Si de un punto ya sale una cuerda, no se puede rodear.
    tip: Una cuerda entre dos puntos libres deja dos menos que atrapar.
    variation: Las cuerdas pueden curvarse, sin salir del tablero.
    headStart: Una vez por partida, el más joven puede cruzar una cuerda.
    examples:
      - steps:
          - caption: Pon / en la salida y rodea el punto atrapado.
          - caption: Con X, no salen más cuerdas. Con /, no está libre.
    phrases:
      alt-blank: '{columns} por {rows} puntos, aún sin cuerdas.'
      alt: 'Una cuadrícula de puntos. Cuerdas, cada una desde su salida hasta el punto que rodea: {ropes}.'
      reminder: 'Traza una cuerda recta hasta un punto libre (sin círculo ni marca) y rodéalo. No cruces cuerdas ni puntos. De cada punto pueden salir dos cuerdas: / es que ya salió una; X, las dos. Si sale una de un punto libre, deja de estarlo. La última cuerda gana.'
      key-answer: Traza una cuerda {move}.
      none-left: '{rival} ya no tiene ningún punto que atrapar.'
      even-left: Quedan {left}. Nadie puede aislar uno ni gastar dos a la vez, y {count} es par, así que el último es tuyo.
      some-left: 'Quedan {left}. Puedes hacer que den para un número par de cuerdas. Aquí son {ropes}{doubles, plural, =0 {} one {, pues una cuerda gasta dos puntos} other {, pues # cuerdas gastan dos puntos cada una}}{spareCount, plural, =0 {} other {. Nadie atrapa {spare}}}.'
      why-cut-off: Tras esta cuerda, ya ninguna podrá llegar hasta {lost}. {rest}
      hint-cut-off: ¿Hay algún punto libre que puedas dejar fuera de alcance?
      why-split: Esta cuerda pasa entre {pair}, así que nadie puede gastar los dos con una sola cuerda. {rest}
      hint-split: Una cuerda puede servir de cerca. ¿Qué puntos libres conviene separar?
      why-break-pair: Una cuerda entre {to} y {partner} habría gastado los dos. Ahora ya no se pueden unir dos puntos libres. {rest}
      hint-break-pair: '{rival} quiere gastar dos puntos libres con una cuerda. ¿Puedes impedirlo?'
      why-spend: Es la segunda cuerda que sale de {from}, así que {rival} no puede salir de ahí. {rest}
      hint-spend: ¿Hay algún punto cuya última cuerda le vendría bien a {rival}?
      why-count: '{used, plural, one {El punto {from} no está libre, así que esta cuerda gasta un solo punto libre.} other {Esta cuerda gasta dos puntos libres a la vez: {from} y {to}.}} {rest}'
      hint-count: Cuenta los puntos libres a los que llega alguna cuerda. ¿Te conviene gastar uno o dos?

  ultimate-tic-tac-toe:
    title: Gran tres en raya
    pitch: Nueve juegos en uno. Tu jugada decide dónde juega tu rival.
    needs: 1 lápiz
    roles: [X, O]
    rules:
      - Uno es {first} y el otro, {second}. Empieza {first}, en cualquier casilla de los nueve tableros.
      - <b>Tu casilla manda a tu rival a un tablero.</b> Si eliges una casilla de arriba a la izquierda, debe jugar en el tablero de arriba a la izquierda.
      - Tres en raya (horizontal, vertical o diagonal) ganan un tablero. Pon tu letra encima, en grande.
      - Un tablero ganado o lleno se cierra. Si te mandan ahí, juega en cualquiera abierto.
    win: <b>Ganas</b> con tres tableros en raya. Si todos se cierran sin que pase, hay empate.
    brief: Por turnos, uno escribe X y el otro O. La casilla que eliges en un tablero pequeño <b>manda a tu rival</b> al tablero de esa posición, o a cualquiera si está ganado o lleno. Gana tres tableros en raya.
    mixUp: Un tablero lleno sin ganador no es de nadie.
    tip: Antes de escribir, mira adónde mandas a tu rival.
    variation: Un tablero lleno sin ganador cuenta para los dos.
    headStart: Una vez por partida, el más joven puede elegir cualquier tablero abierto.
    examples:
      - steps:
          - caption: '{first} elige una casilla de arriba a la derecha, y {second} va a ese tablero.'
          - caption: Luego {second} elige una casilla central, y {first} va al tablero central.
    phrases:
      alt-blank: Nueve tableros vacíos de tres en raya, en tres filas de tres.
      alt: '{squares} Tableros pequeños ganados por {first}: {one}. Por {second}: {two}.'
      reminder: Tres en raya ganan un tablero. Tu casilla manda a tu rival al tablero de esa misma posición. Si está ganado o lleno, puede ir a cualquiera abierto. Tres tableros en raya ganan.
      board-top-left: superior izquierdo
      board-top-middle: superior central
      board-top-right: superior derecho
      board-middle-left: medio izquierdo
      board-center: central
      board-middle-right: medio derecho
      board-bottom-left: inferior izquierdo
      board-bottom-middle: inferior central
      board-bottom-right: inferior derecho
      play-in: Juega en el tablero <b>{board}</b>, entre las rayitas.
      play-anywhere: Juega en <b>cualquier</b> tablero que no esté ganado ni lleno.
      effect: Esta jugada {deed, select, wins {gana el tablero {board} y {sending}} blocks {bloquea a {rival} en el tablero {board} y {sending}} other {{sending}}}.
      sends: manda a {rival} al tablero {board}, que tiene {count, plural, one {una sola casilla vacía} other {# casillas vacías}}
      sets-free: deja que {rival} elija cualquier tablero abierto
      key-answer: Juega en {move}.
      why-finish: 'Así ganas el tablero {board}. Ya tienes tres en raya: los tableros {boards}.'
      hint-finish: ¿Qué tablero pequeño te daría tres tableros en raya?
      why-trap: '{effect} Es una trampa: cualquier respuesta te deja jugar en {count, plural, one {{squares}, que gana la partida} other {una de estas casillas, y todas ganan la partida: {squares}}}.'
      hint-trap: Busca una casilla que te daría la partida. ¿Cómo logras que {rival} te mande ahí?
      why-threat: '{effect} Ahora {count, plural, one {{squares} te daría la partida} other {{squares} te darían la partida, cada una por sí sola}}, y {rival} no puede defenderlo todo.'
      hint-threat: ¿Puedes preparar una casilla nueva que te daría la partida?
      why-keep-out: '{effect} Por ahora, eso aleja a {rival} de {squares}, donde ganaría la partida.'
      hint-keep-out: ¿Dónde podría ganar {rival} la partida? No mandes a {rival} ahí, ni ahora ni después.
      why-steer: '{effect} Busca los tableros {boards}. En el dibujo ganas {count, plural, one {el que falta} other {los que faltan}} con {squares}.'
      hint-steer: ¿Qué tableros te faltan? Mira adónde manda cada jugada a {rival}, y luego a ti.

  sim:
    title: Sim
    pitch: Traza líneas, pero nunca un triángulo tuyo.
    needs: 1 lápiz
    roles: [Trazo, Rayitas]
    rules:
      - Empieza {first}, con líneas continuas. {second} las hace discontinuas. O se usan dos colores.
      - En tu turno, une dos de los {dots} puntos grandes con una recta{guides, select, yes {, sobre los puntitos} other {}}. Las líneas pueden cruzarse.
      - Dos puntos se unen una sola vez, y no vale pasar. Cada partida la empieza uno distinto.
      - Intenta no unir tres puntos en un triángulo de tres líneas <b>tuyas</b>.
    win: <b>Ganas</b> si tu rival forma un triángulo con sus líneas. {dots, plural, =3 {Si nadie lo hace, hay empate.} =4 {Si nadie lo hace, hay empate.} =5 {Si nadie lo hace, hay empate.} other {¡Siempre le pasa a alguien!}}
    brief: Uno traza líneas continuas y el otro, a rayitas. En tu turno, une otro par de puntos grandes. Las líneas pueden cruzarse. Si tres líneas <b>tuyas</b> forman un triángulo de puntos grandes, pierdes.
    mixUp: Un triángulo solo cuenta si sus tres esquinas son puntos grandes. Los cruces no cuentan.
    tip: ¿Dos líneas tuyas forman una V? ¡No la cierres!
    variation: El primer triángulo gana.
    headStart: El más joven puede deshacer una línea por partida.
    examples:
      - steps:
          - caption: Tres continuas se cruzan. No cuenta.
          - caption: '{second} traza una línea segura.'
          - caption: '{first} une tres puntos en triángulo y pierde.'
    phrases:
      alt-blank: '{dots} puntos en círculo, aún sin líneas.'
      alt: '{dots} puntos en círculo, con letras desde la a, en el sentido del reloj. {first}: {one}. {second}: {two}.'
      reminder: En tu turno, une dos puntos grandes. Las líneas de puntitos siguen libres. Pierde quien una tres puntos grandes en un triángulo de líneas suyas.
      key-answer: Traza {move}.
      why-last-safe: Era la última línea segura para {rival}. Ahora {rival} forma un triángulo con cualquier línea.
      hint-last-safe: ¿Qué líneas puede trazar todavía {rival} sin formar un triángulo?
      why-outlast: Con esta línea no formas ningún triángulo, y {rival} forma uno con cualquiera de las que quedan.
      hint-outlast: Tacha las líneas con las que formarías un triángulo.
      why-only-safe: 'Con cualquier otra línea formas un triángulo. Después de esta, {rival} tiene {theirCount, plural, one {una sola línea segura} other {# líneas seguras}}: {theirs}.'
      hint-only-safe: Tacha las líneas con las que formarías un triángulo.
      why-reserve: Ahora tienes en reserva {reserved}, que {rival} no puede usar. {rival} juega primero, y puede trazar {most, plural, one {una sola línea segura} other {# líneas seguras como mucho}}.
      hint-reserve: Algunas líneas son seguras solo para ti. Guárdalas para después.
      why-no-spoil: Esta línea no estropea ninguna otra de tus líneas seguras, así que aún tienes {yours}. {rival} tiene {theirs}, y se queda sin líneas antes.
      hint-no-spoil: Busca una línea que no vuelva peligrosa para ti ninguna otra.
      why-clash: '{rival} aún tiene {theirs}, pero esas líneas se estropean entre sí. Puede trazar {most, plural, one {solo una} other {# como mucho}}, y se queda sin líneas antes.'
      hint-clash: De sus líneas seguras, ¿cuáles podría usar de verdad {rival}, una tras otra?
      why-steal: Esta línea era segura para los dos, así que úsala tú antes. Ahora {rival} tiene {theirCount, plural, one {una línea segura} other {# líneas seguras}} ({theirs}), y tú {yourCount, plural, =0 {ninguna} one {una ({yours})} other {# ({yours})}}. {rival} se queda sin líneas antes.
      hint-steal: Busca las líneas que son seguras para los dos.
      why-own-line: '{rival} no podía usar esta línea, pero tú debes usarla ya. {yourCount, plural, =0 {No te quedan líneas seguras} one {Te queda una línea segura ({yours})} other {Te quedan # líneas seguras ({yours})}}, y {rival} tiene {theirCount} ({theirs}). {rival} se queda sin líneas antes.'
      hint-own-line: Cada línea que trazas puede estropear otras. ¿Cuál te deja suficientes líneas seguras?

  nim:
    title: Nim
    pitch: '{last, select, wins {Tacha fósforos y llévate el último.} other {Tacha fósforos, pero no te quedes con el último.}}'
    needs: 1 lápiz
    roles: [Jugador 1, Jugador 2]
    rules:
      - Elige un tablero. Empieza {first}.
      - En tu turno, elige <b>una fila</b>.
      - Tacha uno de sus fósforos, o varios, o todos. No vale pasar.
      - Se juega hasta tachar todos los fósforos.
    win: '{last, select, wins {<b>Ganas</b> si tachas <b>tú</b> el último fósforo.} other {<b>Ganas</b> si <b>tu rival</b> tiene que tachar el último fósforo.}}'
    brief: En tu turno, tacha los fósforos que quieras, todos de <b>una fila</b>. Debes tachar al menos uno. Quien tacha el último <b>{last, select, wins {gana} other {pierde}}</b>.
    mixUp: Tachar en el medio no parte la fila. Sigue siendo una sola.
    tip: Intenta dejar solo dos filas de dos.
    variation: El último {last, select, wins {pierde} other {gana}}. Cada tablero favorece a uno, así que alterna quién empieza.
    headStart: El más joven elige quién empieza.
    examples:
      - steps:
          - caption: '{first} tacha 3 de una fila.'
          - caption: '{second} tacha 2 y deja 1.'
          - caption: '{first} debe tacharlo y pierde.'
      - steps:
          - caption: '{first} tacha 3 de una fila.'
          - caption: '{second} tacha solo 1.'
          - caption: '{second} tacha el último y gana.'
    phrases:
      alt-blank: Filas de {rows} fósforos, aún sin tachar.
      alt: 'Filas de fósforos, con letras desde la a, que es la de arriba. Sin tachar: {left}.'
      in-row: '{count} en la fila {row}'
      from-row: '{count} de la fila {row}'
      pair: '{one} con {other}'
      row-sum: '{row} = {groups}'
      reminder: En tu turno, tacha uno o más fósforos, todos de una fila. Quien tacha el último <b>{last, select, wins {gana} other {pierde}}</b>.
      key-answer: Tacha {move}.
      key-reply: Si {rival} tacha {reply}, tú tachas {answer}.
      key-other-reply: Si tacha {reply}, tú tachas {answer}.
      ending: '{last, select, wins {Así el último fósforo es tuyo.} other {Al final, cambia: cuando solo una fila tenga 2 o más, deja un número impar de fósforos sueltos.}}'
      why-last-mark: '{last, select, wins {Solo queda una fila: táchala entera, con el último fósforo.} other {Queda un solo fósforo, en la fila {names}, y {rival} tiene que tacharlo.}}'
      hint-last-mark: '{last, select, wins {¿Cuántas filas quedan?} other {¿Cuántos fósforos te gustaría dejarle a {rival}?}}'
      why-singles: '{last, select, wins {} other {Al final, las parejas no sirven. }}Quedan {count} fósforos sueltos, en las filas {names}, y en cada turno se tacha solo uno. {count} es {last, select, wins {par, así que el último es tuyo} other {impar, así que el último es para {rival}}}.'
      hint-singles: Si ninguna fila tuviera más de un fósforo, ¿a quién le tocaría el último?
      why-pairs: '{pairCount, plural, one {Quedan dos filas de {count}.} other {Ahora las filas forman parejas iguales: {pairs}.}} {last, select, wins {Lo que {rival} tache en una fila, táchalo tú en su gemela.} other {Copia a {rival} en la fila gemela, mientras así queden filas de 2 o más.}} {ending}'
      hint-pairs: Las filas iguales pueden ser una trampa.
      why-one-two-three: Quedan filas de 1, 2 y 3, una trampa que conviene conocer. Tache lo que tache {rival}, puedes dejar {last, select, wins {solo dos filas iguales, y luego copiar} other {dos filas de 2, o un número impar de fósforos sueltos}}.
      hint-one-two-three: Tres filas cortas, todas distintas, pueden ser una trampa. Prueba algunas.
      why-binary: 'Divide las filas que quedan en grupos de {sizes}, de mayor a menor (eso es binario): {sums}. Los grupos de cada tamaño forman parejas. Cualquier jugada rompe eso, y tú siempre puedes arreglarlo. {ending}'
      hint-binary: Divide cada fila en grupos de 8, 4, 2 y 1, de mayor a menor. ¿Qué grupos no tienen pareja?

  bridges:
    title: Puentes
    pitch: Llena la isla de puentes. ¿Quién construirá el último?
    needs: 1 lápiz
    roles: [Jugador 1, Jugador 2]
    rules:
      - 'En tu turno, dibuja un puente: una línea gruesa. Empieza {first}. No vale pasar.'
      - Un puente une tres zonas en cadena. Sale de una, cruza la siguiente y acaba en otra.
      - Las <b>tres</b> zonas deben estar vacías. Llénalas de puntitos para marcar que están usadas.
      - Un puente puede doblar, y su primera y su última zona pueden tocarse.
    win: <b>Ganas</b> si construyes el último puente que cabe.
    brief: 'En tu turno, dibuja un puente sobre <b>tres zonas vacías</b>: sale de una, cruza la siguiente y acaba en otra. Pon puntitos en las tres: ya están usadas. El último puente gana.'
    mixUp: La zona del medio también se usa. Pasa de una zona a otra por un lado, nunca por una esquina.
    tip: Una o dos zonas aisladas no le sirven a nadie.
    variation: El último puente pierde. Cada partida la empieza uno distinto.
    headStart: Una vez por partida, el más joven puede hacer un puente corto, de solo dos zonas.
    examples:
      - steps:
          - caption: '{first} construye. Usa tres zonas, también la del medio.'
          - caption: '{second} hace el último puente que cabe y gana.'
    phrases:
      alt-blank: Una isla de {sections} zonas, aún sin puentes.
      alt: 'Una isla de {sections} zonas, numeradas desde arriba. Puentes: {bridges}.'
      reminder: 'En tu turno, construye un puente sobre tres zonas vacías: punta, centro y punta. Cada punta comparte un lado con el centro. Las zonas con puntitos están usadas. Gana quien construye el último puente.'
      patch: ({sections})
      key-answer: Construye {move}.
      key-reply: Si {rival} construye {reply}, responde con {answer}.
      why-no-room: Ya no quedan tres zonas vacías unidas, así que tu puente es el último.
      hint-no-room: ¿Puedes dejar solo trocitos de tierra donde no quepa un puente?
      why-patches: 'Quedan {count} terrenos, y en cada uno cabe justo un puente: {patches}. {count} es par, así que tú construyes el último.'
      hint-patches: En un terreno de tres, cuatro o cinco zonas cabe justo un puente. ¿Cuántos terrenos te conviene dejar?
      why-two-more: '{count, plural, one {Queda el terreno} other {Quedan los terrenos}} {patches}. Construya donde construya {rival}, {most, plural, =2 {cabe justo un puente más, y es tuyo} other {tú puedes construir después y dejar solo trocitos}}.'
      hint-two-more: Deja tierra donde un puente no pueda acabar la partida, pero el segundo siempre pueda.
      why-cut: '{count, plural, one {Queda el terreno} other {Quedan los terrenos}} {patches}. Construya donde construya {rival}, puedes dejar un número par de terrenos de 3 a 5 zonas, o ninguno. En cada uno cabe un solo puente, así que el último es tuyo.'
      hint-cut: Dos terrenos de 3 a 5 zonas son un puente para cada uno. Planea dejarlos con tu segundo puente.
      why-even: '{count, plural, one {Queda el terreno} other {Quedan los terrenos}} {patches}, donde caben {most} puentes como mucho. Necesitas un número par y, construya donde construya {rival}, puedes lograrlo. En el dibujo se construyen {more} más.'
      hint-even: Te conviene un número par de puentes después del tuyo. En una zona aislada no cabe ninguno.

  order-and-chaos:
    title: Orden y Caos
    pitch: Uno forma una línea. El otro lo desordena todo.
    needs: 1 lápiz
    roles: [Orden, Caos]
    rules:
      - Uno es {first} y empieza. El otro es {second}.
      - En tu turno, escribe una X o una O en una casilla vacía. <b>Los dos pueden usar cualquiera</b>, en cada turno.
      - '{first} busca una línea de {line} X o de {line} O seguidas: horizontal, vertical o diagonal. Una más larga también vale.'
    win: <b>Gana {first}</b> en cuanto haya una línea así. <b>Gana {second}</b> si el tablero se llena sin ninguna.
    brief: 'En tu turno, escribe una X o una O. <b>Los dos pueden usar cualquiera.</b> {first} empieza, y gana con una línea de {line} X o de {line} O: horizontal, vertical o diagonal. {second} gana si antes se llena el tablero.'
    mixUp: No importa quién escribió las letras. Si {second} completa una línea, gana {first} igual.
    tip: Una O estropea una línea de X, pero puede ayudar a una de O.
    variation: Cambia de papel en cada partida. ¿Quién gana con los dos?
    headStart: El más joven elige papel y, una vez, puede jugar dos turnos seguidos.
    examples:
      - steps:
          - caption: A {first} le falta solo una X.
          - caption: '{second} bloquea las X con una O.'
          - caption: '{first} también puede usar la O, ¡y gana!'
      - steps:
          - caption: Aquí {first} necesita una línea de {line}.
          - caption: '{second} bloquea las X con una O.'
          - caption: '{first} también puede usar la O, ¡y gana!'
    phrases:
      alt-blank: Una cuadrícula vacía de {columns} por {rows} casillas.
      reminder: Los dos pueden escribir una X o una O. Orden gana con una línea de X o una de O (horizontal, vertical o diagonal), las escriba quien las escriba. Caos gana si el tablero se llena sin ninguna.
      goal: '{side, select, 1 {Forma una línea de <b>{line}</b> o más.} other {Impide toda línea de <b>{line}</b>.}}'
      lines-left: '{count, plural, =0 {Ya no se puede completar ninguna línea.} one {Solo {runs} sigue abierta, y puedes estropearla a tiempo.} other {Puedes estropear a tiempo las demás líneas abiertas ({runs}).}}'
      key-answer: Escribe {move}.
      key-reply: Si {rival} escribe {reply}, responde con {answer}.
      why-finish: Así hay {line} iguales en {run}.
      hint-finish: Busca una línea casi completa, en horizontal, vertical o diagonal.
      why-fork: ¡Doble amenaza! Amenazas con ganar escribiendo {threats}. {rival} solo puede parar una.
      hint-fork: ¿Puede una sola letra darte dos maneras de completar una línea?
      why-force: Amenazas con completar una línea en {square}, así que {rival} debe bloquear ahí y no tiene tiempo para más. En el dibujo ganas con {run}.
      hint-force: Obliga a {rival} a bloquearte. ¿Qué bloqueo no te haría daño, o hasta te ayudaría?
      why-build: Aún no es una amenaza, pero hace crecer {count, plural, one {la línea abierta} other {# líneas abiertas:}} {runs}. {rival} no puede estropearlo todo a tiempo. En el dibujo ganas con {run}.
      hint-build: Busca las líneas que no tienen a la vez X y O. ¿Dónde se cruzan?
      why-block: '{rival} estaba a punto de ganar con {threat}. Tu letra estropea {runs}. {rest}'
      hint-block: ¿Dónde podría {rival} completar una línea en su próximo turno?
      why-spoil: Una línea con una X y una O ya no sirve nunca. Esta letra estropea {count, plural, one {la línea} other {# líneas a la vez:}} {runs}. {rest}
      hint-spoil: Busca las líneas que no tienen a la vez X y O. ¿Cuál no puede esperar?

  dandelion:
    title: Diente de león
    pitch: Planta tan bien tus flores que hasta el viento te ayude.
    needs: 1 lápiz
    roles: [Jardín, Viento]
    rules:
      - 'Uno es {first} y el otro, {second}. Empieza {first}: dibuja una flor en {plant, select, seeds {una casilla vacía o con semilla} other {una casilla vacía (sin semilla)}}.'
      - '{second} tacha una dirección nueva en la brújula y sopla hacia allí.'
      - <b>Todas</b> las flores lanzan semillas hacia allí, hasta el borde. Pon un punto en cada casilla vacía del camino.
      - Eso es una ronda. Son <b>7 rondas</b>, así que una dirección no se usa.
    win: <b>Gana {first}</b> en cuanto no haya casillas vacías. <b>Gana {second}</b> si queda alguna tras la ronda 7.
    brief: '{first} dibuja una flor en una casilla vacía{plant, select, seeds { o con semilla} other {}}. {second} tacha una dirección, y todas las flores lanzan semillas (puntos) hacia allí, hasta el borde. Tras 7 rondas, gana {first} si no hay casillas vacías.'
    mixUp: Las semillas vuelan sobre flores y semillas. Solo las flores las lanzan.
    tip: A una esquina solo llegan tres vientos.
    variation: Cambia de papel en cada partida. O dibuja un tablero con menos casillas.
    headStart: Si el más joven es {first}, tiene una flor extra. Si es {second}, sopla solo 6 veces.
    examples:
      - steps:
          - caption: '{second} sopla al E. Las semillas llegan al borde.'
          - caption: Ahora al NE, en diagonal. Siembran <b>las dos</b> flores.
      - steps:
          - caption: '{second} sopla al E. Las semillas llegan al borde.'
          - caption: Flor sobre semilla, y luego al N. Siembran <b>las dos</b>.
    phrases:
      alt-blank: Una cuadrícula vacía de {columns} por {rows} casillas y una rosa de los vientos con ocho direcciones.
      alt: '{squares} Vientos que quedan: {winds}.'
      alt-flower: una flor
      alt-seed: una semilla
      rounds: Ronda
      reminder: '{first} planta una flor en una casilla vacía{plant, select, seeds { o con semilla} other {}}. {second} sopla hacia una dirección nueva, y todas las flores lanzan semillas (puntos) hacia allí, sobre flores y semillas, hasta el borde. Una dirección no se usa. Si el tablero se llena, gana {first}; si no, {second}.'
      still-to-come: 'Por jugar: {flowers, plural, one {# flor} other {# flores}} y {gusts} de los vientos {winds}.'
      key-answer: '{side, plural, =1 {Planta en} other {Sopla hacia el}} {move}.'
      why-out-of-reach: '{wind, select, none {Ningún viento de los que quedan llega hasta {square}, así que solo una flor puede llenarla.} other {Solo el viento {wind} podría llegar hasta {square}, y {rival} puede saltárselo. Por eso {square} necesita una flor.}} {helped, plural, =0 {} other {Si la plantas ya, también puede sembrar {seeded}.}} {outlook}'
      hint-out-of-reach: ¿A qué casillas vacías llega un solo viento, o ninguno? ¿Cuál necesita su flor ya?
      why-two-winds: '{rival} solo puede saltarse una dirección. Con esta flor, dos vientos o más llegan hasta {squares}, así que {count, plural, one {esa casilla se llenará} other {esas casillas se llenarán}} seguro. {outlook}'
      hint-two-winds: '{rival} solo puede saltarse una dirección. ¿Qué casillas vacías necesitan otra forma de recibir una semilla?'
      enough-flowers: '{count, plural, =0 {Ahora llegan dos vientos o más a cada casilla vacía, así que todas se llenarán.} one {Ahora llegan dos vientos o más a cada casilla vacía menos {squares}, y para esa tienes una flor.} other {Ahora llegan dos vientos o más a cada casilla vacía menos {squares}, y tienes una flor para cada una de esas.}}'
      still-in-doubt: 'Aún falta asegurar {squares}, y para eso tienes {flowers, plural, one {tu última flor} other {tus otras # flores}}.'
      why-hold-back: '{timing}Después, nunca soples hacia el {wind}. Ningún otro viento de los que quedan llega hasta {squares}, y {rival} {flowers, plural, =0 {ya no tiene flores} one {solo tiene una flor más} other {solo tiene # flores más}}.'
      hint-hold-back: Elige la dirección en la que nunca soplarás. De las otras, ¿cuál no hace daño solo si la usas ya?
      why-costs-flower: '{timing}Ningún viento de los que quedan llega hasta {squares}, así que {rival} debe gastar ahí {count, plural, one {una flor} other {# flores}} y no puede asegurar todo lo demás. {ending}'
      hint-costs-flower: Alguna casilla necesita una flor. ¿Qué viento ayudaría más a esa flor?
      why-too-many: '{timing}Por ahora llega un viento como mucho a cada una de estas casillas: {squares}. Y tú puedes saltarte uno. Con {flowers, plural, one {una flor} other {# flores}}, {rival} no puede asegurarlas todas. {ending}'
      hint-too-many: ¿Qué dirección hace poco daño ahora, pero podría hacer mucho tras la próxima flor?
      blow-now: '{count, plural, =0 {{sown, plural, =0 {El viento {wind} no siembra nada, así que gástalo ya. } other {}}} other {Gasta ya el viento {wind}, antes de que una flor nueva le permita sembrar {squares}. }}'
      stays-empty: En el dibujo, {squares} {count, plural, one {queda vacía} other {quedan vacías}}.
      key-result: '{outcome, select, win {Aquí ganas en la jugada {count}.} other {Si nadie falla, gana {rival}.}} Los aros son las semillas nuevas.'

  sos:
    title: SOS
    pitch: Forma SOS y no ayudes a tu rival a formarlo.
    needs: 1 lápiz
    roles: [Barco, Avión]
    rules:
      - Uno es {first} y el otro es {second}. Empieza {first}.
      - En tu turno, escribe una S o una O en una casilla vacía. Cada vez eliges <b>la que quieras</b>.
      - ¿Completaste un SOS en horizontal, vertical o diagonal? Táchalo con una línea.
      - '{goal, select, first {El primer SOS termina la partida.} other {Anótate un punto por cada SOS que complete tu letra. Luego <b>debes jugar otra vez</b>. Dos a la vez dan un solo turno extra.}}'
    win: '{goal, select, first {<b>Ganas</b> si completas el primer SOS. Un tablero lleno sin SOS es empate.} other {<b>Ganas</b> si tienes más puntos al llenarse el tablero. Con los mismos, hay empate.}}'
    brief: En tu turno, escribe <b>una S o una O</b> en una casilla vacía. Vale un SOS sin huecos, horizontal, vertical o diagonal. {goal, select, first {Gana quien complete el <b>primer SOS</b>.} other {Cada uno que completas es un punto, y juegas otra vez. Gana quien tenga más.}}
    mixUp: Las letras son de los dos. {goal, select, first {No importa quién escribió las otras dos.} other {Una letra tachada se puede volver a usar.}}
    tip: S _ _ S es una trampa. Cualquier letra en el hueco regala un SOS.
    variation: '{goal, select, first {Se llena el tablero. Cada SOS da un punto y otro turno.} other {El primer SOS gana.}}'
    headStart: '{goal, select, first {El más joven puede deshacer una letra por partida.} other {El más joven empieza con dos puntos.}}'
    examples:
      - steps:
          - caption: '{first} pone una O junto a una S. ¡Uy!'
          - caption: '{second} forma SOS y debe jugar otra vez.'
          - caption: ¡Una S sirve dos veces! {second} lleva {two} puntos.
      - steps:
          - caption: '{first} pone una trampa: S _ _ S.'
          - caption: '{second} escribe en el hueco. ¡Uy!'
          - caption: '{first} usa esa O y gana.'
    phrases:
      alt-blank: Una cuadrícula de {columns} por {rows} casillas vacías.
      reminder: Escribe una S o una O en una casilla vacía. Vale un SOS horizontal, vertical o diagonal. {goal, select, first {Gana quien complete el primer SOS.} other {Cada uno que completas es un punto, y debes jugar otra vez. Gana quien tenga más puntos.}}
      score-so-far: "Puntos por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
      why-spell: 'Así formas SOS en {words}{goal, select, first {} other {, sumas {count, plural, one {un punto} other {# puntos}} y juegas otra vez{others, plural, =0 {} one {. Otra jugada también suma, pero no gana} other {. Otras # jugadas también suman, pero no ganan}}}}.'
      hint-spell: Busca cada SOS al que le falte una sola letra. ¿Qué pasaría después?
      why-decline: No sumes con {take}, porque tendrías que jugar otra vez. {instead}
      hint-decline: Si sumas un punto, ¿qué tendrás que escribir después?
      why-trap: '{age, select, new {Así pones la trampa S _ _ S, con el hueco en {gap}. Cualquier letra ahí regala un SOS.} other {No entres en la trampa S _ _ S de {gap}. En el dibujo, {rival} cae en ella.}} Tu letra no regala nada, y {safeCount, plural, =0 {no deja casillas seguras} one {deja una casilla segura ({safe})} other {deja # casillas seguras ({safe})}}.'
      hint-trap: '{age, select, new {¿Puedes crear un lugar donde las dos letras sean malas para {rival}?} other {Busca el S _ _ S. ¿Quién tendrá que escribir ahí primero?}}'
      why-safe: Esta letra no le deja a {rival} ningún SOS que completar. {safeCount, plural, =0 {Ahora cualquier letra que escriba {rival} te regala uno.} one {La única casilla donde {rival} puede escribir sin regalar uno es {safe}.} other {Las casillas donde {rival} puede escribir sin regalar uno son {safe}.}}
      hint-safe: Prueba la S y la O en cada casilla vacía. ¿Cuáles no regalan nada, y qué dejan?
      why-give: Así {rival} puede sumar con {gift}, pero te lo puedes permitir. {later, plural, =0 {{rival} no puede sumar lo suficiente para alcanzarte.} other {Quien suma debe jugar otra vez, y más adelante en el dibujo tú sumas {later, plural, one {un punto} other {# puntos}}.}}
      hint-give: Quizá tengas que regalar algo. ¿Qué tendrá que escribir {rival} después de llevárselo?

  hold-the-line:
    title: Sigue la línea
    pitch: Una línea, dos puntas. ¡Que no te toque el último tramo!
    needs: 1 lápiz
    roles: [Serpiente, Gusano]
    rules:
      - Uno es {first} y el otro, {second}. {first} empieza la línea con un tramo recto de punto a punto. Los tramos miden lo que quieras.
      - Un tramo va en horizontal, en vertical o en diagonal, como los brazos de una X.
      - En tu turno, añade un tramo a <b>cualquiera de las puntas</b>. Puedes girar o seguir recto, pero no pasar.
      - Cada punto de la línea queda usado. La línea no puede tocar un punto usado ni cruzarse.
    win: Se juega hasta que ninguna punta pueda crecer. <b>Ganas</b> si <b>tu rival</b> trazó el último tramo.
    brief: 'Une dos puntos con un tramo recto, corto o largo: horizontal, vertical o diagonal. En tu turno, añade otro a <b>cualquier punta</b>. La línea no puede tocarse ni cruzarse. Si trazas el último tramo, pierdes.'
    mixUp: La línea no puede cruzarse ni siquiera entre los puntos.
    tip: Intenta dejar un solo punto al final.
    variation: Cada partida la empieza uno distinto. O el último tramo gana.
    headStart: El más joven puede deshacer un tramo por partida.
    examples:
      - steps:
          - caption: Sigue por cualquier punta (los aros).
          - caption: No vale cruzar, ni entre los puntos.
          - caption: Puntas sin salida. Pierde el último que trazó.
    phrases:
      alt-blank: '{columns} por {rows} puntos, aún sin línea.'
      alt: 'Una cuadrícula de puntos. De una punta a la otra, la línea se detiene en: {stops}.'
      reminder: 'Añade un tramo recto, corto o largo, a cualquier punta de la línea (los aros): en horizontal, en vertical o en diagonal, como los brazos de una X. La línea no puede tocarse ni cruzarse. Pierde quien traza el último tramo.'
      key-answer: Traza {move}.
      no-safe: Solo {count, plural, one {queda al alcance {left}, y {rival} tiene que ir ahí} other {quedan al alcance {left}, y cualquier tramo que trace {rival} será el último}}.
      few-safe: '{rival} solo tiene {count, plural, one {una manera} other {# maneras}} de alargar la partida ({choices}), y aun así le toca el último tramo.'
      many-safe: Quedan {count} puntos en juego, y tienes respuesta para cada forma de ir hacia ellos.
      why-wall: Este tramo aísla {lost} para siempre. {rest}
      hint-wall: Algunos puntos pueden quedar fuera para siempre. ¿Cuáles te conviene dejar fuera?
      why-dead-end: Ahora la punta de {stuck} no tiene salida, y {rival} debe usar la otra. {rest}
      hint-dead-end: Es más fácil controlar una punta que dos.
      why-apart: Ahora cada punta tiene su propio espacio. Una tiene {one}. La otra tiene {other}. {rest}
      hint-apart: Piensa en cada punta como un pequeño juego aparte.
      why-measure: Usa {taken}, ni más ni menos. {rest}
      hint-measure: Piensa hasta dónde llegar. ¿Qué puntos quieres dejarle a {rival}?

  black-hole:
    title: Agujero negro
    pitch: Aleja tus números grandes del último círculo vacío.
    needs: 1 lápiz
    roles: [Raya, Caja, Gorro]
    rules:
      - Uno es {first} y subraya sus números. Otro es {second} y los encuadra.{players, plural, =3 { Otro es {third} y les pone gorro.} other {}} Empieza {first}.
      - En tu turno, escribe un número en un círculo vacío. Cada uno pone primero el 1, luego el 2, y así hasta el {highest}. Marca los que uses.
      - Sobra un círculo. Coloréalo. ¡Es el <b>agujero negro</b>!
      - Suma tus números que tocan el agujero negro.
    win: <b>Ganas</b> con la suma <b>más baja</b>. {players, plural, =3 {Si dos tienen la más baja, hay empate.} other {Con sumas iguales, hay empate.}}
    brief: 'Por turnos, cada uno escribe sus números en los círculos: 1, luego 2, y así. {first} los subraya y {second} los encuadra. El último círculo vacío es el agujero negro. Suma tus números que lo tocan. <b>Gana la suma más baja.</b>'
    mixUp: Solo cuentan los círculos que tocan el agujero negro. Son seis como mucho.
    tip: Pon tus números grandes entre círculos ya llenos.
    variation: Gana la suma más alta.
    headStart: El más joven resta 3 a su suma.
    examples:
      - steps:
          - caption: Los dos ya pusieron 1, 2 y 3. Ahora toca el 4.
          - caption: '{first}: 7 + 3 + 1 = {one}. {second}: 5 + 1 + 4 = {two}. Gana {second}.'
      - steps:
          - caption: Todos pusieron el 1. {first} sigue con el 2.
          - caption: 'Junto al agujero: {first} {one}, {second} {two} y {third} {three}. Gana {first}.'
    phrases:
      alt-blank: Una pirámide de círculos vacíos, en {levels} filas.
      alt: 'Una pirámide de círculos en {levels} filas. Números: {numbers}.'
      alt-circle: '{number} de {writer} en {name}'
      reminder: En tu turno, escribe tu siguiente número en un círculo vacío. El último círculo vacío es el agujero negro. Suma tus números que lo tocan. Gana la suma más baja.
      next-numbers: Tú pones el {yours}; luego {rival}, el {theirs}.
      number-in: '{number} en {name}'
      key-answer: Escribe {move}.
      key-score: Si nadie falla, tú sumas {yours} y {rival} suma {theirs}, así que {outcome, select, win {ganas} draw {hay empate} other {pierdes}}.
      why-good-holes: Ahora {good} son agujeros con los que ganas, se escriba lo que se escriba. Si queda alguno malo, tienes turnos para llenarlo.
      hint-good-holes: Haz las dos sumas alrededor de cada círculo vacío. Que los agujeros buenos sigan siéndolo.
      why-plug: 'El círculo {name} es un mal agujero para ti: a su alrededor ya sumas {yours}, y {rival} suma {theirs}. Así que llénalo{worseCount, plural, =0 {} other {, incluso antes que {worse}}}. En el dibujo, el agujero queda en {hole}.'
      hint-plug: Suma los números alrededor de cada círculo vacío. ¿Qué agujero malo no puede esperar?
      why-hide: Ningún círculo vacío toca {name}, así que ahí tu {number} nunca contará. En el dibujo, el agujero queda en {hole}.
      hint-hide: ¿Hay algún lugar donde tu número no pueda hacerte daño?
      why-keep-away: Tu {number} no toca más círculos vacíos que {touched}. No toca {hole}, donde queda el agujero en el dibujo.
      hint-keep-away: Escribas donde escribas, tu número cuenta en tu contra en los círculos vacíos que toca.
      why-afford: Tu {number} toca {hole}, donde queda el agujero en el dibujo, pero te lo puedes permitir. {rival} acaba sumando más ahí.
      hint-afford: Puedes poner tu número junto a un agujero, si {rival} va a sumar aún más ahí.

  bunch-of-grapes:
    title: Racimo de uvas
    pitch: Dos moscas con hambre y un racimo. ¡No te quedes sin uvas!
    needs: 1 lápiz
    roles: [Punto, Cruz]
    rules:
      - Uno es {first} y dibuja un punto en una uva. Luego {second} dibuja una cruz en otra. Son las moscas.
      - Se salta por turnos. <b>{second} salta primero.</b>
      - Dibuja tu mosca en una uva vacía que toque la tuya. Luego sombrea la que dejaste. ¡Te la comiste!
      - No vale saltar a una uva comida ni sobre la otra mosca.
    win: <b>Ganas</b> cuando le toca a tu rival y su mosca no puede saltar.
    brief: Dibuja un punto en una uva. Tu rival dibuja una cruz en otra y salta primero. Para saltar, pon tu marca en una uva vacía que toque la tuya y sombrea la que dejas. <b>Si no puedes saltar, pierdes.</b>
    mixUp: Dos uvas se tocan solo si comparten un lado. ¡No vale saltar huecos!
    tip: Corta el racimo a mordiscos y quédate en el lado más grande.
    variation: Salta dos veces en cada turno.
    headStart: Una vez por partida, el más joven puede saltar por encima de una uva comida.
    examples:
      - steps:
          - caption: Se posa {first}, y luego {second}.
          - caption: '{second} salta primero. Una uva comida.'
          - caption: '{first} salta. {second} no puede: gana {first}.'
    phrases:
      alt-blank: Un racimo de {grapes} uvas, aún sin comer.
      alt: 'Un racimo de {grapes} uvas, numeradas desde arriba. Lugar de {first}: {one}. Lugar de {second}: {two}. Comidas: {eaten}.'
      reminder: Salta a una uva vacía que comparta un lado con la tuya. La uva que dejas queda comida (a rayas). Si no puedes saltar, pierdes.
      move: la uva {move}
      key-answer: Salta a {move}.
      why-stuck: Ahora {rival} no tiene ninguna uva vacía a la que saltar.
      hint-stuck: ¿Adónde podría saltar {rival} después?
      why-long-road: Las moscas ya no pueden encontrarse, así que toma el camino más largo. Por aquí tienes {yours, plural, one {# salto más} other {# saltos más}}. {rival} tiene {theirs} y salta primero.
      hint-long-road: Sigue con el dedo el viaje más largo de cada mosca.
      why-wall: Este salto le cierra a {rival} el paso a tus uvas. Tienes espacio para {yours, plural, one {# salto más} other {# saltos más}}. {rival} tiene {theirs} y salta primero.
      hint-wall: ¿Puedes cortar el racimo en dos y quedarte con suficientes uvas?
      why-ground: Este salto es el que gana más terreno. Ahora llegas antes a {yours, plural, one {una uva} other {# uvas}}, y {rival}, a {theirs}. Ningún otro salto logra tanto.
      hint-ground: Con cada salto, cuenta las uvas a las que llegarías antes que {rival}.
      why-squeeze: Ahora {rival} tiene una sola salida. Tras la jugada {number} del dibujo, las moscas ya no pueden encontrarse. Entonces tienes espacio para {yours, plural, one {# salto} other {# saltos}}, y {rival}{next, select, rival {, que salta primero} other {}}, para {theirs}.
      hint-squeeze: Déjale a {rival} las menos opciones que puedas.
      why-wall-later: Desde aquí puedes quedarte con suficientes uvas. Tras la jugada {number} del dibujo, las moscas ya no pueden encontrarse. Entonces tienes espacio para {yours, plural, one {# salto} other {# saltos}}, y {rival}{next, select, rival {, que salta primero} other {}}, para {theirs}.
      hint-wall-later: Busca el paso estrecho del racimo. ¿Quién llega antes?

  splatter:
    title: Manchas
    pitch: Mancha los puntos de tu rival antes de quedarte sin los tuyos.
    needs: 1 lápiz
    roles: [Tinta, Leche]
    rules:
      - '{dots, select, no {Por turnos, cada uno dibuja un punto de su color en una casilla vacía, hasta llenarlas. Los blancos son aros.} other {{first} tiene los puntos negros y {second}, los blancos.}} Empieza {first}{dots, select, no {, con los negros} other {}}.'
      - En tu turno, elige un punto <b>tuyo</b> y haz una gota o una mancha. No vale pasar.
      - <b>Gota:</b> tacha solo esa casilla.
      - <b>Mancha:</b> tacha esa casilla y todas las de alrededor, también en diagonal.
    win: <b>Ganas</b> cuando tu rival se queda sin puntos. Si una mancha borra los últimos de los dos, gana quien la hizo.
    brief: Uno tiene los puntos negros y el otro, los blancos. En tu turno, tacha un punto <b>tuyo</b>, solo o con todas las casillas de alrededor. Ganas cuando tu rival se queda sin puntos.
    mixUp: Una mancha también borra los puntos tuyos que alcanza. ¡No vale saltarse ninguno!
    tip: Un punto que no toca ninguno de tu rival está a salvo. Déjalo para el final.
    variation: '{dots, select, no {Uno dibuja todos los puntos, mitad de cada color. El otro elige color.} other {Dibuja un tablero. Uno pone los puntos, mitad de cada color. El otro elige color.}}'
    headStart: El más joven puede pasar una vez por partida.
    examples:
      - steps:
          - caption: 8 puntos cada uno. Empieza {first}.
          - caption: 'Gota de {first}: un punto menos.'
          - caption: '{second} mancha 5 negros, ¡y 4 blancos!'
    phrases:
      alt-blank: Una cuadrícula de {columns} por {rows} casillas, {dots, select, no {todas vacías} other {cada una con un punto negro o blanco}}.
      reminder: Elige un punto tuyo. Tacha solo su casilla (una gota) o también todas las de alrededor, incluso en diagonal (una mancha). Ganas cuando tu rival se queda sin puntos, aunque tu mancha borre también los últimos tuyos.
      drip-on: una gota en {square}
      splat-on: una mancha en {square}
      key-answer: Haz {move}.
      why-wipe-out: 'Esta mancha borra {taken, plural, one {el último punto} other {los últimos # puntos}} de {rival}. {yours, plural, =0 {Los tuyos también se acaban, pero la mancha la hiciste tú.} other {}}'
      hint-wipe-out: ¿Cuáles de tus puntos tocan los que le quedan a {rival}?
      why-outlast: 'Ahora tienes {count, plural, one {un punto} other {# puntos}} que {rival} no puede manchar: {safe}. {rival} solo tiene {theirs, plural, one {un punto} other {# puntos}}, juega primero y se queda sin nada antes.'
      hint-outlast: Cada punto que {rival} no puede manchar es un turno más para ti. ¿Cuántos necesitas?
      why-strike-first: ¡Ataca primero! Una mancha en {threat} habría borrado {before} de tus puntos, así que hay que quitar ese punto. Borras {taken} y pierdes {spent}. {tally}
      hint-strike-first: ¿Qué mancha de {rival} borraría más puntos tuyos?
      why-trade: Esta mancha borra {taken} de los puntos de {rival} a cambio de {spent} de los tuyos. {tally}
      hint-trade: Con cada mancha, cuenta qué le quedaría a cada uno y qué puntos estarían a salvo.
      why-spend-exposed: '{rival} podría manchar {square} desde {attackers}, así que usa ese punto mientras lo tienes. Una gota no te cuesta ningún otro. {tally}'
      hint-spend-exposed: ¿Cuáles de tus puntos podrías perder de todos modos?
      why-wait: ¡Espera! Nada puede manchar {square}, pero una gota ahí deja todos tus otros puntos en su lugar, y {rival} tiene que jugar. {tally}
      hint-wait: ¿Y si le tocara a {rival}?
      tally: Te quedas con {yours, plural, one {un punto} other {# puntos}}, y {rival}, con {theirs}. {finish}
      race: Tras la jugada {number}, tienes {count, plural, one {un punto} other {# puntos}} que {rival} no puede manchar ({safe}), y {rival} solo tiene {theirs, plural, one {un punto} other {# puntos}}.

  row-call:
    title: Pide fila
    pitch: Tú eliges la línea. ¡Tu rival elige la casilla!
    needs: 1 lápiz
    roles: [X, O]
    rules:
      - Uno es {first} y el otro es {second}. {first} pide primero.
      - Pide una fila («la fila 1») o una columna («la columna a»). Debe tener alguna casilla vacía.
      - Tu rival elige una casilla vacía de esa línea y debe escribir en ella <b>tu</b> letra.
      - Luego pide tu rival, y tú escribes su letra. Y así, por turnos.
    win: <b>Ganas</b> con tres letras tuyas seguidas, en horizontal o vertical. Si el tablero se llena sin eso, hay empate.
    brief: Uno es X y el otro, O. En tu turno, pide una fila o una columna. Tu rival elige una de sus casillas vacías y escribe ahí <b>tu</b> letra. Ganas con tres letras tuyas seguidas, en horizontal o vertical.
    mixUp: Las diagonales no cuentan. ¡Y nunca escribes tu propia letra!
    tip: Si pides una línea con una sola casilla vacía, tu rival no puede elegir.
    variation: Para que sea justo, en cada partida pide primero uno distinto.
    headStart: Una vez por partida, el más joven puede elegir su propia casilla.
    examples:
      - steps:
          - caption: Le toca a {second}, que pide «la fila 2».
          - caption: '{first} elige ahí una casilla y escribe una O.'
          - caption: '{first} pide «la fila 1», y {second} no tiene opción. ¡Gana {first}!'
    phrases:
      alt-blank: Una cuadrícula vacía de {columns} por {rows} casillas, con letras en las columnas y números en las filas.
      alt-called: '{squares} Se ha pedido {line}.'
      reminder: Pide una fila o una columna. Tu rival escribe tu letra en una de sus casillas vacías, y luego pide. Ganas con tres letras tuyas seguidas, en horizontal o vertical (no en diagonal).
      your-call: Pide una fila o una columna.
      was-called: 'Tu rival pidió <b>{line}</b>. Pon ahí una {rival}. Luego pides tú.'
      line: la {way, select, row {fila} other {columna}} {name}
      call: «{line}»
      put: '{owner, select, 1 {X} other {O}} en {square}'
      choice: '{count, plural, one {Tu rival ({rival}) debe poner tu {you} en {squares}, o pierde en el acto.} other {Tu rival ({rival}) puede poner tu {you} en # casillas sin perder en el acto: {squares}.}}'
      no-choice: 'Tu rival ({rival}) no tiene más opción que poner tu {you} en {squares}.'
      key-answer: Elige {move}.
      key-go-on: Luego pide {moves}.
      key-reply: Si {rival} elige {reply}, responde con {answer}.
      why-no-way-out: '{count, plural, one {La única casilla vacía de esta línea es {squares}, y} other {Las casillas vacías de esta línea son {squares}, y cada una}} te da tres seguidas.'
      hint-no-way-out: Busca las casillas que te darían tres seguidas. ¿Puedes dejar a {rival} sin otra opción?
      why-block: 'Pidiendo {line}, {rival} iba a ganar, así que bloquea primero. {choice}'
      hint-block: ¿Qué línea le encantaría pedir a {rival} en su turno?
      why-threat: '{choice} Entonces tienes {count, plural, one {una línea ganadora} other {una amenaza múltiple, con # líneas ganadoras}} para pedir: cada casilla vacía de {lines} te da tres seguidas.'
      hint-threat: Prepara una línea en la que cada casilla vacía te dé tres seguidas.
      why-build: '{choice} Desde ahí puedes forzar tres seguidas, haga lo que haga {rival}. En el dibujo son {run}.'
      hint-build: En cada línea, busca la casilla que elegiría {rival}. ¿Cuál te ayuda aun así?
      why-set-up: Con la {rival} ahí, cada casilla vacía de {line} te da tres seguidas, y te toca pedir.
      hint-set-up: ¿Qué línea quieres pedir después? Pon la {rival} donde te ayude con esa línea.
      why-narrow: La {rival} ocupa una casilla de {line}, que pides a continuación. {choice} En el dibujo ganas con {run}.
      hint-narrow: ¿Puede la {rival} ocupar una casilla que no quieres, en una línea que sí quieres?
      why-park: Así {line} sigue lista, y la pides a continuación. {choice} En el dibujo ganas con {run}.
      hint-park: ¿Dónde te hace menos daño una {rival}? Piensa también en lo que pedirás después.

  knight-chase:
    title: Duelo de caballos
    pitch: Dos caballos saltan por un tablero que se queda sin casillas.
    needs: 1 lápiz
    roles: [Blanca, Noche]
    rules:
      - Empieza {first}, el caballo blanco. El negro es {second}. Se salta por turnos.
      - 'El caballo salta en <b>L</b>: dos casillas en línea recta y una hacia un lado.'
      - Donde caigas, escribe B si eres {first} o N si eres {second}. Tacha la casilla que dejas.
      - Nadie puede caer en una casilla tachada. No vale pasar.
    win: <b>Ganas</b> si caes sobre el otro caballo, o si le toca a tu rival y no puede saltar.
    brief: 'En tu turno, salta en <b>L</b>: dos casillas en línea recta y una hacia un lado. Tacha la casilla que dejas. Nadie puede caer en una tachada. Ganas si caes sobre el otro caballo. Si no puedes saltar, pierdes.'
    mixUp: Puedes saltar <b>por encima</b> de todo. Solo cuenta dónde caes.
    tip: Antes de saltar, mira dónde podría caer el otro caballo.
    variation: ¡No vale copiar los saltos como un espejo! Cada partida la empieza uno distinto.
    headStart: Una vez por partida, el más joven puede caer en una casilla tachada.
    examples:
      - steps:
          - caption: '{first} salta en L: dos abajo, una al lado.'
          - caption: '{second} salta. Se tachan las casillas de antes.'
          - caption: ¡Uy! {second} puede caer sobre {first} y ganar.
    phrases:
      alt-blank: Una cuadrícula de {columns} por {rows} casillas, con un caballo blanco arriba a la izquierda y uno negro abajo a la derecha.
      cross: una cruz
      capture-on: '{move} (captura)'
      reminder: 'Los caballos saltan en L: dos casillas en línea recta y una hacia un lado. La casilla que dejas se tacha. Puedes saltar por encima de una cruz, pero no caer en ella. Ganas si caes sobre el otro caballo. Si no puedes saltar, pierdes.'
      key-answer: Salta hasta {move}.
      key-reply: Si {rival} salta hasta {reply}, responde con {answer}.
      why-capture: '{rival} está a un solo salto, así que cae sobre ese caballo.'
      hint-capture: Marca todas las casillas a las que llega tu caballo.
      why-stuck: Ahora {rival} no tiene ninguna casilla a la que saltar.
      hint-stuck: ¿Adónde podría saltar {rival} después?
      why-trap: Ahora {rival} solo puede saltar hasta {guarded}, y tú puedes caerle encima {count, plural, one {ahí} =2 {en cualquiera de las dos} other {en cualquiera de ellas}}.
      hint-trap: Marca adónde puede saltar {rival}. ¿Podrías estar al acecho para caerle encima?
      why-dodge: En {guarded}, {rival} podría caerte encima. Este es tu único salto seguro.
      hint-dodge: Marca primero las casillas donde {rival} podría caerte encima.
      why-threat: 'Desde aquí vigilas {guarded}: si {rival} salta ahí, capturas. Eso deja a {rival} solo con {safe}.'
      hint-threat: '{rival} no se atreve a caer donde puedes capturar. Aprovéchalo para guiar la persecución.'
      why-long-road: Los caballos ya no pueden encontrarse, así que toma el camino más largo. Por aquí tienes {yours, plural, one {# salto más} other {# saltos más}}. {rival} tiene {theirs} y salta primero.
      hint-long-road: Sigue con el dedo el viaje más largo de cada caballo.
      why-wall: Tras este salto, ningún caballo llega a las casillas del otro. Tienes {yours, plural, one {# salto más} other {# saltos más}}. {rival} tiene {theirs} y salta primero.
      hint-wall: ¿A qué casillas pueden llegar todavía los dos caballos?
      why-squeeze: 'Ahora {rival} tiene que saltar hasta {safe}. Tras la jugada {number} del dibujo, los caballos ya no pueden encontrarse. Entonces te {yours, plural, one {queda # salto} other {quedan # saltos}}, y {rival} tiene {theirs}{next, select, rival { y salta primero} other {}}.'
      hint-squeeze: Sigue el camino que debe tomar {rival}. ¿Puedes cortarle el paso?
      why-wall-later: Ve hacia las casillas que serán tuyas. Tras la jugada {number} del dibujo, los caballos ya no pueden encontrarse. Entonces tienes espacio para {yours, plural, one {# salto} other {# saltos}}, y {rival}{next, select, rival {, que salta primero} other {}}, para {theirs}.
      hint-wall-later: Busca las casillas que {rival} necesitará más tarde. ¿Quién llega antes?

  stained-glass:
    title: Vitral
    pitch: Pinta vidrios hasta dejar a tu rival sin lugar.
    needs: 1 lápiz
    roles: [Rayas, Puntos]
    rules:
      - Uno es {first} y empieza. El otro es {second}. O se usan dos colores.
      - En tu turno, pinta con tu dibujo un vidrio vacío (una pieza del vitral). ¡No vale pasar!
      - Tu vidrio <b>no</b> puede compartir un lado con ninguno <b>de tu rival</b>.
      - Tus propios vidrios sí pueden estar juntos.
    win: <b>Ganas</b> cuando le toca a tu rival y no puede pintar ningún vidrio.
    brief: Uno pinta a rayas y el otro, con puntos. En tu turno, pinta un vidrio vacío. <b>No</b> puede compartir un lado con uno <b>de tu rival</b>. Si no puedes pintar, pierdes.
    mixUp: Hasta un lado corto cuenta. Tocarse solo por una esquina, no.
    tip: Un vidrio con muchos lados le quita muchos lugares a tu rival.
    variation: 'Empezar ayuda mucho: alterna quién empieza. O uno pinta el primer vidrio y el otro elige quién ser.'
    headStart: El más joven empieza, y en ese primer turno pinta dos vidrios.
    examples:
      - steps:
          - caption: '{second} no puede ir junto a {first}.'
          - caption: Así que {second} se aleja.
          - caption: '{second} ya no tiene lugar. Gana {first}.'
    phrases:
      alt-blank: Un vitral de {panes} vidrios vacíos.
      alt: 'Un vitral de {panes} vidrios, numerados desde arriba. {first}: {one}. {second}: {two}.'
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los de tu rival. Si no puedes, pierdes.
      move: el vidrio {move}
      key-answer: Pinta {move}.
      why-shut-out: Ya no queda ningún vidrio que {rival} pueda pintar.
      hint-shut-out: Marca los vidrios que {rival} todavía puede pintar.
      why-reserve: '{shared, select, yes {Toma este vidrio antes que {rival}.} other {}} Ahora {rival} puede pintar {theirs, plural, one {un solo vidrio} other {# vidrios como mucho}}{fewer, plural, =0 {} other {, en vez de {before}}}, y juega primero. Tú tienes en reserva {count, plural, one {el vidrio} other {los vidrios}} {reserved}, haga lo que haga {rival}.'
      hint-reserve: Cuenta los vidrios que solo tú puedes usar, y los que puede usar {rival}.
      why-claim: Ahora {rival} nunca podrá pintar ni bloquear {claimCount, plural, one {el vidrio} other {los vidrios}} {claimed}. {claimCount, plural, one {Déjalo} other {Déjalos}} para el final y pelea primero por los demás. {race}
      hint-claim: ¿Puedes cercar algunos vidrios para que sean tuyos, haga lo que haga {rival}?
      why-grab: El vidrio {pane} les servía a los dos, así que tómalo tú antes. {count, plural, =0 {} one {Además, le quita a {rival} el vidrio {lost}.} other {Además, le quita a {rival} los vidrios {lost}.}} {race}
      hint-grab: Con cada jugada, cuenta los vidrios que le quitas a {rival}.
      why-own-pane: '{rival} ya no podía pintar el vidrio {pane}, pero al usarlo {count, plural, =0 {obligas a jugar a {rival}} one {le quitas el vidrio {lost}} other {le quitas los vidrios {lost}}}. {race}'
      hint-own-pane: Un vidrio que ya tienes asegurado todavía puede estorbar a {rival}.
      race: En el dibujo cada uno pinta {more, plural, one {un vidrio más} other {# vidrios más}}, y {rival} se queda sin lugar antes.

  reverse-stained-glass:
    title: Vitral al revés
    pitch: Llena el vitral, pero sin juntar tus vidrios.
    needs: 1 lápiz
    roles: [Rayas, Puntos]
    rules:
      - Uno es {first} y empieza. El otro es {second}. O se usan dos colores.
      - En tu turno, pinta con tu dibujo un vidrio vacío (una pieza del vitral). ¡No vale pasar!
      - Tu vidrio <b>no</b> puede compartir un lado con ninguno <b>de los tuyos</b>.
      - Sí puede estar junto a los de tu rival.
    win: <b>Ganas</b> cuando le toca a tu rival y no puede pintar ningún vidrio.
    brief: Uno pinta a rayas y el otro, con puntos. En tu turno, pinta un vidrio vacío. <b>No</b> puede compartir un lado con uno <b>de los tuyos</b>. Si no puedes pintar, pierdes.
    mixUp: Hasta un lado corto cuenta. Tocarse solo por una esquina, no.
    tip: Un vidrio con pocos lados te bloquea menos. Busca junto al marco.
    variation: Si no puedes pintar, tu rival sigue solo. Gana quien tenga más vidrios.
    headStart: Una vez por partida, el más joven puede pintar junto a un vidrio suyo.
    examples:
      - steps:
          - caption: '{second} puede ir junto a {first}.'
          - caption: '{first} no puede ir junto a {first}.'
          - caption: '{second} ya no tiene lugar. Gana {first}.'
    phrases:
      alt-blank: Un vitral de {panes} vidrios vacíos.
      alt: 'Un vitral de {panes} vidrios, numerados desde arriba. {first}: {one}. {second}: {two}.'
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los tuyos. Si no puedes, pierdes.
      move: el vidrio {move}
      key-answer: Pinta {move}.
      why-shut-out: Ya no queda ningún vidrio que {rival} pueda pintar.
      hint-shut-out: Marca los vidrios que {rival} todavía puede pintar.
      why-reserve: '{shared, select, yes {Toma este vidrio antes que {rival}.} other {}} Ahora {rival} puede pintar {theirs, plural, one {un solo vidrio} other {# vidrios como mucho}}{fewer, plural, =0 {} other {, en vez de {before}}}, y juega primero. Tú tienes en reserva {count, plural, one {el vidrio} other {los vidrios}} {reserved}, haga lo que haga {rival}.'
      hint-reserve: Cuenta los vidrios que solo tú puedes usar, y los que puede usar {rival}.
      why-crowd: Con el vidrio {pane}, {rival} tenía lugar para {before} vidrios que no se tocan entre sí. Sin él, solo hay lugar para {theirs}. {race}
      hint-crowd: ¿Cuántos vidrios podría pintar {rival}? ¿De qué vidrio depende eso?
      why-grab: '{rival} también podía usar el vidrio {pane}, así que tómalo tú antes. {count, plural, =0 {No te cuesta ningún otro.} one {Vale la pena renunciar al vidrio {lost}.} other {Vale la pena renunciar a los vidrios {lost}.}} {race}'
      hint-grab: ¿Qué vidrio le gustaría más pintar a {rival} en su turno?
      why-own-pane: Usa un vidrio que solo tú puedes pintar, y haz que {rival} elija primero. {count, plural, =0 {No te cuesta ningún otro.} one {Te cuesta el vidrio {lost}.} other {Te cuesta los vidrios {lost}.}} {race}
      hint-own-pane: Quitarle un vidrio a {rival} puede costarte más de lo que vale.
      race: En el dibujo cada uno pinta {more, plural, one {un vidrio más} other {# vidrios más}}, y {rival} se queda sin lugar antes.

  # The dots are "círculos" here, because "puntos" are the score.
  crossed:
    title: Cruces
    pitch: Teje una red de líneas y suma por cada una que cruces.
    needs: 1 lápiz
    roles: [Trazo, Rayitas]
    rules:
      - Empieza {first}, con líneas continuas. {second} las hace discontinuas. O se usan dos colores.
      - En tu turno, une con una recta dos círculos vacíos que <b>no estén en el mismo lado</b>. Rellena los dos.
      - Suma <b>1</b> punto por cada línea de tu rival que cruces, y <b>2</b> por cada una tuya. Anótalos enseguida.
      - Se juega hasta que no se pueda trazar más. Pueden sobrar círculos.
    win: <b>Ganas</b> si tienes más puntos. Con los mismos, hay empate.
    brief: Uno traza líneas continuas y el otro, a rayitas. En tu turno, une dos círculos vacíos de lados distintos. Suma <b>1</b> por cada línea de tu rival que cruces, y <b>2</b> por cada una tuya. Gana quien sume más.
    mixUp: Si cruzas varias líneas justo en el mismo lugar, todas cuentan.
    tip: Traza líneas que puedas cruzar después.
    variation: Cada partida la empieza uno distinto. O gana quien sume menos.
    headStart: El más joven recibe 3 puntos.
    examples:
      - steps:
          - caption: '{first} no cruza nada y no suma.'
          - caption: '{second} cruza una línea rival: 1 punto.'
          - caption: '{first} cruza las dos: 2 + 1 = {one} puntos.'
    phrases:
      alt-blank: Un cuadrado con {dots} círculos en cada lado, aún sin líneas.
      alt: 'Un cuadrado con círculos en los lados, numerados en el sentido del reloj desde arriba a la izquierda. {first}: {one}. {second}: {two}.'
      reminder: Une dos círculos vacíos de lados distintos. Suma 1 por cada línea de tu rival que cruces, y 2 por cada una tuya. Cuando no se pueda trazar más, gana quien tenga más puntos.
      score-so-far: "Puntos por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Traza {move}.
      gain: '{points, plural, =0 {No cruza nada.} other {{own, plural, =0 {No cruza líneas tuyas, pero sí} one {Cruza una línea tuya y} other {Cruza # líneas tuyas y}} {others, plural, =0 {ninguna} one {una} other {#}} de tu rival, y suma #.}}'
      why-strand: '{gain} En el dibujo sobran los círculos {spare}, de un mismo lado, así que la última línea es tuya.'
      hint-strand: Los círculos de un mismo lado no se pueden unir. ¿Quién trazará la última línea?
      why-block: '{gain} Además, ocupa el círculo {dot}. {rival} podía sumar {threatened} con {threat}, y ahora {reply, plural, =0 {no suma nada} other {suma # como mucho}} en su próximo turno.'
      hint-block: ¿Con qué línea sumaría más {rival}?
      why-set-up: '{gain} Además, te da una línea tuya para cruzar. En el dibujo, {next} la cruza y suma {later} en total.'
      hint-set-up: Tus propias líneas valen 2. Traza una que puedas cruzar después.
      why-top-score: '{gain} Ninguna línea suma más, y {rival} {reply, plural, =0 {no suma nada} other {suma # como mucho}} en su próximo turno.'
      hint-top-score: Cuenta cuánto sumas con cada línea y qué le deja a {rival}.
      why-patience: '{gain} Podrías sumar {most} con {greedy}, pero importa más lo que dejas. Así, {rival} {reply, plural, =0 {no suma nada} other {suma # como mucho}} en su próximo turno.'
      hint-patience: La línea que más suma no es la mejor. Mira lo que deja después.

  number-chain:
    title: Cadena de números
    pitch: Avanza contando por el tablero y encierra a tu rival.
    needs: 1 lápiz
    roles: [Raya, Caja]
    rules:
      - Empieza {first}, con los números subrayados. El otro es {second}. Marca igual tus números nuevos.
      - Elige <b>cualquier</b> número tuyo. Escribe el siguiente (tras el 3, el 4) en una casilla vacía que lo toque por un lado o una esquina.
      - '{turns, select, double {{first} escribe un número. Después, cada uno escribe <b>dos</b> por turno, si puede. El segundo puede salir del primero.} other {Se escribe un número por turno.}}'
      - Si no puedes jugar, tu rival sigue solo. Se juega hasta llenar el tablero.
    win: <b>Ganas</b> si tu número más alto supera al de tu rival. Si son iguales, hay empate.
    brief: Uno tiene los números subrayados y el otro, los encuadrados. En tu turno, elige uno tuyo y escribe el siguiente en una casilla vecina, también en diagonal. {turns, select, double {Tras el primer turno, se escriben dos cada vez. } other {}}Si no puedes, sigue tu rival. <b>Gana el número más alto.</b>
    mixUp: También puedes seguir desde un número viejo. En diagonal, puedes colarte entre dos casillas llenas.
    tip: Encierra unas casillas vacías y guárdalas para el final.
    variation: '{turns, select, double {En un tablero vacío, cada uno pone su 1 donde quiera.} other {¡Sin copiar! Escribe dos números por turno, pero solo uno en el primero de todos. Cada partida la empieza uno distinto.}}'
    headStart: El más joven suma 1 a su número más alto.
    examples:
      - steps:
          - caption: '{first} escribe un 3 junto al 2.'
          - caption: El 4 de {first} se cuela entre dos de {second}.
          - caption: '{second} puede seguir desde su viejo 1.'
      - steps:
          - caption: '{first} empieza con un solo número.'
          - caption: '{second} escribe dos: un 3 y luego un 4.'
          - caption: '{first} pone un 4, y un 2 junto al viejo 1.'
    phrases:
      alt-blank: Una cuadrícula de {columns} por {rows} casillas. Los primeros números de {first} entran desde la esquina superior izquierda, y los de {second}, desde la inferior derecha.
      reminder: Elige un número tuyo y escribe el siguiente (tras el 3, el 4) a su lado o en diagonal. {turns, select, double {Cada turno son dos jugadas. } other {}}Si no puedes jugar, tu rival sigue solo. Gana el número más alto.
      score-so-far: "Los más altos: {first}\_{one}, {second}\_{two}."
      moves-left: 'Te {count, plural, one {queda una jugada} other {quedan # jugadas}} en este turno.'
      key-answer: Escribe {move}.
      why-fence: Ahora {rival} nunca podrá llegar hasta {squares}. Con el espacio que es solo tuyo, seguro que cuentas hasta {yours}.
      hint-fence: ¿Puedes cerrarle a {rival} el paso a unas casillas vacías y quedártelas?
      why-wall: Sin {square}, {rival} no tiene espacio para pasar del {theirs}. Tú tienes asegurado el {yours}.
      hint-wall: ¿Adónde iría {rival} para seguir contando?
      why-climb: 'En el dibujo, tu cadena sigue desde aquí por {route}, hasta el {top}{wanted, plural, =0 {} other {. Además, impides que {rival} ponga su # en {square}}}.'
      hint-climb: Busca un camino con espacio para seguir contando, aunque {rival} se meta en medio.
      why-block: Ocupa {square} antes de que {rival} escriba ahí su {wanted}{roomCount, plural, =0 {} other {. Desde ahí puedes seguir por {room}}}.
      hint-block: Busca las casillas a las que llegan los dos. ¿Cuál importa más?

  prophecies:
    title: Profecías
    pitch: Adivina cuántos números tendrá una fila y haz que se cumpla.
    needs: 1 lápiz
    roles: [Raya, Caja]
    rules:
      - Uno es {first} y subraya sus números. El otro es {second} y los encuadra. Empieza {first}.
      - En tu turno, escribe en una casilla vacía una X o un número del 1 al {highest}.
      - Ningún número <b>se repite</b> en una fila o columna, sea de quien sea. La X siempre vale, y gasta tu turno.
      - Al llenar el tablero, cuenta <b>cuántos números</b> hay en cada fila. ¡No los sumes!
      - ¿Hay tres? Quien puso un 3 en esa fila lo copia en el círculo, con su marca. Sin 3, nadie anota. Luego, las columnas.
    win: <b>Ganas</b> si tus círculos suman más. Si suman igual, hay empate.
    brief: En tu turno, escribe una X o un número que aún no esté en su fila ni en su columna. Uno subraya y el otro encuadra. Al final, cuenta los números de cada fila y columna. Quien escribió ahí esa cantidad se la anota. Gana quien sume más.
    mixUp: Las X no se cuentan. Un número puede sumar por su fila y otra vez por su columna.
    tip: Una X puede estropear un número grande de tu rival.
    variation: Gana la suma más baja.
    headStart: El más joven suma 3 a su total.
    examples:
      - steps:
          - caption: No vale otro 2 en esta columna.
          - caption: Arriba hay dos números, así que el 2 anota.
          - caption: Gana {first}, {one} a {two}.
    phrases:
      alt-blank: Una cuadrícula de {columns} por {rows} casillas vacías, con un círculo para los puntos de cada fila y cada columna.
      reminder: Escribe una X o un número que aún no esté en esa fila ni en esa columna. En cada fila o columna llena, cuenta los números. El que acierta la cantidad le da esos puntos a quien lo escribió, en el círculo del final. Gana quien sume más.
      score-so-far: "Pon X o un número del 1 al {highest}. Puntos: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
      row: la fila {label}
      column: la columna {label}
      both: '{main} {next}'
      fulfill: Completas {line}. Tiene {number, plural, one {un número} other {# números}}, y por eso tu {number} anota.
      foretell: En el dibujo, {line} acaba con {number, plural, one {un número} other {# números}}, así que tu nuevo {number} se cumple.
      steer: '{wrote, plural, =0 {La X frena la cuenta} other {Tu {wrote} aumenta la cuenta}} de {line}. En el dibujo acaba en {number}, así que tu {number} anota.'
      spoil: 'El {number} de {rival} en {line} ya no puede cumplirse: {wrote, plural, =0 {no caben tantos números} other {hay demasiados números}}.'
      why-fulfill: '{effect}'
      hint-fulfill: Mira las filas y columnas con una sola casilla vacía. ¿Cuánto vale cada una?
      why-foretell: '{effect}'
      hint-foretell: ¿Qué fila o columna acabará con una cantidad que nadie ha predicho todavía?
      why-steer: '{effect}'
      hint-steer: ¿Cuáles de tus números pueden cumplirse todavía, y qué necesitan?
      why-spoil: '{effect}'
      hint-spoil: ¿Qué números de {rival} pueden cumplirse todavía? ¿Puedes impedir alguno?
      why-use-up: Ningún número se repite en una fila o columna, así que tu {number} impide que {rival} ponga su {number} en {squares}.
      hint-use-up: ¿Qué número querría escribir {rival} en su turno? ¿Puedes hacer que no valga?
