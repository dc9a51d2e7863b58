# German, written by a model and not reviewed by a native speaker. en.yaml says what each word is for.
kicker: Die bebilderte Spielanleitung
rulebook_title: "{game}: Spielanleitung"
sheet_title: "{game}: Kurzübersicht"
sheet_footer: "{game} · Die Seitenzahlen verweisen auf die Spielanleitung"
reference: Kurzübersicht
page_short: "S.\u00a0{page}"

players_range: "{least}–{most} Personen"
players_from: "Ab {least} Personen"
players_exactly: "{least} Personen"
one_player: 1 Person

components: Spielmaterial
how_to_play: So wird gespielt
examples: Beispiele aus dem Spiel

example: "Beispiel: {title}"
not_allowed: Nicht erlaubt
before: Vorher
slide: Lücke schließen
after: Nachher
rolled: Gewürfelt

moves: "{player} wählt: {move}."
rolls: "{player} würfelt {dice}."
cannot: "Das darf {player} jetzt nicht: {move}."
cell: "Reihe {row}, Spalte {column}"
wins: "{players} gewinnt."
share_the_win: "{players} gewinnen gemeinsam."
play_goes_on: Das Spiel geht eine Weile weiter.
more: "{count} weitere"

report_title: "{game}: Testbericht"
report_subtitle: Ganze Partien, von Bots gespielt, Startwert {seed}
report_games: Partien
report_turns: Züge pro Partie
report_ties: enden unentschieden
report_seat: Platz {seat}
report_never: nie
report_length: Spieldauer in Zügen
report_length_text: >-
  Eine Partie dauert im Mittel {mean} Züge, bei einer Standardabweichung von {deviation}. Neun von zehn Partien dauern
  {low} bis {high} Züge. Das sind {moves} Aktionen pro Partie.
report_wins: Siege nach Sitzplatz
report_wins_text: >-
  Gespielt von: {bots}. Die Linie zeigt das 95-%-Konfidenzintervall. Ein geteilter Sieg zählt für alle Beteiligten.
report_no_winner: "Partien ohne Sieg: {count}."
report_rules: Wie oft jede Regel in einer Partie greift
report_skew: Eine feste Wahl bei Gleichstand verzerrt die Plätze
report_skew_text: >-
  Diese Bots wählen von gleichwertigen Möglichkeiten stets die erste: {bots}. Mit „ties: random“ gewannen die
  Plätze {shares} von {games} Partien.
report_cards: "Karten: {deck}"
report_cards_text: >-
  Wie oft eine Karte pro Partie gezogen und gespielt wird und wie oft gewann, wer sie spielte, jeweils mit dem
  95-%-Konfidenzintervall. Ein Platz gewinnt im Mittel {par}.
report_card: Karte
report_card_wins: Siege derer, die die Karte spielten
report_drawn: Gezogen
report_played: Gespielt
report_won: Gewonnen
report_interval: Intervall

none: keine
true: ja
false: nein

notes: Notizen
score_sheet: Wertungsblatt
round: "Runde {number}"
names: Name
total: Summe
aid_number: "{number} von {count}"
cards_title: "{game}: Karten"
score_sheet_title: "{game}: Wertungsblatt"
aids_title: "{game}: Spielhilfen"

alt_grid: "Auslage von {player}, {rows} zu je {columns}"
alt_row: 1 Reihe
alt_rows: "{count} Reihen"
alt_card: "{face}"
alt_dice_on: "mit Würfeln auf {cards}"
alt_die_on: "mit einem Würfel auf {cards}"
alt_contents: "Die Karten zeigen {rows}"
alt_marked: "markiert: {pieces}"
alt_gone: "mit einer Lücke anstelle von {cards}"
alt_dice: "Würfel mit {faces}"
alt_die: "ein Würfel mit {faces}"
alt_no_dice: noch keine Würfel
alt_spare_dice: "{count} freie Würfel"
alt_spare_die: 1 freier Würfel
alt_cards: "Karten {cards}"
alt_chart: "Balkendiagramm. {bars}"
alt_score_sheet: "Ein leeres Wertungsblatt mit {columns} Spalten und {rows} Zeilen"

