format: 1
title: T
players: {min: 2}
state:
  game: {hand: []}
components:
  deck: {kind: cards, faces: [ace, king, queen, jack], in_play: hand}
view:
  hand: {cards: hand}
rules:
  deal: {at: turn, move: deal, do: 'hand = draw(["ace", "king", "queen", "jack"], 4)', next: end game}
examples:
  wrong:
    given: {hand: [ace, ace]}
  unknown:
    given: {hand: [joker]}
