version: 1
games:
  row-call:
    phrases:
      reminder: >-
        Call a row or column. Your rival chooses an empty square in it, and writes your letter there. Then your
        rival calls, and you choose where their letter goes. Three of your letters side by side win, across or
        down (not slanting).
      your-call: It is your call.
      was-called: '{rival} called <b>{line}</b>. Put an {rival} in it. Then you will call.'
      line: '{way, select, row {row} other {column}} {name}'
      call: '“{line}”'
      put: '{owner, select, 1 {X} other {O}} in {square}'
      key-answer: Choose {move}.
      how-to-answer: To call a line, ring its number or letter.
      reply-turn: >-
        {parts, select, put {puts your {you} in {put}} call {calls {call}} other {puts your {you} in {put}, then
        calls {call}}}
      reply-named: chooses {moves}
      answer-shown: make the boxed choices
      answer-named: choose {moves}
      forced-call: >-
        Call {line}. {shunned, plural, =0 {It has just one empty square, so {rival} must put your {you}
        there.} other {An {you} on a star makes three, so {rival} must pick the other empty square.}}
        {blocks, select, yes {That also fills a square where {rival} was about to win.} other {}}
      only-stars-title: Leave no choice
      only-stars-hint: Star each square where an {you} would make three. Can you call a line with no other empty square?
      only-stars-why: >-
        Call {line}. {count, plural, one {Its <b>only empty square</b> is the star. {rival} must put your {you}
        there} other {<b>All its empty squares</b> have stars. {rival} must put your {you} on one}}, and that
        makes three.
      only-stars-brief: '{rival} must write your third {you}'
      only-stars-against: you must write {rival}’s third letter on a star
      dodge-caption: The star would make three, but {rival} can put your {you} on {count, plural, one {the dot} other {a dot}} instead.
      narrow-line-title: Fill the spare square
      narrow-line-hint: The {rival} that you write uses up a square. Which line would you like to call with one square fewer?
      narrow-line-why: Put the {rival} in the boxed square, so that your {you} cannot go there.
      narrow-line-brief: fill the spare square of your line
      two-stars-title: Two ways to win
      two-stars-hint: Can you get two squares that would each make three?
      two-stars-why: >-
        With your new {you}, any star makes three, and {count, plural, one {{lines} has} other {{lines} have}}
        only stars empty. {rival}’s call can fill <b>only one star</b>, and cannot force three {rival}s. Then
        call {count, plural, one {{lines}} other {one of those lines}}, and win.
      two-stars-brief: you have two stars, and {rival} can fill only one
      two-stars-against: '{rival} gets two ways to make three (stars). You can fill only one'
      force-two-title: Force two ways to win
      force-two-hint: Where would an {you} give you two ways to make three? Can you make {rival} put it there?
      force-two-why: '{call}'
      force-two-brief: your next {you} gives you two ways to make three
      force-two-against: '{rival}’s next letter makes two ways to win (stars). You can fill only one'
      bad-calls-title: Every call helps you
      bad-calls-hint: Could every line that {rival} can call help you?
      bad-calls-why: >-
        With your new {you}, any star makes three. <b>Every line that {rival} can call has a dot.</b> Put the
        {rival} on that dot. That leaves a line with only stars empty, for you to call.
      bad-calls-caption: 'Like this: {rival} calls {theirs}, and you fill its dot. Call {yours}, and win on the star.'
      bad-calls-brief: every call lets you leave a star alone in its line
      bad-calls-against: whatever you call, {rival} fills a dot, then calls a star’s line and wins
      force-bad-calls-title: Leave only bad calls
      force-bad-calls-hint: >-
        Try each call that leaves {rival} just one square to pick. Could every line that {rival} can then call
        help you?
      force-bad-calls-why: '{call}'
      force-bad-calls-brief: after your next {you}, every call helps you
      force-bad-calls-against: whatever you call next, {rival} fills a dot, then calls a star’s line and wins
      decoy-title: Threaten, then strike
      decoy-hint: Can you make {rival} spend a call on blocking you?
      decoy-why: >-
        With your new {you}, the star makes three, and it is the last empty square of {lines}. <b>{rival} must
        call {count, plural, one {that line} other {one of them}}</b> before you do.
      decoy-caption: '{rival} does, so you must put an {rival} there. Now it is your call again.'
      decoy-brief: '{rival} must block, and you then get two ways to win'
      decoy-against: you must fill the star, and {rival} then gets two ways to win
      force-decoy-title: One threat, then two
      force-decoy-hint: Force an {you} that {rival} must spend a call to block. Which line has just one square to pick after that?
      force-decoy-why: '{call}'
      force-decoy-brief: '{rival} must block your next {you}, and you then get two ways to win'
      force-decoy-against: you must fill the star next, and {rival} then gets two ways to win
      either-square-title: Either square will do
      either-square-hint: Look for a call that leaves {rival} two squares to pick from. Could both give you two ways to make three?
      either-square-why: Call the boxed line. {rival} must put your {you} on one of the dots, and <b>either one</b> gives you two ways to make three.
      either-square-brief: call a line where either square helps you
