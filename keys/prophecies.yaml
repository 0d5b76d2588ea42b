version: 1
games:
  prophecies:
    phrases:
      reminder: >-
        Write an X, or a number that is not yet in that row or column. {first} underlines numbers, and {second}
        boxes them. When a row or column is full, count its numbers, not its Xs. Two numbers? Whoever wrote a 2
        in it scores 2. Three? The 3 scores 3, and so on. The circle at its end shows the score. More points
        wins.
      score-so-far: "Write X, or 1 to {highest}. Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
      how-to-answer: Write a number or an X.
      reply-shown: fills the dashed square
      answer-shown: fill the bold square
      reply-named: writes {moves}
      answer-named: write {moves}
      line-name: '{way, select, row {row} other {column}} {name}'
      full-grid-title: Add up the circles
      full-grid-hint: Count the numbers in the last square’s row and column.
      full-grid-why: 'The grid is full. Add up the circles: you have <b>{yours}</b>, and {rival} has {theirs}.'
      full-grid-brief: the grid is full, and you have more
      full-grid-against: '{rival} has {yours}, and you have only {theirs}'
      safe-lead-title: Get out of reach
      safe-lead-hint: Where can {rival} still score, and how much?
      safe-lead-why: Now {rival} cannot catch up.
      forecast-brief: >-
        {xs, plural, =0 {} one {Only the small X fits its square.} other {Only the small Xs will fit.}} In the
        circles, you have <b>{yours}</b>, and {rival} has {theirs}. {given, plural, =0 {} other {A number on the
        question mark can give # to {rival}, but also gives you {got}.}} {stars, plural, =0 {Nothing else can
        score for {rival}.} other {{rival} can add only {risk}, at the {stars, plural, one {star} other
        {stars}}, and <b>{most} in all is too few</b>.}}
      safe-lead-brief: '{rival} cannot score enough to catch up'
      safe-lead-against: '{rival} has {yours}, and you cannot score enough to catch up'
      come-true-title: Make it come true
      come-true-hint: Look at {line}. Which count would score for you there?
      come-true-why: >-
        This fills {line} with {number, plural, one {# number} other {# numbers}}, so <b>your {number} comes
        true</b>. {given, plural, =0 {} other {So does {rival}’s #, but you can afford that.}}
      come-true-brief: make your number come true
      spoil-title: Spoil {rival}’s {number}
      spoil-hint: Look at {line}. Which of {rival}’s numbers could come true there?
      spoil-why: >-
        This way, {line} {count, select, more {has more than} other {cannot reach}} {number, plural, one {#
        number} other {# numbers}}, so <b>{rival}’s {number} cannot score</b> there.
      spoil-brief: stop a number of {rival}’s from coming true
      use-up-title: Use up the {number}
      use-up-hint: Which number would {rival} like to write in {line}? Can you make it not fit?
      use-up-why: >-
        {rival} could have finished {line} with a {number}, and scored. Your {number} means that <b>it no longer
        fits</b>.
      use-up-brief: use up the number that {rival} needs
      only-xs-title: Leave room only for an X
      only-xs-hint: Look at {line}. Can you leave it with no room for another number?
      only-xs-why: No more numbers fit in {line}, so it keeps {number}, and <b>your {number} will score</b>.
      only-xs-brief: leave room only for an X
      match-title: Score when {rival} scores
      match-hint: Look at {line}. Could a number that scores for {rival} score for you too?
      match-why: <b>Your {number} in {line} is ready to score</b>, if one more number goes there.
      match-brief: get ready to score when {rival} does
      two-jobs-title: One move, two jobs
      two-jobs-hint: Look at {lines}. One move can help you in both.
      two-jobs-why: '{one} {other} No other move does both.'
      two-jobs-brief: do two jobs with one move
      falls-short-caption: >-
        With {mark} in {row}, {column}, {points, plural, =0 {} other {you score # at once, but}} {lost, plural,
        =0 {you fall short} other {{rival} gets to score in {lines}}}. {left, plural, =0 {You} other {At best,
        you}} end with {yours} against {theirs}{outcome, select, draw {: only a tie} other {}}.
