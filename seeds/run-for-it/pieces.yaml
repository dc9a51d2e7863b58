components:
  dice:
    kind: dice
    label: "{{ plural(dice, 'ordinary die', 'ordinary dice') }}"
    count: dice
    in_play: rolled + straight
  score-sheet:
    kind: other
    label: A score sheet and a pencil
    art: art/score-pad.svg

view:
  roll: {dice: rolled}
  straight: {dice: straight, slots: "numbers(1, dice)"}
  total: {counter: score, label: "{{ player }}’s total", on_request: true}
  openings:
    dice: opening
    label: "{{ player }}"
    highlight: "[opening] if player in contenders else []"
    each_player: true
    on_request: true

words: {mark_new: just kept, mark_earlier: kept earlier, mark_moved: was here, mark_gone: lost}
