theme:
  colors: {primary: "#4A1D6B", accent: "#B93A14", panel: "#F6F1FA", tip: "#FFF4DB"}
  fonts: {display: Lobster}
  ornament: sparks
  edge: diamonds
  marker: seal

tables:
  combinations:
    for: {some: "[[1], [5], numbers(1, 6), [2, 2, 4, 4, 6, 6]]"}
    columns:
      - heading: You roll
        cell: >
          {{ ('A single ' + joined(some, '')) if len(some) == 1 else 'A straight' if most_alike(some) == 1 else 'Three different pairs' }}
      - {heading: Dice, cell: "{{ dice(some) }}"}
      - {heading: Points, cell: "**{{ thousands(worth(some)) }}**"}
  risk:
    for: {thrown: "numbers(1, dice)"}
    turned: true
    columns:
      - {heading: Dice rolled, cell: "{{ plural(thrown, 'die', 'dice') }}"}
      - {heading: Chance of a farkle, cell: "**{{ percent(odds('farkle', thrown)) }}**"}

book:
  cover:
    style: block
    scene: art/dice-cup.svg
    lettering: {title: "#FFE9A8", shadow: "#E4492D", text: "#FFFFFF", foot: "#FFFFFF", tilt: 7}
    dice: [1, 5, 5, 5, 2, 1]
    tagline: Bank your points, or roll for more?
    goal: the highest score wins
    badges:
      - {value: "{{ dice }}", label: dice}
      - {value: "{{ thousands(target) }}", label: starts the last lap}

  chapters:
    start:
      title: Before you start
      text: |
        Roll the dice, set aside some that score, and roll the rest for more. Stop in time, and the points are yours.
        Roll nothing that scores, and you lose them!

        ## Your goal
        Race to **{{ thousands(target) }} points**. Once someone gets there, the others have one last turn, and the
        highest score wins.

        ## What you need
        :: components

        :: rules begin

    scoring:
      title: What scores
      text: |
        Every family scores Farkle a little differently, so agree on these values first.

        ::: columns 2 3
        ## Scoring dice
        A {{ die(1) }} or a {{ die(5) }} scores alone. Other dice score only in a **combination**: a straight,
        three pairs or a set.

        Four alike and a pair do not count as three pairs.
        :: next-column
        :: table combinations
        :::

        :: rules sets
        :: table set-scores

        :: example one-roll alternatives across=3

    turn:
      title: Your turn
      text: |
        :: steps roll keep bank
        :: rules farkle on-the-board

        :: example good-turn across=3

    luck:
      title: Good luck and bad
      text: |
        :: rules hot-dice

        :: example hot across=3
        :: example farkled idle-dice across=3

    ending:
      title: The last lap
      text: |
        :: rules last-lap game-over

        :: example last-lap across=2

        ## How risky is one more roll?
        :: table risk
