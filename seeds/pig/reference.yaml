reference:
  turn:
    roll:
      text: the die
      picture: glance-roll
    gain:
      title: Add
      text: "{{ die(2) }} to {{ die(6) }} go into your **pot**"
      picture: glance-pot
      repeat: as often as you dare
    bust:
      prompt: Rolled a 1?
      title: Lose the pot
      text: You score nothing this turn, but your score is safe.
      picture: glance-bust
    hold:
      prompt: Had enough?
      title: Hold
      text: Add your pot to your **score**, and pass the die.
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

# The positions in its pictures
examples:
  glance-roll:
    steps:
      - {roll: 5, show: false}
      - show: {shows: [die]}
  glance-pot:
    given: {pot: 12}
    steps:
      - roll: 5
  glance-bust:
    given: {pot: 17}
    steps:
      - roll: 1
  glance-hold:
    given: {pot: 21}
    steps:
      - hold
