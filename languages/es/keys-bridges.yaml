version: 1
games:
  bridges:
    phrases:
      reminder: 'En tu turno, construye un puente sobre tres zonas vacías: punta, centro y punta. Cada punta comparte un lado con el centro. Las zonas con puntitos están usadas. Gana quien construye el último puente.'
      patch: ({sections})
      key-answer: Construye {move}.
      key-reply: Si {rival} construye {reply}, responde con {answer}.
