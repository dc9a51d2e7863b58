components:
  dice: {kind: dice, count: dice, label: "{{ plural(dice, 'ordinary die', 'ordinary dice') }}", in_play: rolled + kept}
  scores: {kind: other, label: Pencil and paper, art: art/score-pad.svg}

view:
  roll: {dice: rolled}
  kept: {dice: kept, slots: dice}
  free: {spare_dice: free, on_request: true}
  pot: {counter: thousands(pot), label: Turn total}
  score: {counter: thousands(score), label: Score, on_request: true}
  scores: {counter: thousands(score), label: "{{ player }}", each_player: true, on_request: true}

words: {bust: Farkle!, mark_new: just set aside, mark_earlier: set aside earlier, mark_moved: was here, mark_gone: lost, mark_noted: could be set aside}
