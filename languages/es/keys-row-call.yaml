version: 1
games:
  row-call:
    phrases:
      reminder: Pide una fila o una columna. Tu rival escribe tu letra en una de sus casillas vacías, y luego pide. Ganas con tres letras tuyas seguidas, en horizontal o vertical (no en diagonal).
      your-call: Pide una fila o una columna.
      was-called: 'Tu rival pidió <b>{line}</b>. Pon ahí una {rival}. Luego pides tú.'
      line: la {way, select, row {fila} other {columna}} {name}
      call: «{line}»
      put: '{owner, select, 1 {X} other {O}} en {square}'
      choice: '{count, plural, one {Tu rival ({rival}) debe poner tu {you} en {squares}, o pierde en el acto.} other {Tu rival ({rival}) puede poner tu {you} en # casillas sin perder en el acto: {squares}.}}'
      no-choice: 'Tu rival ({rival}) no tiene más opción que poner tu {you} en {squares}.'
      key-answer: Elige {move}.
      key-go-on: Luego pide {moves}.
      key-reply: Si {rival} elige {reply}, responde con {answer}.
