# French, written by a model and not reviewed by a native speaker. en.yaml says what each word is for.
# No wording puts "de" before a name, since Omar would need "d’".
kicker: La règle du jeu illustrée
rulebook_title: "{game}\u00a0: règle du jeu"
sheet_title: "{game}\u00a0: aide-mémoire"
sheet_footer: "{game} · Les numéros de page renvoient à la règle du jeu"
reference: Aide-mémoire
page_short: "p.\u00a0{page}"

players_range: "{least} à {most} joueurs"
players_from: "{least} joueur ou plus | {least} joueurs ou plus"
players_exactly: "{least} joueurs"
one_player: 1 joueur

components: Matériel
how_to_play: Comment jouer
examples: Exemples de jeu

example: "Exemple\u00a0: {title}"
not_allowed: Interdit
before: Avant
slide: On resserre
after: Après
rolled: Dés lancés

moves: "{player} choisit\u00a0: {move}."
rolls: "{player} obtient {dice}."
cannot: "{player} ne peut pas faire ceci maintenant\u00a0: {move}."
cell: "ligne {row}, colonne {column}"
wins: "{players} gagne."
share_the_win: "{players} se partagent la victoire."
play_goes_on: La partie se poursuit un moment.
more: "{count} autre | {count} autres"

report_title: "{game}\u00a0: rapport de test"
report_subtitle: Parties entières jouées par des robots, avec la graine {seed}
report_games: parties
report_turns: tours par partie
report_ties: d’égalités
report_seat: Place {seat}
report_never: jamais
report_length: Durée d’une partie, en tours
report_length_text: >-
  Une partie dure {mean} tours en moyenne, avec un écart type de {deviation}. Neuf parties sur dix durent de {low} à
  {high} tours. Cela fait {moves} coups par partie.
report_wins: Victoires selon la place
report_wins_text: "Robots\u00a0: {bots}. Le trait couvre l’intervalle de confiance à 95\u00a0%. Une victoire partagée compte pour
  chaque place."
report_no_winner: "Parties sans vainqueur\u00a0: {count}."
report_rules: Fréquence de chaque règle dans une partie
report_skew: Un départage fixe fausse les places
report_skew_text: "Entre des choix qu’ils jugent égaux, ces robots prennent toujours le premier\u00a0: {bots}. Avec
  «\u00a0ties: random\u00a0», les places ont gagné {shares} des {games} parties."
report_cards: "Cartes\u00a0: {deck}"
report_cards_text: "Combien de fois une carte est piochée et jouée dans une partie, et combien de fois ceux qui l’ont jouée
  ont gagné, avec l’intervalle de confiance à 95\u00a0%. Une place gagne en moyenne {par} des parties."
report_card: Carte
report_card_wins: Victoires de ceux qui ont joué chaque carte
report_drawn: Piochée
report_played: Jouée
report_won: Victoires
report_interval: Intervalle

none: rien
true: oui
false: non

notes: Notes
score_sheet: Feuille de score
round: "Manche {number}"
names: Nom
total: Total
aid_number: "{number} sur {count}"
cards_title: "{game}\u00a0: cartes"
score_sheet_title: "{game}\u00a0: feuille de score"
aids_title: "{game}\u00a0: aides de jeu"

alt_grid: "{player} a une grille de {rows} de {columns}"
alt_row: 1 rangée
alt_rows: "{count} rangées"
alt_card: "{face}"
alt_dice_on: "avec des dés sur {cards}"
alt_die_on: "avec un dé sur {cards}"
alt_contents: "Les cartes indiquent {rows}"
alt_marked: "en évidence\u00a0: {pieces}"
alt_gone: "avec un vide à la place de {cards}"
alt_dice: "des dés indiquant {faces}"
alt_die: "un dé indiquant {faces}"
alt_no_dice: pas encore de dés
alt_spare_dice: "{count} dés à lancer"
alt_spare_die: 1 dé à lancer
alt_cards: "cartes {cards}"
alt_chart: "Diagramme en barres. {bars}"
alt_score_sheet: "Une feuille de score vierge de {columns} colonnes et {rows} lignes"

