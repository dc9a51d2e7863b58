# The keys of a game file, from which `rulebook schema` is made. Each is `TYPE; description`.
# A type is text, expression, number, flag, value, a 'word' or a shape from this file.
# `a | b` is either, `list a` is one or several, and `map a` has names of the author's choosing.
game:
  format: 1; The version of the file format.
  title: text; The game's name.
  subtitle: text; A second line for the cover.
  players: players; How many can play.
  settings: map value; Constants that both logic and prose read. --set changes them.
  state: state; The variables, with their values at the start.
  terms: map value; Named expressions, worked out when read. They may take arguments, as in worth(some).
  rules: map rule; Each rule under its name, in order.
  invariants: list condition | expression; What must always hold.
  examples: map example; Worked examples, which are played, checked and drawn.
  odds: map question; Questions about chances, with exact answers that any text can quote.
  bots: map list habit; Players that the engine runs. A bot plays its first entry that applies.
  components: map component; What is in the box.
  view: map part; The parts of a picture, from top to bottom.
  tables: map table; Tables that are worked out from the rules.
  book: book; The plan of the rulebook.
  reference: reference; The quick reference.
  score_sheet: score_sheet; The score sheet to print.
  theme: theme_name | theme; The look of the pages.
  language: text; A language code, such as en, de or pt-BR.
  words: map text; Replacements for the generator's own words.
players:
  min: number; The fewest players.
  max: number; The most players. Leave it out for no limit.
state:
  game: map value; Variables that the whole game shares.
  player: map value; Variables of which each player has a copy.
  turn: map value; Variables that start afresh on every turn.
rule:
  title: text; Its name in lists and headings.
  text: text; The rule as the book prints it, in Markdown.
  at: list text; The step or steps where it applies. Without any, it is printed but never run.
  when: expression; Makes it automatic, firing when this holds.
  move: text; Makes it a player's move with this name.
  choose: map choice | expression; Each choice of the move, with its options.
  require: list condition | expression; What must hold for the move to be legal.
  do: expression; Statements that change the state.
  next: text; A step, or new turn, end turn or end game. Left out, play stays at this step.
  say: list saying | text; Its caption in an example. Of several, the first that applies is used.
  highlight: expression; What its picture marks, read before it fires.
  panel: "'new' | 'join' | 'merge' | 'none'; Whether it starts a panel, joins the last one, or is not shown."
  shows: list text; The parts of the view to draw, in place of the usual ones.
choice:
  from: expression; The list of options.
  else: text; The reason given for anything else.
condition:
  that: expression; What must hold.
  else: text; The reason given when it does not.
saying:
  when: expression; When this caption applies.
  text: text; The caption.
habit:
  move: text; The move to play.
  when: expression; Only if this holds.
  best: expression; Ranks the move's options. The highest is taken.
example:
  <<: &start
    title: text; Its heading.
    players: list text; The players' names, in seat order.
    given: map value; Variables to set first, such as Theo.score.
    at: text; The step to start at. With setup, play starts from nothing.
    seed: number; Lets chance that is not scripted happen by itself.
    gets: value; The outcomes of any chance before the first step.
  steps: list step | text; The moves, and the claims about them.
  show: flag; With false, it is checked and never printed.
  meant: flag; With true, audit accepts that it passes up a certain win or goal.
  when: expression; For one that is never printed, the settings under which it is checked.
step:
  expect: map value; Claims that each expression has this value.
  refused: value; Claims that the rules forbid this move.
  legal: value; Claims all the legal moves, or all the options of one.
  simulate: simulate; Lets a bot play on.
  gets: value; The outcomes of the chance in this move and the automatic rules after it.
  show: show | text; Draws the position with this caption. With false, hides the move beside it.
  note: text; More words for the last panel's caption.
  ...: value; A move, with its choice or the dice that it rolls.
simulate:
  bot: text; The bot that plays. By default, moves are random.
  until: expression; An expression, or end turn or end game.
  gets: value; The outcomes of the chance on the way.
show:
  caption: text; The words under the picture.
  title: text; A heading for the caption.
  highlight: expression; What to mark.
  player: expression; Whose position to draw.
  shows: list text; The parts of the view to draw.
  wrong: flag; Uses the warning colour.
question:
  <<: *start
  chance: expression; Asks how likely it is that this comes true.
  mean: expression; Asks for the average of this at the end.
  until: expression; The end, as an expression, end turn or end game.
  play: text; The first player's bot, or best.
  others: text; The bot for everyone else.
  goal: "'highest' | 'lowest'; Which way best play pushes the answer."
  first: text; The move that play must begin with.
  for: map expression; Asks once for each item of a list.
