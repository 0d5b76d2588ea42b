version: 1
games:
  row-call:
    phrases:
      reminder: Call a row or column. Your rival writes your letter in any empty square of it, and then calls. Three of your letters side by side win, across or down (not slanting).
      your-call: Call a row or column.
      was-called: '{rival} called <b>{line}</b>. Put an {rival} in it. Then you will call.'
      line: '{way, select, row {row} other {column}} {name}'
      call: '“{line}”'
      put: '{owner, select, 1 {X} other {O}} in {square}'
      choice: >-
        {count, plural, one {{rival} has to put your {you} in {squares}, or lose at once.}
        other {{rival} can put your {you} in # squares without losing at once: {squares}.}}
      no-choice: '{rival} has no choice but to put your {you} in {squares}.'
      key-answer: Choose {move}.
      key-go-on: Then call {moves}.
      key-reply: If {rival} chooses {reply}, answer with {answer}.
