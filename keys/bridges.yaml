version: 1
games:
  bridges:
    phrases:
      reminder: >-
        Take turns to build a bridge on three empty sections: an end, a middle and an end. Each end shares a side with the middle. Dotted sections are used. Whoever builds the last bridge wins.
      key-answer: Build {move}.
      how-to-answer: Draw your bridge.
      reply-shown: builds in the dashed outline
      answer-shown: build in the bold outline
      reply-named: builds {moves}
      answer-named: build {moves}
      scraps-title: Leave only scraps
      scraps-hint: Can you leave only scraps of land that are too small for a bridge?
      scraps-why: >-
        A bridge needs three empty sections in a chain.
        {count, plural, =0 {None are left} one {Only the starred one is left} other {No three of the starred ones are joined}},
        so <b>yours is the last bridge</b>.
      scraps-brief: no room is left for a bridge
      scraps-against: no room is left for you to build
      pair-off-title: '{count, plural, =2 {One patch each} other {Make the patches pair off}}'
      pair-off-hint: A patch of 3, 4 or 5 empty sections holds just one bridge. How many such patches should you leave?
      pair-off-why: >-
        The lettered patches have {sizes} sections. Two bridges need 6, so <b>each holds just one</b>.
        {count, plural, =2 {{rival} builds in one, and you build last in the other.} other {{rival} starts, and # is even, so you build last.}}
      pair-off-brief: '{count} patches hold one bridge each, and you build last'
      pair-off-against: '{count} patches hold one bridge each: you start, so {rival} builds last'
      hub-title: A big patch with one bridge
      hub-hint: A big patch holds only one bridge, if every bridge there needs the same section. Make such patches pair off with small ones.
      hub-why: >-
        Every bridge in A needs the star, so <b>A holds just one</b>.
        {count, plural,
          =2 {B is too small for two. {rival} builds in one patch, and you build last in the other.}
          other {The other patches are too small for two. That makes # bridges, an even number, so you build last.}}
      hub-brief: '{count} patches hold one bridge each, and you build last'
      hub-against: '{count} patches hold one bridge each (the big one needs the star), so {rival} builds last'
      far-ends-title: Leave two ends far apart
      far-ends-hint: Leave a long, thin patch where one bridge cannot spoil both ends.
      far-ends-why: >-
        A and B each hold a bridge, and no bridge can reach both. Wherever {rival} builds in this patch,
        <b>build on the end that is still whole</b>. The patch has 8 sections, too few for a third bridge.
      far-ends-caption: >-
        Each small patch holds one bridge, so answer one with another. That makes 2 + {small} = {count} bridges, and you build last.
      far-ends-brief: one end of the long patch stays whole for you
      far-ends-against: no bridge of yours can spoil both A and B, so {rival} builds last
      copy-title: Two big patches, then copy
      copy-hint: Leave two patches of 6 to 8 sections. In each, a bridge should be able to leave room for one more, or for none.
      copy-why: >-
        A and B have {sizes} sections, so each holds two bridges at most. Wherever {rival} builds,
        <b>answer in the other patch</b>, like this.
      copy-closing-caption: >-
        Does {rival} leave <b>no room</b> in one patch? Then leave none in the other, by building on its black letters. Yours is the last.
      copy-room-caption: >-
        Does {rival} leave <b>room for one more</b>? Then build on the other patch’s black letters, which leaves the stars. You get one more bridge each, and yours is last.
      copy-brief: copy {rival} in the other big patch
      copy-against: '{rival} copies you in the other patch, leaving room only if you do'
