version: 1
games:
  hold-the-line:
    phrases:
      reminder: >-
        Add a straight piece of any length to either end of the line (the rings): across, up, down
        or on a slant like the arms of an X. The line may not touch or cross itself. Whoever draws the last piece
        loses.
      key-answer: Draw from {move}.
      no-safe: >-
        Only {left} {count, plural, one {is left in reach, so {rival} has to go there} other {are left in reach, and any piece that {rival} draws is the last}}.
      few-safe: >-
        {rival} can keep the game going in {count, plural, one {just one way} other {just # ways}} ({choices}), and still has to draw the last piece.
      many-safe: That leaves {count} dots in play, and you have an answer to every way into them.
