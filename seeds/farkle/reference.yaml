reference:
  subtitle: The whole game at a glance
  text: |
    ::: columns
    ::: box On your turn
    :: steps roll keep bank
    :: rules farkle
    :::
    :: next-column
    ::: box Good to know
    :: rules hot-dice on-the-board last-lap game-over
    :::
    :::

    ::: columns
    :: table singles
    :: next-column
    :: table sets
    :::

    :: table risk
