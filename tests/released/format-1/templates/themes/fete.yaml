# Warm and rounded, with bunting on the cover.
display_font: Lato-Black
ornament: bunting
slanted: false
corner: 9
colors:
  ink: "#1F2A37"            # text and outlines
  quiet: "#566270"          # labels, subtitles and the footer
  primary: "#16626B"        # the cover, titles and step numbers
  accent: "#C23F2A"         # headings, and the dice that matter
  highlight: "#F2B134"      # what a picture marks
  panel: "#FFF7E6"          # behind pictures
  tip: "#E6F2F2"            # behind callouts
  warning: "#B5321F"
  warning_panel: "#FDEBE7"
