# yaml-language-server: $schema=../schemas/template.json
# The pack that `paper-games pack` prints. docs/templates.md describes each key.
version: 1
title: { en: Road Trip Games, es: Juegos de viaje }
subtitle:
  en: Pencil games, puzzles and a picture to color
  es: Juegos de lápiz, retos y un dibujo para colorear
minutes: 120
# Favorites first. To print exactly the games that you list, call this key `games`.
chooseFrom:
  - dots-and-boxes
  - stained-glass
  - bunch-of-grapes
  - sim
  - black-hole
  - hold-the-line
  - bridges
  - sos
  - nim
  - dandelion
  - splatter
  - ultimate-tic-tac-toe
  - order-and-chaos
  - crossed
  - lasso
  - row-call
  - number-chain
  - prophecies
  - reverse-stained-glass
  - knight-chase
puzzles:
  count: 2
  games: 4
  difficulty: [easy, medium]
  byAge:
    - { from: 5, difficulty: easy }
    - { from: 7, difficulty: [easy, medium] }
    - { from: 9, difficulty: medium }
    - { from: 10, difficulty: [medium, hard] }
sections: [cover, contents, games, scoreboard, puzzles, hints, answers]
