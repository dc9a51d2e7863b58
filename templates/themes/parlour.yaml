# A card table: green baize and gold. fete.yaml says what each colour is for.
display_font: Young Serif
ornament: fan
edge: diamonds
marker: seal
slanted: false
corner: 5
colors:
  ink: "#1E2622"
  quiet: "#55635B"
  primary: "#17553B"
  accent: "#A82A32"
  highlight: "#F2BE45"
  panel: "#F1F5EC"
  tip: "#FBF3DC"
  warning: "#A82A32"
  warning_panel: "#FBEBEA"
