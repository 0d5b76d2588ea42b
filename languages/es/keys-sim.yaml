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
      reserve-why: '{rival} tiene {count, plural, one {# línea segura} other {# líneas seguras}} (en blanco). Tú tienes {count} (en negro) que {rival} no puede usar. {rival} empieza, y <b>se queda sin líneas antes</b>.'
      reserve-brief: hay {count, plural, one {# línea segura} other {# líneas seguras}} para cada uno, y {rival} acaba antes
      reserve-against: hay {count, plural, one {# línea segura} other {# líneas seguras}} para cada uno, y tú acabas antes
      clash-title: Unas líneas estropean otras
      clash-hint: ¿De verdad podría trazar {rival} todas sus líneas seguras, una tras otra?
      clash-why: Las líneas en blanco son seguras para {rival}, pero con {most, plural, =1 {2} =2 {3} other {4}} de ellas forma un triángulo. Tú tienes {most} solo para ti (en negro), así que {rival} <b>se queda sin líneas antes</b>.
      clash-brief: cada uno puede trazar {most}, y {rival} acaba antes
      clash-against: cada uno puede trazar solo {most}, y tú acabas antes
      one-each-title: Una para ti y otra para mí
      one-each-hint: ¿Puedes dejar justo dos líneas que sean seguras para los dos?
      one-each-why: 'Dos líneas (=) son seguras para los dos. <b>Si {rival} usa una, usa tú la otra.</b> {count, plural, =0 {Después, {rival} no tiene líneas seguras.} other {Cada uno tiene # más, así que {rival} acaba antes.}}'
      one-each-brief: hay una línea compartida para cada uno, y {rival} acaba antes
      one-each-against: hay una línea compartida para cada uno, y tú acabas antes
      steal-title: Usa una línea compartida
      steal-hint: Busca las líneas que son seguras para los dos.
      steal-why: Esta línea era segura para los dos, así que úsala tú antes.
      steal-brief: usa una línea segura para los dos
      no-spoil-title: No estropees tus líneas
      no-spoil-hint: Busca una línea segura que no vuelva peligrosa para ti ninguna otra.
      no-spoil-why: Esta línea no estropea ninguna otra de tus líneas seguras.
      no-spoil-brief: traza una línea que no estropee las tuyas
