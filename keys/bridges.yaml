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
      sizes: Patches {letters} have {sizes} sections
      same-size: Patches {letters} have {size} sections each
      scraps-title: Leave only scraps
      scraps-hint: Can you leave only scraps of land that are too small for a bridge?
      scraps-why: >-
        A bridge needs three empty sections in a chain.
        {scraps, plural, =0 {None are left} one {Only the starred one is left} other {No three of the starred ones are joined}},
        so <b>yours is the last bridge</b>.
      scraps-brief: no room is left for a bridge
      scraps-against: 'no room is left for you to build{scraps, plural, =0 {} other {: the stars are only scraps}}'
      pair-off-title: Leave {count, plural, =2 {two} other {#}} small patches
      pair-off-hint: A patch of 3, 4 or 5 empty sections holds just one bridge. Leave an even number of them. Start in section {start}.
      pair-off-why: >-
        {sizes}. Two bridges need 6, so <b>each holds just one</b>.{scraps, plural, =0 {} other { No bridge fits the blank land.}}
        {count, plural, =2 {{rival} builds in one patch, and you build last in the other.} other {{rival} starts, and # is even, so you build last.}}
      pair-off-brief: '{count} patches hold one bridge each, and you build last'
      pair-off-against: the {count} lettered patches hold one bridge each. You start, so {rival} builds last
      hub-title: A big patch with one bridge
      hub-hint: Even a big patch holds just one bridge, if every bridge there needs the same section. Leave an even number of one-bridge patches. Start in section {start}.
      hub-why: >-
        Every bridge in A needs the star, so <b>A holds just one</b>.{scraps, plural, =0 {} other { No bridge fits the blank land.}}
        {count, plural,
          =2 {B is too small for two. {rival} builds in one patch, and you build last in the other.}
          other {The other patches are too small for two. That makes # bridges, an even number, so you build last.}}
      hub-brief: '{count} patches hold one bridge each, and you build last'
      hub-against: '{count} patches hold one bridge each (the big one needs the star), so {rival} builds last'
      far-ends-title: Leave two ends far apart
      far-ends-hint: 'Leave a long, thin patch where one bridge cannot spoil both ends{small, plural, =0 {} other {, and # small patches}}. Start in section {start}.'
      far-ends-why: >-
        A and B are the ends of a long patch. Each holds a bridge, and no bridge can reach both. Wherever {rival} builds in it,
        <b>build on an end that is still whole</b>. Its 8 sections are too few for a third bridge.
        {small, plural,
          =0 {So you build last.}
          other {Each other lettered patch holds one, so answer one with another: 2 + # = {count} bridges, and you build last.}}
      far-ends-brief: one end of the long patch stays whole for you
      far-ends-against: no bridge of yours can spoil both A and B{small, plural, =0 {} other {, and the small patches pair off}}, so {rival} builds last
      copy-title: Leave two big patches, then copy
      copy-hint: Cut the land into two patches of 6 to 8 sections, so that you can copy {rival}. Start in section {start}.
      copy-why: >-
        {sizes}, too few for three bridges.{scraps, plural, =0 {} other { No bridge fits the blank land.}}
        The first bridge in a patch leaves room for one more, or for none. Whichever {rival} does, <b>do the same in the other patch</b>.
      copy-closing-caption: If {rival} leaves <b>no room</b> in A, leave none in B, with the numbered bridge. Yours is the last. If {rival} does it in B, build the dashed bridge.
      copy-room-caption: If {rival} leaves <b>room for one more</b>, so do you, with the numbered bridge or the dashed one. Then A and B hold one each, and you build last.
      copy-brief: copy {rival} in the other big patch
      copy-against: '{rival} copies you in the other patch, leaving room only if you do'
