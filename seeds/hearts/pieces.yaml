components:
  pack:
    kind: cards
    from: cards.csv
    label: An ordinary deck of {{ len(pack) }} cards, without jokers
    in_play: deck + trick + [one for p in players for one in p.hand + p.taken]
  scores: {kind: other, label: Pencil and paper}
