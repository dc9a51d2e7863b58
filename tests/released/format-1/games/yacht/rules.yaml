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
  # For the score sheet and the tables
  hints: >
    {box: joined(["Add up the ", face_of(box), "s"], "") if box in upper else {
       "Full house": "Three and two: add all",
       "Four alike": "Add those four",
       "Little straight": joined(["1 to 5:", straight_points, "points"], " "),
       "Big straight": joined(["2 to 6:", straight_points, "points"], " "),
       "Choice": "Any dice: add all",
       "Yacht": joined(["Five alike:", yacht_points, "points"], " ")}[box]
     for box in boxes}

invariants:
  - that: rolls_used <= rolls and not without(kept, hand)
    else: A turn has {{ plural(rolls, "roll") }}, and only dice that were rolled can be kept.

rules:
  begin:
    title: Begin
    text: Give everyone a column on the score sheet. Choose a first player; turns go to the left.
  roll:
    title: Roll
    text: Throw all five dice.
    say: "{{ player }} rolls {{ 'all five dice' if not before.kept else plural(5 - len(before.kept), 'die', 'dice') }}."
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
      Keep **any dice that you like**, and throw the others again. You get **up to {{ plural(rolls, "roll") }}** in all.

      A die that you kept earlier may be thrown again later.
    say:
      - {when: some, text: "Keeps {{ dice(some) }}."}
      - text: Keeps nothing.
    panel: join
    at: decide
    move: keep
    choose:
      some: {from: subsets(hand), else: Those dice are not on the table.}
    require:
      - that: rolls_used < rolls
        else: All {{ plural(rolls, "roll") }} are used, so {{ player }} must fill a box.
      - {that: len(some) < 5, else: "To keep them all, fill a box."}
    do: kept = some
    next: rolling
  score:
    title: Fill a box
    text: After any roll, you may stop and write your points in **one empty box**. After the last roll, you must.
    say:
      - when: sheet[box]
        text: "{{ player }} writes **{{ sheet[box] }}** under {{ box }}."
      - text: Nothing fits, so {{ player }} gives up {{ box }} for **0**.
    shows: [dice, sheet]
    at: decide
    move: score
    choose:
      box: {from: boxes, else: The sheet has no such box.}
    require:
      - that: box not in sheet
        else: "{{ player }} has already filled {{ box }}. Each box is used only once."
    do: sheet[box] = worth(box, hand)
    next: scored
  zero:
    title: No fit
    text: You may fill a box that your dice do not fit, and sometimes you have to. Write **0** in it.
  win:
    title: Win
    text: After **{{ len(boxes) }} rounds**, every box is full. The **highest total** wins, and players who tie share the win.
    say: Every box is full, and {{ winners }} {{ noun(len(winners), "wins", "win") }}.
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
