reference:
  subtitle: The whole game at a glance
  text: |
    :: badges

    ::: columns
    ::: box On your turn
    :: steps open-up roll shut stuck
    :::
    :: next-column
    ::: box Good to know
    :: rules one-die shut-the-box win
    :::
    :::

    :: picture opening across=2
    :: table totals
