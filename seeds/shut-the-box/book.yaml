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
      - {heading: Ways to shut it, cell: "**{{ len(ways(amount)) }}**"}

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
      subtitle: An old game from inns and harbours
      text: |
        ::: columns 3 2
        ## Your goal
        Each roll lets you flip down tiles that add up to it. Keep going for as long as you can, because whatever is
        left standing counts against you.
        ::: brief
        :: rule shut-the-box
        :::
        :: next-column
        ## Who starts?
        :: rule begin
        :::

        ## What you need
        :: components

    turn:
      title: Your turn
      subtitle: Any tiles will do, if they make your total
      text: |
        ::: columns 3 2
        :: steps open-up roll shut
        :: next-column
        ::: tip Reading the pictures
        A dark tile is being shut. Those that lie flat were shut earlier.
        :::
        :::

        :: example opening across=2
        :: example choices across=2

        ## Which totals come up?
        :: table totals

    ending:
      title: Scoring and winning
      subtitle: What is left standing counts against you
      text: |
        ::: columns
        ## When you are stuck
        :: rule stuck
        :: next-column
        ## Who wins?
        :: rule win shut-the-box
        :::

        :: example stuck 1-2 across=2

        ::: columns
        ## Down to one die
        :: rule one-die
        :: next-column
        :: picture passing
        :::

        :: example shutting across=2

        ::: tip Shut the high tiles first
        Play that way, and you will shut the box on **{{ percent(odds("shutting")) }}** of your turns, and score about
        {{ decimal(odds("usual-score"), 0) }} on average.
        :::
