version: 1
words:
  beat-the-page-title: 'Beat the Page: {title}'
  beat-the-page-title-for: '{owner}, beat the page: {title}'
  beat-the-page-pick-caption: Pick your move, and go to the panel with its black number.
  beat-the-page-task: '{pick} The page has answered there, in bold.{ways, plural, one {} other { If two moves are bold, look for the new one.}} <b>Only one first move wins.</b>'
  beat-the-page-sides-caption: You are <b>{you}</b>, and the page is {rival}.
  beat-the-page-start: <b>Start here</b>
  beat-the-page-start-at: "<b>Start\_at\_1.</b>"
  beat-the-page-go-again: Go again.
  beat-the-page-win: <b>You win!</b>
  beat-the-page-loss: <b>You lose.</b>
  beat-the-page-draw: <b>A tie.</b>
  beat-the-page-win-why: You beat the page.
  beat-the-page-loss-why: The page wins.
  beat-the-page-draw-why: Nobody wins.
  beat-the-page-score: '{result, select, win {The score is {yours} to {theirs}.} loss {The page wins {theirs} to {yours}.} other {{yours} each.}}'
  beat-the-page-margin: '{margin, plural, =0 {Equal scores.} other {The page wins by #.}}'
  beat-the-page-back: "Back\_to\_1!"
  beat-the-page-notepad: 'The numbers that I tried:'
  beat-the-page-alt: Panel {number}.
  beat-the-page-alt-choice: 'For {move}, go to {next}.'
  beat-the-page-hint: '{nudge} Don’t start with number {decoy}.'
  beat-the-page-route: '<b>To win, go through panels {panels}.</b>'
  beat-the-page-others: After any other first move, the page does not let you win.
games:
  dots-and-boxes:
    phrases:
      beat-the-page-pick-caption: Pick a line, and go to the panel with its black number.
  sim:
    phrases:
      beat-the-page-pick-caption: Pick a line, and go to the panel with its black number.
      beat-the-page-win-why: The page made a triangle.
      beat-the-page-loss-why: You made a triangle.
  dandelion:
    phrases:
      beat-the-page-pick-caption: '{side, plural, =1 {Pick a square} other {Pick an arrow}}, and go to the panel with its black number. The arrows are the winds that are left.'
      beat-the-page-win-why: '{side, plural, =1 {The grid is full.} other {A square stays empty.}}'
      beat-the-page-loss-why: '{side, plural, =2 {The grid is full.} other {A square stays empty.}}'
  sos:
    phrases:
      beat-the-page-points: '{first} {one}, {second} {two}'
      beat-the-page-pick-caption: Pick a small S or O, and go to the panel with its black number.
      beat-the-page-win-why: You made SOS.
      beat-the-page-loss-why: The page made SOS.
  hold-the-line:
    phrases:
      beat-the-page-pick-caption: Follow a dotted line from a ring to a black number, and go to that panel.
      beat-the-page-win-why: The page drew the last piece.
      beat-the-page-loss-why: You drew the last piece.
  black-hole:
    phrases:
      beat-the-page-pick-caption: Pick an empty circle, and go to the panel with its black number.
      beat-the-page-write: Write {number}
  bunch-of-grapes:
    phrases:
      beat-the-page-pick-caption: Pick a grape, and go to the panel with its black number.
      beat-the-page-win-why: The page can’t hop.
      beat-the-page-loss-why: You can’t hop.
  splatter:
    phrases:
      beat-the-page-pick-caption: Each dot of yours shows a drip (small dot) and a splat (burst). Pick one, and go to the panel with its black number.
      beat-the-page-win-why: You took the page’s last dot.
      beat-the-page-loss-why: You have no dots left.
  row-call:
    phrases:
      beat-the-page-pick-caption: Pick a square of the dashed line, or a line to call, and go to the panel with its black number.
      beat-the-page-call: Call a line
      beat-the-page-put-caption: Write {rival}
      beat-the-page-win-why: You have three in a line.
      beat-the-page-loss-why: The page has three in a line.
      beat-the-page-draw-why: The grid is full.
  knight-chase:
    phrases:
      beat-the-page-pick-caption: Pick a jump, and go to the panel with its black number.
      beat-the-page-win-why: The page can’t jump.
      beat-the-page-loss-why: You can’t jump.
      beat-the-page-capture: You caught the page’s knight.
      beat-the-page-captured: The page lands on you.
  stained-glass:
    phrases:
      beat-the-page-win-why: The page can’t fill a pane.
      beat-the-page-loss-why: You can’t fill a pane.
      beat-the-page-pick-caption: Pick a pane, and go to the panel with its black number.
  reverse-stained-glass:
    phrases:
      beat-the-page-win-why: The page can’t fill a pane.
      beat-the-page-loss-why: You can’t fill a pane.
      beat-the-page-pick-caption: Pick a pane, and go to the panel with its black number.