alt_tiles: "Plättchen {cards}"
alt_tokens: "Marker {cards}"
alt_plain_tokens: "{count} Marker"
alt_face_down: "{count} verdeckt"
alt_pile: "ein Stapel von {count} mit {card} obenauf"
alt_pawn: "{name} auf {space}"
alt_cells: "Auf den Feldern liegen {rows}"
alt_empty: nichts
alt_start: dem Start

fact_players: Personen
fact_player: Person
fact_dice: Würfel je Wurf
fact_die: Würfel
own: "{name} von {player}"
draws: "{player} zieht {cards}."
becomes: "{name}: von {old} auf {new}."
next_player: "{player} ist am Zug."

gains: "{player} erhöht „{name}“ um {change} auf {new}."
loses: "{player} hat bei „{name}“ noch {new}."
is_now: "„{name}“ steht jetzt bei {new}."
dice_show: "Die Würfel zeigen {dice}."
comes_up: "Gezogen: {cards}."
has: "{player} hat {amount}."
amount: "{number} bei „{name}“"
stands_at: "„{name}“ steht bei {number}."
is_out: "{player} scheidet aus."
both: "{first} und {second}"

she: sie, sie, ihr
he: er, ihn, sein
she_names: Maya, Zoë, Ines, Lena
he_names: Theo, Omar, Kenji, Ravi
possessive: "{player}s"

ages: "Ab {age} Jahren"
minutes: "{minutes} Min."
small_words: am an auf das der die ein eine für im in mit oder und vom von zu zum zur

mark_new: neu
mark_earlier: von vorher
mark_moved: bewegt
mark_gone: weg
mark_illegal: nicht erlaubt
mark_complete: vollständig
mark_noted: beachten
bust: Pech!
alt_new: "neu: {pieces}"
alt_moved: "bewegt: {pieces}"
alt_left: "weg: {pieces}"
alt_illegal: "nicht erlaubt: {pieces}"
alt_complete: "vollständig: {pieces}"

# Der Tisch
trick_lead: START
trick_winner: STICH
player_out: raus
alt_table: "ein Tisch mit {players}, im Uhrzeigersinn vom eigenen Platz aus"
alt_seat: "bei {player}, {things}"
alt_team: "{players} sind ein Team"
alt_out: "{player} ist ausgeschieden"
alt_has_won: "{player} hat gewonnen"
alt_leads: "{player} spielt {card} aus"
alt_plays: "{player} spielt {card}"
alt_a_back: eine verdeckte Karte
alt_wins_trick: "{player} macht den Stich"
alt_passes: "{player} gibt an {receiver} weiter: {cards}"
alt_chosen: "gewählt: {pieces}"

mark_sown: gesät
mark_flipped: umgedreht
mark_legal: erlaubt
mark_line: Reihe gebildet
piece: Stein
alt_board_grid: "ein Brett mit {count} Feldern"
alt_board_hexes: "ein Brett mit {count} Sechsecken"
alt_board_track: "eine Bahn mit {count} Feldern"
alt_board_pits: ein Brett mit Mulden und Speichern
alt_board_lines: "ein Brett mit {count} Punkten, durch Linien verbunden"
alt_board_part: "{board}, Ausschnitt von {first} bis {last}"
alt_links: "Verbindungen führen {links}"
alt_way: "von {start} nach {end}"
alt_numbered: "Zug {number}: {move}"

your_turn: Dein Zug
turn_ends: Der Zug endet.
game_ends: Das Spiel endet.
alt_leads_to: "{step} führt zu {next}"

contents: Inhalt
glossary: Glossar
index: Register
on_page: "Seite\u00a0{number}"
in_chapter: "Kapitel\u00a0{number}"
figure: "Abbildung\u00a0{number}"
rules_range: "Regeln {first} bis {last}"
example_label: Beispiel
note: Hinweis
tip: Tipp
important: Wichtig
warning: Warnung
caution: Vorsicht

card_reference: Die Karten
card_copy: 1 Karte
card_copies: "{count} Karten"
card_cost: "Kosten {cost}"
card_value: "Wert {value}"

