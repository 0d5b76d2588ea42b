version: 1
words:
  warm-up-heading: Calentamiento de {title}
  warm-up-heading-for: Calentamiento de {title} para {owner}
  warm-up-sample: Hazlo así
  warm-up-you: Eres {you}.
  warm-up-key: <b>{title}.</b>
  warm-up-answers: '{count, plural, one {La respuesta es} other {Las respuestas son}} {moves}.'
  warm-up-won: Ganó {winner}.
  warm-up-tie: Es un empate.
  warm-up-score: '{result} {first} tiene {one}, y {second} tiene {two}.'
  warm-up-alt-turns: Una partida terminada. Sus turnos, desde el primero, fueron {moves}.
  warm-up-legal-moves: <b>Marca todas las jugadas que puedes hacer.</b>
  warm-up-legal-moves-hint: '{count, plural, one {Solo hay una respuesta} other {Hay # respuestas}}.'
  warm-up-legal-moves-why: Las reglas permiten las jugadas marcadas, y ninguna más.
  warm-up-legal-moves-miss: La señal redonda dice «no vale».
  warm-up-safe-moves: <b>Marca todas las jugadas con las que no pierdes enseguida.</b>
  warm-up-safe-moves-hint: 'Prueba cada jugada. {count, plural, one {Solo una es segura} other {Hay # seguras}}.'
  warm-up-safe-moves-why: Con cualquier otra jugada pierdes enseguida o dejas ganar a tu rival.
  warm-up-safe-moves-miss: La señal redonda dice «peligro».
  warm-up-one-move: <b>Marca la única jugada que gana.</b>
  warm-up-one-move-hint: Prueba las jugadas una por una.
  warm-up-one-move-why: Solo la jugada marcada gana enseguida.
  warm-up-who-won: La partida terminó. <b>Rodea a quien ganó.</b>
  warm-up-who-won-hint: Mira cómo terminó la partida.
  warm-up-who-won-why: Quien ganó está rodeado.
