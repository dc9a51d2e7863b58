format: 1
title: Night Market
players: {min: 2, max: 4}

settings:
  nights: 4
  nights_for_three: 3
  cards_dealt: 12
  starting_coins: 2
  bounty: 4
  lantern_coins: 3
  mouse_coins: 2
  frog_coins: 1
  raccoon_coins: 2
  owl_witnesses: 2
  owl_coins: 1
  fox_coins: 8
  bear_coins: 8

state:
  game: {night: 1, thief: [], stalls: [], cleared: [], unmasked: false}
  player: {hand: [], witnesses: [], played: [], glimpsed: [], hunch: "", accused: "", coins: 0, lanterns: 0}
  turn: {knockers: []}

secret:
  hand: owner
  witnesses: owner
  glimpsed: owner     # what the Frog showed this player
  stalls: nobody
  thief: players if unmasked else []

terms:
  characters: distinct(cast)
  rivals: without(players, [player])
  last_night: nights_for_three if len(players) == 3 else nights
  helper: played[-1]
  catchers: "[p for p in players if p.accused in thief]"
  accomplices: "[p for p in players if 'Fox' in p.played]"
  sleuths: "[p for p in players if p.hunch in thief]"
  reward(name): bounty + name.value + lanterns * lantern_coins
  face_up: cleared + [card for p in players for card in p.played]
  suspects: without(cast, face_up + hand + witnesses + glimpsed)

