reference:
  turn:
    place:
      prompt: Men in hand?
      title: Place
      text: one on **any empty point**
      picture: placing
    slide:
      prompt: Hand empty?
      title: Slide
      text: to the **next point** on a line
      picture: one-step
    fly:
      prompt: Only {{ words(flying_at) }} men?
      text: to **any empty point**
      picture: flight
    mill:
      title: A mill?
      text: |
        **three** on one line

        If not, your turn ends.
      picture: three-in-line
    capture:
      text: Take one of your opponent's men. Those **in a mill** are safe, unless all of them are.
      picture: protected
  notes:
    begin:
      title: Start
      text: Take **{{ words(men_each) }} men** each. Black goes first.
    win:
      rules: [too-few, blocked]
      title: Win
      text: Leave your opponent with **two men**, or with **no move**.
    draw:
      text: "**{{ quiet_limit }} slides or flights** in a row with no capture are a shared win."
