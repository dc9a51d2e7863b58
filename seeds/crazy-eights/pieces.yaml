components:
  deck:
    kind: cards
    faces: deck
    label: An ordinary deck of {{ len(deck) }} cards, without jokers
    in_play: discard + held
  scores: {kind: other, label: Pencil and paper}

view:
  table: {table: players, on_request: true}
  fan: {hand: hand, face_down: "player != players[0]", on_request: true}
  stock: {pile: stock, label: Stock, face_down: true}
  discard: {pile: discard, label: Discard}
  # As a pile, the suit stands beside the eight that named it
  named: {pile: "[named]", label: Named, when: named}
  hand: {cards: hand, label: "{{ player }}"}
  leftovers: {cards: hand, label: "{{ player }} holds {{ plural(penalty, 'point') }}", each_player: true, on_request: true}

words: {mark_new: just added, mark_moved: was here}
