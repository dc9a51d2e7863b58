theme:
  colors: {primary: "#8E2A56", accent: "#B8325F", highlight: "#F6B94A", panel: "#FDF0F1", tip: "#FFF6DF", warning_panel: "#FBE0DB", warning: "#A52C1B"}

tables:
  stakes:
    for: {stake: "[5, 10, 15, 20, 25, 30]"}
    columns:
      - {heading: Hold, cell: "{{ stake }}", bar: stake}
      - heading: Roll once more
        cell: "{{ decimal(odds('one-more-roll', stake), 1) }}"
        bar: odds('one-more-roll', stake)
  faces:
    for: {shown: "numbers(1, 6)"}
    turned: true
    columns:
      - {heading: You roll, cell: "{{ die(shown) }}"}
      - {heading: Your pot, cell: "**{{ 'is lost' if shown == 1 else joined(['+', shown], '') }}**"}

book:
  cover:
    style: block
    dice: [4, 6, 5, 1]
    tagline: One die, and one question. Dare you roll again?
    goal: about ten minutes
    badges:
      - {value: 1, label: die}
      - {value: "{{ target }}", label: points to win}

  chapters:
    turn:
      title: How to play
      subtitle: Roll as often as you dare
      text: |
        You need one ordinary die, a pencil and paper.
        :: rule begin

        ::: columns 3 2
        :: steps roll gain hold
        :: next-column
        ::: warning Beware of the one
        :: rule bust
        :::
        :::

        :: example banking across=3

    winning:
      title: Losing the pot, and winning the game
      subtitle: Only banked points count
      text: |
        :: example greedy across=3

        ## The end of the game
        :: rule win
        :: example finish across=3

        ## When should you hold?
        ::: columns 2 3
        The chart sets each pot beside what one more roll makes of it, on average. Rolling pays until the pot reaches
        20. Hold there, and a turn is worth about {{ decimal(odds("usual-turn"), 1) }} points.

        Be bolder when someone else is close to winning.
        :: next-column
        :: chart stakes
        :::
