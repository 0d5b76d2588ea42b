version: 1
games:
  bridges:
    phrases:
      reminder: >-
        Take turns to build a bridge on three empty sections: an end, a middle and an end. Each end shares a side with the middle. Dotted sections are used. Whoever builds the last bridge wins.
      patch: ({sections})
      key-answer: Build {move}.
      key-reply: If {rival} builds {reply}, answer with {answer}.
