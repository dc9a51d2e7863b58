# The generator's own words. A {blank} is filled in. A game can replace any of them under `words`.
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
more: "{count} more"

# The report of a simulation
report_title: "{game}: playtest report"
report_subtitle: Whole games played by bots, from seed {seed}
report_games: games
report_turns: turns a game
report_ties: end in a tie
report_seat: Seat {seat}
report_never: never
report_length: Game length, in turns
report_length_text: >-
  A game takes {mean} turns on average, with a standard deviation of {deviation}. Nine games in ten take {low} to
  {high} turns. That is {moves} moves a game.
report_wins: Wins by seat
report_wins_text: "Played by: {bots}. A whisker spans the 95% confidence interval. A shared win counts for each seat."
report_no_winner: "Games without a winner: {count}."
report_rules: How often each rule fires in a game
report_skew: A fixed tie-break skews the seats
report_skew_text: >-
  These bots always take the first of the options that they rank alike: {bots}. With “ties: random”, the seats won
  {shares} of {games} games.
report_cards: "Cards: {deck}"
report_cards_text: >-
  How many times a card is drawn and played in a game, and how often those who played it won, each with its 95%
  confidence interval. The average seat wins {par}.
report_card: Card
report_card_wins: Wins of those who played each card
report_drawn: Drawn
report_played: Played
report_won: Won
report_interval: Interval

# How values read in a sentence
and: and
none: none
true: "yes"
false: "no"
numbers: >-
  zero one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
ordinal_endings: th st nd rd    # for larger ones: the usual ending, then any for numbers that end in 1, 2 and 3
decimal_point: "."
quotes: "“”‘’"

# Spare pages and extras
notes: Notes
score_sheet: Score sheet
round: "Round {number}"
names: Name
total: Total
aid_number: "{number} of {count}"
cards_title: "{game}: cards"
score_sheet_title: "{game}: score sheet"
aids_title: "{game}: player aids"

# Descriptions of pictures, for screen readers
alt_grid: "{player}’s grid, {rows} of {columns}"
alt_row: 1 row
alt_rows: "{count} rows"
alt_card: "the {face}"
alt_dice_on: "with dice on {cards}"
alt_die_on: "with a die on {cards}"
alt_contents: "The cards read {rows}"
alt_marked: "marked: {pieces}"
alt_gone: "with a gap in place of {cards}"
alt_dice: "dice showing {faces}"
alt_die: "a die showing {faces}"
alt_no_dice: no dice yet
alt_spare_dice: "{count} dice to roll"
alt_spare_die: 1 die to roll
alt_cards: "cards {cards}"
alt_chart: "Bar chart. {bars}"
alt_score_sheet: "An empty score sheet with {columns} columns and {rows} rows"

# Wordings from here on are optional: a language that lacks only these gets no warning.
thousands: "1,000"
percent: "{number}%"
alt_tiles: "tiles {cards}"
alt_tokens: "tokens {cards}"
alt_plain_tokens: "{count} tokens"
alt_face_down: "{count} face down"
alt_pile: "a pile of {count} with {card} on top"
alt_pawn: "{name} on {space}"
alt_start: the start
alt_cells: "The cells hold {rows}"
alt_empty: nothing

# More for a game that has no `book` or no `say`
fact_players: players
fact_player: player
fact_dice: dice in a roll
fact_die: die
own: "{player}’s {name}"
draws: "{player} draws {cards}."
becomes: "{name}: from {old} to {new}."
next_player: "It is {player}’s turn."

# Finer sentences. These are never borrowed from English: without them, a caption uses the plainer words above.
gains: "{player} adds {change} to {name}, which makes {new}."
loses: "{player} has {new} left in {name}."
is_now: "{name} is now {new}."
dice_show: "The dice show {dice}."
comes_up: "The draw brings {cards}."
has: "{player} has {amount}."
amount: "{number} in {name}"
stands_at: "{name} is {number}."
is_out: "{player} is out."
both: "{first} and {second}"    # two things that one player does

# Pronouns, as subject, object and possessive. A player who is in neither list is called by name.
she: she, her, her
he: he, him, his
she_names: Maya, Zoë, Ines, Lena
he_names: Theo, Omar, Kenji, Ravi
possessive: "{player}’s"

# Covers
ages: "Ages {age}+"
minutes: "{minutes} min"
small_words: a an and at for in of on or the to    # set smaller in a title

# Examples, and the key to their marks
or: or
mark_new: new
mark_earlier: from earlier
mark_moved: moved
mark_gone: gone
mark_illegal: not allowed
mark_complete: complete
mark_noted: look here
bust: Bust!    # in a burst beside a roll that loses what was at stake. It is never borrowed from English
alt_new: "new: {pieces}"
alt_moved: "moved: {pieces}"
alt_left: "gone: {pieces}"
alt_illegal: "not allowed: {pieces}"
alt_complete: "complete: {pieces}"

