- {
    'game': 'dandelion',
    'options': { 'size': '6x6', 'plant': 'open' },
    'moves': ['d3', 'N', 'c3', 'E'],
  }
- {
    'game': 'dandelion',
    'options': { 'size': '6x6', 'plant': 'open' },
    'moves': ['c4', 'S', 'e5', 'E'],
  }
- {
    'game': 'dandelion',
    'options': { 'size': '6x6', 'plant': 'open' },
    'moves': ['d4', 'E', 'c4', 'S'],
  }
