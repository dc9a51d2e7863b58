reference:
  subtitle: The whole game at a glance
  text: |
    ::: columns 5 4
    ::: box On your turn
    :: steps fresh-start roll place stop
    :::
    :: next-column
    :: picture glance
    :::

    ::: columns 5 4
    ::: box Clearing
    :: rules clear pick-up close-up shortest-line
    :::
    :: next-column
    ::: box Dice by grid size
    :: rule dice-limit
    :: table dice-by-grid
    :::
    :::

    ::: columns 5 4
    ::: box Scoring
    :: rules round-over next-round game-over
    :::
    :: next-column
    ::: box Setting up a round
    :: rules deal lay-out take-dice
    :::
    :::
