version: 1
games:
  bunch-of-grapes:
    phrases:
      reminder: Salta a una uva vacía que comparta un lado con la tuya. La uva que dejas queda comida (a rayas). Si no puedes saltar, pierdes.
      move: la uva {move}
      key-answer: Salta a {move}.
      how-to-answer: Rodea la uva a la que saltas.
      frame-first: Salta a la uva de borde grueso.
      reply-shown: salta a la uva de borde discontinuo
      answer-shown: salta a la de borde grueso
      reply-named: salta a {moves}
      answer-named: salta a {moves}
      cases-title: Aguanta más por cualquier camino
      won-race: Así que {rival} se queda sin saltos antes.
      level-race: Pero le toca a {rival}, que se queda sin saltos antes.
      over-title: Ocupa la última salida
      over-hint: ¿Adónde podría saltar {rival}?
      over-why: Ya no hay uvas vacías junto a la mosca de {rival}. {rival} <b>no puede saltar</b>, así que ganas.
      over-brief: '{rival} no puede saltar'
      over-against: no puedes saltar
      wall-title: Cierra la puerta
      wall-hint: ¿Puedes encerrar a {rival} y quedarte con bastantes uvas?
      wall-why: La uva de borde grueso encierra a {rival} con {theirs, plural, one {# uva} other {# uvas}} (en blanco). Tú tienes al menos {yours} (en negro). <b>{verdict}</b>
      wall-brief: encierras a {rival}, que se queda sin saltos antes
      wall-against: te encierra con {theirs, plural, one {# uva} other {# uvas}} (en negro). {rival} tiene al menos {yours} (en blanco). Te toca, y te quedas sin saltos antes
      long-road-title: Toma el camino largo
      long-road-hint: Cuenta las uvas a las que llega {rival}. ¿Por dónde tienes al menos tantos saltos?
      long-road-why: '{rival} solo llega a {theirs, plural, one {# uva} other {# uvas}} (en blanco). Por aquí tienes al menos {yours} (en negro). <b>{verdict}</b>'
      long-road-brief: tu camino basta, y {rival} se queda sin saltos antes
      long-road-against: solo llegas a {theirs, plural, one {# uva} other {# uvas}} (en negro). {rival} tiene al menos {yours} (en blanco). Te toca, y te quedas sin saltos antes
      fork-title: Cuenta saltos, no uvas
      fork-hint: '{blocks, select, yes {¿Dónde podrías encerrar a {rival}? Con callejones, puede haber menos saltos que uvas.} other {¿De verdad podría comerse {rival} todas las uvas a su alcance? Busca callejones sin salida.}}'
      fork-why: '{blocks, select, yes {La uva de borde grueso encierra a {rival}. } other {}}Ningún viaje lleva a {rival} por todas las marcas blancas: el más largo tiene {theirs, plural, one {# salto} other {# saltos}}{missed, plural, =0 {} one {, sin la estrella} other {, sin las estrellas}}. Tú tienes al menos {yours} (en negro). <b>{verdict}</b>'
      fork-brief: los callejones dejan a {rival} sin saltos antes
      fork-against: tu viaje más largo tiene {theirs, plural, one {# salto} other {# saltos}} (en negro){missed, plural, =0 {} one {, sin la estrella} other {, sin las estrellas}}. {rival} tiene al menos {yours} (en blanco). Te toca, y te quedas sin saltos antes
      first-there-title: '{rush, plural, =1 {Llega antes al hueco} other {Levanta un muro a tiempo}}'
      first-there-hint: '{rush, plural, =1 {¿Puedes dejar a {rival} una sola salida y llegar antes a ella?} other {Las uvas comidas hacen de muro. ¿Qué camino encerraría a {rival} y te dejaría bastantes uvas?}}'
      first-there-why: '{rival} solo puede salir por {ways, plural, one {el número negro} other {los números negros}} {gaps}, y necesita {late} saltos para llegar. <b>Sigue los números negros</b> y llegarás antes{ways, plural, one {} other { a cada uno}}. Así {rival} da como mucho {theirs, plural, one {# salto} other {# saltos}} (en blanco){missed, plural, =0 {} one {, sin la estrella} other {, sin las estrellas}}. Tú das al menos {yours}. <b>{verdict}</b>'
      first-there-brief: cierras el hueco a tiempo, y {rival} se queda sin saltos antes
      first-there-against: '{rival} te encierra por los números blancos y da al menos {yours}. Tú das como mucho {theirs, plural, one {# salto} other {# saltos}} (en negro){missed, plural, =0 {} one {, sin la estrella} other {, sin las estrellas}}, y se te acaban antes'
      block-title: Ponte en medio
      block-hint: ¿A qué uvas podrían saltar las dos moscas?
      block-why: 'Ocupa la uva de borde grueso antes que {rival}. Así le {count, plural, one {queda una sola salida} other {quedan # salidas}}.'
      block-brief: ponte en medio, en la uva de borde grueso
