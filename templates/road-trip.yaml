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
  kinds: [warm-up, solo, beat-the-page, winning-move]
  games: 4
  difficulty: [easy, medium]
  byAge:
    - from: 4
      kinds: { warm-up: easy, solo: easy }
    - from: 6
      kinds: { warm-up: [easy, medium], solo: easy, beat-the-page: easy, winning-move: easy }
    - from: 7
      kinds:
        { warm-up: [medium, hard], solo: [easy, medium], beat-the-page: easy, winning-move: easy }
    - from: 8
      kinds: { solo: [easy, medium], beat-the-page: [easy, medium], winning-move: [easy, medium] }
    - from: 10
      kinds: { solo: [medium, hard], beat-the-page: medium, winning-move: [medium, hard] }
    - from: 13
      kinds: { solo: [medium, hard], beat-the-page: [medium, hard], winning-move: [medium, hard] }
sections: [cover, contents, games, scoreboard, puzzles, hints, answers]