games:
  dots-and-boxes:
    phrases:
      warm-up-one-move: <b>Traza la única línea que cierra una caja.</b>
      warm-up-one-move-hint: Busca una caja que tenga tres lados.
      warm-up-one-move-why: La línea gruesa es el cuarto lado de una caja.
      warm-up-who-won: <b>Cuenta las cajas de cada letra y rodea la que tiene más.</b> Si empatan, rodea a los dos.
      warm-up-who-won-hint: Toca cada A mientras cuentas, y luego cada B.
      warm-up-who-won-why: Gana quien tiene más cajas.
      warm-up-safe-moves: <b>Busca cada línea que no le pondría el tercer lado a una caja, y trázala.</b> Prueba cada una por separado.
      warm-up-safe-moves-why: Cualquier otra línea es un tercer lado y regala una caja.
  lasso:
    phrases:
      warm-up-legal-moves: <b>Traza cada cuerda recta que podría atrapar ahora un punto libre (sin aro ni marca).</b> No puede cruzar cuerdas ni puntos, ni salir de un punto con X.
      warm-up-one-move: <b>Traza la única cuerda a un punto libre que no deja trazar más.</b> Es recta, no cruza cuerdas ni puntos y no sale de una X. Si sale de un punto libre, también lo gasta.
      warm-up-one-move-hint: ¿Puede una cuerda gastar un punto libre y encerrar los demás?
      warm-up-one-move-why: Tras la cuerda gruesa ya no se puede trazar ninguna.
  ultimate-tic-tac-toe:
    phrases:
      warm-up-legal-moves: 'Debes jugar dentro de la cerca a rayas: <b>pon una X en cada casilla donde puedes jugar.</b>'
      warm-up-one-move: <b>Pon una X dentro de la cerca a rayas para hacer tres en raya,</b> y así tres X grandes en raya.
      warm-up-one-move-hint: Busca dentro de la cerca dos X en línea con un hueco.
      warm-up-one-move-why: La X gruesa gana su tablero, y con él van tres en raya.
      warm-up-safe-moves: <b>Pon una X en cada casilla de la cerca que no dejaría ganar a O.</b> Tu casilla manda a O al tablero de esa posición; si está ganado o lleno, O va adonde quiera. Ganan tres tableros en raya.
      warm-up-safe-moves-why: Cualquier otra casilla deja a O ganar su tercer tablero en raya.
  sim:
    phrases:
      warm-up-who-won: 'Perdió quien hizo un triángulo con sus líneas: <b>rodea la línea de quien ganó.</b>'
      warm-up-who-won-hint: Busca el triángulo grueso. Ganó el otro jugador.
      warm-up-who-won-why: Perdió quien hizo el triángulo grueso.
      warm-up-safe-moves: <b>Repasa cada línea de puntitos que no formaría un triángulo de líneas continuas</b> entre tres puntos grandes. Prueba cada una por separado.
      warm-up-safe-moves-why: Cualquier otra línea forma un triángulo tuyo.
  nim:
    phrases:
      warm-up-one-move: '{last, select, wins {Gana quien tacha el último fósforo: <b>tacha fósforos de una fila para que no quede ninguno.</b>} other {Pierde quien tacha el último fósforo: <b>tacha fósforos de una sola fila para que quede solo uno en el tablero.</b>}}'
      warm-up-one-move-hint: Cuenta solo los fósforos de cabeza negra.
      warm-up-one-move-why: '{last, select, wins {Tú tachas el último fósforo.} other {Tu rival debe tachar el último fósforo. Dentro de una fila, da igual cuáles taches.}}'
      warm-up-who-won: 'Los números cuentan los turnos, y {last, select, wins {ganó} other {perdió}} quien jugó el último: <b>rodea a quien ganó, negro o blanco.</b>'
      warm-up-who-won-hint: Busca el número más alto. ¿De qué color es?
      warm-up-who-won-why: El negro es {first}. Quien tiene el número más alto tachó el último fósforo y {last, select, wins {ganó} other {perdió}}.
  bridges:
    phrases:
      warm-up-legal-moves: 'Un puente une tres zonas blancas, cada una pegada por un lado a la siguiente: <b>traza todos los puentes que caben.</b>'
      warm-up-one-move: 'Un puente une tres zonas blancas, cada una pegada por un lado a la siguiente: <b>traza el único que no deja sitio para otro.</b>'
      warm-up-one-move-hint: No dejes tres zonas blancas juntas.
      warm-up-one-move-why: Tras el puente grueso no quedan tres zonas vacías juntas.
  order-and-chaos:
    phrases:
      warm-up-one-move: <b>Dibuja una X o una O para tener {line} iguales en línea:</b> horizontal, vertical o diagonal.
      warm-up-one-move-hint: Busca una línea a la que solo le falte una.
      warm-up-one-move-why: La marca gruesa forma una línea de {line}.
      warm-up-safe-moves: 'Casi hay {line} iguales en línea: <b>dibuja una X o una O para impedirlo.</b>'
      warm-up-safe-moves-hint: Busca la línea a la que le falta una, y ponle la contraria.
      warm-up-safe-moves-why: Cualquier otra jugada forma una línea de {line} o deja que {first} la forme.
  dandelion:
    phrases:
      warm-up-who-won: <b>Rodea la flor si todas las casillas están llenas, y el viento si queda alguna vacía.</b>
      warm-up-who-won-hint: Pasa el dedo por cada fila. ¿Hay alguna casilla vacía?
      warm-up-who-won-why: '{first} gana si el tablero está lleno; si no, gana {second}.'
      warm-up-one-move: 'El viento lleva semillas de cada flor hasta el borde: <b>de las dos puntas negras de la estrella, rodea la que deja una casilla vacía.</b>'
      warm-up-one-move-hint: Ponte en una casilla vacía. ¿Por dónde llegaría una semilla?
      warm-up-one-move-why: El viento rodeado deja una casilla vacía; el otro llena el tablero.
      warm-up-safe-moves: 'El viento lleva semillas de cada flor hasta el borde: <b>de las puntas negras de la estrella, rodea todas las que dejan dos o más casillas vacías.</b>'
      warm-up-safe-moves-why: Cualquier otro viento llena el tablero o deja una sola casilla, que se llena con una flor.
  sos:
    phrases:
      warm-up-one-move: <b>Rodea la casilla vacía donde una letra más forma S O S:</b> en horizontal, vertical o diagonal.
      warm-up-one-move-hint: Busca S O y un hueco, o un hueco entre dos S.
      warm-up-one-move-why: La letra rodeada completa un SOS.
      warm-up-safe-moves: <b>Rodea cada letra pequeña que podrías poner sin dejar que tu rival complete S O S</b> en horizontal, vertical o diagonal. Prueba cada una por separado.
      warm-up-safe-moves-why: Cualquier otra letra deja un SOS al que solo le falta una.
  hold-the-line:
    phrases:
      warm-up-legal-moves: <b>Traza cada paso de un aro a un punto libre vecino:</b> en horizontal, vertical o diagonal, pero sin cruzar la línea.
      warm-up-safe-moves: 'El último paso pierde: <b>traza cada paso de un aro a un punto libre que dejaría otro paso por dar.</b> Vale en diagonal, pero sin cruzar la línea.'
      warm-up-safe-moves-why: Tras cualquier otro paso ninguna punta puede crecer, y pierdes.
  black-hole:
    phrases:
      warm-up-who-won: <b>Suma los números de cada jugador que tocan el agujero negro, y rodea a quien tiene menos.</b> Uno subraya y otro encuadra. Si empatan, rodea a los dos.
      warm-up-who-won-hint: Usa solo los números de los círculos gruesos. ¡Gana quien tiene menos!
      warm-up-who-won-why: Gana la suma más baja alrededor del agujero negro.
      warm-up-one-move: <b>Pon un aro en un círculo vacío, para que el otro sea un agujero negro en el que ganas:</b> los números encuadrados que lo tocan deben sumar menos que los subrayados.
      warm-up-one-move-hint: Suma alrededor de los dos. Deja vacío aquel donde tienes menos.
      warm-up-one-move-why: Al llenar el círculo marcado queda un agujero donde tu suma es menor.
  bunch-of-grapes:
    phrases:
      warm-up-legal-moves: <b>Rodea cada uva a la que puede saltar la mosca:</b> blanca, vacía y pegada por un lado a la suya.
      warm-up-one-move: 'La mosca salta a una uva vecina, blanca y vacía: <b>rodea la que deja a la X sin ninguna adonde saltar.</b>'
      warm-up-one-move-hint: ¿Adónde podría saltar la X? Llega tú antes.
      warm-up-one-move-why: Tras el salto rodeado, {rival} no puede moverse.
  splatter:
    phrases:
      warm-up-one-move: 'Una mancha borra un punto y todas las casillas de alrededor, también en diagonal: <b>rodea el punto negro que borra todos los blancos.</b>'
      warm-up-one-move-hint: ¿Qué punto negro está junto a todos los blancos?
      warm-up-one-move-why: La mancha del punto rodeado borra todos los blancos.
      warm-up-safe-moves: 'Una mancha borra un punto y todas las casillas de alrededor, también en diagonal: <b>rodea cada punto negro cuya mancha deja puntos negros que ninguna mancha blanca borra del todo.</b>'
      warm-up-safe-moves-why: Tras cualquier otra jugada te quedas sin puntos, o {rival} puede borrarlos todos.
  row-call:
    phrases:
      warm-up-legal-moves: 'Debes jugar dentro de la cerca a rayas: <b>dibuja una O en cada casilla donde puede ir.</b>'
      warm-up-safe-moves: <b>Dibuja una O en cada casilla de la cerca donde no formaría tres O seguidas,</b> en horizontal o vertical. Prueba cada una por separado.
      warm-up-safe-moves-why: Cualquier otra casilla le da tres en raya a O.
      warm-up-one-move: <b>Rodea la fila o columna en la que cada casilla vacía formaría tres X seguidas,</b> en horizontal o vertical.
      warm-up-one-move-hint: Busca primero las casillas donde una X haría tres.
      warm-up-one-move-why: Ponga donde ponga tu rival tu X en la línea rodeada, hace tres.
  knight-chase:
    phrases:
      warm-up-legal-moves: <b>Rodea cada casilla vacía a la que puede saltar el caballo blanco:</b> dos casillas en línea recta y una hacia un lado.
      warm-up-safe-moves: 'Los caballos saltan dos casillas en línea recta y una hacia un lado: <b>rodea cada casilla vacía a la que llega el blanco y no el negro.</b>'
      warm-up-safe-moves-why: Tras cualquier otro salto, {rival} cae sobre ti.
  stained-glass:
    phrases:
      warm-up-legal-moves: <b>Rodea cada vidrio blanco que no comparte ningún lado con uno de puntos.</b>
      warm-up-one-move: 'Rayas y puntos nunca comparten un lado: <b>rodea el único vidrio blanco donde tus rayas dejarían sin sitio a los puntos.</b>'
      warm-up-one-move-hint: Busca dónde podrían ir puntos. Ocupa o toca todos esos vidrios.
      warm-up-one-move-why: Cuando pintas el vidrio rodeado, a {rival} no le queda ninguno.
  reverse-stained-glass:
    phrases:
      warm-up-legal-moves: <b>Rodea cada vidrio blanco que no comparte ningún lado con uno de rayas.</b>
      warm-up-one-move: 'Dos vidrios iguales nunca comparten un lado: <b>rodea el único vidrio blanco donde tus rayas dejarían sin sitio a los puntos.</b>'
      warm-up-one-move-hint: Busca el único vidrio donde podrían ir puntos, y ocúpalo.
      warm-up-one-move-why: Cuando pintas el vidrio rodeado, a {rival} no le queda ninguno.
  crossed:
    phrases:
      warm-up-legal-moves: <b>Traza cada línea recta que une dos puntos blancos de lados distintos del cuadrado.</b>
      warm-up-one-move: 'Cruzar una línea continua vale 2, y una a rayas, 1: <b>une los dos puntos blancos, de lados distintos, que más suman.</b>'
      warm-up-one-move-hint: Pon el lápiz entre dos puntos blancos y cuenta lo que cruza.
      warm-up-one-move-why: La línea gruesa suma más que cualquier otra.
  number-chain:
    phrases:
      warm-up-who-won: <b>Busca el mayor número subrayado y el mayor encuadrado, y rodea a quien tiene el más alto.</b> Si empatan, rodea a los dos.
      warm-up-who-won-hint: Busca el número más alto de todos. ¿De quién es?
      warm-up-who-won-why: Gana el número más alto.
      warm-up-legal-moves: <b>Rodea cada casilla vacía que toca un número subrayado,</b> por un lado o una esquina.
  prophecies:
    phrases:
      warm-up-legal-moves: <b>Bajo el tablero, rodea todo lo que puede ir en la estrella:</b> una X y cualquier número que aún no esté en su fila ni en su columna.
      warm-up-who-won: <b>Suma los números de cada jugador en los círculos del borde, y rodea a quien tiene más.</b> Uno subraya y otro encuadra. Si empatan, rodea a los dos.
      warm-up-who-won-hint: Usa solo los números de los círculos, no los del tablero.
      warm-up-who-won-why: Un número puntúa si su fila o columna tiene esa cantidad de números. Gana quien suma más.
