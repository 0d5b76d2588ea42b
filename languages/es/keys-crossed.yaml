version: 1
games:
  crossed:
    phrases:
      reminder: Une dos círculos vacíos de lados distintos. Suma 1 por cada línea de tu rival que cruces, y 2 por cada una tuya. Cuando no se pueda trazar más, gana quien tenga más puntos.
      score-so-far: "Puntos por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Traza {move}.
      how-to-answer: Traza tu línea.
      reply-shown: traza la línea gruesa {side, select, 1 {a rayas} other {continua}}
      answer-shown: traza tu línea gruesa
      reply-named: traza {moves}
      answer-named: traza {moves}
      no-line-title: Traza la última línea
      no-line-hint: Los círculos de un mismo lado no se pueden unir.
      no-line-why: '{left, plural, =0 {No quedan círculos} other {Los últimos círculos están en <b>un solo lado</b>, y {rival} no puede trazar}}. Ganas <b>{yours} a {theirs}</b>.'
      no-line-brief: no se puede trazar más, y ganas
      no-line-against: no se puede trazar más, y pierdes {theirs} a {yours}
      last-line-title: Cuenta la línea que dejas
      last-line-hint: Cada línea que trazas le deja solo una a {rival}. Cuenta las dos.
      last-line-why: Ahora tienes {yours}, y solo queda {replyLine}.
      last-line-end-brief: Suma {sum}, así que {rival} acaba con {theirs}. <b>Ganas con {yours}.</b>
      last-line-brief: a {rival} no le basta la última línea
      last-line-against: la última línea no te basta para empatar
      best-line-title: No dejes líneas buenas
      best-line-hint: ¿Cuánto podría sumar {rival} como mucho después de tu línea?
      best-line-why: >-
        Ahora tienes {yours}. A {rival} le queda una sola línea, y {reply, plural, =0 {ninguna de las {count}
        opciones cruza nada} other {las {count} opciones suman {worths}}}.
      best-line-end-brief: >-
        Con {reply, plural, =0 {{replyLine} o cualquier otra} other {la mejor, {replyLine}}}, {rival} acaba con
        solo {theirs}. <b>Ganas con {yours}.</b>
      best-line-brief: a {rival} no le basta ni su mejor línea
      best-line-against: ni tu mejor línea te basta para empatar
      pair-up-title: Empareja los últimos círculos
      pair-up-hint: Tu línea deja cuatro círculos. ¿De qué maneras se pueden unir?
      pair-up-why: >-
        Ahora tienes {yours}, y {rival} tiene {theirs}. Los últimos círculos se emparejan de <b>solo {ways}
        maneras</b>.
      pair-caption: >-
        Si {rival} traza {replyLine}, traza {lastLine} y gana <b>{yours}</b> a {theirs}. {swap, select, same {Al
        revés sale igual} other {Al revés, ganas {yoursSwapped} a {theirsSwapped}}}.
      cut-off-caption: Si {rival} traza {replyLine}, te quedas sin línea. Aun así, ganas <b>{yours}</b> a {theirs}.
      pair-up-brief: ganas se unan como se unan los últimos círculos
      pair-up-against: pierdes se unan como se unan los últimos círculos
      most-points-title: Suma todo lo que puedas
      most-points-hint: Cuenta lo que suma cada línea posible. Las tuyas valen 2.
      most-points-why: 'Esta línea es la que más suma: {sum}.'
      most-points-brief: traza la línea que más suma
      strand-title: Aísla los últimos círculos
      strand-hint: Los círculos de un mismo lado no se pueden unir. ¿Puedes terminar la partida?
      strand-why: >-
        Esta línea suma {sum}, y termina la partida. {alike, plural, =0 {Ninguna otra la termina.} other {Las
        otras que la terminan suman menos.}}
      strand-brief: deja círculos en un solo lado
      block-title: Bloquea la mejor línea
      block-hint: ¿Con qué línea sumaría más {rival}? Impídela, y suma lo que puedas.
      block-why: >-
        {rival} podría sumar {threat} con {how, select, same {esta misma línea. Trázala tú antes} other {{line}
        (puntitos). Quítale un círculo}}, y suma {sum}. {alike, plural, =0 {} other {Los otros buenos bloqueos
        suman menos.}}
      block-brief: quita un círculo a la mejor línea de {rival}
      set-up-title: Traza una línea para cruzarla
      set-up-hint: Tus líneas valen 2. Traza una que tu última línea tenga que cruzar, y suma lo que puedas.
      set-up-why: >-
        Tu última línea <b>cruzará esta seguro</b>, y sumará 2. {points, plural, =0 {} other {Además, ahora suma
        {sum}{alike, plural, =0 {} other {, más que las otras líneas así}}.}}
      set-up-brief: traza una línea que luego cruzarás
      keep-last-title: Asegura la última línea
      keep-last-hint: ¿Podría {rival} dejarte dos círculos en un mismo lado? Asegúrate de trazar la última línea.
      keep-last-why: >-
        Esta línea asegura que <b>la última sea tuya</b>. Suma {sum}{alike, plural, =0 {} other {, más que las
        otras que lo aseguran}}.
      keep-last-brief: asegura la última línea
      greedy-caption: >-
        Suma {points}, pero {lines, plural, =0 {termina la partida} other {{rival} traza {replyLine} y suma
        {scored}}}{lines, plural, =2 {, y tu {lastLine} suma {last}} =1 {{dots, plural, =6 {, y te deja sin
        línea} other {}}} other {}}. {outcome, select, draw {Solo empatas} other {Pierdes}}, {yours} a {theirs}.
