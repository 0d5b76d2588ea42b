# yaml-language-server: $schema=../schemas/template.json
# One page for a restaurant table or a waiting room. docs/templates.md describes each key.
version: 1
kind: placemat
title: { en: While You Wait, es: Mientras esperas }
# Quick games on small boards, favorites first.
chooseFrom:
  - { game: dots-and-boxes, options: { boxes: 3x3 } }
  - { game: bunch-of-grapes, options: { grapes: 16 } }
  - { game: stained-glass, options: { panes: 12 } }
  - hold-the-line
  - sim
  - { game: sos, options: { size: 5x5, goal: first } }
  - { game: nim, options: { rows: [3, 4, 5] } }
# For one player.
puzzles:
  kinds: [solo]
  difficulty: easy
  byAge:
    - { from: 4, difficulty: easy }
    - { from: 8, difficulty: medium }
