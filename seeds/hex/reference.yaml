reference:
  turn:
    place:
      title: Place
      text: a stone on **any empty cell**
      picture: placing
    win:
      prompt: Joined your two edges?
      title: You win!
      text: Any unbroken **chain** will do.
      picture: red-wins
  notes:
    begin:
      title: Sides
      text: "**Red** starts, and joins top to bottom. **Blue** joins left to right."
      picture: blue-wins
    chain:
      rules: [win]
      title: Chains
      text: Stones are joined if their cells **share a side**. They never move.
      picture: touching
    swap:
      title: Swap
      text: |
        {{ "Blue" if swap else "If agreed, Blue" }} may take over the first stone, on its **mirror image**.
      picture: swapping 2
    bridge:
      rules: [place]
      title: Bridges
      text: Two empty cells link your stones. Lose one? **Take the other.**
      picture: bridge 1
