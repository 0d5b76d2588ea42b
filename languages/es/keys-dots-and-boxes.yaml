version: 1
games:
  dots-and-boxes:
    phrases:
      reminder: Une dos puntos, en horizontal o en vertical. Si cierras una caja, es tuya y debes jugar otra vez. No es obligatorio cerrarla. Gana quien tenga más cajas.
      score-so-far: "Cajas por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Traza {move}.
      how-to-answer: Traza tu primera línea.
      reply-shown: traza la línea a rayas
      answer-shown: traza lo que está en grueso
      reply-named: traza {moves}
      answer-named: traza {moves}
      draws-dashed: traza {count, plural, one {la línea} other {las líneas}} a rayas
      only-chains: >-
        {gift, select,
          none {}
          one {Cierra primero lo que puedas y <b>regala solo una caja</b> (la estrella).}
          other {Las estrellas son para {rival}.}}
        Así solo {chains, plural, one {queda una <b>cadena</b> punteada} other {quedan <b>cadenas</b> punteadas}}. Cualquier línea en una cadena la regala entera.
      more-than-half-title: Toma lo que te dan
      more-than-half-hint: Busca una caja con tres lados. ¿Qué pasa si la cierras?
      more-than-half-why: >-
        {count, plural,
          =0 {Tienes}
          one {Cierra la caja y <b>juega otra vez</b>. Cierra también la caja numerada. Tienes}
          other {Cierra la caja y <b>juega otra vez</b>. Cierra también las # cajas numeradas, en orden. Tienes}}
        <b>{sum} de las {all} cajas</b>, más de la mitad.
      more-than-half-brief: puedes llevarte más de la mitad de las cajas
      more-than-half-against: '{rival} se lleva {sum} de las {all} cajas'
      must-open-title: >-
        {gift, select, none {No dejes líneas seguras} one {Da una caja y gana más} back {Deja las últimas cajas} other {Da dos cajas y gana más}}
      must-open-hint: >-
        {gift, select,
          none {¿Qué líneas no regalan ninguna caja? No le dejes ninguna de esas a {rival}.}
          one {Tras cerrar una caja debes jugar otra vez. ¿Qué línea regala menos entonces?}
          other {¿Puedes regalar unas pocas cajas para que {rival} tenga que darte más?}}
      must-open-why: >-
        {given, plural, =0 {{owned, plural, =0 {Traza} other {Cierra las cajas que puedas y traza}} una <b>línea segura</b>: una que no regala nada.} other {}}
        {board}
      must-open-brief: '{rival} tiene que abrir una cadena, y te llevas {total} de {all}'
      must-open-against: >-
        {given, plural, =0 {tienes} other {te llevas #, pero tienes}} que abrir {chains, plural, one {la} other {una}} cadena punteada.
        {rival} se lleva {chains, plural, one {} other {al menos}} {sum} de las {all} cajas
      opened-caption: >-
        {rival} {given, plural, =0 {} other {cierra # y}} tiene que abrir {chains, plural, one {la cadena. Llévatela entera.} other {una cadena. Hasta la más corta te da {size}.}}
        Consigues <b>{sum} de las {all} cajas</b>. {given, plural, =0 {} other {Si deja una estrella, llévatela también.}}
      swap-title: Intercambia las cadenas cortas
      swap-hint: Las cadenas cortas se regalan por turnos. ¿Quién tendrá que abrir la larga?
      swap-why: >-
        {board} Dos son cortas.
      swap-brief: hay una cadena corta para cada uno, y te llevas {total} de {all}
      swap-against: >-
        {given, plural, =0 {hay} other {te llevas #, pero luego hay}} una cadena corta para cada uno y tú abres la larga. {rival} se lleva {sum} de las {all} cajas
      swapped-caption: >-
        {given, plural, =0 {Si {rival} abre} other {{rival} cierra # (si no, lo harías tú). Si luego abre}} una cadena corta, llévatela y
        <b>regala la otra</b>{size, plural, one { (la estrella)} other {, cortada por el medio (las estrellas)}}.
      long-chain-caption: >-
        {rival} se la lleva y tiene que abrir la larga. Consigues <b>{sum} de las {all} cajas</b>. Si la abre antes, llévatela entera y regala la más corta.
      double-cross-title: '{gift, select, none {Para a tiempo} other {Regala cajas dos veces}}'
      double-cross-hint: Haz que {rival} abra primero una cadena larga. No hace falta que te la lleves entera.
      double-cross-why: >-
        {board} Las dos son largas.
      double-cross-brief: deja el final de una cadena, y te llevas {total} de {all}
      double-cross-against: >-
        {given, plural, =0 {tienes} other {te llevas #, pero tienes}} que abrir una cadena punteada. {rival} puede dejarte el final para ganar la otra, y consigue {total} de las {all} cajas
      first-chain-caption: >-
        {rival} {given, plural, =0 {} other {cierra # (si no, lo harías tú) y}} tiene que abrir una cadena. Con las {size} no ganarías, y tendrías que abrir la otra.
      stop-caption: >-
        {taken, plural, =0 {No cierres ninguna.} other {Cierra solo #.}} Luego <b>acaba tu turno</b> con la línea {left, plural, =4 {del medio} other {del final}} de las {left} estrellas.
      last-chain-caption: >-
        {rival} cierra {left} y tiene que abrir la última cadena. Consigues <b>{sum} de {all}</b>.
        Si abre esta primero, {otherLeft, plural, =0 {llévatela entera} other {déjale # cajas}}.
      hand-back-title: Deja las últimas cajas
      hand-back-hint: Si cierras todas las cajas que puedes, ¿qué tendrás que trazar después?
      hand-back-why: <b>No te lleves las cajas.</b> Esta línea no cierra ninguna, así que tu turno acaba.
      hand-back-brief: deja las últimas {count} cajas
      cut-title: Corta la cadena corta
      cut-hint: Tienes que regalar cajas. Hazlo de modo que {rival} no pueda devolvértelas.
      cut-why: <b>Corta entre estas dos cajas</b>, para que {rival} no pueda devolvértelas.
      cut-brief: corta entre las dos cajas
      sacrifice-title: Adelanta un regalo
      sacrifice-hint: Una línea que no regala nada no gana. ¿Qué regalo pequeño deja a {rival} sin líneas así?
      sacrifice-why: <b>Regala dos cajas ya.</b> Corta entre ellas, para que {rival} no pueda devolvértelas.
      sacrifice-brief: regala dos cajas, cortadas por el medio
      greedy-caption: Si cierras las cajas, {outcome}.
