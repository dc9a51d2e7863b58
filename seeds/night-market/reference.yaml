reference:
  turn:
    play:
      title: Play
      text: one card, **face up**
      picture: glance-play
    power:
      rules: [mouse, frog, hare, raccoon, cat, owl, fox, bear]
      title: Do
      text: what the card says
      picture: glance-power
  notes:
    dusk:
      rules: [begin, hide, deal]
      title: Each night
      text: >
        Hide one card as the **thief**. Deal out **{{ cards_dealt }}** evenly; the rest are the **stalls**.
        Start the game with {{ starting_coins }} :coin: each.
    dawn:
      rules: [dawn, accuse, catch, escape, hunch]
      title: At dawn
      text: >
        When all hold one card, show those. All **accuse** at once. If right, gain **{{ bounty }} :coin:**, plus the thief’s
        number, plus {{ lantern_coins }} :coin: for each :lantern:. Then pay the Fox and the Bear.
    win:
      rules: [win, next-night]
      title: Morning
      text: >
        Return all :lantern:; the start passes left. After **{{ plural(nights, "night") }}** ({{ nights_for_three }} with
        {{ words(3) }} players), the **most coins** wins.
  text: |
    :: cards cast

# The positions in its pictures
examples:
  glance-play:
    given: {thief: [Cat], stalls: [], Maya.hand: [Owl, Fox], Theo.hand: [Frog, Hare]}
    steps:
      - play: Fox
  glance-power:
    at: power
    gets: [Cat]
    given: {thief: [Mouse], stalls: [Cat], Maya.hand: [Owl], Maya.played: [Hare], Theo.hand: [Frog, Hare]}
    steps:
      - expect: {cleared: [Cat]}
