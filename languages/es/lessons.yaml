# yaml-language-server: $schema=../../schemas/catalogue.json
# The Spanish of lessons.yaml, by a language model. See docs/languages.md.
# `grades` holds ages, since school years differ from country to country.
version: 1
games:
  dots-and-boxes:
    lesson:
      grades: 7–12
      idea: Ceder un poco para ganar más
      about: Al final de la partida, las cajas abiertas forman cadenas, como pasillos. Cualquier línea en una cadena deja que el rival se la lleve entera. Pero quien cierra la última caja debe trazar otra línea, que puede abrir la cadena siguiente. Así, ganar lo máximo ahora no siempre es ganar lo máximo al final. En matemáticas, tomar todo lo posible se llama estrategia voraz, y aquí los niños pueden ver cómo falla y contar cuánto cuesta.
      secret: Si quedan dos cadenas de tres y acaban de abrirte una, toma solo una caja. Luego traza el extremo opuesto de esa cadena y deja dos cajas a tu rival. Se las lleva y tiene que abrirte la otra cadena. Consigues 4 cajas contra 2; tomándolo todo, solo 3.
      plan:
        - step: Las parejas juegan en el tablero de práctica. Pídeles que paren cuando toda línea regale una caja, y que sigan las cadenas con el dedo.
        - step: 'Dibuja 2 filas de 3 cajas, solo con las horizontales. Abre una cadena y deja que la clase tome lo que quiera. Luego, al revés: usa el secreto y gana 4 a 2.'
        - step: Proyecta el reto grande. Antes de que alguien cierre una caja, pregunta quién tendrá que trazar la línea siguiente.
        - step: Resuelven los retos de la ficha y anotan con cuántas cajas acaba cada jugador.
        - step: Las parejas predicen las tres últimas filas de la tabla, donde las cadenas crecen de dos cajas a cuatro.
      questions:
        - ask: ¿Qué pasa justo después de cerrar la última caja de una cadena?
          answer: Debo trazar otra línea, que puede regalar la cadena siguiente.
        - ask: Quedan dos cadenas de cuatro y tu rival abre una. ¿Cuántas cajas puedes conseguir?
          answer: Seis. Tomo dos, regalo dos y me llevo las cuatro de la otra cadena.
        - ask: ¿Por qué con 3 por 3 cajas nunca hay empate?
          answer: Son 9 cajas, y un número impar no se reparte en partes iguales.
      wrongGuesses:
        - guess: Si puedes cerrar una caja, ciérrala siempre.
          truth: Con dos cadenas de tres, llevarse toda la primera solo empata. Dejar dos cajas gana.
        - guess: Siempre es mejor empezar.
          truth: Con 2 por 2 cajas sí, pero con 3 por 2 el segundo puede ganar por dos.
      boards:
        - label: 1 caja
        - label: 2 por 2 cajas
        - label: 3 por 2 cajas
        - label: 2 por 2, con todas las horizontales; juega {first}
        - label: 3 por 2, con todas las horizontales; juega {second}
        - label: 4 por 2, con todas las horizontales; juega {first}

  lasso:
    lesson:
      grades: 7–11
      idea: Una cuenta que solo baja
      about: 'Las cuerdas parecen un enredo, pero un solo número sigue la partida: cuántos puntos quedan libres. Una cuerda que sale de un punto libre gasta dos, y cualquier otra gasta uno. La cuenta nunca sube, así que la partida tiene que acabar, y sin jugarla podemos decir cuánto puede durar. Buscar una cantidad que solo cambia en un sentido es la manera de demostrar, en matemáticas y en programación, que un proceso termina.'
      secret: 'Cerca del final, cuenta los puntos libres que aún se pueden atrapar y elige entre gastar uno o dos. En los tableros pequeños de dos filas, de 2 por 2 a 4 por 2, hay además una bonita apertura: las primeras cuerdas que ganan son justo las que pasan por el centro del tablero.'
      plan:
        - step: Las parejas juegan en el tablero de práctica. Tras cada cuerda, anotan cuántos puntos quedan libres.
        - step: Copia a la vista de todos la lista de una pareja. ¿Por qué a veces baja 1 y a veces 2? ¿Podría bajar 0?
        - step: Las parejas dibujan 2 por 2 y 3 por 2 puntos y buscan primeras cuerdas que ganen. Las comprueban en la tabla y las dibujan todas en un tablero.
        - step: Proyecta el reto grande. Cuenta con la clase los puntos libres y pregunta qué cuerdas pueden llegar aún a cada uno.
        - step: Resuelven los retos de la ficha y anotan cuántos puntos libres deja su cuerda.
      questions:
        - ask: ¿Por qué en 9 puntos nunca caben 9 cuerdas?
          answer: La primera gasta dos puntos libres, y cada una de las demás, al menos uno. Caben 8 como mucho.
        - ask: Quedan dos puntos libres y una cuerda puede unirlos. ¿Qué haces?
          answer: Los uno. No queda nada que atrapar, así que mi cuerda es la última.
        - ask: ¿Qué tienen en común las primeras cuerdas que ganan en 3 por 2?
          answer: Todas pasan justo por el centro y dejan la misma parte del tablero a cada lado.
      wrongGuesses:
        - guess: Se juega hasta que no quedan puntos libres.
          truth: Un punto libre puede quedar fuera de alcance, tras unas cuerdas o entre puntos de los que ya salen dos.
        - guess: Cuanto más larga la cuerda, mejor.
          truth: En 4 por 2, la diagonal corta que pasa por el centro gana, y algunas cuerdas más largas pierden.
      boards:
        - label: 2 por 2 puntos
        - label: 2 por 2, tras una cuerda por un lado
        - label: 3 por 2 puntos
        - label: 3 por 2, tras una cuerda por arriba
        - label: 4 por 2 puntos

  ultimate-tic-tac-toe:
    lesson:
      grades: 8–14
      idea: Cadenas de «si…, entonces…»
      about: 'Cada jugada hace dos cosas: marca una casilla y elige el tablero donde debe jugar el rival. Por eso solo se puede juzgar siguiéndola: si juego aquí, tú vas allí, y entonces me mandas allá. Hacia el final, llamemos segura a la jugada que no deja al rival ganar en el acto. Cuando cada jugador, por turno, tiene una sola jugada segura, se forma una cadena que se puede seguir hasta el final. Enlazando pasos así se construye una demostración.'
      secret: 'Mira adónde manda una casilla a tu rival antes de mirar qué gana. Si lo mandas a un tablero cerrado, juega donde quiera. En una cadena de jugadas seguras únicas gana quien hace la última: quien la empieza, si su longitud es impar, y el otro, si es par.'
      plan:
        - step: Dibuja los nueve tableros. Señala una casilla, y que la clase señale el tablero al que manda. Acelera hasta que nadie dude.
        - step: Las parejas juegan en el tablero de práctica y dicen «Si voy aquí, tú vas allí» antes de cada jugada. No hace falta terminar.
        - step: Proyecta el reto grande. Por cada jugada propuesta, dibuja una flecha al tablero al que lleva, y táchala si el rival puede ganar ahí.
        - step: Resuelven los retos de la ficha y escriben cada razón con «si…, entonces…».
        - step: Dos niños representan cadenas de 1, 2 y 3 jugadas seguras, dando palmadas por turnos. ¿Quién se queda sin jugada? Compara con la tabla.
      questions:
        - ask: ¿Qué casillas mandan a tu rival al tablero donde acabas de jugar?
          answer: La que está en la misma posición que su tablero, como la superior izquierda del superior izquierdo.
        - ask: Tu rival puede ganar la partida con una jugada en el tablero central. ¿Qué casillas te preocupan?
          answer: Las centrales y las que mandan a un tablero cerrado.
        - ask: Empiezas una cadena de 6 jugadas seguras. ¿Quién se queda sin jugada?
          answer: Yo. Hago la 1, la 3 y la 5, mi rival hace la sexta y me toca a mí.
      wrongGuesses:
        - guess: Si puedo ganar un tablero pequeño, debo hacerlo.
          truth: Esa casilla puede mandar a tu rival justo al tablero donde gana la partida.
        - guess: Si mando a mi rival a un tablero cerrado, pierde el turno.
          truth: 'Al contrario: puede elegir cualquier tablero abierto.'
      boards:
        - label: 'Final: {first} no tiene jugada segura'
        - label: 'Final: {first} inicia una cadena de 1 jugada segura'
        - label: 'Final: {first} inicia una cadena de 2 jugadas seguras'
        - label: 'Final: {first} inicia una cadena de 3 jugadas seguras'
        - label: 'Final: {first} inicia una cadena de 4 jugadas seguras'
        - label: 'Final: {first} inicia una cadena de 5 jugadas seguras'

  sim:
    lesson:
      grades: 8–14
      idea: El teorema de Ramsey
      about: 'Si unes seis puntos de todas las formas posibles con dos tipos de línea, siempre hay un triángulo de un solo tipo. ¿Por qué? De cada punto salen cinco líneas, así que al menos tres son iguales; digamos, continuas. Mira los tres puntos a los que llegan. Una línea continua entre dos de ellos cierra un triángulo continuo. Si no hay ninguna, los tres forman un triángulo a rayitas. Es el primer caso del teorema de Ramsey: toda red lo bastante grande esconde algún orden.'
      secret: 'Con seis puntos nunca hay empate, por más que se intente. Con cinco puede haberlo: haz continuas las cinco líneas de fuera, y a rayitas la estrella de dentro. Si nadie falla, con 3, 4 y 5 puntos hay empate, y con 6 gana quien juega segundo.'
      plan:
        - step: 'Las parejas juegan en el tablero de práctica. Anota los resultados de la clase en tres columnas: primer jugador, segundo jugador y empate.'
        - step: ¡Nadie empató con seis puntos! Ahora cada pareja colabora para empatar, con 4 puntos, luego 5 y luego 6. Si se atascan con 5, traza una estrella de un tipo y su borde del otro.
        - step: Dibuja un punto con tres líneas continuas. Invítalos a unir los tres extremos sin formar un triángulo de ningún tipo.
        - step: Proyecta el reto grande. Que la clase marque las líneas que cada jugador ya no puede trazar.
        - step: Resuelven los retos de la ficha contando las líneas seguras que le quedan a cada uno.
      questions:
        - ask: ¿Cuántas líneas pueden unir seis puntos?
          answer: 15. Cada uno de los 6 puntos tiene 5 líneas, pero así cada línea se cuenta dos veces.
        - ask: De un punto salen cinco líneas. ¿Por qué debe haber tres iguales?
          answer: Dos continuas y dos a rayitas son solo cuatro. La quinta será igual a uno de los pares.
        - ask: ¿Podría haber empate con siete puntos?
          answer: No. Tapa uno, y los seis que quedan ya obligan a formar un triángulo.
      wrongGuesses:
        - guess: Lo intentamos muchas veces, así que empatar es imposible.
          truth: Los intentos fallidos son un indicio, no una demostración. El argumento del punto cubre todos los dibujos a la vez.
        - guess: Quien empieza tiene ventaja.
          truth: Cada línea es un riesgo, no un premio. Con seis puntos, el segundo siempre puede ganar.
      boards:
        - label: 3 puntos
        - label: 4 puntos
        - label: 5 puntos
        - label: 6 puntos

  nim:
    lesson:
      grades: 8–14
      idea: Los números binarios
      about: 'Todo número se puede dividir en grupos de 1, 2, 4, 8, etc., sin repetir tamaño: 7 es 4 + 2 + 1, y 5 es 4 + 1. Eso es el sistema binario, el de las computadoras. Divide así cada fila de fósforos, y di que el tablero está equilibrado si cada tamaño aparece un número par de veces. Toda jugada rompe el equilibrio, y un tablero desequilibrado siempre se puede equilibrar en una jugada. Así, un jugador puede mantener el equilibrio turno tras turno.'
      secret: 'Deja el tablero equilibrado. {last, select, wins {Sigue así, y el último fósforo es tuyo.} other {Pero el último fósforo pierde. Si dejas solo filas de uno, deja un número impar.}} Las filas de 1, 3, 5 y 7 ya están equilibradas: quien empieza ahí pierde si el otro no falla. Para que sea justo, alterna quién empieza o cambia las filas.'
      plan:
        - step: Las parejas juegan en el tablero de práctica, y luego con dos filas de tres. ¿Quién prefiere ir segundo con esas dos, y por qué?
        - step: Lee los tableros de la tabla, sin los resultados. Las parejas prueban los pequeños y los clasifican en «Empiezo yo» y «Empieza tú».
        - step: Rodea grupos de 4, 2 y 1 en cada fila de esos tableros, de mayor a menor. ¿Qué tienen en común los de «Empieza tú»?
        - step: Proyecta el reto grande. Agrupa sus filas con la clase y busca los tamaños sin pareja.
        - step: Resuelven los retos de la ficha y muestran los grupos que deja su jugada.
      questions:
        - ask: Las filas tienen 5 y 3 fósforos. ¿Qué juegas?
          answer: Tacho 2 de la de 5, para igualarlas. Luego puedo copiar hasta casi el final.
        - ask: ¿Por qué 1, 2, 3 está equilibrado, si no hay filas iguales?
          answer: El 3 es un 2 y un 1, así que hay dos grupos de 2 y dos de 1.
        - ask: ¿Cómo equilibras 3, 4, 5?
          answer: Los grupos de 4 forman pareja, y los de 1 también, pero el de 2 está solo. Tacho 2 de la fila de 3.
      wrongGuesses:
        - guess: Si dejas un número par de fósforos, ganas.
          truth: Deja filas de 2 y 4, y tu rival gana dejando 2 y 2.
        - guess: Tacha siempre de la fila más larga.
          truth: Con 3, 4 y 5, la única jugada ganadora está en la más corta.
      boards:
        - label: Filas de 2 y 2
        - label: Filas de 2 y 4
        - label: Filas de 3 y 3
        - label: Filas de 1, 2 y 3
        - label: Filas de 1, 2 y 4
        - label: Filas de 1, 4 y 5
        - label: Filas de 3, 4 y 5
        - label: Filas de 1, 3, 5 y 7

  bridges:
    lesson:
      grades: 7–12
      idea: Usar un problema ya resuelto
      about: 'Una isla entera es demasiado para pensarla, pero cada puente deja una isla menor, o varias separadas. Si ya sabemos quién gana en lo que queda, no hace falta jugarlo otra vez. Se ve mejor en un anillo de zonas: cualquier primer puente lo convierte en una fila con tres zonas menos, donde empieza el otro jugador. En matemáticas esto se llama reducción: en vez de resolver un problema nuevo, se convierte en otro cuya solución ya se conoce.'
      secret: 'En una fila de 5, 7 o 9, construye justo en el medio y luego copia cada puente al otro lado. En una fila de 8 pierde quien empieza. Un anillo da el resultado contrario al de la fila con tres zonas menos: quien empieza en un anillo de 11 gana, porque entrega esa fila de 8.'
      plan:
        - step: Las parejas juegan en la isla de práctica. Cuando se divida en partes, rodean cada una y estiman cuántos puentes tendrá.
        - step: Cada pareja dibuja una fila de 5, 7, 8 o 9 casillas y juega varias veces. Anota quién gana y compara con las filas de la tabla.
        - step: Dibuja un anillo de 10, como una rosca en porciones, y pon un puente. ¿Ya vimos lo que queda? Que la clase prediga los otros anillos de la tabla.
        - step: Proyecta el reto grande. Tacha primero las zonas vacías que ningún puente puede usar.
        - step: Resuelven los retos de la ficha y describen las partes que deja su puente.
      questions:
        - ask: ¿Dónde construyes en una fila de 7?
          answer: En el medio. Quedan dos zonas en cada extremo, muy pocas para un puente.
        - ask: ¿Importa dónde va el primer puente en un anillo?
          answer: 'No. Al girar el anillo, todos son iguales: cada uno deja una fila.'
        - ask: En una fila de 9 gana quien empieza. ¿Y en un anillo de 12?
          answer: Pierde quien empieza, porque el otro empieza en la fila de 9.
      wrongGuesses:
        - guess: Con seis zonas siempre salen dos puentes.
          truth: En una fila de 6, un puente que no esté en un extremo no deja lugar para otro.
        - guess: En una fila, quien empieza siempre puede ganar.
          truth: Es cierto con filas de 3 a 7, pero en una de 8 todo primer puente pierde.
      boards:
        - label: Fila de 5 zonas
        - label: Fila de 7 zonas
        - label: Fila de 8 zonas
        - label: Fila de 9 zonas
        - label: Anillo de 8 zonas
        - label: Anillo de 10 zonas
        - label: Anillo de 11 zonas
        - label: Anillo de 12 zonas

  order-and-chaos:
    lesson:
      grades: 8–13
      idea: Estrategias de emparejamiento
      about: ¿Cómo asegurarse de impedir todas las líneas, si hay demasiadas partidas para probarlas? Una forma es preparar una respuesta para todo. Toma una sola fila de casillas, donde ganan tres iguales seguidas, y divídela en pares, como fichas de dominó. Cada vez que {first} escribe en un par, {second} pone la otra letra en la casilla compañera. Tres casillas seguidas siempre contienen un par entero, así que nunca serán iguales. Un argumento corto resuelve todas las partidas.
      secret: En una sola fila con líneas de tres, {second} gana con los pares siempre que el número de casillas sea par. Con 5, 7 o 9, una queda sin compañera y {first} puede ganar. En un tablero completo, {first} debe buscar una jugada con dos amenazas a la vez, pues {second} solo puede parar una.
      plan:
        - step: Las parejas juegan en el tablero de práctica, donde ganan cuatro en línea. Quien es {second} dice qué línea estropea cada letra.
        - step: Dibuja una fila de 6 casillas, con líneas de tres. Juega como {second} contra la clase y usa los pares en secreto. ¿Descubren tu regla?
        - step: Prueban tu regla en filas de 4, 5, 7 y 8, rodeando antes los pares. ¿Dónde falla? Compara con la tabla.
        - step: Proyecta el reto grande. Busca cada línea que aún pueda ser toda de X o toda de O.
        - step: Resuelven los retos de la ficha y dibujan las líneas que su letra amenaza o estropea.
      questions:
        - ask: ¿Cuándo queda una línea estropeada para siempre?
          answer: En cuanto tiene una X y una O.
        - ask: ¿Quién gana en una fila de 100, con líneas de tres?
          answer: '{second}. Se divide en 50 pares, y tres casillas seguidas siempre contienen uno.'
        - ask: ¿Por qué es tan fuerte una línea a la que le falta una letra, con los dos extremos libres?
          answer: Se completa por cualquiera, y {second} solo llena uno por turno.
      wrongGuesses:
        - guess: '{first} es la X y {second} es la O.'
          truth: Los dos pueden escribir las dos letras, y {first} también gana con una línea de O.
        - guess: Más espacio siempre ayuda a {first}.
          truth: Con líneas de tres, {first} gana en una fila de 5, pero pierde en una de 6.
      boards:
        - label: Fila de 4, líneas de tres
        - label: Fila de 5, líneas de tres
        - label: Fila de 6, líneas de tres
        - label: Fila de 7, líneas de tres
        - label: Fila de 8, líneas de tres
        - label: Fila de 9, líneas de tres
        - label: 3 por 3, líneas de tres

  dandelion:
    lesson:
      grades: 7–12
      idea: Seguro, posible o imposible
      about: '{first} no elige el viento, pero puede tener algunas certezas. Hay que usar siete de las ocho direcciones, así que {second} solo puede saltarse una. Si un único viento sin usar llevaría una semilla a una casilla, por ahora solo es posible que se llene: ese viento puede ser el que no sople. Si la llevarían dos vientos distintos sin usar, es seguro. Distinguir lo que tiene que pasar de lo que solo podría pasar es la base de la lógica y de la probabilidad.'
      secret: 'Planta de modo que a las casillas vacías lleguen dos vientos sin usar, y gasta las flores siguientes en las demás. El tamaño importa: si nadie falla, en 5 por 5 gana {first}, y en 6 por 6, {second}. Para igualar, cambia los papeles o el tamaño.'
      plan:
        - step: De pie, señalan el norte, el noreste, etc. Luego dibuja una flor en una cuadrícula, y que muestren adónde lleva sus semillas cada viento.
        - step: Las parejas juegan en el tablero de práctica. Tras la ronda 3, paran y rodean suavemente las casillas vacías que seguro recibirán semilla.
        - step: 'Proyecta el reto grande. Anota los vientos sin usar que llenarían cada casilla vacía: ¿ninguno, uno o más?'
        - step: Resuelven los retos de la ficha y dicen qué casilla les preocupó más.
        - step: Muestra la tabla. Dibuja sus dos malos comienzos, y vean que las semillas se fueron por arriba. ¿Qué tablero se salva aún con cuatro flores más?
      questions:
        - ask: ¿Qué vientos pueden llevar una semilla a la esquina superior izquierda?
          answer: 'Solo tres: los que soplan hacia el norte, el oeste y el noroeste.'
        - ask: Dos vientos sin usar llenarían una casilla. ¿Puede {second} dejarla vacía?
          answer: No. Solo se salta una dirección, así que soplará al menos uno de los dos.
        - ask: Ya soplaron los tres vientos hacia una esquina, y sigue vacía. ¿Hay esperanza?
          answer: 'Ya no le llegará ninguna semilla: hay que plantar una flor justo ahí.'
      wrongGuesses:
        - guess: Siete flores nunca llenarían 25 casillas.
          truth: Cada flor vuelve a sembrar con cada viento. Bien plantadas llenan 5 por 5, sople como sople.
        - guess: Una flor sirve igual al final que al principio.
          truth: La primera recibe los siete vientos. La última, solo uno.
      boards:
        - label: 3 por 3
        - label: 4 por 4
        - label: 5 por 5
        - label: 4 por 4, flores en a1, b1 y c1; usados N, NO y NE
        - label: 5 por 5, flores en a1, b1 y c1; usados N, NO y NE

  sos:
    lesson:
      grades: 7–12
      idea: Comprobar todos los casos
      about: 'Escribe una S, deja dos casillas vacías y escribe otra S. Solo hay cuatro formas de jugar en ese hueco: cualquiera de las dos letras en cualquiera de las dos casillas. Prueba las cuatro: todas dejan que el siguiente complete un SOS. Como la lista está completa, es una demostración, y los pequeños pueden hacerla solos. Cuando confían en la trampa, el juego pasa de deletrear a contar: ¿a quién se le acabarán antes las otras casillas?'
      secret: Juega en una sola fila, donde gana el primer SOS. Con 7 casillas, empieza con una S en el medio. Tu rival estropea un lado, y tú pones la trampa S _ _ S en el otro. Las casillas de fuera se acaban en su turno, y tiene que entrar. Con 9 y 11 también se gana, pero con 8 y 10 hay empate.
      plan:
        - step: Las parejas juegan en el tablero de práctica. Cada vez que alguien suma, buscan la letra que lo hizo posible.
        - step: Escribe S _ _ S. Pide todas las formas de poner una letra en el hueco y anótalas en orden. ¿Cómo sabemos que no falta ninguna?
        - step: Las parejas juegan al primer SOS en filas de 6, 7 y 8 casillas. ¿En cuál puede ganar seguro quien empieza? Muestra la tabla.
        - step: Proyecta el reto grande. Separa las casillas vacías que tienen una letra segura de las que no.
        - step: Resuelven los retos de la ficha y anotan las respuestas del rival que comprobaron.
      questions:
        - ask: ¿Cuántas formas hay de poner una letra en S _ _ S?
          answer: 'Cuatro: dos casillas, con dos letras para cada una. Todas regalan un SOS.'
        - ask: ¿S _ _ _ S también es una trampa?
          answer: 'No. Una O justo en el medio es segura: ningún SOS se completa con una sola letra.'
        - ask: Una fila de 7 tiene una trampa y otra letra más. ¿Quién tendrá que entrar?
          answer: 'Quien juega ahora. Fuera quedan dos casillas: justo un turno para cada uno.'
      wrongGuesses:
        - guess: Escribir S O es un buen comienzo.
          truth: Las letras son de los dos, así que tu rival pone la S y suma.
        - guess: Si con 7 casillas se gana, con 8 también.
          truth: Una casilla más cambia a quién le toca cuando se acaban las seguras. Con 8 hay empate.
      boards:
        - label: Fila de 5, gana el primer SOS
        - label: Fila de 6, gana el primer SOS
        - label: Fila de 7, gana el primer SOS
        - label: Fila de 8, gana el primer SOS
        - label: Fila de 9, gana el primer SOS
        - label: Fila de 10, gana el primer SOS
        - label: Fila de 11, gana el primer SOS

  hold-the-line:
    lesson:
      grades: 6–11
      idea: Razonar hacia atrás
      about: 'El principio de este juego es difícil de juzgar, pero el final es fácil: si queda un solo punto y la línea llega a él, quien juega debe tomarlo y pierde. Por eso, toda posición desde la que puedes dejar eso es ganadora. Y una posición donde toda jugada da la victoria al rival es perdedora. Retrocediendo así, jugada a jugada, se clasifican todas las posiciones. El mismo método sirve para laberintos, para hallar el número que falta y para planear un viaje.'
      secret: 'No preguntes cómo empezar, sino qué quieres dejar: un último punto que tu rival deba tomar. Retrocediendo desde ahí se ve que con 2 por 2 puntos gana el segundo. Con 3 por 3, quien empieza gana si cruza todo el tablero por el centro, y pierde si empieza por un borde.'
      plan:
        - step: Las parejas juegan en el tablero de práctica. Luego tapan con el dedo los dos últimos tramos. ¿Podía hacer otra cosa quien perdió?
        - step: Resuelve con la clase 2 por 2 puntos. Dibuja primero los finales, marca G o P (gana o pierde quien juega) y retrocede hasta el tablero vacío.
        - step: Proyecta el reto grande. Antes de que nadie proponga una jugada, pide que describan el final que quieren.
        - step: Resuelven los retos de la ficha y cuentan la historia desde el último tramo hasta el suyo.
        - step: Reparte las cuatro aperturas de 3 por 3 de la tabla. Cada pareja juega la suya, vota quién debería ganar y luego ve el resultado.
      questions:
        - ask: Quedan solo dos puntos, y un tramo podría tomar los dos. ¿Hasta dónde llegas?
          answer: Solo hasta el primero, para que mi rival deba tomar el último.
        - ask: ¿Cuántas jugadas buenas hacen ganadora una posición?
          answer: Una. Pero para llamarla perdedora debo comprobar que todas fallan.
        - ask: ¿Por qué es más fácil empezar a pensar por el final?
          answer: Hay menos opciones, y veo con seguridad quién gana.
      wrongGuesses:
        - guess: Usa todos los puntos que puedas.
          truth: Un tramo largo puede tomar el último punto y perder. Parar uno antes puede ganar.
        - guess: Al final se usan todos los puntos.
          truth: La línea puede aislar puntos. Cuenta solo aquellos a los que aún llega una punta.
      boards:
        - label: 2 por 2 puntos
        - label: 3 por 2 puntos
        - label: 3 por 3 puntos
        - label: 3 por 3, tras medio borde superior
        - label: 3 por 3, tras todo el borde superior
        - label: 3 por 3, tras toda la fila del medio
        - label: 3 por 3, tras una diagonal de esquina a esquina

  black-hole:
    lesson:
      grades: 9–14
      idea: La mediana
      about: 'Cerca del final, da a cada círculo vacío un valor: la ventaja que tendría {first} si fuera el agujero. Así, +2 significa que {first} gana por 2, y −6, que {second} gana por 6. Si los círculos vacíos no se tocan, llenar uno no cambia los otros valores. Cada jugador llena el peor para él, así que el valor más bajo y el más alto desaparecen por turnos. Justo así se halla una mediana: se ordenan los números y se tachan desde los dos extremos.'
      secret: 'No eliges el agujero: eliges cuál no lo será. Llena el círculo que más daño te haría. Cuando juega {first} y los círculos vacíos no se tocan, si nadie falla queda el del valor central. No importa lo grandes que sean el mejor valor y el peor.'
      plan:
        - step: Las parejas juegan en el tablero de práctica y paran cuando quedan tres círculos. Antes de acabar, hacen las dos sumas de cada uno.
        - step: 'Escribe +5, +2 y −6. Dos niños borran uno por turnos: el primero quiere que quede uno alto, y el segundo, uno bajo. Repite con cinco números.'
        - step: Lee los valores de la tabla. Colocan cada grupo en una recta numérica y predicen el resultado antes de verlo.
        - step: Proyecta el reto grande. Calcula con la clase el valor de los círculos vacíos, y fíjate en si algunos se tocan.
        - step: Resuelven los retos de la ficha y escriben las sumas que decidieron su jugada.
      questions:
        - ask: Un círculo toca el 2 y el 3 de {first}, y el 7 de {second}. ¿Cuál es su valor?
          answer: +2. Las sumas serían 5 y 7, y gana la más baja.
        - ask: Los valores son +9, −1 y −2. ¿Ayudaría a {first} un +90 en vez del +9?
          answer: No. {second} llena ese círculo igual, y queda el −1.
        - ask: ¿Por qué la regla pide círculos que no se toquen?
          answer: Un número escrito en uno contaría para su vecino vacío y cambiaría su valor.
      wrongGuesses:
        - guess: Si los valores suman a mi favor, ganaré.
          truth: +9, −1 y −2 suman +6, pero {first} pierde por 1. Decide el valor central, no el total.
        - guess: Guardaré mi mejor círculo para que sea el agujero.
          truth: Tu rival también lo ve, y le basta una jugada para llenarlo.
      boards:
        - label: Los últimos valen +5, +2, −6
        - label: Los últimos valen +9, −1, −2
        - label: Los últimos valen +3, 0, −7
        - label: Los últimos valen +2, +1, −9
        - label: Los últimos valen +5, +3, +2, −5, −14
        - label: Los últimos valen +10, +1, −1, −2, −8

  bunch-of-grapes:
    lesson:
      grades: 6–10
      idea: Caminos en una red
      about: No importan el tamaño ni la forma de las uvas, solo cuáles se tocan. Dibuja un punto por uva y una línea por cada par que se toca, y tendrás lo que en matemáticas se llama un grafo, como un plano del metro. Una mosca recorre un camino que nunca repite un punto. Cuando las moscas quedan separadas, el juego es un concurso de caminos largos, y unas pocas uvas en fila pueden valer más que muchas repartidas en callejones sin salida.
      secret: Cuenta saltos, no uvas. Cuando las moscas ya no pueden encontrarse, gana el camino más largo; si son iguales, pierde quien debe saltar. En una sola fila, {first} tiene que empezar en el medio. Si no, {second} se posa justo al lado y se queda con la parte más larga.
      plan:
        - step: Pon cinco hojas en fila en el suelo. Dos niños son las moscas y recogen cada hoja al dejarla. ¿Dónde conviene empezar?
        - step: Las parejas juegan en el racimo de práctica. Cuando las moscas se separan, cada uno marca su camino más largo y predice quién gana.
        - step: Las parejas dibujan con círculos las filas y los anillos de la tabla, y marcan las uvas de salida que ganan.
        - step: Proyecta el reto grande. Une con líneas las uvas vacías que se tocan y busca los pasos estrechos.
        - step: Resuelven los retos de la ficha y numeran los saltos que le quedan a cada mosca.
      questions:
        - ask: En una fila de 5, {first} empieza en la segunda uva. ¿Dónde debe posarse {second}?
          answer: En la tercera. Quedan dos saltos para {second} y solo uno para {first}.
        - ask: Las moscas están separadas, con tres saltos cada una, y te toca. ¿Quién gana?
          answer: Mi rival. Gasto mis saltos antes, y me atasco antes.
        - ask: ¿Por qué {first} no puede ocupar el medio de un anillo?
          answer: Un anillo no tiene medio. Cada uva tiene dos vecinas, así que todas las salidas son iguales.
      wrongGuesses:
        - guess: Gana la mosca con más uvas de su lado.
          truth: Una mosca no puede volver de un callejón sin salida. Solo cuentan las uvas de un camino.
        - guess: Lo mejor es empezar lejos de la otra mosca.
          truth: Posarse a su lado puede cerrarle el paso. En una fila, le quita todo un lado.
      boards:
        - label: Fila de 4 uvas
        - label: Fila de 5 uvas
        - label: Fila de 6 uvas
        - label: Fila de 7 uvas
        - label: Anillo de 5 uvas
        - label: Anillo de 6 uvas
        - label: Anillo de 7 uvas

  splatter:
    lesson:
      grades: 6–11
      idea: Comparar con la diferencia
      about: Cada punto es un turno que su dueño aún puede jugar, así que no importa cuántos tienes, sino cuántos más que tu rival. Una gota, que borra solo tu punto, te cuesta uno. Una mancha que borra tres suyos y dos tuyos te da uno más de ventaja, igual que una que borra dos y uno. Aquí los niños ven la resta como comparación, no solo como quitar, y descubren que quitar lo mismo a los dos lados no cambia la diferencia.
      secret: 'Juzga una mancha por lo que pierde tu rival menos lo que pierdes tú, contando el punto que eliges. Cuando ningún punto negro toca uno blanco, haz gotas y cuenta: gana quien tiene más y, con los mismos, pierde quien juega. En la tabla, {first} gana justo cuando una mancha borra más blancos que negros.'
      plan:
        - step: Dibuja tres puntos negros y, lejos, tres blancos. Juega solo con gotas. ¿La clase prefiere empezar o ir después?
        - step: 'Las parejas juegan en el tablero de práctica. Antes de cada mancha, dicen el cambio en voz alta: «Tres tuyos por dos míos».'
        - step: 'Copia las filas de la tabla: N es un punto negro y B, uno blanco. Buscan el mejor cambio para {first}. Gana quien borre los últimos de ambos.'
        - step: Proyecta el reto grande. Junto a cada punto que podría manchar, escribe lo que perdería cada lado.
        - step: Resuelven los retos de la ficha y anotan los puntos de cada lado antes y después.
      questions:
        - ask: '¿Qué da más ventaja: cuatro suyos por tres tuyos, o tres por uno?'
          answer: Tres por uno. Da 2, y la mancha más grande solo da 1.
        - ask: Ningún punto negro toca uno blanco. Tienes 4, y tu rival también. ¿Quieres que te toque?
          answer: No. Gastaría antes mi último punto.
        - ask: ¿Cuándo deja una mancha la diferencia igual?
          answer: Cuando borra los mismos de cada color, contando el punto que elegí.
      wrongGuesses:
        - guess: La mancha más grande es la mejor.
          truth: Puede borrar más puntos tuyos que de tu rival. Cuenta los dos colores.
        - guess: Tenemos los mismos puntos, así que es justo.
          truth: Importa dónde están. {first} gana en N B N B, pero pierde en N N B B.
      boards:
        - label: 'Una fila: N N B B'
        - label: 'Una fila: N B B N'
        - label: 'Una fila: B N N B'
        - label: 'Una fila: N B N B'
        - label: 'Una fila: N N N B B B'
        - label: 'Una fila: N N B B N B'
        - label: 'Una fila: N B N B N B'

  row-call:
    lesson:
      grades: 8–13
      idea: Prepararse para el peor caso
      about: 'Tú eliges la línea, pero tu rival elige la casilla, y elegirá la que menos te ayude. Así que una línea vale lo que su peor casilla. Para comparar líneas, busca el peor resultado de cada una y quédate con el mejor de ellos. Esto se llama minimax: así juegan las computadoras, y así planeamos cuando no podemos contar con la suerte. Además, afina dos palabras de las que dependen las matemáticas: «alguna» y «todas».'
      secret: 'Una línea gana en el acto solo si todas sus casillas vacías te dan tres seguidas. Por eso, busca líneas con pocas casillas libres. El juego no está igualado: en 3 por 3 hay empate, pero si nadie falla, {first} gana en 4 por 3 y en 4 por 4. Para que sea justo, alterna quién pide primero.'
      plan:
        - step: 'Ofrece dos bolsas: una con un 1 y un 10, y otra con un 4 y un 5. La clase elige la bolsa, pero tú eliges qué número le das. ¿Cuál es mejor?'
        - step: Las parejas juegan en el tablero de práctica. Antes de pedir, cada uno señala la casilla que espera recibir.
        - step: Proyecta el reto grande. Repasa las líneas una por una, mientras media clase busca la respuesta más dañina a cada una.
        - step: Resuelven los retos de la ficha usando la palabra «todas» en cada razón.
        - step: 'Muestra la tabla. Con 4 columnas y 3 filas, las parejas prueban dos comienzos: pedir una columna central y pedir una del borde.'
      questions:
        - ask: Una línea tiene tres casillas vacías, y con dos ganarías. ¿Te darán una?
          answer: No. Mi rival elegirá la tercera.
        - ask: ¿Puede ganar seguro una línea con dos casillas vacías?
          answer: Sí, si las dos ganan. En una fila de cuatro, bastan dos letras mías en el medio.
        - ask: ¿Por qué es especial una línea con una sola casilla vacía?
          answer: Mi rival no puede elegir, así que sé dónde irá mi letra.
      wrongGuesses:
        - guess: Pide la línea que tiene la mejor casilla.
          truth: Te darán la peor. Compara las líneas por su peor casilla.
        - guess: Nadie puede ganar si el rival coloca todas sus letras.
          truth: Las líneas se llenan y las opciones se acaban. En 4 por 3, {first} puede forzar tres seguidas.
      boards:
        - label: 3 por 2
        - label: 4 por 2
        - label: 3 por 3
        - label: 4 por 3
        - label: 4 por 4

  knight-chase:
    lesson:
      grades: 8–14
      idea: Paridad en un tablero de ajedrez
      about: 'Sombrea el tablero como el de ajedrez y aparece una regla oculta: el caballo cambia de color en cada salto. Si los caballos salen del mismo color, vuelven a coincidir cada vez que va a saltar {first}. Un salto siempre cae en el otro color, así que {first} nunca puede capturar, dure lo que dure la persecución. Esta división en dos clases, como par e impar, se llama paridad. Permite demostrar que algo es imposible sin probar ni una partida.'
      secret: 'En 8 por 8, las esquinas de salida son del mismo color, así que solo {second} puede capturar. Además, {second} puede ganar siempre copiando: responde a cada salto con el mismo, girado media vuelta en el tablero. Para arreglarlo, prohíbe copiar y alterna quién empieza.'
      plan:
        - step: Las parejas juegan en el tablero de práctica. Anota las capturas de cada caballo en toda la clase. ¿Es solo suerte?
        - step: Sombrean una cuadrícula como un ajedrez y siguen a un caballo seis saltos, diciendo cada color en voz alta. Luego siguen a dos.
        - step: Lee los tamaños de la tabla. Comprueban en cada uno si las esquinas opuestas son del mismo color, y lo comparan con quién gana.
        - step: Proyecta el reto grande. Decide por los colores qué caballo es el cazador y cuál solo puede ganar encerrando al otro.
        - step: Resuelven los retos de la ficha. Quien acabe pronto juega como {second} en el tamaño de práctica y prueba a copiar.
      questions:
        - ask: Un caballo sale de una casilla oscura. ¿En qué color está tras 15 saltos?
          answer: En el claro. Cada dos saltos vuelve al oscuro, y sobra uno.
        - ask: ¿Qué caballo puede capturar en 5 por 4?
          answer: Solo {first}. Las esquinas son distintas, así que en cada turno suyo los caballos están en colores distintos.
        - ask: ¿Cómo sabes por el tamaño si las esquinas opuestas son del mismo color?
          answer: Lo son si los dos lados son pares o los dos impares.
      wrongGuesses:
        - guess: '{first} podría capturar en 8 por 8 si {second} se descuida.'
          truth: Ni aunque lo intenten los dos. En ese turno, los colores nunca lo permiten.
        - guess: Un caballo que no puede capturar no puede ganar.
          truth: Gana igual si el otro se queda antes sin saltos.
      boards:
        - label: 3 por 3
        - label: 4 por 3
        - label: 4 por 4
        - label: 5 por 4
        - label: 5 por 5
        - label: 6 por 5
        - label: 6 por 6

  stained-glass:
    lesson:
      grades: 7–12
      idea: 'Lo justo: yo corto, tú eliges'
      about: 'Pintar un vidrio hace dos cosas: gasta un turno y le quita al rival todos los vidrios vecinos. La primera jugada ya gana terreno, y tener las mismas reglas no iguala el juego. Los niños pueden reunir pruebas de eso y luego arreglarlo. Si uno pinta el primer vidrio y el otro elige bando, una apertura fuerte solo ayuda a quien elige. Es la idea de repartir un pastel: uno corta y el otro elige su parte.'
      secret: 'Empezar es una gran ventaja en casi todos los vitrales. Para arreglarlo, que uno pinte el primer vidrio y el otro elija quién ser. Los anillos de 4, 6 u 8 vidrios son una excepción: ahí gana el segundo, pintando siempre el vidrio opuesto al último.'
      plan:
        - step: Las parejas juegan en el vitral de práctica. Anota las victorias del primero y del segundo. ¿Bastan para decir que el juego es injusto?
        - step: Da a cada pareja una fila y un anillo de la tabla, para dibujar y jugar dos veces. ¿En cuáles puede defenderse el segundo, y cómo?
        - step: 'Proyecta el reto grande. Clasifica cada vidrio vacío: solo mío, solo tuyo, de los dos o de nadie.'
        - step: Resuelven los retos de la ficha y cuentan los vidrios que aún puede usar cada jugador.
        - step: Pregunta cómo repartir con justicia una galleta entre dos. Luego dibujan un vitral y juegan a «yo pinto, tú eliges». ¿Cómo cambia la primera jugada?
      questions:
        - ask: ¿Qué vidrio gana en el acto en una fila de 3?
          answer: El del medio. Toca los otros dos, y mi rival se queda sin lugar.
        - ask: ¿Por qué copiar funciona en un anillo de 6 y no en uno de 5?
          answer: Con 6, cada vidrio tiene otro justo enfrente. Con 5, ninguno.
        - ask: Tu rival elegirá bando tras tu primer vidrio. ¿Debes pintar el mejor?
          answer: No, se lo quedaría. Quiero uno que haga difícil elegir.
      wrongGuesses:
        - guess: Tenemos las mismas reglas, así que es justo.
          truth: Aun así, uno empieza. En toda fila de 2 a 9 vidrios, ese jugador puede ganar seguro.
        - guess: Los vidrios con igual número de vecinos valen lo mismo.
          truth: En una fila de 5, tres vidrios tienen dos vecinos, pero solo gana el del medio.
      boards:
        - label: Fila de 3 vidrios
        - label: Fila de 4 vidrios
        - label: Fila de 5 vidrios
        - label: Anillo de 4 vidrios
        - label: Anillo de 5 vidrios
        - label: Anillo de 6 vidrios
        - label: Anillo de 7 vidrios
        - label: Anillo de 8 vidrios

  reverse-stained-glass:
    lesson:
      grades: 7–12
      idea: Colorear mapas
      about: 'Es la regla de los mapas: dos vecinos no pueden tener el mismo color. Con solo dos colores, algunos mapas no se pueden terminar. En un anillo los colores deben alternarse, lo que funciona con un número par de vidrios y falla con uno impar. Está demostrado que cuatro colores bastan para cualquier mapa plano. En el juego, cada vidrio que pintas te cierra sus vecinos, así que una buena jugada es la que te cuesta poco.'
      secret: 'Tus vidrios solo te bloquean a ti: busca los que tengan pocos vecinos libres y guarda los que tu rival nunca podrá usar. Empezar no es un regalo: el segundo gana en todas las filas y anillos de la tabla. En una estrella, cuyas puntas solo tocan el centro, quien empieza gana con 3 o 5 puntas, pero no con 4.'
      plan:
        - step: Las parejas juegan en el vitral de práctica. Después miran cada vidrio que quedó vacío y dicen quién no podía usarlo y por qué.
        - step: Cada pareja colabora para llenar anillos de 4, 5, 6 y 7 vidrios con dos dibujos, sin vecinos iguales. ¿Cuáles necesitan un tercero?
        - step: 'Dibuja una estrella: un vidrio central, con puntas que no se tocan. Las parejas juegan con 3, 4 y 5 puntas y comparan con la tabla.'
        - step: Proyecta el reto grande. Por cada vidrio disponible, cuenta cuántos otros le costaría a quien lo pinte.
        - step: Resuelven los retos de la ficha y marcan los vidrios que guardan para después.
      questions:
        - ask: ¿Se puede llenar un anillo de 99 vidrios con dos dibujos?
          answer: No. Se alternan, así que el 99 es igual al 1, y esos dos se tocan.
        - ask: ¿Por qué el centro de una estrella es mala primera jugada?
          answer: 'Toca todas las puntas: yo ya no puedo jugar más, y mi rival sí.'
        - ask: Tres vidrios se tocan todos entre sí. ¿Se pueden pintar los tres?
          answer: No. Dos tendrían el mismo dibujo, así que uno queda vacío.
      wrongGuesses:
        - guess: Toma primero el vidrio grande del medio.
          truth: El tamaño no cuenta, y cada vecino de ese vidrio es uno que ya no podrás pintar.
        - guess: Si pinto junto a mi rival, lo bloqueo.
          truth: Tu rival ya no podía usar ese vidrio, y sus vecinos se cierran solo para ti.
      boards:
        - label: Fila de 4 vidrios
        - label: Fila de 5 vidrios
        - label: Anillo de 5 vidrios
        - label: Anillo de 6 vidrios
        - label: Estrella de 3 puntas
        - label: Estrella de 4 puntas
        - label: Estrella de 5 puntas

  crossed:
    lesson:
      grades: 8–13
      idea: Contar cruces sin dibujar
      about: Una línea divide los demás círculos en dos grupos, uno a cada lado. Otra línea la cruza justo cuando une un círculo de un grupo con uno del otro. No importan el largo ni la inclinación, solo el orden de los círculos en el borde. Así, los niños pueden contar los cruces antes de dibujar, mirando solo los extremos. Preguntarse qué sigue siendo cierto al doblar o estirar un dibujo es el comienzo de la rama de las matemáticas llamada topología.
      secret: 'Para contar los cruces de una línea, recorre el borde de uno de sus extremos al otro y cuenta las líneas que tienen un solo extremo en tu camino. Con 2 círculos por lado, el reparto decide la apertura: una primera línea que deja dos grupos pares empata, y una que deja dos impares pierde por un punto.'
      plan:
        - step: Las parejas juegan en el tablero de práctica. Cada uno debe anunciar los puntos de su línea antes de trazarla.
        - step: Pon a ocho niños en círculo y tiende un hilo entre dos. Nombra a otros dos. ¿Se cruzarán los hilos? Que busquen una regla que no necesite hilo.
        - step: Proyecta el reto grande. Calcula los puntos de cada línea propuesta recorriendo el borde, y solo después trázala para comprobar.
        - step: Resuelven los retos de la ficha y anotan los puntos de su línea y los de la mejor respuesta.
        - step: Con 2 círculos por lado, las parejas trazan primeras líneas que repartan el resto como en la tabla. ¿En qué se parecen los repartos que pierden?
      questions:
        - ask: Numera en orden los círculos del borde. ¿La línea del 1 al 7 cruza la del 4 al 10?
          answer: Sí. El 4 está entre el 1 y el 7, y el 10 no.
        - ask: Una línea tiene 2 círculos libres a un lado y 6 al otro. ¿Cuántas líneas más podrían cruzarla?
          answer: Dos como mucho. Cada una necesita un círculo del grupo menor.
        - ask: ¿Por qué la primera línea nunca suma?
          answer: Aún no hay nada que cruzar. Solo prepara puntos para las siguientes.
      wrongGuesses:
        - guess: La línea más larga suma más.
          truth: Solo suma por las líneas cuyos extremos separa. Una larga puede no separar ninguno.
        - guess: Lo mejor es empezar repartiendo los círculos por la mitad.
          truth: Con 2 por lado, el reparto de 3 y 3 pierde, y el de 2 y 4 empata.
      boards:
        - label: 2 círculos por lado
        - label: 2 por lado, la primera línea deja 0 y 6
        - label: 2 por lado, la primera línea deja 1 y 5
        - label: 2 por lado, la primera línea deja 2 y 4
        - label: 2 por lado, la primera línea deja 3 y 3
        - label: 3 círculos por lado

  number-chain:
    lesson:
      grades: 7–12
      idea: Simetría de media vuelta
      about: 'Gira media vuelta el tablero inicial, y los números de cada jugador caen justo sobre los del otro. Es la simetría central, como la de un naipe, y no es igual que la de un espejo. Si el lado del tablero es par, cada casilla tiene una compañera al otro lado del centro. Si {second} escribe siempre el mismo número en la compañera, la simetría vuelve tras cada turno: la copia siempre está permitida y los números más altos acaban iguales.'
      secret: En 4 por 4 o 6 por 6, con un número por turno, {second} al menos empata si copia cada jugada con media vuelta. Un tablero impar tiene una casilla central sin compañera, y en 3 por 3 {first} gana ocupándola. Para impedir la copia, se escriben dos números por turno, pero solo uno en el primero de todos.
      plan:
        - step: Las parejas juegan en el tablero de práctica. Antes, que lo giren media vuelta. ¿Qué cambia? Los menores empiezan igual, desde dos esquinas.
        - step: Juega como {second} contra la clase en 4 por 4, y copia cada jugada con media vuelta. Sigue hasta que alguien señale tu casilla antes que tú.
        - step: Las parejas intentan vencer a quien copia en 4 por 4, y luego en 3 por 3. Muestra la tabla y prueba su regla de dos números por turno.
        - step: Proyecta el reto grande. Deja la copia a un lado y pregunta a qué casillas vacías puede llegar aún cada jugador.
        - step: Resuelven los retos de la ficha y anotan el número más alto al que llegará cada uno.
      questions:
        - ask: En 4 por 4, ¿cuál es la compañera de la segunda casilla de la fila de arriba?
          answer: La tercera de la fila de abajo, en línea recta por el centro.
        - ask: ¿Por qué quien copia siempre encuentra vacía la compañera?
          answer: 'Las casillas se llenan por pares: si una estaba vacía, su compañera también.'
        - ask: ¿Qué tableros tienen una casilla que es su propia compañera?
          answer: Los de lados impares, como 3 por 3 y 5 por 5. Es la central.
      wrongGuesses:
        - guess: Una jugada muy astuta vencerá a quien copia.
          truth: En un tablero par, con un número por turno, toda jugada se puede copiar, sea astuta o no.
        - guess: Gana quien llena más casillas.
          truth: Solo cuenta el número más alto. Muchas ramas cortas pueden perder contra una cadena larga.
      boards:
        - label: 3 por 3
        - label: 3 por 3, si {first} no ocupa el centro
        - label: 4 por 4
        - label: 4 por 4, si {first} escribe otro 2
        - label: 3 por 3, dos números por turno
        - label: 4 por 4, dos números por turno

  prophecies:
    lesson:
      grades: 8–14
      idea: Frases que hablan de sí mismas
      about: Cada número predice cuántos números tendrá su fila o su columna, y al escribirlo cambia justo lo que predice. Es como «Esta frase tiene cinco palabras», que es verdad porque se cuenta a sí misma. En lógica, esto se llama autorreferencia. Para jugar bien, los niños buscan el mínimo y el máximo de números que aún puede tener una línea, y notan que un número sube la cuenta, mientras que una X baja el tope.
      secret: 'Una línea acabará al menos con los números que ya tiene, y como mucho con esos más sus casillas vacías. Solo puede cumplirse una profecía dentro de ese margen. Lo grande no siempre es mejor: en 3 por 2, el único comienzo que gana es un 2, que puede cumplirse en su fila y en su columna.'
      plan:
        - step: Escribe «Esta frase tiene ___ palabras». ¿Qué número la hace verdadera? Luego dibuja una fila de cuatro casillas y llénala para que un 3 acierte.
        - step: Las parejas juegan en el tablero de práctica. A media partida, anotan el mínimo y el máximo de números con que puede acabar cada fila.
        - step: 'Proyecta el reto grande. Clasifica sus números: seguro que anota, puede anotar y no puede anotar.'
        - step: Resuelven los retos de la ficha y dicen qué profecía ayuda o estropea su jugada.
        - step: 'Dibuja 3 por 2 casillas, y que voten el mejor comienzo: 1, 2, 3 o X. Las parejas prueban su elección antes de ver la tabla.'
      questions:
        - ask: Una fila tiene dos números, una X y dos casillas vacías. ¿Qué profecías pueden cumplirse?
          answer: 2, 3 o 4, según haya cero, uno o dos números en las vacías.
        - ask: ¿Pueden acertar sobre una fila dos de sus profecías?
          answer: No. La fila tiene una sola cantidad, y en ella ningún número se repite.
        - ask: El 4 de tu rival está en una fila de cuatro con una casilla vacía. ¿Cómo lo estropeas ahí?
          answer: Escribo una X. Así la fila no puede tener cuatro números.
      wrongGuesses:
        - guess: Lo mejor es escribir el número más grande.
          truth: Necesita una línea sin ninguna X, así que una sola X lo estropea ahí.
        - guess: Una X es un turno perdido.
          truth: No suma por sí misma, pero puede dejar la cuenta en tu número y no en el de tu rival.
      boards:
        - label: 2 por 2
        - label: 3 por 2
        - label: 3 por 2, si {first} escribe un 1
        - label: 3 por 2, si {first} escribe un 2
        - label: 3 por 2, si {first} escribe un 3
        - label: 3 por 2, si {first} escribe una X
