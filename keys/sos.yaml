version: 1
games:
  sos:
    phrases:
      reminder: >-
        Write S or O in an empty square. An SOS may go across, down or slanting{goal, select, first {. Whoever
        finishes the first SOS wins.} other {, and may share letters with another. Each one that you finish is a
        point, and then you must go again. When the grid is full, more points wins.}}
      score-so-far: "Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
      how-to-answer: Write your first letter.
      reply-shown: writes in the dashed square
      answer-shown: write in the bold square
      reply-named: writes {moves}
      answer-named: write {moves}
      out-of-reach-title: Get out of reach
      out-of-reach-hint: Where can an SOS still be made?
      out-of-reach-why: >-
        You lead <b>{yours} to {theirs}</b>, and
        {left, plural, =0 {no more SOS can be made.} other {at most # more SOS can be made (dotted), so {rival} cannot catch up.}}
      out-of-reach-brief: you lead, and {rival} cannot catch up
      out-of-reach-against: '{rival} leads {yours} to {theirs}, and you cannot catch up'
      chain-title: Score, and score again
      chain-hint: Find every SOS that needs one more letter. What could you write next?
      chain-why: >-
        You <b>go again</b>, and score with {letters} in the numbered {count, plural, one {square} other
        {squares, in that order}}.
      chain-end-brief: >-
        You have <b>{sum}</b>, and {rival} has {theirs}. {left, plural, =0 {No more SOS can be made.} other {At
        most # more can be made (dotted), so {rival} cannot catch up.}}
      chain-brief: you keep scoring, and {rival} cannot catch up
      chain-against: '{rival} keeps scoring, and leads {yours} to {theirs} for good'
      only-gap-title: Leave only the trap
      only-gap-hint: Look for S _ _ S. Any letter in the gap sets up an SOS.
      only-gap-why: >-
        {rival} must write in {gaps, plural, one {the} other {a}} ringed gap, where <b>any letter gives you an
        SOS</b>.
      only-gap-brief: '{rival} must write in a gap, and you score'
      only-gap-against: you must write in a gap, and {rival} scores there
      gap-end-brief: >-
        {safe, plural, =0 {} other {The safe squares are gone.}} If {rival} writes S in the {gaps, plural, one
        {} other {last}} gap, write O. If O, write S. <b>You win{goal, select, first {} other { {yours} to
        {theirs}}}.</b> {safe, plural, =0 {} other {If {rival} goes in there sooner, score at once{openings,
        plural, =0 {} other {, then write a letter that sets up no SOS}}.}}
      count-safe-title: Count the safe squares
      count-safe-hint: Count the squares where a letter gives nothing away. Who gets the last one?
      count-safe-why: >-
        Any letter in a ringed gap gives an SOS away. The {safe} numbered squares are safe. {rival} takes the
        first, so <b>you get the last</b>.
      count-safe-brief: you get the last safe square, and then the SOS
      count-safe-against: '{rival} gets the last safe square, and then the SOS'
      last-gap-title: Wait for the last gap
      last-gap-hint: If you score, you must go again. Who will have to write in the last S _ _ S?
      last-gap-why: >-
        Any letter in a ringed gap gives an SOS away. {safe, plural, =0 {{rival} must go in first.} other {Take
        turns in the # numbered squares, setting up no SOS. {rival} starts, so <b>you get the last</b>.}} {gaps,
        plural, one {} other {Score only in the gap that is left till last.}}
      bait-caption: If {rival} offers an SOS while a gap is still empty, <b>spoil it</b>, like this.
      last-gap-brief: you spoil each SOS but the one in the last gap
      last-gap-against: '{rival} spoils each SOS but the one in the last gap'
      spell-title: Finish an SOS
      spell-hint: Find every SOS that needs only one more letter.
      spell-why: This letter finishes {points, plural, one {an SOS} other {# SOS at once}}.
      spell-brief: finish an SOS
      decline-title: Spoil your own SOS
      decline-hint: If you score, you must go again. Who will then have to write in S _ _ S?
      decline-why: <b>Don’t score</b>, or you must go again. This {letter} spoils the SOS, and ends your turn.
      decline-brief: spoil the SOS
      trap-title: Set a trap
      trap-hint: Can you make S _ _ S? Any letter in that gap sets up an SOS.
      trap-why: "This S makes a trap: S\__\__\_S."
      trap-brief: make S _ _ S
      too-few-caption: >-
        That scores, but leaves no other SOS to make:
        {outcome, select, draw {it is only a tie} other {you lose}}, {yours} to {theirs}.
      go-again-caption: >-
        You score, but must go again{safe, plural, =0 {, in a ringed gap} other {. Now {rival} gets the last
        numbered square, and you must go in a gap}}. {rival} gets the last SOS, so {outcome, select, draw {at
        best you tie} other {you lose}}.