alt_tiles: "tuiles {cards}"
alt_tokens: "jetons {cards}"
alt_plain_tokens: "{count} jeton | {count} jetons"
alt_face_down: "{count} face cachée"
alt_pile: "une pile de {count} avec {card} sur le dessus"
alt_pawn: "{name} sur {space}"
alt_start: la case départ
alt_cells: "Les cases contiennent {rows}"
alt_empty: rien

fact_players: joueurs
fact_player: joueur
fact_dice: dés par lancer
fact_die: dé
own: "{player} – {name}"
draws: "{player} pioche {cards}."
becomes: "{name}\u00a0: de {old} à {new}."
next_player: "C’est à {player} de jouer."

gains: "{player} ajoute {change} à «\u00a0{name}\u00a0», ce qui fait {new}."
loses: "{player} n’a plus que {new} en «\u00a0{name}\u00a0»."
is_now: "«\u00a0{name}\u00a0» passe à {new}."
dice_show: "Les dés indiquent {dice}."
comes_up: "Le tirage donne {cards}."
has: "{player} a {amount}."
amount: "{number} en «\u00a0{name}\u00a0»"
stands_at: "«\u00a0{name}\u00a0» est à {number}."
is_out: "{player} est hors jeu."
both: "{first} et {second}"

she: elle, elle, son
he: il, lui, son
she_names: Maya, Zoë, Ines, Lena
he_names: Theo, Omar, Kenji, Ravi
possessive: "à {player}"

ages: "Dès {age} an | Dès {age} ans"
minutes: "{minutes} min"
small_words: à au aux de des du en et la le les ou pour sur un une

mark_new: nouveau
mark_earlier: déjà là
mark_moved: déplacé
mark_gone: retiré
mark_illegal: interdit
mark_complete: complet
mark_noted: à noter
bust: "Perdu\u00a0!"
alt_new: "nouveau\u00a0: {pieces}"
alt_moved: "déplacé\u00a0: {pieces}"
alt_left: "retiré\u00a0: {pieces}"
alt_illegal: "interdit\u00a0: {pieces}"
alt_complete: "complet\u00a0: {pieces}"

trick_lead: ENTAME
trick_winner: GAGNE
player_out: hors jeu
alt_table: "une table avec {players}, dans le sens horaire depuis votre place"
alt_seat: "devant {player}, {things}"
alt_team: "{players} font équipe"
alt_out: "{player} est hors jeu"
alt_has_won: "{player} a gagné"
alt_leads: "{player} entame avec {card}"
alt_plays: "{player} joue {card}"
alt_a_back: une carte face cachée
alt_wins_trick: "{player} remporte le pli"
alt_passes: "{player} passe à {receiver}\u00a0: {cards}"
alt_chosen: "choix\u00a0: {pieces}"

mark_sown: semé
mark_flipped: retourné
mark_legal: permis
mark_line: alignement
piece: pion
alt_board_grid: "un plateau de {count} cases"
alt_board_hexes: "un plateau de {count} hexagones"
alt_board_track: "une piste de {count} cases"
alt_board_pits: un plateau de trous et de greniers
alt_board_lines: "un plateau de {count} points reliés par des lignes"
alt_board_part: "{board}, montré de {first} à {last}"
alt_links: "des liaisons mènent {links}"
alt_way: "de {start} à {end}"
alt_numbered: "coup {number}\u00a0: {move}"

alt_own_sheet: "la feuille que remplit {player}"
alt_blank_sheet: une feuille vierge pour un joueur
alt_boxes: "{count} cases"
alt_pen_cross: "coché\u00a0: {boxes}"
alt_pen_circle: "entouré\u00a0: {boxes}"
alt_pen_shade: "colorié\u00a0: {boxes}"
alt_pen_write: "inscrit\u00a0: {boxes}"
alt_entry: "{entry} dans la case {box}"
alt_bonus: "un bonus de {bonus}"
alt_bonus_earned: "un bonus de {bonus}, obtenu"
alt_total: "total\u00a0: {total}"
alt_no_total: vide

