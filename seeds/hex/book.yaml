theme:
  base: fete
  colors: {primary: "#5A3410", accent: "#B82A26", panel: "#EEF5FB"}
  edge: diamonds
  marker: seal
  ornament: sparks
  mascot: art/bee.svg

words: {mark_line: chain}

book:
  pages: 6
  cover:
    style: block
    scene: art/honeycomb.svg
    lettering: {title: "#FFFFFF", outline: "#3A2410", shadow: "#C9302C", text: "#3A2410", foot: "#FFFFFF", tilt: 4}
    tagline: Build a path, and block the other
    goal: the first to join their edges wins

  chapters:
    start:
      title: Set up
      text: |
        Each of you owns two opposite edges of the board. Add one stone at a time, and be the first to **join your edges**.

        :: rule begin
        :: picture start

    turn:
      title: Your turn
      text: |
        Take turns to add one stone. In the examples, Maya is Red, with triangles, and Theo is Blue, with squares.

        :: rules place win
        :: example red-wins

    game:
      title: First and last moves
      text: |
        The only way to stop your opponent for good is to finish your own chain, so every good block also builds.

        :: example opening
        :: example blue-wins

    swap:
      title: A fairer start
      text: |
        :: rules swap
        :: example swapping

        ::: tip Choosing a first stone
        If Blue may swap, a strong start in the middle will only be taken from you. Begin near an edge, with a stone that
        you would be as happy to face as to own.
        :::

    tips:
      title: Playing well
      text: |
        ::: columns
        ## Build bridges

        Two stones that share two empty neighbours are a **bridge**. They are as good as joined, and cross the board
        twice as fast.
        :: next-column
        ## Block from a distance

        A stone right in front of a chain is easy to walk round. Stand two or three cells back, where it is heading.
        :::

        :: example bridge
        :: example ladder

        ::: tip Start small
        For a quick game, leave out some rows and as many columns. Seven of each are enough to learn on.
        :::
