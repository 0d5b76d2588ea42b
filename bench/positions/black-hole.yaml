- {
    'game': 'black-hole',
    'options': { 'levels': 6, 'players': 2 },
    'moves': ['b2', 'b3', 'a1', 'f6', 'a2', 'e6', 'c3', 'e5', 'c4'],
  }
- {
    'game': 'black-hole',
    'options': { 'levels': 6, 'players': 2 },
    'moves': ['a6', 'd6', 'f6', 'a1', 'b6', 'c5', 'e5', 'c4', 'a4', 'c3'],
  }
- {
    'game': 'black-hole',
    'options': { 'levels': 6, 'players': 2 },
    'moves': ['e6', 'c5', 'd6', 'd4', 'a4', 'f6', 'a3', 'a6', 'a2'],
  }
