theme:
  base: parlour
  colors: {primary: "#0E5A62", accent: "#B02A20", panel: "#EAF8F4"}
  fonts: {display: Lobster}
  mascot: art/card-player.svg
  edge: waves
  marker: disc

tables:
  points:
    for:
      kind: >
        [["Any eight", ["8♠"]], ["King, queen or jack", ["K♥", "Q♣", "J♦"]], ["Ace", ["A♦"]],
         ["Any other card", ["2♣", "6♥", "10♠"]]]
    turned: true
    columns:
      - {heading: Card, cell: "{{ kind[0] }}"}
      - {heading: Such as, cell: "{{ cards(kind[1]) }}"}
      - heading: Points
        cell: "**{{ 'Its number' if kind[0] == 'Any other card' else points(kind[1][0]) }}**"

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
      title: Dive in
      text: |
        Be the first to play all your cards, and score for those that the others still hold. Play deal after deal, until
        someone has **{{ plural(target, "point") }}**.

        ::: columns
        You need a pencil, paper, and an ordinary deck of {{ len(deck) }} cards with no jokers.

        :: steps deal turn-up begin
        :: next-column
        :: picture dealt
        :::

    turn:
      title: Your turn
      subtitle: Play if you can, and draw if you cannot
      text: |
        :: rules play draw pass

        :: example matching across=3

        ::: tip Spoilt for choice?
        Of the cards that match, it pays to play the highest: cards left in your hand score for a rival (page {{ page("ending") }}).
        An eight is worth saving for when nothing matches, unless someone is about to go out.
        :::

    eights:
      title: Crazy eights
      subtitle: The card that goes on anything
      text: |
        :: rules eight name-a-suit

        :: example wild across=3
        :: example drawing across=3

    ending:
      title: Scoring
      subtitle: The end of a deal, and of the game
      text: |
        :: rules go-out blocked-deal
        :: table points
        :: rules win deal-again

        :: example going-out 2
        :: example blocked