alt_own_sheet: "Blatt von {player}"
alt_blank_sheet: ein leeres Blatt für eine Person
alt_boxes: "{count} Kästchen"
alt_pen_cross: "angekreuzt: {boxes}"
alt_pen_circle: "eingekreist: {boxes}"
alt_pen_shade: "ausgemalt: {boxes}"
alt_pen_write: "eingetragen: {boxes}"
alt_entry: "{entry} in Kästchen {box}"
alt_bonus: "ein Bonus von {bonus}"
alt_bonus_earned: "ein Bonus von {bonus}, erreicht"
alt_total: "Summe: {total}"
alt_no_total: leer

boards_title: "{game}: Spielpläne"
pieces_title: "{game}: Spielsteine"
counters: Marker
cutout_title: "{game}: {name}"
cutout_set: "{name} × {count}"
tile_title: "{name}, Bogen {number} von {count}"
tile_flap: "Bogen {number} hier ankleben"
tile_plan: >-
  Dieser Spielplan misst {long} × {short} mm und besteht aus {count} Bogen. Drucke sie einseitig in Originalgröße. Wo
  ein Bogen oben oder links an einen anderen stößt, schneide diesen Rand von Marke zu Marke ab. Klebe die Bogen dann
  der Reihe nach auf die Laschen ihrer Nachbarn, sodass das Bild zusammenpasst.
tile_ruler: In Originalgröße ist diese Linie 100 mm lang.
alt_tile_plan: "Ein Plan der Bogen, {across} nebeneinander und {down} untereinander, zeilenweise von links oben nummeriert"

some_cards: "eine Karte | {count} Karten"
lays: "{player} legt {cards}."
takes: "{player} nimmt {cards}."
takes_from: "{player} nimmt {cards} von {other}."
gives: "{player} gibt {cards} an {other}."
all_draw: "Alle erhalten je {cards}."
reshuffled: Die Karten werden neu gemischt.
places: "{player} setzt einen Stein auf {spaces}. | {player} setzt {count} Steine auf {spaces}."
shifts: "{player} zieht von {start} nach {end}."
flips: "{player} dreht {spaces} um."
removes: "{player} entfernt den Stein auf {spaces}. | {player} entfernt die {count} Steine auf {spaces}."
sows: "{player} sät von {start} bis {end}."
ticks: "{player} markiert {spaces}."
enters: "{player} trägt {entry} in {spaces} ein."

variants: Varianten
variant: "Variante: {title}"
this_variant: "Die Variante dieses Hefts: {title}"
variant_example: "Beispiel ({variant}): {title}"

web_skip: Zu den Regeln springen
web_search: Suchen
web_close: Schließen
web_found: "Treffer: {count}"
web_nothing_found: Nichts gefunden.
web_back: Zurück
web_next: Weiter
web_step: "{number} von {count}"
web_all_steps: Alle zeigen
web_each_step: Schritt für Schritt
web_in_full: Ausführlich
web_rule_link: Link zu dieser Regel
web_back_to_text: Zurück zum Text
web_on_page: auf Seite
web_under: unter
errata: Errata
errata_title: "{game}: Errata"
errata_key: "Entfallene Wörter sind {removed}, neue Wörter sind {added}."
errata_struck: durchgestrichen
errata_underlined: unterstrichen
errata_none: Regeln, Text, Karten, Spielmaterial, Varianten und Chancen sind in beiden Fassungen gleich.
errata_rules: Regeln
errata_text: Text
errata_cards: Karten
errata_components: Spielmaterial
errata_variants: Varianten
errata_logic: Spielablauf
errata_odds: Chancen
errata_added: Neu
errata_removed: Entfällt
errata_changed: Geändert
errata_same_words: Gleicher Wortlaut, andere Logik
errata_new_logic: Andere Logik
errata_was: Bisher
errata_now: Jetzt
errata_still_says: Weiterhin
errata_formerly: "bisher {number}"
errata_cover: Titelseite
errata_opening: Einleitung
errata_heading: Titel
errata_name: Name
errata_role: Rolle
errata_value: Wert
errata_cost: Kosten
errata_foot: Fußzeile
errata_count: Anzahl
errata_faces: Seiten
