version: 1
games:
  knight-chase:
    phrases:
      cross: a cross
      capture-on: '{move} (a capture)'
      reminder: >-
        Knights jump in an L: two squares straight, then one to the side. The square that you leave is crossed out. You may jump over a cross, but not land on it. Land on the other knight to win. If you can’t jump, you lose.
      key-answer: Jump to {move}.
      key-reply: If {rival} jumps to {reply}, answer with {answer}.
