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
      that-board: el tablero {board}
      any-board: cualquier tablero abierto
      letters-lead: >-
        {count, plural, =0 {} one {La casilla A te manda al tablero A} other {Cada casilla con letra te manda al tablero de su letra}}{count, plural,
          =0 {}
          other {{how, select,
            sent {, que tiene una estrella.}
            free {. Está ganado o lleno, así que juegas donde quieras.}
            other {. O tiene una estrella, o está ganado o lleno y juegas donde quieras.}}}}{wins, select, yes { Ganar un tablero no salva a {rival}.} other {}}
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
      no-escape-hint: Con el tablero {needed} puedes ganar la partida. ¿Adónde puedes mandar a {rival} para que ninguna respuesta te impida jugar en él?
      no-escape-why: >-
        Con {stars, plural, one {la} other {cualquier}} estrella ganarías tu tercer tablero en raya. {rival} tiene que jugar en {place}. {leads}
        {blocks, select, yes {Si {rival} tapa una estrella, llegas a otra. } other {}}<b>Juega en {stars, plural, one {la} other {una}} estrella.</b>
      no-escape-brief: cualquier respuesta te deja ganar tu tercer tablero
      no-escape-against: cada casilla en la que puedes jugar manda a {rival} al tablero de su letra. Desde ahí llega a una estrella y gana la partida
      one-escape-title: Cierra la última salida
      one-escape-hint: Con el tablero {needed} puedes ganar la partida. Déjale a {rival} una sola casilla segura. ¿Adónde te manda esa casilla, y qué puedes hacer allí?
      one-escape-why: >-
        {stars, plural, =0 {} one {Con la estrella ganarías la partida. } other {Con cualquier estrella ganarías la partida. }}{rival} tiene que jugar en {place}. {leads}
        {blocks, select, yes {Si {rival} tapa una estrella, llegas a otra. } other {}}{count, plural, =0 {A {rival} solo le queda la casilla del <b>!</b>.} other {Así que {rival} solo está a salvo en la casilla del <b>!</b>.}}
      then-trap: Juega en la casilla del recuadro. {next}
      escaped-caption: '{rival} juega en esa casilla{wins, select, yes { y gana ese tablero} other {}}. Ahora te toca en {place}.'
      one-escape-brief: '{rival} tiene una sola casilla segura, y ninguna tras tu siguiente jugada'
      one-escape-against: '{stars, plural, =0 {} other {{rival} va a por una estrella, y }}tienes que jugar en el <b>!</b>. Su siguiente jugada te deja sin casillas seguras'
      gets-away-caption: Dejas que {rival} juegue en {place}. Con {count, plural, one {el} other {cualquier}} <b>!</b> te impide llegar a {stars, plural, =0 {tu casilla ganadora} one {la estrella} other {las estrellas}}.
      new-star-title: Prepara la victoria
      new-star-hint: Aún no ganas la partida con ninguna casilla. Prepara una en el tablero {needed}, y déjale poco que elegir a {rival}.
      new-star-why: '{takes, select, yes {Así ganas un tablero.} other {Así pones dos en raya en un tablero que necesitas.}}'
      new-star-brief: quédate a una letra de ganar
