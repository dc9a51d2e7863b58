# Slanted and sporty, with running lanes on the cover. fete.yaml says what each colour is for.
display_font: Lato-BlackItalic
ornament: lanes
slanted: true
corner: 3
colors:
  ink: "#1A1F36"
  quiet: "#555D78"
  primary: "#1D2B64"
  accent: "#1F5FD1"
  highlight: "#FFC61A"
  panel: "#EFF3FB"
  tip: "#FFF5D1"
  warning: "#BE2A3A"
  warning_panel: "#FDECEE"
