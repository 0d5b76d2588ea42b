version: 1
games:
  lasso:
    phrases:
      reminder: >-
        Draw a straight rope to a free dot (no circle, no mark) and circle it. Don’t cross ropes or dots. Any dot may start two ropes: / means one so far, X means both. A free dot that starts one is free no more. The last rope wins.
      key-answer: Draw a rope from {move}.
      none-left: No dot is left for {rival} to catch.
      even-left: >-
        That leaves {left}. Nobody can cut one off or use two at once, and {count} is even, so
        the last is yours.
      some-left: >-
        That leaves {left}. You can make them last an even number of ropes. Here it is {ropes}{doubles, plural,
        =0 {} one {, as one rope uses two dots} other {, as # ropes use two dots each}}{spareCount, plural, =0 {} other {. Nobody gets {spare}}}.
