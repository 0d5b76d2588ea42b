version: 1
games:
  number-chain:
    phrases:
      reminder: Elige un número tuyo y escribe el siguiente (tras el 3, el 4) a su lado o en diagonal. {turns, select, double {Cada turno son dos jugadas. } other {}}Si no puedes jugar, tu rival sigue solo. Gana el número más alto; empatar no es ganar.
      score-so-far: "Los más altos: {first}\_{one}, {second}\_{two}."
      moves-left: 'Te {count, plural, one {queda una jugada} other {quedan # jugadas}} en este turno.'
      key-answer: Escribe {move}.
      how-to-answer: Escribe tu número en su casilla.
      frame-first: Escribe el número de la casilla de borde grueso.
      reply-shown: llena la casilla de borde discontinuo
      answer-shown: llena la de borde grueso
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      ceiling: '{count, plural, =0 {{rival} tiene un {theirs} y no le queda sitio para subir.} other {Como mucho, {rival} escribe {climb} ({count, plural, one {estrella blanca} other {estrellas blancas}}).}}'
      out-of-reach-title: Que no te alcance
      out-of-reach-hint: ¿Hasta dónde podría contar aún {rival}? Tienes que acabar más arriba.
      out-of-reach-why: Tienes un {yours}. {ceiling} <b>{yours} gana a {theirs}.</b>
      out-of-reach-brief: tu {yours} gana a {rival}, que no pasa de {theirs}
      out-of-reach-against: '{rival} tiene un {yours}, y tú no pasas de {theirs}'
      fence-title: Guárdate unas casillas
      fence-hint: Busca casillas vacías a las que {rival} nunca podría llegar. ¿Hasta dónde contarías en ellas?
      fence-why: '{rival} nunca llegará a {count, plural, one {la estrella negra} other {las estrellas negras}}, donde escribirás {climb}. {ceiling} <b>{yours} gana a {theirs}.</b>'
      fence-brief: tus casillas te llevan al {yours}, contra {theirs} como mucho
      fence-against: '{rival} se asegura el {yours} (en blanco), y tú no pasas de {theirs}'
      two-ways-title: Dos maneras de seguir
      two-ways-hint: ¿Puedes tener dos caminos a un número ganador? {rival} solo puede estropear uno.
      two-ways-why: Cada estrella negra te da al menos un {yours}. <b>Si {rival} llena una, usa tú la otra.</b> {ceiling} {yours} gana a {theirs}.
      two-ways-brief: tienes dos caminos al {yours}, contra {theirs} como mucho
      two-ways-against: '{rival} tiene dos caminos al {yours}, y tú no pasas de {theirs}'
      head-start-title: Ve un paso por delante
      head-start-hint: Busca un camino en el que llegues a cada casilla antes que {rival}.
      head-start-why: '{before, plural, =0 {} other {La casilla de borde grueso corta la subida de {rival} hasta el {before}. }}Luego escribe {climb} en {count, plural, one {la estrella negra. {rival} no puede llegar allí} other {las estrellas negras. {rival} no puede llegar a ninguna}} antes que tú. {blocks, select, yes {Así también le cortas el paso. } other {}}{ceiling} <b>{yours} gana a {theirs}.</b>'
      head-start-brief: llegas a tiempo al {yours}, contra {theirs} como mucho
      head-start-against: '{rival} llega a tiempo al {yours} (en blanco), y tú no pasas de {theirs}'
      only-a-tie-caption: '{replied, plural, =0 {Entonces {rival}} other {{rival} {reply} y}} se asegura el {theirs}. Tú no pasas de {theirs}: como mucho, empatas.'
      door-title: Cierra la puerta
      door-hint: ¿Puedes dejar a {rival} fuera de unas casillas vacías y quedártelas?
      door-why: La casilla de borde grueso le cierra la puerta a {rival}.
      door-brief: cierra la puerta con la casilla de borde grueso
      block-title: Corta su mejor subida
      block-hint: ¿Por dónde contaría más alto {rival}? Ponte en medio.
      block-why: La casilla de borde grueso corta la subida de {rival} hasta el {before}.
      block-brief: bloquea con la casilla de borde grueso
      next-block-title: Bloquea en tu próximo turno
      next-block-hint: Sigue la mejor subida de {rival}. ¿Qué casilla podrías llenar aún a tiempo?
      next-block-why: '{before, plural, =0 {} other {La casilla de borde grueso corta la subida de {rival} hasta el {before}. }}{rival} aún no puede escribir en la X, así que <b>llénala en tu próximo turno</b> para cortarle el paso. {ceiling} {count, plural, =0 {Tú tienes un {yours}.} other {Solo tú llegas a {count, plural, one {la estrella negra} other {las estrellas negras}}, para escribir {climb}.}} <b>{yours} gana a {theirs}.</b>'
      next-block-brief: otro bloqueo deja a {rival} en {theirs}, contra tu {yours}
      next-block-against: luego bloqueará en la X. No pasas de {theirs}, contra {yours}
      two-doors-title: Deja dos puertas abiertas
      two-doors-hint: ¿Puedes tener dos caminos a un número ganador? {rival} solo puede estropear uno.
      two-doors-why: '{before, plural, =0 {} other {La casilla de borde grueso corta la subida de {rival} hasta el {before}. }}Dos caminos de estrellas negras te llevan al {yours}. <b>Si {rival} llena la primera estrella de uno, sigue el otro.</b> {blocks, select, yes {Con cualquiera de los dos le cortas el paso. } other {}}{ceiling} {yours} gana a {theirs}.'
      two-doors-brief: tienes dos caminos al {yours}, contra {theirs} como mucho
      two-doors-against: '{rival} tiene dos caminos al {yours}, y tú no pasas de {theirs}'
