format: 1
title: Night Market
subtitle: Pick a dish and pass the rest
players: {min: 2, max: 4}

settings:
  rounds: 3
  hand_size: 6
  menu: {skewer: 14, noodles: 14, dumpling: 14, tea: 14, bun: 12, chilli: 6, cake: 10}
  skewer_pair: 5
  noodle_trio: 10
  noodle_set: 3
  dumpling_scale: [0, 1, 3, 6, 10, 15]
  bun_points: 2
  chilli_factor: 3
  tea_prize: 6
  cake_prize: 6

state:
  game: {round: 1, stock: []}
  player: {hand: [], chosen: "", plate: [], spiced: 0, cakes: 0, score: 0}

terms:
  n(dish): count(plate, dish)
  set_points: n("skewer") // 2 * skewer_pair + n("noodles") // noodle_set * noodle_trio
  dumpling_points: dumpling_scale[min(n("dumpling"), len(dumpling_scale) - 1)]
  bun_total: bun_points * (n("bun") - spiced + spiced * chilli_factor)
  teas: n("tea")
  tea_lovers: "[p for p in players if p.teas > 0 and p.teas == max(q.teas for q in players)]"

rules:
  shuffle:
    text: Shuffle all {{ sum(menu[d] for d in menu) }} dishes into one stock.
    at: setup
    do: |
      for dish in menu:
          stock += [dish] * menu[dish]
    next: deal
  deal:
    text: At the start of each round, deal {{ hand_size }} cards to everyone.
    at: deal
    do: |
      for p in players:
          p.hand = sorted(draw(stock, hand_size))
          stock = without(stock, p.hand)
      player = players[0]
    next: new turn
  pick:
    text: Choose one card from your hand and lay it **face down**.
    at: turn
    move: pick
    choose:
      dish: {from: distinct(hand), else: That dish is not in your hand.}
    do: |
      chosen = dish
      hand = without(hand, [dish])
    next: picked
  wait:
    text: Wait until everyone has chosen.
    at: picked
    when: any(not p.chosen for p in players)
    next: end turn
  reveal:
    text: |
      Turn the cards up and add them to your plates. A bun goes on top of an unused chilli, if you have one.
      Keep cakes to one side. Then **pass your hand to the left**.
    at: picked
    do: |
      passed = [right_of(p).hand for p in players]
      for p in players:
          if p.chosen == "cake":
              p.cakes += 1
          else:
              if p.chosen == "bun" and count(p.plate, "chilli") > p.spiced:
                  p.spiced += 1
              p.plate += [p.chosen]
          p.chosen = ""
          p.hand = passed[index_of(players, p)]
    next: passed
  keep-picking:
    text: Pick again until the hands are empty.
    at: passed
    when: hand
    next: end turn
  score-plates:
    text: |
      Then score your plate and discard it.

      - **Skewers:** {{ skewer_pair }} for each pair.
      - **Noodles:** {{ noodle_trio }} for each set of {{ noodle_set }}.
      - **Dumplings:** {{ listed(dumpling_scale[1:], "or") }}, rising with each one you have. Any more add nothing.
      - **Buns:** {{ bun_points }} each, or {{ chilli_factor }} times that on a chilli.
      - **Tea:** {{ tea_prize }} for the most. Tied players split it, rounding down.
    at: passed
    do: |
      for p in tea_lovers:
          p.score += tea_prize // len(tea_lovers)
      for p in players:
          p.score += p.set_points + p.dumpling_points + p.bun_total
          p.plate = []
          p.spiced = 0
    next: scored
  next-round:
    text: Play {{ rounds }} rounds.
    at: scored
    when: round < rounds
    do: round += 1
    next: deal
  dessert:
    text: |
      After the last round, those with the most **cakes** split {{ cake_prize }} points, and those with the fewest split
      a loss of as many, rounding each share down. If all have the same number, nobody scores them. The highest total wins; ties share the win.
    at: scored
    do: |
      most = [p for p in players if p.cakes == max(q.cakes for q in players)]
      fewest = [p for p in players if p.cakes == min(q.cakes for q in players)]
      if most != fewest:
          for p in most:
              p.score += cake_prize // len(most)
          for p in fewest:
              p.score -= cake_prize // len(fewest)
      winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game

examples:
  passing:
    title: Pick and pass
    given: {Maya.hand: [bun, skewer, tea], Theo.hand: [cake, dumpling, noodles], Maya.plate: [chilli, tea, skewer], Theo.plate: [noodles, dumpling, bun]}
    steps:
      - pick: bun
      - pick: cake
      - expect: {Maya.spiced: 1, Theo.cakes: 1, Maya.hand: [dumpling, noodles], Theo.hand: [skewer, tea]}
  scoring:
    title: Scoring a round
    seed: 4
    given:
      Maya.hand: [skewer]
      Theo.hand: [dumpling]
      Maya.plate: [chilli, bun, skewer, tea, tea]
      Maya.spiced: 1
      Theo.plate: [noodles, noodles, noodles, dumpling, tea]
    steps:
      - pick: skewer
      - pick: dumpling
      - expect: {Maya.score: 17, Theo.score: 13, round: 2}
  cakes-decide:
    title: Cakes decide it
    given: {round: 3, Maya.hand: [bun], Theo.hand: [cake], Maya.score: 34, Theo.score: 28, Maya.cakes: 2, Theo.cakes: 2}
    steps:
      - pick: bun
      - pick: cake
      - expect: {Maya.score: 30, Theo.score: 34, winners: [Theo]}
  whole-round:
    title: A round for three
    players: [Maya, Theo, Zoë]
    seed: 7
    steps:
      - simulate: {bot: random, until: round == 2}
      - expect: {len(Zoë.hand): "{{ hand_size }}", Zoë.plate: []}
