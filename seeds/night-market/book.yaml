theme:
  base: harbour
  colors: {primary: "#2B2A63", accent: "#8F2440", panel: "#FBF3E0", tip: "#EEEBF7"}
  mascot: art/lanterns.svg
  edge: awning
  marker: disc

book:
  pages: 8
  cover:
    scene: art/market.svg
    lettering: {title: "#FFF4DC", second: "#F4B942", outline: "#171A3D", shadow: "#8F2440", text: "#FFF4DC", foot: "#FFFFFF"}
    tagline: One of these friendly faces is a thief
    goal: the most coins wins
    badges:
      - {value: "{{ len(cast) }}", label: cards}
      - {value: "{{ len(characters) }}", label: characters}
      - {value: "{{ len(thief) }}", label: thief}

  chapters:
    welcome:
      title: Welcome
      subtitle: Someone has made off with the takings
      text: |
        Every night, one card is hidden: the **thief**. Play the traders in your hand to earn coins and to see who is
        innocent. At dawn, name the thief for a reward. After the last night, the player with the **most coins** wins.

        :: components

        :: steps begin hide deal
        :: picture dealt

    turn:
      title: Your turn
      text: |
        :: rule play
        :: rules witnesses empty-stalls

        :: example night across=1

    cast:
      title: Who’s who
      subtitle: Any of them may be the thief
      text: |
        A card’s pennant has its **number**, and a **dot for each copy** in the deck.

        :: cards cast

        ## The cards in full

        ::: columns
        :: rules mouse frog hare raccoon
        :: next-column
        :: rules cat owl fox bear
        :::

    dawn:
      title: Dawn
      subtitle: Who did it?
      text: |
        :: steps dawn accuse catch
        :: table rewards
        :: rules escape hunch

        ::: tip Count the dots
        Every card that you have seen is innocent, but its copies may not be: if you have seen three Mice, the fourth may
        still be the thief. The more copies of a character are missing, the likelier it is. If two are just as likely,
        accuse the higher number, which pays more.
        :::

    deducing:
      title: Finding the thief
      text: |
        :: example dawn

    morning:
      title: Morning
      subtitle: The end of a night, and of the game
      text: |
        :: rules next-night win
        :: example escape

        ::: columns
        ::: tip Pick your moment
        Play an Owl or a Raccoon early, before the stalls are empty. Save a Frog until there are witnesses to see.
        :::
        ::: tip Light the way
        A lantern pays only if you are right. Play a Hare on a night when you also have a witness or a Frog.
        :::
        :: next-column
        ::: tip Listen for knocks
        A rival who knocks, and never shows that card, has it as a witness. That is one more to count off.
        :::
        ::: note About this game
        Night Market is balanced by simulation, with computer players. It has not been played by people.
        :::
        :::

tables:
  rewards:
    for: {name: characters}
    turned: true
    columns:
      - {heading: Reward for, cell: "{{ name }}"}
      - for: {lit: "[0, 1, 2, 3]"}
        heading: "With {{ lit }} :lantern:"
        given: {lanterns: lit}
        cell: "{{ reward(name) }}"
