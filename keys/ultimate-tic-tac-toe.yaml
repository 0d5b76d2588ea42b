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
      no-escape-hint: Find the square that would win you the game. Where can you send {rival}, so that every reply lets you play there?
      no-escape-why: '{stars, plural, one {The star} other {Any star}} would win your third board in a row. {rival} must play {where, select, sent {in the dashed board, } other {}}on {count, plural, one {the} other {a}} <b>?</b>, and {count, plural, one {that} other {each}} sends you to {how, select, sent {a star’s board} free {a won or full board, so you may play anywhere} other {a star’s board or a won or full one (then you may play anywhere)}}. <b>{blocks, select, yes {If {rival} fills one star, take another} other {Take {stars, plural, one {the} other {a}} star}}.</b>'
      no-escape-brief: every reply lets you win your third board
      no-escape-against: wherever you play (?), {rival} gets to a star and wins the game
      one-escape-title: Close the last way out
      one-escape-hint: Send {rival} to a board with just one safe square. Where does that square send you, and what can you do there?
      one-escape-why: '{where, select, sent {This sends {rival} to the dashed board. } other {}}{count, plural, =0 {{rival} has just one square to play in, marked <b>!</b>.} other {{stars, plural, one {The star} other {Any star}} would win you the game, and {count, plural, one {the} other {each}} <b>?</b> {how, select, sent {sends you to a star’s board} free {sends you to a won or full board, so you could take it} other {sends you to a star’s board, or lets you play anywhere}}. {blocks, select, yes {Filling one star leaves you another. } other {}}So {rival} must play on the <b>!</b>.}}'
      then-trap: Play in the boxed square. {next}
      escaped-caption: '{rival} plays there, which {how, select, free {lets you play in any open board} other {sends you to the dashed board}}.'
      one-escape-brief: '{rival} has one safe square, and none after your next move'
      one-escape-against: you must play on the !, and {rival}’s next move leaves you no safe square
      gets-away-caption: '{rival} can play on {count, plural, one {the} other {a}} <b>!</b>, and then you cannot get to a winning square.'
      new-star-title: Get ready to win
      new-star-hint: Get one letter away from three boards in a row, and look at where {rival} must send you next.
      new-star-why: '{takes, select, yes {This wins a small board.} other {This makes two in a line in a board that you need.}}'
      new-star-brief: get one letter away from winning
