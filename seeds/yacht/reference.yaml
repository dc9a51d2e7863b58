reference:
  subtitle: The whole game at a glance
  text: |
    ::: columns 3 2
    ::: box On your turn
    :: steps roll keep score
    :::
    :: next-column
    ::: box Good to know
    :: rules zero win
    :::
    :::

    :: table boxes
    :: picture change-of-plan across=3
