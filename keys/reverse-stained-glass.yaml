version: 1
games:
  reverse-stained-glass:
    phrases:
      reminder: Take turns to fill an empty pane that shares no side with your own panes. If you can’t, you lose.
      move: pane {move}
      key-answer: Fill {move}.
      how-to-answer: Fill your pane.
      reply-shown: fills the pane with the dashed edge
      answer-shown: fill the pane with the bold edge
      reply-named: fills {moves}
      answer-named: fill {moves}
      over-title: Leave no pane
      over-hint: Mark the panes that {rival} may still fill.
      over-why: Now every empty pane shares a side with one that {rival} filled, so <b>{rival} is stuck</b>.
      over-brief: '{rival} is stuck'
      over-against: you have no pane left to fill
      saved-title: Save panes for later
      saved-hint: Which panes may only you fill? Keep as many of those as {rival} has left.
      saved-why: >-
        Now {rival} has only {most, plural, one {# pane} other {# panes}} to fill (white). You have {saved} (black)
        that only you may fill{saved, plural, one {} other {, sharing no sides}}. {rival} goes first, and <b>runs out first</b>.
      saved-brief: you have {saved} saved, and {rival} has only {most} to fill
      saved-against: you have only {most} to fill (black). {rival} has {saved} saved (white), so you run out first
      crowded-title: Neighbors count only once
      crowded-hint: Some panes that {rival} may fill share a side. How many could {rival} really get?
      crowded-why: >-
        {rival} may fill only the white-numbered panes. Those with the same number share a side, so {rival} gets
        {most} at most. You have {saved} (black) that only you may fill. {rival} goes first, and <b>runs out first</b>.
      crowded-brief: you have {saved} saved, and {rival} has room for only {most}
      crowded-against: you can fit in only {most} (one of each black number). {rival} has {saved} saved (white), so you run out first
      one-each-title: One for you, one for me
      one-each-hint: Can you leave two panes that both of you may fill, so that you get one each? Then count the rest.
      one-each-why: >-
        Both of you may fill the two = panes. <b>If {rival} takes one, take the other.</b>
        {most, plural,
          =0 {Then {rival} is stuck.}
          other {{rival} gets at most # more (white{crowded, select, yes {; panes with the same number share a side, so they count once} other {}}).
            You have {saved} (black) that only you may fill, so {rival} runs out first.}}
      one-each-brief: you get one shared pane each, and {rival} runs out first
      one-each-against: >-
        you get one = pane each. {most, plural, =0 {Then you are stuck} other {You have room for # more (black) and {rival} for {saved} (white), so you run out first}}
      two-ways-title: Two ways to win
      two-ways-hint: Look at the panes that both of you may fill. Can you leave two, so that either one is enough?
      two-ways-why: >-
        {paired, select, yes {If {rival} ever takes one = pane, take the other.} other {}}
        Now {rival} can’t take both starred panes in one turn. <b>Fill a star next:</b> either one wins.
      two-ways-brief: '{rival} can’t take both of your winning panes'
      two-ways-against: either star wins for {rival}, and you can’t take both
      first-star-caption: >-
        If {rival} leaves this star, fill it.
        {saved, plural, =0 {That is 1 turn for you.} other {With the black {saved, plural, one {pane} other {panes}}, you get 1 + # = {turns} turns.}}
        {crowded, select, yes {Panes with the same white number share a side, so {rival} gets {most} at most} other {{rival} gets only {most} (white)}}.
        {rival} went first, and runs out first.
      second-star-caption: >-
        If {rival} takes that star, fill this one. You get {saved, plural, =0 {1 turn} other {1 + # = {turns} turns}}, and {rival}
        {most} at most{crowded, select, yes { (one of each white number)} other {}}. Again {rival} runs out first.
      steal-title: Take the shared pane
      steal-hint: Look for a pane that both of you may fill.
      steal-why: '{rival} could fill this pane too, so take it first.'
      steal-brief: take a pane that both may fill
      free-steal-title: Take what costs you nothing
      free-steal-hint: Which pane could {rival} use, and you take without spoiling another of yours?
      free-steal-why: '{rival} could fill this pane too, and it spoils no other pane for you.'
      free-steal-brief: take a shared pane that spoils none of yours
      squeeze-title: Take the pane your rival needs
      squeeze-hint: How many panes could {rival} fit in? Which pane does that depend on?
      squeeze-why: '{rival} needed this pane to fit in {before}.'
      squeeze-brief: leave {rival} room for only {left}
