version: 1
games:
  knight-chase:
    phrases:
      cross: una cruz
      capture-on: '{move} (captura)'
      reminder: 'Los caballos saltan en L: dos casillas en línea recta y una hacia un lado. La casilla que dejas se tacha. Puedes saltar por encima de una cruz, pero no caer en ella. Ganas si caes sobre el otro caballo. Si no puedes saltar, pierdes.'
      key-answer: Salta hasta {move}.
      key-reply: Si {rival} salta hasta {reply}, responde con {answer}.
