format: 1
title: Boston Stakes
subtitle: Going to Boston, played for chips
players: {min: 2, max: 4}

settings:
  dice: 3
  first_chips: 10
  par: 13
  most_bet: 3
  target: 15

state:
  game: {turn_count: 0}
  player: {chips: 0}
  turn: {kept: [], rolled: [], stake: 0}

rules:
  set-up:
    title: Set up
    text: Everyone takes {{ first_chips }} chips. The rest are the bank.
    at: setup
    do: |
      for p in players:
          p.chips = first_chips
    next: new turn
  bet:
    title: Bet
    text: Begin your turn by betting up to {{ words(most_bet) }} chips. That is your **stake**.
    at: turn
    move: bet
    choose:
      number_of_chips: numbers(1, min(chips, most_bet))
    do: |
      stake = number_of_chips
      turn_count += 1
    next: throw
  settle:
    title: Reach Boston
    text: If your {{ words(dice) }} dice make **{{ par }} or more**, the bank pays you your stake. If not, you pay the bank.
    at: throw
    when: len(kept) == dice
    do: chips += stake if sum(kept) >= par else -stake
    next: settled
  roll:
    title: Roll
    text: Roll the dice that you have not kept. You start with {{ words(dice) }}.
    at: throw
    move: roll
    do: rolled = roll(dice - len(kept))
    next: rolled
  keep:
    title: Keep
    text: Keep **at least one** die from each roll, and always your highest.
    at: rolled
    move: keep
    choose:
      some: subsets(rolled)
    require:
      - {that: some, else: Every roll must give up a die.}
      - {that: max(rolled) in some, else: The highest die must be kept.}
    do: |
      kept += some
      rolled = without(rolled, some)
    next: throw
  win:
    title: Winning
    text: When someone has {{ target }} chips, or none, whoever has most wins.
    at: settled
    when: chips >= target or chips == 0
    do: winners = [p for p in players if p.chips == max(q.chips for q in players)]
    next: end game
  pass-the-dice:
    at: settled
    next: end turn

examples:
  arriving:
    title: Maya reaches Boston
    steps:
      - bet: 2
      - roll: [3, 3, 5]
      - keep: [5]
      - roll: [4, 6]
      - keep: [4, 6]
      - expect: {Maya.chips: "{{ first_chips + 2 }}"}
  what-to-keep:
    title: Theo must keep his highest
    players: [Theo, Maya]
    given: {Theo.chips: 7}
    steps:
      - refused: {bet: 5}
      - bet: 3
        show: false
      - roll: [1, 2, 4]
      - refused: {keep: []}
      - refused: {keep: [2]}
      - keep: [1, 2, 4]
      - expect: {Theo.chips: 4}
  the-last-trip:
    title: Zoë’s last trip
    players: [Zoë, Maya]
    given: {Zoë.chips: "{{ target - 1 }}", turn_count: 8}
    steps:
      - bet: 1
      - roll: [4, 5, 6]
      - keep: [4, 5, 6]
      - expect: {winners: [Zoë]}
