version: 1
games:
  sim:
    phrases:
      reminder: En tu turno, une dos puntos grandes. Las líneas de puntitos siguen libres. Pierde quien una tres puntos grandes en un triángulo de líneas suyas.
      key-answer: Traza {move}.
      how-to-answer: Traza tu línea.
      reply-shown: traza la línea gruesa {side, select, 1 {a rayas} other {continua}}
      answer-shown: traza tu línea gruesa
      reply-named: traza {moves}
      answer-named: traza {moves}
      over-brief: '{rival} forma un triángulo'
      no-safe-line-title: No dejes líneas seguras
      no-safe-line-hint: Tacha las líneas que formarían un triángulo, para cada jugador.
      no-safe-line-why: Ahora {rival} forma un triángulo con cualquier línea libre, y tiene que trazar una.
      no-safe-line-brief: '{rival} se queda sin líneas seguras'
      no-safe-line-against: formas un triángulo con cualquier línea libre
      reserve-title: Guarda tus líneas para después
      reserve-hint: ¿Qué líneas son seguras solo para ti? Necesitas tantas como líneas seguras tenga {rival}.
      reserve-why: >-
        Ahora {rival} tiene solo {count, plural, one {una línea segura} other {# líneas seguras}}, con número blanco, y le toca.
      reserve-brief: hay {count, plural, one {# línea segura} other {# líneas seguras}} para cada uno, y {rival} acaba antes
      reserve-against: hay {count, plural, one {# línea segura} other {# líneas seguras}} para cada uno, y tú acabas antes
      clash-title: Unas líneas estropean otras
      clash-hint: ¿De verdad podría trazar {rival} todas sus líneas seguras, una tras otra?
      clash-why: >-
        {rival} tiene {count} líneas seguras, pero formaría {clashCount, plural, one {un triángulo} other {triángulos}} con las líneas {clashes}. Así que puede trazar <b>solo {most}</b>.
      clash-brief: cada uno puede trazar {most}, y {rival} acaba antes
      clash-against: cada uno puede trazar solo {most}, y tú acabas antes
      one-each-title: Una para ti y otra para mí
      one-each-hint: ¿Puedes dejar justo dos líneas que sean seguras para los dos?
      one-each-why: >-
        Las líneas 1 y 2 son seguras para los dos. <b>Usa una en tu próximo turno.</b> {count, plural, =0 {{rival} usa la otra, y ya no tiene más.} other {{rival} tiene la otra y # más: {most} como mucho.}}
      one-each-brief: hay una línea compartida para cada uno, y {rival} acaba antes
      one-each-against: hay una línea compartida para cada uno, y tú acabas antes
      share-and-clash-title: Comparte dos y cuenta el resto
      share-and-clash-hint: Deja dos líneas seguras para los dos. ¿Cuántas líneas puede usar de verdad {rival}?
      share-and-clash-why: >-
        Las líneas 1 y 2 son seguras para los dos. <b>Usa una en tu próximo turno.</b> {rival} formaría {clashCount, plural, one {un triángulo} other {triángulos}} con las líneas {clashes}, así que traza <b>solo {most}</b>.
      share-and-clash-brief: usas una línea compartida, y {rival} acaba antes
      share-and-clash-against: '{rival} usa una línea compartida, y tú acabas antes'
      steal-title: Usa una línea compartida
      steal-hint: Busca las líneas que son seguras para los dos.
      steal-why: Esta línea era segura para los dos, así que úsala tú antes.
      steal-brief: usa una línea segura para los dos
      no-spoil-title: No estropees tus líneas
      no-spoil-hint: Busca una línea segura que no vuelva peligrosa para ti ninguna otra.
      no-spoil-why: Esta línea no estropea ninguna otra de tus líneas seguras.
      no-spoil-brief: traza una línea que no estropee las tuyas
      outlast-caption: >-
        Tú tienes {own, plural, one {esta línea} other {estas # líneas}}, que {rival} no puede usar{shares, select, yes {, y una compartida: {own} + 1 = {most}} other {}}.
        {rival} empieza, así que <b>se queda sin líneas antes</b>.
