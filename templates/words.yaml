# The generator's own words. A {blank} is filled in.
language: en
kicker: The illustrated rulebook
rulebook_title: "{game}: rulebook"
sheet_title: "{game}: quick reference"
sheet_footer: "{game} · Page numbers refer to the rulebook"
reference: Quick reference
page_short: "p.\u00a0{page}"

players_range: "{least}–{most} players"
players_from: "{least} or more players"
players_exactly: "{least} players"
one_player: 1 player

# Chapters of a game that has no `book`
components: What you need
how_to_play: How to play
examples: The game in action

# Panels
example: "Example: {title}"
not_allowed: Not allowed
before: Before
slide: Close the gap
after: After
rolled: Rolled

# Captions for a rule that has no `say`, or a refusal with no `else`
moves: "{player} chooses to {move}."
rolls: "{player} rolls {dice}."
cannot: "{player} cannot {move} now."
cell: "at row {row}, column {column}"
wins: "{players} wins."
share_the_win: "{players} share the win."
play_goes_on: Play goes on for a while.
and: "{most} and {last}"
more: "{count} more"

# The report of a simulation
report_title: "{game}: playtest report"
report_subtitle: Whole games played by bots, from seed {seed}
report_games: games
report_turns: turns a game
report_ties: end in a tie
report_seat: Seat {seat}
report_never: never
