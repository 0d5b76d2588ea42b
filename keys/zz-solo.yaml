version: 1
words:
  # Solo puzzles: the page
  solo-heading-for: '{task}, {owner}!'
  solo-path-heading: Number the path
  solo-path-task: <b>Write a number in every space.</b> Count up from 1, one move at a time. Use each number once.
  solo-closed: Striped squares get no number.
  solo-coloring-heading: Finish the window
  solo-coloring-task: >-
    <b>Fill every pane</b> with one of the patterns under its window. Panes that share a side must be
    different. Panes that meet only at a corner may match.
  solo-sums-heading: Fill the pyramid
  solo-sums-task: >-
    <b>Write a number in every circle.</b> Add two circles that are side by side to get the one on top of them.
    Use whole numbers, and no 0. A number may come twice.
  solo-loop-heading: Build the fence
  solo-loop-task: >-
    <b>Join dots to make one closed fence.</b> Go across or down, and never let it touch itself. A number tells how many
    sides of its box are fence. A box with no number may have any.
  solo-pattern: '{color, plural, =1 {stripes} =2 {dots} =3 {squares} other {rings}}'
  solo-mark-in: '{mark} in {space}'
  solo-alt: 'A board of {count} spaces. Given: {clues}.'
  solo-alt-closed: 'Not used: {closed}.'
  solo-alt-example-puzzle: A small example of the puzzle.
  solo-alt-example-sample: The same example, solved.

  # Solo puzzles: hints and keys
  solo-key-legend: On a solved board, rings and stars mark the clues.
  solo-answer: 'The answer: {marks}.'
  solo-path-solved: Every number has its place.
  solo-coloring-solved: Every pane has its pattern.
  solo-sums-solved: Every circle has its number.
  solo-loop-solved: The fence is closed.
  solo-two-hints: '{start} <b>Later:</b> {later}'
  solo-also: 'Also: {steps}.'
  solo-when-stuck: 'When stuck: {reason}'
  solo-where: >-
    {ninth, select, n1 {at the top left} n2 {at the top} n3 {at the top right} n4 {on the left} n5 {in the middle}
    n6 {on the right} n7 {at the bottom left} n8 {at the bottom} other {at the bottom right}}

  # Each deduction has a name, a hint (nudge), what it shows (reason), and a form for a list (step).
  solo-between-name: Fill the gap
  solo-between-nudge: Which space is one move from both {from} and {to}?
  solo-between-reason: Only one free space joins {from} to {to}.
  solo-between-step: fill gaps
  solo-one-way-name: One way on
  solo-one-way-nudge: Look at {from}. Where can {number} go?
  solo-one-way-reason: From {from} there is only one free space for {number}.
  solo-one-way-step: take the only way on
  solo-count-steps-name: Count the steps
  solo-count-steps-nudge: Try each way from {from} to {to}. Where is {number}?
  solo-count-steps-reason: Every way from {from} to {to} puts {number} in the same space.
  solo-count-steps-step: count steps
  solo-two-doors-name: Two doors
  solo-two-doors-nudge: One move from {from}, find a space with just one way in and one way out.
  solo-two-doors-reason: One space has only two ways in or out. One is from {from}, so it is {number}.
  solo-two-doors-step: spot two doors
  solo-count-far-name: Count a long way
  solo-count-far-nudge: Try each way from {from} to {to}. Where is {number}?
  solo-count-far-reason: Every way from {from} to {to} puts {number} in the same space.
  solo-count-far-step: count a long way
  solo-none-left-out-name: Leave none out
  solo-none-left-out-nudge: Which spaces can only the numbers between {from} and {to} reach?
  solo-none-left-out-reason: The way from {from} to {to} must take in what no other can reach. That places {number}.
  solo-none-left-out-step: leave none out
  solo-keep-clear-name: Keep clear
  solo-keep-clear-nudge: Going from {from} to {to}, keep off spaces that other numbers need.
  solo-keep-clear-reason: The way from {from} to {to} must keep off spaces that others need. That places {number}.
  solo-keep-clear-step: keep clear of other numbers

  solo-one-left-name: One pattern left
  solo-one-left-nudge: Find an empty pane {where} that touches every pattern but one.
  solo-one-left-reason: A pane that touches all the other patterns gets the last one. Start {where}.
  solo-one-left-step: use the last pattern left
  solo-pair-name: A pair
  solo-pair-nudge: A pane {where} touches two neighbors with the same two patterns left.
  solo-pair-reason: A pane {where} has {pattern}, as two of its neighbors use up two patterns between them.
  solo-pair-step: find a pair
  solo-chain-name: A chain
  solo-chain-nudge: A pane {where} has two patterns left. Follow what each forces.
  solo-chain-reason: A pane {where} has {pattern}. Its other choice forces a chain of panes that ends in a clash.
  solo-chain-step: follow a chain

  solo-add-name: Add
  solo-add-nudge: Add the {left} and the {right} that are side by side.
  solo-add-reason: "Start with {left}\_+\_{right}\_=\_{number}."
  solo-add-step: add
  solo-take-away-name: Take away
  solo-take-away-nudge: Look under the {top}. What goes with {part} to make {top}?
  solo-take-away-reason: "Start with {top}\_−\_{part}\_=\_{number}."
  solo-take-away-step: take away
  solo-smallest-name: As small as can be
  solo-smallest-nudge: No circle is less than 1. What can go under the {top}?
  solo-smallest-reason: No circle is less than 1, so there is only one way to make the {top}.
  solo-smallest-step: use the smallest numbers
  solo-halves-name: Halve it
  solo-halves-nudge: The circle between {left} and {right} counts twice in the {top}.
  solo-halves-reason: "The circle between {left} and {right} counts twice in {top}. It is half of {top}\_−\_{left}\_−\_{right}, or {number}."
  solo-halves-step: halve
  solo-thirds-name: Take a third
  solo-thirds-nudge: '{top}, {left} and {right} are a triangle’s corners. Its middle circle counts three times.'
  solo-thirds-reason: "In the triangle with corners {top}, {left} and {right}, the middle is a third of {top}\_−\_{left}\_−\_{right}, or {number}."
  solo-thirds-step: take a third
  solo-mystery-name: A mystery number
  solo-mystery-nudge: Call circle {column} of row {row} “x”, and work out others with it.
  solo-mystery-reason: Call circle {column} of row {row} “x”, and work out others with it. Only {number} fits.
  solo-mystery-step: use a mystery number

  solo-count-sides-name: Count the sides
  solo-count-sides-nudge: Start at the {number} in row {row}. Cross out the sides that can’t be fence.
  solo-count-sides-reason: Start at the {number} in row {row}. Cross out spare sides, and draw needed ones.
  solo-count-sides-step: count sides
  solo-follow-fence-name: Follow the fence
  solo-follow-fence-nudge: Look at the dots of box {column} in row {row}. The fence can’t stop or fork.
  solo-follow-fence-reason: The fence can’t stop or fork at a dot of box {column} in row {row}.
  solo-follow-fence-step: follow the fence
  solo-too-soon-name: Not too soon
  solo-too-soon-nudge: One side of box {column} in row {row} would close the fence too soon.
  solo-too-soon-reason: One side of box {column} in row {row} would close the fence too soon.
  solo-too-soon-step: never close too soon
  solo-corners-name: Check the corners
  solo-corners-nudge: How can the fence pass the corners of the {number} in row {row}, box {column}?
  solo-corners-reason: At the {number} in row {row}, box {column}, {verdict}, or the fence would fork or stop.
  solo-corners-step: check corners
  solo-two-numbers-name: Two numbers
  solo-two-numbers-nudge: Take the {number} in row {row}, box {column}, together with a {other} that it touches.
  solo-two-numbers-reason: To suit the {number} in row {row}, box {column}, and a {other} that it touches, {verdict}.
  solo-line: >-
    {side, select, none {one line at its corner} top {its top} left {its left side} right {its right side} other {its bottom}} {isFence, select, yes {must be} other {can’t be}} fence
  solo-two-numbers-step: take two numbers together
games:
  bunch-of-grapes:
    phrases:
      solo-path-heading: Number the grapes
      solo-path-task: >-
        <b>Write a number in every grape.</b> Start at 1 and count up to the other circled number.
        Each grape must share a side with the one before it.
      solo-mark-in: '{mark} in grape {space}'
      solo-between-nudge: Which empty grape touches both {from} and {to}?
  knight-chase:
    phrases:
      solo-path-heading: Number the knight’s jumps
      solo-path-task: >-
        <b>Write a number in every empty square.</b> Start at 1 and count up to the other circled number.
        Each jump is an L: two squares straight, then one to the side. You may jump over anything.
  number-chain:
    phrases:
      solo-path-heading: Finish the number chain
      solo-path-task: >-
        <b>Write a number in every empty square.</b> Start at 1 and count up to the other circled number.
        Each square must touch the one before it, at a side or a corner.
      solo-between-nudge: Which empty square touches both {from} and {to}?
