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
      singles-title: '{count, plural, one {Deja el último fósforo} other {Deja solo fósforos sueltos}}'
      singles-hint: Si ninguna fila tuviera más de un fósforo, ¿a quién le tocaría el último?
      singles-why: >-
        {count, plural,
          one {Queda un solo fósforo. <b>{rival} tiene que tacharlo</b>, y pierde.}
          other {Quedan # filas de uno, así que se tacha uno por turno. Las estrellas blancas son de {rival} y las negras, tuyas.
            <b>El último es {last, select, wins {tuyo} other {para {rival}}}.</b>}}
      singles-brief: solo quedan fósforos sueltos, y ganas
      singles-against: >-
        {count, plural, one {tienes que tachar el último fósforo} other {quedan # fósforos sueltos, así que el último es para {last, select, wins {{rival}} other {ti}}}}
      twins-title: '{pairs, plural, one {Deja dos filas iguales} other {Cada fila con su gemela}}'
      twins-hint: ¿Puedes dejar filas que te permitan copiar lo que haga {rival}?
      twins-why: >-
        {pairs, plural, one {Quedan dos filas de {count}.} other {Ahora cada fila tiene una gemela igual de larga.}}
        Lo que {rival} tache en una, puedes <b>tacharlo en su gemela</b>{last, select, wins {. Así siempre tienes jugada, y el último fósforo es tuyo} other {, hasta casi el final}}.
      twins-brief: cada fila tiene su gemela, y puedes copiar
      twins-against: >-
        cada fila tiene su gemela. Ahora {rival} puede copiarte y ganar
      copy-caption: >-
        <b>Copia</b> la jugada a rayas, y las gemelas vuelven a ser iguales.
      two-rows-caption: >-
        <b>Deja de copiar</b> si una fila baja a 1: tacha toda la otra. Si baja a 0, deja solo 1. El último es para {rival}.
      exception-caption: >-
        <b>Una excepción:</b> si solo una fila tiene 2 o más, táchala entera o deja uno, para que quede un <b>número impar de fósforos sueltos</b>. El último es para {rival} (en blanco).
      one-two-three-title: '{pairs, plural, =0 {Deja 1, 2 y 3} other {Gemelas, y 1, 2, 3}}'
      one-two-three-hint: >-
        {pairs, plural, =0 {Con filas iguales puedes copiar.} other {Aparta las filas iguales: ahí puedes copiar.}}
        Busca tres filas cortas que {rival} no pueda convertir en dos iguales, pero tú después sí.
      one-two-three-why: >-
        {pairs, plural, =0 {Así quedan} other {En las filas gemelas, copia a {rival}. Las otras son}} <b>filas de 1, 2 y 3</b>.
        Cualquier jugada ahí vacía una fila o deja dos iguales.
      one-two-three-brief: a {rival} le quedan filas de 1, 2 y 3
      one-two-three-against: >-
        te quedan 1, 2 y 3{pairs, plural, =0 {} other { junto a filas gemelas}}. Taches lo que taches, {rival} gana dejando gemelas o fósforos sueltos
      even-up-caption: >-
        Si {rival} vacía una (a rayas), <b>iguala las otras dos</b>. Si deja dos iguales, tacha toda la tercera.
        Luego copia sus jugadas{last, select, wins {, y el último fósforo es tuyo} other {}}.
      groups-title: Empareja los grupos
      groups-hint: >-
        Divide cada fila en grupos de 1, 2, 4, 8, etc., empezando por el mayor. ¿Puedes dar a cada grupo una pareja de su tamaño?
      groups-why: >-
        Divide cada fila en grupos de {sizes}, empezando por el mayor. Están anotados a la derecha. Ahora <b>cada grupo tiene una pareja</b> de su tamaño.
      groups-brief: cada grupo vuelve a tener pareja
      groups-against: cada grupo tiene pareja en tu turno, así que te gana con el mismo plan
      unpaired-caption: >-
        {rival} solo puede cambiar una fila, así que algún grupo siempre queda sin pareja (en blanco). Elige una fila que tenga el <b>mayor tamaño sin pareja</b>.
      mend-caption: >-
        Acorta esa fila hasta que <b>todos los grupos tengan pareja</b>. Siempre se puede: de su grupo grande salen los menores que hagan falta.
        {last, select, wins {Repítelo, y el último fósforo es tuyo.} other {Hazlo en cada turno.}}
