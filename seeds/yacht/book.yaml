theme:
  colors: {primary: "#143A66", accent: "#BB3527", panel: "#EDF5FB", tip: "#FFF6DC"}
  fonts: {display: Young Serif}
  edge: waves

tables:
  boxes:
    for:
      sample: >
        [["Threes", [1, 3, 3, 3, 6]], ["Full house", [2, 2, 5, 5, 5]], ["Four alike", [1, 6, 6, 6, 6]],
         ["Little straight", numbers(1, 5)], ["Big straight", numbers(2, 6)], ["Choice", [3, 4, 4, 5, 6]],
         ["Yacht", [2] * 5]]
    columns:
      - {heading: Box, cell: "**{{ 'Ones to Sixes' if sample[0] in upper else sample[0] }}**"}
      - {heading: How it scores, cell: "{{ 'Add up that number' if sample[0] in upper else hints[sample[0]] }}"}
      - {heading: For example, cell: "{{ dice(sample[1]) }}"}
      - heading: Points
        cell: "**{{ worth(sample[0], sample[1]) }}**{{ ' in ' + sample[0] if sample[0] in upper else '' }}"

book:
  cover:
    style: block
    scene: art/yacht.svg
    lettering: {title: "#143A66", text: "#143A66", foot: "#FFFFFF"}
    dice: [5, 5, 5, 5, 5]
    tagline: Five dice, and one box to fill each turn
    goal: the highest total wins
    badges:
      - {value: 5, label: dice}
      - {value: "{{ rolls }}", label: "{{ noun(rolls, 'roll') }} a turn"}
      - {value: "{{ len(boxes) }}", label: turns each}

  chapters:
    start:
      title: Welcome aboard
      subtitle: The goal, the pieces and the boxes
      text: |
        ::: columns
        On each turn you roll for a good hand of dice, and enter it in one of your {{ words(len(boxes)) }} boxes.
        ::: brief
        :: rule win
        :::
        :: next-column
        You need five dice, a pencil, and the score sheet on page {{ page("score-sheet") }}.
        :: rule begin
        :::

        :: table boxes

    turn:
      title: Your turn
      subtitle: Roll, keep, and fill a box
      text: |
        ::: columns 3 2
        :: steps roll keep score
        :: next-column
        ::: tip Reading the pictures
        The dark dice are the ones that are kept. The discs count the rolls that are left.
        :::
        :::

        :: example full-house 1-3 across=3
        :: picture full-house 4-5 across=2
        :: example change-of-plan across=3

    ending:
      title: The end of the voyage
      subtitle: The fewer boxes are left, the harder it gets
      text: |
        ::: columns
        ## When nothing fits
        :: rule zero
        :: next-column
        ## Who wins?
        :: rule win
        :::

        :: example last-turn 1-2 across=2
        :: picture last-turn 3

        ::: tip How rare is a yacht?
        Even if you roll for nothing else, only **{{ percent(odds("yacht"), 1, 1) }}** of your turns end with five alike.
        When you must give up a box, Yacht or Ones costs you least.
        :::

    score-sheet:
      title: Score sheet
      subtitle: Copy this page for each game
      text: |
        :: score-sheet