boards_title: "{game}\u00a0: plateaux"
pieces_title: "{game}\u00a0: pions"
counters: Jetons
cutout_title: "{game}\u00a0: {name}"
cutout_set: "{name} × {count}"
tile_title: "{name}, feuille {number} sur {count}"
tile_flap: "Collez la feuille {number} ici"
tile_plan: >-
  Ce plateau mesure {long} × {short} mm et tient sur {count} feuilles. Imprimez-les en taille réelle, au recto seul. Là
  où une feuille en rejoint une autre en haut ou à gauche, coupez ce bord d’un repère à l’autre. Collez ensuite les
  feuilles dans l’ordre, chacune sur les languettes de ses voisines, en raccordant l’image.
tile_ruler: En taille réelle, ce trait mesure 100 mm.
alt_tile_plan: "Un plan des feuilles, {across} en largeur et {down} en hauteur, numérotées par rangées depuis le coin
  supérieur gauche"

your_turn: Votre tour
turn_ends: Fin du tour.
game_ends: Fin de la partie.
alt_leads_to: "{step} mène à {next}"

contents: Sommaire
glossary: Glossaire
index: Index
on_page: "page\u00a0{number}"
in_chapter: "chapitre\u00a0{number}"
figure: "Figure\u00a0{number}"
rules_range: "Règles {first} à {last}"
example_label: Exemple
note: Remarque
tip: Conseil
important: Important
warning: Avertissement
caution: Attention

card_reference: Les cartes
card_copy: 1 exemplaire
card_copies: "{count} exemplaires"
card_cost: "Coût {cost}"
card_value: "Valeur {value}"

some_cards: "une carte | {count} cartes"
lays: "{player} pose {cards}."
takes: "{player} prend {cards}."
takes_from: "{player} prend {cards} à {other}."
gives: "{player} donne {cards} à {other}."
all_draw: "Chacun reçoit {cards}."
reshuffled: On remélange les cartes.
places: "{player} pose un pion en {spaces}. | {player} pose {count} pions, en {spaces}."
shifts: "{player} va de {start} à {end}."
flips: "{player} retourne {spaces}."
removes: "{player} retire le pion en {spaces}. | {player} retire les {count} pions en {spaces}."
sows: "{player} sème de {start} à {end}."
ticks: "{player} coche {spaces}."
enters: "{player} inscrit {entry} en {spaces}."

variants: Variantes
variant: "Variante\u00a0: {title}"
this_variant: "La variante de ce livret\u00a0: {title}"
variant_example: "Exemple ({variant})\u00a0: {title}"

web_skip: Aller aux règles
web_search: Rechercher
web_close: Fermer
web_found: "Résultats\u00a0: {count}"
web_nothing_found: Aucun résultat.
web_back: Précédent
web_next: Suivant
web_step: "{number} sur {count}"
web_all_steps: Tout afficher
web_each_step: Pas à pas
web_in_full: En détail
web_rule_link: Lien vers cette règle
web_back_to_text: Retour au texte
web_on_page: à la page
web_under: sous

errata: Errata
errata_title: "{game}\u00a0: errata"
errata_key: "Les mots supprimés sont {removed}, et les nouveaux sont {added}."
errata_struck: barrés
errata_underlined: soulignés
errata_none: Les règles, le texte, les cartes, le matériel, les variantes et les probabilités sont identiques dans les deux versions.
errata_rules: Règles
errata_text: Texte
errata_cards: Cartes
errata_components: Matériel
errata_variants: Variantes
errata_logic: Déroulement du jeu
errata_odds: Probabilités
errata_added: Ajout
errata_removed: Suppression
errata_changed: Modification
errata_same_words: Même texte, autre logique
errata_new_logic: Autre logique
errata_was: Avant
errata_now: Désormais
errata_still_says: Inchangé
errata_formerly: "anciennement {number}"
errata_cover: Couverture
errata_opening: Introduction
errata_heading: Titre
errata_name: Nom
errata_role: Rôle
errata_value: Valeur
errata_cost: Coût
errata_foot: Pied de carte
errata_count: Nombre
errata_faces: Faces
