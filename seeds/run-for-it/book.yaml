theme:
  base: sprint
  colors: {accent: "#C4401C"}
  mascot: art/sprinting-die.svg

tables:
  points:
    for: {length: "numbers(1, dice)"}
    turned: true
    columns:
      - {heading: "Stop here,", cell: "{{ die(length) }}"}
      - {heading: score this, given: {straight: "numbers(1, length)"}, cell: "**{{ worth }}**"}
  risk:
    for: {held: "numbers(1, dice - 1)"}
    turned: true
    columns:
      - {heading: Run for it from, cell: "{{ die(held) }}"}
      - {heading: Chance of a bust, cell: "**{{ percent(1 - odds('next-number', held)) }}**"}
  roll-or-stop:
    for: {held: "numbers(1, dice - 1)"}
    columns:
      - {heading: Dice in your straight, cell: "{{ held }}"}
      - {heading: Stop, given: {straight: "numbers(1, held)"}, cell: "{{ worth }}", bar: worth}
      - heading: Run for it, on average
        cell: "{{ decimal(odds('roll-on', held), 1) }}"
        bar: odds('roll-on', held)

book:
  cover:
    style: block
    scene: art/running-track.svg
    lettering: {second: "#D9F04A", outline: "#16235A", text: "#FFFFFF", foot: "#FFFFFF"}
    tagline: Stop while you are ahead, or roll for more?
    badges:
      - {value: "{{ dice }}", label: dice}
      - {value: "{{ points_per_die }}", label: "{{ noun(points_per_die, 'point') }} a die"}
      - {value: "{{ target }}", label: points to win}

  chapters:
    start:
      title: On your marks
      subtitle: The goal, the pieces, and who goes first
      text: |
        ::: columns
        ## Your goal
        Be the first to reach **{{ target }} points**. You score by building a **straight**. The longer it gets, the more
        it is worth, but every new roll puts it at risk.
        :: next-column
        ## What is a straight?
        It is a row of dice that counts up from {{ die(1) }} with no gaps, such as {{ dice([1, 2, 3]) }}. Even a lone {{ die(1) }}
        is a straight.
        :::

        ## What you need
        :: components

        ::: columns
        ## Who starts?
        :: rule roll-off roll-off-tie
        :: next-column
        :: picture who-starts
        :::

    turn:
      title: Your turn
      subtitle: Build a straight, and stop before you bust
      text: |
        :: steps first-roll build push
        :: rule scoring
        :: table points
        :: example safe-stop
        :: rules bust no-gaps try-again
        :: picture bust 2 gap another-try 1 across=3

    scoring:
      title: The finish line
      subtitle: Scoring, winning, and when to run for it
      text: |
        :: rules stop full-straight win
        :: example all-the-way

        ::: columns 2 3
        ## Stop or run?
        As the chart shows, it pays to **run for it** from a lone {{ die(1) }}, and to **stop** once you have kept two dice
        or more, unless a rival is about to win.
        :: next-column
        :: chart roll-or-stop
        :::

        :: table risk

        ::: columns 3 2
        ::: tip House rulings
        The usual rules leave some points open, so this book gives its own answers on ties to start, keeping fewer dice,
        unlimited tries, scoring a single die, stopping at a full straight, and winning at once.
        :::
        :: next-column
        ::: tip Short of time?
        :: variants
        :::
        :::
