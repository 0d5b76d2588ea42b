version: 1
games:
  order-and-chaos:
    phrases:
      reminder: Los dos pueden escribir una X o una O. Orden gana con una línea de X o una de O (horizontal, vertical o diagonal), las escriba quien las escriba. Caos gana si el tablero se llena sin ninguna.
      goal: '{side, select, 1 {Forma una línea de <b>{line}</b> o más.} other {Impide toda línea de <b>{line}</b>.}}'
      lines-left: '{count, plural, =0 {Ya no se puede completar ninguna línea.} one {Solo {runs} sigue abierta, y puedes estropearla a tiempo.} other {Puedes estropear a tiempo las demás líneas abiertas ({runs}).}}'
      key-answer: Escribe {move}.
      key-reply: Si {rival} escribe {reply}, responde con {answer}.
