minutes: 10

theme:
  colors: {primary: "#7A2348", accent: "#BC2F60", panel: "#FFF6DF", tip: "#FDF0F1", warning_panel: "#FBE0DB", warning: "#A52C1B"}
  ornament: sparks
  mascot: art/piggy-bank.svg
  marker: disc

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
    scene: art/pig.svg
    lettering: {outline: "#5A1F38", text: "#5A1F38", foot: "#FFFFFF", tilt: 4}
    dice: [6]
    tagline: One die. Dare you roll again?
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
