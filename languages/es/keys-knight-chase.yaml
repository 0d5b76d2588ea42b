version: 1
games:
  knight-chase:
    phrases:
      cross: una cruz
      capture-on: '{move} (captura)'
      reminder: 'Los caballos saltan en L: dos casillas en línea recta y una hacia un lado. La casilla que dejas se tacha. Puedes saltar por encima de una cruz, pero no caer en ella. Ganas si caes sobre el otro caballo. Si no puedes saltar, pierdes.'
      key-answer: Salta hasta {move}.
      how-to-answer: Rodea la casilla a la que saltas.
      frame-first: Salta a la casilla de borde grueso.
      reply-shown: salta a la casilla de borde discontinuo
      answer-shown: salta a la de borde grueso
      reply-named: salta hasta {moves}
      answer-named: salta hasta {moves}
      cases-title: Aguanta más por cualquier camino
      won-race: Así que {rival} se queda sin saltos antes.
      level-race: Pero le toca a {rival}, que se queda sin saltos antes.
      capture-title: Cae sobre el otro caballo
      capture-hint: Marca todas las casillas a las que llega tu caballo.
      capture-why: '{rival} estaba a un solo salto. <b>Cae sobre ese caballo</b> y ganas.'
      capture-brief: caes sobre {rival}
      capture-against: te atrapa
      over-title: No dejes ningún salto
      over-hint: ¿Adónde podría saltar {rival}?
      over-why: Todas las casillas a un salto de {rival} están tachadas. {rival} <b>no puede saltar</b>, así que ganas.
      over-brief: '{rival} no puede saltar'
      over-against: no puedes saltar
      pounce-title: Atrápalo
      pounce-hint: ¿Está el otro caballo a un solo salto?
      pounce-why: Ahora {rival} está a un solo salto, así que <b>cae sobre ese caballo</b>.
      pounce-brief: caes sobre {rival}
      pounce-against: '{rival} cae sobre ti'
      trap-title: '{count, plural, one {Vigila la única salida} other {Vigila todas las salidas}}'
      trap-hint: Marca adónde puede saltar {rival}. ¿Podrías estar al acecho?
      trap-why: 'Ahora {rival} solo puede saltar a {count, plural, one {la estrella. Está} other {las # estrellas. Todas están}} a un salto de ti, así que allí <b>caerás sobre {rival}</b>.'
      trap-brief: salte donde salte, caes sobre {rival}
      trap-against: solo puedes saltar a {count, plural, one {la estrella} other {una estrella}}, donde {rival} cae sobre ti
      wall-title: Corta el paso y aguanta más
      wall-hint: Sigue el camino de {rival}. ¿Puedes ponerte en medio y conservar bastantes saltos?
      wall-why: El camino de {rival} pasaba por la casilla de borde grueso. Ahora solo tiene {theirs, plural, one {# salto} other {# saltos}} ({theirs, plural, one {rombo} other {rombos}}). Tú tienes al menos {yours} solo para ti ({yours, plural, one {círculo} other {círculos}}). <b>{verdict}</b>
      wall-brief: cortas el camino, y {rival} se queda sin saltos antes
      wall-against: solo tienes {theirs, plural, one {# salto} other {# saltos}} ({theirs, plural, one {círculo} other {círculos}}). {rival} tiene al menos {yours} ({yours, plural, one {rombo} other {rombos}}). Te toca, y te quedas sin saltos antes
      long-road-title: Toma el camino largo
      long-road-hint: Cuenta los saltos que le quedan a {rival}. ¿Por dónde tienes al menos tantos?
      long-road-why: '{rival} solo tiene {theirs, plural, one {# salto} other {# saltos}} ({theirs, plural, one {rombo} other {rombos}}). Por aquí tienes al menos {yours} solo para ti ({yours, plural, one {círculo} other {círculos}}). <b>{verdict}</b>'
      long-road-brief: tu camino basta, y {rival} se queda sin saltos antes
      long-road-against: solo tienes {theirs, plural, one {# salto} other {# saltos}} ({theirs, plural, one {círculo} other {círculos}}). {rival} tiene al menos {yours} ({yours, plural, one {rombo} other {rombos}}). Te toca, y te quedas sin saltos antes
      fork-title: '{blocks, select, yes {Deja solo callejones} other {Aguanta más que sus callejones}}'
      fork-hint: Traza todos los caminos de {rival}. {blocks, select, yes {¿Puedes cortar el más largo y aguantar más que los otros?} other {¿Cuál de los tuyos es al menos igual de largo?}}
      fork-why: '{blocks, select, yes {La salida de {rival} pasaba por la casilla de borde grueso. Ahora } other {}}{rival} solo llega a los rombos (numerados por salto). Allí ningún camino tiene más de {theirs, plural, one {# salto} other {# saltos}}. Tú tienes al menos {yours} solo para ti ({yours, plural, one {círculo} other {círculos}}). <b>{verdict}</b>'
      fork-brief: sus caminos son cortos, y {rival} se queda sin saltos antes
      fork-against: tu camino más largo tiene {theirs, plural, one {# salto} other {# saltos}} (círculos). {rival} tiene al menos {yours} ({yours, plural, one {rombo} other {rombos}}). Te toca, y te quedas sin saltos antes
      first-there-title: Llega antes y con saltos de sobra
      first-there-hint: ¿Qué casilla necesitará {rival} más tarde? Llega antes, por un camino bastante largo.
      first-there-why: "{rival} solo puede salir por {ways, plural, one {el círculo} other {los círculos}}\_{gaps}, y necesita {late} saltos para llegar. <b>Sigue los círculos</b>, y {ways, plural, one {quedará tachado} other {quedarán tachados}} a tiempo. Así {rival} tiene como mucho {theirs, plural, one {# salto} other {# saltos}} ({theirs, plural, one {rombo} other {rombos}}). Tú tienes al menos {yours}. <b>{verdict}</b>"
      first-there-brief: cortas el camino a tiempo, y {rival} se queda sin saltos antes
      first-there-against: '{rival} te corta el paso por los rombos y da al menos {yours}. Tú das como mucho {theirs, plural, one {# salto} other {# saltos}} ({theirs, plural, one {círculo} other {círculos}}), y se te acaban antes'
      guard-title: Deja un solo salto seguro
      guard-hint: '{rival} no se atreve a caer a un salto de ti. ¿Puedes dejarle un solo salto seguro?'
      guard-why: 'Vigilas {count, plural, one {la estrella} other {las estrellas}}: si {rival} salta allí, le caes encima. Así le queda <b>un solo salto seguro</b>.'
      guard-brief: vigila cada estrella desde la de borde grueso y deja un solo salto seguro
      dodge-title: Ponte fuera de su alcance
      dodge-hint: Marca primero las casillas donde {rival} podría caer sobre ti.
      dodge-why: '{count, plural, one {Tras cualquier otro salto, {rival} cae sobre ti.} other {Solo dos saltos te dejan fuera del alcance de {rival}. Elige la casilla de borde grueso.}}'
      dodge-brief: ponte a salvo en la de borde grueso
