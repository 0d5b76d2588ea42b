version: 1
games:
  reverse-stained-glass:
    phrases:
      reminder: En tu turno, pinta un vidrio vacío que no comparta ningún lado con los tuyos. Un lado corto también cuenta. Si no puedes pintar, pierdes.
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
      take-caption: '{rival} podía pintar {theirs}. Le quitas el de borde grueso.{count, plural, =0 {} one { Con el {dearer} te quedarían menos vidrios propios.} other { Los vidrios {dearer} te dejarían menos vidrios propios.}}'
      room-caption: '{rival} tenía lugar para {count} más, como {room}. Sin el de borde grueso, le cabe uno menos.'
      wait-caption: '{rival} puede pintar {theirs}. No le quites nada aún: usa primero el de borde grueso, que solo tú puedes pintar.'
      over-title: No dejes ningún vidrio
      over-hint: Marca los vidrios que {rival} aún puede pintar.
      over-why: Ahora cada vidrio vacío comparte un lado con uno de {rival}, así que <b>{rival} no puede jugar</b>.
      over-brief: '{rival} no puede jugar'
      over-against: no te queda ningún vidrio
      saved-title: Guarda bastantes vidrios
      saved-hint: Marca los vidrios que puede pintar {rival}. ¿Qué jugada te deja tantos propios como le queden a {rival}?
      saved-why: Ahora {rival} solo puede pintar {most, plural, one {# vidrio} other {# vidrios}} (en blanco). Tienes {saved} (en negro) que solo tú puedes pintar. <b>{verdict}</b>
      saved-brief: tienes {saved} en reserva, y {rival} solo puede pintar {most}
      saved-against: solo puedes pintar {most} (en negro), y {rival} tiene {saved} en reserva (en blanco). Empiezas tú, y te quedas sin lugar antes
      crowded-title: Los vecinos cuentan una vez
      crowded-hint: Algunos vidrios que puede pintar {rival} comparten un lado. ¿Cuántos podría pintar de verdad?
      crowded-why: '{rival} solo puede pintar los números blancos. Los de igual número comparten un lado, así que pinta {most} como mucho. Tienes {saved} (en negro) que solo tú puedes pintar. <b>{verdict}</b>'
      crowded-brief: tienes {saved} en reserva, y {rival} solo tiene lugar para {most}
      crowded-against: solo tienes lugar para {most} (uno de cada número negro), y {rival} tiene {saved} en reserva (en blanco). Empiezas tú, y te quedas sin lugar antes
      one-each-title: Uno para ti, otro para mí
      one-each-hint: ¿Puedes dejar dos vidrios que sirvan a los dos, uno para cada uno? Luego cuenta los demás.
      one-each-why: "Los dos vidrios con\_= sirven a ambos. <b>Si {rival} pinta uno, pinta el otro.</b> {most, plural, =0 {Entonces {rival} no puede jugar.} other {Aparte de esos, {rival} pinta # como mucho (en blanco{crowded, select, yes {; los de igual número comparten un lado y cuentan una vez} other {}}). Tú tienes {saved} solo para ti (en negro). <b>{verdict}</b>}}"
      one-each-brief: cada uno pinta un vidrio compartido, y {rival} se queda sin lugar antes
      one-each-against: "los vidrios con\_= se reparten. {most, plural, =0 {Luego no puedes jugar} other {Tienes lugar para # más (en negro) y {rival}, para {saved} (en blanco). Empiezas tú, y te quedas sin lugar antes}}"
      two-ways-title: Dos formas de ganar
      two-ways-hint: Deja los vidrios {panes} para después. ¿Con qué jugada te basta cualquiera de los dos para ganar?
      two-ways-why: "{paired, select, yes {Si {rival} pinta un vidrio con\_=, pinta el otro. } other {}}{rival} no puede pintar A y B en un turno. <b>Pinta luego el que siga libre.</b>"
      first-way-why: "Si {rival} deja A, píntalo. {saved, plural, =0 {Tienes 1 turno} other {Con tu reserva (en negro), tienes 1\_+\_#\_=\_{turns} turnos}}. {rival} tiene {most} en total (en blanco{crowded, select, yes {; los de igual número comparten un lado y cuentan una vez} other {}}). <b>{verdict}</b>"
      second-way-why: "Si {rival} pinta A, pinta B. {saved, plural, =0 {Tienes 1 turno} other {Tienes 1\_+\_#\_=\_{turns} turnos}}, y {rival}, {most} en total{crowded, select, yes { (uno de cada número blanco)} other {}}. <b>{verdict}</b>"
      two-ways-brief: '{rival} no puede quitarte tus dos vidrios ganadores'
      two-ways-against: '{paired, select, yes {los vidrios con = se reparten, y } other {}}no puedes impedir A y B a la vez. Solo tienes {first, plural, one {# turno} other {# turnos}} si {rival} pinta A, o {second} si pinta B, y te quedas sin lugar antes'
      steal-title: Toma el vidrio compartido
      steal-hint: Busca un vidrio que sirva a los dos.
      steal-why: '{rival} también podía pintar este vidrio, así que adelántate.'
      steal-brief: pinta un vidrio que sirva a los dos
      squeeze-title: Toma el vidrio que necesita
      squeeze-hint: '{rival} tiene lugar para {before} vidrios más. ¿De qué vidrio depende?'
      squeeze-why: Con este vidrio, {rival} habría podido pintar {before} más.
      squeeze-brief: deja a {rival} lugar solo para {left}
