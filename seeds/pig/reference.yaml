reference:
  subtitle: The whole game at a glance
  text: |
    :: badges

    ::: columns
    ::: box On your turn
    :: steps roll gain hold
    :::
    :: next-column
    ::: box Risk and reward
    :: rules bust win begin
    :::
    :::

    :: table faces
    :: picture banking across=3
    :: picture greedy across=3
