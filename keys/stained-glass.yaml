version: 1
games:
  stained-glass:
    phrases:
      reminder: Take turns to fill an empty pane that shares no side with your rival’s panes. Even a short side counts. If you can’t fill one, you lose.
      move: pane {move}
      key-answer: Fill {move}.
      how-to-answer: Fill your pane.
      reply-shown: fills the dashed pane
      answer-shown: fill the pane with the bold edge
      reply-named: fills {moves}
      answer-named: fill {moves}
      cases-title: Outlast {rival} after every reply
      panes: '{count, plural, one {pane} other {panes}} {panes}'
      won-race: So {rival} runs out first.
      level-race: But {rival} goes first, so runs out first.
      claim-caption: This takes {taken} from {rival}{crossed, plural, =0 {} other { (see the {crossed, plural, one {cross} other {crosses}})}}{keeps, plural, =0 {} other {, and makes {kept} safe for you}}.
      over-title: Leave no pane
      over-hint: Mark the panes that {rival} may still fill. Can one move spoil them all?
      over-why: Now every empty pane shares a side with one of yours, so <b>{rival} is stuck</b>.
      over-brief: '{rival} is stuck'
      over-against: you have no pane left to fill
      saved-title: Save enough panes
      saved-hint: Mark the panes that {rival} may fill. Which move takes some away, and also makes enough panes safe for you?
      saved-why: Now {rival} has only {most, plural, one {# pane} other {# panes}} to fill (white). You have {saved} (black) that {rival} can’t fill or block. <b>{verdict}</b>
      saved-brief: you have {saved} saved, and {rival} has only {most} to fill
      saved-against: you have only {most} to fill (black), and {rival} has {saved} saved (white). You go first, and run out first
      one-each-title: One for you, one for me
      one-each-hint: Can you leave two separate panes that both of you may fill? Then count the rest.
      one-each-why: "Both of you may fill the two panes marked\_=. <b>If {rival} takes one, take the other.</b> {most, plural, =0 {Then {rival} is stuck.} other {Besides those, {rival} has only # (white). You have {saved} (black) that {rival} can’t fill or block. <b>{verdict}</b>}}"
      one-each-brief: you get one shared pane each, and {rival} runs out first
      one-each-against: "the panes marked\_= go one each. {most, plural, =0 {Then you are stuck} other {You have # more (black), and {rival} has {saved} (white). You go first, and run out first}}"
      two-ways-title: Two ways to win
      two-ways-hint: Keep panes {panes} for later. Which move makes either one enough to win?
      two-ways-why: "{paired, select, yes {If {rival} ever fills a pane marked\_=, fill the other. } other {}}No single move can take or block both A and B. <b>Next, fill whichever you can.</b>"
      first-way-why: "If you can, fill A{lost, plural, =0 {} one {, to keep {rival} off the cross} other {, to keep {rival} off the crosses}}. {saved, plural, =0 {That is 1 turn} other {Then the black {saved, plural, one {number is} other {numbers are}} safe: 1\_+\_#\_=\_{turns} turns}}. {rival} gets {most} in all (white). <b>{verdict}</b>"
      second-way-why: "Otherwise, fill B{lost, plural, =0 {} one {, to keep {rival} off the cross} other {, to keep {rival} off the crosses}}. {saved, plural, =0 {You get 1 turn} other {You get 1\_+\_#\_=\_{turns} turns}}, and {rival} {most} in all. <b>{verdict}</b>"
      two-ways-brief: '{rival} can’t stop both of your winning panes'
      two-ways-against: '{paired, select, yes {the panes marked = go one each, and } other {}}you can’t stop both A and B. You get only {first, plural, one {# turn} other {# turns}} if {rival} fills A, or {second} if B, and run out first'
      keep-out-title: Keep your rival out
      keep-out-hint: Mark the panes that {rival} may fill. Which move takes away the most?
      keep-out-why: This move takes {count} panes away from {rival}.
      keep-out-brief: take {count} panes away from {rival}
      steal-title: Take the shared pane
      steal-hint: Look for a pane that both of you may fill.
      steal-why: '{rival} could fill this pane too, so take it first.'
      steal-brief: take a pane that both may fill