component:
  kind: "'dice' | 'cards' | 'tiles' | 'tokens' | 'other'; What sort of piece it is."
  label: text; Its name among the components.
  count: expression; How many dice or plain tokens, or how many copies of each face.
  faces: expression | map face; Its faces, as a list, an expression, or each with its look.
  looks: map face; How some of its faces look.
  suits: map face; How cards written as [rank, suit] look, by suit.
  color: text; Its colour, in hex.
  art: text; A picture of it, for the list of components.
  in_play: expression; The pieces now in play, which are held to what the box has.
face:
  name: text; Printed under its picture.
  art: text; A picture inside the game's folder.
  color: text; Its colour, in hex.
  symbol: text; Printed in place of its value.
part:
  dice: expression; Draws these faces as dice.
  spare_dice: expression; Draws this many dice that are not rolled yet.
  cards: expression; Draws these cards in a row.
  pile: expression; Draws these cards as a pile, with the last on top.
  tiles: expression; Draws these tiles standing in a box, and the others lying flat.
  tokens: expression; Draws these tokens, or this many.
  grid: expression; Draws these rows of cards.
  track: expression; Draws each player's pawn on this space, or a map's markers on theirs.
  sheet: expression; Draws this map as a score sheet.
  counter: expression; Draws this number or word.
  label: text; Printed beside it.
  when: expression; Draws it only if this holds.
  highlight: expression; What is always marked in it.
  component: text; Which component its pieces are.
  each_player: flag; Draws it once for each player.
  on_request: flag; Draws it only where shows names it.
  accent: flag; Colours all of its dice.
  slots: expression; Makes a row of dice up to this many with empty places.
  dice_on: expression; The cells of a grid that have a die on them.
  face_down: expression; Whether its cards show their backs. For a grid, the cells that do.
  out_of: expression; All the tiles, if they are not the component's faces.
  spaces: expression; A track's spaces, as a list or a number.
  rows: expression; All the rows of a sheet, filled or not.
  total: expression; A last row for a sheet.
table:
  for: map expression; A name, and the list that gives the rows.
  example: text; The example whose play gives the rows.
  rule: text; The rule that makes a row each time that it fires in the example.
  columns: list column; The columns, from left to right.
  turned: flag; Swaps rows and columns.
column:
  heading: text; The top of the column.
  cell: text; What each row has here.
  total: text; What a last row has here.
  for: map expression; Repeats the column for each item of a list.
  bar: expression; Its height in a chart.
  given: map expression; Variables to set before a cell is worked out.
book:
  pages: number; The page count that the book promises.
  cover: cover; The cover or title block.
  chapters: map chapter; Each chapter under its name, in order.
cover:
  style: "'page' | 'block'; A whole page, or a block above the first chapter."
  tagline: text; A line that sells the game.
  goal: text; A few words beside the number of players.
  badges: list badge; The game's key numbers.
  dice: expression; The faces of the dice to show.
  cards: expression; The cards or tiles to show.
badge:
  value: text; The number.
  label: text; What it counts.
chapter:
  <<: &pages
    title: text; Its heading.
    subtitle: text; A line under the heading.
    text: text; Markdown, with lines that start with two colons to insert rules, examples and tables.
  pages: number; The page count that it promises.
  new_page: flag; With false, it runs on from the chapter before.
reference: *pages
score_sheet:
  rows: expression; A list of the rows' names, or a map from each to a hint.
theme:
  base: theme_name; The bundled theme to start from.
  colors: colors; Colours in place of the theme's, in hex.
  fonts: fonts; TrueType files inside the game's folder.
  cover_art: text; A picture in place of the pieces on the cover.
  logo: text; A small picture for the cover and the quick reference.
colors:
  ink: text; Text and outlines.
  quiet: text; Labels, subtitles and the footer.
  primary: text; The cover, titles and step numbers.
  accent: text; Headings, and the dice that matter.
  highlight: text; What a picture marks.
  panel: text; Behind pictures.
  tip: text; Behind callouts.
  warning: text; The text of warnings.
  warning_panel: text; Behind warnings.
fonts:
  display: text; For titles and headings.
  regular: text; For text.
  bold: text; For bold text, and the faces of pieces.
  italic: text; For italic text.
  bold_italic: text; For bold italic text.
