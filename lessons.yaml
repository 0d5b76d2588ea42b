# yaml-language-server: $schema=schemas/catalogue.json
# A lesson for each game, laid over games.yaml. docs/lessons.md describes each key.
# The solver fills in the table of `boards`, and test/catalogue/lessons.test.ts proves what
# the texts say about particular boards, so change a claim and its test together.
version: 1
games:
  dots-and-boxes:
    lesson:
      grades: 2–6
      idea: Giving up a little to gain more
      about: Late in a game the open boxes form chains, like hallways. Any line in a chain lets the other player take all of it. But whoever takes the last box must draw again, and that may open the next chain. So the biggest gain now is not always the biggest gain in the end. Mathematicians call grabbing all you can a greedy strategy, and this game is a place where children can see one fail, and count exactly what it costs.
      secret: With two chains of three left and one just opened, take one box only. Then draw the far end of that chain, leaving two boxes for your rival. They take those two and must open the other chain for you. You get 4 boxes to their 2, where grabbing gets only 3.
      plan:
        - minutes: 7
          step: Pairs play on the practice board. Ask them to stop when every line left would give a box away, and to trace the chains with a finger.
        - minutes: 10
          step: Draw 2 rows of 3 boxes, with only the lines across. Open one chain, and let the class take what it likes. Then swap, and use the secret to win 4 to 2.
        - minutes: 6
          step: Project the large puzzle. Before anyone takes a box, ask who will have to draw the line after it.
        - minutes: 12
          step: Children solve the worksheet puzzles, writing how many boxes each player ends with.
        - minutes: 5
          step: Pairs predict the last three rows of the table, where the chains grow from two boxes to four.
      questions:
        - ask: What has to happen right after you take the last box of a chain?
          answer: I must draw another line, and it may give away the next chain.
        - ask: Two chains of four are left, and your rival opens one. How many boxes can you get?
          answer: Six. Take two, give two away, and then take all four of the other chain.
        - ask: Why can 3 by 3 boxes never end in a tie?
          answer: There are 9 boxes, and an odd number cannot be shared equally.
      wrongGuesses:
        - guess: Always take a box if you can.
          truth: With two chains of three, taking all of the first only ties. Leaving two boxes wins.
        - guess: Going first is always better.
          truth: On 2 by 2 boxes it is, but on 3 by 2 the second player can win by two.
      practice: { options: { boxes: 3x3 } }
      boards:
        - label: 1 box
          options: { boxes: 1x1 }
        - label: 2 by 2 boxes
          options: { boxes: 2x2 }
        - label: 3 by 2 boxes
          options: { boxes: 3x2 }
        - label: 2 by 2, all lines across drawn, {first} to play
          options: { boxes: 2x2 }
          moves: a1-b1 b1-c1 a2-b2 b2-c2 a3-b3 b3-c3
        - label: 3 by 2, all lines across drawn, {second} to play
          options: { boxes: 3x2 }
          moves: a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3
        - label: 4 by 2, all lines across drawn, {first} to play
          options: { boxes: 4x2 }
          moves: a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3

  lasso:
    lesson:
      grades: 2–5
      idea: A count that only goes down
      about: 'The ropes look tangled, but one number keeps track of the game: how many dots are still free. A rope that starts at a free dot uses up two of them, and any other rope uses up one. The count can never go back up, so the game has to end, and we can say how long it could last without playing it. Finding a quantity that moves only one way is how mathematicians and programmers prove that a process will stop.'
      secret: 'Near the end, count the free dots that can still be caught, and choose between using up one and using up two. On the small boards with two rows, from 2 by 2 to 4 by 2, there is a neat opening too: the first ropes that win are exactly those through the center of the board.'
      plan:
        - minutes: 8
          step: Pairs play on the practice board. After each rope, they write down how many dots are still free.
        - minutes: 6
          step: Copy one pair’s list of numbers for all to see. Why are some steps down 1 and others 2? Could a step be 0?
        - minutes: 9
          step: Pairs draw 2 by 2 and 3 by 2 dots and hunt for first ropes that win. Check with the table, then draw all the winners on one board.
        - minutes: 5
          step: Project the large puzzle. Count the free dots together, and ask which ropes could still reach each one.
        - minutes: 12
          step: Children solve the worksheet puzzles and note how many free dots their rope leaves.
      questions:
        - ask: Why can 9 dots never hold 9 ropes?
          answer: The first rope uses up two free dots, and every other rope uses at least one. So there are 8 at most.
        - ask: Two free dots are left, and a rope can join them. What should you do?
          answer: Join them. That leaves nothing to catch, so mine is the last rope.
        - ask: What do the winning first ropes on 3 by 2 dots share?
          answer: They all cross the very center, so each has the same amount of board on both sides.
      wrongGuesses:
        - guess: The game goes on until no dot is free.
          truth: A free dot can be out of reach, behind ropes or among dots that have started two already.
        - guess: A longer rope is a better rope.
          truth: On 4 by 2 dots, the short slant through the center wins, and some longer ropes lose.
      practice: { options: { size: 4x4 } }
      boards:
        - label: 2 by 2 dots
          options: { size: 2x2 }
        - label: 2 by 2, after a rope along one side
          options: { size: 2x2 }
          moves: a1-b1
        - label: 3 by 2 dots
          options: { size: 3x2 }
        - label: 3 by 2, after a rope along the top
          options: { size: 3x2 }
          moves: a1-b1
        - label: 4 by 2 dots
          options: { size: 4x2 }

  ultimate-tic-tac-toe:
    lesson:
      grades: 3–8
      idea: If-then chains
      about: 'Each move does two jobs: it marks a square, and it picks the board where the other player must go. So a move can be judged only by following it: if I play here, then you go there, and then I am sent there. Late in a game, call a move safe if it does not let the rival win at once. When each player in turn has just one safe move, the moves form a chain that can be followed to its end. Linking if-then steps like this is how a proof is built.'
      secret: 'Look at where a square sends your rival before you look at what it wins. Sending them to a closed board lets them play anywhere. In a chain of single safe moves, whoever makes the last one wins: the player who starts the chain if its length is odd, and the other player if it is even.'
      plan:
        - minutes: 5
          step: Draw the nine boards. Point to a little square, and have the class point to the board that it sends you to. Speed up until everyone is sure.
        - minutes: 15
          step: Pairs play on the practice board, saying “If I go here, you go there” before each move. The game need not be finished.
        - minutes: 7
          step: Project the large puzzle. For each move that is offered, draw an arrow to the board it leads to, and cross it out if the rival can win there.
        - minutes: 12
          step: Children solve the worksheet puzzles and write each reason as an if-then sentence.
        - minutes: 6
          step: Two children act out a chain of 1, 2, then 3 safe moves by taking turns to clap. Who is left with no move? Compare with the table.
      questions:
        - ask: Which squares send your rival to the board that you just played in?
          answer: The one whose place matches the board’s own, like the top left square of the top left board.
        - ask: Your rival can win the game with one move in the center board. Which squares worry you?
          answer: Center squares, and any square that points to a closed board.
        - ask: You start a chain of 6 safe moves. Who runs out?
          answer: I do. I make moves 1, 3 and 5, my rival makes the sixth, and then it is my turn.
      wrongGuesses:
        - guess: If I can win a small board, I should.
          truth: That square may send your rival to the very board where they win the whole game.
        - guess: Sending my rival to a closed board wastes their turn.
          truth: 'It does the opposite: they may choose any open board.'
      boards:
        - label: 'Late game: {first} has no safe move'
          moves: c4 g1 b3 f8 g4 c2 i6 g8 a6 b9 f7 i1 i3 i8 i5 h6 d9 a8 c5 h5 d4 a2 c6 h8 d6 a7 c1 h1 d2 b8 e4 f3 e6 e8
        - label: 'Late game: {first} starts a chain of 1 safe move'
          moves: i8 h4 f1 h2 d4 a2 c5 g6 c8 g4 c2 i4 i2 a7 c3 h9 f7 g3 c7 i3 i7 h3 d9 b9 e8 f4 a9 a8 b5 d6 b7 d3 b8 d5 c6 h8 e4 d2 a6 i9 g7 b2
        - label: 'Late game: {first} starts a chain of 2 safe moves'
          moves: g4 a3 b8 e6 d9 b9 e7 e2 e4 d2 a4 c3 g9 a9 a7 b2 d4 b3 f9 h8 d6 c9 i7 i2 h6 d8 a6 e3 d7 g5 b5 f5 g6 d3 i9 i8 i6 g8 c5 d5 a5 e9 f7 i1
        - label: 'Late game: {first} starts a chain of 3 safe moves'
          moves: b5 d6 b7 f2 h5 d5 a5 a4 c2 i6 g9 a9 a8 a6 b8 e6 d9 b9 e7 f1 i1 h1 e3 f7 i2 h4 e2 d4 a1 a3 c8 g6 c4 i3 h9 f9 g8 c6 g7 c3 b4 d1 b1 f3 g5 b6
        - label: 'Late game: {first} starts a chain of 4 safe moves'
          moves: c8 g4 c1 i3 h8 f5 g5 c4 h1 d1 b2 d6 a7 a1 b3 f9 g9 a9 b9 f8 h5 d4 a2 a5 c6 g7 c3 h7 f3 i7 h2 f4 g2 c5 h4 f2 h6 e8 e4 e2 e6 d7 c2 d2 b6 a8
        - label: 'Late game: {first} starts a chain of 5 safe moves'
          moves: b3 d8 a6 a7 a3 b8 d5 b5 e4 d3 a9 c9 h8 f6 g9 i7 h2 f5 g5 c4 h3 e7 d2 b6 d9 c2 i5 h5 e5 f4 g1 c3 i8 h6 f9 h9 f7 h1 e2 b1 e1 f1 g3 h7 e3 e9 f8 i6 i9 g7 b2 g4

  sim:
    lesson:
      grades: 3–8
      idea: Ramsey’s theorem
      about: Join six dots in every possible way with two kinds of line, and there is always a triangle of one kind. Here is why. Five lines leave any dot, so at least three are alike, say solid. Look at the three dots that they reach. A solid line between any two of those closes a solid triangle. If there is none, those three dots make a dashed triangle. This is the first case of Ramsey’s theorem, which says that any large enough network has some order hidden in it.
      secret: 'Six dots can never end in a tie, however the players try. Five dots can: make the five outside lines solid and the star inside dashed. With best play, 3, 4 and 5 dots are all ties, and on 6 dots the player who goes second wins.'
      plan:
        - minutes: 7
          step: 'Pairs play on the practice board. Tally the results for the class under three headings: first player, second player and tie.'
        - minutes: 10
          step: Nobody tied on six dots! Now partners work together to make a tie, first on 4 dots, then 5, then 6. If 5 stumps them, draw a star in one style and its rim in the other.
        - minutes: 8
          step: Draw one dot with three solid lines. Invite children to join the three far ends without making a triangle of either kind.
        - minutes: 5
          step: Project the large puzzle. Have the class mark the lines that each player can no longer draw.
        - minutes: 10
          step: Children solve the worksheet puzzles, counting the safe lines left for each side.
      questions:
        - ask: How many lines can join six dots?
          answer: 15. Each of the 6 dots has 5 lines, but that counts every line twice.
        - ask: Five lines leave a dot. Why must three be alike?
          answer: Two solid and two dashed make only four. The fifth has to match one pair.
        - ask: Could seven dots end in a tie?
          answer: No. Cover one dot, and the six that are left already force a triangle.
      wrongGuesses:
        - guess: We tried lots of times, so a tie must be impossible.
          truth: Failed tries are a clue, not a proof. The argument about one dot covers every drawing at once.
        - guess: The player who starts has the edge.
          truth: Each line is a risk, not a prize. On six dots the second player can always win.
      practice: { options: { dots: 6 } }
      boards:
        - label: 3 dots
          options: { dots: 3 }
        - label: 4 dots
          options: { dots: 4 }
        - label: 5 dots
          options: { dots: 5 }
        - label: 6 dots
          options: { dots: 6 }

  nim:
    lesson:
      grades: 3–8
      idea: Binary numbers
      about: 'Every number can be split into bundles of 1, 2, 4, 8 and so on, with no size used twice: 7 is 4 + 2 + 1, and 5 is 4 + 1. That is binary, the way computers write numbers. Split each row of matches like this, and call the board balanced if every size of bundle appears an even number of times. Any move spoils a balanced board, and an unbalanced one can always be balanced in one move. So one player can keep the balance turn after turn.'
      secret: Leave a balanced board. {last, select, wins {Keep that up, and the last match is yours.} other {But the last match loses, so if you leave only rows of one, leave an odd number.}} Rows of 1, 3, 5 and 7 are balanced already, so whoever starts there loses to best play. To be fair, swap who starts, or change the rows.
      plan:
        - minutes: 6
          step: Pairs play on the practice board, then on two rows of three. Who would rather go second on those, and why?
        - minutes: 8
          step: Read out the boards in the table, without the results. Pairs try the small ones and sort them into “I want to start” and “You start.”
        - minutes: 10
          step: Ring bundles of 4, 2 and 1 in each row of those boards, largest first. What do the “You start” boards have in common?
        - minutes: 5
          step: Project the large puzzle. Bundle its rows together, and find the sizes that have no partner.
        - minutes: 11
          step: Children solve the worksheet puzzles, and show the bundles that their move leaves.
      questions:
        - ask: The rows have 5 and 3 matches. What is your move?
          answer: Take 2 from the 5, so the rows are equal. Then I can copy until near the end.
        - ask: Why is 1, 2, 3 balanced when no rows are equal?
          answer: The 3 is a 2 and a 1, so there are two 2s and two 1s.
        - ask: How can you balance 3, 4, 5?
          answer: The 4s pair up and so do the 1s, but the 2 is alone. Take 2 from the row of 3.
      wrongGuesses:
        - guess: Leave an even number of matches and you win.
          truth: Leave rows of 2 and 4, and your rival wins by making them 2 and 2.
        - guess: Always take from the longest row.
          truth: With 3, 4 and 5, the only winning move is in the shortest row.
      practice: { options: { rows: [3, 4, 5] } }
      boards:
        - label: Rows of 2 and 2
          options: { rows: [2, 2] }
        - label: Rows of 2 and 4
          options: { rows: [2, 4] }
        - label: Rows of 3 and 3
          options: { rows: [3, 3] }
        - label: Rows of 1, 2 and 3
          options: { rows: [1, 2, 3] }
        - label: Rows of 1, 2 and 4
          options: { rows: [1, 2, 4] }
        - label: Rows of 1, 4 and 5
          options: { rows: [1, 4, 5] }
        - label: Rows of 3, 4 and 5
          options: { rows: [3, 4, 5] }
        - label: Rows of 1, 3, 5 and 7
          options: { rows: [1, 3, 5, 7] }

  bridges:
    lesson:
      grades: 2–6
      idea: Using a problem already solved
      about: 'A whole island is too much to think about, but every bridge leaves a smaller island, or a few separate ones. If we already know who wins on what is left, we need not play it again. A ring of sections shows this best. Any first bridge turns it into a row that is three sections shorter, with the other player to start. Mathematicians call this reduction: instead of solving a new problem, turn it into one whose answer you have.'
      secret: On a row of 5, 7 or 9, build in the very middle, then copy each bridge on the other side. A row of 8 is lost for whoever starts. A ring has the opposite result to the row that is three shorter, so whoever starts on a ring of 11 wins by handing over that row of 8.
      plan:
        - minutes: 7
          step: Pairs play on the practice island. When it falls into separate parts, they outline each part and guess how many bridges it will hold.
        - minutes: 10
          step: Give each pair a row of 5, 7, 8 or 9 squares to draw and play several times. Collect who wins, and check against the rows in the table.
        - minutes: 7
          step: Draw a ring of 10, like slices of a bagel, and build one bridge. Have we seen what is left? Let the class predict the other rings in the table.
        - minutes: 5
          step: Project the large puzzle. First cross out any empty sections that no bridge can use.
        - minutes: 11
          step: Children solve the worksheet puzzles, and describe the parts that their bridge leaves.
      questions:
        - ask: Where do you build on a row of 7?
          answer: In the middle. That leaves two sections at each end, too few for a bridge.
        - ask: Does it matter where the first bridge goes on a ring?
          answer: 'No. Spin the ring and they are all the same: each leaves one row.'
        - ask: Whoever starts on a row of 9 wins. What about a ring of 12?
          answer: The starter loses, because the other player gets to start on the row of 9.
      wrongGuesses:
        - guess: Six sections always make two bridges.
          truth: On a row of 6, a bridge that is not at an end leaves no room for another.
        - guess: Whoever starts can always win on a row.
          truth: It works for rows of 3 to 7, but every first bridge on a row of 8 loses.
      practice: { options: { sections: 16 } }
      boards:
        - label: Row of 5 sections
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 }
        - label: Row of 7 sections
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 }
        - label: Row of 8 sections
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 8, 8: 7 }
        - label: Row of 9 sections
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 8, 8: 7 9, 9: 8 }
        - label: Ring of 8 sections
          board:
            neighbors: { 1: 2 8, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 8, 8: 1 7 }
        - label: Ring of 10 sections
          board:
            neighbors:
              { 1: 2 10, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 8, 8: 7 9, 9: 8 10, 10: 1 9 }
        - label: Ring of 11 sections
          board:
            neighbors:
              {
                1: 2 11,
                2: 1 3,
                3: 2 4,
                4: 3 5,
                5: 4 6,
                6: 5 7,
                7: 6 8,
                8: 7 9,
                9: 8 10,
                10: 9 11,
                11: 1 10,
              }
        - label: Ring of 12 sections
          board:
            neighbors:
              {
                1: 2 12,
                2: 1 3,
                3: 2 4,
                4: 3 5,
                5: 4 6,
                6: 5 7,
                7: 6 8,
                8: 7 9,
                9: 8 10,
                10: 9 11,
                11: 10 12,
                12: 1 11,
              }

  order-and-chaos:
    lesson:
      grades: 3–7
      idea: Pairing strategies
      about: How can you be sure of stopping every line, when there are too many games to try? One way is to prepare an answer to everything. Take a single row of squares, where three alike in a line wins, and split it into pairs like dominoes. Whenever {first} writes in a pair, {second} writes the other symbol in its partner. Any three squares side by side hold a whole pair, so they can never match. One short argument settles every possible game.
      secret: In a single row with lines of three, {second} wins by pairing whenever the number of squares is even. With 5, 7 or 9 squares, one has no partner, and {first} can win. On a full grid, {first} should look for a move that makes two threats at once, since {second} can spoil only one.
      plan:
        - minutes: 8
          step: Pairs play on the practice board, where four in a line wins. The player who is {second} says which line each mark spoils.
        - minutes: 7
          step: Draw a row of 6 squares, with three in a line to win. Be {second} against the class, and use the pairs in secret. Can they spot your rule?
        - minutes: 9
          step: Children try your rule on rows of 4, 5, 7 and 8, ringing the pairs first. Where does it break down? Compare with the table.
        - minutes: 5
          step: Project the large puzzle. Find each line that could still be all X or all O.
        - minutes: 11
          step: Children solve the worksheet puzzles, and draw the lines that their mark threatens or spoils.
      questions:
        - ask: When is a line spoiled for good?
          answer: As soon as it holds both an X and an O.
        - ask: Who wins a row of 100, with three in a line to win?
          answer: '{second}. It splits into 50 pairs, and any three squares side by side hold one of them.'
        - ask: Why is one short of a line, with both ends open, so strong?
          answer: Either end finishes it, and {second} can fill only one end in a turn.
      wrongGuesses:
        - guess: '{first} is X and {second} is O.'
          truth: Both may write either symbol, and a line of Os wins for {first} too.
        - guess: More room always helps {first}.
          truth: With lines of three, {first} wins a row of 5 but loses a row of 6.
      practice: { options: { size: 5x5, line: 4 } }
      boards:
        - label: Row of 4, three in a line
          options: { size: 4x1, line: 3 }
        - label: Row of 5, three in a line
          options: { size: 5x1, line: 3 }
        - label: Row of 6, three in a line
          options: { size: 6x1, line: 3 }
        - label: Row of 7, three in a line
          options: { size: 7x1, line: 3 }
        - label: Row of 8, three in a line
          options: { size: 8x1, line: 3 }
        - label: Row of 9, three in a line
          options: { size: 9x1, line: 3 }
        - label: 3 by 3, three in a line
          options: { size: 3x3, line: 3 }

  dandelion:
    lesson:
      grades: 2–6
      idea: Certain, possible or impossible
      about: '{first} cannot choose the wind, yet can still be certain of some things. Seven of the eight directions must be used, so {second} can skip only one. If just one unused wind would carry a seed to a square, that square is only possible so far: it may be the wind that is skipped. If two different unused winds would, the square is certain. Telling what must happen from what merely might is the root of both logic and probability.'
      secret: 'Plant so that empty squares can be reached by two unused winds, and spend later flowers on those that cannot. Size matters: with best play, {first} wins on 5 by 5. On 6 by 6, best play wins for {second}. To even things out, swap roles or change the size.'
      plan:
        - minutes: 5
          step: Stand up and point north, northeast and so on around the room. Then draw one flower on a grid, and have children show where each wind takes its seeds.
        - minutes: 9
          step: Pairs play on the practice board. After round 3, they pause and lightly ring the empty squares that are certain to get a seed.
        - minutes: 7
          step: 'Project the large puzzle. For each empty square, list the unused winds that would fill it: none, one, or more?'
        - minutes: 12
          step: Children solve the worksheet puzzles, and name the square that they worried about most.
        - minutes: 7
          step: Show the table. Draw its two poor starts, and see that the seeds blew off the top. Which grid can four more flowers still save?
      questions:
        - ask: Which winds can bring a seed to the top left corner?
          answer: 'Only three: those that blow north, west and northwest.'
        - ask: Two unused winds would each fill a square. Can {second} keep it empty?
          answer: No. Only one direction is skipped, so at least one of the two will blow.
        - ask: All three winds toward a corner are used, and it is empty. Is there any hope?
          answer: No seed can reach it now, so a flower must be planted right on it.
      wrongGuesses:
        - guess: Seven flowers could never fill 25 squares.
          truth: Every flower sows again in every gust. With best play they fill 5 by 5, whatever the wind does.
        - guess: A flower is just as useful late as early.
          truth: The first flower feels all seven gusts. The last one feels only one.
      practice: { options: { size: 5x5 } }
      boards:
        - label: 3 by 3
          options: { size: 3x3 }
        - label: 4 by 4
          options: { size: 4x4 }
        - label: 5 by 5
          options: { size: 5x5 }
        - label: 4 by 4, flowers in a1, b1 and c1; N, NW and NE used
          options: { size: 4x4 }
          moves: a1 N b1 NW c1 NE
        - label: 5 by 5, flowers in a1, b1 and c1; N, NW and NE used
          options: { size: 5x5 }
          moves: a1 N b1 NW c1 NE

  sos:
    lesson:
      grades: 2–6
      idea: Checking every case
      about: 'Write an S, leave two empty squares, and write another S. There are just four ways to play in that gap: either letter in either square. Try all four, and each one lets the next player finish an SOS. Because the list is complete, this is a proof, and one that young children can make for themselves. Once they trust the trap, the game changes from spelling to counting: who will run out of other squares first?'
      secret: Play in a single row, where the first SOS wins. On 7 squares, start with an S in the middle. Whichever side your rival spoils, set the trap S _ _ S on the other. The squares outside it run out on your rival’s turn, so they must step in. Rows of 9 and 11 are wins too, but 8 and 10 are ties.
      plan:
        - minutes: 8
          step: Pairs play on the practice board. Each time someone scores, they look back at the letter that made it possible.
        - minutes: 7
          step: Write S _ _ S. Ask for every way to add one letter in the gap, and list them in order. How do we know that none is missing?
        - minutes: 9
          step: Pairs play in rows of 6, 7 and 8 squares, where the first SOS wins. In which row can the starter force a win? Show the table.
        - minutes: 5
          step: Project the large puzzle. Sort its empty squares into those with a safe letter and those with none.
        - minutes: 11
          step: Children solve the worksheet puzzles, and list the replies that they checked.
      questions:
        - ask: How many ways are there to put one letter in S _ _ S?
          answer: 'Four: two squares, with two letters for each. Every one sets up an SOS.'
        - ask: Is S _ _ _ S a trap as well?
          answer: No. An O in the very middle is safe, since neither SOS can be finished with one letter.
        - ask: A row of 7 has a trap and one other letter. Who must step in?
          answer: Whoever moves now. Two squares are left outside it, and that is just one turn each.
      wrongGuesses:
        - guess: Writing S O is a good start.
          truth: The letters belong to both players, so your rival adds the S and scores.
        - guess: If 7 squares is a win, 8 must be too.
          truth: One more square changes whose turn it is when the safe ones run out. A row of 8 is a tie.
      practice: { options: { size: 5x4 } }
      boards:
        - label: Row of 5, first SOS wins
          options: { size: 5x1, goal: first }
        - label: Row of 6, first SOS wins
          options: { size: 6x1, goal: first }
        - label: Row of 7, first SOS wins
          options: { size: 7x1, goal: first }
        - label: Row of 8, first SOS wins
          options: { size: 8x1, goal: first }
        - label: Row of 9, first SOS wins
          options: { size: 9x1, goal: first }
        - label: Row of 10, first SOS wins
          options: { size: 10x1, goal: first }
        - label: Row of 11, first SOS wins
          options: { size: 11x1, goal: first }

  hold-the-line:
    lesson:
      grades: 1–5
      idea: Working backward
      about: 'The start of this game is hard to judge, but the end is easy: if just one dot is left and the line can reach it, whoever moves must take it and lose. So any position from which you can leave that is a win. And a position where every move hands your rival a win is a loss. Stepping back like this, one move at a time, labels every position in the game. The same method helps with mazes, missing-number problems and planning a trip.'
      secret: 'Do not ask how to begin. Ask what you want to leave: one last dot that your rival has to take. Working back from there shows that the second player wins on 2 by 2 dots. On 3 by 3, the starter wins by drawing right across the board through the center, and loses by starting along an edge.'
      plan:
        - minutes: 7
          step: Pairs play on the practice board. Then they cover the last two pieces with a finger. Could the loser have done anything else?
        - minutes: 8
          step: Solve 2 by 2 dots together. Draw the endings first, mark each W or L for the player to move, and step back to the empty board.
        - minutes: 6
          step: Project the large puzzle. Ask the class to describe the ending that it wants before anyone suggests a move.
        - minutes: 11
          step: Children solve the worksheet puzzles, and tell the story from the last piece back to their own.
        - minutes: 8
          step: Share out the four openings on 3 by 3 dots from the table. Pairs play theirs, vote on who should win, and then see the result.
      questions:
        - ask: Only two dots are left, and one piece could take both. How far do you go?
          answer: Just one dot, so that my rival has to take the last.
        - ask: How many good moves do you need to call a position a win?
          answer: One. But to call it a loss, I have to check that every move fails.
        - ask: Why is it easier to start thinking at the end?
          answer: There are fewer choices there, and I can see for sure who wins.
      wrongGuesses:
        - guess: Use up as many dots as you can.
          truth: A long piece may take the last dot, which loses. Stopping one short can win.
        - guess: Every dot gets used in the end.
          truth: The line can wall dots off. Count only those that an end can still reach.
      practice: { options: { size: 4x4 } }
      boards:
        - label: 2 by 2 dots
          options: { size: 2x2 }
        - label: 3 by 2 dots
          options: { size: 3x2 }
        - label: 3 by 3 dots
          options: { size: 3x3 }
        - label: 3 by 3, after half of the top edge
          options: { size: 3x3 }
          moves: a1-b1
        - label: 3 by 3, after the whole top edge
          options: { size: 3x3 }
          moves: a1-c1
        - label: 3 by 3, after the whole middle row
          options: { size: 3x3 }
          moves: a2-c2
        - label: 3 by 3, after corner to corner on a slant
          options: { size: 3x3 }
          moves: a1-c3

  black-hole:
    lesson:
      grades: 4–8
      idea: The median
      about: 'Near the end, give each empty circle a score: how far ahead {first} would be if it became the hole. So +2 means that {first} wins by 2, and −6 that {second} wins by 6. If the empty circles do not touch, filling one changes no other score. Each player fills the circle that is worst for them, so the lowest and highest scores vanish by turns. That is just how we find a median: put the numbers in order and cross them off from both ends.'
      secret: You do not pick the hole; you pick what cannot be the hole. Fill the circle that would hurt you most. When {first} is to play and no empty circles touch, best play leaves the one with the middle score. How large the best and worst scores are makes no difference.
      plan:
        - minutes: 9
          step: Pairs play on the practice board, and pause with three circles left. They work out both totals for each circle before they finish.
        - minutes: 7
          step: 'Write +5, +2 and −6. Two children take turns to erase one: the first wants a high number left, the second a low one. Repeat with five numbers.'
        - minutes: 6
          step: Read out the scores in the table. Children put each set on a number line and predict the result before you show it.
        - minutes: 6
          step: Project the large puzzle. Score its empty circles together, and watch for any that touch.
        - minutes: 12
          step: Children solve the worksheet puzzles, and write the sums that decided their move.
      questions:
        - ask: A circle touches {first}’s 2 and 3, and {second}’s 7. What is its score?
          answer: '+2. The totals would be 5 and 7, and the lower total wins.'
        - ask: The scores are +9, −1 and −2. Would +90 in place of +9 help {first}?
          answer: No. {second} fills that circle either way, and −1 is left.
        - ask: Why does the rule need circles that do not touch?
          answer: A number written in one would count for its empty neighbor, and change that score.
      wrongGuesses:
        - guess: If the scores add up in my favor, I will win.
          truth: '+9, −1 and −2 add up to +6, but {first} loses by 1. The middle score decides, not the total.'
        - guess: I will save my best circle to be the hole.
          truth: Your rival can see it too, and needs only one move to fill it.
      practice: { options: { levels: 5, players: 2 } }
      boards:
        - label: Last circles score +5, +2, −6
          options: { levels: 5 }
          moves: e5 a3 b2 c5 d5 c4 a2 b4 d4 a5 a4 b3
        - label: Last circles score +9, −1, −2
          options: { levels: 5 }
          moves: b3 a4 e5 d4 b5 b4 c3 a1 b2 c5 d5 a2
        - label: Last circles score +3, 0, −7
          options: { levels: 5 }
          moves: b2 a4 c5 b5 c3 a3 d5 d4 a2 c4 b4 a1
        - label: Last circles score +2, +1, −9
          options: { levels: 5 }
          moves: b2 b3 c5 d4 b5 a2 e5 b4 c3 c4 a4 a1
        - label: Last circles score +5, +3, +2, −5, −14
          options: { levels: 5 }
          moves: d4 a2 c4 b3 b5 a3 d5 b2 b4 a4
        - label: Last circles score +10, +1, −1, −2, −8
          options: { levels: 5 }
          moves: b4 a2 b2 c5 c3 d4 b3 a5 d5 a4

  bunch-of-grapes:
    lesson:
      grades: 1–4
      idea: Paths in a network
      about: The size and shape of the grapes do not matter, only which ones touch. Draw a dot for each grape and a line for each pair that touch, and you have what mathematicians call a graph, like a subway map. A fly traces a path that never visits a dot twice. Once the flies are cut off from each other, the game is a contest of longest paths, and a few grapes in a line can be worth more than many that branch into dead ends.
      secret: Count hops, not grapes. When the flies can no longer meet, the longer path wins, and if the paths are equal, whoever must hop next loses. In a single row, {first} has to start in the middle. Anywhere else, {second} lands right alongside and takes the longer part.
      plan:
        - minutes: 7
          step: Lay five sheets of paper in a row on the floor. Two children are the flies, and pick up each sheet as they leave it. Where is it best to start?
        - minutes: 7
          step: Pairs play on the practice bunch. When the flies are cut apart, each child traces their longest path and predicts the winner.
        - minutes: 6
          step: Pairs draw rows and rings of circles from the table, and mark the starting grapes that win.
        - minutes: 5
          step: Project the large puzzle. Draw lines between the empty grapes that touch, and look for narrow places.
        - minutes: 10
          step: Children solve the worksheet puzzles, and number the hops that each fly has left.
      questions:
        - ask: In a row of 5, {first} starts on the second grape. Where should {second} land?
          answer: On the third. That leaves two hops for {second} and only one for {first}.
        - ask: The flies are apart, with three hops each, and it is your turn. Who wins?
          answer: My rival. I use up my hops first, so I am stuck first.
        - ask: Why can’t {first} take the middle of a ring?
          answer: A ring has no middle. Every grape has two neighbors, so all starts are alike.
      wrongGuesses:
        - guess: The fly with more grapes on its side wins.
          truth: A fly cannot come back out of a dead end. Only the grapes on one path count.
        - guess: It is best to start far from the other fly.
          truth: Landing next to it can block its way. In a row, that cuts off a whole side.
      practice: { options: { grapes: 14 } }
      boards:
        - label: Row of 4 grapes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 }
        - label: Row of 5 grapes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 }
        - label: Row of 6 grapes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 }
        - label: Row of 7 grapes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 }
        - label: Ring of 5 grapes
          board:
            neighbors: { 1: 2 5, 2: 1 3, 3: 2 4, 4: 3 5, 5: 1 4 }
        - label: Ring of 6 grapes
          board:
            neighbors: { 1: 2 6, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 1 5 }
        - label: Ring of 7 grapes
          board:
            neighbors: { 1: 2 7, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 1 6 }

  splatter:
    lesson:
      grades: 1–5
      idea: Comparing by difference
      about: Every dot is a turn that its owner can still take, so what matters is not how many dots you have but how many more than your rival. A drip, which fills just your own dot, costs you one. A splat that takes three of theirs and two of yours puts you one further ahead, and so does a splat that takes two and one. Children meet subtraction here as comparing, not only as taking away, and see that removing the same amount from both sides leaves a difference unchanged.
      secret: 'Judge a splat by your rival’s loss minus your own, and remember the dot that you splat. Once no black dot touches a white one, just drip and count: more dots wins, and with equal dots the player to move loses. In the table, {first} wins just where a splat takes more white dots than black.'
      plan:
        - minutes: 5
          step: Draw three black dots and, far away, three white ones. Play with drips only. Does the class want to go first or second?
        - minutes: 8
          step: 'Pairs play on the practice board. Before each splat, the player says the trade aloud: “Three of yours for two of mine.”'
        - minutes: 7
          step: Copy the rows from the table, where B is a black dot and W a white one. Children find the best trade for {first}. Taking the last dots of both colors wins.
        - minutes: 5
          step: Project the large puzzle. Beside each dot that could splat, write what both sides would lose.
        - minutes: 10
          step: Children solve the worksheet puzzles, and record the dots that each side has before and after.
      questions:
        - ask: 'Which gains more: four of theirs for three of yours, or three for one?'
          answer: Three for one. It gains 2, and the bigger splat gains only 1.
        - ask: No black dot touches a white one. You have 4, and so does your rival. Do you want to move?
          answer: No. I would drip my last dot first.
        - ask: When does a splat leave the difference just as it was?
          answer: When it takes the same number of each color, counting the dot that I picked.
      wrongGuesses:
        - guess: The biggest splat is the best one.
          truth: It may take more of your dots than of your rival’s. Count both colors.
        - guess: We have the same number of dots, so it is fair.
          truth: Where they sit matters. {first} wins B W B W but loses B B W W.
      practice: { options: { size: 4x4 } }
      boards:
        - label: 'One row: B B W W'
          board: { rows: [AABB] }
        - label: 'One row: B W W B'
          board: { rows: [ABBA] }
        - label: 'One row: W B B W'
          board: { rows: [BAAB] }
        - label: 'One row: B W B W'
          board: { rows: [ABAB] }
        - label: 'One row: B B B W W W'
          board: { rows: [AAABBB] }
        - label: 'One row: B B W W B W'
          board: { rows: [AABBAB] }
        - label: 'One row: B W B W B W'
          board: { rows: [ABABAB] }

  row-call:
    lesson:
      grades: 3–7
      idea: Planning for the worst case
      about: 'You choose the line, but your rival chooses the square, and will choose the one that helps you least. So a call is only as good as its worst square. To compare calls, find the worst result of each, then take the best of those. This is called minimax, and it is how computers play games and how people plan when they cannot count on luck. It also sharpens two small words that mathematics depends on: “some” and “every.”'
      secret: 'A call wins at once only if every empty square in that line gives you three in a row. So look for lines with few squares left. The game is not even: 3 by 3 is a tie, but with best play {first} wins on 4 by 3 and on 4 by 4. To be fair, swap who calls first after each game.'
      plan:
        - minutes: 5
          step: 'Offer two bags: one holds a 1 and a 10, the other a 4 and a 5. The class picks the bag, but you pick which number they get. Which bag is better?'
        - minutes: 9
          step: Pairs play on the practice board. Before each call, the caller points to the square that they expect to be given.
        - minutes: 7
          step: Project the large puzzle. Go through the lines one by one, with half of the class hunting for the meanest reply to each.
        - minutes: 12
          step: Children solve the worksheet puzzles, using the word “every” in each reason.
        - minutes: 7
          step: 'Show the table. On a grid of 4 columns and 3 rows, pairs test two first calls: a middle column and an outside one.'
      questions:
        - ask: A line has three empty squares, and two would win for you. Will you get one?
          answer: No. My rival will pick the third.
        - ask: Can a line with two empty squares be a sure win?
          answer: Yes, if both win. In a row of four, two of my letters in the middle will do it.
        - ask: Why is a line with one empty square special?
          answer: My rival has no choice, so I know exactly where my letter will go.
      wrongGuesses:
        - guess: Call the line that has the best square.
          truth: You will be given its worst square. Compare the lines by those.
        - guess: Nobody can win if the rival places every letter.
          truth: Lines fill up, and the choices run out. On 4 by 3, {first} can force three in a row.
      practice: { options: { size: 4x4 } }
      boards:
        - label: 3 by 2
          options: { size: 3x2 }
        - label: 4 by 2
          options: { size: 4x2 }
        - label: 3 by 3
          options: { size: 3x3 }
        - label: 4 by 3
          options: { size: 4x3 }
        - label: 4 by 4
          options: { size: 4x4 }

  knight-chase:
    lesson:
      grades: 3–8
      idea: Parity on a checkerboard
      about: 'Shade the board like a checkerboard, and a hidden rule appears: every knight’s jump changes color. If the knights start on the same color, they match again each time {first} is about to jump. A jump always lands on the other color, so {first} can never capture, however long the chase lasts. This two-way sorting, like odd and even, is called parity. It can prove that something is impossible without trying a single game.'
      secret: 'On 8 by 8 the starting corners share a color, so only {second} can ever capture. {second} can also win every time by mirroring: answer each jump with the same jump, turned halfway around the board. To mend this, allow no copying, and swap who starts after each game.'
      plan:
        - minutes: 8
          step: Pairs play on the practice board. Tally the captures made by each knight across the class. Is that just luck?
        - minutes: 8
          step: Children shade a grid like a checkerboard and follow one knight for six jumps, saying each color aloud. Then they follow two knights.
        - minutes: 7
          step: Read out the sizes in the table. Children check whether opposite corners match on each, and then compare that with the winners.
        - minutes: 5
          step: Project the large puzzle. Decide from the colors which knight is the hunter, and which can win only by trapping.
        - minutes: 12
          step: Children solve the worksheet puzzles. Early finishers take {second} on the practice size and try the mirror.
      questions:
        - ask: A knight starts on a dark square. What color is it on after 15 jumps?
          answer: Light. Every two jumps bring it back to dark, and one is left over.
        - ask: Which knight can capture on 5 by 4?
          answer: Only {first}. The corners differ, so the knights are on different colors at each of its turns.
        - ask: How can you tell from the size whether opposite corners match?
          answer: They match when both sides are even or both are odd.
      wrongGuesses:
        - guess: '{first} could capture on 8 by 8 if {second} were careless.'
          truth: Not even if both players try. The colors are always wrong on that turn.
        - guess: A knight that cannot capture cannot win.
          truth: It still wins if the other knight runs out of jumps first.
      practice: { options: { size: 6x4 } }
      boards:
        - label: 3 by 3
          options: { size: 3x3 }
        - label: 4 by 3
          options: { size: 4x3 }
        - label: 4 by 4
          options: { size: 4x4 }
        - label: 5 by 4
          options: { size: 5x4 }
        - label: 5 by 5
          options: { size: 5x5 }
        - label: 6 by 5
          options: { size: 6x5 }
        - label: 6 by 6
          options: { size: 6x6 }

  stained-glass:
    lesson:
      grades: 2–6
      idea: 'Fairness: I cut, you choose'
      about: 'Filling a pane does two things: it uses a turn, and it keeps your rival out of every pane next to it. So the first move stakes a claim, and the same rules for both players do not make an even game. Children can gather evidence of that, and then repair it. If one player fills the first pane and the other chooses sides, a strong opening only helps the chooser. It is the idea behind sharing a cake: one cuts, and the other picks a piece.'
      secret: 'Starting is a large advantage on nearly every window. To mend that, let one player fill the first pane and the other choose who to be. Rings of 4, 6 or 8 panes are an exception: there the second player wins by always filling the pane straight across from the last one.'
      plan:
        - minutes: 7
          step: Pairs play on the practice window. Tally wins for starting and for going second. Is this enough evidence to call the game unfair?
        - minutes: 9
          step: Give each pair one row and one ring from the table, to draw and play twice. Which ones let the second player fight back, and how?
        - minutes: 5
          step: 'Project the large puzzle. Label each empty pane: only mine, only yours, either or neither.'
        - minutes: 11
          step: Children solve the worksheet puzzles, and count the panes that each player can still use.
        - minutes: 8
          step: Ask how two people can share a cookie fairly. Then pairs draw a window and play with “I fill, you choose.” How does the first move change?
      questions:
        - ask: Which pane wins at once in a row of 3?
          answer: The middle one. It touches both of the others, so my rival has nowhere to go.
        - ask: Why does copying work on a ring of 6 but not on a ring of 5?
          answer: With 6, every pane has a partner straight across. With 5, none does.
        - ask: Your rival will choose sides after your first pane. Should you fill the best one?
          answer: No, they would take it. I want one that makes the choice hard.
      wrongGuesses:
        - guess: We have the same rules, so the game is fair.
          truth: One player still goes first. On every row of 2 to 9 panes, that player can force a win.
        - guess: Panes with the same number of neighbors are equally good.
          truth: In a row of 5, three panes have two neighbors each, but only the middle one wins.
      practice: { options: { panes: 12 } }
      boards:
        - label: Row of 3 panes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 }
        - label: Row of 4 panes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 }
        - label: Row of 5 panes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 }
        - label: Ring of 4 panes
          board:
            neighbors: { 1: 2 4, 2: 1 3, 3: 2 4, 4: 1 3 }
        - label: Ring of 5 panes
          board:
            neighbors: { 1: 2 5, 2: 1 3, 3: 2 4, 4: 3 5, 5: 1 4 }
        - label: Ring of 6 panes
          board:
            neighbors: { 1: 2 6, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 1 5 }
        - label: Ring of 7 panes
          board:
            neighbors: { 1: 2 7, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 1 6 }
        - label: Ring of 8 panes
          board:
            neighbors: { 1: 2 8, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 5 7, 7: 6 8, 8: 1 7 }

  reverse-stained-glass:
    lesson:
      grades: 2–6
      idea: Coloring maps
      about: 'This is the mapmaker’s rule: neighbors may not have the same color. With only two colors, some maps cannot be finished. Around a ring the colors have to alternate, which works for an even number of panes and fails for an odd number. Mathematicians have proved that four colors are enough for any flat map. In the game, every pane you fill shuts you out of its neighbors, so a good move is one that costs you little.'
      secret: 'Your panes block only you, so look for those with few open neighbors, and save any pane that your rival can never use. Starting is no gift: the second player wins all the rows and rings in the table. On a star, where outer panes touch only the center, the starter wins with 3 or 5 points but not 4.'
      plan:
        - minutes: 7
          step: Pairs play on the practice window. Afterward they look at each pane left empty, and say who was shut out of it and why.
        - minutes: 8
          step: Partners work together to fill rings of 4, 5, 6 and 7 panes with two patterns, no neighbors alike. Which rings need a third pattern?
        - minutes: 8
          step: 'Draw a star: one center pane, with points that do not touch each other. Pairs play with 3, 4 and 5 points, and compare with the table.'
        - minutes: 5
          step: Project the large puzzle. For each pane on offer, count how many others it would cost the player who fills it.
        - minutes: 12
          step: Children solve the worksheet puzzles, and mark the panes that they are saving for later.
      questions:
        - ask: Could two patterns fill a ring of 99 panes?
          answer: No. They alternate, so pane 99 matches pane 1, and those two touch.
        - ask: Why is the center of a star a poor first move?
          answer: It touches every point, so I can never move again, and my rival can.
        - ask: Three panes all touch each other. Can they all be filled?
          answer: No. Two of the three would have the same pattern, so one stays empty.
      wrongGuesses:
        - guess: Grab the big pane in the middle first.
          truth: Size does not count, and every neighbor of that pane is one that you can no longer fill.
        - guess: Filling next to my rival blocks them.
          truth: They could not use that pane anyway, and its neighbors are closed only to you.
      practice: { options: { panes: 12 } }
      boards:
        - label: Row of 4 panes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 }
        - label: Row of 5 panes
          board:
            neighbors: { 1: 2, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 }
        - label: Ring of 5 panes
          board:
            neighbors: { 1: 2 5, 2: 1 3, 3: 2 4, 4: 3 5, 5: 1 4 }
        - label: Ring of 6 panes
          board:
            neighbors: { 1: 2 6, 2: 1 3, 3: 2 4, 4: 3 5, 5: 4 6, 6: 1 5 }
        - label: Star with 3 points
          board:
            neighbors: { 1: 2 3 4, 2: 1, 3: 1, 4: 1 }
        - label: Star with 4 points
          board:
            neighbors: { 1: 2 3 4 5, 2: 1, 3: 1, 4: 1, 5: 1 }
        - label: Star with 5 points
          board:
            neighbors: { 1: 2 3 4 5 6, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1 }

  crossed:
    lesson:
      grades: 3–7
      idea: Crossings without drawing
      about: 'A line splits the other dots into two groups, one on each side. A later line crosses it exactly when it joins a dot of one group to a dot of the other. Length and slant have nothing to do with it: only the order of the dots around the edge matters. So children can count crossings before they draw, from the ends alone. Asking what stays true when a picture is bent or stretched is the start of the branch of mathematics called topology.'
      secret: 'To count a line’s crossings, walk around the edge from one of its ends to the other, and count the lines that have just one end on your way. With 2 dots a side, the split decides the opening: a first line that leaves two even groups holds a tie, and one that leaves two odd groups loses by a point.'
      plan:
        - minutes: 7
          step: Pairs play on the practice board. Each player must announce a line’s score before drawing it.
        - minutes: 8
          step: Stand eight children in a circle, and stretch yarn between two. Name two more. Will their yarn cross? Find a rule that needs no yarn.
        - minutes: 6
          step: Project the large puzzle. Score each line that is suggested by walking around the edge, and only then draw it to check.
        - minutes: 12
          step: Children solve the worksheet puzzles, and write the points for their line and for the best reply.
        - minutes: 7
          step: On a square with 2 dots a side, pairs draw first lines that split the rest as the table says. What do the losing splits share?
      questions:
        - ask: Number the dots in order around the edge. Does 1 to 7 cross 4 to 10?
          answer: Yes. Dot 4 is between 1 and 7, and dot 10 is not.
        - ask: A line has 2 free dots on one side and 6 on the other. How many more lines could cross it?
          answer: Two at most. Each needs a dot from the smaller group.
        - ask: Why does the first line of a game never score?
          answer: There is nothing to cross yet. It only sets up points for later lines.
      wrongGuesses:
        - guess: The longest line scores the most.
          truth: A line scores only for lines whose ends it separates. A long one may separate none.
        - guess: Splitting the dots in half is the best start.
          truth: With 2 dots a side, a split of 3 and 3 loses, while 2 and 4 ties.
      practice: { options: { dots: 3 } }
      boards:
        - label: 2 dots a side
          options: { dots: 2 }
        - label: 2 a side, first line splits the rest 0 and 6
          options: { dots: 2 }
          moves: 1-8
        - label: 2 a side, first line splits the rest 1 and 5
          options: { dots: 2 }
          moves: 1-3
        - label: 2 a side, first line splits the rest 2 and 4
          options: { dots: 2 }
          moves: 1-4
        - label: 2 a side, first line splits the rest 3 and 3
          options: { dots: 2 }
          moves: 1-5
        - label: 3 dots a side
          options: { dots: 3 }

  number-chain:
    lesson:
      grades: 2–6
      idea: Half-turn symmetry
      about: Turn the starting board upside down, and each player’s numbers land exactly on the other’s. That is half-turn symmetry, as on a playing card, and it is not the same as a mirror’s. When the side of the grid is even, every square has a partner across the center. If {second} always writes the same number in the partner square, the symmetry comes back after every turn, so the copy is always allowed and the highest numbers end up equal.
      secret: On 4 by 4 or 6 by 6, with one number a turn, {second} gets at least a tie by copying each move with a half turn. An odd grid has a center square with no partner, and on 3 by 3 {first} wins by taking it. To stop a copycat, write two numbers on each turn, but only one on the very first.
      plan:
        - minutes: 7
          step: Pairs play on the practice board. Turn it upside down first. What changes? Smaller grids start from two corners in the same way.
        - minutes: 8
          step: Be {second} against the class on 4 by 4, and copy every move with a half turn. Play until someone can point to your next square before you do.
        - minutes: 8
          step: Pairs try to beat the copycat on 4 by 4, then on 3 by 3. Show the table, and try its rule of two numbers a turn.
        - minutes: 5
          step: Project the large puzzle. Set copying aside, and ask which empty squares each player can still reach.
        - minutes: 12
          step: Children solve the worksheet puzzles, and write the highest number that each side will reach.
      questions:
        - ask: On 4 by 4, what is the partner of the second square in the top row?
          answer: The third square in the bottom row, straight through the center.
        - ask: Why is the partner square always empty for the copycat?
          answer: Squares fill in pairs, so if one was empty, its partner was too.
        - ask: Which grids have a square that is its own partner?
          answer: Those with odd sides, like 3 by 3 and 5 by 5. It is the center.
      wrongGuesses:
        - guess: A clever enough move will beat the copycat.
          truth: On an even grid, with one number a turn, every move can be copied, clever or not.
        - guess: Whoever fills more squares wins.
          truth: Only the highest number counts. Many short branches can lose to one long chain.
      practice: { options: { size: 4x4 } }
      boards:
        - label: 3 by 3
          options: { size: 3x3 }
        - label: 3 by 3, after {first} skips the center
          options: { size: 3x3 }
          moves: b1=2
        - label: 4 by 4
          options: { size: 4x4 }
        - label: 4 by 4, after {first} writes another 2
          options: { size: 4x4 }
          moves: b1=2
        - label: 3 by 3, two numbers a turn
          options: { size: 3x3, turns: double }
        - label: 4 by 4, two numbers a turn
          options: { size: 4x4, turns: double }

  prophecies:
    lesson:
      grades: 3–8
      idea: Statements about themselves
      about: Each number is a prediction of how many numbers its row or column will hold, and writing it changes the very thing that it predicts. It is like the sentence “This sentence has five words,” which is true because it counts itself. Logicians call this self-reference. To play well, children find the least and the most that a line could still hold, and notice that a number pushes the count up while an X pulls the ceiling down.
      secret: 'A line will end with at least the numbers it has now, and at most those plus its empty squares. Only a prophecy in that range can come true. Big is not always best: on 3 by 2, the only winning start is a 2, which can come true in its row and in its column.'
      plan:
        - minutes: 5
          step: Write “This sentence has ___ words.” Which number makes it true? Then draw a row of four squares, and fill it so that a 3 in it is right.
        - minutes: 10
          step: Pairs play on the practice board. Halfway through, they write the least and the most numbers that each row could end with.
        - minutes: 6
          step: Project the large puzzle. Sort its numbers into sure to score, might score and cannot score.
        - minutes: 12
          step: Children solve the worksheet puzzles, and say which prophecy their move helps or spoils.
        - minutes: 7
          step: 'Draw 3 by 2 squares, and vote on the best start: 1, 2, 3 or X. Pairs test their choice before you show the table.'
      questions:
        - ask: A row has two numbers, an X and two empty squares. Which prophecies could come true?
          answer: 2, 3 or 4, as the empty squares get no, one or two numbers.
        - ask: Can two prophecies in one row both be right about it?
          answer: No. The row has only one count, and no number may be in it twice.
        - ask: Your rival’s 4 is in a row of four, with one square empty. How do you spoil it there?
          answer: Write an X. Then the row cannot hold four numbers.
      wrongGuesses:
        - guess: The biggest number is the best one to write.
          truth: It needs a line with no X at all, so a single X spoils it there.
        - guess: An X is a wasted turn.
          truth: It scores nothing itself, but it can settle the count on your number instead of your rival’s.
      practice: { options: { size: 4x4 } }
      boards:
        - label: 2 by 2
          options: { size: 2x2 }
        - label: 3 by 2
          options: { size: 3x2 }
        - label: 3 by 2, after {first} writes a 1
          options: { size: 3x2 }
          moves: a1=1
        - label: 3 by 2, after {first} writes a 2
          options: { size: 3x2 }
          moves: a1=2
        - label: 3 by 2, after {first} writes a 3
          options: { size: 3x2 }
          moves: a1=3
        - label: 3 by 2, after {first} writes an X
          options: { size: 3x2 }
          moves: a1=X
