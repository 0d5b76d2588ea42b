version: 1
games:
  reverse-stained-glass:
    phrases:
      reminder: Take turns to fill an empty pane that shares no side with your own panes. Even a short side counts. If you can’t fill one, you lose.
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
      take-caption: '{rival} could fill {theirs}. You take the bold one away.{count, plural, =0 {} one { Taking {dearer} would leave you fewer panes of your own.} other { Panes {dearer} would each leave you fewer of your own.}}'
      room-caption: '{rival} had room for {count} more, such as {room}. Without the bold pane, there is room for one fewer.'
      wait-caption: '{rival} may fill {theirs}. Take none away yet: first use the bold pane, which only you may fill.'
      over-title: Leave no pane
      over-hint: Mark the panes that {rival} may still fill.
      over-why: Now every empty pane shares a side with one that {rival} filled, so <b>{rival} is stuck</b>.
      over-brief: '{rival} is stuck'
      over-against: you have no pane left to fill
      saved-title: Save enough panes
      saved-hint: Mark the panes that {rival} may fill. Which move leaves you as many of your own as {rival} has left?
      saved-why: Now {rival} has only {most, plural, one {# pane} other {# panes}} to fill (white). You have {saved} (black) that only you may fill. <b>{verdict}</b>
      saved-brief: you have {saved} saved, and {rival} has only {most} to fill
      saved-against: you have only {most} to fill (black), and {rival} has {saved} saved (white). You go first, and run out first
      crowded-title: Neighbors count only once
      crowded-hint: Some panes that {rival} may fill share a side. How many could {rival} really get?
      crowded-why: '{rival} may fill only the white numbers. Equal numbers share a side, so {rival} gets {most} at most. You have {saved} (black) that only you may fill. <b>{verdict}</b>'
      crowded-brief: you have {saved} saved, and {rival} has room for only {most}
      crowded-against: you have room for only {most} (one of each black number), and {rival} has {saved} saved (white). You go first, and run out first
      one-each-title: One for you, one for me
      one-each-hint: Can you leave two panes that both of you may fill, so that you get one each? Then count the rest.
      one-each-why: "Both of you may fill the two panes marked\_=. <b>If {rival} takes one, take the other.</b> {most, plural, =0 {Then {rival} is stuck.} other {Besides those, {rival} gets # at most (white{crowded, select, yes {; equal numbers share a side, so count once} other {}}). You have {saved} of your own (black). <b>{verdict}</b>}}"
      one-each-brief: you get one shared pane each, and {rival} runs out first
      one-each-against: "the panes marked\_= go one each. {most, plural, =0 {Then you are stuck} other {You have room for # more (black), and {rival} for {saved} (white). You go first, and run out first}}"
      two-ways-title: Two ways to win
      two-ways-hint: Keep panes {panes} for later. Which move makes either one enough to win?
      two-ways-why: "{paired, select, yes {If {rival} ever fills a pane marked\_=, fill the other. } other {}}{rival} can’t take both A and B in one turn. <b>Next, fill whichever is still open.</b>"
      first-way-why: "If {rival} leaves A, fill it. {saved, plural, =0 {You get 1 turn} other {With the saved {saved, plural, one {pane} other {panes}} (black), you get 1\_+\_#\_=\_{turns} turns}}. {rival} gets {most} in all (white{crowded, select, yes {; equal numbers share a side, so count once} other {}}). <b>{verdict}</b>"
      second-way-why: "If {rival} takes A, fill B. {saved, plural, =0 {You get 1 turn} other {You get 1\_+\_#\_=\_{turns} turns}}, and {rival} {most} in all{crowded, select, yes { (one of each white number)} other {}}. <b>{verdict}</b>"
      two-ways-brief: '{rival} can’t take both of your winning panes'
      two-ways-against: '{paired, select, yes {the panes marked = go one each, and } other {}}you can’t stop both A and B. You get only {first, plural, one {# turn} other {# turns}} if {rival} fills A, or {second} if B, and run out first'
      steal-title: Take the shared pane
      steal-hint: Look for a pane that both of you may fill.
      steal-why: '{rival} could fill this pane too, so take it first.'
      steal-brief: take a pane that both may fill
      squeeze-title: Take the pane your rival needs
      squeeze-hint: '{rival} has room for {before} more panes. Which pane does that depend on?'
      squeeze-why: With this pane, {rival} could have filled {before} more.
      squeeze-brief: leave {rival} room for only {left}
