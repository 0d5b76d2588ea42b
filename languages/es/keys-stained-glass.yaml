version: 1
games:
  stained-glass:
    phrases:
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los de tu rival. Si no puedes, pierdes.
      move: el vidrio {move}
      key-answer: Pinta {move}.
      race: En el dibujo cada uno pinta {more, plural, one {un vidrio más} other {# vidrios más}}, y {rival} se queda sin lugar antes.
