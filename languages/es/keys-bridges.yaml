version: 1
games:
  bridges:
    phrases:
      reminder: 'En tu turno, construye un puente sobre tres zonas vacías: punta, centro y punta. Cada punta comparte un lado con el centro. Las zonas con puntitos están usadas. Gana quien construye el último puente.'
      key-answer: Construye {move}.
      how-to-answer: Dibuja tu puente.
      reply-shown: construye en el contorno a rayas
      answer-shown: construye en el contorno grueso
      reply-named: construye {moves}
      answer-named: construye {moves}
      scraps-title: Deja solo sobras
      scraps-hint: ¿Puedes dejar solo trozos demasiado pequeños para un puente?
      scraps-why: >-
        Un puente necesita tres zonas vacías en cadena.
        {count, plural, =0 {No queda ninguna} one {Solo queda la de la estrella} other {Entre las de las estrellas no hay tres unidas}},
        así que <b>tu puente es el último</b>.
      scraps-brief: ya no cabe ningún puente
      scraps-against: ya no te cabe ningún puente
      pair-off-title: '{count, plural, =2 {Un terreno para cada uno} other {Empareja los terrenos}}'
      pair-off-hint: En un terreno de 3, 4 o 5 zonas vacías cabe un solo puente. ¿Cuántos terrenos así debes dejar?
      pair-off-why: >-
        Los terrenos con letras tienen {sizes} zonas. Dos puentes necesitan 6, así que <b>en cada uno cabe solo uno</b>.
        {count, plural, =2 {{rival} construye en uno, y tú terminas en el otro.} other {Empieza {rival} y # es par, así que terminas tú.}}
      pair-off-brief: quedan {count} terrenos de un puente, y terminas tú
      pair-off-against: 'quedan {count} terrenos de un puente: empiezas tú y termina {rival}'
      hub-title: Terreno grande, un solo puente
      hub-hint: En un terreno grande cabe un solo puente si todos necesitan la misma zona. Emparéjalo con los terrenos pequeños.
      hub-why: >-
        Todo puente en A necesita la estrella, así que <b>en A cabe solo uno</b>.
        {count, plural,
          =2 {En B no caben dos. {rival} construye en un terreno, y tú terminas en el otro.}
          other {En los demás terrenos no caben dos. Son # puentes, un número par, así que terminas tú.}}
      hub-brief: quedan {count} terrenos de un puente, y terminas tú
      hub-against: quedan {count} terrenos de un puente (el grande necesita la estrella), y termina {rival}
      far-ends-title: Deja dos extremos alejados
      far-ends-hint: Deja un terreno largo y estrecho, donde un puente no pueda estropear los dos extremos.
      far-ends-why: >-
        En A cabe un puente y en B otro, y ninguno llega a los dos. Si {rival} construye en este terreno,
        <b>construye en el extremo que siga entero</b>. En las 8 zonas del terreno no cabe un tercer puente.
      far-ends-caption: >-
        En cada terreno pequeño cabe un puente: responde a uno con otro. Son 2 + {small} = {count} puentes, y terminas tú.
      far-ends-brief: te queda entero un extremo del terreno largo
      far-ends-against: ningún puente tuyo estropea A y B a la vez, así que termina {rival}
      copy-title: Dos terrenos grandes, y a copiar
      copy-hint: Deja dos terrenos de 6 a 8 zonas. En cada uno, un puente debe poder dejar sitio para otro, o no dejarlo.
      copy-why: >-
        A y B tienen {sizes} zonas, así que en cada uno caben dos puentes como mucho. Construya donde construya {rival},
        <b>responde en el otro terreno</b>, así.
      copy-closing-caption: >-
        ¿{rival} <b>no deja sitio</b> en un terreno? No lo dejes tú en el otro: construye en sus letras negras. El tuyo es el último.
      copy-room-caption: >-
        ¿{rival} deja <b>sitio para uno más</b>? Construye en las letras negras del otro, y quedan las estrellas. Queda un puente para cada uno, y terminas tú.
      copy-brief: copia a {rival} en el otro terreno grande
      copy-against: '{rival} te copia en el otro terreno, y solo deja sitio si tú lo dejas'
