version: 1
games:
  ultimate-tic-tac-toe:
    phrases:
      reminder: Three in a row wins a small board. The square that you pick in it sends your rival to the matching board. If that board is won or full, they may pick any open one. Three small boards in a row win.
      board-top-left: top left
      board-top-middle: top middle
      board-top-right: top right
      board-middle-left: middle left
      board-center: center
      board-middle-right: middle right
      board-bottom-left: bottom left
      board-bottom-middle: bottom middle
      board-bottom-right: bottom right
      play-in: Play in the <b>{board}</b> board, inside the dashes.
      play-anywhere: You may play in <b>any</b> small board that is not won or full.
      effect: >-
        This {deed, select, wins {wins the {board} board and {sending}} blocks {blocks {rival} in the {board} board and {sending}} other {{sending}}}.
      sends: sends {rival} to the {board} board, which has {count, plural, one {just one empty square} other {# empty squares}}
      sets-free: lets {rival} pick any open board
      key-answer: Play {move}.
