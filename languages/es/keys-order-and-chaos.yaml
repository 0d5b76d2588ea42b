version: 1
games:
  order-and-chaos:
    phrases:
      reminder: Los dos pueden escribir una X o una O. Orden gana con una línea de X o una de O (horizontal, vertical o diagonal), las escriba quien las escriba. Caos gana si el tablero se llena sin ninguna.
      goal: '{side, select, 1 {Forma una línea de <b>{line}</b> o más.} other {Impide toda línea de <b>{line}</b>.}}'
      key-answer: Escribe {move}.
      how-to-answer: Escribe una X o una O.
      reply-shown: escribe en la casilla de rayitas
      reply-blocks: bloquea en la casilla de rayitas
      reply-named: escribe {moves}
      answer-shown: escribe la letra del recuadro
      answer-named: escribe {moves}
      over-why: '{side, select, 1 {Así completas una línea de {line}.} other {El tablero se llena sin ninguna línea de {line}.}}'
      one-more-title: Una letra más
      one-more-hint: Busca una línea a la que solo le falte una letra.
      one-more-why: A la línea rodeada solo le falta una letra, y te toca. Complétala en la estrella.
      one-more-brief: puedes completar una línea enseguida
      one-more-against: '{rival} puede completar la línea rodeada en la estrella'
      two-gaps-title: Dos amenazas a la vez
      two-gaps-hint: Busca dos líneas a las que les falten dos letras iguales. ¿Comparten una casilla vacía?
      two-gaps-why: A cada línea rodeada le falta una sola letra, en su estrella. {rival} <b>solo puede bloquear una</b>. Tú ganas en otra.
      two-gaps-brief: a dos líneas les falta una letra, y {rival} solo bloquea una
      two-gaps-against: a cada línea rodeada le falta una letra, en su estrella, y solo puedes bloquear una
      either-letter-title: Ganas con cualquier letra
      either-letter-hint: ¿Dónde se cruza una línea de X con una de O?
      either-letter-why: En la estrella, una X completa una línea rodeada y una O completa otra. <b>Escriba quien escriba ahí</b>, ganas.
      either-letter-brief: cualquier letra completa una línea en la misma casilla
      either-letter-against: cualquier letra completa una línea en la estrella
      backfire-title: Haz que el bloqueo te ayude
      backfire-hint: ¿Con qué letra tendría que bloquear {rival}? ¿Te serviría esa letra?
      backfire-why: A la línea rodeada le falta una {letter}, así que {rival} tiene que escribir una {other} en la estrella.
      backfire-caption: ¡Pero <b>esa {other} te ayuda</b>! Ahora a esta línea solo le falta una {other}. Escríbela en la estrella y ganas.
      backfire-brief: '{rival} tiene que bloquear, y su {other} te deja completar otra línea'
      backfire-against: tienes que bloquear en la estrella, y tu {other} deja a {rival} completar la otra línea rodeada
      keep-forcing-title: Haz la amenaza que prepara la siguiente
      keep-forcing-hint: Si a una línea le falta una sola letra, {rival} tiene que bloquearla. ¿Qué harías después con esas dos letras nuevas?
      keep-forcing-why: Ahora a la línea rodeada solo le falta una {letter}. {rival} <b>no tiene más remedio</b> que escribir una {other} en la estrella.
      keep-forcing-brief: encadenas amenazas hasta que una no se puede bloquear
      keep-forcing-against: tienes que bloquear en el 1. Siguen las amenazas y los bloqueos numerados, y {rival} gana en una estrella
      blocked-then: '{rival} bloquea (rayitas). Escribe la letra del recuadro. {next}'
      threaten-again-caption: A otra línea le falta una letra, y {rival} tiene que bloquear otra vez en la estrella.
      build-two-title: Avanza dos líneas a la vez
      build-two-hint: Aún es pronto para amenazar. ¿Qué letra serviría para dos líneas a la vez?
      build-two-why: No amenaces todavía. Esta letra sirve para {count} líneas a la vez (rodeadas), y a cada una le faltan dos más.
      build-two-brief: avanza dos líneas a la vez
      all-spoiled-title: Estropea la última línea
      all-spoiled-hint: Una línea con una X y una O está estropeada. ¿Cuáles no lo están todavía?
      all-spoiled-why: Ahora <b>todas las líneas de {line}</b> tienen una X y una O, así que ninguna se puede completar.
      all-spoiled-brief: todas las líneas tienen una X y una O
      all-spoiled-against: todas las líneas tienen una X y una O, y ninguna se puede completar
      last-line-title: Deja una sola línea lenta
      last-line-hint: Una línea con una X y una O está estropeada. ¿Cuáles no lo están todavía?
      last-line-why: Solo se puede completar la línea rodeada. Le faltan {count} {letter}. {rival} solo puede poner una antes de que <b>la estropees con una {other}</b>.
      last-line-brief: solo queda una línea, y la estropeas enseguida
      last-line-against: solo queda la línea rodeada, y {rival} la estropea enseguida
      partners-title: Empareja los huecos
      partners-hint: Busca las líneas que aún se pueden completar. Estropea una, de modo que cada una de las demás tenga dos casillas vacías propias.
      partners-why: 'Ahora solo {count, plural, one {se puede completar la línea rodeada} other {se pueden completar las # líneas rodeadas}}. Todas las demás tienen una X y una O.'
      partners-caption: 'Cada línea rodeada tiene dos casillas con el mismo número. Si {rival} escribe en una, <b>responde en su pareja: X a una O, y O a una X</b>. Así estropeas la línea.{otherwise, select, wait { Si {rival} elige una casilla sin número, haz lo mismo.} spoil { Si {rival} escribe en otro sitio, estropea una línea en su pareja.} other {}}'
      partners-brief: cada línea que queda tiene una pareja de huecos que vigilas
      partners-against: '{rival} puede estropear cada línea rodeada, respondiéndote en su pareja numerada'
      block-now-title: Bloquea la línea
      block-now-hint: A una línea solo le falta una letra. ¿Qué letra la detiene?
      block-now-why: A {rival} solo le faltaba una {letter} en {lines}, así que bloquea con una {other}.
      block-now-brief: bloquea la línea
      spoil-two-title: Estropea dos líneas a la vez
      spoil-two-hint: Busca las {open} líneas que aún se pueden completar. ¿Dónde estropea varias una sola letra?
      spoil-two-why: Esta letra estropea a la vez {lines}.
      line-way: '{way, select, across {la fila {row}} down {la columna {column}} rising {la diagonal que sube hacia la derecha} other {la diagonal que baja hacia la derecha}}'
      spoil-two-brief: estropea dos líneas a la vez
      get-there-first-title: Evita la doble amenaza
      get-there-first-hint: ¿Dónde podría {rival} dejar dos líneas a falta de una letra, con una sola jugada? Evítalo antes.
      get-there-first-why: '{rival} iba a dejar dos líneas a falta de una letra. Así lo evitas.'
      get-there-first-brief: evita la doble amenaza
