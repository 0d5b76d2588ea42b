# yaml-language-server: $schema=../schemas/catalogue.json
# The words that all games and documents share. A game's own `phrases` in games.yaml come first.
# docs/catalogue.md describes the placeholders, plural forms and choices.
version: 1
language: en
words:
  # Every page
  imprint: Paper Games
  imprint-with-seed: Paper Games · seed {seed}
  seed-and-volume: '{seed} · volume {volume}'
  none: none
  then: '{before} then {next}'
  or: '{before} or {next}'

  # Titles of documents
  many-games: '{count} games'
  title-sheet: 'Paper Games: {games}'
  title-puzzles: 'Puzzles: {games}'
  title-answers: 'Answers: {games}'
  title-boards: 'Boards: {games}'
  title-worksheets: '{title}: {games}'
  title-teacher: '{title}: {games}. For the teacher'

  # A pack
  belongs-to: This pack belongs to
  belongs-to-players: This pack belongs to {players}
  alt-title-page: A window of stained glass, to color in.
  chapter: Chapter {number}
  chapter-about: '{count, plural, =0 {The rules} one {Puzzle {from}} other {Puzzles {from} to {to}}}'
  puzzles-for: Puzzles for {owner}
  alt-cover: A picture to color. Children ride in a van past hills, under a sun and a balloon.
  alt-coloring-boat: A picture to color. Children sail a boat past a lighthouse, above a whale and fish.
  alt-coloring-train: A picture to color. A steam train crosses a bridge among mountains.
  alt-coloring-plane: A picture to color. Children fly in a plane over a town.
  alt-coloring-rocket: A picture to color. Children fly in a rocket among planets and stars.
  alt-coloring-camp: A picture to color. Children sit by a campfire and a tent, under the moon.
  contents: What’s inside
  alt-link: '{title}, page {page}'
  puzzles: Puzzles
  puzzles-about: >-
    {count, plural, one {One puzzle} other {# puzzles}} to solve on your own. More stars
    means harder.
  hints-about: A little push, if you are stuck.
  answers-about: The answers, and why they are right. No peeking!

  # The scoreboard
  scoreboard: Scoreboard
  scoreboard-about: Count your wins, and crown a champion.
  scoreboard-tally: Make a tally mark for each game that you win.
  scoreboard-rotation: Play each round’s game as often as you like, then move on. The first of a pair starts.
  game: Game
  ties: Ties
  round-and-game: Round
  round: '<b>{number}.</b> {title}'
  who-plays: Who plays
  match: '{one} <b>vs</b> {two}'
  who-rests: Does a puzzle
  player-number: Player {number}
  color-a-star: Color a star for each win, and half a star for a tie
  champion: Champion

  # A game's page
  players: '{count, plural, one {# player} other {# players}}'
  age: age {age}+
  minutes: '{count} min'
  how-to-play: How to play
  example: Example
  note-mixUp: '<b>Watch out:</b>'
  note-tip: '<b>Tip:</b>'
  note-variation: '<b>Try this:</b>'
  note-headStart: '<b>Head start:</b>'
  more-boards: '{title}: boards to play on'
  winner: Winner
  role-1: Player 1
  role-2: Player 2
  role-3: Player 3
  alt-blank: A blank board for {title}.
  alt-squares: 'A grid of {columns} by {rows} squares. Marks: {marks}.'
  mark-in: '{mark} in {square}'
  alt-number: '{number} by {writer}'
  run: '{from}–{to}'
  from-to: '{from} to {to}'

  # Letters that are drawn on boards
  compass-n: N
  compass-ne: NE
  compass-e: E
  compass-se: SE
  compass-s: S
  compass-sw: SW
  compass-w: W
  compass-nw: NW
  initial-white: W
  initial-black: B

  # Puzzles
  game-puzzles: '{title} puzzles'
  game-puzzles-for: '{title} puzzles for {owner}'
  puzzle: Puzzle {number}
  see-puzzle: 'Puzzle: page {page}'
  see-hint: 'Hint: page {page}'
  see-answer: 'Answer: page {page}'
  level-easy: 'One star: easy'
  level-medium: 'Two stars: medium'
  level-hard: 'Three stars: hard'
  your-turn: You are <b>{you}</b>. Your turn.
  task: '<b>Only one move is sure to win. Find it!</b>'
  task-open: '<b>Can you be sure to win? If so, how?</b>'
  score-so-far: 'So far: {first} {one}, {second} {two}.'
  joined-circles: Circles that are joined by a line count as sharing a side.
  how-to-answer: Draw your move.
  move-form: 'Write a move like this: {move}.'
  code-use: 'Type a code into Paper Games for its answer.'
  move: '{move}'

  # Hints
  hints: Hints
  hints-intro: Stuck? Read only the hint for your puzzle, then try again.
  hint-for: '<b>Puzzle {number}.</b>'
  hint-general: Try a move, then ask what {rival} would do next. Keep the move that has no good reply.

  # Answers
  answers: Answers
  key-heading: '{number, plural, =0 {} other {Puzzle {number}: }}{answer}'
  key-game: '{title}. You are {you}.'
  key-game-and-code: "{title}. You are {you}. Code\_{code}"
  key-code: "{title}. Code\_{code}"
  key-answer: Play {move}.
  key-answers: 'Each of these wins: {moves}.'
  key-no-answer: No move is sure to win.
  key-title: '{title}.'
  keys-intro: New moves are drawn bold. In a count of turns or points, black markers are for you and white ones for your rival.
  key-continued: '{number, plural, =0 {Continued} other {Puzzle {number}, continued}}'
  dashed-moves: Your rival’s new moves are dashed.
  about-codes: Paper Games can print any answer again from its code.

  # What joins a game's ideas into a key. The ideas are in keys.yaml.
  frame-number: <b>{number}.</b>
  frame-first: Start with the bold move.
  frame-back: Back to picture {picture}.
  frame-reply: '{form, select, only {{rival} has no choice, and} other {Say {rival}}} {reply}.'
  frame-answer: >-
    {form, select, only {{rival} has no choice, and {reply}. Then} other {If {rival} {reply},}}
    {answer}.
  reply-shown: plays the dashed move
  reply-named: plays {moves}
  answer-shown: play the bold move
  answer-named: play {moves}
  again: Again, {outcome}.
  cases-title: Look ahead
  replies: <b>Replies.</b>
  other-replies: <b>Other replies.</b>
  after-pictures: 'From {count, plural, one {picture} other {pictures}} {pictures}:'
  any-reply: any reply
  other-reply: any other reply
  case-alike: >-
    After {replies},
    {how, select,
      answer {the move of picture {picture} wins too}
      rule {use the plan of picture {picture}}
      other {it ends as in picture {picture}}}.
  case-plain: After {replies}, {outcome}.
  case-answered: 'After {reply}, {answer}: {outcome}.'
  case-likewise: '{first} The same works after {replies}.'
  mistake-named: <b>Why not {move}?</b>
  punished: '{rival} {reply}. Then {outcome}.'
  undone: Then {outcome}.
  over-title: Finish it now
  over-hint: You can end the game in this very turn.
  over-why: The game is over, and you win{scored, select, yes { {yours} to {theirs}} other {}}.
  over-brief: you win
  over-against: you lose

  # A key that has no argument
  only-an-example: >-
    <b>This is only an example</b> of best play. The solver has checked the result against every
    reply, but found no short reason for it.
  you-play: you play {move}
  rival-plays: '{rival} plays {move}'
  example-moves: Here {moves}.
  example-result: '{outcome, select, win {You win.} draw {It is a tie.} other {{rival} wins.}}'
  example-score: >-
    {outcome, select,
      win {You win, {yours} to {theirs}.}
      draw {It is a tie, {yours} each.}
      other {You lose, {yours} to {theirs}.}}

  # A worksheet
  name: Name
  date: Date
  version: Version {letter}
  student-number: Student {number}
  sheet-of: '{title}: {name}'
  try-it: Try it with a partner
  my-move: 'Move:'
  how-do-you-know: How do you know?

  # The teacher's file
  lesson: '{title}: lesson'
  grades: grades {grades}
  the-idea: '{idea}'
  secret: '<b>The secret:</b>'
  plan: The plan
  plan-minutes: '{count} min.'
  questions: Questions to ask
  wrong-guesses: Likely wrong guesses
  quoted: '“{words}”'
  who-wins: Who wins with best play
  who-wins-note: '{first} plays against {second}. The solver has proved each row.'
  squares-note: a1 is at the top left, and a size gives the width first.
  to-play: To play
  board: Board
  winning-moves: Their winning moves
  a-tie: Nobody, a tie
  wins-by: '{winner}{margin, plural, =0 {} other {, by #}}'
  any-move: any
  some-moves: '{count} of the {choices}'
  these-moves: '{moves}'
  class-puzzle: '{title}: solve it together'
  the-class-puzzle: solve it together
  marking: '{title}: marking grid'
  marking-intro: Each cell has the winning move on that sheet, and a box to check. The answer to the puzzle that you project comes last.
  student: Student
  sheet-easy: easy
  sheet-medium: medium
  sheet-hard: hard
  sheet-mixed: mixed
  game-answers: '{title} answers'
  answers-for: '{title} answers: {label}'
