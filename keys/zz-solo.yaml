version: 1
words: {}
