theme:
  colors: {primary: "#4A1D6B", accent: "#B93A14", panel: "#F6F1FA", tip: "#FFF4DB"}
  fonts: {display: Lobster}
  ornament: sparks
  edge: diamonds
  marker: seal

tables:
  singles:
    for: {some: "[[1], [5], numbers(1, 6), [2, 2, 4, 4, 6, 6]]"}
    columns:
      - {heading: Dice, cell: "{{ dice(some) }}"}
      - heading: What it is
        cell: "{{ 'A single die' if len(some) == 1 else 'A straight' if most_alike(some) == 1 else 'Any three pairs' }}"
      - {heading: Points, cell: "**{{ thousands(worth(some)) }}**"}
  sets:
    for: {face: "numbers(1, 6)"}
    columns:
      - {heading: Three alike, cell: "{{ dice([face] * 3) }}"}
      - {heading: Points, cell: "**{{ thousands(worth([face] * 3)) }}**"}
      - for: {copies: "numbers(4, dice)"}
        heading: "{{ capital(words(copies)) }}"
        cell: "{{ thousands(worth([face] * copies)) }}"
  risk:
    for: {thrown: "numbers(1, dice)"}
    turned: true
    columns:
      - {heading: Dice rolled, cell: "{{ plural(thrown, 'die', 'dice') }}"}
      - {heading: Chance of a farkle, cell: "**{{ percent(odds('farkle', thrown)) }}**"}
      - {heading: Exactly, cell: "{{ fraction(odds('farkle', thrown)) }}"}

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
    scoring:
      title: What scores
      subtitle: Ones, fives, sets and patterns
      text: |
        ::: columns
        Roll the dice, set aside some that score, and roll the rest for more. Stop in time and the points are yours.
        Roll nothing that scores, and you lose them.
        :: next-column
        You need {{ words(dice) }} dice, a pencil and paper.
        :: rule begin
        :::

        ::: columns
        :: table singles
        :: next-column
        :: table sets
        :::

        ::: tip Every family scores it differently
        :: rule sets

        These are our values. Agree on yours before you start.
        :::

    turn:
      title: Your turn
      subtitle: Roll, set aside, and decide
      text: |
        ::: columns 3 2
        :: steps roll keep bank
        :: next-column
        ::: tip Getting on the board
        :: rule on-the-board
        :::
        ::: warning Every roll is a risk
        ::: brief
        :: rule farkle
        :::
        Page {{ page("risk") }} gives the odds.
        :::
        :::

        :: example good-turn idle-dice across=2

    luck:
      title: Farkles and hot dice
      subtitle: The worst that can happen, and the best
      text: |
        ::: columns
        ## Farkle!
        :: rule farkle
        :: next-column
        ## Hot dice
        :: rule hot-dice
        :::

        :: example farkled across=2
        :: example hot across=2


    ending:
      title: The last lap
      subtitle: It is not over until everyone has had a go
      text: |
        ::: columns
        ## One more turn each
        :: rule last-lap
        :: next-column
        ## Who wins?
        :: rule game-over
        :::

        :: example last-lap 1-3 6 across=2

        ## How risky is one more roll?
        :: table risk

        ::: tip Chasing the leader?
        Second place is worth nothing. On your last turn, never bank until you have the lead.
        :::
