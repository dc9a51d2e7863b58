theme:
  base: parlour
  colors: {primary: "#17493C", accent: "#9C4A17", panel: "#F8F2E6", tip: "#E9F2EC"}

tables:
  totals:
    for: {amount: "numbers(2, 12)"}
    turned: true
    columns:
      - {heading: Total, cell: "{{ amount }}"}
      - heading: Rolls in 36
        cell: "{{ count([a + b for a in numbers(1, 6) for b in numbers(1, 6)], amount) }}"

book:
  cover:
    style: block
    scene: art/tavern-box.svg
    lettering: {title: "#FBE6B8", second: "#FFC43D", text: "#FFFFFF", foot: "#FFFFFF"}
    tagline: Roll, add up, and flip down every tile
    goal: the lowest score wins
    badges:
      - {value: "{{ tiles }}", label: tiles}
      - {value: 2, label: dice}
      - {value: 1, label: turn each}

  chapters:
    start:
      title: Before you start
      text: |
        ## Your goal
        In this old game from inns and harbours, each roll lets you flip down tiles. Flip them all to **shut the box**
        and win. If nobody does, the tiles left standing count against you, and the lowest score wins.

        ## What you need
        :: components

        :: rules begin

    turn:
      title: Your turn
      text: |
        :: steps open-up roll shut stuck

        :: example opening across=2

    choices:
      title: Your choices
      text: |
        :: rules one-die

        :: example passing wrong-total across=2
        :: example choices alternatives across=2

        ## Which totals come up?
        Of the 36 rolls that two dice can make, here is how many give each total. It pays to leave tiles that can make the
        common ones.
        :: table totals

    ending:
      title: How to win
      text: |
        :: rules shut-the-box win

        :: example shutting across=2
        :: example stuck across=2

        ::: tip It pays to shut high tiles first
        Play that way, and you will shut the box on **{{ percent(odds("shutting")) }}** of your turns, and score about
        {{ decimal(odds("usual-score"), 0) }} on average.
        :::
