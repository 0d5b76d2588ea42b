version: 1
games:
  row-call:
    phrases:
      reminder: >-
        Pide una fila o una columna. Tu rival elige una de sus casillas vacías, y escribe ahí tu letra. Luego
        pide tu rival, y tú eliges dónde va la suya. Ganas con tres letras tuyas seguidas, en horizontal o
        vertical (no en diagonal).
      your-call: Te toca pedir.
      was-called: 'Tu rival pidió <b>{line}</b>. Pon ahí una {rival}. Luego pides tú.'
      line: la {way, select, row {fila} other {columna}} {name}
      call: «{line}»
      put: '{owner, select, 1 {X} other {O}} en {square}'
      key-answer: Elige {move}.
      how-to-answer: Para pedir una línea, rodea su número o su letra.
      reply-turn: >-
        {parts, select, put {pone tu {you} en {put}} call {pide {call}} other {pone tu {you} en {put}, luego
        pide {call}}}
      reply-named: elige {moves}
      answer-shown: elige lo que marcan los recuadros
      answer-named: elige {moves}
      forced-call: >-
        Pide {line}. {shunned, plural, =0 {Solo tiene una casilla vacía, así que tu rival tiene que poner
        ahí tu {you}.} other {Una {you} en una estrella hace tres, así que tu rival tiene que elegir la
        otra casilla vacía.}} {blocks, select, yes {Así tapas también una casilla donde iba a ganar.} other {}}
      only-stars-title: No dejes elegir
      only-stars-hint: Marca cada casilla donde una {you} haría tres. ¿Puedes pedir una línea sin más casillas vacías?
      only-stars-why: >-
        Pide {line}. {count, plural, one {Su <b>única casilla vacía</b> es la estrella. Tu rival tiene que poner
        ahí tu {you}} other {<b>Todas sus casillas vacías</b> tienen estrella. Tu rival tiene que poner tu {you}
        en una}}, y haces tres.
      only-stars-brief: tu rival tiene que escribir tu tercera {you}
      only-stars-against: tienes que escribir su tercera {rival} en una estrella
      dodge-caption: En la estrella harías tres, pero tu rival puede poner tu {you} en {count, plural, one {el punto} other {un punto}}.
      narrow-line-title: Llena la casilla que sobra
      narrow-line-hint: La {rival} que escribes ocupa una casilla. ¿Qué línea querrías pedir con una casilla menos?
      narrow-line-why: Pon la {rival} en la casilla marcada, para que tu {you} no pueda ir ahí.
      narrow-line-brief: llena la casilla que sobra en tu línea
      two-stars-title: Dos formas de ganar
      two-stars-hint: ¿Puedes conseguir dos casillas en las que harías tres?
      two-stars-why: >-
        Con tu nueva {you}, cualquier estrella hace tres, y en {lines} solo quedan estrellas. Tu rival <b>solo
        puede tapar una</b>, y no puede forzar tres {rival}. Luego pide {count, plural, one {{lines}} other {una
        de esas líneas}}, y ganas.
      two-stars-brief: tienes dos estrellas, y tu rival solo puede tapar una
      two-stars-against: consigue dos formas de hacer tres (estrellas). Solo puedes tapar una
      force-two-title: Fuerza dos formas de ganar
      force-two-hint: ¿Dónde te daría una {you} dos formas de hacer tres? ¿Puedes obligar a tu rival a ponerla ahí?
      force-two-why: '{call}'
      force-two-brief: tu próxima {you} te da dos formas de hacer tres
      force-two-against: su próxima {rival} le da dos formas de ganar (estrellas). Solo puedes tapar una
      bad-calls-title: Pida lo que pida, ganas
      bad-calls-hint: ¿Podrían ayudarte todas las líneas que puede pedir tu rival?
      bad-calls-why: >-
        Con tu nueva {you}, cualquier estrella hace tres. <b>Toda línea que puede pedir tu rival tiene un
        punto.</b> Pon ahí la {rival}. Queda una línea solo con estrellas, y la pides.
      bad-calls-caption: 'Así: tu rival pide {theirs} y tú llenas su punto. Pide {yours} y ganas en la estrella.'
      bad-calls-brief: pida lo que pida, dejas una estrella sola en su línea
      bad-calls-against: pidas lo que pidas, tu rival llena un punto, pide la línea de una estrella y gana
      force-bad-calls-title: Deja solo líneas malas
      force-bad-calls-hint: >-
        Prueba cada línea que le deje a tu rival una sola casilla. ¿Podría ayudarte cualquier línea que pida
        después?
      force-bad-calls-why: '{call}'
      force-bad-calls-brief: tras tu próxima {you}, todo lo que pida te ayuda
      force-bad-calls-against: pidas lo que pidas después, llena un punto, pide la línea de una estrella y gana
      decoy-title: Amenaza y luego remata
      decoy-hint: ¿Puedes hacer que tu rival gaste su turno en bloquearte?
      decoy-why: >-
        Con tu nueva {you}, la estrella hace tres, y es la última casilla vacía de {lines}. <b>Tu rival tiene
        que pedir {count, plural, one {esa línea} other {una de ellas}}</b> antes que tú.
      decoy-caption: Lo hace, y tienes que poner ahí una {rival}. Ahora vuelves a pedir tú.
      decoy-brief: tu rival tiene que bloquear, y luego consigues dos formas de ganar
      decoy-against: tienes que tapar la estrella, y luego tu rival consigue dos formas de ganar
      force-decoy-title: Una amenaza, y luego dos
      force-decoy-hint: Fuerza una {you} que tu rival tenga que bloquear. ¿En qué línea queda después una sola casilla que elegir?
      force-decoy-why: '{call}'
      force-decoy-brief: tu rival tiene que bloquear tu próxima {you}, y luego consigues dos formas de ganar
      force-decoy-against: después tienes que tapar la estrella, y consigue dos formas de ganar
      either-square-title: Sirven las dos casillas
      either-square-hint: Busca una línea que deje a tu rival dos casillas. ¿Podrían darte las dos un par de formas de hacer tres?
      either-square-why: Pide la línea del recuadro. Tu rival tiene que poner tu {you} en un punto, y <b>cualquiera de los dos</b> te da dos formas de hacer tres.
      either-square-brief: pide una línea donde te sirvan las dos casillas
