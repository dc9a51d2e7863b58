theme:
  base: parlour
  colors: {primary: "#134A4A", accent: "#B8371F", panel: "#EFF6EF"}
  fonts: {display: Fraunces}
  edge: chequers
  marker: disc
  mascot: art/penguins.svg

book:
  pages: 6
  cover:
    style: block
    scene: art/penguin-flips.svg
    lettering: {title: "#FFFBF0", outline: "#191826", shadow: "#2F9068", text: "#FFE19A", foot: "#FFFFFF"}
    tagline: Trap a line, then turn it over
    goal: finish with more discs

  chapters:
    start:
      title: Set up
      text: |
        Every disc is black on one side and white on the other. Trap your opponent's discs between two of yours, and
        they **flip** to your colour. Have more discs than your opponent at the end, and you win.

        ::: columns
        1. Take a board of 8 × 8 squares, and share out the **{{ len(board) }} discs**. If you run out, use your opponent's.
        2. Put **four discs** in the middle, as shown: white on d4 and e5, and black on e4 and d5.
        3. Choose colours. **Black goes first**, and then you take turns.

        A square is named by its column and its row, so a1 is at the top left. In the examples, Maya is Black and Theo
        is White.
        :: next-column
        :: picture start
        :::

    turn:
      title: Your turn
      text: |
        :: steps place flip
        :: example choosing

        ::: tip Flip in good order
        Keep a finger on your new disc until you have looked along every line from it. The diagonals are the easiest to miss.
        :::

    lines:
      title: Which discs flip?
      text: |
        Look outwards from your new disc in all **eight directions**. Wherever you pass only your opponent's discs and
        then meet one of your own, flip them. You may not leave any out, and a flipped disc flips no others.

        :: example three-ways

        ## Three things stop a line

        :: example gap edge shielded

    ending:
      title: The end
      text: |
        :: rules pass win
        :: example last-moves

        ::: tip Playing a match
        Swap colours and play again. Add up each player's discs from both games, and the higher total takes the match.
        :::

    tips:
      title: Playing well
      text: |
        ::: columns
        ## Go for the corners

        A corner can never be flipped, and it makes the discs along its edges safe too. Keep off the three squares round
        an empty one.
        :: next-column
        ## Flip few at first

        An early lead means little. The fewer discs you have on the outside of the group, the fewer moves your opponent
        can choose from.
        :::

        :: example corner
        :: example opening
