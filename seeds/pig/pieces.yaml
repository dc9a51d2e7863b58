components:
  die: {kind: dice, label: One ordinary die}
  scores: {kind: other, label: Pencil and paper, art: art/score-pad.svg}

view:
  die: {dice: face}
  pot: {counter: pot, label: Pot}
  score: {counter: score, label: Score}
