reference:
  turn:
    place:
      title: Place
      text: a disc, and **flip** all that it traps
      picture: flipping
    pass:
      prompt: Nothing to trap?
      title: Pass
      text: only if you must
      picture: stuck
  notes:
    start:
      rules: [place]
      title: Start
      text: Put black on e4 and d5, and white on d4 and e5. **Black** goes first.
      picture: first-discs
    trap:
      rules: [place]
      title: Trap
      text: A line must have **no gap**, and must end in a disc of yours.
      picture: gap
    flip:
      title: Every direction
      text: Flip each line that the **new disc** traps. A flipped disc flips no others.
      picture: three-ways 2
    win:
      title: Win
      text: When neither of you can play, **more discs** wins. A tie is shared.
      picture: shared-win
