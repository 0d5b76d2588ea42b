version: 1
games:
  number-chain:
    phrases:
      reminder: Elige un número tuyo y escribe el siguiente (tras el 3, el 4) en una casilla vacía a su lado o en diagonal. {turns, select, double {Cada turno son dos jugadas. } other {}}Si no puedes jugar, tu rival sigue solo. Gana el número más alto; empatar no es ganar.
      cases-title: Sigue por delante responda lo que responda
      score-so-far: "Los más altos: {first}\_{one}, {second}\_{two}."
      moves-left: 'Te {count, plural, one {queda una jugada} other {quedan # jugadas}} en este turno.'
      key-answer: Escribe {move}.
      how-to-answer: Escribe tu número en su casilla.
      frame-first: Escribe el número de la casilla de borde grueso.
      reply-shown: llena la casilla de borde discontinuo
      answer-shown: llena la de borde grueso
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      ceiling: "{patches, plural, one {La mejor subida de {rival} (en blanco) acaba} other {Las subidas de {rival} (en blanco) no se pueden unir. La mejor acaba}} en\_{theirs}."
      no-higher: '{rival} tiene un {theirs} y {patches, plural, =0 {no llega a ninguna casilla vacía} other {las casillas que le quedan (en blanco) no dan más}}.'
      out-of-reach-title: Que no te alcance
      out-of-reach-hint: ¿Hasta dónde podría contar aún {rival}? Tienes que acabar más arriba.
      out-of-reach-why: "Tienes un {yours}. {ceiling} <b>{yours}\_gana\_a\_{theirs}.</b>"
      out-of-reach-brief: tu {yours} gana a {rival}, que no pasa de {theirs}
      out-of-reach-against: '{rival} tiene un {yours}, y tú no pasas de {theirs}{left}'
      fence-title: Guárdate unas casillas
      fence-hint: Busca casillas vacías a las que {rival} nunca podría llegar. ¿Hasta dónde contarías en ellas?
      fence-why: "{rival} nunca llegará {count, plural, one {al círculo negro} other {a los círculos negros}}, donde escribirás {climb}. {ceiling} <b>{yours}\_gana\_a\_{theirs}.</b>"
      fence-brief: tus casillas te llevan al {yours}, contra {theirs} como mucho
      fence-against: '{rival} se asegura el {yours} (en blanco), y tú no pasas de {theirs}{left}'
      two-ways-title: Dos maneras de seguir
      two-ways-hint: ¿Puedes tener dos caminos a un número ganador? {rival} solo puede estropear uno.
      two-ways-why: "Cada círculo negro te da al menos un {yours}. <b>Si {rival} llena uno, usa tú el otro.</b> {ceiling} {yours}\_gana\_a\_{theirs}."
      two-ways-brief: tienes dos caminos al {yours}, contra {theirs} como mucho
      two-ways-against: '{rival} tiene dos caminos al {yours} (en blanco), y tú no pasas de {theirs}{left}'
      head-start-title: Ve un paso por delante
      head-start-hint: Busca un camino en el que llegues a cada casilla antes que {rival} y acabes más arriba.
      head-start-why: "<b>Luego escribe {climb}</b> (en negro). {rival} no puede llegar {count, plural, one {allí} other {a ninguno}} antes que tú{blocks, select, yes {, así que no puede subir por {count, plural, one {esa casilla} other {esas casillas}}} other {}}. {ceiling} <b>{yours}\_gana\_a\_{theirs}.</b>"
      head-start-brief: llegas a tiempo al {yours}, contra {theirs} como mucho
      head-start-against: '{rival} llega a tiempo al {yours} (en blanco), y tú no pasas de {theirs}{left}'
      only-a-tie-caption: '{replied, plural, =0 {Entonces {rival}} other {{rival} {reply} y}} se asegura el {theirs}{count, plural, =0 {} other { (en blanco)}}. Tú no pasas de {theirs}{left}: como mucho, empatas.'
      left-to-you: '{patches, plural, =0 {} other { (en negro)}}{stopped, select, yes { cuando {rival} llene la X} other {}}'
      door-title: Cierra la puerta
      door-hint: ¿Puedes dejar a {rival} fuera de unas casillas vacías y quedártelas?
      door-why: La casilla de borde grueso le cierra la puerta a {rival}.
      door-brief: cierra la puerta con la casilla de borde grueso
      block-title: Corta su mejor subida
      block-hint: ¿Por dónde contaría más alto {rival}? Ponte en medio y acaba más arriba.
      block-why: 'Las flechas muestran el plan de {rival}: un {wanted} en la casilla de borde grueso{beyond, plural, =0 {} other {, y seguir hasta el {top}}}. <b>Tú la llenas antes.</b>'
      block-brief: bloquea con la casilla de borde grueso
      next-block-title: Bloquea en tu próximo turno
      next-block-hint: Sigue la mejor subida de {rival}. ¿Qué casilla podrías llenar aún a tiempo?
      next-block-why: "{rival} aún no puede escribir en la X, así que <b>llénala en tu próximo turno</b> para cortarle el paso. {ceiling} {count, plural, =0 {Tú tienes un {yours}.} other {Solo tú llegas {count, plural, one {al círculo negro} other {a los círculos negros}}, para escribir {climb}.}} <b>{yours}\_gana\_a\_{theirs}.</b>"
      next-block-brief: otro bloqueo deja a {rival} en {theirs}, contra tu {yours}
      next-block-against: '{rival} se asegura el {yours}{count, plural, =0 {} other { (en blanco)}}, y tú no pasas de {theirs}{left}'
      two-doors-title: Deja dos puertas abiertas
      two-doors-hint: ¿Puedes tener dos caminos a un número ganador? {rival} solo puede estropear uno.
      two-doors-why: Tienes dos caminos (en negro), y {rival} solo puede entrar en cada uno por su primera casilla. <b>Si {rival} ocupa uno, sigue el otro.</b>
      two-doors-brief: tienes dos caminos al {yours}, contra {theirs} como mucho
      two-doors-against: '{rival} tiene dos caminos al {yours} o más (en blanco), y solo puedes estropear uno. No pasas de {theirs}'
      path-caption: "{path, plural, =1 {Este camino} other {El otro camino}} te lleva al {yours}. {ceiling} <b>{yours}\_gana\_a\_{theirs}.</b>"
