# From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean.
examples:
  # Shows that exactly 100 wins.
  audit-win-exactly:
    show: false
    players: [Maya, Theo]
    given:
      Maya.score: "{{ target - 9 }}"
      pot: 9
    steps:
      - hold
      - legal: []
      - expect: {winners: [Maya], Maya.score: "{{ target }}"}

  # Shows that 99 does not win.
  audit-win-just-under:
    show: false
    players: [Maya, Theo]
    given:
      Maya.score: "{{ target - 7 }}"
    steps:
      - roll: [6]
      - hold
      - legal: [roll]
      - expect: {Maya.score: "{{ target - 1 }}", player: Theo, pot: 0}
