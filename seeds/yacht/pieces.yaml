components:
  dice: {kind: dice, count: 5, label: Five dice, in_play: hand}
  sheet: {kind: other, art: art/sheet-and-pencil.svg, label: Score sheet and pencil}

view:
  dice: {dice: hand, highlight: kept}
  sheet: {sheet: sheet, rows: boxes, on_request: true}
  sheets: {sheet: sheet, rows: boxes, label: "{{ player }}’s total: {{ score }}", each_player: true, on_request: true}

score_sheet:
  rows: hints

words: {mark_new: just filled, mark_noted: kept now, mark_earlier: kept earlier}
