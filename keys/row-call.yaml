version: 1
games:
  row-call:
    phrases:
      reminder: Call a row or column. Your rival writes your letter in any empty square of it, and then calls. Three of your letters side by side win, across or down (not slanting).
      your-call: Call a row or column.
      was-called: '{rival} called <b>{line}</b>. Put an {rival} in it. Then you will call.'
      line: '{way, select, row {row} other {column}} {name}'
      call: '“{line}”'
      put: '{owner, select, 1 {X} other {O}} in {square}'
      key-answer: Choose {move}.
      how-to-answer: Mark your choice on the grid.
      reply-turn: '{parts, select, put {puts your {you} in the dashed square} call {calls the dashed line} other {puts your {you} in the dashed square, then calls the dashed line}}'
      reply-named: chooses {moves}
      answer-shown: make the boxed choices
      answer-named: choose {moves}
      only-stars-title: Leave no choice
      only-stars-hint: Star each square where an {you} would make three. Can you call a line with no other empty square?
      only-stars-why: Call the boxed line. {count, plural, one {Its <b>only empty square</b> is the star. {rival} must put your {you} there} other {<b>All its empty squares</b> have stars. {rival} must put your {you} on one}}, and that makes three.
      only-stars-brief: '{rival} must write your third {you}'
      only-stars-against: you must write {rival}’s third letter on a star
      dodge-caption: The star would make three, but {rival} can put your {you} on {count, plural, one {the dot} other {a dot}} instead.
      narrow-line-title: Fill the spare square
      narrow-line-hint: The {rival} that you write uses up a square. Which line would you like to call with one square fewer?
      narrow-line-why: Put the {rival} in the boxed square, so that your {you} cannot go there.
      narrow-line-brief: fill the spare square of your line
      two-stars-title: Two ways to win
      two-stars-hint: Can you get two squares that would each make three?
      two-stars-why: Now an {you} on any star makes three. {rival}’s call can fill <b>only one star</b>, and cannot force three {rival}s. Then call a line where only stars are empty.
      two-stars-brief: you have two stars, and {rival} can fill only one
      two-stars-against: '{rival} gets two ways to make three (stars). You can fill only one'
      force-two-title: Force two ways to win
      force-two-hint: Which calls leave {rival} just one square to pick? After which would you have two ways to make three?
      force-two-why: Call the boxed line. {shunned, plural, =0 {It has just one empty square, so {rival} <b>must</b> put your {you} there.} other {An {you} on a star makes three, so {rival} <b>must</b> pick the other empty square.}}
      force-two-brief: your next {you} gives you two ways to make three
      force-two-against: '{rival}’s next letter makes two ways to win (stars). You can fill only one'
      bad-calls-title: Every call helps you
      bad-calls-hint: Could every line that {rival} can call help you?
      bad-calls-why: Now an {you} on a star makes three. <b>Every line that {rival} can call has a dot.</b> Put the {rival} on that dot. That leaves a line with only stars empty, for you to call.
      bad-calls-caption: 'Like this: {rival} calls the dashed line, and you fill its dot. Call the boxed line, and win on the star.'
      bad-calls-brief: every call lets you leave a star alone in its line
      bad-calls-against: whatever you call, {rival} fills a dot, then calls a star’s line and wins
      force-bad-calls-title: Leave only bad calls
      force-bad-calls-hint: Which calls leave {rival} just one square to pick? Then {rival} must call, and you choose which square gets filled.
      force-bad-calls-why: Call the boxed line. {shunned, plural, =0 {It has just one empty square, so {rival} <b>must</b> put your {you} there.} other {An {you} on a star makes three, so {rival} <b>must</b> pick the other empty square.}}
      force-bad-calls-brief: after your next {you}, every call helps you
      force-bad-calls-against: whatever you call next, {rival} fills a dot, then calls a star’s line and wins
      decoy-title: Threaten, then strike
      decoy-hint: Can you make {rival} spend a call on blocking you?
      decoy-why: An {you} on the star makes three, and it is the last empty square of a line. <b>{rival} must call that line</b> before you do.
      decoy-caption: '{rival} does, so you must put an {rival} there. Now it is your call again.'
      decoy-brief: '{rival} must block, and you then get two ways to win'
      decoy-against: you must fill the star, and {rival} then gets two ways to win
      force-decoy-title: One threat, then two
      force-decoy-hint: Force an {you} that {rival} must spend a call to block. Which line has just one square to pick after that?
      force-decoy-why: Call the boxed line. {shunned, plural, =0 {It has just one empty square, so {rival} <b>must</b> put your {you} there.} other {An {you} on a star makes three, so {rival} <b>must</b> pick the other empty square.}}
      force-decoy-brief: '{rival} must block your next {you}, and you then get two ways to win'
      force-decoy-against: you must fill the star next, and {rival} then gets two ways to win
      either-square-title: Either square will do
      either-square-hint: Look for a call that leaves {rival} two squares to pick from. Could both give you two ways to make three?
      either-square-why: Call the boxed line. {rival} must put your {you} on one of the dots, and <b>either one</b> gives you two ways to make three.
      either-square-brief: call a line where either square helps you
