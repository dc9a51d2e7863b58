odds:
  clear: {given: {grid: [[3, 1, 6, 2], [5, 4, 2, 6], [1, 3, 5, 4]]}, chance: full_lines}
