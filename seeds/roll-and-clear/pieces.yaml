components:
  relatives:
    kind: cards
    label: "{{ plural(6 * copies, 'card') }}, {{ copies }} of each relative"
    count: copies
    in_play: "[card for p in players for card in p.cards_left]"
    faces:
      1: {name: Baby, art: art/baby.svg, color: "#FAD4DE"}
      2: {name: Cousin, art: art/cousin.svg, color: "#FFE1A6"}
      3: {name: Aunt, art: art/aunt.svg, color: "#CDEACB"}
      4: {name: Uncle, art: art/uncle.svg, color: "#C9E3F7"}
      5: {name: Grandma, art: art/grandma.svg, color: "#DDD0F2"}
      6: {name: Grandpa, art: art/grandpa.svg, color: "#FBD2BD"}
  dice:
    kind: dice
    label: "{{ plural(dice, 'die', 'dice') }} each"
    count: dice
    in_play: rolled
  scores:
    kind: other
    label: Pencil and paper

view:
  grid: {grid: grid, dice_on: placed, highlight: full_lines}
  roll: {dice: rolled}
  free: {spare_dice: free_dice, label: Free, on_request: true}
  owned: {spare_dice: dice_allowed, label: "{{ plural(dice_allowed, 'die', 'dice') }}", on_request: true}
  leftovers:
    grid: grid
    label: "{{ player }}: {{ joined(cards_left, ' + ') }} = {{ sum(cards_left) }}"
    each_player: true
    on_request: true

words: {mark_new: just placed, mark_earlier: placed earlier, mark_moved: was here, mark_gone: cleared, mark_complete: full line}
