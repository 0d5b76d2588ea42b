version: 1
games:
  reverse-stained-glass:
    phrases:
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los tuyos. Si no puedes, pierdes.
      move: el vidrio {move}
      key-answer: Pinta {move}.
      how-to-answer: Pinta tu vidrio.
      reply-shown: pinta el vidrio de borde discontinuo
      answer-shown: pinta el vidrio de borde grueso
      reply-named: pinta {moves}
      answer-named: pinta {moves}
      over-title: No dejes ningún vidrio
      over-hint: Marca los vidrios que {rival} aún puede pintar.
      over-why: Ahora cada vidrio vacío comparte un lado con uno de {rival}, así que <b>{rival} no puede jugar</b>.
      over-brief: '{rival} no puede jugar'
      over-against: no te queda ningún vidrio
      saved-title: Guarda vidrios para después
      saved-hint: ¿Qué vidrios puedes pintar solo tú? Guarda tantos como le queden a {rival}.
      saved-why: >-
        Ahora {rival} solo puede pintar {most, plural, one {# vidrio} other {# vidrios}} (en blanco). Tienes {saved} (en negro)
        que solo tú puedes pintar{saved, plural, one {} other {, sin lados en común}}. {rival} juega primero y <b>se queda sin lugar antes</b>.
      saved-brief: tienes {saved} en reserva, y {rival} solo puede pintar {most}
      saved-against: solo puedes pintar {most} (en negro). {rival} tiene {saved} en reserva (en blanco), y te quedas sin lugar antes
      crowded-title: Los vecinos cuentan una vez
      crowded-hint: Algunos vidrios que puede pintar {rival} comparten un lado. ¿Cuántos podría pintar de verdad?
      crowded-why: >-
        {rival} solo puede pintar los números blancos. Los de igual número comparten un lado, así que pinta
        {most} como mucho. Tienes {saved} (en negro) que solo tú puedes pintar. {rival} juega primero y <b>se queda sin lugar antes</b>.
      crowded-brief: tienes {saved} en reserva, y {rival} solo tiene lugar para {most}
      crowded-against: solo tienes lugar para {most} (uno de cada número negro). {rival} tiene {saved} en reserva (en blanco), y te quedas sin lugar antes
      one-each-title: Uno para ti, otro para mí
      one-each-hint: ¿Puedes dejar dos vidrios que sirvan a los dos, uno para cada uno? Luego cuenta los demás.
      one-each-why: >-
        Los dos vidrios con = sirven a ambos. <b>Si {rival} pinta uno, pinta el otro.</b>
        {most, plural,
          =0 {Entonces {rival} no puede jugar.}
          other {{rival} pinta # más como mucho (en blanco{crowded, select, yes {; los de igual número comparten un lado y cuentan una vez} other {}}).
            Tienes {saved} (en negro) que solo tú puedes pintar, así que se queda sin lugar antes.}}
      one-each-brief: cada uno pinta un vidrio compartido, y {rival} se queda sin lugar antes
      one-each-against: >-
        cada uno pinta un vidrio con =. {most, plural, =0 {Luego no puedes jugar} other {Tienes lugar para # más (en negro) y {rival}, para {saved} (en blanco), así que te quedas sin lugar antes}}
      two-ways-title: Dos formas de ganar
      two-ways-hint: Mira los vidrios que sirven a los dos. ¿Puedes dejar dos, de modo que baste con cualquiera?
      two-ways-why: >-
        {paired, select, yes {Si {rival} pinta un vidrio con =, pinta el otro.} other {}}
        Ahora {rival} no puede pintar las dos estrellas en un turno. <b>Pinta luego una estrella:</b> cualquiera gana.
      two-ways-brief: '{rival} no puede quitarte tus dos vidrios ganadores'
      two-ways-against: '{rival} gana con cualquier estrella, y no puedes pintar las dos'
      first-star-caption: >-
        Si {rival} deja esta estrella, píntala.
        {saved, plural, =0 {Es 1 turno para ti.} other {Con {saved, plural, one {el número negro} other {los números negros}} tienes 1 + # = {turns} turnos.}}
        {crowded, select, yes {Los vidrios de igual número blanco comparten un lado, así que {rival} pinta {most} como mucho} other {{rival} solo tiene {most} (en blanco)}}.
        Jugó primero y se queda sin lugar antes.
      second-star-caption: >-
        Si {rival} pinta aquella estrella, pinta esta. Tienes {saved, plural, =0 {1 turno} other {1 + # = {turns} turnos}}, y {rival},
        {most} como mucho{crowded, select, yes { (uno de cada número blanco)} other {}}. Otra vez se queda sin lugar antes.
      steal-title: Toma el vidrio compartido
      steal-hint: Busca un vidrio que sirva a los dos.
      steal-why: '{rival} también podía pintar este vidrio, así que adelántate.'
      steal-brief: pinta un vidrio que sirva a los dos
      free-steal-title: Toma lo que sale gratis
      free-steal-hint: ¿Qué vidrio le sirve a {rival} y puedes pintar sin perder otro tuyo?
      free-steal-why: '{rival} también podía pintar este vidrio, y a ti no te quita ningún otro.'
      free-steal-brief: pinta un vidrio compartido que no te quite otro
      squeeze-title: Toma el vidrio que necesita
      squeeze-hint: ¿Cuántos vidrios podría pintar {rival}? ¿De qué vidrio depende?
      squeeze-why: '{rival} necesitaba este vidrio para llegar a {before}.'
      squeeze-brief: deja a {rival} lugar solo para {left}
