icons: {fish: art/fish.svg, timber: art/timber.svg, salt: art/salt.svg, rope: art/rope.svg}

components:
  dice: {kind: dice, count: 3, label: Three dice, in_play: hand}
  hold: {kind: board, grid: 4 x 3, each: true, holds: count, art: art/sheet-and-pen.svg, label: A sheet and a pen each}

score_sheet:
  sections:
    fish:
      art: art/fish.svg
      text: This or more
      boxes: crossed.fish
      labels: orders.fish
      bonus: bonus.fish
      total: earnings("fish") if winners else ""
    timber:
      art: art/timber.svg
      color: "#8A4B1F"
      text: Exactly this
      boxes: crossed.timber
      labels: orders.timber
      bonus: bonus.timber
      total: earnings("timber") if winners else ""
    salt:
      art: art/salt.svg
      color: "#4A4F94"
      text: This or less
      boxes: crossed.salt
      labels: orders.salt
      bonus: bonus.salt
      total: earnings("salt") if winners else ""
    hold:
      text: Stow one die each turn
      boxes: hold
    ropes:
      beside: true
      art: art/rope.svg
      text: Move a total by 1
      boxes: used
      count: ropes
      across: 3
      mark: circle
    pairs: {beside: true, total: 'pair_points * pairs if winners else ""'}
    spare: {beside: true, label: Spare ropes, total: 'spare if winners else ""'}
    total: {total: 'score if winners else ""'}
    scoring:
      text: >
        A cross scores {{ cross_points }}, a pair of equal neighbours {{ pair_points }}, a spare rope 1.

view:
  sheet: {score_sheet: player}
  dice: {dice: hand}
  sheets: {score_sheet: player, each_player: true, on_request: true}

words: {mark_new: just written, mark_gone: stowed}
