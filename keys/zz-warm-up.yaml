version: 1
words:
  warm-up-heading: '{title} warm-ups'
  warm-up-heading-for: '{title} warm-ups for {owner}'
  warm-up-sample: Like this
  warm-up-you: You are {you}.
  warm-up-key: <b>{title}.</b>
  warm-up-answers: '{count, plural, one {The answer is} other {The answers are}} {moves}.'
  warm-up-won: '{winner} won.'
  warm-up-tie: It is a tie.
  warm-up-score: '{result} {first} has {one}, and {second} has {two}.'
  warm-up-alt-turns: A finished game. Its turns, from the first, were {moves}.
  # For each task: what a parent reads aloud, a hint and a reason. A game rewords those that it sets.
  warm-up-legal-moves: <b>Mark every move that you may make.</b>
  warm-up-legal-moves-hint: '{count, plural, one {There is just one} other {There are #}} to find.'
  warm-up-legal-moves-why: The rules allow the marked moves, and no others.
  warm-up-legal-moves-miss: The round sign means “not allowed”.
  warm-up-safe-moves: <b>Mark every move after which you do not lose at once.</b>
  warm-up-safe-moves-hint: Try each move in turn. {count, plural, one {Just one is} other {# are}} safe.
  warm-up-safe-moves-why: Any other move loses at once, or lets your rival win.
  warm-up-safe-moves-miss: The round sign means “not safe”.
  warm-up-one-move: <b>Mark the one move that wins.</b>
  warm-up-one-move-hint: Try each move in turn.
  warm-up-one-move-why: Only the marked move wins straight away.
  warm-up-who-won: The game is over. <b>Circle the winner.</b>
  warm-up-who-won-hint: Look at how the game ended.
  warm-up-who-won-why: The winner is circled.
games:
  dots-and-boxes:
    phrases:
      warm-up-one-move: <b>Draw the one line that closes a box.</b>
      warm-up-one-move-hint: Find a box that has three sides.
      warm-up-one-move-why: The thick line is the fourth side of a box.
      warm-up-who-won: <b>Count the boxes of each letter, and circle the letter that has more.</b> Circle both for a tie.
      warm-up-who-won-hint: Touch each A as you count, and then each B.
      warm-up-who-won-why: More boxes wins.
      warm-up-safe-moves: <b>Find every line that would not give a box its third side, and draw it.</b> Try each one by itself.
      warm-up-safe-moves-why: Any other line is a third side, and gives a box away.
  lasso:
    phrases:
      warm-up-legal-moves: <b>Draw every straight rope that could catch a bare dot (no ring, no mark) next.</b> A rope may not cross a rope or a dot, or start at a dot with an X.
      warm-up-one-move: <b>Draw the one rope to a bare dot that leaves no more ropes to draw.</b> A rope is straight, and may not cross a rope or a dot, or start at an X. A bare dot that starts one is used up too.
      warm-up-one-move-hint: Can one rope use up a bare dot and shut off the rest?
      warm-up-one-move-why: After the thick rope, no rope can be drawn.
  ultimate-tic-tac-toe:
    phrases:
      warm-up-legal-moves: 'You must play inside the dashed fence: <b>put an X in every square where you may go.</b>'
      warm-up-one-move: <b>Put one X inside the dashed fence to make three in a row,</b> and so three big Xs in a row.
      warm-up-one-move-hint: Look inside the fence for two Xs in a line with a gap.
      warm-up-one-move-why: The thick X wins its board, which makes three boards in a row.
      warm-up-safe-moves: <b>Put an X in every square of the fence that would not let O win next.</b> Top left square sends O to the top left board, and so on; if that board is won or full, O may go anywhere. Three boards in a row win.
      warm-up-safe-moves-why: Any other square lets O win a third board in a row.
  sim:
    phrases:
      warm-up-who-won: 'Whoever made a triangle of their own lines lost: <b>circle the line of the player who won.</b>'
      warm-up-who-won-hint: Find the thick triangle. The other player won.
      warm-up-who-won-why: The player who made the thick triangle lost.
      warm-up-safe-moves: <b>Trace every line of tiny dots that would not make a triangle of solid lines</b> between three big dots. Try each one by itself.
      warm-up-safe-moves-why: Any other line makes a triangle of your own.
  nim:
    phrases:
      warm-up-one-move: '{last, select, wins {Whoever takes the last match wins: <b>cross off matches in one row so that none is left.</b>} other {Whoever takes the last match loses: <b>cross off matches in one row so that just one match is left on the board.</b>}}'
      warm-up-one-move-hint: Count only the matches with black heads.
      warm-up-one-move-why: '{last, select, wins {You take the last match.} other {Your rival must take the last match. In a row, it does not matter which ones you cross off.}}'
      warm-up-who-won: 'The numbers count the turns, and whoever had the last turn {last, select, wins {won} other {lost}}: <b>circle the winner, black or white.</b>'
      warm-up-who-won-hint: Find the biggest number. What color is it?
      warm-up-who-won-why: Black is {first}. Whoever has the biggest number took the last match, and {last, select, wins {won} other {lost}}.
  bridges:
    phrases:
      warm-up-legal-moves: 'A bridge joins three white sections, each sharing a side with the next: <b>draw every bridge that fits.</b>'
      warm-up-one-move: 'A bridge joins three white sections, each sharing a side with the next: <b>draw the one that leaves no room for another.</b>'
      warm-up-one-move-hint: Leave no three white sections together.
      warm-up-one-move-why: After the thick bridge, no three empty sections are together.
  order-and-chaos:
    phrases:
      warm-up-one-move: <b>Draw one X or one O to make {line} the same in a line:</b> across, down or slanting.
      warm-up-one-move-hint: Look for a line that needs just one more.
      warm-up-one-move-why: The thick mark makes a line of {line}.
      warm-up-safe-moves: 'A line of {line} the same is nearly made: <b>draw one X or one O to spoil it.</b>'
      warm-up-safe-moves-hint: Find the line that needs one more, and give it the wrong one.
      warm-up-safe-moves-why: Any other move makes a line of {line}, or lets {first} make one.
  dandelion:
    phrases:
      warm-up-who-won: <b>Circle the flower if every square is full, and the wind if a square is empty.</b>
      warm-up-who-won-hint: Run your finger along each row. Is a square empty?
      warm-up-who-won-why: '{first} wins a full grid, and {second} any other.'
      warm-up-one-move: 'Wind blows seeds from every flower to the edge: <b>of the star’s two black points, circle the way to blow that leaves a square empty.</b>'
      warm-up-one-move-hint: Stand on an empty square. Which way would a seed come from?
      warm-up-one-move-why: The circled wind leaves a square empty, and the other fills the grid.
      warm-up-safe-moves: 'Wind blows seeds from every flower to the edge: <b>of the star’s black points, circle every way to blow that leaves two or more squares empty.</b>'
      warm-up-safe-moves-why: Any other wind fills the grid, or leaves one square for a flower to fill.
  sos:
    phrases:
      warm-up-one-move: <b>Circle the empty square where one more letter makes S O S:</b> across, down or slanting.
      warm-up-one-move-hint: Look for S O and a gap, or a gap between two Ss.
      warm-up-one-move-why: The circled letter finishes an SOS.
      warm-up-safe-moves: <b>Circle every small letter that you could play without letting your rival finish S O S</b> across, down or slanting. Try each one by itself.
      warm-up-safe-moves-why: Any other letter leaves an SOS that needs just one more.
  hold-the-line:
    phrases:
      warm-up-legal-moves: <b>Draw every step from a ring to a free dot next to it:</b> across, up, down or slanting, but never crossing the line.
      warm-up-safe-moves: 'The last step loses: <b>draw every step from a ring to a free dot that would leave another step to take.</b> Steps may slant, but not cross the line.'
      warm-up-safe-moves-why: After any other step neither end can grow, and you lose.
  black-hole:
    phrases:
      warm-up-who-won: <b>Add up each player’s numbers that touch the black hole, and circle the player with less.</b> One underlines, and one draws boxes. Circle both for a tie.
      warm-up-who-won-hint: Use only the numbers in thick circles. Less wins!
      warm-up-who-won-why: The lower total around the black hole wins.
      warm-up-one-move: <b>Put a ring in one empty circle, so that the other is a black hole that you win:</b> the boxed numbers that touch it must add up to less than the underlined ones.
      warm-up-one-move-hint: Add up around both. Keep the one where you have less, and fill the other.
      warm-up-one-move-why: Filling the marked circle leaves a hole where your total is lower.
  bunch-of-grapes:
    phrases:
      warm-up-legal-moves: <b>Circle every grape that the fly can hop to:</b> a white, empty one that shares a side with its own.
      warm-up-one-move: 'The fly hops to an empty white grape next to its own: <b>circle the one that leaves the X nowhere to hop.</b>'
      warm-up-one-move-hint: Where could the X hop? Get there first.
      warm-up-one-move-why: After the circled hop, {rival} cannot move.
  splatter:
    phrases:
      warm-up-one-move: 'A splat wipes out a dot and all the squares around it, corners too: <b>circle the black dot whose splat gets every white dot.</b>'
      warm-up-one-move-hint: Which black dot is next to all of the white ones?
      warm-up-one-move-why: The circled dot’s splat takes every white dot.
      warm-up-safe-moves: 'A splat wipes out a dot and all the squares around it, corners too: <b>circle every black dot whose splat leaves black dots that no white splat can get all of.</b>'
      warm-up-safe-moves-why: After any other move you have no dots, or {rival} can take them all.
  row-call:
    phrases:
      warm-up-legal-moves: 'You must play inside the dashed fence: <b>draw an O in every square where it may go.</b>'
      warm-up-safe-moves: <b>Draw an O in every square of the fence where it would not make three Os side by side,</b> across or down. Try each one by itself.
      warm-up-safe-moves-why: Any other square makes three in a row for O.
      warm-up-one-move: <b>Circle the row or column in which every empty square would make three Xs side by side,</b> across or down.
      warm-up-one-move-hint: First find the squares where an X would make three.
      warm-up-one-move-why: Wherever your rival puts your X in the circled line, it makes three.
  knight-chase:
    phrases:
      warm-up-legal-moves: <b>Circle every empty square that the white horse can jump to:</b> two squares straight, then one to the side.
      warm-up-safe-moves: 'Horses jump two squares straight, then one to the side: <b>circle every empty square that the white horse can jump to and the black one cannot.</b>'
      warm-up-safe-moves-why: After any other jump, {rival} lands on you.
  stained-glass:
    phrases:
      warm-up-legal-moves: <b>Circle every white pane that shares no side with a dotted one.</b>
      warm-up-one-move: 'Stripes and dots may never share a side: <b>circle the one white pane where your stripes would leave no pane for dots.</b>'
      warm-up-one-move-hint: Find the panes where dots could go. Fill or touch them all.
      warm-up-one-move-why: Once you fill the circled pane, {rival} has none to fill.
  reverse-stained-glass:
    phrases:
      warm-up-legal-moves: <b>Circle every white pane that shares no side with a striped one.</b>
      warm-up-one-move: 'Panes with the same pattern may never share a side: <b>circle the one white pane where your stripes would leave no pane for dots.</b>'
      warm-up-one-move-hint: Find the one pane where dots could go, and take it.
      warm-up-one-move-why: Once you fill the circled pane, {rival} has none to fill.
  crossed:
    phrases:
      warm-up-legal-moves: <b>Draw every straight line that joins two white dots on different sides of the square.</b>
      warm-up-one-move: 'Crossing a solid line scores 2, and a dashed line 1: <b>join the two white dots, on different sides, that score most.</b>'
      warm-up-one-move-hint: Lay your pencil between two white dots, and count what it crosses.
      warm-up-one-move-why: The thick line scores more than any other.
  number-chain:
    phrases:
      warm-up-who-won: <b>Find the biggest underlined number and the biggest boxed one, and circle the player whose number is bigger.</b> Circle both for a tie.
      warm-up-who-won-hint: Find the biggest number of all. Who has it?
      warm-up-who-won-why: The highest number wins.
      warm-up-legal-moves: <b>Circle every empty square that touches an underlined number,</b> at a side or a corner.
  prophecies:
    phrases:
      warm-up-legal-moves: <b>Under the grid, circle all that may go on the star:</b> an X, and any number that is not yet in the star’s row or column.
      warm-up-who-won: <b>Add up each player’s numbers in the circles around the grid, and circle the player with more.</b> One underlines, and one draws boxes. Circle both for a tie.
      warm-up-who-won-hint: Use only the numbers in circles, not those in the grid.
      warm-up-who-won-why: A number scores if its row or column holds that many numbers. More points wins.
