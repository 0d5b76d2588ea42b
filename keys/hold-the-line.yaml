version: 1
games:
  hold-the-line:
    phrases:
      reminder: >-
        Take turns to add a straight piece of any length to either end of the line (the rings): across, up, down
        or on a slant like the arms of an X. The line may not touch or cross itself. When neither end can grow,
        whoever drew the last piece loses.
      key-answer: Draw from {move}.
      how-to-answer: Draw your piece.
      reply-shown: draws the dashed piece
      answer-shown: draw the bold piece
      reply-named: draws {moves}
      answer-named: draw {moves}
      over-brief: '{rival} has drawn the last piece'
      over-against: you have drawn the last piece
      last-dot-title: Leave just one dot
      last-dot-hint: Draw from {start}. Can you leave just one dot that the line can still reach?
      last-dot-why: >-
        {walled, plural, =0 {} other {Crossed dots are out of reach. }}The line can reach <b>only the starred dot</b>. {rival} must draw to it, and that last piece loses.
      last-dot-brief: '{rival} must draw to the last dot'
      last-dot-against: you must draw to the star, the one dot left in reach, and you lose
      fork-title: Leave only dead ends
      fork-hint: You may leave more than one dot, if going to any of them ends the game. Draw from {start}.
      fork-why: >-
        {walled, plural, =0 {} other {Crossed dots are out of reach. }}{rival} has {count} ways to go (arrows). After any of them <b>both ends are stuck</b>, so {rival} draws the last piece.
      fork-brief: every piece that {rival} can draw is the last
      fork-against: each piece that you can draw (arrows) is the last, and loses
      one-by-one-title: Leave {count} dots that go one at a time
      one-by-one-hint: Leave dots that can only be taken one at a time. How many should there be? Draw from {start}.
      one-by-one-why: >-
        {walled, plural, =0 {} other {Crossed dots are out of reach. }}The line can reach only the {count} starred dots. No piece can take two or cut one off, so in any order <b>they go one at a time</b>:
        {count, plural, =3 {} other {{rival}, you, }}{rival}, you, {rival}. The last piece loses.
      one-by-one-brief: '{count} dots go one at a time, and {rival} gets the last'
      one-by-one-against: the {count} starred dots go one at a time. You start, so you draw the last piece and lose
      add-up-title: Part the ends, with an odd number of pieces left
      add-up-hint: Leave each end its own dots, and count the pieces that each must take. Should the sum be odd or even? Draw from {start}.
      add-up-why: >-
        {walled, plural, =0 {} other {Crossed dots are out of reach. }}One end can reach only A, and the other only B. {one} {other}
        <b>{atA} + {atB} = {count}, which is odd.</b> {rival} starts, so {rival} draws the last piece and loses.
      end-lasts: >-
        {dots, plural,
          one {The {letter} dot takes 1 piece.}
          other {{pieces, plural,
            one {Any piece to the {letter} dots gets that end stuck: 1 piece.}
            other {The {letter} dots can only go one at a time: # pieces.}}}}
      add-up-brief: the ends take {atA} + {atB} = {count} pieces, and {rival} draws the last
      add-up-against: the A dots and the B dots take {atA} + {atB} = {count} pieces, so you draw the last and lose
      opposite-title: Give each end a choice, then do the opposite
      opposite-hint: Leave each end its own dots, so that each could last either one piece or two. Draw from {start}.
      opposite-why: >-
        {walled, plural, =0 {} other {Crossed dots are out of reach. }}One end can reach only A, and the other only B. At each end, a piece either gets it stuck or leaves it just one more piece.
        Whichever {rival} picks, <b>do the opposite at the other end</b>.
      opposite-leave-caption: If {rival} gets an end <b>stuck</b>, leave one more piece at the other. {rival} must draw it, to a star, and loses.
      opposite-close-caption: If {rival} <b>leaves one more</b>, get the other end stuck. Again {rival} draws last. If {rival} starts at B, answer with a dashed piece at A.
      opposite-brief: do the opposite of {rival} at the other end
      opposite-against: 'each end, A and B, can last one piece or two. {rival} does the opposite of you: 1 + 2 = 3, and you draw last'
      wall-off-title: Wall some dots off
      wall-off-hint: A dot that the line can no longer reach does not count. Which could you wall off, from {start}?
      wall-off-why: This piece walls off {count, plural, one {a dot} other {# dots}} for good.
      wall-off-brief: wall off {count, plural, one {a dot} other {# dots}}
      shut-end-title: Get one end stuck
      shut-end-hint: One end is easier to control than two. Could you get one stuck? Draw from {start}.
      shut-end-why: This piece gets one end stuck, so {rival} must use the other.
      shut-end-brief: get one end stuck
      part-ends-title: Keep the ends apart
      part-ends-hint: Could you give each end its own dots, which the other end cannot reach? Draw from {start}.
      part-ends-why: After this piece, neither end can reach the other’s dots.
      part-ends-brief: keep the two ends apart
      narrow-title: Leave few ways to go on
      narrow-hint: Draw from {start}, and leave {rival} just {count, plural, one {one way} other {two ways}} to keep the game going. Then look ahead.
      narrow-why: This leaves {rival} just {count, plural, one {one way (the arrow)} other {two ways (the arrows)}} to keep the game going.
      narrow-brief: leave just {count, plural, one {one way} other {two ways}} to go on
