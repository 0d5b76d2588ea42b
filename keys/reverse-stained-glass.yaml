version: 1
games:
  reverse-stained-glass:
    phrases:
      reminder: Take turns to fill an empty pane that shares no side with your own panes. If you can’t, you lose.
      move: pane {move}
      key-answer: Fill {move}.
      race: >-
        In the picture you each fit in {more, plural, one {one more pane} other {# more panes}}, and {rival} runs out first.
