version: 1
games:
  nim:
    phrases:
      in-row: '{count} in row {row}'
      from-row: '{count} from row {row}'
      pair: '{one} with {other}'
      row-sum: '{row} = {groups}'
      reminder: >-
        Take turns to cross off one or more matches, all from one row. Whoever crosses off the last
        match <b>{last, select, wins {wins} other {loses}}</b>.
      key-answer: Take {move}.
      key-reply: If {rival} takes {reply}, take {answer}.
      key-other-reply: If {reply}, take {answer}.
      ending: >-
        {last, select,
          wins {That way the last match is yours.}
          other {At the end, switch: when only one row has 2 or more, leave an odd number of single matches.}}
