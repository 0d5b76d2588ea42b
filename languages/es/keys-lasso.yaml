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
      lone-dots-title: Deja {count, plural, =2 {dos} other {#}} puntos sueltos
      lone-dots-hint: Deja al alcance un número par de puntos libres, sin que se puedan unir dos.
      lone-dots-why: >-
        {lost, plural, =0 {} other {Las estrellas están fuera de alcance. }}Las líneas punteadas son las cuerdas posibles. Ninguna une dos letras ni aísla una.
        {count, plural, =2 {{rival} atrapa una, y <b>tú atrapas la otra</b>.} other {Así que van de una en una. Empieza {rival} y <b># es par</b>: la última es tuya.}}
      lone-dots-brief: quedan {count} puntos, de uno en uno, y el último es tuyo
      lone-dots-against: los {count} puntos con letra van de uno en uno{lost, plural, =0 {} other { (las estrellas están fuera de alcance)}}, y el último es de {rival}
      make-three-title: Deja {groups, plural, one {un trío} other {dos tríos}}{lone, plural, =0 {} other { y dos puntos sueltos}}
      make-three-hint: Deja {groups, plural, one {un trío} other {dos tríos}} de puntos libres que siempre puedas acabar{lone, plural, =0 {} other {, y dos puntos sueltos}}.
      make-three-why: >-
        {lost, plural, =0 {} other {Las estrellas están fuera de alcance. }}Las líneas punteadas son las cuerdas posibles. Si {rival} atrapa uno de {groups, plural, one {los tres puntos A} other {tres puntos con la misma letra}},
        <b>une los otros dos</b>. Si une dos, <b>atrapa el tercero</b>.{lone, plural, =0 {} other { Si atrapa B o C, atrapa el otro.}}
      make-three-caption: >-
        Aquí {used, plural, one {{rival} gasta uno y tú dos: 1 + 2} other {{rival} gasta dos y tú uno: 2 + 1}} = 3.
        {lone, plural, =0 {Siempre acabas tú el trío, así que la última cuerda es tuya.} other {Los # puntos sueltos se reparten, y el último es tuyo.}}
      make-three-brief: acaba cada trío que empiece {rival}
      make-three-against: '{rival} acaba cada trío que empieces{lone, plural, =0 {} other {, y responde a B con C y a C con B}}. Así traza la última cuerda'
      copy-title: Deja dos parejas{lone, plural, =0 {} other { y dos puntos sueltos}}, y copia
      copy-hint: Deja dos parejas separadas de puntos libres, que se puedan unir con una cuerda cada una{lone, plural, =0 {} other {, y dos puntos sueltos}}.
      copy-why: >-
        {lost, plural, =0 {} other {Las estrellas están fuera de alcance. }}Las líneas punteadas son las cuerdas posibles. Lo que haga {rival} en la pareja A o en la B, <b>aún puedes hacerlo tú en la otra</b>:
        unir sus dos puntos o atrapar solo uno.{lone, plural, =0 {} other { Si {rival} atrapa C o D, atrapa el otro.}}
      copy-caption: >-
        {used, plural,
          one {Aquí cada uno atrapa un punto. Quedan {left} sueltos, y el último es tuyo.}
          other {Aquí cada uno une una pareja. {lone, plural, =0 {Tu cuerda es la última.} other {Los # puntos sueltos se reparten, y el último es tuyo.}}}}
      copy-brief: copia a {rival} en la otra pareja
      copy-against: '{rival} copia en una pareja lo que hagas en la otra{lone, plural, =0 {} other {, y responde a C con D y a D con C}}. Así traza la última cuerda'
      strand-title: Deja un punto fuera de alcance
      strand-hint: '{goal} ¿Podrías dejar {dots} fuera de alcance?'
      strand-why: >-
        Esta cuerda aísla {count, plural, one {un punto} other {# puntos}}, porque
        {how, select, blocks {corta el paso} spends {convierte una / en X} other {corta el paso y convierte una / en X}}.
      use-up-title: Gasta un punto o dos
      use-up-hint: '{goal} Solo se pueden atrapar {dots}.'
      use-up-why: >-
        De {count} puntos libres al alcance, esta cuerda gasta {group, select,
          split {{used, plural, one {el que enlazaba} other {los dos que enlazaban}} a otros}
          whole {{used, plural, one {uno suelto} other {una pareja}}}
          other {{used, plural, one {uno que se podía} other {dos que se podían}} unir a otro}}.
        Quedan {left}.
      use-up-brief: gasta {used, plural, one {un punto} other {dos puntos}}
      strand-brief: deja un punto fuera de alcance
      fence-title: Usa la cuerda como valla
      fence-hint: '{goal} ¿Podrías separar {dots} con una valla?'
      fence-why: Esta cuerda es una valla entre puntos libres que se podían unir.
      fence-brief: separa dos puntos libres con una valla
