# The pack that `paper-games pack` prints. docs/catalogue.md describes each key.
version: 1
title: Road Trip Games
subtitle: Games for two, puzzles for one, and a picture to color
games:
  - dots-and-boxes
  - stained-glass
  - bunch-of-grapes
  - sim
  - black-hole
pagesPerGame: 1
puzzles:
  count: 2
  difficulty: mixed
sections: [cover, contents, games, puzzles, answers]
