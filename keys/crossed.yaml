version: 1
games:
  crossed:
    phrases:
      reminder: >-
        Join two empty dots on different sides. Score 1 for each of your rival’s lines that you
        cross, and 2 for each of your own. When no line can be drawn, more points wins.
      score-so-far: "Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Draw {move}.
      how-to-answer: Draw your line.
      reply-shown: draws the thick {side, select, 1 {dashed} other {solid}} line
      answer-shown: draw your thick line
      reply-named: draws {moves}
      answer-named: draw {moves}
      no-line-title: Draw the last line
      no-line-hint: Dots on the same side cannot be joined.
      no-line-why: >-
        {left, plural, =0 {No dots are left} other {The last dots are on <b>one side</b>, so {rival} cannot draw}}. You win <b>{yours} to {theirs}</b>.
      no-line-brief: no line can be drawn, and you win
      no-line-against: no line can be drawn, and you lose {theirs} to {yours}
      last-line-title: Count the line that you leave
      last-line-hint: Each line that you draw leaves just one for {rival}. Score both.
      last-line-why: Now you have {yours}, and only {replyLine} is left.
      last-line-end-brief: It scores {sum}, so {rival} ends with {theirs}. <b>Your {yours} wins.</b>
      last-line-brief: the last line leaves {rival} behind
      last-line-against: the last line is not enough for you to catch up
      best-line-title: Leave no good line
      best-line-hint: What is the most that {rival} could score after your line?
      best-line-why: >-
        Now you have {yours}. {rival} gets only one more line, and {reply, plural, =0 {none of the {count}
        choices crosses anything} other {the {count} choices score {worths}}}.
      best-line-end-brief: >-
        With {reply, plural, =0 {{replyLine} or any other} other {the best, {replyLine}}}, {rival} ends with
        only {theirs}. <b>Your {yours} wins.</b>
      best-line-brief: even the best line leaves {rival} behind
      best-line-against: even your best line is not enough to catch up
      pair-up-title: Pair up the last dots
      pair-up-hint: Your line leaves four dots. In which ways can they be joined?
      pair-up-why: Now you have {yours}, and {rival} has {theirs}. The last dots pair up in <b>only {ways} ways</b>.
      pair-caption: >-
        If {rival} draws {replyLine}, draw {lastLine} and win <b>{yours}</b> to {theirs}. {swap, select, same
        {The other way round scores the same} other {The other way round, you win {yoursSwapped} to
        {theirsSwapped}}}.
      cut-off-caption: If {rival} draws {replyLine}, you have no line. You still win <b>{yours}</b> to {theirs}.
      pair-up-brief: you win however the last four dots are joined
      pair-up-against: you lose however the last four dots are joined
      most-points-title: Score the most
      most-points-hint: Score each line that you could draw. Your own lines count 2.
      most-points-why: 'This line scores the most: {sum}.'
      most-points-brief: draw the line that scores most
      strand-title: Strand the last dots
      strand-hint: Dots on the same side cannot be joined. Can you end the game?
      strand-why: >-
        This line scores {sum}, and ends the game. {alike, plural, =0 {No other line ends it.} other {Other
        lines that end it score less.}}
      strand-brief: leave only dots on one side
      block-title: Block the best line
      block-hint: Which line would score the most for {rival}? Stop it, and score what you can.
      block-why: >-
        {rival} could score {threat} with {how, select, same {this very line. Draw it first} other {{line}
        (dotted). Take one of its dots}}, and score {sum}. {alike, plural, =0 {} other {Other good blocks score
        less.}}
      block-brief: take a dot of the best line for {rival}
      set-up-title: Draw a line to cross
      set-up-hint: Your own lines are worth 2. Draw one that your last line is sure to cross, and score what you can.
      set-up-why: >-
        Your last line <b>is sure to cross this one</b>, for 2. {points, plural, =0 {} other {It also scores
        {sum} now{alike, plural, =0 {} other {, the most of any such line}}.}}
      set-up-brief: draw a line that you will cross
      keep-last-title: Keep the last line
      keep-last-hint: Could {rival} leave you two dots on one side? Make sure that you get the last line.
      keep-last-why: >-
        This line makes sure that <b>you get the last line</b>. It scores {sum}{alike, plural, =0 {} other {,
        the most of any that does}}.
      keep-last-brief: make sure of the last line
      greedy-caption: >-
        It scores {points}, but {lines, plural, =0 {ends the game} other {{rival} draws {replyLine} for
        {scored}}}{lines, plural, =2 {, and your {lastLine} scores {last}} =1 {{dots, plural, =6 {, and leaves
        you no line} other {}}} other {}}. {outcome, select, draw {You only tie} other {You lose}}, {yours} to
        {theirs}.
