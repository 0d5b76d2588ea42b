version: 1
games:
  black-hole:
    phrases:
      reminder: En tu turno, escribe tu siguiente número en un círculo vacío. {first} subraya sus números y {second} los encuadra. El último círculo vacío es el agujero negro. Suma tus números que lo tocan. Gana la suma más baja.
      next-numbers: Tú pones el {yours}; luego {rival}, el {theirs}. Se llega hasta el {highest}.
      number-in: '{number} en {name}'
      key-answer: Escribe {move}.
      how-to-answer: Escribe tu número en un círculo.
      reply-shown: llena el círculo a rayas
      answer-shown: llena el círculo grueso
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      good-sums: 'En {letter}: tú {own}, {rival} {other}'
      bad-sums: 'En {letter}: tú {other}, {rival} {own}'
      more-sums: '{before}. {next}'
      counts-at: >-
        {aim, select, hide {Aquí tu {number} <b>no toca ninguna letra</b>, así que no contará.}
        early {Tu {number} cuenta en {touched}, pero más tarde pondrías aquí un número mayor.} other
        {Aquí tu {number} solo cuenta en {touched}, y queda lejos de {spared}.}}
      still-to-write: 'Faltan (entre paréntesis): {yours} para ti; {theirs} para {rival}.'
      hole-caption: >-
        <b>Alrededor de {letter}</b> (puntos){later, plural, =0 {} other {, en el peor caso}}: sumas
        {own}, menos que {rival}, con {other}.
      lower-sum-title: Deja el agujero bueno
      lower-sum-hint: Haz las dos sumas alrededor de cada círculo vacío.
      lower-sum-why: Alrededor del agujero tú sumas {own}, y {rival} suma {other}. Tu suma es más baja.
      lower-sum-brief: ganas con {own} contra {other}
      lower-sum-against: pierdes con {other} contra {own}
      last-two-title: Deja dos círculos que ganen
      last-two-hint: Quedarán dos círculos, y {rival} elegirá el agujero. Tu suma tiene que ser más baja en los dos.
      last-two-why: >-
        {rival} tiene que llenar P o Q{later, plural, =0 {} other {, y ese número (entre paréntesis)
        toca al otro}}. En los dos tienes la <b>suma más baja</b> (los puntos marcan lo que toca).
        {sums}.
      last-two-brief: ganas con los dos agujeros. {sums}
      last-two-against: pierdes en los dos agujeros. {losses}
      spare-hole-title: >-
        Guarda {count, plural, =2 {dos} =3 {tres} other {cuatro}} agujeros ganadores
      spare-hole-hint: >-
        Te conviene que el agujero sea uno de estos: {places}. Suma a su alrededor. ¿Qué otro
        círculo debes llenar ya, y cuál puede esperar?
      spare-hole-why: >-
        {deed} {toCome} Así que, de {letters}, {rival} solo puede llenar {turns}. <b>Llena después
        {others, plural, one {el otro círculo vacío} other {los otros círculos vacíos}}</b>, si
        puedes, y el agujero será una letra.
      spare-hole-brief: '{rival} no puede llenar los {count} agujeros con los que ganas. {sums}'
      spare-hole-against: >-
        {rival} puede hacer que el agujero salga de {theirLetters}, y pierdes hasta en el mejor caso.
        {losses}
      keep-out-title: Que {rival} escriba junto al agujero
      keep-out-hint: >-
        Procura que el agujero sea uno de estos: {places}. No escribas tú en {keptPlaces}: deja que
        ahí vayan los números de {rival}.
      keep-out-why: >-
        {deed} {toCome} <b>Deja {kept} para {rival}.</b> Llena después {others, plural, one {el
        círculo} other {los círculos}} sin letra o, si no puedes, otra letra. De {letters} saldrá el agujero.
      keep-out-brief: ganas si dejas {kept} para {rival}. {sums}
      keep-out-against: >-
        {rival} puede hacer que el agujero salga de {theirLetters}, y pierdes hasta en el mejor caso.
        {losses}
      bad-hole-title: Llena tu agujero malo
      bad-hole-hint: >-
        Haz las dos sumas alrededor de cada círculo vacío. ¿Cuál no debe quedar como agujero?
      bad-hole-why: >-
        Como agujero, con este círculo {result, select, tie {solo empatarías} other {perderías}}: tú
        {own}, {rival} {other}. Así que <b>llénalo</b>.
      bad-hole-brief: llena el círculo con el que no ganarías
