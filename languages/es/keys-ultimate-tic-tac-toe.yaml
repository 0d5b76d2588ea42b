version: 1
games:
  ultimate-tic-tac-toe:
    phrases:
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
