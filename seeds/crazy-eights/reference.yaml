reference:
  subtitle: The whole game at a glance
  text: |
    ::: columns
    ::: box On your turn
    :: rules play draw pass
    :::
    :: next-column
    ::: box Eights
    :: rules eight name-a-suit
    :::
    :::

    :: picture matching across=3

    ::: columns
    ::: box Setting up
    :: rules deal begin
    :::
    :: next-column
    ::: box Scoring
    :: rules go-out win
    :::
    :::

    :: table points
