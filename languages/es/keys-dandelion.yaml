version: 1
games:
  dandelion:
    phrases:
      rounds: Ronda
      reminder: '{first} planta una flor en una casilla vacía{plant, select, seeds { o con semilla} other {}}. {second} sopla hacia una dirección nueva, y todas las flores lanzan semillas (puntos) hacia allí, sobre flores y semillas, hasta el borde. Una dirección no se usa. Si el tablero se llena, gana {first}; si no, {second}.'
      still-to-come: 'Por jugar: {flowers, plural, one {# flor} other {# flores}} y {gusts} de los vientos {winds}.'
      key-answer: '{side, plural, =1 {Planta en} other {Sopla hacia el}} {move}.'
      enough-flowers: '{count, plural, =0 {Ahora llegan dos vientos o más a cada casilla vacía, así que todas se llenarán.} one {Ahora llegan dos vientos o más a cada casilla vacía menos {squares}, y para esa tienes una flor.} other {Ahora llegan dos vientos o más a cada casilla vacía menos {squares}, y tienes una flor para cada una de esas.}}'
      still-in-doubt: 'Aún falta asegurar {squares}, y para eso tienes {flowers, plural, one {tu última flor} other {tus otras # flores}}.'
      blow-now: '{count, plural, =0 {{sown, plural, =0 {El viento {wind} no siembra nada, así que gástalo ya. } other {}}} other {Gasta ya el viento {wind}, antes de que una flor nueva le permita sembrar {squares}. }}'
      stays-empty: En el dibujo, {squares} {count, plural, one {queda vacía} other {quedan vacías}}.
      key-result: '{outcome, select, win {Aquí ganas en la jugada {count}.} other {Si nadie falla, gana {rival}.}} Los aros son las semillas nuevas.'
