version: 1
games:
  prophecies:
    phrases:
      reminder: >-
        Write an X, or a number that is not yet in that row or column. {first} underlines numbers, and {second} boxes them.
        When a row or column is full, count its numbers. Three numbers? Whoever wrote a 3 in it scores 3, shown in the circle at its end. More points wins.
      score-so-far: "Write X, or 1 to {highest}. Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
      how-to-answer: Write a number or an X.
      reply-shown: fills the dashed square
      answer-shown: fill the bold square
      reply-named: writes {moves}
      answer-named: write {moves}
      full-grid-title: Make it come true
      full-grid-hint: Count the numbers in the last square’s row and column.
      full-grid-why: 'The grid is full. Add up the circles: you have <b>{yours}</b>, and {rival} has {theirs}.'
      full-grid-brief: the grid is full, and you have more
      full-grid-against: '{rival} has {yours}, and you have only {theirs}'
      safe-lead-title: Get out of reach
      safe-lead-hint: Where can {rival} still score, and how much?
      safe-lead-why: >-
        You have <b>{yours}</b>, and {rival} has {theirs}.
        {stake, plural,
          =0 {Nothing that fits in the last square scores for {rival}.}
          other {The last square can give {rival} only # more, at the star. That is too little.}}
      safe-lead-brief: '{rival} cannot score enough to catch up'
      safe-lead-against: '{rival} has {yours}, and you cannot score enough to catch up'
      last-square-title: Check the last square
      last-square-hint: Which square will you leave for {rival}, and what fits there?
      last-square-why: >-
        {rival} must fill the last square{cases, plural, one {, and <b>only an X fits</b>} other {, with an X or a number}}.
      last-square-caption: >-
        {kind, select, number {With the {choices, plural, one {only} other {best}} number that fits} other {With an X}},
        {rival} ends with {theirs}, and you with <b>{yours}</b>.
      last-square-brief: you win whatever goes in the last square
      last-square-against: you lose whatever you write in the last square
      last-word-title: Have the last word
      last-word-hint: '{rival} gets one of the squares that you leave, and you get the other.'
      last-word-why: >-
        {rival} gets one of the two empty squares, and <b>you get the last</b>.
      last-word-caption: >-
        {kind, select,
          x {If {rival} writes X in the dashed square}
          number {If {rival} writes a number in the dashed square}
          other {{choices, plural, one {If {rival} takes the dashed square, where only X fits} other {Whatever {rival} writes in the dashed square}}}},
        answer with {answer}. {choices, plural, one {You get} other {At worst, you get}} <b>{yours}</b> against {theirs}.
      last-word-brief: you fill the last square, and win
      last-word-against: '{rival} fills the last square, and wins'
      come-true-title: Make it come true
      come-true-hint: Look at the rows and columns with one empty square. Which count would score for you?
      come-true-why: >-
        {line, select,
          both {This fills a row and a column, and your numbers come true in both.}
          other {Now this {line, select, row {row} other {column}} has {number, plural, one {# number} other {# numbers}}, so your {number} comes true.}}
        {given, plural, =0 {} other {{rival}’s # comes true too, but you can afford it.}}
      come-true-brief: make your number come true
      break-title: Spoil a number
      break-hint: Which of {rival}’s numbers can still come true? Stop the one that matters.
      break-why: >-
        Now this {line, select, row {row} other {column}}
        {kind, select, more {has more than} other {cannot reach}} {number, plural, one {# number} other {# numbers}}, so
        <b>{rival}’s {number} cannot come true</b> in it. {scored, plural, =0 {} other {You also score #.}}
      break-brief: stop a number of {rival}’s from coming true
      use-up-title: Use the number up
      use-up-hint: Which number would {rival} like to write next? Can you make it not fit?
      use-up-why: '{rival} could have scored by writing {number} elsewhere in this {line, select, row {row} other {column}}. Now <b>a second {number} does not fit</b>. {scored, plural, =0 {} other {You also score #.}}'
      use-up-brief: use up the number that {rival} needs
      falls-short-caption: >-
        {left, plural, =0 {Then} =1 {{rival} {reply}, and} other {{rival} {reply}. Even with your best last move,}}
        you get {yours} against {theirs}{outcome, select, draw {: only a tie} other {}}.
