version: 1
games:
  sim:
    phrases:
      reminder: >-
        Take turns to join two big dots, however many the board has. Lines of tiny dots are still
        free. Whoever joins three big dots into a triangle of their own lines loses. Any other line
        is <b>safe</b>.
      key-answer: Draw {move}.
      how-to-answer: Draw your line.
      reply-shown: draws the thick {side, select, 1 {dashed} other {solid}} line
      answer-shown: draw your thick line
      reply-named: draws {moves}
      answer-named: draw {moves}
      together: '{line} with {others}'
      nor: '{before}, nor {next}'
      over-brief: '{rival} has made a triangle'
      no-safe-line-title: Leave no safe line
      no-safe-line-hint: Find the safe lines of each of you. Can you leave {rival} none?
      no-safe-line-why: Every free line now makes a triangle for {rival}, who must draw one.
      no-safe-line-brief: '{rival} has no safe line left'
      no-safe-line-against: every free line makes a triangle for you
      reserve-title: Keep your own lines for later
      reserve-hint: >-
        List the safe lines of each of you. Which move leaves {rival} only {count}, and you as many
        of your own?
      reserve-why: >-
        Now only {theirs} {count, plural, one {is} other {are}} safe for {rival}. You have {yours},
        which {rival} cannot use. {rival} goes next, and so <b>runs out first</b>.
      reserve-brief: >-
        you each have {count, plural, one {# safe line} other {# safe lines}}, but {rival} goes next
        and runs out first
      reserve-against: >-
        you have only {theirs}, and {rival} has {yours}. You go next, and run out first
      clash-title: Leave lines that spoil each other
      clash-hint: >-
        Find the lines that are safe for {rival}. Leave those that would make a triangle together.
      clash-why: >-
        Now only {theirs} are safe for {rival}, who cannot draw {clashes}: that makes a triangle. So
        {rival} gets <b>only {most}</b>.
      clash-brief: you can each draw {most}, but {rival} goes next and runs out first
      clash-against: >-
        you have {theirs}, but cannot draw {clashes}. {rival} has {yours}, so you run out first
      one-each-title: One for you, one for me
      one-each-hint: Can you leave exactly two lines that are safe for both of you?
      one-each-why: >-
        Now P and Q are safe for both. <b>Take one on your next turn.</b> {count, plural, =0
        {{rival} gets only the other, and so runs out first.} other {{rival} gets at most the other
        and {theirs}: {most} lines.}}
      one-each-brief: you get one shared line each, and {rival} runs out first
      one-each-against: >-
        you get only one of P and Q{count, plural, =0 {} other {, plus {theirs}}}. {rival} gets the
        other{own, plural, =0 {} other {, plus {yours}}}. You run out first
      share-and-clash-title: Share two, and count the rest
      share-and-clash-hint: Leave two lines that are safe for both. How many lines can {rival} then really use?
      share-and-clash-why: >-
        Now P and Q are safe for both. <b>Take one on your next turn.</b> {rival} also has {theirs}.
      share-and-clash-brief: take a shared line, and {rival} runs out first
      share-and-clash-against: >-
        {rival} gets P or Q{own, plural, =0 {} other {, plus {yours}}}. You also have {theirs}, but
        cannot draw {clashes}, so you run out first
      if-you-get-caption: >-
        If you get {taken}, {rival} has {left}, but cannot draw {clashes}. That is <b>only
        {most}</b>.
      steal-title: Take a shared line
      steal-hint: >-
        {shared, plural, one {Just one line is safe for both of you. Who should get it?} other {Find
        the # lines that are safe for both of you. Which should you take?}}
      steal-why: >-
        {shared, plural, one {Only this line} other {This line}} was safe for both, so <b>take it
        from {rival}</b>{spoiled, plural, =0 {} other {, though it spoils # of yours}}.
      steal-brief: take a line that is safe for both
      cheap-steal-title: Take the line that costs you least
      cheap-steal-hint: >-
        Find the {shared} lines that are safe for both of you. Which spoils the fewest of your other
        safe lines?
      cheap-steal-why: >-
        Of the {shared} lines that were safe for both, this <b>spoils the fewest</b> of yours:
        {spoiled, plural, =0 {none} other {#}}.
      cheap-steal-brief: take the shared line that spoils the fewest of yours
      dear-steal-title: Take the line that {rival} needs
      dear-steal-hint: >-
        Find the {shared} lines that are safe for both of you. Which could {rival} draw at the least
        cost in other safe lines? Take that one.
      dear-steal-why: >-
        Of the {shared} lines that were safe for both, <b>{rival} needs this most</b>: it would
        spoil {spoiled, plural, =0 {none} other {only #}} of {rival}’s others.
      dear-steal-brief: take the shared line that {rival} needs most
      no-spoil-title: Spoil none of your lines
      no-spoil-hint: Find a safe line that leaves all your other safe lines safe.
      no-spoil-why: This line <b>spoils none</b> of your other safe lines.
      no-spoil-brief: draw a line that spoils none of yours
      outlast-caption: >-
        You have {yours}, which {rival} cannot use{shared, plural, =0 {} other {, and P or Q: {most}
        lines}}. {rival} goes next, and so <b>runs out first</b>.
