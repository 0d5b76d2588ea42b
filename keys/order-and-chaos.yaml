version: 1
games:
  order-and-chaos:
    phrases:
      reminder: Both players may write X or O. Order wins with a line of Xs or a line of Os (across, down or slanting), no matter who wrote them. Chaos wins if the grid fills up without one.
      goal: '{side, select, 1 {Make a line of <b>{line}</b> or more.} other {Stop every line of <b>{line}</b>.}}'
      key-answer: Write {move}.
      how-to-answer: Write one X or one O.
      reply-shown: writes in the dashed square
      reply-blocks: blocks in the dashed square
      reply-named: writes {moves}
      answer-shown: write the boxed letter
      answer-named: write {moves}
      over-why: '{side, select, 1 {This finishes a line of {line}.} other {The grid is full, with no line of {line}.}}'
      one-more-title: One more letter
      one-more-hint: Look for a line that needs just one more letter.
      one-more-why: The looped line needs just one more letter, and it is your turn. Finish it on the star.
      one-more-brief: you can finish a line at once
      one-more-against: '{rival} can finish the looped line on the star'
      two-gaps-title: Two threats at once
      two-gaps-hint: Find two lines that each need two more of the same letter. Do they share an empty square?
      two-gaps-why: Now each looped line needs just one more letter, on its star. {rival} can block <b>only one</b> star. You win on another.
      two-gaps-brief: two lines need one letter, and {rival} blocks only one
      two-gaps-against: each looped line needs one more letter, on its star, and you can block only one
      either-letter-title: Either letter wins
      either-letter-hint: Where does a line of Xs cross a line of Os?
      either-letter-why: On the star, an X finishes one looped line and an O finishes another. <b>Whoever writes there</b>, you win.
      either-letter-brief: either letter finishes a line in the same square
      either-letter-against: either letter on the star finishes a line
      backfire-title: Make the block help you
      backfire-hint: Which letter would {rival} have to block with? Could that letter help you?
      backfire-why: The looped line needs one more {letter}, so {rival} must write an {other} on the star.
      backfire-caption: But <b>that {other} helps you</b>! Now this line needs just one more {other}. Write it on the star, and win.
      backfire-brief: '{rival} must block, and that {other} lets you finish another line'
      backfire-against: you must block on the star, and your {other} lets {rival} finish the other looped line
      keep-forcing-title: Make the threat that sets up the next
      keep-forcing-hint: Leave a line one letter short, and {rival} must block it. What could you do next, with those two new letters?
      keep-forcing-why: Now the looped line needs just one more {letter}. {rival} has <b>no choice</b> but to write an {other} on the star.
      keep-forcing-brief: you make one threat after another, until one cannot be blocked
      keep-forcing-against: you must block at 1. More threats and blocks follow, as numbered, and {rival} wins on a star
      blocked-then: '{rival} blocks (dashed). Write the boxed letter. {next}'
      threaten-again-caption: Another line is one short, so {rival} must block on the star again.
      build-two-title: Build two lines at once
      build-two-hint: A threat is too soon. Which letter would add to two lines at once?
      build-two-why: Make no threat yet. This letter adds to {count} lines at once (looped), and leaves each of them two letters short.
      build-two-brief: add to two lines at once
      all-spoiled-title: Spoil the last line
      all-spoiled-hint: A line with both an X and an O is spoiled. Which lines are not spoiled yet?
      all-spoiled-why: Now <b>every line of {line}</b> has both an X and an O, so none can ever be finished.
      all-spoiled-brief: every line has both an X and an O
      all-spoiled-against: every line has both an X and an O, so none can be finished
      last-line-title: Leave one slow line
      last-line-hint: A line with both an X and an O is spoiled. Which lines are not spoiled yet?
      last-line-why: Only the looped line can still be finished. It needs {count} more {letter}s. {rival} can add just one before <b>you spoil it with an {other}</b>.
      last-line-brief: only one line is left, and you spoil it next
      last-line-against: only the looped line is left, and {rival} spoils it next
      partners-title: Pair up the gaps
      partners-hint: Find the lines that could still be finished. Spoil one, so that each of the rest has two empty squares of its own.
      partners-why: 'Now only {count, plural, one {the looped line} other {the # looped lines}} can still be finished. Every other line has both an X and an O.'
      partners-caption: 'Each looped line has two squares with the same number. If {rival} writes in one, <b>answer in its partner: X for O, O for X</b>. That spoils the line.{otherwise, select, wait { If {rival} picks a square with no number, so do you.} spoil { If {rival} writes elsewhere, spoil any line in its pair.} other {}}'
      partners-brief: each line left has a pair of gaps for you to guard
      partners-against: '{rival} can spoil every looped line, by answering you in each numbered pair'
      block-now-title: Block the line
      block-now-hint: One line needs just one more letter. Which letter stops it?
      block-now-why: '{rival} needed just one more {letter} in {lines}, so block with an {other}.'
      block-now-brief: block the line
      spoil-two-title: Spoil two lines at once
      spoil-two-hint: Find the {open} lines that could still be finished. Where can one letter spoil more than one?
      spoil-two-why: This one letter spoils {lines}.
      line-way: '{way, select, across {row {row}} down {column {column}} rising {the slant from bottom left to top right} other {the slant from top left to bottom right}}'
      spoil-two-brief: spoil two lines at once
      get-there-first-title: Stop the double threat
      get-there-first-hint: Where could {rival} leave two lines one letter short, with a single move? Stop that first.
      get-there-first-why: '{rival} was about to leave two lines one letter short. This stops that.'
      get-there-first-brief: stop the double threat
