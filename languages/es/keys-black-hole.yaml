version: 1
games:
  black-hole:
    phrases:
      reminder: En tu turno, escribe tu siguiente número en un círculo vacío. {first} subraya sus números y {second} los encuadra. El último círculo vacío es el agujero negro. Suma tus números que lo tocan. Gana la suma más baja.
      next-numbers: Tú pones el {yours}; luego {rival}, el {theirs}.
      number-in: '{number} en {name}'
      key-answer: Escribe {move}.
      how-to-answer: Escribe tu número en un círculo.
      reply-shown: llena el círculo a rayas
      answer-shown: llena el círculo grueso
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      good-sums: 'En {letter}: tú {own}, {rival} {other}'
      bad-sums: '{other} contra {own}'
      more-sums: '{before}. {next}'
      hole-caption: '{later, plural, =0 {<b>En {letter}</b> tú sumas {own}, y {rival} suma {other}.} other {<b>En {letter}</b>, con {later, plural, one {el número que falta} other {los números que faltan}} (entre paréntesis), sumas como mucho {own}. {rival} suma al menos {other}.}}'
      lower-sum-title: Deja el agujero bueno
      lower-sum-hint: Haz las dos sumas alrededor de cada círculo vacío.
      lower-sum-why: Alrededor del agujero tú sumas {own}, y {rival} suma {other}. Tu suma es más baja.
      lower-sum-brief: ganas con {own} contra {other}
      lower-sum-against: pierdes con {other} contra {own}
      last-two-title: Deja dos agujeros buenos
      last-two-hint: Quedarán dos círculos, y {rival} elegirá el agujero. Tu suma tiene que ser más baja en los dos.
      last-two-why: '{rival} tiene que llenar P o Q{later, plural, =0 {} other {, y ese número (entre paréntesis) toca al otro}}. En los dos tienes la <b>suma más baja</b>. {sums}.'
      last-two-brief: ganas con los dos agujeros. {sums}
      last-two-against: pierdes en los dos agujeros, con {losses}
      spare-hole-title: Bastan {count, plural, =2 {dos} =3 {tres} other {cuatro}} agujeros buenos
      spare-hole-hint: Suma alrededor de cada círculo vacío. ¿Puedes dejar {count} en los que tu suma sea seguro la más baja?
      spare-hole-why: De {letters}, {rival} solo puede llenar {turns}. Llena primero {others, plural, one {el círculo} other {los círculos}} sin letra, y el agujero será una letra. <b>En todas, tu suma es más baja.</b>
      spare-hole-brief: '{rival} no puede llenar los {count} agujeros buenos. {sums}'
      spare-hole-against: puede dejarte seguro un agujero malo. En el mejor caso tienes {losses}
      keep-out-title: Que {rival} escriba junto al agujero
      keep-out-hint: Mira los círculos vacíos que se tocan. Si {rival} llena uno, ese número cuenta en el otro. Necesitas {count} agujeros buenos.
      keep-out-why: De {letters}, {rival} solo puede llenar {turns}, y todos son agujeros buenos. Llena primero {others, plural, one {el círculo} other {los círculos}} sin letra. <b>No escribas nunca en {keep}{alsoKeep, select, none {} other { ni en {alsoKeep}}}</b>, para que allí solo vayan números de {rival}.
      keep-out-brief: ganas si no escribes en {keep}{alsoKeep, select, none {} other { ni en {alsoKeep}}}. {sums}
      keep-out-against: puede dejarte seguro un agujero malo. En el mejor caso tienes {losses}
