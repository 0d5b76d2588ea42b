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
      over-title: Ocupa la última salida
      over-hint: ¿Adónde podría saltar {rival}?
      over-why: Ya no hay uvas vacías junto a la mosca de {rival}. {rival} <b>no puede saltar</b>, así que ganas.
      over-brief: '{rival} no puede saltar'
      over-against: no puedes saltar
      wall-title: Cierra la puerta
      wall-hint: ¿Puedes encerrar a {rival} y quedarte con bastantes uvas?
      wall-why: Encierras a {rival} con {theirs, plural, one {# uva} other {# uvas}} ({theirs, plural, one {número blanco} other {números blancos}}). Tienes un camino de {yours} solo para ti (en negro). Le toca a {rival}, que <b>se queda sin saltos antes</b>.
      wall-brief: encierras a {rival}, que se queda sin saltos antes
      wall-against: te encierra con {theirs, plural, one {# uva} other {# uvas}}. {rival} tiene {yours}, así que te quedas sin saltos antes
      long-road-title: Toma el camino largo
      long-road-hint: Cuenta las uvas a las que llega {rival}. ¿Por dónde tienes al menos tantos saltos?
      long-road-why: '{rival} solo llega a {theirs, plural, one {# uva} other {# uvas}} ({theirs, plural, one {número blanco} other {números blancos}}). Por aquí tienes un camino de {yours} (en negro). Le toca a {rival}, que <b>se queda sin saltos antes</b>.'
      long-road-brief: tu camino basta, y {rival} se queda sin saltos antes
      long-road-against: solo llegas a {theirs, plural, one {# uva} other {# uvas}}. {rival} tiene {yours}, así que te quedas sin saltos antes
      fork-title: Cuenta saltos, no uvas
      fork-hint: ¿De verdad podría comerse {rival} todas las uvas a su alcance? Busca callejones sin salida.
      fork-why: '{rival} llega a {room} uvas (marcas blancas), pero no puede comérselas todas: su viaje más largo tiene {theirs, plural, one {# salto} other {# saltos}}. Tú tienes {yours} (en negro). Le toca a {rival}, que <b>se queda sin saltos antes</b>.'
      fork-brief: los callejones dejan a {rival} sin saltos antes
      fork-against: tu viaje más largo tiene {theirs, plural, one {# salto} other {# saltos}}. {rival} tiene {yours}, y te quedas sin saltos antes
      first-there-title: '{rush, plural, =1 {Llega antes al hueco} other {Levanta un muro a tiempo}}'
      first-there-hint: ¿Dónde podrías encerrar a {rival}? Cuenta quién llega antes.
      first-there-why: 'Sigue los números negros: {yours, plural, one {# salto} other {# saltos}}. {rush, plural, =1 {} other {Llegas antes a cada uno. }}{rival} necesita {late} saltos para llegar al {rush} negro, y tú {rush}. Así que solo le quedan las marcas blancas: {forked, select, yes {como mucho } other {}}{theirs, plural, one {# salto} other {# saltos}}.'
      first-there-brief: cierras el hueco a tiempo, y {rival} se queda sin saltos antes
      first-there-against: llegas tarde a los números blancos. Solo tienes {theirs, plural, one {# salto} other {# saltos}}, y se te acaban antes
      too-late-caption: 'Aunque corra hacia el hueco, {rival} llega tarde y {theirs, plural, =0 {<b>no puede saltar</b>} other {<b>se queda sin saltos antes</b>: tiene # más, tú {yours}, y le toca saltar}}.'
      block-title: Ponte en medio
      block-hint: ¿A qué uvas podrían saltar las dos moscas?
      block-why: 'Ocupa la uva de borde grueso antes que {rival}. Así le {count, plural, one {queda una sola salida} other {quedan # salidas}}.'
      block-brief: ponte en medio, en la uva de borde grueso
