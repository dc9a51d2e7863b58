theme:
  base: harbour
  colors: {primary: "#135E7A", accent: "#B23F1E", panel: "#E9F3F5", tip: "#FCF3DC"}
  edge: waves
  mascot: art/fish.svg

tables:
  rows:
    for: {row: "[name for name in orders]"}
    columns:
      - {heading: Row, cell: "**{{ capital(row) }}**"}
      - heading: Your total must be
        cell: "{{ {'fish': 'the box’s number, or more', 'timber': 'exactly the box’s number', 'salt': 'the box’s number, or less'}[row] }}"
      - {heading: Its boxes, cell: "{{ joined(orders[row], ' · ') }}"}
      - {heading: Bonus, cell: "{{ bonus[row] }}"}

book:
  cover:
    style: block
    scene: art/quay.svg
    lettering: {title: "#0F4A61", text: "#0F4A61", foot: "#FFFFFF"}
    tagline: Stow one die, and sell the other two
    goal: the highest total wins
    badges:
      - {value: "{{ len(hold) }}", label: turns each}

  chapters:
    start:
      title: On the quay
      text: |
        The boats are in, and the buyers are waiting. Every turn you roll three dice: one goes into your **hold**, and
        the other two are sold as :fish: fish, :timber: timber or :salt: salt. The die that suits your hold is often the one
        that the buyers want.

        ## What you need
        :: components

        ## Setup
        :: rule begin

        ::: note
        This game is balanced by simulation. It has not been played by people.
        :::

    turn:
      title: Your turn
      subtitle: Roll, stow one die, and sell the rest
      text: |
        :: steps roll stow sell

        :: example good-catch across=3

    market:
      title: The market
      subtitle: What the buyers want, and how to stretch a total
      text: |
        :: table rows

        :: rules haul pass

        :: example hauling across=3

    ending:
      title: The day’s end
      subtitle: When every hold is full
      text: |
        :: rules win count

        ::: tip Spend ropes where they count
        A spare rope scores only 1, and a cross scores {{ cross_points }}. But the last boxes of a row are the hardest,
        so keep a rope or two for the bonus.
        :::

        ### The final sheets
        :: picture last-turn across=2

    sheet:
      title: Your sheet
      subtitle: Copy this page for each player
      text: |
        :: score-sheet
