theme: fete

tables:
  scores:
    example: whole-game
    rule: round-over
    turned: true
    columns:
      - {heading: Round, cell: "{{ round }}", total: Total}
      - for: {p: players}
        heading: "{{ p }}{{ ' (the winner)' if p in winners else '' }}"
        cell: "{{ p.score - before.p.score }}"
        total: "{{ p.score }}"
  dice-by-grid:
    for: {down: "numbers(1, rows)[::-1]"}
    columns:
      - {heading: Your grid, cell: "{{ plural(down, 'row') }}"}
      - for: {across: "numbers(1, columns)[::-1]"}
        heading: "{{ plural(across, 'column') }}"
        given: {grid: "[[1] * across] * down"}
        cell: "{{ plural(dice_allowed, 'die', 'dice') if dice_allowed >= shortest_line else '–' }}"

book:
  pages: 9
  cover:
    scene: art/garden-party.svg
    lettering: {outline: "#0E5A62", second: "#0E5A62", text: "#0E5A62", foot: "#FFFFFF"}
    tagline: Get the whole family home, one line at a time
    goal: the lowest total wins
    badges:
      - {value: "{{ dice }}", label: "{{ noun(dice, 'die', 'dice') }} each"}
      - {value: "{{ rolls }}", label: "{{ noun(rolls, 'roll') }} a turn"}
      - {value: "{{ rounds }}", label: "{{ noun(rounds, 'round') }}"}

  chapters:
    welcome:
      title: Welcome to the reunion
      text: |
        The party is over, but nobody wants to leave! Roll dice to match your relatives, and wave them off a whole
        **line** at a time: a row across, or a column down.

        ::: columns
        ## Your goal
        Empty your grid of cards before anyone else does. Cards that you are left with count against you.
        :: next-column
        ## Who wins
        ::: brief
        :: rule game-over
        :::
        :::

        ## What you need
        :: components

        ::: columns 6 5
        ## Set up
        :: steps deal lay-out take-dice first-player
        :: next-column
        :: picture dealt
        :::

    turn:
      title: Take your turn
      text: |
        Try to cover a whole row or column of your own grid. You have **up to {{ plural(dice, "die", "dice") }}**. If
        some are still on your cards, first choose whether to take them back (page {{ page("fresh-start") }}).

        :: steps roll place stop
        :: example three-rolls

        ::: columns
        ::: tip You never have to place
        Maya could have covered her 2s, but she kept those dice free to roll again.
        :::
        :: next-column
        ::: tip Filled a line?
        It clears at once, and that ends your turn. Page {{ page("clearing") }} shows how.
        :::
        :::

    clearing:
      title: Clear an entire line
      text: |
        Fill a row or a column, and those relatives go home. Then close the gap and check your dice
        (page {{ page("collapse") }}).

        :: rules clear pick-up
        :: example column-clears gap-only near-miss 2

        ::: columns
        ::: tip Longer is better
        In a new grid, a row sends {{ plural(columns, "relative") }} home, and a column sends {{ rows }}.
        :::
        :: next-column
        ::: tip Across or down?
        You need not say which line you are after. Spread your dice, and take the one that fills.
        :::
        :::

    fresh-start:
      title: An optional fresh start
      text: |
        If your last turn left dice on your cards, this one begins with a choice.

        :: rules dice-stay fresh-start
        :: example keep-them take-them-back 2

        ::: columns
        ::: tip Which is better?
        **Taking back** clears a line more often. **Keeping** is a gamble, which can pay off with a longer line.
        :::
        :: next-column
        ::: tip Know your odds
        Played well, Theo clears some line this turn **{{ percent(odds("keeping")) }}** of the time by keeping, and
        **{{ percent(odds("taking-back")) }}** by taking back.
        :::
        :::

    collapse:
      title: How the grid collapses
      text: |
        :: rules close-up dice-limit
        :: example rows-slide-up
        :: example columns-slide-left

    last-cards:
      title: The last cards
      text: |
        Nobody goes home alone, and the last few guests are the hardest to shift.

        :: rules shortest-line last-line
        :: example last-line 1-3 gap-only

        ## How many dice do I own?
        :: table dice-by-grid

        ::: columns
        ::: tip Twins are stubborn
        A last pair clears in one turn **{{ percent(odds("last-pair")) }}** of the time if they differ, and
        **{{ percent(odds("last-twins")) }}** if they match.
        :::
        :: next-column
        ::: warning Table manners
        :: rule too-many-dice
        :::
        :::

    scoring:
      title: Rounds and scoring
      text: |
        :: rules round-over next-round game-over
        :: variants
        :: example going-out 3

        ## A whole game
        Here is the score sheet of another game. Each 0 shows who went out in that round.
        :: table scores

        ::: tip House rulings
        This rulebook is unofficial. Where the publisher’s rules are silent, the answers are our own:

        ::: columns
        - {{ min_players }} to {{ max_players }} players; the deck and its names
        - Stopping early (page {{ page("stop") }})
        - Dice on other cards after a clear (page {{ page("pick-up") }})
        :: next-column
        - A turn with no free dice (page {{ page("rule:fresh-start") }})
        - Who starts the next round (above)
        - A tie for the lowest total (above)
        :::
        :::