rules:
  begin:
    title: Take your coins
    text: >
      Each player takes **{{ starting_coins }} :coin:**. The other coins and the lanterns are the **supply**; if it runs out, count on paper.
      Whoever went to bed latest starts the first night.
    at: setup
    do: |
      for p in players: p.coins = starting_coins
    next: dusk
  hide:
    title: Hide the thief
    text: Shuffle all {{ len(cast) }} cards. Put one face down in the middle, unseen. This is the **thief**.
    at: dusk
    do: |
      stalls = cast
      thief, cleared, unmasked = [], [], false
      deal 1 from stalls to thief
    next: dealing
  deal:
    title: Deal
    text: >
      Deal **{{ cards_dealt // 2 }} cards** each to two players, **{{ cards_dealt // 3 }}** each to three, or
      **{{ cards_dealt // 4 }}** each to four. Keep your **hand** hidden. Spread the other
      {{ len(cast) - cards_dealt - 1 }} face down beside the thief. These are the **stalls**.
    at: dealing
    do: |
      for p in players:
          p.hand, p.witnesses, p.played, p.glimpsed = [], [], [], []
          p.lanterns, p.hunch = 0, ""
          deal cards_dealt // len(players) from stalls to p.hand
    next: new turn

  play:
    title: Play a card
    text: >
      Play **one card** from your hand, face up in front of you, and do what it says. It stays there all night.
      Do not draw. Take turns to the left, until everyone has just one card in hand.
    say: "{{ player }} plays {{ 'the' if card.count == 1 else 'an' if card == 'Owl' else 'a' }} **{{ card }}**."
    at: turn
    move: play
    choose:
      card: {from: hand, else: That card is not in your hand.}
    do: move card from hand to played
    next: power

  witnesses:
    title: Witnesses
    text: >
      Some cards let you take a stall card as a **witness**. Lay it face down in front of you, and look at it
      when you like. It is not in your hand, and is never played.
  empty-stalls:
    title: Empty stalls
    text: The stalls are not refilled. If too few cards are left, use those, and still gain any coins or lantern.

  mouse:
    title: Mouse
    text: >
      Name any character. Each rival who has one in their hand or among their witnesses must **knock** on the table,
      just once, and shows nothing. If anyone knocks, gain **{{ mouse_coins }} :coin:**.
    say:
      - when: knockers
        text: >
          {{ capital(they(player)) }} asks for the {{ character }}. {{ knockers }}
          {{ noun(len(knockers), "knocks", "knock") }}, so {{ player }} gains {{ mouse_coins }} :coin:.
      - text: "{{ capital(they(player)) }} asks for the {{ character }}, but nobody knocks."
    panel: join
    shows: [hand, mine, purse]
    at: power
    move: name
    choose: {character: characters}
    require: helper == "Mouse"
    do: |
      knockers = [p for p in rivals if character in p.hand + p.witnesses]
      if knockers: coins += mouse_coins
    next: end turn
  frog:
    title: Frog
    text: Look at every witness that your rivals have, without showing anyone, and put them back. Gain **{{ frog_coins }} :coin:**, even if there are none.
    say: "{{ capital(they(player)) }} peeks at {{ plural(len(glimpsed), 'witness', 'witnesses') }}, and gains {{ frog_coins }} :coin:."
    panel: join
    shows: [hand, mine, glimpsed, purse]
    at: power
    when: helper == "Frog"
    do: |
      glimpsed = [card for p in rivals for card in p.witnesses]
      coins += frog_coins
    next: end turn
  hare:
    title: Hare
    text: Turn any stall card **face up**, and set it aside. It is **cleared** of the theft, and does nothing. Gain **1 :lantern:**.
    say:
      - when: before.stalls
        text: "{{ capital(they(player)) }} turns up the {{ cleared[-1] }}, and gains 1 :lantern:."
      - text: The stalls are empty, but {{ they(player) }} gains 1 :lantern:.
    panel: join
    shows: [hand, mine, stalls, cleared, lamps]
    at: power
    when: helper == "Hare"
    do: |
      if stalls: deal 1 from stalls to cleared
      lanterns += 1
    next: end turn
  raccoon:
    title: Raccoon
    text: Take any stall card as a witness. Gain **{{ raccoon_coins }} :coin:**.
    say: "{{ capital(they(player)) }} takes {{ 'a' if before.stalls else 'no' }} witness, and gains {{ raccoon_coins }} :coin:."
    panel: join
    shows: [hand, mine, stalls, hidden, purse]
    at: power
    when: helper == "Raccoon"
    do: |
      if stalls: deal 1 from stalls to witnesses
      coins += raccoon_coins
    next: end turn
  cat:
    title: Cat
    text: Choose a rival, who pays you **1 :coin:** if they have any. Gain **1 :coin:** from the supply as well.
    say: "{{ capital(they(player)) }} takes {{ before.rival.coins - rival.coins }} :coin: from {{ rival }}, and 1 :coin: from the supply."
    panel: join
    shows: [hand, mine, coins]
    at: power
    move: charge
    choose: {rival: rivals}
    require: helper == "Cat"
    do: |
      if rival.coins:
          rival.coins -= 1
          coins += 1
      coins += 1
    next: end turn
  owl:
    title: Owl
    text: Take any **{{ owl_witnesses }}** stall cards as witnesses. Gain **{{ owl_coins }} :coin:**.
    say: "{{ capital(they(player)) }} takes {{ plural(len(before.stalls) - len(stalls), 'witness', 'witnesses') }}, and gains {{ owl_coins }} :coin:."
    panel: join
    shows: [hand, mine, stalls, hidden, purse]
    at: power
    when: helper == "Owl"
    do: |
      deal min(owl_witnesses, len(stalls)) from stalls to witnesses
      coins += owl_coins
    next: end turn
  fox:
    title: Fox
    text: Nothing happens yet. If nobody accuses the thief at dawn, not even you, you will gain **{{ fox_coins }} :coin:**.
    say: "{{ capital(they(player)) }} will gain {{ fox_coins }} :coin: if the thief escapes."
    panel: join
    shows: [hand, mine]
    at: power
    when: helper == "Fox"
    next: end turn
  bear:
    title: Bear
    text: >
      Name a character aloud as your **suspect**. If it turns out to be the thief, you will gain
      **{{ bear_coins }} :coin:**. At dawn you accuse as usual, and need not stay with your suspect.
    say: "{{ capital(they(player)) }} suspects the {{ character }}."
    panel: join
    shows: [hand, mine, hunch]
    at: power
    move: suspect
    choose: {character: characters}
    require: helper == "Bear"
    do: hunch = character
    next: end turn

  dawn:
    title: Show your last card
    text: >
      **Dawn** breaks when everyone has just **one card** left in hand. Lay those cards face up in the middle.
      They are cleared, and their powers are not used. Witnesses stay hidden.
    say: Everyone has one card left, so dawn breaks. Those cards are cleared.
    at: turn
    when: len(hand) == 1
    do: |
      for p in players: move p.hand to cleared
    next: dawn
  accuse:
    title: Accuse
    text: >
      Each player picks the character that they take for the thief. Count down, and **all at once** hold up
      fingers for its number. Several players may accuse the same one.
    at: dawn
    move: accuse
    everyone: true
    choose: {character: characters}
    do: accused = character
    next: unmasking
  catch:
    title: Catch the thief
    text: >
      Turn the thief face up. Everyone who accused that character gains the **reward**: **{{ bounty }} :coin:**,
      plus **the thief’s number**, plus **{{ lantern_coins }} :coin: for each of their :lantern:**.
      A wrong accusation costs nothing.
    say: 'The thief is the **{{ thief }}**! {{ "{p} gains {p.coins - before.p.coins}" for p in catchers }} :coin:.'
    panel: join
    shows: [table, thief, lanterns, coins]
    at: unmasking
    when: catchers
    do: |
      unmasked = true
      for p in catchers: p.coins += p.reward(p.accused)
    next: settling
  escape:
    title: If the thief escapes
    text: If nobody is right, the thief **escapes**. Whoever played the Fox gains **{{ fox_coins }} :coin:**.
    say:
      - when: accomplices
        text: >
          The thief is the **{{ thief }}**, and escapes. {{ accomplices }} played the Fox,
          and gains {{ fox_coins }} :coin:.
      - text: The thief is the **{{ thief }}**, and escapes.
    panel: join
    shows: [table, thief, played, hunch, coins]
    at: unmasking
    do: |
      unmasked = true
      for p in accomplices: p.coins += fox_coins
    next: settling
  hunch:
    title: Pay the Bear
    text: Caught or not, if the thief is the Bear’s suspect, whoever played the Bear gains **{{ bear_coins }} :coin:**.
    say:
      - when: sleuths
        text: "{{ sleuths }} named the {{ thief }} with the Bear, and gains {{ bear_coins }} :coin:."
    panel: join
    at: settling
    do: |
      for p in sleuths: p.coins += bear_coins
    next: morning

  win:
    title: Win
    text: >
      The game ends after **{{ plural(nights, "night") }}**, or **{{ nights_for_three }}** with {{ words(3) }} players.
      Whoever has the **most coins** wins. Players who tie share the win.
    say: "{{ winners }} {{ noun(len(winners), 'wins', 'share the win') }}, with {{ winners[0].coins }} :coin:."
    panel: join
    at: morning
    when: night == last_night
    do: winners = with_most(p.coins for p in players)
    next: end game
  next-night:
    title: The next night
    text: >
      Keep your coins, and return your lanterns to the supply. Gather all the cards, hide a new thief and deal again.
      The player to the left of the one who started this night starts the next.
    at: morning
    do: |
      night += 1
      player = left_of(player)
    next: dusk

bots:
  # Counts the cards that it has not seen, and accuses the one that pays best on average.
  detective:
    - {move: accuse, best: "count(suspects, character) * reward(character)", ties: random}
    - {move: suspect, best: "count(suspects, character)", ties: random}
    - {move: name, best: "[character in glimpsed, count(suspects, character)]", ties: random}
    - {move: charge, best: rival.coins, ties: random}
    - {move: play, when: card == "Owl" and len(stalls) > 1}
    - {move: play, when: card == "Raccoon" and stalls}
    - {move: play, when: card == "Frog" and sum(len(p.witnesses) for p in rivals) > len(glimpsed) + 1}
    - {move: play, when: 'card not in ["Owl", "Frog"]', ties: random}
