version: 1
games:
  stained-glass:
    phrases:
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los de tu rival. Un lado corto también cuenta. Si no puedes pintar, pierdes.
      move: el vidrio {move}
      key-answer: Pinta {move}.
      how-to-answer: Pinta tu vidrio.
      reply-shown: pinta el vidrio de borde discontinuo
      answer-shown: pinta el vidrio de borde grueso
      reply-named: pinta {moves}
      answer-named: pinta {moves}
      cases-title: Aguanta más responda lo que responda
      panes: '{count, plural, one {el vidrio} other {los vidrios}} {panes}'
      won-race: Así que {rival} se queda sin lugar antes.
      level-race: Pero {rival} empieza, así que se queda sin lugar antes.
      claim-caption: Así le quitas a {rival} {taken}{crossed, plural, =0 {} other { (mira {crossed, plural, one {la cruz} other {las cruces}})}}{keeps, plural, =0 {} other {, y te aseguras {kept}}}.
      over-title: No dejes ningún vidrio
      over-hint: Marca los vidrios que {rival} aún puede pintar. ¿Puedes quitárselos todos de una vez?
      over-why: Ahora cada vidrio vacío comparte un lado con uno tuyo, así que <b>{rival} no puede jugar</b>.
      over-brief: '{rival} no puede jugar'
      over-against: no te queda ningún vidrio
      saved-title: Guarda bastantes vidrios
      saved-hint: Marca los vidrios que puede pintar {rival}. ¿Qué jugada le quita algunos y además te asegura bastantes?
      saved-why: Ahora {rival} solo puede pintar {most, plural, one {# vidrio} other {# vidrios}} (en blanco). Tú tienes {saved} (en negro) que no puede pintar ni bloquear. <b>{verdict}</b>
      saved-brief: tienes {saved} en reserva, y {rival} solo puede pintar {most}
      saved-against: solo puedes pintar {most} (en negro), y {rival} tiene {saved} en reserva (en blanco). Empiezas tú, y te quedas sin lugar antes
      one-each-title: Uno para ti, otro para mí
      one-each-hint: ¿Puedes dejar dos vidrios separados que sirvan a los dos? Luego cuenta los demás.
      one-each-why: "Los dos vidrios con\_= sirven a ambos. <b>Si {rival} pinta uno, pinta el otro.</b> {most, plural, =0 {Entonces {rival} no puede jugar.} other {Aparte de esos, {rival} solo tiene # (en blanco). Tú tienes {saved} (en negro) que no puede pintar ni bloquear. <b>{verdict}</b>}}"
      one-each-brief: cada uno pinta un vidrio compartido, y {rival} se queda sin lugar antes
      one-each-against: "los vidrios con\_= se reparten. {most, plural, =0 {Luego no puedes jugar} other {Tienes # más (en negro) y {rival}, {saved} (en blanco). Empiezas tú, y te quedas sin lugar antes}}"
      two-ways-title: Dos formas de ganar
      two-ways-hint: Deja los vidrios {panes} para después. ¿Con qué jugada te basta cualquiera de los dos para ganar?
      two-ways-why: "{paired, select, yes {Si {rival} pinta un vidrio con\_=, pinta el otro. } other {}}Ninguna jugada te quita A y B a la vez. <b>Pinta luego el que puedas.</b>"
      first-way-why: "Si puedes, pinta A{lost, plural, =0 {} one {, que le quita a {rival} la cruz} other {, que le quita a {rival} las cruces}}. {saved, plural, =0 {Es 1 turno} other {Así te aseguras {saved, plural, one {el número negro} other {los números negros}}: 1\_+\_#\_=\_{turns} turnos}}. {rival} tiene {most} en total (en blanco). <b>{verdict}</b>"
      second-way-why: "Si no, pinta B{lost, plural, =0 {} one {, que le quita a {rival} la cruz} other {, que le quita a {rival} las cruces}}. {saved, plural, =0 {Tienes 1 turno} other {Tienes 1\_+\_#\_=\_{turns} turnos}}, y {rival}, {most} en total. <b>{verdict}</b>"
      two-ways-brief: '{rival} no puede quitarte tus dos vidrios ganadores'
      two-ways-against: '{paired, select, yes {los vidrios con = se reparten, y } other {}}no puedes impedir A y B a la vez. Solo tienes {first, plural, one {# turno} other {# turnos}} si {rival} pinta A, o {second} si pinta B, y te quedas sin lugar antes'
      keep-out-title: Deja fuera a tu rival
      keep-out-hint: Marca los vidrios que puede pintar {rival}. ¿Qué jugada le quita más?
      keep-out-why: Esta jugada le quita {count} vidrios a {rival}.
      keep-out-brief: quítale {count} vidrios a {rival}
      steal-title: Toma el vidrio compartido
      steal-hint: Busca un vidrio que sirva a los dos.
      steal-why: '{rival} también podía pintar este vidrio, así que adelántate.'
      steal-brief: pinta un vidrio que sirva a los dos
