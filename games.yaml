# yaml-language-server: $schema=schemas/catalogue.json
# The catalogue: every word on a game's pages. docs/catalogue.md describes each key.
# The engine replays every example, so run `paper-games validate` after a change.
version: 1
games:
  dots-and-boxes:
    title: Dots and Boxes
    pitch: Close the last side of a box, and it is yours.
    players: 2
    age: 5
    minutes: 10
    needs: 1 pencil
    options: { boxes: 4x4 }
    roles: [A, B]
    rules:
      - One of you is {first} and the other is {second}. {first} starts.
      - Take turns to draw one line between two dots that are next to each other, across or down.
      - Did you draw the fourth side of a box? Write your letter in it, no matter who drew the other sides. Then you <b>must go again</b>.
      - You never have to close a box. Play until all the lines are drawn.
    win: <b>You win</b> if you have more boxes. The same number is a tie. {dotColumns} by {dotRows} dots make {boxCount, plural, one {# box} other {# boxes}}.
    brief: >-
      Take turns to join two dots that are next to each other, across or down. If you draw the fourth side of a box, write your letter in it and <b>go again</b>. More boxes wins.
    mixUp: One line can close two boxes. You get both, but only one extra line.
    tip: If you draw the third side of a box, you give that box away.
    variation: Play so that fewer boxes wins.
    headStart: The younger player gets two boxes added to their score.
    examples:
      - options: { boxes: 2x2 }
        steps:
          - moves: a1-b1 b1-c1 c2-c3 a1-a2 b3-c3 a2-b2
            caption: '{second} draws a third side. Oops!'
          - moves: b1-b2
            caption: '{first} closes the box and takes it.'
          - moves: a3-b3
            caption: So {first} must draw one more line.
    phrases:
      alt-blank: '{dotColumns} by {dotRows} dots, with no lines yet.'
      alt: '{dotColumns} by {dotRows} dots. Lines drawn: {lines}. Boxes: {first} {one}, {second} {two}.'
      reminder: Join two dots, across or down. If you close a box, it is yours and you must go again. More boxes wins.
      score-so-far: "Boxes so far: {first}\_{one}, {second}\_{two}."
      key-answer: Draw {move}.
      why-take: >-
        {count, plural, one {One box is} other {# boxes are}} waiting. This is no time to be
        generous: start taking here, and you go again.
      hint-take: Count the boxes that you need for more than half. Can you get them?
      why-decline: >-
        Leave {count, plural, one {the box} other {the # boxes}}! If {rival} takes
        {count, plural, one {it} other {them}}, {rival} must go again, so you keep control.
        {later, plural, =0 {} one {Later {rival} has to give you a box.} other {In the picture, {rival} has to open # boxes for you.}}
      hint-decline: If you take everything that you can, what must you draw next?
      why-safe-line: >-
        This line gives no box a third side, and it leaves
        {left, plural, =0 {no safe line for {rival}} one {one more safe line} other {# more safe lines}}.
        {later, plural, =0 {} one {Later {rival} has to give you a box.} other {In the picture, {rival} has to open # boxes for you.}}
      hint-safe-line: Who will run out of safe lines first, and how long will the chains be then?
      why-sacrifice: >-
        There is a safe line, but it is better to give {count, plural, one {a box} other {# boxes}}
        away now. That changes who has to open the next chain.
        {later, plural, =0 {} one {Later {rival} has to give you a box.} other {In the picture, {rival} has to open # boxes for you.}}
      hint-sacrifice: The safest line is not always the best one.
      why-split-pair: >-
        Give away these two boxes with the line between them. That way {rival} cannot hand them
        back to you.
        {later, plural, =0 {} one {Later {rival} has to give you a box.} other {In the picture, {rival} has to open # boxes for you.}}
      hint-split-pair: You must give something away. Make sure that {rival} cannot give it back.
      why-give: >-
        Every line gives something away. This one gives {count, plural, one {one box} other {# boxes}},
        and whoever takes a box must go again.
        {later, plural, =0 {} one {Later {rival} has to give you a box.} other {In the picture, {rival} has to open # boxes for you.}}
      hint-give: Every line gives boxes away. Count how many each one gives.

  lasso:
    title: Lasso
    pitch: Rope the dots, and be the one to throw last.
    players: 2
    age: 7
    minutes: 5
    needs: 1 pencil
    options: { size: 5x5 }
    roles: [Ranger, Rider]
    rules:
      - Take turns to draw a straight rope from one dot to a <b>free</b> dot, near or far. Circle the dot that you catch.
      - A dot is free until it is circled or starts a rope.
      - Any dot may start <b>two ropes</b>, even a circled one. Put / beside it for the first. Make that an X for the second.
      - A rope may not cross a rope or run through a dot. Ropes may meet at a dot.
    win: <b>You win</b> if you draw the last rope.
    brief: >-
      Take turns to draw a straight rope from a dot to a free dot, and circle your catch. A dot is free until it is circled or starts a rope. Any dot may start two ropes. Don’t cross ropes or dots. <b>The last rope wins.</b>
    mixUp: A dot that has started a rope can never be circled.
    tip: A rope between two free dots leaves two fewer to catch.
    variation: Let ropes bend, but not leave the grid.
    headStart: Once in a game, the younger player may cross a rope.
    examples:
      - options: { size: 3x3 }
        steps:
          - moves: a2-c1
            caption: Put / by the start, and circle the catch.
          - moves: c1-b1 c1-c2
            forbidden: b3-a2
            caption: X means no more ropes. A dot with / is not free.
    phrases:
      alt-blank: '{columns} by {rows} dots, with no ropes yet.'
      alt: 'A grid of dots. Ropes, each from its start to the dot that it circles: {ropes}.'
      reminder: >-
        Draw a straight rope to a free dot (no circle, no mark) and circle it. Don’t cross ropes or dots. Any dot may start two ropes: / means one so far, X means both. A free dot that starts one is free no more. The last rope wins.
      key-answer: Draw a rope from {move}.
      none-left: No dot is left for {rival} to catch.
      even-left: >-
        That leaves {left}. Nobody can cut one off or use two at once, and {count} is even, so
        the last is yours.
      some-left: >-
        That leaves {left}. You can make them last an even number of ropes. Here it is {ropes}{doubles, plural,
        =0 {} one {, as one rope uses two dots} other {, as # ropes use two dots each}}{spareCount, plural, =0 {} other {. Nobody gets {spare}}}.
      why-cut-off: After this rope, no rope can ever reach {lost}. {rest}
      hint-cut-off: Is there a free dot that you could put out of reach?
      why-split: This rope runs between {pair}, so nobody can use up those two with one rope. {rest}
      hint-split: A rope can be a fence. Which free dots should be kept apart?
      why-break-pair: A rope between {to} and {partner} would have used up both. Now no two free dots can be joined. {rest}
      hint-break-pair: '{rival} would like to use up two free dots with one rope. Can you stop that?'
      why-spend: This is the second rope from {from}, so {rival} can’t start one there. {rest}
      hint-spend: Is there a dot whose last rope {rival} would like to have?
      why-count: >-
        {used, plural, one {Dot {from} is not free, so this rope uses up just one free dot.}
        other {This rope uses up two free dots at once, {from} and {to}.}} {rest}
      hint-count: Count the free dots that a rope can reach. Should you use up one, or two?

  ultimate-tic-tac-toe:
    title: Ultimate Tic-Tac-Toe
    pitch: Nine games in one. Your move picks where your rival plays.
    players: 2
    age: 7
    minutes: 20
    needs: 1 pencil
    roles: [X, O]
    rules:
      - One of you is {first}, and one is {second}. {first} starts in any little square of the nine small boards.
      - <b>Your square sends your rival to a board.</b> Pick the top left square of any small board, and they must play in the top left board.
      - Three in a row (across, down or slanting) wins a small board. Draw your letter big over it.
      - A won or full board is closed. If you are sent there, play in any open board.
    win: <b>You win</b> with three small boards in a row. If all boards close without that, it is a tie.
    brief: >-
      Take turns to write X or O. The square that you pick in a small board <b>sends your rival</b> to the matching board, or anywhere if that one is won or full. Win three small boards in a row.
    mixUp: A full board with no winner counts for nobody.
    tip: Before you write, look at where you will send your rival.
    variation: Let a full board with no winner count for both of you.
    headStart: Once in a game, the younger player may pick any open board.
    examples:
      - steps:
          - moves: c7
            caption: '{first} picks a top right square. So {second} must play in the top right board.'
          - moves: h2
            caption: '{second} picks a center square. So {first} must play in the center board.'
    phrases:
      alt-blank: Nine empty tic-tac-toe boards, in three rows of three.
      alt: '{squares} Small boards won by {first}: {one}. By {second}: {two}.'
      reminder: Three in a row wins a small board. The square that you pick in it sends your rival to the matching board. If that board is won or full, they may pick any open one. Three small boards in a row win.
      board-top-left: top left
      board-top-middle: top middle
      board-top-right: top right
      board-middle-left: middle left
      board-center: center
      board-middle-right: middle right
      board-bottom-left: bottom left
      board-bottom-middle: bottom middle
      board-bottom-right: bottom right
      play-in: Play in the <b>{board}</b> board, inside the dashes.
      play-anywhere: You may play in <b>any</b> small board that is not won or full.
      effect: >-
        This {deed, select, wins {wins the {board} board and {sending}} blocks {blocks {rival} in the {board} board and {sending}} other {{sending}}}.
      sends: sends {rival} to the {board} board, which has {count, plural, one {just one empty square} other {# empty squares}}
      sets-free: lets {rival} pick any open board
      key-answer: Play {move}.
      why-finish: 'This wins the {board} board. Now you have three in a row: the {boards} boards.'
      hint-finish: Which small board would give you three boards in a row?
      why-trap: >-
        {effect} It is a trap: every reply lets you reach
        {count, plural, one {{squares}, which wins the game} other {one of {squares}, which all win the game}}.
      hint-trap: Find a square that would win you the game. How can you make {rival} send you to it?
      why-threat: >-
        {effect} Now {count, plural, one {{squares} would win} other {{squares} would each win}} you the
        game, and {rival} cannot guard against everything.
      hint-threat: Can you set up a new square that would win you the game?
      why-keep-out: '{effect} For now that keeps {rival} away from {squares}, where {rival} would win the game.'
      hint-keep-out: Where could {rival} win the game? Don’t send {rival} there, now or later.
      why-steer: >-
        {effect} Aim for the {boards} boards. In the picture you win the missing
        {count, plural, one {one} other {ones}} at {squares}.
      hint-steer: Which small boards do you still need? Follow where each move sends {rival}, and then you.

  sim:
    title: Sim
    pitch: Draw lines, but never a triangle of your own.
    players: 2
    age: 7
    minutes: 5
    needs: 1 pencil
    options: { dots: 6, guides: yes }
    roles: [Solid, Dashed]
    rules:
      - One of you is {first}, and starts. The other is {second}. Draw your lines that way, or use two colors.
      - Take turns to join any two of the {dots} big dots with a straight line{guides, select, yes {, over the tiny dots} other {}}. Lines may cross.
      - Two dots can be joined only once, and you may not skip a turn. Swap who starts each game.
      - Try not to join three dots into a triangle with three of <b>your own</b> lines.
    win: >-
      <b>You win</b> if your rival makes a triangle of their own lines.
      {dots, plural, =3 {If nobody does, it is a tie.} =4 {If nobody does, it is a tie.} =5 {If nobody does, it is a tie.} other {Somebody always does!}}
    brief: >-
      One of you draws solid lines, and one draws dashed lines. Take turns to join a new pair of big dots. Lines may cross. If three of <b>your own</b> lines make a triangle of big dots, you lose.
    mixUp: A triangle counts only if all three corners are big dots. Places where lines cross do not count.
    tip: Do two of your lines make a V? Don’t close it!
    variation: Play so that the first triangle wins.
    headStart: The younger player may take back one line in each game.
    examples:
      - options: { dots: 6, guides: no }
        steps:
          - moves: a-d b-c a-c e-f b-e
            caption: Three solid lines cross. That does not count.
          - moves: d-e
            caption: '{second} draws a safe line.'
          - moves: c-d
            winner: 2
            caption: A solid triangle with three dots. {first} loses.
    phrases:
      alt-blank: '{dots} dots in a ring, with no lines yet.'
      alt: '{dots} dots in a ring, named from a, clockwise. {first}: {one}. {second}: {two}.'
      reminder: >-
        Take turns to join two big dots. Lines of tiny dots are still free. Whoever joins three big dots into a triangle of their own lines loses.
      key-answer: Draw {move}.
      why-last-safe: This was the last line that {rival} could draw safely. Now every line makes a triangle for {rival}.
      hint-last-safe: Which lines could {rival} still draw without making a triangle?
      why-outlast: This line makes no triangle for you, and every line that is left makes one for {rival}.
      hint-outlast: Cross off the lines that would make a triangle for you.
      why-only-safe: >-
        Every other line makes a triangle for you. After this one, {rival} has
        {theirCount, plural, one {only one safe line} other {# safe lines}}: {theirs}.
      hint-only-safe: Cross off the lines that would make a triangle for you.
      why-reserve: >-
        Now you have {reserved} saved up, which {rival} cannot use. {rival} must go first, and can
        draw {most, plural, one {only one safe line} other {# safe lines at most}}.
      hint-reserve: Some lines are safe only for you. Save those for later.
      why-no-spoil: >-
        This line spoils none of your other safe lines, so you still have {yours}. {rival} has
        {theirs}, and runs out first.
      hint-no-spoil: Find a line that does not make any other line unsafe for you.
      why-clash: >-
        {rival} still has {theirs}, but those lines spoil each other. {rival} can draw
        {most, plural, one {only one} other {# at most}} of them, and runs out first.
      hint-clash: Which of the safe lines could {rival} really use, one after another?
      why-steal: >-
        This line was safe for both of you, so take it first. Now {rival} has
        {theirCount, plural, one {one safe line} other {# safe lines}} ({theirs}), and you have
        {yourCount, plural, =0 {none} one {one ({yours})} other {# ({yours})}}. {rival} runs out first.
      hint-steal: Look for lines that are safe for both of you.
      why-own-line: >-
        {rival} could not use this line, but you must use it now. You keep
        {yourCount, plural, =0 {no safe line} one {one safe line ({yours})} other {# safe lines ({yours})}},
        and {rival} has {theirCount} ({theirs}). {rival} runs out first.
      hint-own-line: Each line that you draw may spoil others. Which one leaves you enough safe lines?

  nim:
    title: Nim
    pitch: '{last, select, wins {Cross off matches, and grab the very last one.} other {Cross off matches, but don’t get stuck with the last one.}}'
    players: 2
    age: 6
    minutes: 3
    needs: 1 pencil
    # Without `rows`, each blank board gets three to five rows of different lengths.
    options: { last: loses }
    roles: [Player 1, Player 2]
    rules:
      - Pick a board and take turns. {first} starts.
      - On your turn, choose <b>one row</b>.
      - Cross off one of its matches, or a few, or all of them. You may not skip a turn.
      - Play until every match is crossed off.
    win: >-
      {last, select,
        wins {<b>You win</b> if <b>you</b> cross off the very last match.}
        other {<b>You win</b> if <b>your rival</b> has to cross off the very last match.}}
    brief: >-
      Take turns to cross off as many matches as you like, all from <b>one row</b>. You must cross off at least one. Whoever crosses off the last match <b>{last, select, wins {wins} other {loses}}</b>.
    mixUp: Crossing off the middle does not split a row. It is still one row.
    tip: Try to leave just two rows of two.
    variation: >-
      Play so that the last match {last, select, wins {loses} other {wins}}. Every board favors one
      side, so swap who starts.
    headStart: The younger player picks who starts.
    examples:
      - when: { last: loses }
        options: { rows: [1, 2, 3] }
        steps:
          - moves: c-3
            caption: '{first} takes 3, all from one row.'
          - moves: b-2
            caption: '{second} takes 2, leaving 1.'
          - moves: a-1
            winner: 2
            caption: '{first} must take it, and loses.'
      - when: { last: wins }
        options: { rows: [1, 2, 3] }
        steps:
          - moves: c-3
            caption: '{first} takes 3, all from one row.'
          - moves: b-1
            caption: '{second} takes just 1.'
          - moves: a-1 b-1
            winner: 2
            caption: '{second} gets the last, and wins.'
    phrases:
      alt-blank: Rows of {rows} matches, none crossed off yet.
      alt: 'Rows of matches, named from a at the top. Not crossed off: {left}.'
      in-row: '{count} in row {row}'
      from-row: '{count} from row {row}'
      pair: '{one} with {other}'
      row-sum: '{row} = {groups}'
      reminder: >-
        Take turns to cross off one or more matches, all from one row. Whoever crosses off the last
        match <b>{last, select, wins {wins} other {loses}}</b>.
      key-answer: Take {move}.
      key-reply: If {rival} takes {reply}, take {answer}.
      key-other-reply: If {reply}, take {answer}.
      ending: >-
        {last, select,
          wins {That way the last match is yours.}
          other {At the end, switch: when only one row has 2 or more, leave an odd number of single matches.}}
      why-last-mark: >-
        {last, select,
          wins {Only one row is left, so take all of it, with the last match.}
          other {That leaves just one match, in row {names}, and {rival} has to take it.}}
      hint-last-mark: '{last, select, wins {How many rows are left?} other {How many matches would you like to leave for {rival}?}}'
      why-singles: >-
        {last, select, wins {} other {At the end, pairs are no good. }}That leaves {count} single matches, in rows {names}, so every turn takes just one. {count} is
        {last, select, wins {even, so you get} other {odd, so {rival} gets}} the last.
      hint-singles: If no row had more than one match, who would get the last one?
      why-pairs: >-
        {pairCount, plural, one {That leaves two rows of {count}.} other {Now the rows make equal pairs: {pairs}.}} {last, select, wins {Whatever {rival} takes from a row, take the same from its twin.} other {Copy {rival} in the twin row, as long as that leaves rows of 2 or more.}} {ending}
      hint-pairs: Equal rows can be a trap.
      why-one-two-three: >-
        That leaves rows of 1, 2 and 3, a trap worth knowing. Whatever {rival} takes, you can leave
        {last, select, wins {just two equal rows, and then copy} other {two rows of 2, or an odd number of single matches}}.
      hint-one-two-three: Three short rows, all different, can make a trap. Try some out.
      why-binary: >-
        Split the rows that are left into groups of {sizes}, biggest first (that is binary): {sums}.
        Groups of each size pair up. Any move spoils that, and you can always mend it. {ending}
      hint-binary: Split each row into groups of 8, 4, 2 and 1, biggest first. Which groups have no partner?

  bridges:
    title: Bridges
    pitch: Build bridges all over the island. Who will build the last one?
    players: 2
    age: 6
    minutes: 10
    needs: 1 pencil
    options: { sections: 45 }
    roles: [Player 1, Player 2]
    rules:
      - Take turns to draw one bridge, as a thick line. {first} starts. You may not skip a turn.
      - A bridge joins three sections in a chain. It starts in one, crosses the next, and ends in a third.
      - All <b>three</b> sections must be empty. Sprinkle them with dots to show that they are used up.
      - A bridge may bend, and its first and last sections may touch.
    win: <b>You win</b> if you build the last bridge that fits.
    brief: >-
      Take turns to draw a bridge over <b>three empty sections</b>: it starts in one, crosses the next, and ends in a third. Dot all three, to show that they are used. The last bridge wins.
    mixUp: The middle section is used up too. Cross from section to section over a side, never through a corner.
    tip: One or two sections that are cut off are no use to anyone.
    variation: Play so that the last bridge loses. Swap who starts after each game.
    headStart: Once in a game, the younger player may build a short bridge on just two sections.
    examples:
      - options: { sections: 7 }
        board: { seed: 621815 }
        steps:
          - moves: 1-2-3
            caption: '{first} builds. That uses up three sections, the middle one too.'
          - moves: 4-7-6
            winner: 2
            caption: '{second} builds the last bridge that fits, and wins.'
    phrases:
      alt-blank: An island of {sections} sections, with no bridges yet.
      alt: 'An island of {sections} sections, numbered from the top. Bridges: {bridges}.'
      reminder: >-
        Take turns to build a bridge on three empty sections: an end, a middle and an end. Each end shares a side with the middle. Dotted sections are used. Whoever builds the last bridge wins.
      patch: ({sections})
      key-answer: Build {move}.
      key-reply: If {rival} builds {reply}, answer with {answer}.
      why-no-room: No three empty sections are joined any more, so yours is the last bridge.
      hint-no-room: Can you leave only scraps of land that are too small for a bridge?
      why-patches: >-
        That leaves {count} patches with room for exactly one bridge each: {patches}. {count} is
        even, so you build the last.
      hint-patches: A patch of three, four or five sections holds exactly one bridge. How many patches should you leave?
      why-two-more: >-
        That leaves {count, plural, one {the patch} other {the patches}} {patches}. Wherever {rival}
        builds,
        {most, plural, =2 {there is room for exactly one more bridge, and it is yours} other {you can build next so that only scraps are left}}.
      hint-two-more: Leave land where one bridge can’t end the game, but a second one always can.
      why-cut: >-
        That leaves {count, plural, one {the patch} other {the patches}} {patches}. Wherever {rival}
        builds, you can cut the land into patches of 3 to 5 sections that pair off, or leave none.
        Each patch holds just one bridge, so you build last.
      hint-cut: Two patches of 3 to 5 sections mean one bridge each. Plan to leave those with your second bridge.
      why-even: >-
        That leaves {count, plural, one {the patch} other {the patches}} {patches}, with room for
        {most} bridges at most. You need an even number, and wherever {rival} builds, you can make
        it come out even. In the picture, {more} more are built.
      hint-even: You want an even number of bridges after yours. A section that is left stranded holds none.

  order-and-chaos:
    title: Order and Chaos
    pitch: One of you builds a line. The other makes a mess.
    players: 2
    age: 7
    minutes: 10
    needs: 1 pencil
    options: { size: 6x6, line: 5 }
    roles: [Order, Chaos]
    rules:
      - One of you is {first} and starts. The other is {second}.
      - Take turns to write an X or an O in any empty square. <b>Each of you may write either one</b>, on any turn.
      - '{first} wants a line of {line} Xs or {line} Os, side by side: across, down or slanting. A longer line counts too.'
    win: <b>{first} wins</b> as soon as there is such a line. <b>{second} wins</b> if the grid fills up without one.
    brief: >-
      Take turns to write X or O. <b>Each of you may write either.</b> {first} starts, and wins with a line of {line} Xs or {line} Os: across, down or slanting. {second} wins if the grid fills up first.
    mixUp: It does not matter who wrote the marks. If {second} finishes a line, {first} still wins.
    tip: One O spoils a line of Xs, but it may help a line of Os.
    variation: Swap roles after each game. Who can win as both?
    headStart: The younger player picks a role, and may take two turns in a row once.
    examples:
      - when: { line: 5 }
        options: { size: 5x5 }
        steps:
          - moves: a2=X d1=O b2=X d3=O c2=X d4=O e2=X
            caption: '{first} needs just one more X.'
          - moves: d2=O
            caption: '{second} blocks the Xs with an O.'
          - moves: d5=O
            winner: 1
            caption: '{first} may write an O too, and wins!'
      - options: { size: 4x4, line: 4 }
        steps:
          - moves: a2=X c1=O b2=X c3=O d2=X
            caption: In this game, {first} needs a line of {line}.
          - moves: c2=O
            caption: '{second} blocks the Xs with an O.'
          - moves: c4=O
            winner: 1
            caption: '{first} may write an O too, and wins!'
    phrases:
      alt-blank: An empty grid of {columns} by {rows} squares.
      reminder: Both players may write X or O. Order wins with a line of Xs or a line of Os (across, down or slanting), no matter who wrote them. Chaos wins if the grid fills up without one.
      goal: '{side, select, 1 {Make a line of <b>{line}</b> or more.} other {Stop every line of <b>{line}</b>.}}'
      lines-left: >-
        {count, plural,
          =0 {Now no line can ever be finished.}
          one {Only {runs} is still open, and you can spoil it in time.}
          other {You can spoil the other open lines ({runs}) in time.}}
      key-answer: Write {move}.
      key-reply: If {rival} writes {reply}, answer with {answer}.
      why-finish: That makes {line} the same along {run}.
      hint-finish: Look across, down and slanting for a line that is nearly done.
      why-fork: A fork! You threaten to win with {threats}. {rival} can stop only one threat.
      hint-fork: Can one mark give you two ways to finish a line?
      why-force: >-
        You threaten to finish a line at {square}, so {rival} has to block there and has no time for
        anything else. In the picture you win along {run}.
      hint-force: Make {rival} block you. Which block would do you no harm, or even help you?
      why-build: >-
        This is no threat yet, but it adds to {count, plural, one {the open line} other {# open lines:}}
        {runs}. {rival} cannot spoil everything in time. In the picture you win along {run}.
      hint-build: Find the lines that do not have both an X and an O. Where do they meet?
      why-block: '{rival} was about to win with {threat}. Your mark spoils {runs}. {rest}'
      hint-block: Where could {rival} finish a line on the next turn?
      why-spoil: >-
        A line with both an X and an O is spoiled for good. This mark spoils
        {count, plural, one {the line} other {# lines at once:}} {runs}. {rest}
      hint-spoil: Find the lines that do not have both an X and an O. Which can’t wait?

  dandelion:
    title: Dandelion
    pitch: Plant flowers so well that even the wind has to help you.
    players: 2
    age: 7
    minutes: 5
    needs: 1 pencil
    options: { size: 6x6, plant: open }
    roles: [Dandelion, Wind]
    rules:
      - >-
        One of you is {first}, and one is {second}. {first} starts, and draws a flower in
        {plant, select, seeds {an empty square or on a seed} other {an empty square (not on a seed)}}.
      - '{second} crosses off a new direction on the compass, and blows that way.'
      - <b>Every</b> flower sends seeds that way, as far as the edge. Draw a dot in each empty square that they pass.
      - That is one round. Play <b>7 rounds</b>, so one direction is never used.
    win: <b>{first} wins</b> as soon as no square is empty. <b>{second} wins</b> if one is still empty after round 7.
    brief: >-
      {first} draws a flower in an empty square{plant, select, seeds { or on a seed} other {}}. {second} crosses off a direction, and every flower sends seeds (dots) that way, over flowers and seeds, to the edge. After 7 rounds, {first} wins if no square is empty.
    mixUp: Seeds fly over flowers and other seeds. Only flowers send seeds.
    tip: Only three winds can reach a corner.
    variation: Swap roles after each game. Or draw a smaller grid, with fewer squares to fill.
    headStart: A younger {first} gets an extra flower. A younger {second} blows only 6 times.
    examples:
      - when: { plant: open }
        options: { size: 3x3 }
        steps:
          - moves: a2 E
            caption: '{second} blows toward E. Seeds fly to the edge.'
          - moves: a3 NE
            caption: Now NE, on a slant. <b>Both</b> flowers send seeds.
      - when: { plant: seeds }
        options: { size: 3x3 }
        steps:
          - moves: a2 E
            caption: '{second} blows toward E. Seeds fly to the edge.'
          - moves: b2 N
            caption: A flower on a seed, then N. <b>Both</b> flowers send seeds.
    phrases:
      alt-blank: An empty grid of {columns} by {rows} squares, and a compass rose with eight directions.
      alt: '{squares} Winds left: {winds}.'
      alt-flower: a flower
      alt-seed: a seed
      rounds: Round
      reminder: >-
        {first} plants a flower in an empty square{plant, select, seeds { or on a seed} other {}}. {second}
        blows toward a new direction, and every flower sends seeds (dots) that way, over flowers and seeds, to the edge. One
        direction is never used. {first} wins if the grid fills up, and {second} wins if not.
      still-to-come: >-
        Left to play: {flowers, plural, one {# flower} other {# flowers}}, and {gusts} of the winds {winds}.
      key-answer: '{side, plural, =1 {Plant in} other {Blow toward}} {move}.'
      why-out-of-reach: >-
        {wind, select,
        none {No wind that is left can reach {square}, so only a flower can fill it.}
        other {Only wind {wind} could ever reach {square}, and {rival} can skip {wind}. So {square} needs a flower.}}
        {helped, plural, =0 {} other {Planted now, it can also seed {seeded}.}} {outlook}
      hint-out-of-reach: Which empty squares can one wind reach, or none? Which of them can’t wait for its flower?
      why-two-winds: >-
        {rival} can skip only one direction. This flower makes it two winds or more for
        {squares}, so {count, plural, one {that square is} other {those squares are}} sure to fill. {outlook}
      hint-two-winds: '{rival} can skip only one direction. Which empty squares need another way to get a seed?'
      enough-flowers: >-
        {count, plural,
          =0 {Two winds or more now reach every empty square, so none can stay empty.}
          one {Two winds or more now reach every empty square but {squares}, and you have a flower for that one.}
          other {Two winds or more now reach every empty square but {squares}, and you have a flower for each of those.}}
      still-in-doubt: >-
        That leaves {squares} in doubt, for your {flowers, plural, one {last flower} other {other # flowers}} to settle.
      why-hold-back: >-
        {timing}Then never blow {wind}. No other wind that is left can reach {squares}, and {rival} has
        {flowers, plural, =0 {no more flowers} one {only one more flower} other {only # more flowers}}.
      hint-hold-back: Choose the one direction that you will never blow. Which of the others is harmless only now?
      why-costs-flower: >-
        {timing}No wind that is left can reach {squares}, so {rival} must spend
        {count, plural, one {a flower} other {# flowers}} there, and can’t make sure of all the rest. {ending}
      hint-costs-flower: Some square must get a flower. Which wind would help that flower the most?
      why-too-many: >-
        {timing}So far, at most one wind reaches each of {squares}, and you may skip one. With
        {flowers, plural, one {one flower} other {# flowers}}, {rival} can’t make sure of them all. {ending}
      hint-too-many: Which direction does little harm now, but could do a lot after the next flower?
      blow-now: >-
        {count, plural,
        =0 {{sown, plural, =0 {{wind} adds no seed, so use it up now. } other {}}}
        other {Use up {wind} now, before a new flower lets it reach {squares}. }}
      stays-empty: In the picture {squares} {count, plural, one {stays} other {stay}} empty.
      key-result: >-
        {outcome, select, win {Here you win at move {count}.} other {With best play {rival} wins.}} Rings show the new seeds.

  sos:
    title: SOS
    pitch: Spell SOS, and don’t help your rival do it.
    players: 2
    age: 6
    minutes: 10
    needs: 1 pencil
    options: { size: 7x7, goal: most }
    roles: [Boat, Plane]
    rules:
      - One of you is {first} and the other is {second}. {first} starts.
      - Take turns to write S or O in an empty square. You may pick <b>either letter</b> each time.
      - Did you finish an SOS across, down or slanting? Draw a line through it.
      - >-
        {goal, select,
          first {The first SOS ends the game.}
          other {Take a tally mark for each SOS that your letter finished. Then you <b>must go again</b>. Two at once still earn only one extra turn.}}
    win: >-
      {goal, select,
        first {<b>You win</b> if you finish the first SOS. A full grid with no SOS is a tie.}
        other {<b>You win</b> if you have more marks when the grid is full. The same number is a tie.}}
    brief: >-
      Take turns to write <b>S or O</b> in an empty square. An SOS has no gaps, and goes across, down or slanting. {goal, select, first {Whoever finishes the <b>first SOS</b> wins.} other {Each one that you finish is a point, and you go again. More points wins.}}
    mixUp: >-
      The letters belong to you both.
      {goal, select, first {It does not matter who wrote the other two.} other {A letter with a line through it can be used again.}}
    tip: S _ _ S is a trap. Any letter in the gap sets up an SOS.
    variation: '{goal, select, first {Fill the grid. Each SOS earns a point and another turn.} other {Play so that the first SOS wins.}}'
    headStart: '{goal, select, first {The younger player may take back one letter in each game.} other {The younger player starts with two tally marks.}}'
    examples:
      - when: { goal: most }
        options: { size: 3x3 }
        steps:
          - moves: c2=O a1=S b1=O
            caption: '{first} writes O next to an S. Oops!'
          - moves: c1=S
            caption: '{second} finishes SOS, and must go again.'
          - moves: c3=S
            caption: One S counts twice! {second} has {two} marks.
      - when: { goal: first }
        options: { size: 4x3 }
        steps:
          - moves: a2=S d1=O d2=S
            caption: '{first} sets a trap: S _ _ S.'
          - moves: b2=O
            caption: '{second} writes in the gap. Oops!'
          - moves: c2=S
            winner: 1
            caption: '{first} uses that O, and wins.'
    phrases:
      alt-blank: A grid of {columns} by {rows} empty squares.
      reminder: >-
        Write S or O in an empty square. An SOS may go across, down or slanting.
        {goal, select,
          first {Whoever finishes the first SOS wins.}
          other {Each one that you finish is a point, and then you must go again. More points wins.}}
      score-so-far: "Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
      why-spell: >-
        This spells SOS on {words}{goal, select, first {} other {, so you get
        {count, plural, one {a point} other {# points}} and go
        again{others, plural, =0 {} one {. One other move scores too, but it does not win} other {. # other moves score too, but they do not win}}}}.
      hint-spell: Find every SOS that needs only one more letter. What would come next?
      why-decline: Do not score with {take}, for then you must go again. {instead}
      hint-decline: If you score, what must you write next?
      why-trap: >-
        {age, select,
        new {This sets the trap S _ _ S, with {gap} as the gap. Any letter there sets up an SOS.}
        other {Keep out of the trap S _ _ S at {gap}. In the picture, {rival} falls in.}}
        Your letter gives nothing away, and it leaves
        {safeCount, plural, =0 {no safe square} one {one safe square ({safe})} other {# safe squares ({safe})}}.
      hint-trap: >-
        {age, select,
          new {Can you make a place where both letters are bad for {rival}?}
          other {Find the S _ _ S. Who will have to write in it first?}}
      why-safe: >-
        This letter leaves {rival} no SOS to finish.
        {safeCount, plural,
          =0 {Now every letter that {rival} can write sets one up for you.}
          one {The only square where {rival} can write without setting one up is {safe}.}
          other {The squares where {rival} can write without setting one up are {safe}.}}
      hint-safe: Try S and O in each empty square. Which ones give nothing away, and what do they leave?
      why-give: >-
        This lets {rival} score with {gift}, but you can afford it.
        {later, plural,
          =0 {{rival} cannot get enough to catch up.}
          other {Whoever scores must go again, and later in the picture you get {later, plural, one {a point} other {# points}}.}}
      hint-give: You may have to give something away. What must {rival} write after taking it?

  hold-the-line:
    title: Hold the Line
    pitch: One line, two ends. Don’t be the last to make it grow!
    players: 2
    age: 6
    minutes: 3
    needs: 1 pencil
    options: { size: 4x4 }
    roles: [Snake, Worm]
    rules:
      - One of you is {first}, and one is {second}. {first} starts the line with one straight piece from dot to dot. Pieces can be any length.
      - A piece goes across, up, down, or on a slant like the arms of an X.
      - Take turns to add a piece to <b>either end</b> of the line. You may turn or go straight on, but not skip a turn.
      - Every dot on the line is used up. The line may never touch a used dot or cross itself.
    win: Play until neither end can grow. <b>You win</b> if <b>your rival</b> drew the last piece.
    brief: >-
      Join dots with a straight piece of any length: across, down or on a slant like an X. Take turns to add a piece at <b>either end</b>. The line may not touch or cross itself. Draw the last piece, and you lose.
    mixUp: The line may not cross itself even between the dots.
    tip: Try to leave only one last dot.
    variation: Swap who starts after each game. Or play so that the last piece wins.
    headStart: The younger player may take back one piece in each game.
    examples:
      - options: { size: 3x3 }
        steps:
          - moves: a1-c3 c3-a3
            caption: Add to either end. The rings show the ends.
          - moves: a3-a2
            forbidden: a2-b1
            caption: No crossing, even between the dots.
          - moves: a1-c1 c1-c2
            winner: 2
            caption: Both ends are stuck. The last to draw loses.
    phrases:
      alt-blank: '{columns} by {rows} dots, with no line yet.'
      alt: 'A grid of dots. From one end to the other, the line stops at: {stops}.'
      reminder: >-
        Add a straight piece of any length to either end of the line (the rings): across, up, down
        or on a slant like the arms of an X. The line may not touch or cross itself. Whoever draws the last piece
        loses.
      key-answer: Draw from {move}.
      no-safe: >-
        Only {left} {count, plural, one {is left in reach, so {rival} has to go there} other {are left in reach, and any piece that {rival} draws is the last}}.
      few-safe: >-
        {rival} can keep the game going in {count, plural, one {just one way} other {just # ways}} ({choices}), and still has to draw the last piece.
      many-safe: That leaves {count} dots in play, and you have an answer to every way into them.
      why-wall: This piece cuts off {lost} for good. {rest}
      hint-wall: Some dots can be left out for good. Which ones should be?
      why-dead-end: Now the end at {stuck} is stuck, so {rival} must use the other one. {rest}
      hint-dead-end: One end is easier to control than two.
      why-apart: Now each end has its own room. One has {one}. The other has {other}. {rest}
      hint-apart: Think of each end as a small game of its own.
      why-measure: Use up {taken}, no more and no less. {rest}
      hint-measure: Think about how far to go. Which dots do you want to leave for {rival}?

  black-hole:
    title: Black Hole
    pitch: Keep your big numbers away from the last empty circle.
    players: 2
    age: 7
    minutes: 10
    needs: 1 pencil
    # `levels` follows `players`: six for two players, seven for three.
    options: { players: 2 }
    roles: [Line, Box, Hat]
    rules:
      - >-
        One of you is {first}, and underlines numbers. One is {second}, and boxes
        them.{players, plural, =3 { One is {third}, and puts hats on them.} other {}} {first} starts.
      - Take turns to write one number in any empty circle. You each write 1 first, then 2, and so on up to {highest}. Tick off each one that you use.
      - One circle is left over. Color it in. It is the <b>black hole</b>!
      - Add up your own numbers that touch the black hole.
    win: >-
      <b>You win</b> with the <b>lowest</b> total.
      {players, plural, =3 {If two share the lowest, it is a tie.} other {Equal totals are a tie.}}
    brief: >-
      Take turns to write your numbers in the circles: 1 first, then 2, and so on. {first} underlines them, and {second} boxes them. The last empty circle is the black hole. Add up your numbers that touch it. <b>The lowest total wins.</b>
    mixUp: Only the circles that touch the black hole count. There are six at most.
    tip: Put your big numbers where the circles around are already full.
    variation: Play so that the highest total wins.
    headStart: The younger player takes 3 off their total.
    examples:
      - when: { players: 2 }
        options: { levels: 5 }
        steps:
          - moves: c3 b2 d4 a5 b4 e5
            caption: Both have written 1, 2 and 3. Next come the 4s.
          - moves: a1 c4 b5 a2 a4 d5 a3 c5
            winner: 2
            highlight: no
            caption: '{first}: 7 + 3 + 1 = {one}. {second}: 5 + 1 + 4 = {two}. {second} wins.'
      - when: { players: 3 }
        options: { levels: 4 }
        steps:
          - moves: b2 a3 c4 d4
            caption: All have written 1. {first} starts the 2s.
          - moves: a2 a1 a4 c3 b4
            winner: 1
            highlight: no
            caption: Around the hole, {first} has {one}, {second} {two} and {third} {three}. {first} wins.
    phrases:
      alt-blank: A pyramid of empty circles, in {levels} rows.
      alt: 'A pyramid of circles in {levels} rows. Numbers: {numbers}.'
      alt-circle: '{number} by {writer} in {name}'
      reminder: Take turns to write your next number in an empty circle. The last empty circle is the black hole. Add up your numbers that touch it. The lower total wins.
      next-numbers: You write {yours}, then {rival} writes {theirs}.
      number-in: '{number} in {name}'
      key-answer: Write {move}.
      key-score: >-
        With best play your total is {yours} and {rival} has {theirs}, so
        {outcome, select, win {you win} draw {it is a tie} other {you lose}}.
      why-good-holes: Now {good} are all winning holes for you, whatever is written next. If a bad one is left, you have the turns to fill it.
      hint-good-holes: Add up both totals around each empty circle. Keep the good holes good.
      why-plug: >-
        Circle {name} is a bad black hole for you: around it you already have {yours}, and {rival} has {theirs}. So fill it{worseCount, plural, =0 {} other {, even before {worse}}}. In the picture the hole ends up at {hole}.
      hint-plug: Add up the numbers around each empty circle. Which bad hole can’t wait?
      why-hide: No empty circle touches {name}, so your {number} can never count there. In the picture the hole ends up at {hole}.
      hint-hide: Is there a place where your number can do you no harm?
      why-keep-away: Your {number} touches no empty circle but {touched}. It stays away from {hole}, where the hole ends up in the picture.
      hint-keep-away: Wherever you write, your number counts against the empty circles that it touches.
      why-afford: Your {number} touches {hole}, where the hole ends up in the picture, but you can afford it. {rival} ends up with more there.
      hint-afford: You may put your number beside a hole, if {rival} will have even more there.

  bunch-of-grapes:
    title: Bunch of Grapes
    pitch: Two hungry flies, one bunch. Don’t run out of grapes!
    players: 2
    age: 5
    minutes: 5
    needs: 1 pencil
    options: { grapes: 30 }
    roles: [Dot, Cross]
    rules:
      - One of you is {first}, and draws a dot on any grape. Then {second} draws a cross on another. These are your flies.
      - Take turns to hop. <b>{second} hops first.</b>
      - Draw your fly on an empty grape that touches yours. Then shade in the grape that you left. It is eaten!
      - You may not hop onto an eaten grape or onto the other fly.
    win: <b>You win</b> when it is your rival’s turn and their fly can’t hop.
    brief: >-
      Draw a dot on a grape. Your rival draws a cross on another, and hops first. To hop, draw your mark on an empty grape that touches yours, and shade the old one. <b>If you can’t hop, you lose.</b>
    mixUp: Two grapes touch only if they share a side. No hopping over a gap!
    tip: Eat a wall across the bunch, and stay on the bigger side.
    variation: Hop twice on every turn.
    headStart: Once in a game, the younger player may jump over one eaten grape.
    examples:
      - options: { grapes: 7 }
        board: { seed: 1017520 }
        steps:
          - moves: 3 2
            caption: '{first} lands, then {second}.'
          - moves: 1
            caption: '{second} hops first. One grape is eaten.'
          - moves: 5
            winner: 1
            caption: '{first} hops. {second} is stuck, so {first} wins.'
    phrases:
      alt-blank: A bunch of {grapes} grapes, none eaten yet.
      alt: 'A bunch of {grapes} grapes, numbered from the top. {first} is on: {one}. {second} is on: {two}. Eaten: {eaten}.'
      reminder: Hop to an empty grape that shares a side with yours. The grape that you leave is eaten (striped). If you can’t hop, you lose.
      move: grape {move}
      key-answer: Hop to {move}.
      why-stuck: Now {rival} has no empty grape to hop to.
      hint-stuck: Where could {rival} hop next?
      why-long-road: >-
        The flies can’t meet any more, so take the longest road. This way you have
        {yours, plural, one {# more hop} other {# more hops}}. {rival} has {theirs} and must go first.
      hint-long-road: Trace the longest trip that each fly can make.
      why-wall: >-
        This hop walls {rival} off from your grapes. You have room for
        {yours, plural, one {# more hop} other {# more hops}}. {rival} has {theirs} and must go first.
      hint-wall: Can you cut the bunch in two, and keep enough for yourself?
      why-ground: >-
        This hop wins the most ground. Now you are nearer to {yours, plural, one {one grape} other {# of the grapes}}, and {rival} to {theirs} of them. No other hop does as well.
      hint-ground: For each hop, count the grapes that you could reach before {rival}.
      why-squeeze: >-
        Now {rival} has only one way to go. After move {number} in the picture the flies can’t meet any more. Then you have room for {yours, plural, one {# hop} other {# hops}}, and {rival} for {theirs}{next, select, rival {, going first} other {}}.
      hint-squeeze: Leave {rival} as little choice as you can.
      why-wall-later: >-
        From here you can keep enough grapes for yourself. After move {number} in the picture the flies can’t meet any more. Then you have room for {yours, plural, one {# hop} other {# hops}}, and {rival} for {theirs}{next, select, rival {, going first} other {}}.
      hint-wall-later: Find the narrow place in the bunch. Who gets there first?

  splatter:
    title: Splatter
    pitch: Splash your rival’s dots away before yours run out.
    players: 2
    age: 6
    minutes: 5
    needs: 1 pencil
    options: { size: 6x6, dots: yes }
    roles: [Black, White]
    rules:
      - >-
        {dots, select,
        no {Take turns to draw a dot of your color in an empty square, until all are full. A white dot is a ring.}
        other {{first} has the black dots and {second} has the white ones.}}
        {first} starts.
      - Take turns to pick one of <b>your own</b> dots. Make it drip or splat. You may not skip a turn.
      - '<b>Drip:</b> scribble out just that square.'
      - '<b>Splat:</b> scribble out that square and all the squares around it, corners too.'
    win: <b>You win</b> when your rival has no dots left. If one splat takes the last dots of both, whoever made it wins.
    brief: >-
      One of you has the black dots, and one the white. Take turns to scribble out one of <b>your own</b> dots, alone or with all the squares around it. You win when your rival has no dots left.
    mixUp: A splat hits your own dots too. You can’t leave any out!
    tip: A dot that touches none of your rival’s is safe. Save it for last.
    variation: >-
      {dots, select,
        no {One of you draws all the dots, half of each color. The other chooses who to be.}
        other {Draw your own grid. One of you puts in the dots, half of each color. The other chooses who to be.}}
    headStart: The younger player may skip one turn in each game.
    examples:
      - options: { dots: yes }
        board: { rows: [BABA, ABAB, ABAB, BABA] }
        steps:
          - caption: Each has 8 dots. {first} starts.
          - moves: d4
            caption: '{first} drips. One dot is gone.'
          - moves: b2*
            caption: '{second} splats 5 black dots, and 4 white!'
    phrases:
      alt-blank: >-
        A grid of {columns} by {rows} squares,
        {dots, select, no {all empty} other {each with a black or a white dot}}.
      reminder: >-
        Pick a dot of your own. Scribble out just its square (a drip), or all the squares around it too,
        corners included (a splat). You win when your rival has no dots left, even if your splat took
        your own last dots too.
      drip-on: a drip on {square}
      splat-on: a splat on {square}
      key-answer: Make {move}.
      why-wipe-out: >-
        This splat takes {taken, plural, one {the last dot} other {the last # dots}} that {rival} has.
        {yours, plural, =0 {Yours are gone too, but you made the splat.} other {}}
      hint-wipe-out: Which of your dots touch the dots that {rival} has left?
      why-outlast: >-
        Now you have {count, plural, one {a dot} other {# dots}} that {rival} can’t hit: {safe}.
        {rival} has only {theirs, plural, one {one dot} other {# dots}}, must go first, and runs out first.
      hint-outlast: A dot that {rival} can’t hit is one more turn for you. How many do you need?
      why-strike-first: >-
        Strike first! A splat on {threat} would have hit {before} of your dots, so that dot has to go. You take {taken} and give up {spent}. {tally}
      hint-strike-first: Which splat of {rival}’s would hit the most of your dots?
      why-trade: This splat takes {taken} of {rival}’s dots for {spent} of yours. {tally}
      hint-trade: For each splat, count what both of you would have left, and which dots would be safe.
      why-spend-exposed: >-
        {rival} could hit {square} from {attackers}, so use that dot while you still have it. A drip
        costs you no other dot. {tally}
      hint-spend-exposed: Which of your dots might you lose anyway?
      why-wait: >-
        Wait! Nothing can hit {square}, but a drip there leaves all your other dots in place, and
        {rival} has to move. {tally}
      hint-wait: What if it were {rival}’s turn instead?
      tally: >-
        That leaves you with {yours, plural, one {one dot} other {# dots}} and {rival} with {theirs}. {finish}
      race: >-
        After move {number}, you have {count, plural, one {a dot} other {# dots}} that {rival} can’t hit ({safe}), and {rival} has only {theirs, plural, one {one dot} other {# dots}}.

  row-call:
    title: Row Call
    pitch: You pick the line. Your rival picks the square!
    players: 2
    age: 7
    minutes: 5
    needs: 1 pencil
    options: { size: 4x4 }
    roles: [X, O]
    rules:
      - One of you is {first} and the other is {second}. {first} calls first.
      - Call out a row (like “row 1”) or a column (like “column a”). It must have an empty square.
      - Your rival picks an empty square in that line, and must write <b>your</b> letter in it.
      - Now your rival calls, and you write their letter. Keep taking turns.
    win: <b>You win</b> when three of your letters are side by side, across or down. A full grid without that is a tie.
    brief: >-
      One of you is X, and one is O. Take turns to call a row or a column. Your rival picks an empty square in it, and writes <b>your</b> letter there. Three of your letters side by side win, across or down.
    mixUp: Slanting lines do not count. And you never write your own letter!
    tip: Call a line with only one empty square, and your rival has no choice.
    variation: To keep it fair, swap who calls first after each game.
    headStart: Once in a game, the younger player may pick their own square.
    examples:
      - options: { size: 4x4 }
        steps:
          - moves: row-1 a1 col-d d1 col-c c1 row-2
            caption: '{second} calls “row 2.”'
          - moves: b2
            caption: '{first} picks a square in it and writes an O.'
          - moves: row-1 b1
            winner: 1
            caption: '{first} calls “row 1.” {second} has no choice. {first} wins!'
    phrases:
      alt-blank: An empty grid of {columns} by {rows} squares, with lettered columns and numbered rows.
      alt-called: '{squares} The call is {line}.'
      reminder: Call a row or column. Your rival writes your letter in any empty square of it, and then calls. Three of your letters side by side win, across or down (not slanting).
      your-call: Call a row or column.
      was-called: '{rival} called <b>{line}</b>. Put an {rival} in it. Then you will call.'
      line: '{way, select, row {row} other {column}} {name}'
      call: '“{line}”'
      put: '{owner, select, 1 {X} other {O}} in {square}'
      choice: >-
        {count, plural, one {{rival} has to put your {you} in {squares}, or lose at once.}
        other {{rival} can put your {you} in # squares without losing at once: {squares}.}}
      no-choice: '{rival} has no choice but to put your {you} in {squares}.'
      key-answer: Choose {move}.
      key-go-on: Then call {moves}.
      key-reply: If {rival} chooses {reply}, answer with {answer}.
      why-no-way-out: >-
        {count, plural, one {The only empty square in this line is {squares}, and it makes}
        other {The empty squares in this line are {squares}, and each one makes}} three for you.
      hint-no-way-out: Find the squares that would give you three. Can you leave {rival} no other choice?
      why-block: '{rival} was ready to win by calling {line}, so block first. {choice}'
      hint-block: Which line would {rival} love to call next?
      why-threat: >-
        {choice} Then you have {count, plural, one {a winning call} other {a fork, with # winning calls}}
        ready: every empty square in {lines} makes three for you.
      hint-threat: Get a line ready in which every empty square would give you three.
      why-build: >-
        {choice} From there you can force three in a row, whatever {rival} does. In the picture it is {run}.
      hint-build: For each call, find the square that {rival} would pick. Which still helps you?
      why-set-up: With the {rival} there, every empty square in {line} makes three for you, and it is your call.
      hint-set-up: Which line do you want to call next? Put the {rival} where it helps that call.
      why-narrow: The {rival} uses up a square of {line}, which you call next. Then {choice} In the picture you win along {run}.
      hint-narrow: Can the {rival} fill a square that you don’t want, in a line that you do want?
      why-park: This keeps {line} ready for your call. Then {choice} In the picture you win along {run}.
      hint-park: Where does an {rival} do you the least harm? Think of your next call, too.

  knight-chase:
    title: Knight Chase
    pitch: Two knights leap around a board that is running out of squares.
    players: 2
    age: 7
    minutes: 10
    needs: 1 pencil
    options: { size: 8x8 }
    roles: [White, Black]
    rules:
      - One of you is {first}, and starts. The other is {second}. Take turns to jump.
      - 'A knight jumps in an <b>L</b>: two squares straight, then turn and go one more.'
      - 'Where you land, write W for {first} or B for {second}. Cross out the square that you left.'
      - Nobody may land on a crossed-out square. You may not skip a turn.
    win: <b>You win</b> if you land on the other knight, or if it is your rival’s turn and they can’t jump.
    brief: >-
      Take turns to jump in an <b>L</b>: two squares straight, then one to the side. Cross out the square that you left. Nobody may land on a cross. Land on the other knight to win. If you can’t jump, you lose.
    mixUp: You may jump <b>over</b> anything. Only the square where you land counts.
    tip: Before you jump, check where the other knight could land.
    variation: No copying your rival’s jumps like a mirror! Swap who starts after each game.
    headStart: Once in a game, the younger player may land on a crossed-out square.
    examples:
      - options: { size: 4x4 }
        steps:
          - moves: b3
            caption: '{first} jumps in an L: two down, one across.'
          - moves: c2
            caption: '{second} jumps. The old squares are crossed out.'
          - moves: d2 a3 c4
            caption: Oops! Now {second} can land on {first}, and win.
    phrases:
      alt-blank: A grid of {columns} by {rows} squares, with a white knight at the top left and a black knight at the bottom right.
      cross: a cross
      capture-on: '{move} (a capture)'
      reminder: >-
        Knights jump in an L: two squares straight, then one to the side. The square that you leave is crossed out. You may jump over a cross, but not land on it. Land on the other knight to win. If you can’t jump, you lose.
      key-answer: Jump to {move}.
      key-reply: If {rival} jumps to {reply}, answer with {answer}.
      why-capture: '{rival} is just one jump away, so land on that knight.'
      hint-capture: Mark every square that your knight can reach.
      why-stuck: Now {rival} has no square left to jump to.
      hint-stuck: Where could {rival} jump next?
      why-trap: >-
        Now {rival} can only jump to {guarded}, and you can land on {rival}
        {count, plural, one {there} =2 {on either one} other {on any of them}}.
      hint-trap: Mark where {rival} can jump. Could you be ready to pounce there?
      why-dodge: On {guarded}, {rival} could land on you. This is your only safe jump.
      hint-dodge: First mark the squares where {rival} could land on you.
      why-threat: >-
        From here you guard {guarded}: if {rival} jumps there, you capture. That leaves {rival} only
        {safe}.
      hint-threat: '{rival} dare not land where you could capture. Use that to steer the chase.'
      why-long-road: >-
        The knights can’t meet any more, so take the longest road. This way you have
        {yours, plural, one {# more jump} other {# more jumps}}. {rival} has {theirs} and must go first.
      hint-long-road: Trace the longest trip that each knight can make.
      why-wall: >-
        After this jump the knights can’t reach each other’s squares. You have
        {yours, plural, one {# more jump} other {# more jumps}}. {rival} has {theirs} and must go first.
      hint-wall: Which squares could both knights still reach?
      why-squeeze: >-
        Now {rival} has to jump to {safe}. After move {number} in the picture the knights can’t meet
        any more. Then you have {yours, plural, one {# jump} other {# jumps}} left, and {rival} has {theirs}{next, select, rival { and must go first} other {}}.
      hint-squeeze: Follow the road that {rival} must take. Can you get in its way?
      why-wall-later: >-
        Head for the squares that will be yours. After move {number} in the picture the knights can’t meet any more. Then you have room for {yours, plural, one {# jump} other {# jumps}}, and {rival} for {theirs}{next, select, rival {, going first} other {}}.
      hint-wall-later: Find the squares that {rival} will need later. Who gets there first?

  stained-glass:
    title: Stained Glass
    pitch: Color panes until your rival has nowhere left to go.
    players: 2
    age: 6
    minutes: 5
    needs: 1 pencil
    options: { panes: 24 }
    roles: [Stripes, Dots]
    rules:
      - One of you is {first}, and starts. The other is {second}. Or use two colors.
      - Take turns to fill one empty pane (a piece of glass) with your pattern. No skipping!
      - Your pane may <b>not</b> share a side with any of <b>your rival’s</b> panes.
      - Your own panes may sit side by side.
    win: <b>You win</b> when it is your rival’s turn and they can’t fill a pane.
    brief: >-
      One of you draws stripes, and one draws dots. Take turns to fill an empty pane. It may <b>not</b> share a side with one of <b>your rival’s</b> panes. If you can’t fill one, you lose.
    mixUp: Even a short side counts. Touching only at a corner does not.
    tip: A pane with many sides keeps your rival out of many places.
    variation: Starting helps a lot, so swap each game. Or one fills the first pane, and the other picks who to be.
    headStart: The younger player starts, and fills two panes on that first turn.
    examples:
      - options: { panes: 7 }
        board: { seed: 553427 }
        steps:
          - moves: 2
            forbidden: 1 3 4 5
            caption: '{second} may not go next to {first}.'
          - moves: 7
            caption: So {second} keeps away.
          - moves: 4
            winner: 1
            caption: Now {second} is stuck. {first} wins.
    phrases:
      alt-blank: A window of {panes} empty panes.
      alt: 'A window of {panes} panes, numbered from the top. {first}: {one}. {second}: {two}.'
      reminder: Take turns to fill an empty pane that shares no side with your rival’s panes. If you can’t, you lose.
      move: pane {move}
      key-answer: Fill {move}.
      why-shut-out: Now there is no pane left that {rival} may fill.
      hint-shut-out: Mark the panes that {rival} may still fill.
      why-reserve: >-
        {shared, select, yes {Take this pane before {rival} can.} other {}} Now {rival} can fill {theirs, plural, one {only one pane} other {# panes at most}}{fewer, plural, =0 {} other { instead of {before}}}, and must go first. You have {count, plural, one {pane} other {panes}} {reserved} saved up, whatever {rival} does.
      hint-reserve: Count the panes that only you can use, and those that {rival} can use.
      why-claim: >-
        Now {rival} can never fill or block {claimCount, plural, one {pane} other {panes}} {claimed}. Keep
        {claimCount, plural, one {it} other {them}} for last, and fight over the rest first. {race}
      hint-claim: Can you fence off some panes, so that they are yours whatever {rival} does?
      why-grab: >-
        Both of you could use pane {pane}, so take it first. {count, plural, =0 {} one {It also keeps {rival} out of pane {lost}.} other {It also keeps {rival} out of panes {lost}.}} {race}
      hint-grab: For each move, count the panes that it takes away from {rival}.
      why-own-pane: >-
        {rival} could not fill pane {pane} anyway, but {count, plural, =0 {using it makes {rival} go next} one {it keeps {rival} out of pane {lost}} other {it keeps {rival} out of panes {lost}}}. {race}
      hint-own-pane: A pane that is already safe for you can still get in the way of {rival}.
      race: >-
        In the picture you each fit in {more, plural, one {one more pane} other {# more panes}}, and {rival} runs out first.

  reverse-stained-glass:
    title: Reverse Stained Glass
    pitch: Fill the window, but keep your own panes apart.
    players: 2
    age: 7
    minutes: 5
    needs: 1 pencil
    options: { panes: 24 }
    roles: [Stripes, Dots]
    rules:
      - One of you is {first}, and starts. The other is {second}. Or use two colors.
      - Take turns to fill one empty pane (a piece of glass) with your pattern. No skipping!
      - Your pane may <b>not</b> share a side with any of <b>your own</b> panes.
      - It may sit right beside your rival’s panes.
    win: <b>You win</b> when it is your rival’s turn and they can’t fill a pane.
    brief: >-
      One of you draws stripes, and one draws dots. Take turns to fill an empty pane. It may <b>not</b> share a side with one of <b>your own</b> panes. If you can’t fill one, you lose.
    mixUp: Even a short side counts. Touching only at a corner does not.
    tip: A pane with few sides blocks you the least. Look along the frame.
    variation: If you are stuck, let your rival go on alone. More panes wins.
    headStart: Once in a game, the younger player may fill a pane beside their own.
    examples:
      - options: { panes: 7 }
        board: { seed: 150081 }
        steps:
          - moves: 2 4
            caption: '{second} may go next to {first}.'
          - forbidden: 5
            caption: '{first} may not go next to {first}.'
          - moves: 6
            winner: 1
            caption: Now {second} is stuck. {first} wins.
    phrases:
      alt-blank: A window of {panes} empty panes.
      alt: 'A window of {panes} panes, numbered from the top. {first}: {one}. {second}: {two}.'
      reminder: Take turns to fill an empty pane that shares no side with your own panes. If you can’t, you lose.
      move: pane {move}
      key-answer: Fill {move}.
      why-shut-out: Now there is no pane left that {rival} may fill.
      hint-shut-out: Mark the panes that {rival} may still fill.
      why-reserve: >-
        {shared, select, yes {Take this pane before {rival} can.} other {}} Now {rival} can fill {theirs, plural, one {only one pane} other {# panes at most}}{fewer, plural, =0 {} other { instead of {before}}}, and must go first. You have {count, plural, one {pane} other {panes}} {reserved} saved up, whatever {rival} does.
      hint-reserve: Count the panes that only you can use, and those that {rival} can use.
      why-crowd: >-
        With pane {pane}, {rival} had room for {before} panes that do not touch each other. Without
        it there is room for only {theirs}. {race}
      hint-crowd: How many panes could {rival} fit in? Which pane does that depend on?
      why-grab: >-
        {rival} could use pane {pane} too, so take it first. {count, plural, =0 {It costs you no other pane.} one {It is worth giving up pane {lost}.} other {It is worth giving up panes {lost}.}} {race}
      hint-grab: Which pane would {rival} most like to fill next?
      why-own-pane: >-
        Use a pane that only you can fill, and make {rival} choose first. {count, plural, =0 {It costs you no other pane.} one {It costs you pane {lost}.} other {It costs you panes {lost}.}} {race}
      hint-own-pane: Taking a pane from {rival} can cost you more than it is worth.
      race: >-
        In the picture you each fit in {more, plural, one {one more pane} other {# more panes}}, and {rival} runs out first.

  crossed:
    title: Crossed
    pitch: Spin a web of lines, and score for every one that you cross.
    players: 2
    age: 7
    minutes: 5
    needs: 1 pencil
    options: { dots: 4 }
    roles: [Solid, Dashed]
    rules:
      - One of you is {first}, and starts. The other is {second}. Draw your lines that way, or use two colors.
      - Take turns to join two empty dots that are <b>not on the same side</b>. Draw a straight line, and fill in both dots.
      - Score <b>1</b> for each of your rival’s lines that you cross, and <b>2</b> for each of your own. Tally your points right away.
      - Play until no line can be drawn. Some dots may be left over.
    win: <b>You win</b> if you have more points. The same number is a tie.
    brief: >-
      One of you draws solid lines, and one dashed. Take turns to join two empty dots on different sides. Score <b>1</b> for each of your rival’s lines that you cross, and <b>2</b> for each of your own. More points wins.
    mixUp: If you cross several lines at the very same spot, each of them counts.
    tip: Draw lines that you can cross later.
    variation: Swap who starts after each game. Or play so that fewer points wins.
    headStart: The younger player gets 3 points.
    examples:
      - options: { dots: 2 }
        steps:
          - moves: 1-4
            caption: '{first} crosses nothing, so no points.'
          - moves: 2-6
            caption: '{second} crosses a rival’s line for 1 point.'
          - moves: 3-7
            caption: '{first} crosses both: 2 + 1 = {one} points.'
    phrases:
      alt-blank: A square with {dots} dots on each side, and no lines yet.
      alt: 'A square with dots on its sides, numbered clockwise from the top left. {first}: {one}. {second}: {two}.'
      reminder: >-
        Join two empty dots on different sides. Score 1 for each of your rival’s lines that you
        cross, and 2 for each of your own. When no line can be drawn, more points wins.
      score-so-far: "Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Draw {move}.
      gain: >-
        {points, plural, =0 {It crosses nothing.} other {It crosses
        {own, plural, =0 {none} other {#}} of your lines and {others, plural, =0 {none} other {#}} of your rival’s, and scores #.}}
      why-strand: >-
        {gain} In the picture, dots {spare} are left over on one side, so the last line is yours.
      hint-strand: Dots on the same side can’t be joined. Who will draw the last line?
      why-block: >-
        {gain} It also uses up dot {dot}. {rival} could have drawn {threat} for {threatened},
        and now gets {reply, plural, =0 {nothing} other {# at most}} on the next turn.
      hint-block: Which line would score the most for {rival}?
      why-set-up: >-
        {gain} It also gives you a line of your own to cross. In the picture, {next} crosses it
        and scores {later} in all.
      hint-set-up: Your own lines are worth 2. Draw one that you can cross later.
      why-top-score: >-
        {gain} No line scores more, and {rival} gets
        {reply, plural, =0 {nothing} other {# at most}} on the next turn.
      hint-top-score: Count what each line scores for you, and what it leaves for {rival}.
      why-patience: >-
        {gain} You could get {most} with {greedy}, but what you leave behind matters more. This way {rival} gets
        {reply, plural, =0 {nothing} other {# at most}} on the next turn.
      hint-patience: The line that scores the most is not the best. Look at what it leaves behind.

  number-chain:
    title: Number Chain
    pitch: Count your way across the grid, and wall your rival in.
    players: 2
    age: 7
    minutes: 10
    needs: 1 pencil
    options: { size: 6x6, turns: single }
    roles: [Line, Box]
    rules:
      - One of you is {first}, with underlined numbers, and starts. The other is {second}. Mark your new numbers the same way.
      - Pick <b>any</b> of your numbers. Write the next number (after 3 comes 4) in an empty square that touches its side or corner.
      - >-
        {turns, select,
          double {{first} writes one number. After that, take turns to write <b>two</b>, if you can. The second may grow from the first.}
          other {Take turns, one number each.}}
      - If you are stuck, your rival goes on alone. Play until the grid is full.
    win: <b>You win</b> if your highest number beats your rival’s. The same number is a tie.
    brief: >-
      One of you has the underlined numbers, and one the boxed. Take turns to pick any of yours, and write the next number in a square at its side or corner. {turns, select, double {After the first turn, write two each time. } other {}}If you are stuck, your rival goes on. <b>The highest number wins.</b>
    mixUp: You may grow from an old number too. On a slant, you may slip between two full squares.
    tip: Wall off some empty squares, and save them for last.
    variation: >-
      {turns, select,
        double {Start on an empty grid, and each put your 1 where you like.}
        other {No copycats! Write two numbers on each turn, but only one on the very first. Swap who starts after each game.}}
    headStart: The younger player adds 1 to their highest number.
    examples:
      - when: { turns: single }
        options: { size: 4x4 }
        steps:
          - moves: c2=3
            caption: '{first} writes 3 next to the 2.'
          - moves: d2=3 d3=4
            caption: '{first}’s 4 slips between two of {second}’s numbers.'
          - moves: c4=2
            caption: '{second} may grow from the old 1.'
      - when: { turns: double }
        options: { size: 4x4 }
        steps:
          - moves: c2=3
            caption: '{first} starts with just one number.'
          - moves: b3=3 a2=4
            caption: '{second} writes two: a 3, then a 4.'
          - moves: d3=4 b1=2
            caption: '{first} writes a 4, then a 2 by the old 1.'
    phrases:
      alt-blank: A grid of {columns} by {rows} squares. {first}’s first numbers run in from the top left corner, and {second}’s from the bottom right.
      reminder: >-
        Pick any of your numbers, and write the next one (after 3 comes 4) at its side or corner.
        {turns, select, double {Each turn is two moves. } other {}}If you are stuck, your rival goes on alone. The highest number wins.
      score-so-far: "Highest so far: {first}\_{one}, {second}\_{two}."
      moves-left: You have {count, plural, one {one move} other {# moves}} left in this turn.
      key-answer: Write {move}.
      why-fence: Now {rival} can never get to {squares}. With the room that is yours alone, you are sure to count up to {yours}.
      hint-fence: Can you shut {rival} out of some empty squares, and keep them for yourself?
      why-wall: With {square} gone, {rival} has no room to get past {theirs}. You are sure of {yours}.
      hint-wall: Where would {rival} go to count higher?
      why-climb: >-
        In the picture your chain goes on from here through {route}, up to
        {top}{wanted, plural, =0 {} other {. You also keep {rival}’s # out of {square}}}.
      hint-climb: Look for a path with room to keep counting, even if {rival} gets in the way.
      why-block: >-
        Take {square} before {rival} can write {wanted}
        there{roomCount, plural, =0 {} other {. From there you can go on to {room}}}.
      hint-block: Find the squares that both of you can reach. Which one matters most?

  prophecies:
    title: Prophecies
    pitch: Guess how many numbers a row will get, then make it come true.
    players: 2
    age: 8
    minutes: 10
    needs: 1 pencil
    options: { size: 5x5 }
    roles: [Line, Box]
    rules:
      - One of you is {first}, and underlines numbers. The other is {second}, and boxes them. {first} starts.
      - Take turns to fill an empty square with an X or a number from 1 to {highest}.
      - No number may be in a row or column <b>twice</b>, whoever wrote it. An X always fits, and it uses your turn.
      - When the grid is full, count <b>how many numbers</b> each row has. Don’t add them!
      - Three numbers? Whoever wrote a 3 in that row copies it into the circle, mark and all. No 3, no score. Then do the columns.
    win: <b>You win</b> if your circles add up to more. Equal totals are a tie.
    brief: >-
      Take turns to write an X, or a number that is not yet in its row or column. One of you underlines, and one boxes. At the end, count the numbers in each row and column. Whoever wrote that count there scores it. More points wins.
    mixUp: Don’t count the Xs. One number can score for its row and again for its column.
    tip: An X can spoil your rival’s big number.
    variation: Play so that the lower total wins.
    headStart: The younger player adds 3 to their total.
    examples:
      - options: { size: 3x3 }
        steps:
          - moves: a1=2 b1=3
            forbidden: a3=2
            caption: No second 2 in this column.
          - moves: c1=X
            caption: The top row has two numbers, so the 2 scores.
          - moves: a2=1 a3=X b2=X c2=X c3=1 b3=2
            winner: 1
            caption: '{first} wins, {one} to {two}.'
    phrases:
      alt-blank: A grid of {columns} by {rows} empty squares, with a circle for the score of each row and column.
      reminder: >-
        Write an X, or a number that is not yet in that row or column. In a full row or column, count
        the numbers. The number that matches the count scores that much for its writer, in the circle at the end. More points wins.
      score-so-far: "Write X, or 1 to {highest}. Points so far: {first}\_{one}, {second}\_{two}."
      key-answer: Write {move}.
      row: row {label}
      column: column {label}
      both: '{main} {next}'
      fulfill: This finishes {line}. It has {number, plural, one {one number} other {# numbers}}, so your {number} scores.
      foretell: In the picture {line} ends with {number, plural, one {one number} other {# numbers}}, so your new {number} comes true.
      steer: >-
        {wrote, plural, =0 {The X keeps the count down} other {Your {wrote} adds to the count}} in
        {line}. In the picture it ends at {number}, so your {number} scores.
      spoil: >-
        {rival}’s {number} in {line} can no longer come true:
        {wrote, plural, =0 {there is no room for that many numbers} other {there are too many numbers}}.
      why-fulfill: '{effect}'
      hint-fulfill: Look at the rows and columns with one empty square. What is each one worth?
      why-foretell: '{effect}'
      hint-foretell: Which row or column will end with a count that nobody has guessed yet?
      why-steer: '{effect}'
      hint-steer: Which of your numbers can still come true, and what do they need?
      why-spoil: '{effect}'
      hint-spoil: Which of {rival}’s numbers can still come true? Can you stop one?
      why-use-up: No number may be in a row or column twice, so your {number} keeps {rival}’s {number} out of {squares}.
      hint-use-up: Which number would {rival} like to write next? Can you make it not fit?
