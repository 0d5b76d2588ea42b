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
      over-why: >-
        {side, plural, =1 {The grid is full} other {That was the last wind, and {count, plural, one
        {the starred square is} other {the starred squares are}} still empty}}, so you win.
      over-brief: '{side, plural, =1 {the grid is full} other {a square stays empty}}'
      over-against: >-
        {side, plural, =1 {{count, plural, one {the starred square stays} other {the starred squares
        stay}} empty} other {the grid is full}}
      two-winds-title: Two winds for every square
      two-winds-hint: '{rival} can skip only one wind. Which empty squares do not have two winds to bring them a seed?'
      two-winds-why: >-
        Now {sure, plural, one {the last empty square (ring)} other {each empty square (rings)}} is
        reached by <b>two winds</b> (arrows). {rival} can skip only one, so the grid fills
        up{flowers, plural, =0 {} other {, wherever you plant next}}.
      two-winds-brief: two winds reach {sure, plural, one {the last} other {every}} empty square
      two-winds-against: >-
        two winds reach {sure, plural, one {the last empty square (ring)} other {each empty square
        (rings)}}. You can skip only one
      flower-each-title: Save {count, plural, one {a flower} other {flowers}} for the rest
      flower-each-hint: Find the empty squares that two winds do not reach yet. Which flower leaves only {count} of them?
      flower-each-why: >-
        {sure, plural, =0 {Only the {count, plural, one {starred square is} other {starred squares
        are}} still empty.} other {Now <b>two winds</b> (arrows) reach {sure, plural, one {the ring}
        other {each ring}}, and {rival} can skip only one. That leaves {count, plural, one {# star}
        other {# stars}}.}} You have {flowers, plural, one {# more flower} other {# more flowers}}:
        <b>plant on {count, plural, one {the star} other {each star}}</b>, unless a seed gets there
        first.
      flower-each-brief: '{count, plural, one {only the star needs} other {only the # stars need}} a flower, and you have {flowers}'
      flower-each-against: >-
        {rival} has a flower left for {count, plural, one {the star} other {each star}}{sure,
        plural, =0 {} other {, and two winds reach {sure, plural, one {the} other {each}} ring}}
      hold-back-title: Blow one wind now, and one never
      hold-back-hint: >-
        Find {count} empty squares that {winds} can never seed. Which other wind misses them, if you
        blow it now?
      hold-back-why: >-
        Blow this now, before a new flower lets it seed a star. <b>Never blow {wind}.</b> {winds}
        can’t seed the stars: no flower fits upwind{paths, plural, =0 {} other { (dotted)}}. {rival}
        has only {flowers, plural, one {# flower} other {# flowers}} for {count} stars.
      hold-back-brief: without {wind}, {count} squares each need a flower, which is one too many
      hold-back-against: >-
        {rival} never blows {wind}. No seed can reach the {count} stars{paths, plural, =0 {} other {
        along the dotted path}}, and you have only {flowers, plural, one {# flower} other {#
        flowers}}
      missed-by: '{count, plural, one {{wind} misses} other {both miss}} {letter}'
      last-flower-title: One flower can’t save both
      last-flower-hint: >-
        A square is sure to fill only if both your last winds reach it. Keep two winds so that two
        squares are missed, and no one flower can save both.
      last-flower-why: >-
        This leaves P and Q empty, and keeps {one} or {other} for last. So far {first}, and
        {second}. To be sure of one, {rival} must plant on it{sources, plural, =0 {} other {, or on
        a white letter that points to it}}. One flower <b>can’t save both</b>.
      last-flower-brief: the last flower can’t save both of two empty squares
      last-flower-against: P and Q each miss a wind. Your last flower can’t save both
      last-round-caption: Say {rival} plants on P. <b>Blow the wind that misses Q</b> (star), here {wind}.
      one-too-many-title: Three squares, two flowers
      one-too-many-hint: >-
        Plan never to blow {wind}. Find three empty squares that each need a flower of their own.
        Which wind misses them now, but might not later?
      one-too-many-why: >-
        Blow this now, while it misses P, Q and R: after another flower it might not. <b>Never blow
        {wind}.</b> {winds} bring them no seed either, so each needs a flower. {sources, plural, =0
        {} other {A flower on a white letter could seed the square that its arrow points to, but no other
        of the three.}} That takes <b>3 flowers</b>, and {rival} has only 2.
      one-too-many-brief: without {wind}, 3 squares each need a flower, which is one too many
      one-too-many-against: >-
        {rival} never blows {wind}. P, Q and R each need their own flower, and you have only 2
      weak-squares-title: Help the squares that need it
      weak-squares-hint: >-
        {rival} can skip a wind, so an empty square needs two to bring it seeds. Find the {weak,
        plural, one {one that has fewer. Where must your flower go?} other {# that have fewer. Where
        does one flower help {left, plural, =0 {{weak, plural, =2 {both} other {them all}}} other
        {all but #}}?}}
      weak-squares-why: >-
        Before, {weak, plural, one {one empty square was} other {# empty squares were}} short of two
        winds. This flower {filled, plural, =0 {} other {<b>fills {weak, plural, one {it} other
        {one}}</b>{helped, plural, =0 {} other { and }}}}{helped, plural, =0 {} other {<b>brings a
        second wind</b> to {weak, plural, one {it} other {{helped} of them}}}}.
      weak-squares-brief: plant where it helps the most squares that lack two winds
      out-of-reach-title: Plant where winds can’t help
      out-of-reach-hint: Which empty square could never be reached by two winds, wherever you plant?
      out-of-reach-why: >-
        At most one wind could ever reach this square, and {rival} may skip it, so <b>it needs a flower</b>.
        The {count} stars do not have two winds yet. Keep your last flower until you see which of {winds} blows.
      out-of-reach-brief: plant where two winds could never reach
