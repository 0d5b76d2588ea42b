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
        {given, plural, =0 {} one {La estrella es para {rival}.} other {Las estrellas son para
        {rival}.}} Solo {chains, plural, one {queda una <b>cadena</b> de {sizes} cajas} other
        {quedan <b>cadenas</b> de {sizes}}} (con puntitos).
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
        {gift, select, none {Acaba tu turno con una línea que no regale nada y que no le deje otra
        así a {rival}.} one {Tras cerrar una caja debes jugar otra vez. ¿Qué línea regala menos
        entonces?} other {¿Puedes regalar unas pocas cajas para que {rival} tenga que darte más?}}
      must-open-why: >-
        {given, plural, =0 {Acaba tu turno con esta <b>línea segura</b>: no deja ninguna caja con
        tres lados.} other {}} {board} Cualquier línea en una cadena la regala entera.
      must-open-brief: '{rival} tiene que abrir una cadena, y te llevas {total} de {all}'
      must-open-against: >-
        {given, plural, =0 {tienes} other {te llevas #, pero tienes}} que abrir {chains, plural, one
        {la cadena de {size}} other {una cadena de {size} o más}}. {rival} se lleva {chains, plural,
        one {} other {al menos}} {sum} de las {all} cajas
      opened-caption: >-
        {rival} {given, plural, =0 {} other {cierra # y}} tiene que abrir {chains, plural, one {la cadena. Llévatela entera.} other {una cadena. Hasta la más corta te da {size}.}}
        Consigues <b>{sum} de las {all} cajas</b>. {given, plural, =0 {} other {Si deja una estrella, llévatela también.}}
      swap-title: Intercambia las cadenas cortas
      swap-hint: >-
        {gift, select, none {Busca una línea que no regale nada y deje solo cadenas. ¿Quién tendrá
        que abrir la larga?} other {Las cadenas cortas se regalan por turnos. ¿Quién tendrá que
        abrir la larga?}}
      swap-why: >-
        {given, plural, =0 {Esta línea no regala nada.} other {}} {board} Cualquier línea en una
        cadena la regala entera.
      swap-brief: hay una cadena corta para cada uno, y te llevas {total} de {all}
      swap-against: >-
        {given, plural, =0 {hay} other {te llevas #, pero luego hay}} una cadena corta para cada uno y tú abres la larga. {rival} se lleva {sum} de las {all} cajas
      swapped-caption: >-
        {given, plural, =0 {Supón que {rival} abre} other {{rival} cierra # y abre}} una cadena
        corta. Llévatela y <b>regala la otra</b>{size, plural, one { (la estrella)} other {, cortada
        por el medio (las estrellas)}}.
      long-chain-caption: "{rival} se la lleva y tiene que abrir la larga. <b>Tú:\_{sum}. {rival}:\_{rest}.</b>"
      swap-otherwise: >-
        Si {rival} abre antes la cadena larga, llévatela entera y regala la más corta: aún te toca
        una corta. Si deja alguna estrella, llévatela.
      double-cross-title: '{gift, select, none {Para a tiempo} other {Regala cajas dos veces}}'
      double-cross-hint: >-
        ¿Qué línea deja solo dos cadenas largas, para que las abra {rival}? No hace falta que te
        lleves entera la primera.
      double-cross-why: '{given, plural, =0 {Esta línea no regala nada.} other {}} {board}'
      double-cross-brief: deja el final de una cadena, y te llevas {total} de {all}
      double-cross-against: >-
        {given, plural, =0 {tienes} other {te llevas #, pero tienes}} que abrir una cadena. {rival}
        puede dejarte el final para ganar la otra, y consigue {total} de las {all} cajas
      first-chain-caption: >-
        {given, plural, =0 {Le toca a {rival}.} other {{rival} cierra # y tiene que seguir.}}
        <b>Cualquier línea abre una cadena</b>: aquí, {size} cajas.
      stop-caption: >-
        {taken, plural, =0 {No cierres ninguna:} other {Cierra # y para:}} <b>traza la línea {left,
        plural, =4 {del medio} other {del final}}</b> de las estrellas. Si cierras las {size},
        tendrás que abrir la última cadena y {greed, select, tie {solo empatarás} other {perderás}}.
      last-chain-caption: "{rival} cierra {left} y tiene que abrir la última cadena. <b>Tú:\_{sum}. {rival}:\_{rest}.</b>"
      double-cross-otherwise: >-
        Si {rival} abre primero la otra cadena, {otherLeft, plural, =0 {llévate las {otherSize}}
        other {deja # de sus {otherSize}}}: consigues {otherSum}. Si deja alguna estrella,
        llévatela.
      hand-back-title: Deja las últimas cajas
      hand-back-hint: >-
        Si cierras todas las cajas que puedes, ¿qué tendrás que trazar después?{chains, plural, one
        {} other { Piensa quién se lleva cada una de las otras # cadenas.}}
      hand-back-why: <b>No te lleves las cajas.</b> Esta línea no cierra ninguna, así que tu turno acaba.
      hand-back-brief: deja las últimas {count} cajas
      cut-title: Corta la cadena corta
      cut-hint: >-
        Tienes que regalar cajas. Hazlo de modo que {rival} no pueda devolvértelas.{chains, plural,
        one {} other { Luego piensa en las # cadenas que quedan.}}
      cut-why: <b>Corta aquí</b>, para que {rival} no pueda devolverte estas dos cajas.
      cut-brief: corta entre las dos cajas
      sacrifice-title: Adelanta un regalo
      sacrifice-hint: Una línea que no regala nada no gana. ¿Qué regalo pequeño deja a {rival} sin líneas así?
      sacrifice-why: >-
        <b>Corta aquí</b>: {rival} se queda sin líneas seguras y no puede devolverte cajas.
      sacrifice-brief: regala dos cajas, cortadas por el medio
      greedy-caption: Si cierras las cajas, {outcome}.
