theme:
  base: parlour
  colors: {primary: "#0E5A62", accent: "#B02A20", panel: "#EAF8F4"}
  fonts: {display: Lobster}
  mascot: art/card-player.svg
  edge: waves
  marker: disc

tables:
  points:
    for: {some: '[["8♠"], ["K♥", "Q♣", "J♦"], ["10♠"], ["6♥"], ["A♦"]]'}
    turned: true
    columns:
      - {heading: Card, cell: "{{ cards(some) }}"}
      - {heading: Points, cell: "**{{ points(some[0]) }}**"}

book:
  cover:
    style: block
    scene: art/octopus.svg
    lettering: {title: "#B02A20", second: "#0E5A62", text: "#1F2A37", foot: "#FFFFFF", tilt: 6}
    cards: '["K♣", "8♠", "8♥", "8♣", "8♦", "A♥"]'
    tagline: Match suit, match rank, or go wild
    goal: first to {{ target }} points wins

  chapters:
    start:
      title: Setting up
      subtitle: Be the first to get rid of your cards
      text: |
        ::: columns
        You need an ordinary deck of {{ len(deck) }} cards without jokers, a pencil and paper.

        :: steps deal turn-up begin
        :: next-column
        :: picture dealt
        :::

    turn:
      title: Your turn
      subtitle: Play if you can, and draw if you cannot
      text: |
        ::: columns 3 2
        :: rules play draw pass
        :: next-column
        ::: tip Suit and rank
        The suits are {{ cards(suits) }}. A card's rank is its number or letter.
        :::
        :::

        :: example matching across=3
        :: example drawing across=3

    eights:
      title: Eights, and the end of a deal
      subtitle: Worth a lot to you, and more to whoever goes out
      text: |
        ::: columns
        :: rules eight
        :: next-column
        :: rules name-a-suit
        :::

        :: example wild across=3

        ::: columns
        ## Going out
        :: rule go-out
        :: next-column
        ## Winning
        :: rule win deal-again
        :::

        :: table points
        :: picture going-out 2
