components:
  dice: {kind: dice, count: 5, label: Five ordinary dice, in_play: hand}
  sheet: {kind: other, label: "A pencil, and the score sheet on page {{ page('score-sheet') }}"}

view:
  dice: {dice: hand, highlight: kept}
  rolls: {tokens: rolls - rolls_used, label: Rolls left}
  sheet: {sheet: sheet, rows: boxes, on_request: true}
  sheets: {sheet: sheet, rows: boxes, label: "{{ player }}: {{ score }}", each_player: true, on_request: true}

score_sheet:
  rows: hints

words: {mark_noted: kept now, mark_earlier: kept earlier, mark_gone: used}
