- {
    'game': 'knight-chase',
    'options': { 'size': '8x8' },
    'moves': ['c2', 'g6', 'b4', 'f4', 'c6', 'e6', 'e5', 'd4', 'c4', 'f3', 'd6', 'd2', 'b7', 'e4'],
  }
- {
    'game': 'knight-chase',
    'options': { 'size': '8x8' },
    'moves':
      [
        'b3',
        'g6',
        'd4',
        'e5',
        'c2',
        'f3',
        'e3',
        'g1',
        'c4',
        'e2',
        'd6',
        'c3',
        'b7',
        'd5',
        'd8',
        'f4',
        'c6',
      ],
  }
- {
    'game': 'knight-chase',
    'options': { 'size': '8x8' },
    'moves':
      [
        'c2',
        'f7',
        'd4',
        'e5',
        'b3',
        'c6',
        'c5',
        'e7',
        'e6',
        'd5',
        'g5',
        'e3',
        'h7',
        'c4',
        'f6',
        'b6',
      ],
  }
