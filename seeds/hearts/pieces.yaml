components:
  pack:
    kind: cards
    from: cards.csv
    back: "#A3202B"
    label: An ordinary deck of {{ len(pack) }} cards, without jokers
    in_play: deck + trick + [one for p in players for one in p.hand + p.taken]
  scores: {kind: other, label: Pencil and paper}

view:
  table: {table: players}
  trick: {trick: trick}
  hand: {hand: hand, label: "{{ player }}’s hand"}
  taken: {cards: "[one for one in taken if one.points]", each_player: true, on_request: true}
  score: {counter: score, each_player: true, label: Score, on_request: true}

score_sheet:
  rows: >
    {joined(["Deal", n], " "): passing_to(directions[(n - 1) % len(directions)]) for n in numbers(1, 16)}
