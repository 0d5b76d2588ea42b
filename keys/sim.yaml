version: 1
games:
  sim:
    phrases:
      reminder: >-
        Take turns to join two big dots. Lines of tiny dots are still free. Whoever joins three big dots into a triangle of their own lines loses.
      key-answer: Draw {move}.
      how-to-answer: Draw your line.
      reply-shown: draws the thick {side, select, 1 {dashed} other {solid}} line
      answer-shown: draw your thick line
      reply-named: draws {moves}
      answer-named: draw {moves}
      over-brief: '{rival} has made a triangle'
      no-safe-line-title: Leave no safe line
      no-safe-line-hint: Cross off the lines that would make a triangle, for each of you.
      no-safe-line-why: Every free line now makes a triangle for {rival}, who must draw one.
      no-safe-line-brief: '{rival} has no safe line left'
      no-safe-line-against: every free line makes a triangle for you
      reserve-title: Keep your own lines for later
      reserve-hint: Which lines are safe only for you? You need as many of those as {rival} has safe lines.
      reserve-why: >-
        Now {rival} has only {count, plural, one {one safe line} other {# safe lines}}, numbered in white, and must draw next.
      reserve-brief: you have {count, plural, one {# safe line} other {# safe lines}} each, and {rival} runs out first
      reserve-against: you have {count, plural, one {# safe line} other {# safe lines}} each, and you run out first
      clash-title: Safe lines can spoil each other
      clash-hint: Could {rival} really draw all of those safe lines, one after another?
      clash-why: >-
        {rival} has {count} safe lines, but lines {clashes} would {clashCount, plural, one {} other {each }}make a triangle. So {rival} can draw <b>only {most}</b>.
      clash-brief: you can each draw {most}, and {rival} runs out first
      clash-against: you can each draw only {most}, and you run out first
      one-each-title: One for you, one for me
      one-each-hint: Can you leave exactly two lines that are safe for both of you?
      one-each-why: >-
        Lines 1 and 2 are safe for both. <b>Take one of them next.</b> {count, plural, =0 {{rival} gets the other, and then has no safe line.} other {{rival} gets the other and # more: {most} at most.}}
      one-each-brief: you get one shared line each, and {rival} runs out first
      one-each-against: you get one shared line each, and you run out first
      share-and-clash-title: Share two, and count the rest
      share-and-clash-hint: Leave two lines that are safe for both. How many lines can {rival} then really use?
      share-and-clash-why: >-
        Lines 1 and 2 are safe for both. <b>Take one of them next.</b> For {rival}, lines {clashes} would {clashCount, plural, one {} other {each }}make a triangle. That leaves {rival} <b>only {most}</b>.
      share-and-clash-brief: take a shared line, and {rival} runs out first
      share-and-clash-against: '{rival} gets a shared line, and you run out first'
      steal-title: Take a shared line
      steal-hint: Look for lines that are safe for both of you.
      steal-why: This line was safe for both of you, so take it first.
      steal-brief: take a line that is safe for both
      no-spoil-title: Spoil none of your lines
      no-spoil-hint: Find a safe line that leaves all your other safe lines safe.
      no-spoil-why: This line spoils none of your other safe lines.
      no-spoil-brief: draw a line that spoils none of yours
      outlast-caption: >-
        You have {own, plural, one {this line} other {these # lines}}, which {rival} cannot use{shares, select, yes {, and a shared one: {own} + 1 = {most}} other {}}.
        {rival} goes first, and so <b>runs out first</b>.
