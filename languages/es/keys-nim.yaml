version: 1
games:
  nim:
    phrases:
      in-row: '{count} en la fila {row}'
      from-row: '{count} de la fila {row}'
      pair: '{one} con {other}'
      row-sum: '{row} = {groups}'
      reminder: En tu turno, tacha uno o más fósforos, todos de una fila. Quien tacha el último <b>{last, select, wins {gana} other {pierde}}</b>.
      key-answer: Tacha {move}.
      key-reply: Si {rival} tacha {reply}, tú tachas {answer}.
      key-other-reply: Si tacha {reply}, tú tachas {answer}.
      ending: '{last, select, wins {Así el último fósforo es tuyo.} other {Al final, cambia: cuando solo una fila tenga 2 o más, deja un número impar de fósforos sueltos.}}'
