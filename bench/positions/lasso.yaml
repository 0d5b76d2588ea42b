- {
    'game': 'lasso',
    'options': { 'size': '5x5' },
    'moves':
      ['b4-d3', 'b4-a2', 'a2-c3', 'a2-c1', 'd3-b2', 'd3-c5', 'b2-d1', 'b2-e3', 'd1-e2', 'c5-e4'],
  }
- {
    'game': 'lasso',
    'options': { 'size': '5x5' },
    'moves':
      ['b2-d1', 'b2-c4', 'c4-d2', 'c4-a3', 'd1-e3', 'd1-c3', 'e3-d5', 'e3-d4', 'd4-b5', 'd4-c5'],
  }
- {
    'game': 'lasso',
    'options': { 'size': '5x5' },
    'moves':
      [
        'a3-c2',
        'a3-b1',
        'c2-d4',
        'c2-e1',
        'd4-c5',
        'd4-b5',
        'c5-e4',
        'e4-d2',
        'e4-d5',
        'b5-b4',
        'b5-c4',
      ],
  }
