version: 1
games:
  hold-the-line:
    phrases:
      reminder: 'En tu turno, añade un tramo recto, corto o largo, a cualquier punta de la línea (los aros): en horizontal, en vertical o en diagonal, como los brazos de una X. La línea no puede tocarse ni cruzarse. Cuando ninguna punta puede crecer, pierde quien trazó el último tramo.'
      key-answer: Traza {move}.
      how-to-answer: Traza tu tramo.
      reply-shown: traza el tramo a rayas
      answer-shown: traza el tramo grueso
      reply-named: traza {moves}
      answer-named: traza {moves}
      over-brief: '{rival} ha trazado el último tramo'
      over-against: has trazado el último tramo
      last-dot-title: Deja un solo punto
      last-dot-hint: Sal de {start}. ¿Puedes dejar un solo punto al alcance de la línea?
      last-dot-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}La línea <b>solo alcanza el punto de la estrella</b>. {rival} tiene que ir ahí, y ese último tramo pierde.
      last-dot-brief: '{rival} tiene que ir al último punto'
      last-dot-against: tienes que ir a la estrella, el único punto al alcance, y pierdes
      fork-title: Deja solo callejones sin salida
      fork-hint: Puedes dejar más de un punto, si ir a cualquiera de ellos acaba la partida. Sal de {start}.
      fork-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}{rival} tiene {count} caminos (flechas). Tras cualquiera, <b>las dos puntas quedan atascadas</b>, así que {rival} traza el último tramo.
      fork-brief: cualquier tramo de {rival} será el último
      fork-against: cada tramo que puedes trazar (flechas) es el último, y pierde
      one-by-one-title: Deja {count} puntos que vayan de uno en uno
      one-by-one-hint: Deja puntos que solo se puedan gastar de uno en uno. ¿Cuántos debe haber? Sal de {start}.
      one-by-one-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}La línea solo alcanza las {count} estrellas. Ningún tramo puede gastar dos ni aislar una, así que, en cualquier orden, <b>van de una en una</b>:
        {count, plural, =3 {} other {{rival}, tú, }}{rival}, tú, {rival}. El último tramo pierde.
      one-by-one-brief: quedan {count} puntos, de uno en uno, y el último es de {rival}
      one-by-one-against: las {count} estrellas van de una en una. Empiezas tú, así que trazas el último tramo y pierdes
      add-up-title: Separa las puntas, y deja un número impar de tramos
      add-up-hint: Déjale a cada punta sus propios puntos y cuenta los tramos que durará cada una. ¿La suma debe ser par o impar? Sal de {start}.
      add-up-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}Una punta solo alcanza A, y la otra solo B. {one} {other}
        <b>{atA} + {atB} = {count}, que es impar.</b> Empieza {rival}, así que traza el último tramo y pierde.
      end-lasts: >-
        {dots, plural,
          one {El punto {letter} da para 1 tramo.}
          other {{pieces, plural,
            one {Cualquier tramo a los puntos {letter} atasca esa punta: 1 tramo.}
            other {Los puntos {letter} solo pueden ir de uno en uno: # tramos.}}}}
      add-up-brief: las puntas duran {atA} + {atB} = {count} tramos, y el último es de {rival}
      add-up-against: los puntos A y los B dan para {atA} + {atB} = {count} tramos, así que trazas el último y pierdes
      opposite-title: Deja elegir en cada punta, y haz lo contrario
      opposite-hint: Déjale a cada punta sus propios puntos, de modo que cada una pueda durar un tramo o dos. Sal de {start}.
      opposite-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}Una punta solo alcanza A, y la otra solo B. En cada punta, un tramo o la atasca o le deja un solo tramo más.
        Elija lo que elija {rival}, <b>haz lo contrario en la otra punta</b>.
      opposite-leave-caption: Si {rival} <b>atasca</b> una punta, deja un tramo más en la otra. {rival} tiene que trazarlo, hasta una estrella, y pierde.
      opposite-close-caption: Si {rival} <b>deja uno más</b>, atasca la otra punta. El último vuelve a ser de {rival}. Si empieza en B, responde en A con un tramo de los de rayas.
      opposite-brief: haz lo contrario que {rival} en la otra punta
      opposite-against: 'cada punta, A y B, puede durar un tramo o dos. {rival} hace lo contrario que tú: 1 + 2 = 3, y el último es tuyo'
      wall-off-title: Aísla algunos puntos
      wall-off-hint: Un punto que la línea ya no alcanza no cuenta. ¿Cuáles podrías aislar desde {start}?
      wall-off-why: Este tramo aísla {count, plural, one {un punto} other {# puntos}} para siempre.
      wall-off-brief: aísla {count, plural, one {un punto} other {# puntos}}
      shut-end-title: Atasca una punta
      shut-end-hint: Es más fácil controlar una punta que dos. ¿Podrías atascar una? Sal de {start}.
      shut-end-why: Este tramo atasca una punta, así que {rival} tiene que usar la otra.
      shut-end-brief: atasca una punta
      part-ends-title: Separa las puntas
      part-ends-hint: ¿Podrías darle a cada punta sus propios puntos, fuera del alcance de la otra? Sal de {start}.
      part-ends-why: Tras este tramo, ninguna punta alcanza los puntos de la otra.
      part-ends-brief: separa las dos puntas
      narrow-title: Deja pocas salidas
      narrow-hint: Sal de {start} y déjale a {rival} solo {count, plural, one {una manera} other {dos maneras}} de alargar la partida. Luego piensa qué pasará.
      narrow-why: Así {rival} solo tiene {count, plural, one {una manera (la flecha)} other {dos maneras (las flechas)}} de alargar la partida.
      narrow-brief: deja solo {count, plural, one {una salida} other {dos salidas}}
