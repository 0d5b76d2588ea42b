version: 1
games:
  lasso:
    phrases:
      reminder: 'Traza una cuerda recta hasta un punto libre (sin círculo ni marca) y rodéalo. No cruces cuerdas ni puntos. De cada punto pueden salir dos cuerdas: / es que ya salió una; X, las dos. Si sale una de un punto libre, deja de estarlo. La última cuerda gana.'
      key-answer: Traza una cuerda {move}.
      none-left: '{rival} ya no tiene ningún punto que atrapar.'
      even-left: Quedan {left}. Nadie puede aislar uno ni gastar dos a la vez, y {count} es par, así que el último es tuyo.
      some-left: 'Quedan {left}. Puedes hacer que den para un número par de cuerdas. Aquí son {ropes}{doubles, plural, =0 {} one {, pues una cuerda gasta dos puntos} other {, pues # cuerdas gastan dos puntos cada una}}{spareCount, plural, =0 {} other {. Nadie atrapa {spare}}}.'
