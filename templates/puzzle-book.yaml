# yaml-language-server: $schema=../schemas/template.json
# A book to bind, with a chapter for each game. docs/templates.md shows how to curate it.
version: 1
title: { en: Find the Winning Move, es: Encuentra la jugada }
subtitle:
  en: Pencil puzzles from classic games
  es: Retos de lápiz de juegos clásicos
games:
  - bunch-of-grapes
  - nim
  - stained-glass
  - hold-the-line
  - sim
  - dots-and-boxes
  - black-hole
  - order-and-chaos
puzzles:
  count: 6
  difficulty: mixed
# Codes, and the manifests of earlier volumes.
leaveOut: []
gutter: yes
minPages: 24
manifest: yes
sections:
  - title-page
  - title: { en: How to use this book, es: Cómo usar este libro }
    text:
      en: |
        Every puzzle in this book is a game that two players have left unfinished. It is your turn, and you can win. But only one move is sure to do it. Your job is to find that move.
        Each chapter starts with the rules of its game and a short example. If you have a friend nearby, play a game or two first.
        Your rival never makes a mistake. So when you think of a move, ask what the best reply would be, and what you would do then. Draw lightly, and keep an eraser close.
        The stars tell you what to expect. One star needs one simple idea. Two stars need a deeper idea, or a hidden one. Three stars need two ideas, and the move that looks best is a trap.
        Stuck? Under each puzzle is the page of its hint. When you are sure, turn to the answer. Its pictures show why the move wins, whatever your rival replies.
      es: |
        Cada reto de este libro es una partida que dos jugadores dejaron sin terminar. Te toca a ti, y puedes ganar. Pero solo una jugada lo asegura. Tu tarea es encontrarla.
        Cada capítulo empieza con las reglas de su juego y un ejemplo corto. Si tienes con quién, juega antes una o dos partidas.
        Tu rival nunca se equivoca. Cuando pienses en una jugada, pregúntate cuál sería la mejor respuesta y qué harías tú después. Dibuja suave y ten a mano una goma.
        Las estrellas te dicen qué esperar. Una estrella pide una idea sencilla. Dos piden una idea más profunda, o escondida. Tres piden dos ideas, y la jugada que parece mejor es una trampa.
        ¿No te sale? Debajo de cada reto está la página de su pista. Cuando lo tengas claro, mira la solución. Sus dibujos muestran por qué gana la jugada, responda lo que responda tu rival.
  - contents
  - chapters
  - hints
  - answers
