version: 1
games:
  ultimate-tic-tac-toe:
    phrases:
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
      key-answer: Juega en {move}.
      reminder: Tres letras tuyas en raya (horizontal, vertical o diagonal) ganan un tablero. Tres tableros en raya ganan la partida. Tu casilla manda a tu rival al tablero de esa misma posición. Si está ganado o lleno, puede ir a cualquiera abierto.
      how-to-answer: Escribe tu letra en una casilla.
      reply-shown: juega en la casilla de rayitas
      answer-shown: juega en la casilla del recuadro
      over-title: Gana tu tercer tablero
      over-hint: ¿Qué tablero te daría tres tableros en raya? ¿Puedes ganarlo ya?
      over-why: Con él tienes <b>tres tableros en raya</b>.
      third-board-title: Gana tu tercer tablero
      third-board-hint: ¿Qué tablero te daría tres tableros en raya? ¿Puedes ganarlo ya?
      third-board-why: Así haces tres {you} en raya, y ganas ese tablero.
      third-board-brief: gana tu tercer tablero
      in-reach-title: Llévate el tercer tablero
      in-reach-hint: ¿Qué tablero te daría tres tableros en raya?
      in-reach-why: '{how, select, free {Puedes jugar en cualquier tablero abierto} other {Te toca el tablero de la estrella}}. Juega en una estrella: ganas ese tablero y tienes tres en raya.'
      in-reach-brief: puedes ganar tu tercer tablero en raya
      in-reach-against: '{rival} puede jugar en una estrella y ganar tres tableros en raya'
      no-escape-title: No dejes salida
      no-escape-hint: Busca la casilla con la que ganarías la partida. ¿Adónde puedes mandar a {rival} para que cualquier respuesta te deje jugar ahí?
      no-escape-why: Con {stars, plural, one {la} other {cualquier}} estrella ganarías tu tercer tablero en raya. {rival} tiene que jugar {where, select, sent {en el tablero de rayitas, } other {}}en {count, plural, one {el} other {un}} <b>?</b>, y {count, plural, one {eso} other {cada uno}} te manda {how, select, sent {al tablero de una estrella} free {a un tablero ganado o lleno, así que juegas donde quieras} other {al tablero de una estrella o a uno ganado o lleno (y juegas donde quieras)}}. <b>{blocks, select, yes {Si {rival} tapa una estrella, juega en otra} other {Juega en {stars, plural, one {la} other {una}} estrella}}.</b>
      no-escape-brief: cualquier respuesta te deja ganar tu tercer tablero
      no-escape-against: juegues donde juegues (?), {rival} llega a una estrella y gana la partida
      one-escape-title: Cierra la última salida
      one-escape-hint: Manda a {rival} a un tablero con una sola casilla segura. ¿Adónde te manda esa casilla, y qué puedes hacer allí?
      one-escape-why: '{where, select, sent {Así mandas a {rival} al tablero de rayitas. } other {}}{count, plural, =0 {{rival} solo puede jugar en una casilla, la del <b>!</b>.} other {Con {stars, plural, one {la} other {cualquier}} estrella ganarías la partida, y {count, plural, one {el} other {cada}} <b>?</b> {how, select, sent {te manda al tablero de una estrella} free {te manda a un tablero ganado o lleno, y podrías ir a por ella} other {te manda al tablero de una estrella o te deja jugar donde quieras}}. {blocks, select, yes {Si tapa una estrella, te queda otra. } other {}}Así que {rival} tiene que jugar en el <b>!</b>.}}'
      then-trap: Juega en la casilla del recuadro. {next}
      escaped-caption: '{rival} juega ahí, y {how, select, free {te deja jugar en cualquier tablero abierto} other {te manda al tablero de rayitas}}.'
      one-escape-brief: '{rival} tiene una sola casilla segura, y ninguna tras tu siguiente jugada'
      one-escape-against: tienes que jugar en el !, y la siguiente jugada de {rival} te deja sin casillas seguras
      gets-away-caption: '{rival} puede jugar en {count, plural, one {el} other {un}} <b>!</b>, y entonces no llegas a ninguna casilla ganadora.'
      new-star-title: Prepara la victoria
      new-star-hint: Quédate a una letra de los tres tableros en raya, y mira adónde tendrá que mandarte {rival}.
      new-star-why: '{takes, select, yes {Así ganas un tablero.} other {Así pones dos en línea en un tablero que necesitas.}}'
      new-star-brief: quédate a una letra de ganar
