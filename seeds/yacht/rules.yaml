format: 1
title: Yacht
players: {min: 1, max: 6}

settings:
  rolls: 3
  straight_points: 30
  yacht_points: 50
  upper: [Ones, Twos, Threes, Fours, Fives, Sixes]
  lower: [Full house, Four alike, Little straight, Big straight, Choice, Yacht]

state:
  player: {sheet: {}}     # each box that is filled, with its points
  turn: {hand: [], kept: [], rolls_used: 0}

terms:
  boxes: upper + lower
  score: sum(sheet[box] for box in sheet)
  face_of(box): index_of(upper, box) + 1
  # The dice are in order, so the middle one is part of any set of three or more.
  worth(box, five): >
    face_of(box) * count(five, face_of(box)) if box in upper
    else sum(five) if box == "Choice"
    else sum(five) * (most_alike(five) == 3 and len(distinct(five)) == 2) if box == "Full house"
    else 4 * five[2] * (most_alike(five) >= 4) if box == "Four alike"
    else straight_points * (five == numbers(1, 5)) if box == "Little straight"
    else straight_points * (five == numbers(2, 6)) if box == "Big straight"
    else yacht_points * (most_alike(five) == 5)
  # How each box scores, for the score sheet and the tables
  hints: >
    {box: joined(["Add up your ", face_of(box), "s"], "") if box in upper else {
       "Full house": "Three of one number, two of another: add all five",
       "Four alike": "Four of one number: add those four dice",
       "Little straight": joined(["The run 1-2-3-4-5: always", straight_points], " "),
       "Big straight": joined(["The run 2-3-4-5-6: always", straight_points], " "),
       "Choice": "Any dice: add all five",
       "Yacht": joined(["Five of one number: always", yacht_points], " ")}[box]
     for box in boxes}

invariants:
  - that: rolls_used <= rolls and not without(kept, hand)
    else: A turn has {{ plural(rolls, "roll") }}, and only dice that were rolled can be kept.

rules:
  begin:
    title: Setup
    text: |
      Copy the score sheet on page {{ page("score-sheet") }}, and write each player's name at the top of a column.

      Choose who goes first. Turns then pass to the left.
  roll:
    title: Roll
    text: Roll **all five dice**. If you like what you see, you may fill a box straight away.
    picture: glance-roll
    say:
      - when: rolls_used == 1
        text: "{{ player }} rolls all five dice."
      - when: len(before.kept) == 4
        text: "{{ capital(they(player)) }} rolls the other die, and gets a {{ without(hand, before.kept) }}."
      - text: >
          {{ capital(they(player)) }} rolls {{ words(5 - len(before.kept)) }} dice again, and gets {{ without(hand, before.kept) }}.
    at: [turn, rolling]
    move: roll
    do: |
      hand = sorted(kept + roll(5 - len(kept)))
      kept = []
      rolls_used += 1
    next: decide
  keep:
    title: Keep and roll again
    text: |
      **Keep any dice** you like, or none, and roll the rest again. You have **up to {{ plural(rolls, "roll") }}** in all.
      You may change your mind, and roll a die that you kept earlier.
    picture: glance-keep
    say:
      - when: len(some) > 1 and len(distinct(some)) == 1
        text: "{{ capital(they(player)) }} keeps {{ words(len(some)) }} {{ some[0] }}s."
      - {when: some, text: "{{ capital(they(player)) }} keeps {{ some }}."}
      - text: "{{ capital(they(player)) }} keeps nothing."
    panel: join
    at: decide
    move: keep
    choose:
      some: {from: subsets(hand), else: Those dice are not on the table.}
    require:
      - that: rolls_used < rolls
        else: "{{ player }} cannot keep dice and roll again: {{ they(player) }} has had {{ plural(rolls, 'roll') }}, and must fill a box."
      - {that: len(some) < 5, else: "To keep them all, fill a box."}
    do: kept = some
    next: rolling
  score:
    title: Fill a box
    text: |
      When you like your dice, or have no rolls left, choose **one empty box** and write what they score there
      (page {{ page("boxes") }}). If they do not fit that box, write **0**.
    picture: glance-score
    say:
      - when: not sheet[box]
        text: "{{ capital(their(player)) }} dice do not fit {{ box }}, so {{ they(player) }} writes **0** there."
      - when: box in upper
        text: "{{ player }} fills {{ box }}: {{ summed([one for one in hand if one == face_of(box)]) }}."
      - when: box in ["Full house", "Four alike", "Choice"]
        text: "{{ player }} fills {{ box }}: {{ summed([hand[2]] * 4 if box == 'Four alike' else hand) }}."
      - text: "{{ player }} fills {{ box }} for **{{ plural(sheet[box], 'point') }}**."
    shows: [dice, sheet]
    at: decide
    move: score
    choose:
      box: {from: boxes, else: The sheet has no such box.}
    require:
      - that: box not in sheet
        else: "{{ player }} cannot fill {{ box }} again: {{ they(player) }} already has {{ sheet[box] }} there."
    do: sheet[box] = worth(box, hand)
    next: scored
  zero:
    title: Taking a zero
    text: |
      You must fill an empty box **every turn**. If your dice do not fit it, write **0**: it is now full.
      You may pick such a box on purpose, but dice that fit never score 0.
  win:
    title: Who wins?
    text: |
      After **{{ len(boxes) }} turns each**, every box is full. Add up your column: the **highest total** wins.
      Players who tie share the win. Alone, try to beat your best total.
    say: >
      Every box is full, so they add up. {{ winners }} {{ noun(len(winners), "wins", "win") }}
      with **{{ plural(winners[0].score, "point") }}**.
    shows: [sheets]
    at: scored
    when: all(len(p.sheet) == len(boxes) for p in players)
    do: winners = [p for p in players if p.score == max(q.score for q in players)]
    next: end game
  pass-the-dice:
    at: scored
    next: end turn

bots:
  # Collects dice that are alike, stops for a big box, and spares Choice while it can.
  collector:
    - move: score
      when: box != "Choice" and worth(box, hand) >= 25
      best: worth(box, hand)
    - move: keep
      when: len(distinct(some)) == 1
      best: [len(some), sum(some)]
    - move: score
      best: worth(box, hand) - (3 * face_of(box) if box in upper else 15 if box == "Choice" else 7)
    - {move: roll}
