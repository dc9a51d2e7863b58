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
    title: Begin
    text: Choose a first player, and someone to keep score. Turns go to the left.
  game-over:
    title: Win
    text: When the last lap is over, the **highest score** wins. Players who tie share the win.
    say: The lap is over, and {{ winners }} {{ noun(len(winners), "wins", "win") }} with {{ thousands(winners[0].score) }}.
    shows: [race, scores]
    at: turn
    when: score >= target
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  roll:
    title: Roll
    text: Throw all your free dice. Your turn starts with **all {{ words(dice) }}**.
    say: "{{ player }} rolls {{ plural(len(rolled), 'die', 'dice') }}."
    at: [turn, decide]
    move: roll
    do: rolled = roll(free)
    next: rolled
  farkle:
    title: Farkle
    text: If **no die scores**, you have farkled. Your turn is over and its points are lost, but your score is safe.
    say:
      - when: before.pot
        text: Nothing scores. Farkle! The {{ thousands(before.pot) }} points are lost.
      - text: Nothing scores. Farkle!
    panel: join
    at: rolled
    when: not worth(rolled)
    do: pot = 0
    next: end turn
  keep:
    title: Set dice aside
    text: |
      Set aside **at least one** scoring die or set, and add its points to this turn's total.

      Each roll scores by itself. You can never add to a set from an earlier roll.
    say: "{{ dice(some) }} {{ noun(len(some), 'scores', 'score') }} {{ thousands(worth(some)) }}."
    panel: join
    highlight: some
    at: rolled
    move: keep
    choose:
      some: {from: subsets(rolled), else: Those dice were not rolled.}
    require:
      - {that: some, else: Set aside at least one die.}
      - that: not idle(some)
        else: "{{ dice(idle(some)) }} {{ noun(len(idle(some)), 'scores', 'score') }} nothing, and cannot be set aside."
    do: |
      pot += worth(some)
      kept += some
      rolled = without(rolled, some)
    next: decide
  sets:
    title: Larger sets
    text: In a set, each die after the third **doubles** the points, so {{ dice([4] * 4) }} score {{ alike(4, 4) }}.
  hot-dice:
    title: Hot dice
    text: Once all {{ words(dice) }} dice have scored, they are **all free again**. Your total for the turn carries on.
    say: Every die has scored, so all {{ words(dice) }} are free again.
    shows: [free, pot]
    at: decide
    when: not free
    do: kept = []
  bank:
    title: Bank, or roll on
    text: Add this turn's total to your **score**, and pass the dice. Or risk it all, and roll the dice that are left.
    say: "{{ player }} banks **{{ thousands(pot) }}**{{ ', which starts the last lap' if last_lap and not before.last_lap else '' }}."
    shows: [pot, score]
    at: decide
    move: bank
    require:
      - that: score or pot >= opening
        else: "{{ player }} is not on the board yet, and needs {{ opening }} in one turn."
    do: score += pot
    next: end turn
  on-the-board:
    title: Getting on the board
    text: The first time that you bank, you need **at least {{ opening }}** in that turn. After that, any amount will do.
  last-lap:
    title: The last lap
    text: When someone's score reaches **{{ thousands(target) }}**, every other player gets **one more turn**.

bots:
  # Takes all that scores. It banks 300 or more when few dice are left, and on the last lap only to take the lead.
  steady:
    - {move: keep, best: worth(some)}
    - move: bank
      when: >
        score + pot > max(p.score for p in players) if last_lap
        else pot >= 300 and free <= 3
    - {move: roll}
