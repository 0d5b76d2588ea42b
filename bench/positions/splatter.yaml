- {
    'game': 'splatter',
    'options': { 'size': '6x6' },
    'board': { 'rows': ['AAABBB', 'AABBAA', 'BABAAA', 'BBAAAB', 'BBABBA', 'BBABBA'] },
    'moves': ['d3', 'f4*', 'e2*'],
  }
- {
    'game': 'splatter',
    'options': { 'size': '6x6' },
    'board': { 'rows': ['BBBABB', 'ABBBAB', 'AAAAAB', 'AAABAA', 'BBABAA', 'ABABBB'] },
    'moves': ['a6*', 'd2*', 'f5'],
  }
- {
    'game': 'splatter',
    'options': { 'size': '6x6' },
    'board': { 'rows': ['BAABBB', 'AAAABA', 'BBAABB', 'BABBAA', 'BBAAAB', 'ABAABB'] },
    'moves': ['f2*', 'd4*'],
  }
