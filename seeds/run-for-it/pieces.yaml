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
  roll: {dice: rolled, label: Roll}
  straight: {dice: straight, label: Straight, slots: dice, accent: true}
  total: {counter: score, label: "{{ player }}’s total", on_request: true}
  openings:
    dice: opening
    label: "{{ player }}"
    highlight: "[opening] if player in contenders else []"
    each_player: true
    on_request: true
