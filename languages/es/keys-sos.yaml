version: 1
games:
  sos:
    phrases:
      reminder: >-
        Escribe una S o una O en una casilla vacía. Vale un SOS horizontal, vertical o diagonal{goal, select,
        first {. Gana quien complete el primer SOS.} other {, y puede compartir letras con otro. Cada uno que
        completas es un punto, y debes jugar otra vez. Al llenarse todo, gana quien tenga más puntos.}}
      score-so-far: "Puntos por ahora: {first}\_{one}, {second}\_{two}."
      key-answer: Escribe {move}.
      how-to-answer: Escribe tu primera letra.
      reply-shown: escribe en la casilla a rayas
      answer-shown: escribe en la casilla gruesa
      reply-named: escribe {moves}
      answer-named: escribe {moves}
      out-of-reach-title: Que no te alcancen
      out-of-reach-hint: ¿Dónde se puede formar todavía un SOS?
      out-of-reach-why: 'Ganas <b>{yours} a {theirs}</b>, y {left, plural, =0 {ya no se puede formar ningún SOS.} one {solo cabe un SOS más (puntitos), así que {rival} no te alcanza.} other {solo caben # SOS más (puntitos), así que {rival} no te alcanza.}}'
      out-of-reach-brief: vas ganando, y {rival} no puede alcanzarte
      out-of-reach-against: '{rival} gana {yours} a {theirs}, y ya no puedes empatar'
      chain-title: Anota, y vuelve a anotar
      chain-hint: Busca cada SOS al que le falta una letra. ¿Qué podrías escribir después?
      chain-why: >-
        <b>Juegas otra vez</b>, y anotas con {letters} en {count, plural, one {la casilla numerada} other {las
        casillas numeradas, en ese orden}}.
      chain-end-brief: >-
        Tienes <b>{sum}</b>, y {rival} tiene {theirs}. {left, plural, =0 {Ya no se puede formar ningún SOS.} one
        {Solo cabe uno más (puntitos), así que {rival} no te alcanza.} other {Solo caben # más (puntitos), así
        que {rival} no te alcanza.}}
      chain-brief: sigues anotando, y {rival} no puede alcanzarte
      chain-against: '{rival} sigue anotando, y se escapa {yours} a {theirs}'
      only-gap-title: Deja solo la trampa
      only-gap-hint: Busca S _ _ S. Cualquier letra en el hueco regala un SOS.
      only-gap-why: >-
        {rival} tiene que escribir en {gaps, plural, one {el} other {un}} hueco rodeado, donde <b>cualquier
        letra te regala un SOS</b>.
      only-gap-brief: '{rival} tiene que escribir en un hueco, y tú anotas'
      only-gap-against: tienes que escribir en un hueco, y {rival} anota ahí
      gap-end-brief: >-
        {safe, plural, =0 {} other {Ya no hay casillas seguras.}} Si {rival} escribe S en el {gaps, plural, one
        {} other {último}} hueco, escribe O. Si escribe O, escribe S. <b>Ganas{goal, select, first {} other {
        {yours} a {theirs}}}.</b> {safe, plural, =0 {} other {Si {rival} entra ahí antes, anota
        enseguida{openings, plural, =0 {} other {, y luego escribe una letra que no prepare ningún SOS}}.}}
      count-safe-title: Cuenta las casillas seguras
      count-safe-hint: Cuenta las casillas donde una letra no regala nada. ¿A quién le toca la última?
      count-safe-why: >-
        Cualquier letra en un hueco rodeado regala un SOS. Las {safe} casillas numeradas son seguras. {rival}
        toma la primera, así que <b>la última es tuya</b>.
      count-safe-brief: te toca la última casilla segura, y luego el SOS
      count-safe-against: '{rival} se lleva la última casilla segura, y luego el SOS'
      last-gap-title: Espera al último hueco
      last-gap-hint: Si anotas, debes jugar otra vez. ¿Quién tendrá que escribir en el último S _ _ S?
      last-gap-why: >-
        Cualquier letra en un hueco rodeado regala un SOS. {safe, plural, =0 {{rival} tiene que entrar primero.}
        other {Las # casillas numeradas se llenan por turnos: no prepares ningún SOS. Empieza {rival}, así que
        <b>la última es tuya</b>.}} {gaps, plural, one {} other {Anota solo en el hueco que quede para el
        final.}}
      bait-caption: Si {rival} te ofrece un SOS mientras queda un hueco vacío, <b>estropéalo</b>, así.
      last-gap-brief: estropeas todos los SOS menos el del último hueco
      last-gap-against: '{rival} estropea todos los SOS menos el del último hueco'
      spell-title: Completa un SOS
      spell-hint: Busca cada SOS al que solo le falta una letra.
      spell-why: Esta letra completa {points, plural, one {un SOS} other {# SOS a la vez}}.
      spell-brief: completa un SOS
      decline-title: Estropea tu propio SOS
      decline-hint: Si anotas, debes jugar otra vez. ¿Quién tendrá que escribir entonces en S _ _ S?
      decline-why: <b>No anotes</b>, o tendrás que jugar otra vez. Esta {letter} estropea el SOS, y termina tu turno.
      decline-brief: estropea el SOS
      trap-title: Pon una trampa
      trap-hint: ¿Puedes formar S _ _ S? Cualquier letra en ese hueco regala un SOS.
      trap-why: "Esta S forma una trampa: S\__\__\_S."
      trap-brief: forma S _ _ S
      too-few-caption: 'Anotas, pero ya no queda ningún otro SOS: {outcome, select, draw {solo empatas} other {pierdes}}, {yours} a {theirs}.'
      go-again-caption: >-
        Anotas, pero debes jugar otra vez{safe, plural, =0 {, en un hueco rodeado} other {. Ahora la última
        casilla numerada es de {rival}, y tú tienes que entrar en un hueco}}. {rival} se lleva el último SOS,
        así que {outcome, select, draw {como mucho empatas} other {pierdes}}.
