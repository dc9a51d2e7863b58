# Calm and bookish: navy, brick red and cream. fete.yaml says what each colour is for.
display_font: Fraunces
ornament: none
edge: ripple
marker: disc
slanted: false
corner: 5
colors:
  ink: "#211C33"
  quiet: "#5B586B"
  primary: "#17465F"
  accent: "#A83A1E"
  highlight: "#F4B942"
  panel: "#F8F0DC"
  tip: "#E7F1F4"
  warning: "#A83A1E"
  warning_panel: "#FBEBE4"
