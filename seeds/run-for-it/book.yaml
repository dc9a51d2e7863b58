theme:
  base: sprint
  colors: {accent: "#C4401C"}
  mascot: art/sprinting-die.svg

tables:
  points:
    for: {length: "numbers(1, dice)"}
    columns:
      - heading: Your straight
        cell: "{{ dice(numbers(1, length)) }}"
      - heading: Points
        given: {straight: "numbers(1, length)"}
        cell: "**{{ worth }}**"
  roll-or-stop:
    for: {held: "numbers(1, dice - 1)"}
    columns:
      - {heading: Held, cell: "{{ plural(held, 'die', 'dice') }}"}
      - {heading: Bust risk, cell: "{{ percent(1 - odds('next-number', held)) }}"}
      - heading: Stop
        given: {straight: "numbers(1, held)"}
        cell: "{{ worth }}"
        bar: worth
      - heading: Roll on
        cell: "{{ decimal(odds('roll-on', held), 1) }}"
        bar: odds('roll-on', held)
      - heading: Best
        given: {straight: "numbers(1, held)"}
        cell: "**{{ 'Roll' if odds('roll-on', held) > worth else 'Stop' }}**"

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
      subtitle: The idea, the pieces, and who goes first
      text: |
        ::: columns 3 2
        ## Your goal
        Roll the dice and line up a **straight**. The longer it gets, the more it scores. But each new roll puts
        it at risk.
        ::: brief
        :: rule win
        :::
        :: next-column
        ::: tip What is a straight?
        Dice that count up from {{ die(1) }} with no gaps, such as {{ dice([1, 2, 3]) }}. Even a lone {{ die(1) }} counts.
        :::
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
      subtitle: Roll, build, and decide when to stop
      text: |
        ::: columns 3 2
        :: steps first-roll build push stop
        :: next-column
        ::: warning Every roll is a risk
        ::: brief
        :: rule bust
        :::
        Page {{ page("bust") }} has more on busting.
        :::
        ::: tip Roll or stop?
        Page {{ page("roll-or-stop") }} shows which pays better.
        :::
        :::

        :: example safe-stop gap across=1

    second-chances:
      title: Busts and second chances
      subtitle: When your number does not come up
      text: |
        ::: columns
        ## Miss, and you bust
        :: rule bust
        :: next-column
        ::: tip How often does a turn get going?
        Of all opening rolls, **{{ percent(odds("good-start")) }}** show a {{ die(1) }}, and a further
        **{{ percent(odds("another-try")) }}** earn another try.
        :::
        :::

        :: example bust

        ## Another try
        ::: columns
        :: rule try-again
        :::

        :: example another-try no-start

    scoring:
      title: Scoring and winning
      subtitle: Only banked points count
      text: |
        ::: columns 3 2
        :: rules scoring full-straight win

        ::: tip House rulings
        These points are our own: a tie to start (page {{ page("roll-off-tie") }}), keeping fewer dice than you could
        (page {{ page("build") }}), how many tries you may earn (page {{ page("try-again") }}), a lone {{ die(1) }}, a full
        straight, and when the game ends.
        :::
        :: next-column
        :: table points
        :::

        :: example all-the-way

        ## Roll or stop?
        Here is what stopping scores, beside the average from rolling on and then playing your best. A well-played turn
        is worth {{ decimal(odds("best-turn"), 1) }} points.

        ::: columns
        :: table roll-or-stop
        :: next-column
        :: chart roll-or-stop
        :::
