version: 1
games:
  dandelion:
    phrases:
      rounds: Round
      reminder: >-
        {first} plants a flower in an empty square{plant, select, seeds { or on a seed} other {}}. {second}
        blows toward a new direction, and every flower sends seeds (dots) that way, over flowers and seeds, to the edge. One
        direction is never used. {first} wins if the grid fills up, and {second} wins if not.
      still-to-come: >-
        Left to play: {flowers, plural, one {# flower} other {# flowers}}, and {gusts} of the winds {winds}.
      key-answer: '{side, plural, =1 {Plant in} other {Blow toward}} {move}.'
      how-to-answer: '{side, plural, =1 {Draw your flower.} other {Circle your wind on the compass.}}'
      reply-shown: '{side, plural, =1 {blows the dashed wind} other {plants in the dashed square}}'
      answer-shown: '{side, plural, =1 {plant in the bold square} other {blow the circled wind}}'
      reply-named: '{side, plural, =1 {blows} other {plants in}} {moves}'
      answer-named: '{side, plural, =1 {plant in} other {blow}} {moves}'
      gust-shown: blows {wind}
      over-why: '{side, plural, =1 {The grid is full} other {That was the last wind, and a square is still empty (star)}}, so you win.'
      over-brief: '{side, plural, =1 {the grid is full} other {a square stays empty}}'
      over-against: '{side, plural, =1 {a square stays empty} other {the grid is full}}'
      two-winds-title: Two winds for every square
      two-winds-hint: '{rival} can skip only one wind. Which empty squares do not have two winds to bring them a seed?'
      two-winds-why: >-
        {flowers, plural, =0 {Now <b>both</b> winds, {winds},} other {Now <b>two</b> of the winds {winds}}} carry seeds to
        {sure, plural, one {the last empty square (ring)} other {every empty square (rings)}}: follow the arrows.
        {rival} can skip only one wind, so the grid fills up.
      two-winds-brief: two winds reach {sure, plural, one {the last} other {every}} empty square
      two-winds-against: two winds reach {sure, plural, one {the last} other {every}} empty square. You can skip only one
      flower-each-title: Save {count, plural, one {a flower} other {flowers}} for the rest
      flower-each-hint: Find the empty squares that two winds do not reach yet. Which flower leaves only {count} of them?
      flower-each-why: >-
        {sure, plural, =0 {Only the {count, plural, one {starred square is} other {starred squares are}} still empty.}
        other {Now <b>two</b> of the winds {winds} reach {sure, plural, one {the ring} other {each ring}} (arrows).
        {rival} can skip only one wind, so {sure, plural, one {that square is} other {those squares are}} sure to fill.
        That leaves {count, plural, one {# star} other {# stars}}.}}
        You have {flowers, plural, one {# more flower} other {# more flowers}}:
        <b>plant on {count, plural, one {the star} other {each star}}</b>, unless a seed gets there first.
      flower-each-brief: '{count, plural, one {only the star needs} other {only the # stars need}} a flower, and you have {flowers}'
      flower-each-against: >-
        has a flower left for {count, plural, one {the star} other {each star}}{sure, plural, =0 {} other {. Two winds reach every other empty square}}
      hold-back-title: Keep one wind back
      hold-back-hint: Pick the one wind that you will never blow. Can you leave {count} empty squares that no other wind could reach?
      hold-back-why: >-
        Then <b>never blow {wind}</b>. Blowing {winds} can’t seed the {count} stars: no flower stands, or can stand, where {flowers, plural, one {that wind comes} other {those winds come}} from.
        {rival} has only {flowers, plural, one {# flower} other {# flowers}} left, so a star stays empty.
      hold-back-brief: without {wind}, {count} squares each need a flower, which is one too many
      hold-back-against: never blows {wind}. No seed can reach the {count} stars, and you have only {flowers, plural, one {# flower} other {# flowers}}
      missed-by: '{count, plural, one {{wind} misses} other {both miss}} {letter}'
      last-flower-title: One flower can’t save both
      last-flower-hint: A square is sure to fill only if both your last winds reach it. Leave two squares that one flower can’t both save.
      last-flower-why: >-
        Your last wind can be {one} or {other}. So far {first}, and {second}.
        {sources, plural, =0 {One flower can make sure of P or Q only by standing on it}
        other {One flower can make sure of a black letter only from there, or from the same letter in white}},
        so it <b>can’t save both</b>.
      last-flower-brief: the last flower can’t save both of two empty squares
      last-flower-against: P and Q each miss a wind. Your last flower can’t save both
      last-round-caption: Say {rival} plants on P. <b>Blow the wind that misses Q</b> (star), here {wind}.
      one-too-many-title: Three squares, two flowers
      one-too-many-hint: Pick the one wind that you will never blow. Can you leave three empty squares so placed that no flower helps two of them?
      one-too-many-why: >-
        Then <b>never blow {wind}</b>. So far, {winds} bring no seed to the black P, Q and R.
        Each needs a new flower: on it, or on the same letter in white, which can send it a seed.
        No square helps two of them, so that takes <b>3 flowers</b>. {rival} has only 2.
      one-too-many-brief: without {wind}, 3 squares each need a flower, which is one too many
      one-too-many-against: never blows {wind}. P, Q and R each need their own flower, and you have only 2
      out-of-reach-title: Plant where winds can’t help
      out-of-reach-hint: Which empty square could never be reached by two winds, wherever you plant?
      out-of-reach-why: >-
        At most one wind could ever reach this square, and {rival} may skip it, so <b>it needs a flower</b>.
        The {count} stars do not have two winds yet. Keep your last flower until you see which of {winds} blows.
      out-of-reach-brief: plant where two winds could never reach
