version: 1
games:
  sim:
    phrases:
      reminder: >-
        En tu turno, une dos puntos grandes, tenga los que tenga el tablero. Las líneas de puntitos
        siguen libres. Pierde quien una tres puntos grandes en un triángulo de líneas suyas. Las
        demás líneas son <b>seguras</b>.
      key-answer: Traza {move}.
      how-to-answer: Traza tu línea.
      reply-shown: traza la línea gruesa {side, select, 1 {a rayas} other {continua}}
      answer-shown: traza tu línea gruesa
      reply-named: traza {moves}
      answer-named: traza {moves}
      together: '{line} con {others}'
      nor: '{before}, ni {next}'
      over-brief: '{rival} forma un triángulo'
      no-safe-line-title: No dejes líneas seguras
      no-safe-line-hint: Busca las líneas seguras de cada uno. ¿Puedes dejar a {rival} sin ninguna?
      no-safe-line-why: Ahora {rival} forma un triángulo con cualquier línea libre, y tiene que trazar una.
      no-safe-line-brief: '{rival} se queda sin líneas seguras'
      no-safe-line-against: formas un triángulo con cualquier línea libre
      reserve-title: Guarda tus líneas para después
      reserve-hint: >-
        Anota las líneas seguras de cada uno. ¿Qué jugada le deja a {rival} solo {count}, y a ti
        otras tantas solo tuyas?
      reserve-why: >-
        Ahora a {rival} solo le {count, plural, one {queda} other {quedan}} {theirs}. Tú tienes
        {yours}, que {rival} no puede usar. Le toca a {rival}, así que <b>se queda sin líneas
        antes</b>.
      reserve-brief: >-
        hay {count, plural, one {# línea segura} other {# líneas seguras}} para cada uno, pero le
        toca a {rival} y acaba antes
      reserve-against: solo tienes {theirs}, y {rival} tiene {yours}. Te toca, y acabas antes
      clash-title: Deja líneas que se estorben
      clash-hint: >-
        Busca las líneas seguras para {rival}. Déjale las que juntas formarían un triángulo.
      clash-why: >-
        Ahora a {rival} solo le quedan {theirs}, y no puede trazar {clashes}: formaría un triángulo.
        Así que traza <b>solo {most}</b>.
      clash-brief: cada uno puede trazar {most}, pero le toca a {rival} y acaba antes
      clash-against: >-
        tienes {theirs}, pero no puedes trazar {clashes}. {rival} tiene {yours}, así que acabas
        antes
      one-each-title: Una para ti y otra para mí
      one-each-hint: ¿Puedes dejar justo dos líneas que sean seguras para los dos?
      one-each-why: >-
        Ahora P y Q son seguras para los dos. <b>Usa una en tu próximo turno.</b> {count, plural, =0
        {A {rival} solo le queda la otra, así que acaba antes.} other {{rival} tiene como mucho la
        otra y {theirs}: {most} líneas.}}
      one-each-brief: hay una línea compartida para cada uno, y {rival} acaba antes
      one-each-against: >-
        solo consigues P o Q{count, plural, =0 {} other {, más {theirs}}}. {rival} usa la otra{own,
        plural, =0 {} other {, más {yours}}}. Acabas antes
      share-and-clash-title: Comparte dos y cuenta el resto
      share-and-clash-hint: Deja dos líneas seguras para los dos. ¿Cuántas líneas puede usar de verdad {rival}?
      share-and-clash-why: >-
        Ahora P y Q son seguras para los dos. <b>Usa una en tu próximo turno.</b> {rival} tiene
        además {theirs}.
      share-and-clash-brief: usas una línea compartida, y {rival} acaba antes
      share-and-clash-against: >-
        {rival} usa P o Q{own, plural, =0 {} other {, más {yours}}}. Tú tienes además {theirs}, pero
        no puedes trazar {clashes}, así que acabas antes
      if-you-get-caption: >-
        Si usas {taken}, {rival} tiene {left}, pero no puede trazar {clashes}. Traza <b>solo
        {most}</b>.
      steal-title: Usa una línea compartida
      steal-hint: >-
        {shared, plural, one {Solo una línea es segura para los dos. ¿Quién debería quedársela?}
        other {Busca las # líneas que son seguras para los dos. ¿Cuál te conviene?}}
      steal-why: >-
        {shared, plural, one {Solo esta línea} other {Esta línea}} era segura para los dos, así que
        <b>quítasela a {rival}</b>{spoiled, plural, =0 {} other {, aunque estropee # de las tuyas}}.
      steal-brief: usa una línea segura para los dos
      cheap-steal-title: Usa la línea que menos te cuesta
      cheap-steal-hint: >-
        Busca las {shared} líneas que son seguras para los dos. ¿Cuál estropea menos de tus otras
        líneas seguras?
      cheap-steal-why: >-
        De las {shared} líneas que eran seguras para los dos, esta es la que <b>estropea menos</b>
        de las tuyas: {spoiled, plural, =0 {ninguna} other {#}}.
      cheap-steal-brief: usa la línea compartida que estropee menos de las tuyas
      dear-steal-title: Quítale a {rival} la línea que necesita
      dear-steal-hint: >-
        Busca las {shared} líneas que son seguras para los dos. ¿Con cuál perdería {rival} menos de
        sus otras líneas seguras? Quítasela.
      dear-steal-why: >-
        De las {shared} líneas que eran seguras para los dos, esta es <b>la que más necesita
        {rival}</b>: {spoiled, plural, =0 {no le estropearía ninguna} other {solo le estropearía
        #}}.
      dear-steal-brief: usa la línea compartida que más necesita {rival}
      no-spoil-title: No estropees tus líneas
      no-spoil-hint: Busca una línea segura que no vuelva peligrosa para ti ninguna otra.
      no-spoil-why: Esta línea <b>no estropea ninguna</b> otra de tus líneas seguras.
      no-spoil-brief: traza una línea que no estropee las tuyas
      outlast-caption: >-
        Tú tienes {yours}, que {rival} no puede usar{shared, plural, =0 {} other {, y P o Q: {most}
        líneas}}. Le toca a {rival}, así que <b>se queda sin líneas antes</b>.
