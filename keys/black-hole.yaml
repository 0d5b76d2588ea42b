version: 1
games:
  black-hole:
    phrases:
      reminder: >-
        Take turns to write your next number in an empty circle. {first} underlines numbers, and {second} boxes them.
        The last empty circle is the black hole. Add up your numbers that touch it. The lower total wins.
      next-numbers: You write {yours}, then {rival} writes {theirs}. The numbers stop at {highest}.
      number-in: '{number} in {name}'
      key-answer: Write {move}.
      how-to-answer: Write your number in a circle.
      reply-shown: fills the dashed circle
      answer-shown: fill the bold circle
      reply-named: writes {moves}
      answer-named: write {moves}
      good-sums: 'At {letter}: you {own}, {rival} {other}'
      bad-sums: 'At {letter}: you {other}, {rival} {own}'
      more-sums: '{before}. {next}'
      counts-at: >-
        {aim, select, hide {Here your {number} <b>touches no letter</b>, so it will not count.}
        early {Your {number} counts at {touched}, but a later number here would be bigger.} other
        {Here your {number} counts only at {touched}, and stays away from {spared}.}}
      still-to-write: 'Still to come (in brackets): your {yours}, {rival}’s {theirs}.'
      hole-caption: >-
        <b>Around {letter}</b> (dots){later, plural, =0 {} other {, at worst}}: you have {own}, less
        than {rival}’s {other}.
      lower-sum-title: Leave the right hole
      lower-sum-hint: Add up both totals around each empty circle.
      lower-sum-why: Around the hole you have {own}, and {rival} has {other}. Your total is lower.
      lower-sum-brief: you win with {own} against {other}
      lower-sum-against: you lose with {other} against {own}
      last-two-title: Leave two circles that both win
      last-two-hint: Two circles will be left, and {rival} picks the hole. Your total must be lower around both.
      last-two-why: >-
        {rival} must fill P or Q{later, plural, =0 {} other {, and that number (in brackets) touches
        the other}}. Either hole gives you the <b>lower total</b> (dots mark what touches). {sums}.
      last-two-brief: both holes win. {sums}
      last-two-against: you lose at either hole. {losses}
      spare-hole-title: Keep {count, plural, =2 {two} =3 {three} other {four}} winning holes
      spare-hole-hint: >-
        You want the hole to be one of {places}. Add up around them. Which other circle must you
        fill now, and which can wait?
      spare-hole-why: >-
        {deed} {toCome} So {rival} can fill only {turns} of {letters}. <b>Fill the other empty
        {others, plural, one {circle} other {circles}} next</b>, if you can, and a letter will be
        the hole.
      spare-hole-brief: '{rival} can’t fill all {count} holes that win for you. {sums}'
      spare-hole-against: >-
        {rival} can make one of {theirLetters} the hole, and you lose even at best. {losses}
      keep-out-title: Make {rival} write beside the hole
      keep-out-hint: >-
        Aim for the hole to be one of {places}. Never write in {keptPlaces} yourself: let {rival}’s
        numbers go there.
      keep-out-why: >-
        {deed} {toCome} <b>Leave {kept} to {rival}.</b> Next fill {others, plural, one {the
        unlettered circle} other {unlettered circles}}; failing that, another letter. One of
        {letters} will be the hole.
      keep-out-brief: you win by leaving {kept} to {rival}. {sums}
      keep-out-against: >-
        {rival} can make one of {theirLetters} the hole, and you lose even at best. {losses}
      bad-hole-title: Fill your bad hole
      bad-hole-hint: >-
        Add up both totals around each empty circle. Which one must not become the hole?
      bad-hole-why: >-
        As the hole, this circle would {result, select, tie {only tie} other {lose}}: you {own},
        {rival} {other}. So <b>fill it</b>.
      bad-hole-brief: fill the circle that would not win as the hole
