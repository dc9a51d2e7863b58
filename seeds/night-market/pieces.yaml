icons:
  coin: art/coin.svg
  lantern: art/lantern.svg

components:
  cast:
    kind: cards
    from: cards.csv
    back: art/back.svg
    art: art/back.svg
    label: "{{ len(cast) }} character cards"
    in_play: thief + stalls + face_up + [card for p in players for card in p.hand + p.witnesses]
  lantern: {kind: tokens, count: 3, art: art/lantern.svg, label: 3 lanterns}
  coin: {kind: tokens, count: 180, size: 17mm, art: art/coin.svg, label: "Coins, or a score sheet"}

view:
  table: {table: players}
  hand: {hand: hand, label: "{{ player }}’s hand"}
  played: {cards: played, label: Played, each_player: true}
  mine: {cards: played, label: Played, on_request: true}
  thief: {cards: thief, label: Thief}
  stalls: {cards: stalls, label: Stalls}
  cleared: {cards: cleared, label: Cleared}
  witnesses: {cards: witnesses, label: Witnesses, each_player: true}
  hidden: {cards: witnesses, label: Witnesses, on_request: true}
  glimpsed: {cards: glimpsed, label: Peeked at, on_request: true}
  suspects: {cards: suspects, label: Not seen, on_request: true}
  lanterns: {tokens: lanterns, component: lantern, label: &lanterns "{{ noun(lanterns, 'Lantern') }}", each_player: true}
  lamps: {tokens: lanterns, component: lantern, label: *lanterns, on_request: true}
  hunch: {counter: hunch, label: Suspect, each_player: true, when: hunch}
  coins: {counter: coins, label: Coins, each_player: true}
  purse: {counter: coins, label: Coins, on_request: true}

score_sheet:
  rows: '[capital(ordinal(n)) + " night" for n in numbers(1, nights)]'
