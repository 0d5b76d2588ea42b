version: 1
games:
  number-chain:
    phrases:
      reminder: >-
        Pick any of your numbers, and write the next one (after 3 comes 4) at its side or corner.
        {turns, select, double {Each turn is two moves. } other {}}If you are stuck, your rival goes on alone. The highest number wins, and a tie is not a win.
      score-so-far: "Highest so far: {first}\_{one}, {second}\_{two}."
      moves-left: You have {count, plural, one {one move} other {# moves}} left in this turn.
      key-answer: Write {move}.
      how-to-answer: Write your number in its square.
      frame-first: Write the number in the bold square.
      reply-shown: fills the dashed square
      answer-shown: fill the bold one
      reply-named: writes {moves}
      answer-named: write {moves}
      ceiling: '{count, plural, =0 {{rival} has {theirs}, and no room to count higher.} other {At best, {rival} writes {climb} (white {count, plural, one {star} other {stars}}).}}'
      out-of-reach-title: Get out of reach
      out-of-reach-hint: How high could {rival} still count? You must end up higher.
      out-of-reach-why: You have {yours}. {ceiling} <b>{yours} beats {theirs}.</b>
      out-of-reach-brief: your {yours} beats {rival}’s best, {theirs}
      out-of-reach-against: '{rival} has {yours}, and you can’t get past {theirs}'
      fence-title: Keep squares for yourself
      fence-hint: Look for empty squares that {rival} could never get to. How high could you count there?
      fence-why: '{rival} can never get to the black {count, plural, one {star} other {stars}}, where you will write {climb}. {ceiling} <b>{yours} beats {theirs}.</b>'
      fence-brief: your own squares take you to {yours}, against {theirs} at best
      fence-against: '{rival} is sure of {yours} (white), and you can’t get past {theirs}'
      two-ways-title: Two ways to go on
      two-ways-hint: Can you have two ways to a winning number? {rival} can spoil only one.
      two-ways-why: Either black star gets you at least {yours}. <b>If {rival} fills one, take the other.</b> {ceiling} {yours} beats {theirs}.
      two-ways-brief: you have two ways to {yours}, against {theirs} at best
      two-ways-against: '{rival} has two ways to {yours}, and you can’t get past {theirs}'
      head-start-title: Stay one step ahead
      head-start-hint: Look for a path on which you get to each square before {rival} can.
      head-start-why: '{before, plural, =0 {} other {The bold square blocks {rival}’s climb to {before}. }}Next, write {climb} on the black {count, plural, one {star. {rival} can’t get there} other {stars. {rival} can’t get to any of them}} before you. {blocks, select, yes {That also gets in {rival}’s way. } other {}}{ceiling} <b>{yours} beats {theirs}.</b>'
      head-start-brief: you get to {yours} in time, against {theirs} at best
      head-start-against: '{rival} gets to {yours} in time (white), and you can’t get past {theirs}'
      only-a-tie-caption: '{replied, plural, =0 {Then {rival}} other {{rival} {reply}, and}} is sure of {theirs}. You can’t get past {theirs}: a tie at best.'
      door-title: Shut the door
      door-hint: Can you shut {rival} out of some empty squares, and keep them for yourself?
      door-why: The bold square shuts the door on {rival}.
      door-brief: shut the door with the bold square
      block-title: Block the best climb
      block-hint: Where would {rival} go to count highest? Get in the way.
      block-why: The bold square blocks {rival}’s climb to {before}.
      block-brief: block with the bold square
      next-block-title: Block on your next turn
      next-block-hint: Follow {rival}’s best climb. Which square on it could you still fill in time?
      next-block-why: '{before, plural, =0 {} other {The bold square blocks {rival}’s climb to {before}. }}{rival} can’t write on X yet, so <b>fill X next</b> to block the way. {ceiling} {count, plural, =0 {You have {yours}.} other {Only you can reach the black {count, plural, one {star} other {stars}}, for {climb}.}} <b>{yours} beats {theirs}.</b>'
      next-block-brief: one more block holds {rival} to {theirs}, against your {yours}
      next-block-against: '{rival} will block on X. You can’t get past {theirs}, against {yours}'
      two-doors-title: Keep two doors open
      two-doors-hint: Can you have two paths to a winning number? {rival} can spoil only one.
      two-doors-why: '{before, plural, =0 {} other {The bold square blocks {rival}’s climb to {before}. }}Two paths of black stars take you to {yours}. <b>If {rival} fills the first star of one, follow the other.</b> {blocks, select, yes {Whichever you take, it also blocks {rival}. } other {}}{ceiling} {yours} beats {theirs}.'
      two-doors-brief: you have two paths to {yours}, against {theirs} at best
      two-doors-against: '{rival} has two paths to {yours}, and you can’t get past {theirs}'
