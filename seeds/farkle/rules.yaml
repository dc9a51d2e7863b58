format: 1
title: Farkle
players: {min: 2, max: 6}

settings:
  dice: 6
  target: 10000
  opening: 500        # the least that a player's first banked turn may be
  single: {1: 100, 5: 50}
  triple: {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}
  straight: 1500
  three_pairs: 1500

state:
  player: {score: 0}
  turn: {rolled: [], kept: [], pot: 0}

terms:
  free: dice - len(kept)
  # Each die after the third doubles the set.
  alike(face, copies): >
    triple[face] * [1, 2, 4, 8][copies - 3] if copies >= 3
    else single[face] * copies if face in single else 0
  pattern(some): >
    0 if len(some) != 6
    else straight if most_alike(some) == 1
    else three_pairs if all(count(some, face) == 2 for face in some) else 0
  worth(some): pattern(some) or sum(alike(face, count(some, face)) for face in distinct(some))
  idle(some): "[] if pattern(some) else [face for face in some if not alike(face, count(some, face))]"
  last_lap: any(p.score >= target for p in players)

invariants:
  - that: all(p.score == 0 or p.score >= opening for p in players)
    else: Nobody is on the board with less than {{ opening }}.

rules:
  begin:
    title: Set up
    text: Choose someone to keep score, and someone to go first. Everyone starts at 0, and turns pass to the left.
  game-over:
    title: The highest score wins
    text: When the last lap is over, compare scores. The **highest** wins, and players who tie share the win.
    say: The last lap is over, and **{{ winners }} {{ noun(len(winners), "wins", "win") }}** with {{ thousands(winners[0].score) }}.
    shows: [scores]
    at: turn
    when: score >= target
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  roll:
    title: Roll
    text: Start your turn by rolling **all {{ words(dice) }} dice**. After that, roll only those that you have not set aside.
    picture: glance-roll
    say: >
      {{ player if not kept and not pot else capital(they(player)) }} rolls
      {{ "the other" if kept else "all" }} {{ words(len(rolled)) if len(rolled) > 1 else "die" }}{{ "" if kept else " dice" }}.
    at: [turn, decide]
    move: roll
    do: rolled = roll(free)
    next: rolled
  farkle:
    title: Farkle!
    text: >
      If no die in a roll scores, you **farkle**. Your turn ends and you lose your turn total, but your score is safe.
    picture: glance-farkle
    say:
      - when: before.pot
        text: Nothing scores. **Farkle!** {{ capital(they(player)) }} loses the {{ thousands(before.pot) }}.
      - text: Nothing scores. **Farkle!**
    panel: join
    at: rolled
    when: not worth(rolled)
    do: pot = 0
    next: end turn
  keep:
    title: Set dice aside
    text: >
      Set aside **at least one** scoring die or combination, and add the points to your **turn total**.
      Take only dice that score; you need not take them all.
    picture: [glance-keep, glance-total]
    say: >
      {{ capital(they(player)) }} sets aside {{ dice(some) }} for
      {{ summed([pattern(some)] if pattern(some) else [alike(face, count(some, face)) for face in distinct(some)]) }}.
    panel: join
    at: rolled
    move: keep
    choose:
      some: {from: subsets(rolled), else: Those dice were not rolled.}
    require:
      - {that: some, else: Set aside at least one die.}
      - that: not idle(some)
        else: "{{ player }} cannot set aside {{ dice(idle(some)) }}: only dice that score may be set aside."
    do: |
      pot += worth(some)
      kept += some
      rolled = without(rolled, some)
    next: decide
  sets:
    title: Sets
    text: >
      A **set** is three or more dice alike in one roll. Each die after the third **doubles the set’s points**, so
      {{ dice([4, 4, 4]) }} scores {{ thousands(worth([4, 4, 4])) }} and {{ dice([4, 4, 4, 4]) }} scores {{ thousands(worth([4, 4, 4, 4])) }}.
      You may take just three of four alike. Two triples score as two sets.
      **Each roll scores by itself**: you can never add to a set from an earlier roll.
  hot-dice:
    title: Hot dice
    text: >
      Set aside all {{ words(dice) }} dice, in one roll or several, and you have **hot dice**.
      Bank now, or **roll all {{ words(dice) }} again** and keep adding to your turn total. A farkle still loses your whole turn total.
    picture: hot 1
    say: "**Hot dice!** {{ capital(they(player)) }} may bank {{ thousands(pot) }}, or roll all {{ words(dice) }} again."
    shows: [free, pot]
    at: decide
    when: not free
    do: kept = []
  bank:
    title: Bank, or roll again
    text: >
      **Bank** to add your turn total to your score and end your turn. Or risk it, and **roll again**.
    picture: glance-bank
    say:
      - when: last_lap and not before.last_lap
        text: "{{ player }} banks: {{ summed([before.score, pot]) }}. That starts the last lap."
      - when: before.score
        text: "{{ capital(they(player)) }} banks: {{ summed([before.score, pot]) }}."
      - text: "{{ capital(they(player)) }} banks **{{ thousands(pot) }}**, and is on the board."
    shows: [kept, pot, score]
    at: decide
    move: bank
    require:
      - that: score or pot >= opening
        else: "{{ player }} cannot bank {{ pot }}. {{ capital(they(player)) }} needs {{ opening }} to get on the board, so {{ they(player) }} must roll again."
    do: score += pot
    next: end turn
  on-the-board:
    title: Getting on the board
    text: >
      Your first bank of the game must be **{{ opening }} or more**; with less, you must roll again.
      After that you are **on the board**, and may bank any amount.
  last-lap:
    title: One more turn each
    text: >
      When you bank and your score is **{{ thousands(target) }} or more**, the **last lap** begins.
      Every other player gets one more turn to beat you. Another player who gets there does not restart the lap.

bots:
  # Takes all that scores. It banks 300 or more when few dice are left, and on the last lap only to take the lead.
  steady:
    - {move: keep, best: worth(some)}
    - move: bank
      when: >
        score + pot > max(p.score for p in players) if last_lap
        else pot >= 300 and free <= 3
    - {move: roll}