# The table
trick_lead: LEAD
trick_winner: WINS
player_out: out
alt_table: "a table with {players}, clockwise from the reader’s seat"
alt_seat: "at {player}’s seat, {things}"
alt_team: "{players} are a team"
alt_out: "{player} is out"
alt_has_won: "{player} has won"
alt_leads: "{player} leads {card}"
alt_plays: "{player} plays {card}"
alt_a_back: a card face down
alt_wins_trick: "{player} wins the trick"
alt_passes: "{player} passes to {receiver}: {cards}"
alt_chosen: "chosen: {pieces}"

# Boards
mark_sown: sown
mark_flipped: flipped
mark_legal: legal
mark_line: line made
piece: piece
alt_board_grid: "a board of {count} squares"
alt_board_hexes: "a board of {count} hexes"
alt_board_track: "a track of {count} spaces"
alt_board_pits: a board of pits and stores
alt_board_lines: "a board of {count} points, joined by lines"
alt_board_part: "{board}, shown from {first} to {last}"
alt_links: "links lead {links}"
alt_way: "from {start} to {end}"
alt_numbered: "move {number}: {move}"

# A player's own sheet
alt_own_sheet: "{player}’s sheet"
alt_blank_sheet: a blank sheet for one player
alt_boxes: "{count} boxes"
alt_pen_cross: "crossed: {boxes}"
alt_pen_circle: "circled: {boxes}"
alt_pen_shade: "shaded: {boxes}"
alt_pen_write: "written: {boxes}"
alt_entry: "{entry} in box {box}"
alt_bonus: "a bonus of {bonus}"
alt_bonus_earned: "a bonus of {bonus}, earned"
alt_total: "total: {total}"
alt_no_total: blank

# Boards and pieces to cut out
boards_title: "{game}: boards"
pieces_title: "{game}: pieces"
counters: Counters
cutout_title: "{game}: {name}"
cutout_set: "{name} × {count}"
tile_title: "{name}, sheet {number} of {count}"
tile_flap: "Glue sheet {number} here"
tile_plan: >-
  This board measures {long} × {short} mm, and takes {count} sheets. Print them at actual size, on one side. Where a
  sheet joins another above it or to its left, cut that edge from tick to tick. Then glue the sheets on in order, each
  over its neighbours’ flaps, so that the picture meets.
tile_ruler: At actual size, this line is 100 mm long.
alt_tile_plan: "A plan of the sheets, {across} across and {down} down, numbered in rows from the top left"

# The picture of the turn
your_turn: Your turn
turn_ends: Turn ends.
game_ends: Game ends.
alt_leads_to: "{step} leads to {next}"

# Long books
contents: Contents
glossary: Glossary
index: Index
on_page: "page\u00a0{number}"
in_chapter: "chapter\u00a0{number}"
figure: "Figure\u00a0{number}"
rules_range: "Rules {first} to {last}"
example_label: Example
note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution

# The card reference, and descriptions of cards
card_reference: The cards
card_copy: 1 copy
card_copies: "{count} copies"
card_cost: "Cost {cost}"
card_value: "Value {value}"

# Captions for cards, boards and sheets, outside English. Like the finer sentences, they are never borrowed from it.
some_cards: "a card | {count} cards"
lays: "{player} lays {cards}."
takes: "{player} takes {cards}."
takes_from: "{player} takes {cards} from {other}."
gives: "{player} gives {cards} to {other}."
all_draw: "Each player is dealt {cards}."
reshuffled: The cards are shuffled again.
places: "{player} places a piece on {spaces}. | {player} places {count} pieces, on {spaces}."
shifts: "{player} moves from {start} to {end}."
flips: "{player} flips {spaces}."
removes: "{player} removes the piece on {spaces}. | {player} removes the {count} pieces on {spaces}."
sows: "{player} sows from {start} to {end}."
ticks: "{player} marks {spaces}."
enters: "{player} writes {entry} in {spaces}."

# Variants
variants: Variants
variant: "Variant: {title}"
this_variant: "This book’s variant: {title}"
variant_example: "Example ({variant}): {title}"

# The web edition
web_skip: Skip to the rules
web_search: Search
web_close: Close
web_found: "Found: {count}"
web_nothing_found: Nothing found.
web_back: Back
web_next: Next
web_step: "{number} of {count}"
web_all_steps: Show all
web_each_step: Step through
web_in_full: In full
web_rule_link: Link to this rule
web_back_to_text: Back to the text
web_on_page: on page    # before a page number, these words give way to the next, and the number to a title
web_under: under
# The errata sheet
errata: Errata
errata_title: "{game}: errata"
errata_key: "Words that have gone are {removed}, and new words are {added}."
errata_struck: struck out
errata_underlined: underlined
errata_none: The rules, text, cards, components, variants and odds are the same in both versions.
errata_rules: Rules
errata_text: Text
errata_cards: Cards
errata_components: Components
errata_variants: Variants
errata_logic: How it plays
errata_odds: Odds
errata_added: Added
errata_removed: Removed
errata_changed: Changed
errata_same_words: Same words, different logic
errata_new_logic: Different logic
errata_was: Was
errata_now: Now
errata_still_says: Still says
errata_formerly: "formerly {number}"
errata_cover: Cover
errata_opening: Opening text
errata_heading: Title
errata_name: Name
errata_role: Role
errata_value: Value
errata_cost: Cost
errata_foot: Foot
errata_count: Count
errata_faces: Faces
