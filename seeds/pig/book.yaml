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
      - {heading: Points in the pot, cell: "{{ stake }}"}
      - {heading: Hold, cell: "{{ stake }}", bar: stake}
      - heading: Roll once more, on average
        cell: "{{ decimal(odds('one-more-roll', stake), 1) }}"
        bar: odds('one-more-roll', stake)
  faces:
    for: {shown: "numbers(1, 6)"}
    turned: true
    columns:
      - {heading: You roll, cell: "{{ die(shown) }}"}
      - {heading: Your pot, cell: "**{{ 'lost' if shown == 1 else joined(['+', shown], '') }}**"}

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
    start:
      title: Get ready
      subtitle: The goal, the pieces, and who goes first
      text: |
        ::: columns
        ## Your goal
        Be the first to score **{{ target }} points**. On your turn, roll as often as you dare. The longer you go on,
        the more you can gain, and the more you have to lose.
        :: next-column
        ## Pot and score
        The points that you roll go into your **pot**, where a single {{ die(1) }} can wipe them out. **Hold** in time,
        and they join your **score**, where they are safe for good.
        :::

        :: table faces

        ::: columns
        ## What you need
        :: components
        :: next-column
        ## Who starts?
        :: rule begin
        :::

    turn:
      title: Your turn
      subtitle: Roll as often as you dare
      text: |
        :: rules roll gain bust hold
        :: example banking across=3

    winning:
      title: Winning the game
      subtitle: Know when to hold
      text: |
        :: rules win
        :: example finish across=3

        ::: columns 2 3
        ## When to hold
        It pays to hold once your pot is **20 or more**, or enough to win. If a rival is close, it can pay to be bolder.

        The chart compares your pot now with its average after one more roll.
        :: next-column
        :: chart stakes
        :::

        :: example greedy across=3
