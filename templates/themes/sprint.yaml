# Slanted and sporty, with racing stripes and chequers. fete.yaml says what each colour is for.
display_font: Kanit
ornament: stripes
edge: chequers
marker: tab
slanted: true
corner: 3
colors:
  ink: "#1A1F36"
  quiet: "#555D78"
  primary: "#16235A"
  accent: "#B93714"
  highlight: "#FFC43D"
  panel: "#F1F4FC"
  tip: "#FFF5D1"
  warning: "#BE2A3A"
  warning_panel: "#FDECEE"
