version: 1
games:
  black-hole:
    phrases:
      reminder: >-
        Take turns to write your next number in an empty circle. {first} underlines numbers, and {second} boxes them.
        The last empty circle is the black hole. Add up your numbers that touch it. The lower total wins.
      next-numbers: You write {yours}, then {rival} writes {theirs}.
      number-in: '{number} in {name}'
      key-answer: Write {move}.
      how-to-answer: Write your number in a circle.
      reply-shown: fills the dashed circle
      answer-shown: fill the bold circle
      reply-named: writes {moves}
      answer-named: write {moves}
      good-sums: 'At {letter}: you {own}, {rival} {other}'
      bad-sums: '{other} against {own}'
      more-sums: '{before}. {next}'
      hole-caption: >-
        {later, plural,
          =0 {<b>At {letter}</b> you have {own}, and {rival} has {other}.}
          other {<b>At {letter}</b>, with the {later, plural, one {number} other {numbers}} to come (in brackets), you have at most {own}.
          {rival} has at least {other}.}}
      lower-sum-title: Leave the right hole
      lower-sum-hint: Add up both totals around each empty circle.
      lower-sum-why: Around the hole you have {own}, and {rival} has {other}. Your total is lower.
      lower-sum-brief: you win with {own} against {other}
      lower-sum-against: you lose with {other} against {own}
      last-two-title: Leave two good holes
      last-two-hint: Two circles will be left, and {rival} picks the hole. Your total must be lower around both.
      last-two-why: >-
        {rival} must fill P or Q{later, plural, =0 {} other {, and that number (in brackets) touches the other}}.
        Either hole gives you the <b>lower total</b>. {sums}.
      last-two-brief: both holes win. {sums}
      last-two-against: you lose at either hole, with {losses}
      spare-hole-title: '{count, plural, =2 {Two} =3 {Three} other {Four}} good holes are enough'
      spare-hole-hint: Add up around each empty circle. Can you leave {count} where your total is sure to be lower?
      spare-hole-why: >-
        {rival} can fill only {turns} of {letters}. Fill the {others, plural, one {circle} other {circles}} with no letter first,
        and the hole will be a letter. <b>Your total is lower at each.</b>
      spare-hole-brief: '{rival} can’t fill all {count} good holes. {sums}'
      spare-hole-against: can make sure of a bad hole for you. At best you have {losses}
      keep-out-title: Make {rival} write beside the hole
      keep-out-hint: Look at empty circles that touch. If {rival} fills one, that number counts at the other. You need {count} good holes.
      keep-out-why: >-
        {rival} can fill only {turns} of {letters}, and each is a good hole. Fill the {others, plural, one {circle} other {circles}} with no letter first.
        <b>Never write in {keep}{alsoKeep, select, none {} other { or {alsoKeep}}}</b>, so that only {rival}’s numbers go there.
      keep-out-brief: you win by never writing in {keep}{alsoKeep, select, none {} other { or {alsoKeep}}}. {sums}
      keep-out-against: can make sure of a bad hole for you. At best you have {losses}
