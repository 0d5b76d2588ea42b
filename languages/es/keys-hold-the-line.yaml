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
      last-dot-hint: ¿Puedes dejar un solo punto al alcance de la línea?
      last-dot-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}La línea <b>solo alcanza el punto de la estrella</b>. {rival} tiene que ir ahí, y ese último tramo pierde.
      last-dot-brief: '{rival} tiene que ir al último punto'
      last-dot-against: tienes que ir al único punto que queda al alcance
      fork-title: Deja solo callejones sin salida
      fork-hint: Puedes dejar más de un punto, si ir a cualquiera de ellos acaba la partida.
      fork-why: >-
        {walled, plural, =0 {} other {Los puntos tachados están fuera de alcance. }}{rival} tiene {count} caminos (flechas). Tras cualquiera, <b>las dos puntas quedan atascadas</b>, así que {rival} traza el último tramo.
      fork-brief: cualquier tramo de {rival} será el último
      fork-against: cualquier tramo que traces será el último
      one-by-one-title: Deja un número impar de pasos
      one-by-one-hint: Deja puntos que solo se puedan gastar de uno en uno. ¿Cuántos debe haber?
      one-by-one-why: >-
        Quedan {count} puntos al alcance. Ningún tramo puede gastar dos ni aislar uno, así que <b>van de uno en uno</b>:
        {count, plural, =3 {} other {{rival}, tú, }}{rival}, tú y, al final, {rival}.
      one-by-one-brief: quedan {count} puntos, de uno en uno, y el último es de {rival}
      one-by-one-against: quedan {count} puntos, de uno en uno, y el último es tuyo
      add-up-title: Cuenta cada punta, y suma
      add-up-hint: Dale a cada punta sus propios puntos y cuenta los tramos que durará cada una. ¿Cuánto deben sumar?
      add-up-why: >-
        Cada punta tiene sus puntos. Vaya por donde vaya, la punta A se atasca tras {a, plural, one {# tramo} other {# tramos}}, y la B tras {b}.
        <b>{a} + {b} = {count}, que es impar</b>, así que {rival} traza el primero y el último.
      add-up-brief: las puntas duran {a} + {b} = {count} tramos, y el último es de {rival}
      add-up-against: las puntas duran {a} + {b} = {count} tramos, y el último es tuyo
      opposite-title: Haz lo contrario en la otra punta
      opposite-hint: Dale a cada punta sus propios puntos, de modo que cada una pueda durar un tramo o dos.
      opposite-why: >-
        Cada punta tiene sus puntos, A o B, y puede durar un tramo o dos. Trace donde trace {rival},
        <b>haz lo contrario en la otra punta</b>.
      opposite-leave-caption: >-
        Si {rival} <b>atasca</b> una punta, traza la flecha de la otra. Queda un último tramo para {rival}.
      opposite-close-caption: >-
        Si la punta de {rival} <b>aún puede crecer</b>, atasca la otra con su flecha. El último tramo vuelve a ser de {rival}.
      opposite-brief: haz lo contrario que {rival} en la otra punta
      opposite-against: cada punta puede durar un tramo o dos, y {rival} hace lo contrario que tú
      wall-off-title: Aísla algunos puntos
      wall-off-hint: Un punto que la línea ya no alcanza no cuenta. ¿Cuáles podrías aislar?
      wall-off-why: Este tramo aísla {count, plural, one {un punto} other {# puntos}} para siempre.
      wall-off-brief: aísla lo que sobra
      shut-end-title: Atasca una punta
      shut-end-hint: Es más fácil controlar una punta que dos. ¿Podrías atascar una?
      shut-end-why: Este tramo atasca una punta, así que {rival} tiene que usar la otra.
      shut-end-brief: atasca una punta
      part-ends-title: Separa las puntas
      part-ends-hint: ¿Podrías darle a cada punta sus propios puntos, fuera del alcance de la otra?
      part-ends-why: Tras este tramo, ninguna punta alcanza los puntos de la otra.
      part-ends-brief: separa las dos puntas
      narrow-title: Deja pocas salidas
      narrow-hint: Déjale a {rival} solo {count, plural, one {una manera} other {dos maneras}} de alargar la partida. Luego piensa qué pasará.
      narrow-why: Así {rival} solo tiene {count, plural, one {una manera (la flecha)} other {dos maneras (las flechas)}} de alargar la partida.
      narrow-brief: deja solo {count, plural, one {una salida} other {dos salidas}}
