theme:
  colors: {primary: "#143A66", accent: "#BB3527", panel: "#EDF5FB", tip: "#FFF6DC"}
  fonts: {display: Young Serif}
  edge: waves

tables:
  box-scores:
    for:
      sample: >
        [["Threes", [1, 3, 3, 3, 6]], ["Full house", [2, 2, 5, 5, 5]], ["Four alike", [1, 6, 6, 6, 6]],
         ["Little straight", numbers(1, 5)], ["Big straight", numbers(2, 6)], ["Choice", [3, 4, 4, 5, 6]],
         ["Yacht", [2] * 5]]
    columns:
      - {heading: Box, cell: "**{{ 'Ones to Sixes' if sample[0] in upper else sample[0] }}**"}
      - heading: How it scores
        cell: "{{ 'Six boxes, one for each number: add those dice' if sample[0] in upper else hints[sample[0]] }}"
      - {heading: This roll, cell: "{{ dice(sample[1]) }}"}
      - heading: would score
        cell: "{{ worth(sample[0], sample[1]) }}{{ ' in ' + sample[0] if sample[0] in upper else '' }}"

book:
  cover:
    style: block
    scene: art/yacht.svg
    lettering: {title: "#143A66", text: "#143A66", foot: "#FFFFFF"}
    dice: [5, 5, 5, 5, 5]
    tagline: Five dice, and one box to fill each turn
    goal: the highest total wins
    badges:
      - {value: "{{ len(boxes) }}", label: turns each}

  chapters:
    start:
      title: Welcome aboard
      text: |
        You have {{ words(len(boxes)) }} **boxes** on the score sheet, and each asks for different dice. Every turn, you
        roll and then fill one box with points. When all are full, the **highest total** wins.

        ## What you need
        :: components

        ::: columns
        ## Setup
        :: rule begin
        :: next-column
        :: picture empty-sheet
        :::

    turn:
      title: Your turn
      subtitle: Roll, keep what you like, and fill a box
      text: |
        :: steps roll keep score

        :: example full-house 1-3 across=3
        :: example change-of-plan across=3

    boxes:
      title: The boxes
      subtitle: What your dice are worth
      text: |
        You fill each box **once**, in **any order**. The same dice often fit several boxes.

        :: table box-scores

        A **yacht** is five dice that show the same number. It also fits Four alike, where you add only four of the dice.
        It is not a full house, and scores {{ worth("Full house", [6] * 5) }} in that box. A second yacht earns no bonus.

        :: example filling-a-box five-alike across=2

    ending:
      title: Into harbour
      subtitle: The last boxes, and the end of the game
      text: |
        :: rules zero win

        :: example last-turn 1-2 across=2

        ### The final sheets
        :: picture last-turn 3

        ::: tip How rare is a yacht?
        Even if you roll for nothing else, only **{{ percent(odds("yacht"), 1, 1) }}** of your turns end with one.
        So when you must write a 0, it often pays to put it in Yacht.
        :::

    score-sheet:
      title: Score sheet
      subtitle: Copy this page for each game
      text: |
        :: score-sheet
