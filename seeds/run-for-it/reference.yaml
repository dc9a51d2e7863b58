reference:
  subtitle: The whole game at a glance
  text: |
    :: badges

    ::: columns 3 2
    ::: box On your turn
    :: steps first-roll build push stop
    :::
    :: next-column
    ::: box Scoring
    :: rule scoring
    :: table points
    :::
    :::

    ::: columns 3 2
    ::: box Special rolls
    :: rules bust try-again full-straight
    :::
    :: next-column
    ::: box Start and finish
    :: rule roll-off win
    :::
    :::

    :: picture safe-stop 1-2
