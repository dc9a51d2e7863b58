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
      - {heading: Cards across, cell: "{{ plural(down, 'row') }}"}
      - for: {across: "numbers(1, columns)[::-1]"}
        heading: "{{ across }}"
        given: {grid: "[[1] * across] * down"}
        cell: "{{ dice_allowed if dice_allowed >= shortest_line else '–' }}"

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
      subtitle: The goal, the pieces, and how to set up
      text: |
        ::: columns 3 2
        ## Your goal
        The party is over, but nobody wants to leave! Roll dice to match your relatives and wave them off, a whole
        line at a time. Cards that you are left with count against you.
        ::: brief
        :: rule game-over
        :::
        :: next-column
        ::: tip What is a line?
        A **line** is a whole row (across) or a whole column (down) of your cards. Page {{ page("clearing") }} shows
        how to clear one.
        :::
        :::

        ## What you need
        :: components

        ::: columns
        ## Set up
        :: steps deal lay-out take-dice first-player

        ::: tip Reading the pictures
        In this book’s examples, a dark die is one that goes on a card. A band around cards marks the line to watch.
        :::
        :: next-column
        :: picture dealt
        :::

    turn:
      title: Take your turn
      subtitle: Roll, match, place
      text: |
        ::: columns 2 1
        You play only on your own grid, with **up to {{ plural(dice, "die", "dice") }}**. If some are still on your
        cards from an earlier turn, first choose whether to take them back (page {{ page("fresh-start") }}). Then:

        :: steps roll place stop

        Page {{ page("clearing") }} shows what happens when you fill a whole line.
        :: next-column
        :: picture turn-begins
        :::

        :: example three-rolls

        ::: columns
        ::: tip You never have to place a die
        Maya could have covered other cards, but saved those dice for the middle row.
        :::
        :: next-column
        ::: warning Table manners
        :: rule too-many-dice
        :::
        :::

    clearing:
      title: Clear an entire line
      subtitle: Fill a row or a column, and those relatives go home
      text: |
        ::: columns
        ## Cover every card
        :: rule clear
        :: next-column
        ## Wave them off
        :: rule pick-up
        :::

        :: example row-clears gap-only
        :: example column-clears gap-only near-miss 2

    fresh-start:
      title: An optional fresh start
      subtitle: Build on your last turn, or begin again
      text: |
        ::: columns
        ## Keep your dice…
        :: rule dice-stay
        :: next-column
        ## …or take them back
        :: rule fresh-start
        :::

        ::: columns 2 1
        :: example keep-them
        :: next-column
        ## Which is better?
        **Keep** your dice to work on a long line, which sends more relatives home at once.

        **Take them back** to have more dice to roll, and more lines to try for.

        ::: tip Know your odds
        Played well, Theo clears a line this turn **{{ percent(odds("keeping")) }}** of the time by keeping the dice,
        and **{{ percent(odds("taking-back")) }}** by taking them back.
        :::
        :::

        :: example take-them-back too-late

    collapse:
      title: How the grid collapses
      subtitle: Fewer cards, and then fewer dice
      text: |
        ::: columns
        ## Close the gap
        :: rule close-up
        :: next-column
        ## Check your dice
        :: rule dice-limit
        :::

        :: example rows-slide-up
        :: example columns-slide-left

    last-cards:
      title: The last cards
      subtitle: Nobody goes home alone
      text: |
        ::: columns
        ## No short lines
        :: rule shortest-line
        :: next-column
        ## All together now
        :: rule last-line
        :::

        :: example short-line
        :: example last-line 1-3 gap-only

        ::: columns 2 1
        :: picture one-card 2
        :: next-column
        ::: tip Twins are stubborn
        A last pair of different relatives clears in one turn **{{ percent(odds("last-pair")) }}** of the time; a pair
        of the same, only **{{ percent(odds("last-twins")) }}**.
        :::
        :::

    scoring:
      title: Rounds and scoring
      subtitle: Everyone who is still at the party counts against you
      text: |
        ::: columns
        ## End the round
        :: rule round-over
        :: next-column
        ## Play on
        :: rule next-round
        :::

        :: example going-out 1 3

        ## Win the game
        :: rule game-over

        Here is the score sheet of a whole game. Each 0 shows who went out.
        :: table scores

        ::: tip House rulings
        The published rules leave these points open, so this book’s answers are our own.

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
