version: 1
games:
  ultimate-tic-tac-toe:
    phrases:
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
      key-answer: Play {move}.
      reminder: 'Three of your letters in a row (across, down or slanting) win a small board. Three boards in a row win the game. Your square sends your rival to the matching board: top left square, top left board. If that board is won or full, they may pick any open one.'
      how-to-answer: Write your letter in one square.
      reply-shown: plays in the dashed square
      answer-shown: play in the boxed square
      that-board: the {board} board
      any-board: any open board
      letters-lead: >-
        {count, plural, =0 {} one {Square A sends you to board A} other {Each lettered square sends you to the board with its letter}}{count, plural,
          =0 {}
          other {{how, select,
            sent {, which has a star.}
            free {. That board is won or full, so you may play anywhere.}
            other {. That board has a star, or is won or full, so that you may play anywhere.}}}}{wins, select, yes { Winning a small board does not save {rival}.} other {}}
      over-title: Win your third board
      over-hint: Which small board would give you three boards in a row? Can you win it now?
      over-why: That gives you <b>three boards in a row</b>.
      third-board-title: Win your third board
      third-board-hint: Which small board would give you three boards in a row? Can you win it now?
      third-board-why: This makes three {you}s in a row, and wins the small board.
      third-board-brief: win your third board
      in-reach-title: Take your third board
      in-reach-hint: Which small board would give you three boards in a row?
      in-reach-why: 'You {how, select, free {may play in any open board} other {are sent to the star’s board}}. Play on a star: it wins that board, and gives you three boards in a row.'
      in-reach-brief: you can win your third board in a row
      in-reach-against: '{rival} can play on a star, and win three boards in a row'
      no-escape-title: Leave no way out
      no-escape-hint: The {needed} board can win you the game. Where can you send {rival}, so that no reply keeps you out of it?
      no-escape-why: >-
        {stars, plural, one {The star} other {Any star}} would win your third board in a row. {rival} must play in {place}. {leads}
        {blocks, select, yes {If {rival} fills one star, you still get to another. } other {}}<b>Take {stars, plural, one {the} other {a}} star.</b>
      no-escape-brief: every reply lets you win your third board
      no-escape-against: each square that you can play sends {rival} to the board with its letter. From there {rival} gets to a star, and wins the game
      one-escape-title: Close the last way out
      one-escape-hint: The {needed} board can win you the game. Leave {rival} just one safe square. Where does that square send you, and what can you do there?
      one-escape-why: >-
        {stars, plural, =0 {} one {The star would win you the game. } other {Any star would win you the game. }}{rival} must play in {place}. {leads}
        {blocks, select, yes {If {rival} fills one star, you still get to another. } other {}}{count, plural, =0 {That leaves {rival} only the <b>!</b> square.} other {So only the <b>!</b> square is safe for {rival}.}}
      then-trap: Play in the boxed square. {next}
      escaped-caption: '{rival} plays in that square{wins, select, yes {, and wins its board} other {}}. Now you play in {place}.'
      one-escape-brief: '{rival} has one safe square, and none after your next move'
      one-escape-against: '{stars, plural, =0 {} other {{rival} is after a star, and }}you must play on the <b>!</b>. {rival}’s next move leaves you no safe square'
      gets-away-caption: It lets {rival} play in {place}. {count, plural, one {The} other {Any}} <b>!</b> keeps you away from {stars, plural, =0 {your winning square} one {the star} other {the stars}}.
      new-star-title: Get ready to win
      new-star-hint: No square wins you the game yet. Make one in the {needed} board, and leave {rival} little choice.
      new-star-why: '{takes, select, yes {This wins a small board.} other {This makes two in a row in a board that you need.}}'
      new-star-brief: get one letter away from winning
