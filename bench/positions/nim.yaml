- {
    'game': 'nim',
    'options': { 'rows': [1, 3, 5, 7, 9, 11, 13], 'last': 'loses' },
    'moves': ['e-2', 'a-1', 'g-2'],
  }
- {
    'game': 'nim',
    'options': { 'rows': [1, 3, 5, 7, 9, 11, 13], 'last': 'loses' },
    'moves': ['g-6', 'e-2'],
  }
- {
    'game': 'nim',
    'options': { 'rows': [1, 3, 5, 7, 9, 11, 13], 'last': 'loses' },
    'moves': ['f-8'],
  }
