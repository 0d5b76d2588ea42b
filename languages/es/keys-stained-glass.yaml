version: 1
games:
  stained-glass:
    phrases:
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los de tu rival. Si no puedes, pierdes.
      move: el vidrio {move}
      key-answer: Pinta {move}.
      how-to-answer: Pinta tu vidrio.
      reply-shown: pinta el vidrio de borde discontinuo
      answer-shown: pinta el vidrio de borde grueso
      reply-named: pinta {moves}
      answer-named: pinta {moves}
      over-title: No dejes ningún vidrio
      over-hint: Marca los vidrios que {rival} aún puede pintar. ¿Puedes quitárselos todos de una vez?
      over-why: Ahora cada vidrio vacío comparte un lado con uno tuyo, así que <b>{rival} no puede jugar</b>.
      over-brief: '{rival} no puede jugar'
      over-against: no te queda ningún vidrio
      saved-title: Guarda vidrios para después
      saved-hint: Cuenta los vidrios que puede pintar {rival}. ¿Puedes tener otros tantos que no pueda pintar ni bloquear?
      saved-why: >-
        Ahora {rival} solo puede pintar {most, plural, one {# vidrio} other {# vidrios}} (en blanco). Tú tienes {saved} (en negro)
        que {rival} no puede pintar ni bloquear. {rival} juega primero y <b>se queda sin lugar antes</b>.
      saved-brief: tienes {saved} en reserva, y {rival} solo puede pintar {most}
      saved-against: solo puedes pintar {most} (en negro). {rival} tiene {saved} en reserva (en blanco), y te quedas sin lugar antes
      one-each-title: Uno para ti, otro para mí
      one-each-hint: ¿Puedes dejar dos vidrios separados que sirvan a los dos? Luego cuenta los demás.
      one-each-why: >-
        Los dos vidrios con = sirven a ambos. <b>Si {rival} pinta uno, pinta el otro.</b>
        {most, plural,
          =0 {Entonces {rival} no puede jugar.}
          other {{rival} solo tiene # más (en blanco). Tú tienes {saved} (en negro) que no puede pintar ni bloquear, así que se queda sin lugar antes.}}
      one-each-brief: cada uno pinta un vidrio compartido, y {rival} se queda sin lugar antes
      one-each-against: >-
        cada uno pinta un vidrio con =. {most, plural, =0 {Luego no puedes jugar} other {Tienes # más (en negro) y {rival}, {saved} (en blanco), así que te quedas sin lugar antes}}
      two-ways-title: Dos formas de ganar
      two-ways-hint: Busca dos buenos vidrios, lejos uno del otro. ¿Puedes lograr que baste con cualquiera?
      two-ways-why: >-
        {paired, select, yes {Si {rival} pinta un vidrio con =, pinta el otro.} other {}}
        Ahora ninguna jugada de {rival} te quita los dos vidrios con estrella. <b>Pinta luego una estrella:</b> cualquiera gana.
      two-ways-brief: '{rival} no puede quitarte tus dos vidrios ganadores'
      two-ways-against: '{rival} gana con cualquier estrella, y no puedes quitarle las dos'
      first-star-caption: >-
        Si {rival} pinta un número blanco, pinta esta estrella{lost, plural, =0 {} one {. Así le quitas el vidrio tachado} other {. Así le quitas los vidrios tachados}}.
        {saved, plural, =0 {Es 1 turno para ti} other {Con {saved, plural, one {el número negro} other {los números negros}} tienes 1 + # = {turns} turnos}}.
        {rival} solo tiene {most}, jugó primero y se queda sin lugar antes.
      second-star-caption: >-
        Si no, pinta esta estrella. Tienes {saved, plural, =0 {1 turno} other {1 + # = {turns} turnos}}, y {rival}, solo
        {most}. Otra vez se queda sin lugar antes.
      keep-out-title: Deja fuera a tu rival
      keep-out-hint: Marca los vidrios que puede pintar {rival}. ¿Qué jugada le quita más?
      keep-out-why: Esta jugada le quita {count} vidrios a {rival}.
      keep-out-brief: quítale {count} vidrios a {rival}
      fence-title: Cerca algunos vidrios
      fence-hint: ¿Puedes cercar algunos vidrios para que {rival} no pueda pintarlos ni bloquearlos?
      fence-why: Esta jugada cerca {count, plural, one {un vidrio} other {# vidrios}} para ti.
      fence-brief: cerca {count, plural, one {un vidrio} other {# vidrios}}
      steal-title: Toma el vidrio compartido
      steal-hint: Busca un vidrio que sirva a los dos.
      steal-why: '{rival} también podía pintar este vidrio, así que adelántate.'
      steal-brief: pinta un vidrio que sirva a los dos
