version: 1
games:
  stained-glass:
    phrases:
      reminder: Take turns to fill an empty pane that shares no side with your rival’s panes. If you can’t, you lose.
      move: pane {move}
      key-answer: Fill {move}.
      how-to-answer: Fill your pane.
      reply-shown: fills the pane with the dashed edge
      answer-shown: fill the pane with the bold edge
      reply-named: fills {moves}
      answer-named: fill {moves}
      over-title: Leave no pane
      over-hint: Mark the panes that {rival} may still fill. Can one move spoil them all?
      over-why: Now every empty pane shares a side with one of yours, so <b>{rival} is stuck</b>.
      over-brief: '{rival} is stuck'
      over-against: you have no pane left to fill
      saved-title: Save panes for later
      saved-hint: Count the panes that {rival} may fill. Can you have as many that {rival} can’t fill or block?
      saved-why: >-
        Now {rival} has only {most, plural, one {# pane} other {# panes}} to fill (white). You have {saved} (black)
        that {rival} can’t fill or block. {rival} goes first, and <b>runs out first</b>.
      saved-brief: you have {saved} saved, and {rival} has only {most} to fill
      saved-against: you have only {most} to fill (black). {rival} has {saved} saved (white), so you run out first
      one-each-title: One for you, one for me
      one-each-hint: Can you leave two separate panes that both of you may fill? Then count the rest.
      one-each-why: >-
        Both of you may fill the two = panes. <b>If {rival} takes one, take the other.</b>
        {most, plural,
          =0 {Then {rival} is stuck.}
          other {{rival} has only # more (white). You have {saved} (black) that {rival} can’t fill or block, so {rival} runs out first.}}
      one-each-brief: you get one shared pane each, and {rival} runs out first
      one-each-against: >-
        you get one = pane each. {most, plural, =0 {Then you are stuck} other {You have # more (black) and {rival} has {saved} (white), so you run out first}}
      two-ways-title: Two ways to win
      two-ways-hint: Look for two good panes, far apart. Can you make sure that either one is enough?
      two-ways-why: >-
        {paired, select, yes {If {rival} ever takes one = pane, take the other.} other {}}
        Now no single move by {rival} can take or block both starred panes. <b>Fill a star next:</b> either one wins.
      two-ways-brief: '{rival} can’t stop both of your winning panes'
      two-ways-against: either star wins for {rival}, and you can’t stop both
      first-star-caption: >-
        If {rival} fills a white number, fill this star{lost, plural, =0 {} one {. It shuts {rival} out of the crossed pane} other {. It shuts {rival} out of the crossed panes}}.
        {saved, plural, =0 {That is 1 turn for you} other {With the black {saved, plural, one {pane} other {panes}}, you get 1 + # = {turns} turns}}.
        {rival} gets only {most}, went first, and runs out first.
      second-star-caption: >-
        Otherwise, fill this star. You get {saved, plural, =0 {1 turn} other {1 + # = {turns} turns}}, and {rival} only
        {most}. Again {rival} runs out first.
      keep-out-title: Keep your rival out
      keep-out-hint: Mark the panes that {rival} may fill. Which move takes away the most?
      keep-out-why: This move takes {count} panes away from {rival}.
      keep-out-brief: take {count} panes away from {rival}
      fence-title: Fence off some panes
      fence-hint: Can you fence off some panes, so that {rival} can neither fill nor block them?
      fence-why: This move fences off {count, plural, one {a pane} other {# panes}} for you.
      fence-brief: fence off {count, plural, one {a pane} other {# panes}}
      steal-title: Take the shared pane
      steal-hint: Look for a pane that both of you may fill.
      steal-why: '{rival} could fill this pane too, so take it first.'
      steal-brief: take a pane that both may fill
