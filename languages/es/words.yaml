# yaml-language-server: $schema=../../schemas/catalogue.json
# The Spanish of templates/words.yaml, by a language model. See docs/languages.md.
# A move may be "a1-b1", "la uva 3" or "de a1 hasta b2", so it follows "juega" or a colon.
version: 1
language: es
words:
  # Every page
  imprint: Paper Games
  imprint-with-seed: Paper Games · semilla {seed}
  seed-and-volume: '{seed} · volumen {volume}'
  none: no hay
  then: '{before} y luego {next}'
  # A bare "o" would have to be "u" before "O" or "8".
  or: '{before} o bien {next}'

  # Titles of documents
  many-games: '{count} juegos'
  title-sheet: 'Paper Games: {games}'
  title-puzzles: 'Retos: {games}'
  title-answers: 'Soluciones: {games}'
  title-boards: 'Tableros: {games}'
  title-worksheets: '{title}: {games}'
  title-teacher: '{title}: {games}. Guía docente'

  # A pack
  belongs-to: Este cuaderno es de
  belongs-to-players: Este cuaderno es de {players}
  alt-title-page: Un vitral para colorear.
  chapter: Capítulo {number}
  chapter-about: '{count, plural, =0 {Las reglas} one {Reto {from}} other {Retos {from} a {to}}}'
  puzzles-for: Retos para {owner}
  alt-cover: Un dibujo para colorear. Unos niños viajan en camioneta entre colinas, bajo el sol y un globo.
  alt-coloring-boat: Un dibujo para colorear. Unos niños navegan en velero junto a un faro, sobre una ballena y unos peces.
  alt-coloring-train: Un dibujo para colorear. Un tren de vapor cruza un puente entre montañas.
  alt-coloring-plane: Un dibujo para colorear. Unos niños vuelan en avión sobre un pueblo.
  alt-coloring-rocket: Un dibujo para colorear. Unos niños viajan en cohete entre planetas y estrellas.
  alt-coloring-camp: Un dibujo para colorear. Unos niños acampan junto a una fogata, bajo la luna.
  contents: Qué hay dentro
  alt-link: '{title}, página {page}'
  puzzles: Retos
  puzzles-about: '{count, plural, one {Un reto} other {# retos}} para resolver por tu cuenta. Con más estrellas, más difícil.'
  hints-about: Un empujoncito, por si no te sale.
  answers-about: Las soluciones y su porqué. ¡No vale espiar!

  # The scoreboard
  scoreboard: Marcador
  scoreboard-about: Cuenta las victorias. ¿Quién se lleva la copa?
  scoreboard-tally: Haz una rayita por cada partida que ganes.
  scoreboard-rotation: Jueguen el juego de cada ronda las veces que quieran. Empieza el primero de cada pareja.
  game: Juego
  ties: Empates
  round-and-game: Ronda
  round: <b>{number}.</b> {title}
  who-plays: Quién juega
  match: '{one} <b>contra</b> {two}'
  who-rests: Hace un reto
  player-number: Jugador {number}
  color-a-star: Colorea una estrella por victoria y media por empate
  champion: La copa es para

  # A game's page
  players: '{count, plural, one {# jugador} other {# jugadores}}'
  age: '{age}+ años'
  minutes: '{count} min'
  how-to-play: Cómo se juega
  example: Ejemplo
  note-mixUp: <b>Ojo:</b>
  note-tip: <b>Truco:</b>
  note-variation: <b>Variante:</b>
  note-headStart: <b>Ventaja:</b>
  more-boards: '{title}: tableros para jugar'
  winner: Gana
  role-1: Jugador 1
  role-2: Jugador 2
  role-3: Jugador 3
  alt-blank: Un tablero vacío de {title}.
  alt-squares: 'Una cuadrícula de {columns} por {rows} casillas. Marcas: {marks}.'
  mark-in: '{mark} en {square}'
  alt-number: '{number} de {writer}'
  run: '{from}–{to}'
  from-to: de {from} hasta {to}

  # Letters that are drawn on boards
  compass-n: N
  compass-ne: NE
  compass-e: E
  compass-se: SE
  compass-s: S
  compass-sw: SO
  compass-w: O
  compass-nw: NO
  initial-white: B
  initial-black: N

  # Puzzles
  game-puzzles: Retos de {title}
  game-puzzles-for: Retos de {title} para {owner}
  puzzle: Reto {number}
  see-puzzle: 'Reto: pág. {page}'
  see-hint: 'Pista: pág. {page}'
  see-answer: 'Solución: pág. {page}'
  level-easy: 'Una estrella: fácil'
  level-medium: 'Dos estrellas: medio'
  level-hard: 'Tres estrellas: difícil'
  your-turn: Eres <b>{you}</b>. Te toca.
  task: <b>Solo una jugada gana seguro. ¡Búscala!</b>
  task-open: <b>¿Puedes ganar seguro? Si es así, ¿cómo?</b>
  score-so-far: 'Por ahora: {first} {one}, {second} {two}.'
  joined-circles: Dos círculos unidos por una línea cuentan como si compartieran un lado.
  how-to-answer: Dibuja tu jugada.
  move-form: 'Escribe las jugadas así: {move}.'
  code-use: 'Con el código, Paper Games da la solución.'
  move: '{move}'

  # Hints
  hints: Pistas
  hints-intro: ¿No te sale? Lee solo la pista de tu reto y prueba otra vez.
  hint-for: <b>Reto {number}.</b>
  hint-general: Prueba una jugada y piensa qué haría {rival} después. Quédate con la que no tenga buena respuesta.

  # Answers
  answers: Soluciones
  key-heading: '{number, plural, =0 {} other {Reto {number}: }}{answer}'
  key-game: '{title}. Eres {you}.'
  key-game-and-code: "{title}. Eres {you}. Código\_{code}"
  key-code: "{title}. Código\_{code}"
  key-answer: Juega {move}.
  key-answers: 'Todas estas jugadas ganan: {moves}.'
  key-no-answer: Ninguna jugada gana seguro.
  key-title: '{title}.'
  keys-intro: Las jugadas nuevas van en trazo grueso. Al contar turnos o puntos, las marcas negras son tuyas, y las blancas, de tu rival.
  key-continued: '{number, plural, =0 {Continuación} other {Reto {number}, continuación}}'
  dashed-moves: Las jugadas de tu rival van a rayas.
  about-codes: Con su código, Paper Games vuelve a imprimir cualquier solución.

  # What joins a game's ideas into a key
  frame-number: <b>{number}.</b>
  frame-first: Empieza con la jugada marcada.
  frame-back: Vuelve al dibujo {picture}.
  frame-reply: '{form, select, only {{rival} no puede elegir, y} other {Imagina que {rival}}} {reply}.'
  frame-answer: '{form, select, only {{rival} no puede elegir, y {reply}. Luego,} other {Si {rival} {reply},}} {answer}.'
  reply-shown: hace la jugada a rayas
  reply-named: juega {moves}
  answer-shown: haz la jugada gruesa
  answer-named: juega {moves}
  again: De nuevo, {outcome}.
  cases-title: Piensa por adelantado
  replies: <b>Respuestas.</b>
  other-replies: <b>Otras respuestas.</b>
  after-pictures: 'Desde {count, plural, one {el dibujo} other {los dibujos}} {pictures}:'
  any-reply: cualquier respuesta
  other-reply: cualquier otra respuesta
  case-alike: Tras {replies}, {how, select, answer {también gana la jugada del dibujo {picture}} rule {sigue el plan del dibujo {picture}} other {acaba como en el dibujo {picture}}}.
  case-plain: Tras {replies}, {outcome}.
  case-answered: 'Tras {reply}, {answer}: {outcome}.'
  case-likewise: '{first} Lo mismo vale tras {replies}.'
  mistake-named: <b>¿Por qué no {move}?</b>
  punished: '{rival} {reply}. Entonces {outcome}.'
  undone: Entonces {outcome}.
  over-title: Termina ya
  over-hint: Puedes terminar la partida en este mismo turno.
  over-why: La partida termina, y ganas{scored, select, yes { {yours} a {theirs}} other {}}.
  over-brief: ganas
  over-against: pierdes

  # A key that has no argument
  only-an-example: <b>Esto es solo un ejemplo</b> de buen juego. El programa comprobó el resultado contra todas las respuestas, pero no halló una razón breve.
  you-play: tú juegas {move}
  rival-plays: '{rival} juega {move}'
  example-moves: Aquí {moves}.
  example-result: '{outcome, select, win {Ganas.} draw {Hay empate.} other {Gana {rival}.}}'
  example-score: '{outcome, select, win {Ganas {yours} a {theirs}.} draw {Hay empate a {yours}.} other {Pierdes {yours} a {theirs}.}}'

  # A worksheet
  name: Nombre
  date: Fecha
  version: Versión {letter}
  student-number: Estudiante {number}
  sheet-of: '{title}: {name}'
  try-it: Pruébalo en pareja
  my-move: 'Jugada:'
  how-do-you-know: ¿Cómo lo sabes?

  # The teacher's file
  lesson: '{title}: lección'
  # The lessons give ages, since school years differ from country to country.
  grades: '{grades} años'
  the-idea: '{idea}'
  secret: <b>El secreto:</b>
  plan: El plan
  plan-minutes: '{count} min.'
  questions: Preguntas para la clase
  wrong-guesses: Errores probables
  quoted: «{words}»
  who-wins: Quién gana si nadie falla
  who-wins-note: '{first} juega contra {second}. El programa demostró cada fila.'
  squares-note: a1 está arriba a la izquierda, y cada tamaño da primero el ancho.
  to-play: Le toca a
  board: Tablero
  winning-moves: Sus jugadas que ganan
  a-tie: 'Nadie: empate'
  wins-by: '{winner}{margin, plural, =0 {} other {, por #}}'
  any-move: cualquiera
  some-moves: '{count} de las {choices}'
  these-moves: '{moves}'
  class-puzzle: '{title}: reto en grupo'
  the-class-puzzle: reto en grupo
  marking: '{title}: tabla de corrección'
  marking-intro: Cada celda tiene la jugada ganadora de esa ficha y una casilla para marcar. La solución del reto que proyectas va al final.
  student: Estudiante
  sheet-easy: fácil
  sheet-medium: nivel medio
  sheet-hard: difícil
  sheet-mixed: varios niveles
  game-answers: Soluciones de {title}
  answers-for: 'Soluciones de {title}: {label}'
