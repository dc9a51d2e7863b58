reference:
  turn:
    roll:
      text: the die, at least once
      picture: first-roll
    gain:
      title: Add
      text: any roll but a {{ die(1) }} to your **pot**
      picture: glance-pot
      repeat: as often as you dare
    bust:
      prompt: Rolled a 1?
      title: Lose the pot
      text: You score nothing this turn, but keep your earlier score.
      picture: glance-bust
    hold:
      prompt: Had enough?
      title: Hold
      text: Add your pot to your **score**, where it is safe for good.
      picture: glance-hold
  notes:
    begin:
      title: Start
      text: The youngest player starts, and play passes to the left. Every turn begins with an **empty pot**.
    win:
      title: Win
      text: When you hold and your score reaches **{{ target }} or more**, you win at once.
  text: |
    :: table faces
