version: 1
games:
  black-hole:
    phrases:
      reminder: Take turns to write your next number in an empty circle. The last empty circle is the black hole. Add up your numbers that touch it. The lower total wins.
      next-numbers: You write {yours}, then {rival} writes {theirs}.
      number-in: '{number} in {name}'
      key-answer: Write {move}.
      key-score: >-
        With best play your total is {yours} and {rival} has {theirs}, so
        {outcome, select, win {you win} draw {it is a tie} other {you lose}}.
