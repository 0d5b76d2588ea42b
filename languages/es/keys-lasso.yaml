version: 1
games:
  lasso:
    phrases:
      reminder: 'En tu turno, traza una cuerda recta de cualquier punto a uno libre (sin círculo ni marca) y rodéalo. No cruces cuerdas ni puntos. De cada punto pueden salir dos cuerdas: / es que ya salió una; X, las dos. Si sale una de un punto libre, deja de estarlo. La última cuerda gana.'
      key-answer: Traza una cuerda {move}.
      how-to-answer: Traza tu cuerda y rodea el punto.
      reply-shown: traza la cuerda a rayas
      answer-shown: traza la cuerda gruesa
      reply-named: traza {moves}
      answer-named: traza {moves}
      no-catch-title: No dejes nada que atrapar
      no-catch-hint: ¿Puede una sola cuerda dejar sin puntos libres al alcance a {rival}?
      no-catch-why: >-
        {lost, plural,
          =0 {No queda ningún punto libre}
          one {El punto de la estrella está libre, pero todo camino hasta él está cortado o sale de una X}
          other {Los puntos con estrella están libres, pero todo camino hasta ellos está cortado o sale de una X}},
        así que <b>tu cuerda es la última</b>.
      no-catch-brief: '{rival} no tiene nada que atrapar'
      no-catch-against: no te queda ningún punto que atrapar
      lone-dots-title: '{count, plural, =2 {Un punto para cada uno} other {Deja un número par de puntos}}'
      lone-dots-hint: Deja puntos libres que solo se puedan atrapar de uno en uno. ¿Cuántos debe haber?
      lone-dots-why: >-
        Solo se pueden atrapar los {count} puntos con letra, por las líneas punteadas. Ninguna cuerda puede gastar dos ni aislar uno.
        {count, plural, =2 {{rival} atrapa uno, y <b>tú atrapas el otro</b>.} other {Empieza {rival} y <b># es par</b>, así que el último es tuyo.}}
      lone-dots-brief: quedan {count} puntos, de uno en uno, y el último es tuyo
      lone-dots-against: quedan {count} puntos, de uno en uno, y el último es de {rival}
      make-three-title: Uno y dos son tres
      make-three-hint: Una cuerda gasta un punto libre o dos. Deja tres juntos, para poder acabarlos siempre.
      make-three-why: >-
        Las líneas punteadas son las cuerdas posibles. Si {rival} gasta uno de {groups, plural, one {los tres puntos A} other {tres puntos con la misma letra}},
        <b>une los otros dos</b>. Si une dos, <b>atrapa el tercero</b>.{lone, plural, =0 {} other { Responde a B con C, y a C con B.}}
      make-three-caption: >-
        Aquí {used, plural, one {{rival} gasta uno y tú dos: 1 + 2} other {{rival} gasta dos y tú uno: 2 + 1}} = 3.
        {lone, plural, =0 {Siempre acabas tú el trío, así que la última cuerda es tuya.} other {Los # puntos sueltos se reparten, y el último es tuyo.}}
      make-three-brief: acaba cada trío que empiece {rival}
      make-three-against: '{rival} acaba cada trío que empieces, y traza la última cuerda'
      copy-title: Deja dos parejas, y copia
      copy-hint: Dos puntos libres que una cuerda puede unir son una pareja. Deja dos parejas que no se estorben.
      copy-why: >-
        Las líneas punteadas son las cuerdas posibles. A y B son parejas que una cuerda puede unir. Si {rival} une una,
        <b>une la otra</b>. Si atrapa un solo punto de una, <b>atrapa uno de la otra</b>.{lone, plural, =0 {} other { Responde a C con D, y a D con C.}}
      copy-caption: >-
        {used, plural,
          one {Aquí cada uno atrapa un punto. Quedan {left} sueltos. {left} es par, así que el último es tuyo.}
          other {Aquí cada uno une una pareja. {lone, plural, =0 {Tu cuerda es la última.} other {Los # puntos sueltos se reparten, y el último es tuyo.}}}}
      copy-brief: copia a {rival} en la otra pareja
      copy-against: '{rival} copia en una pareja lo que hagas en la otra, y traza la última cuerda'
      strand-title: Deja un punto fuera de alcance
      strand-hint: ¿Hay algún punto libre que puedas dejar fuera de alcance para siempre?
      strand-why: Tras esta cuerda, ninguna otra llegará a un punto con estrella.
      strand-brief: deja un punto fuera de alcance
      fence-title: Usa la cuerda como valla
      fence-hint: Una cuerda puede ser una valla. ¿Qué puntos libres conviene separar?
      fence-why: Esta cuerda es una valla entre puntos libres que se podían unir.
      fence-brief: separa dos puntos libres con una valla
