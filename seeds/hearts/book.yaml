theme:
  base: parlour
  colors: {primary: "#17594A", accent: "#B3222B", panel: "#FAF4E6"}
  fonts: {display: Fraunces}
  marker: disc
  mascot: art/queen.svg

tables:
  passes:
    for: {n: "numbers(1, len(directions))"}
    turned: true
    columns:
      - {heading: Deals, cell: "{{ n }}, {{ n + len(directions) }}, {{ n + 2 * len(directions) }}…"}
      - {heading: Pass, cell: "**{{ capital(passing_to(directions[n - 1])) }}**"}
  points:
    for: {kind: '[["Each heart", "2♥"], ["The queen of spades", "Q♠"], ["Any other card", "2♣"]]'}
    turned: true
    columns:
      - {heading: Card, cell: "{{ kind[0] }}"}
      - {heading: Points, cell: "**{{ kind[1].points }}**"}

book:
  pages: 8
  cover:
    scene: art/moonlit-table.svg
    lettering: {title: "#FFF6E2", outline: "#B3222B", shadow: "#0E1230", text: "#FCE9B0"}
    tagline: Dodge every heart, or dare to take them all
    goal: the lowest score wins
    badges:
      - {value: "{{ '2♥'.points }}", label: per heart}
      - {value: "{{ 'Q♠'.points }}", label: for the queen}
      - {value: "{{ target }}", label: to finish}

  chapters:
    start:
      title: Deal and pass
      text: |
        Everyone plays a card, and one player wins them all: that is a **trick**. Try not to win hearts or the queen of
        spades, {{ card("Q♠") }}. They are worth points, and **points are bad**: after several deals, the lowest score wins.

        ::: columns
        ## Deal

        Four play, with {{ len(pack) }} cards in four **suits**: clubs {{ card("♣") }}, diamonds {{ card("♦") }},
        spades {{ card("♠") }} and hearts {{ card("♥") }}. The **ace is high**, then king, queen, jack, and ten down to two.

        :: rule deal
        :: next-column
        ## Pass

        :: rule pass keep
        :::

        :: table passes

        :: example passing across=2

    tricks:
      title: Playing a trick
      text: |
        :: rules lead play take

        :: example whole-trick
        :: example following

    limits:
      title: The early tricks
      text: |
        :: rules open first-trick break-hearts
        :: example breaking 2

    ending:
      title: Scoring
      text: |
        :: rules score
        :: table points
        :: rules win deal-again
        :: example scoring 2

        ::: tip Check the count
        The points of one deal add up to **{{ all_points }}**, unless someone shoots the moon (page {{ page("chapter:moon") }}).
        :::

    moon:
      title: Shoot the moon
      text: |
        :: rule shoot-the-moon
        :: example moon across=1

        ::: columns
        ::: tip Going for it
        You need high cards in every suit that you hold, and above all high hearts. Miss by one heart, and you score
        **{{ all_points - "2♥".points }}**.
        :::
        :: next-column
        ::: warning Stopping it
        Has one player taken every point so far? Win a trick with a heart in it. A few points cost you less than
        **{{ all_points }}**.
        :::
        :::

    tips:
      title: Playing well
      text: |
        ::: columns
        ## Empty a suit

        Pass your last clubs or diamonds. When that suit is led, you can throw away a heart or the {{ card("Q♠") }}.

        ## Keep low spades

        They let you follow suit without winning. With few of them, pass the {{ card("Q♠") }}, {{ card("K♠") }} and {{ card("A♠") }}.
        :: next-column
        ## Flush out the queen

        If you have no spade above the jack, lead spades. Whoever holds the {{ card("Q♠") }} may soon have to play it.

        ## Duck high

        To **duck** is to play under the winning card. Use the highest card that still loses.
        :::

        :: example ducking

        ## Which Hearts is this?

        House rules differ, so agree on these before you deal.

        | In this book | Some players |
        |---|---|
        | The {{ card("2♣") }} starts the first trick | allow any club |
        | No points may be played on the first trick | allow them |
        | The {{ card("Q♠") }} breaks hearts | let only a heart break them |
        | With only hearts and the {{ card("Q♠") }}, you must lead the queen until hearts are broken | let you lead a heart |
        | No card or feat takes points off | give a bonus for the {{ card("J♦") }}, or for winning no tricks |
