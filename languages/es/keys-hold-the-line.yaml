version: 1
games:
  hold-the-line:
    phrases:
      reminder: 'Añade un tramo recto, corto o largo, a cualquier punta de la línea (los aros): en horizontal, en vertical o en diagonal, como los brazos de una X. La línea no puede tocarse ni cruzarse. Pierde quien traza el último tramo.'
      key-answer: Traza {move}.
      no-safe: Solo {count, plural, one {queda al alcance {left}, y {rival} tiene que ir ahí} other {quedan al alcance {left}, y cualquier tramo que trace {rival} será el último}}.
      few-safe: '{rival} solo tiene {count, plural, one {una manera} other {# maneras}} de alargar la partida ({choices}), y aun así le toca el último tramo.'
      many-safe: Quedan {count} puntos en juego, y tienes respuesta para cada forma de ir hacia ellos.
