version: 1
games:
  nim:
    phrases:
      in-row: '{count} en la fila {row}'
      from-row: '{count} de la fila {row}'
      reminder: En tu turno, tacha uno o más fósforos, todos de una fila. Quien tacha el último <b>{last, select, wins {gana} other {pierde}}</b>.
      key-answer: Tacha {move}.
      how-to-answer: Tacha tus fósforos.
      reply-shown: tacha los fósforos del marco a rayas
      answer-shown: tacha los fósforos del marco grueso
      reply-named: tacha {moves}
      answer-named: tacha {moves}
      singles-title: >-
        {count, plural, one {Deja el último fósforo} other {Deja un número {last, select, wins {par}
        other {impar}} de sueltos}}
      singles-hint: >-
        Mira la fila más larga. Táchala entera o deja uno: ¿a quién le toca entonces el último
        fósforo?
      singles-why: >-
        {count, plural, one {Queda un solo fósforo (estrella). <b>{rival} tiene que tacharlo</b>, y
        pierde.} other {Quedan # filas de uno, así que se tacha uno por turno. Las estrellas blancas
        son de {rival} y las negras, tuyas. <b>El último es {last, select, wins {tuyo} other {para
        {rival}}}.</b>}}
      singles-brief: solo quedan fósforos sueltos, y ganas
      singles-against: >-
        {count, plural, one {tienes que tachar el último fósforo} other {quedan # fósforos sueltos, así que el último es para {last, select, wins {{rival}} other {ti}}}}
      twins-title: >-
        {pairs, plural, one {Deja solo dos filas iguales} other {Cada fila con su gemela}}
      twins-hint: >-
        {pairs, plural, one {Con solo dos filas iguales podrías copiar a {rival}. ¿Qué fila
        estorba?} other {Empareja las filas de igual largo. ¿Qué sobra? Si solo hubiera parejas,
        podrías copiar a {rival}.}}
      twins-why: >-
        {pairs, plural, one {Quedan dos filas de {count}.} other {Ahora cada fila tiene una gemela
        igual de larga.}} Lo que {rival} tache en una, puedes <b>tacharlo en su gemela</b>{last,
        select, wins {. Así siempre tienes jugada, y el último fósforo es tuyo} other {, hasta casi
        el final}}.
      twins-brief: cada fila tiene su gemela, y puedes copiar
      twins-against: cada fila tiene su gemela, así que {rival} puede copiarte
      copy-caption: >-
        <b>Copia</b> la jugada a rayas, y las gemelas vuelven a ser iguales.
      two-rows-caption: >-
        Si una fila baja a 1, <b>tacha toda la otra</b>. Si baja a 0, deja 1 en la otra. El último
        (estrella) es para {rival}.
      exception-caption: >-
        Cuando solo una fila tenga 2 o más, táchala entera o deja uno, para que quede un <b>número
        impar de sueltos</b>. El último es para {rival} (estrella blanca).
      one-two-three-title: '{pairs, plural, =0 {Deja 1, 2 y 3} other {Gemelas, y 1, 2, 3}}'
      one-two-three-hint: >-
        {pairs, plural, =0 {Deja tres filas,} other {Aparta dos filas iguales: ahí puedes copiar.
        Deja otras tres,}} todas distintas y lo más cortas posible.
      one-two-three-why: >-
        {pairs, plural, =0 {Así quedan} other {En las filas gemelas, copia a {rival}. Las otras
        son}} <b>filas de 1, 2 y 3</b>.
      one-two-three-otherwise: >-
        Con cualquier otra jugada queda una sola fila de 2 o más. Acórtala para que queden 1 o 3
        fósforos sueltos: el último es para {rival}.
      one-two-three-brief: a {rival} le quedan filas de 1, 2 y 3
      one-two-three-against: >-
        te quedan 1, 2 y 3{pairs, plural, =0 {} other { junto a filas gemelas}}, y es {rival} quien
        deja gemelas o sueltos
      two-and-two-caption: Si {rival} tacha el 1, o uno de los 3, <b>deja 2 y 2</b>.
      even-up-caption: >-
        Si {rival} vacía una de las tres, <b>iguala las otras dos</b>. Si deja dos iguales, tacha la
        tercera. Luego copia sus jugadas{last, select, wins {, y el último fósforo es tuyo} other {.
        Pero la regla del último dibujo va siempre primero}}.
      groups-title: Empareja los grupos
      groups-hint: >-
        Divide cada fila en grupos de 1, 2, 4, 8, etc., empezando por el mayor. ¿Puedes dar a cada grupo una pareja de su tamaño?
      groups-why: Ahora <b>cada grupo tiene una pareja</b> de su tamaño (números unidos).
      groups-brief: cada grupo vuelve a tener pareja
      groups-against: cada grupo tiene pareja, y te gana con este mismo plan
      unpaired-caption: >-
        Toda respuesta cambia una sola fila, así que algún grupo queda sin pareja (en blanco). Elige
        una fila con el <b>mayor de esos tamaños</b>.
      mend-caption: >-
        Acórtala hasta que <b>todos los grupos tengan pareja</b>: de un grupo grande salen los
        menores que hagan falta. {last, select, wins {Repítelo, y el último fósforo es tuyo.} other
        {Repítelo hasta que {rival} deje una sola fila de 2 o más.}}
      odd-group-title: Busca el grupo sin pareja
      odd-group-hint: >-
        Divide cada fila en grupos de {sizes}, empezando por el mayor. Un grupo de {biggest} no
        tiene pareja de su tamaño. Acorta su fila hasta que todos la tengan.
      odd-group-why: >-
        Divide las filas en grupos de {sizes}, empezando por el mayor. El {biggest} de la fila {row}
        no tenía pareja, y {left, plural, =0 {las demás filas ya se emparejan} other {a las demás
        filas les falta {needed}}}.
      odd-group-brief: acorta la fila cuyo {biggest} no tiene pareja
