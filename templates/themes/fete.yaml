# Warm and rounded, with bunting and gingham.
display_font: Lilita One
ornament: bunting
edge: gingham
marker: pennant
slanted: false
corner: 9
colors:
  ink: "#1F2A37"            # text and outlines
  quiet: "#56616D"          # labels, subtitles and the footer
  primary: "#0E5A62"        # the cover and titles
  accent: "#C5302A"         # step numbers, labels and links
  highlight: "#FFC43D"      # what a picture marks
  panel: "#FFF8E6"          # behind pictures
  tip: "#E6F2F2"            # behind callouts
  warning: "#B5321F"
  warning_panel: "#FDEBE7"
