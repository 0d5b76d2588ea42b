version: 1
games:
  order-and-chaos:
    phrases:
      reminder: Both players may write X or O. Order wins with a line of Xs or a line of Os (across, down or slanting), no matter who wrote them. Chaos wins if the grid fills up without one.
      goal: '{side, select, 1 {Make a line of <b>{line}</b> or more.} other {Stop every line of <b>{line}</b>.}}'
      lines-left: >-
        {count, plural,
          =0 {Now no line can ever be finished.}
          one {Only {runs} is still open, and you can spoil it in time.}
          other {You can spoil the other open lines ({runs}) in time.}}
      key-answer: Write {move}.
      key-reply: If {rival} writes {reply}, answer with {answer}.
