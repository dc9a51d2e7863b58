reference:
  turn:
    roll:
      text: all three dice, once
      picture: glance 1
    stow:
      title: Stow
      text: one die in **any empty space** of your hold
      picture: glance 2
    sell:
      rules: [sell, haul]
      prompt: Do the other two fit?
      title: Sell
      text: Cross the **next box** of one row. Circle **a rope** for each point that their total is out.
      picture: glance 3
    pass:
      prompt: No sale?
      title: Pass
      text: It costs nothing.
  notes:
    count:
      title: Scoring
      text: >
        A cross scores **{{ cross_points }}**, and a full row its **bonus**. Two equal neighbours in the hold score
        **{{ pair_points }}**, and a spare rope **1**.
    win:
      rules: [win, begin]
      text: Turns pass left. After **{{ len(hold) }} turns each**, the **highest total** wins. Ties share the win.
  text: |
    :: table rows
