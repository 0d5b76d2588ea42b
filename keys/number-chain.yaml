version: 1
games:
  number-chain:
    phrases:
      reminder: Pick any of your numbers, and write the next one (after 3 comes 4) in an empty square at its side or corner. {turns, select, double {Each turn is two moves. } other {}}If you are stuck, your rival goes on alone. The highest number wins, and a tie is not a win.
      cases-title: Stay ahead after every reply
      score-so-far: "Highest so far: {first}\_{one}, {second}\_{two}."
      moves-left: You have {count, plural, one {one move} other {# moves}} left in this turn.
      key-answer: Write {move}.
      how-to-answer: Write your number in its square.
      frame-first: Write the number in the bold square.
      reply-shown: fills the dashed square
      answer-shown: fill the bold one
      reply-named: writes {moves}
      answer-named: write {moves}
      ceiling: "{patches, plural, one {{rival}’s best climb (white) ends} other {{rival}’s climbs (white) can’t be joined. The best ends}} at\_{theirs}."
      no-higher: '{rival} has {theirs}, and {patches, plural, =0 {can’t reach an empty square} other {the squares left (white) give nothing higher}}.'
      out-of-reach-title: Get out of reach
      out-of-reach-hint: How high could {rival} still count? You must end up higher.
      out-of-reach-why: "You have {yours}. {ceiling} <b>{yours}\_beats\_{theirs}.</b>"
      out-of-reach-brief: your {yours} beats {rival}’s best, {theirs}
      out-of-reach-against: '{rival} has {yours}, and you can’t get past {theirs}{left}'
      fence-title: Keep squares for yourself
      fence-hint: Look for empty squares that {rival} could never get to. How high could you count there?
      fence-why: "{rival} can never get to the black {count, plural, one {circle} other {circles}}, where you will write {climb}. {ceiling} <b>{yours}\_beats\_{theirs}.</b>"
      fence-brief: your own squares take you to {yours}, against {theirs} at best
      fence-against: '{rival} is sure of {yours} (white), and you can’t get past {theirs}{left}'
      two-ways-title: Two ways to go on
      two-ways-hint: Can you have two ways to a winning number? {rival} can spoil only one.
      two-ways-why: "Either black circle gets you at least {yours}. <b>If {rival} fills one, take the other.</b> {ceiling} {yours}\_beats\_{theirs}."
      two-ways-brief: you have two ways to {yours}, against {theirs} at best
      two-ways-against: '{rival} has two ways to {yours} (white), and you can’t get past {theirs}{left}'
      head-start-title: Stay one step ahead
      head-start-hint: Look for a path on which you get to each square before {rival} can, and end up higher.
      head-start-why: "<b>Next, write {climb}</b> (black). {rival} can’t get {count, plural, one {there} other {to any of them}} before you{blocks, select, yes {, and so can’t climb through {count, plural, one {it} other {them}}} other {}}. {ceiling} <b>{yours}\_beats\_{theirs}.</b>"
      head-start-brief: you get to {yours} in time, against {theirs} at best
      head-start-against: '{rival} gets to {yours} in time (white), and you can’t get past {theirs}{left}'
      only-a-tie-caption: '{replied, plural, =0 {Then {rival}} other {{rival} {reply}, and}} is sure of {theirs}{count, plural, =0 {} other { (white)}}. You can’t get past {theirs}{left}: a tie at best.'
      left-to-you: '{patches, plural, =0 {} other { (black)}}{stopped, select, yes {, once {rival} fills X} other {}}'
      door-title: Shut the door
      door-hint: Can you shut {rival} out of some empty squares, and keep them for yourself?
      door-why: The bold square shuts the door on {rival}.
      door-brief: shut the door with the bold square
      block-title: Block the best climb
      block-hint: Where would {rival} go to count highest? Get in the way, and end up higher.
      block-why: 'The arrows show {rival}’s plan: {wanted} in the bold square{beyond, plural, =0 {} other {, and on to {top}}}. <b>You fill that square first.</b>'
      block-brief: block with the bold square
      next-block-title: Block on your next turn
      next-block-hint: Follow {rival}’s best climb. Which square on it could you still fill in time?
      next-block-why: "{rival} can’t write on X yet, so <b>fill X next</b> to block the way. {ceiling} {count, plural, =0 {You have {yours}.} other {Only you can reach the black {count, plural, one {circle} other {circles}}, for {climb}.}} <b>{yours}\_beats\_{theirs}.</b>"
      next-block-brief: one more block holds {rival} to {theirs}, against your {yours}
      next-block-against: '{rival} is sure of {yours}{count, plural, =0 {} other { (white)}}, and you can’t get past {theirs}{left}'
      two-doors-title: Keep two doors open
      two-doors-hint: Can you have two paths to a winning number? {rival} can spoil only one.
      two-doors-why: You have two paths (black), and {rival} can get into each only by its first square. <b>If {rival} takes one, follow the other.</b>
      two-doors-brief: you have two paths to {yours}, against {theirs} at best
      two-doors-against: '{rival} has two paths to {yours} or more (white), and you can spoil only one. You can’t get past {theirs}'
      path-caption: "{path, plural, =1 {This path} other {The other path}} takes you to {yours}. {ceiling} <b>{yours}\_beats\_{theirs}.</b>"
