components:
  tiles:
    kind: tiles
    faces: numbers(1, tiles)
    label: A box with {{ plural(tiles, "tile") }}, or slips of paper to turn over
  dice: {kind: dice, count: 2, label: Two dice, in_play: rolled}

view:
  box: {tiles: standing}
  roll: {dice: rolled}
  left: {counter: len(standing), label: Tiles standing, on_request: true}
  scores: {counter: score, label: "{{ player }}", each_player: true, on_request: true}

words: {mark_gone: just shut}
