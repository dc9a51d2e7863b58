theme:
  base: parlour
  colors: {primary: "#6B3319", accent: "#A63A24", panel: "#F4F4E4"}
  edge: awning
  mascot: art/mill.svg

words: {mark_line: mill}

book:
  pages: 6
  cover:
    style: block
    scene: art/windmill.svg
    lettering: {title: "#5A2A14", second: "#A63A24", outline: "#FFF8E8", text: "#35201A", foot: "#FFFFFF"}
    tagline: Make a mill, take a man
    goal: leave your opponent two men

  chapters:
    start:
      title: Set up
      text: |
        Line up three of your men to make a **mill**, and you capture one of your opponent's. Leave them with only two
        men, or with no move, and you win.

        ::: columns
        :: rule begin

        Take turns. A game has up to three stages:

        1. **Place** your men, one on each turn.
        2. **Slide** them along the lines.
        3. **Fly**, if you are down to {{ words(flying_at) }}.

        A point is named by its column and its row, so a1 is at the bottom left. In the examples, Maya is Black and Theo
        is White.
        :: next-column
        :: picture start
        :::

    placing:
      title: Place and capture
      text: |
        :: rules place mill capture
        :: example first-mill

    moving:
      title: Slide and fly
      text: |
        :: rules slide fly
        :: example sliding

        ::: warning Keep to the lines
        No line runs diagonally, or through the middle of the board. So c4 and e4 are not neighbours, and a7, b6 and c5 are no mill.
        :::

    ending:
      title: The end
      text: |
        :: rules too-few blocked draw
        :: example flying blocking

        ::: tip Agree before you start
        House rules differ. Some players allow no flying, and some never take a man from a mill, even when there is no other.
        :::

    tips:
      title: Playing well
      text: |
        ::: columns
        ## Take the crossings

        A man on b4, d6, f4 or d2 has four ways to go. A man in a corner has only two, and is easily shut in. Spread out as you place, and look for two threats at once.
        :: next-column
        ## Open and close

        Slide a man out of a mill, and back on a later turn: that is a **new mill**. Best of all is a man that closes one mill each time that it opens another.
        :::

        :: example fork
        :: example running-mill
