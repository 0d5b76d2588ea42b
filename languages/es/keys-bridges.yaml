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
      sizes: Los terrenos {letters} tienen {sizes} zonas
      same-size: Los terrenos {letters} tienen {size} zonas cada uno
      scraps-title: Deja solo sobras
      scraps-hint: ¿Puedes dejar solo trozos demasiado pequeños para un puente?
      scraps-why: >-
        Un puente necesita tres zonas vacías en cadena.
        {scraps, plural, =0 {No queda ninguna} one {Solo queda la de la estrella} other {Entre las de las estrellas no hay tres unidas}},
        así que <b>tu puente es el último</b>.
      scraps-brief: ya no cabe ningún puente
      scraps-against: 'ya no te cabe ningún puente{scraps, plural, =0 {} other {: las estrellas son solo sobras}}'
      pair-off-title: Deja {count, plural, =2 {dos} other {#}} terrenos pequeños
      pair-off-hint: En un terreno de 3, 4 o 5 zonas vacías cabe un solo puente. Deja un número par de ellos. Empieza en la zona {start}.
      pair-off-why: >-
        {sizes}. Dos puentes necesitan 6, así que <b>en cada uno cabe solo uno</b>.{scraps, plural, =0 {} other { En lo que queda en blanco no cabe ningún puente.}}
        {count, plural, =2 {{rival} construye en un terreno, y tú terminas en el otro.} other {Empieza {rival} y # es par, así que terminas tú.}}
      pair-off-brief: quedan {count} terrenos de un puente, y terminas tú
      pair-off-against: en cada uno de los {count} terrenos con letra cabe un puente. Empiezas tú, y termina {rival}
      hub-title: Terreno grande, un solo puente
      hub-hint: En un terreno grande cabe un solo puente si todos necesitan la misma zona. Deja un número par de terrenos de un puente. Empieza en la zona {start}.
      hub-why: >-
        Todo puente en A necesita la estrella, así que <b>en A cabe solo uno</b>.{scraps, plural, =0 {} other { En lo que queda en blanco no cabe ningún puente.}}
        {count, plural,
          =2 {En B no caben dos. {rival} construye en un terreno, y tú terminas en el otro.}
          other {En los demás terrenos no caben dos. Son # puentes, un número par, así que terminas tú.}}
      hub-brief: quedan {count} terrenos de un puente, y terminas tú
      hub-against: quedan {count} terrenos de un puente (el grande necesita la estrella), y termina {rival}
      far-ends-title: Deja dos extremos alejados
      far-ends-hint: 'Deja un terreno largo y estrecho, donde un puente no pueda estropear los dos extremos{small, plural, =0 {} other {, y # terrenos pequeños}}. Empieza en la zona {start}.'
      far-ends-why: >-
        A y B son los extremos de un terreno largo. En cada uno cabe un puente, y ninguno llega a los dos. Si {rival} construye en él,
        <b>construye en un extremo que siga entero</b>. En sus 8 zonas no cabe un tercer puente.
        {small, plural,
          =0 {Así que terminas tú.}
          other {En cada uno de los otros terrenos con letra cabe uno, así que responde a uno con otro: 2 + # = {count} puentes, y terminas tú.}}
      far-ends-brief: te queda entero un extremo del terreno largo
      far-ends-against: ningún puente tuyo estropea A y B a la vez{small, plural, =0 {} other { y los terrenos pequeños se reparten}}, así que termina {rival}
      copy-title: Deja dos terrenos grandes, y copia
      copy-hint: Corta la isla en dos terrenos de 6 a 8 zonas, para poder copiar a {rival}. Empieza en la zona {start}.
      copy-why: >-
        {sizes}, y no dan para tres puentes.{scraps, plural, =0 {} other { En lo que queda en blanco no cabe ningún puente.}}
        El primer puente de un terreno deja sitio para otro, o no lo deja. Haga lo que haga {rival}, <b>haz lo mismo en el otro terreno</b>.
      copy-closing-caption: 'Si {rival} <b>no deja sitio</b> en A, no lo dejes tú en B: construye el puente numerado, y será el último. Si lo hace en B, construye el del contorno a rayas.'
      copy-room-caption: Si {rival} deja <b>sitio para uno más</b>, déjalo tú también, con el puente numerado o el del contorno a rayas. Queda uno en A y otro en B, y terminas tú.
      copy-brief: copia a {rival} en el otro terreno grande
      copy-against: '{rival} te copia en el otro terreno, y solo deja sitio si tú lo dejas'
