# German, written by a language model. The keys and placeholders are those of the English catalogue.
# Conditions are worded to follow “wenn”, and steps are imperatives, so that either can follow the other.

# Names
card: "Karte **{number}**"
clue: "**Hinweis {number}**"
clue-heading: "**Hinweis {number}**"
chapter: "Kapitel {number}"
chapter-word: Kapitel
clue-word: Hinweis
danger-name: Gefahr
psychic-name: Gespür
story-cards: Story-Karten
starter-kit: Startausrüstung
item: Gegenstand
premonition: Vorahnung
story: Story-Hinweis
climbing: Klettern
fighting: Kampf
dexterity: Geschick
perception: Wahrnehmung
strength: Stärke

# Steps
danger-up: "erhöhe **{name}** um {n}"
danger-down: "senke **{name}** um {n}"
psychic-up: {one: "rücke bei **{name}** {n} Feld vor", other: "rücke bei **{name}** {n} Felder vor"}
psychic-down: {one: "gehe bei **{name}** {n} Feld zurück", other: "gehe bei **{name}** {n} Felder zurück"}
counter-up: "erhöhe **{name}** um {n}"
counter-down: "senke **{name}** um {n}"
counter-up-one: "erhöhe **{name}** um {n}"
counter-down-one: "senke **{name}** um {n}"
counter-set: "setze **{name}** auf {n}"
draw: "ziehe {clue}"
discard: "lege {clue} ab (falls du ihn hast)"
discard-held: "lege {clue} ab"
discard-any: "lege einen beliebigen {item} ab"
discard-all: "lege jeden {item} ab, den du hast"
gain: "nimm {clue}"
gain-unread: "nimm {clue}, ohne seine Anweisungen zu befolgen"
counter-add: "erhöhe **{name}** um {n}"
counter-take: "senke **{name}** um {n}"
counter-double: "verdopple **{name}**"
counter-less: "{change}, abzüglich {n}"
counter-blank: "______ ({name})"
mark: "kreuze *{name}* an"
unmark: "entferne das Kreuz bei *{name}*"
mark-all: "kreuze {names} an"
unmark-all: "entferne die Kreuze bei {names}"
end: "das Spiel ist zu Ende: ***{name}***"
while: "solange {condition}, {clauses}"
while-block: "wiederhole Folgendes, solange {condition}:"
do: "**{name}**"
do-with: "**{name}**: {details}"
argument: "{name} {n}"
argument-for: "{n} für „{name}“"
argument-same: "{name} wie zuvor"
difficulty: "du brauchst mindestens {n}"
goto: "gehe sofort zu {card}"
nothing: spiele einfach weiter
carry-on: spiele weiter
sentence: "{clauses}."
clauses: "{first}, {second}"
clauses-last: "{first}, dann {second}"
if: "wenn {condition}, {clauses}"
if-block: "wenn {condition}:"
else: "andernfalls {clauses}"
else-block: "andernfalls:"
else-if-block: "andernfalls, wenn {condition}:"
may: Freiwillig
may-then: "wenn du das tust, {clauses}"
may-block: "wenn du das tust:"
rule: Sonderregel

# Decks
deal: "ziehe die oberste Karte vom Stapel **{deck}**"
deal-else: "{deal}; gibt es keine, {clauses}"
deal-else-block: "{deal}; gibt es keine:"
deal-again: "ziehe dann noch einmal: Wiederhole den Schritt, mit dem du diese Karte gezogen hast"
reshuffle: "mische die Ablage des Stapels **{deck}** wieder in ihn hinein"
shuffle-in: "mische {clue} in den Stapel **{deck}**"
set-aside: "lege {clue} beiseite (aus der Ablage, sonst aus dem Stapel **{deck}**)"
cards-left: "die Anzahl der Karten im Stapel **{deck}**"
deck-shuffle: "Mische den Stapel **{deck}**."
deck-shuffle-without: "Lege {clues} beiseite und mische den Rest des Stapels **{deck}**."
deck-marked-aside: "die Karten mit dem Vermerk *Beginnt beiseite*"
starts-aside: Beginnt beiseite
deck-reshuffles: Ist dieser Stapel leer, wenn du ziehen musst, mische zuerst seine Ablage hinein.
discard-dealt: Ablegen, dann lesen
pile-aside: Beiseite
pile-held: Im Besitz
pile-discarded: Abgelegt

# Copies, shared clues, offers and combinations
copies: "{n} Exemplare"
copies-of:
  one: "Exemplar von {clue}"
  other: "Exemplare von {clue}"
copies-held: "die Anzahl deiner Exemplare von {clue}"
shared-clues: Alle Kapitel
offers:
  one: Angebot
  other: Angebote
offers-note: "Solange du dies hast, am Ende einer Story-Karte:"
offers-note-chapter: "Solange du dies hast, am Ende einer Story-Karte in Kapitel {number}:"
offer-otherwise: nur wenn kein anderes Angebot dieses Hinweises offensteht
no-offers: hier kannst du kein Angebot wahrnehmen
no-combining: hier kannst du keine Hinweise kombinieren
no-offers-or-combining: hier kannst du weder Angebote wahrnehmen noch Hinweise kombinieren
combined: "du {first} und {second} kombiniert hast"
combined-in-chapter: "du {first} und {second} in Kapitel {number} kombiniert hast"
combined-discard-both: lege beide ab
combined-keep-both: behalte beide
combined-keep-plain: behalte dies
combined-keep: behalte dies, auch wenn du es schon verloren hattest
wrong: "für jeden falschen Versuch: {clauses}"
wrong-block: "für jeden falschen Versuch:"

# Secrets, hints and answers
secret: "**Geheimnis {number}**"
hint: "**Tipp {number}**"
secret-word: Geheimnis
hint-word: Tipp
secrets: Geheimnisse
hints: Tipps
secret-read: "lies {secret}"
secret-unseen: sieh, was geschieht
secret-back: Nur auf Anweisung
hint-back: Nur im Notfall
secret-footer: Lesen, dann zurücklegen
secrets-note: Lies nur das, zu dem du geschickt wurdest, und merke dir, wo du warst.
hints-note: Lies immer nur einen, und nur wenn du nicht weiterkommst.
hint-one: "Du kommst nicht weiter? Lies {hints}."
hint-many: "Du kommst nicht weiter? Lies einzeln: {hints}."
all-hidden-answer: wie es weitergeht, steht hier nicht – du musst die Lösung selbst herausfinden
answer-only-if: "{condition} Sonst lies nicht weiter: Dein Versuch gilt als falsch."
answer-in-chapter: "Nur in Kapitel {number}."
answer-right: Das ist richtig!
decoder: Decoder
decoder-try: "prüfe jeden Versuch mit dem **Decoder**"
decoder-spell: >-
  Schreib deinen Versuch auf, ohne Leerzeichen, Satzzeichen und Akzente: Ä zählt als A. Eine Ziffer zählt als Buchstabe.
decoder-add: >-
  Schlag den ersten Buchstaben in Spalte 1 nach, den zweiten in Spalte 2 und so weiter. Nach Spalte {n} geht es mit
  Spalte 2 weiter. Zähle die Zahlen zusammen.
decoder-example: "Zum Beispiel ergibt {word}: {sum}."
decoder-find: >-
  Suche deine Summe in der Liste unter den Buchstaben. Ihre Zeile muss nennen, was du gerade liest, oder einen
  Hinweis, den du hast.
decoder-read: >-
  Zähle den Schlüssel dieser Zeile zu der Zahl, die du für deinen **letzten Buchstaben** abgelesen hast, und lies das
  Geheimnis mit dieser Nummer.
decoder-wrong: Fehlt der Buchstabe, die Zeile oder das Geheimnis, ist dein Versuch falsch.
decoder-total: Summe
decoder-place: Wo
decoder-key: Schlüssel
rules-secrets-title: Geheimnisse und Tipps
rules-secrets: >-
  Sollst du ein Geheimnis lesen, so lies nur das mit dieser Nummer und befolge es. Wenn es dich nicht woandershin
  schickt, mach weiter, wo du warst.
rules-secrets-place: >-
  Die Geheimnisse aller Kapitel liegen verdeckt und nach Nummern sortiert auf einem Stapel. Leg jedes nach dem Lesen
  zurück.
rules-secrets-booklet: Die Geheimnisse stehen in einem eigenen Heft.
book-rules-secrets-place: Die Geheimnisse stehen hinten im Buch.
rules-secrets-chosen: >-
  Nennt eine Möglichkeit ein Geheimnis, so entscheide dich zuerst: Nach dem Lesen gibt es kein Zurück.
rules-answers: >-
  Fragt die Geschichte nach einer Lösung, etwa einem Passwort, so prüfe deinen Versuch mit dem **Decoder**; die
  Anleitung steht dabei. Er verrät keine Lösung und darf offen liegen.
rules-answers-combining: Zwei Hinweise zu kombinieren zählt nicht als Versuch.
rules-hints: Wo Tipps genannt sind, darfst du sie einzeln in dieser Reihenfolge lesen. Sie kosten nichts.
rules-hints-place: Sie liegen verdeckt auf einem eigenen Stapel.
rules-hints-booklet: Sie stehen hinten im Heft.
book-rules-hints-place: Sie stehen auf den letzten Seiten.
terminal-help-word: "`say Sesam` versucht eine Lösung, die du herausgefunden hast."
terminal-help-hint: "`hint` zeigt den nächsten Tipp zu einer Karte und danach den besten Zug."
terminal-word: "Gib `say` und die Lösung ein."
terminal-has-hints: "Du kommst nicht weiter? Gib `hint` ein."
terminal-advice-move: "Bester Zug: **{move}**"
terminal-advice-hidden: Der beste Zug ist hier einer, der erst zu finden ist.
terminal-advice-chance: "Siegchance bei bestem Spiel: {chance}."
terminal-advice-lost: Von hier aus ist kein Sieg mehr möglich.
play-word: Eine Lösung herausgefunden?
play-word-go: Versuchen
play-word-wrong: "„{word}“ führt von hier aus nirgendwohin."
play-hint: "Tipp {n} von {total}"
play-hint-ask: Tipp zeigen
play-hint-more: Noch ein Tipp

# Heroes
hero: Figur
heroes: Figuren
hero-leader: die anführende Figur
hero-chosen: diese Figur
hero-active: die aktive Figur
hero-each: jede Figur
own-leader: "{name} der anführenden Figur"
own-chosen: "{name} dieser Figur"
own-active: "{name} der aktiven Figur"
own-up: "erhöhe **{name}** für {hero} um {n}"
own-down: "senke **{name}** für {hero} um {n}"
own-set: "setze {name} auf {n}"
own-add: "erhöhe {name} um {n}"
own-take: "senke {name} um {n}"
own-flag: "{text} (für {hero})"
who: Wähle eine Figur
everyone: "für jede Figur der Reihe nach: {clauses}"
everyone-block: "für jede Figur der Reihe nach:"
retire: "nimm {hero} aus der Gruppe. Ist sie die letzte, ist das Spiel zu Ende: ***{name}***"
hero-is: "{hero} {name} ist"
hero-is-not: "{hero} nicht {name} ist"
hero-with: "{name} in der Gruppe ist"
hero-with-not: "{name} nicht in der Gruppe ist"
party-size: die Anzahl der Figuren in der Gruppe
party-of-one: nur eine Figur in der Gruppe ist
party-several: mehr als eine Figur in der Gruppe ist
party-exactly: "{n} Figuren in der Gruppe sind"
party-at-least: "mindestens {n} Figuren in der Gruppe sind"
party-at-most: "höchstens {n} Figuren in der Gruppe sind"
in-party: In der Gruppe
hero-notes: Die Zähler jeder Figur
hero-notes-elsewhere: Mehr dazu steht in den Regeln.
times: "{n} × {value}"

# Dice and amounts
number-1: einen
number-2: zwei
number-3: drei
number-4: vier
die: "{n} Würfel"
dice: "{n} Würfel"
die-sided: "{n} {sides}-seitigen Würfel"
dice-sided: "{n} {sides}-seitige Würfel"
dice-short: "{count}W{sides}"
dice-value: "das Ergebnis von {count}W{sides}"
roll: "wirf {dice}"
roll-against: "wirf dann {dice} für die Gegenseite"
roll-plus: "{roll} und addiere {n}"
roll-minus: "{roll} und ziehe {n} ab"
roll-from: "{roll} und rechne {n} minus Augenzahl"
total-that: das Ergebnis
total-yours: dein Ergebnis
total-against: das der Gegenseite
total-equal: es gleich hoch ist
total-more: es höher ist
total-less: es niedriger ist
row-otherwise: Sonst
chart-total: Ergebnis
chart-note: Setze jeden Zähler auf die Zahl, die unter dem Ergebnis steht.
chart-row: "suche die Zeile für {n}"
chart-column: "suche die Spalte für {n}"
chart-result: "das Ergebnis"
chart-sets: "jedes Feld nennt {names}"
chart-gains: "jedes Feld nennt den Gewinn an {names}"
chart-loses: "jedes Feld nennt den Verlust an {names}"
chart-symbol: "{symbol} zählt als {n}."
chart-range: "{low} bis {high}"
chart-or-less: "bis {n}"
chart-or-more: "ab {n}"
given: "die Vorgabe *{name}*"
given-for: "die Vorgabe für „{name}“"
plus: "{first} plus {second}"
minus: "{first} minus {second}"
then-minus: "{first}, minus {second}"
yours: "{name}"
flag-value: "1, falls *{name}* angekreuzt ist"
count: "die Anzahl deiner {items}"
any-item: Gegenstand
any-items: Gegenstände
tagged-item: "Gegenstand der Art *{tag}*"
tagged-items: "Gegenstände der Art *{tag}*"
named-item: "{name} ({clue})"

# Conditions
has: "du {clue} hast"
has-not: "du {clue} nicht hast"
has-none: "du weder {clue} hast"
has-not-all: "dir {clue} fehlt"
drew: "du {clue} schon gezogen hast"
drew-not: "du {clue} noch nicht gezogen hast"
drew-none: "du bisher weder {clue} gezogen hast"
seen: "du schon bei {card} warst"
seen-not: "du noch nicht bei {card} warst"
seen-none: "du bisher weder {card} besucht hast"
seen-here: du schon einmal bei dieser Karte warst
seen-here-not: du zum ersten Mal bei dieser Karte bist
level: "deine Stufe bei {name}"
compared: "der Wert {name}"
at-least: "{name} mindestens {n} beträgt"
at-most: "{name} höchstens {n} beträgt"
equal: "{name} genau {n} beträgt"
unequal: "{name} nicht genau {n} beträgt"
between: "{name} {low} bis {high} beträgt"
no-less: "{name} mindestens so hoch ist wie {n}"
no-more: "{name} nicht höher ist als {n}"
more: "{name} höher ist als {n}"
less: "{name} niedriger ist als {n}"
marked: "*{name}* angekreuzt ist"
marked-not: "*{name}* nicht angekreuzt ist"
marked-all: "{names} angekreuzt sind"
marked-any: "{names} angekreuzt ist"
marked-none: "{names} ohne Kreuz sind"
holds-any: "du einen {item} hast"
holds-none: "du keinen {item} hast"
holds-at-least: "du mindestens {n} {items} hast"
holds-at-most: "du höchstens {n} {items} hast"
holds-exactly: "du genau {n} {items} hast"
and: "{first} und {second}"
or: "{first} oder {second}"
nor: "{first} noch {second}"
labelled: "{label}: {text}"
grouped: "({condition})"
and-either: "{first} und außerdem entweder {second}"
or-else: "{first}, oder aber {second}"
any-below: "mindestens einer der folgenden Fälle zutrifft"

# Challenges
challenge: "Probe auf {type}"
challenge-optional: freiwillig
challenge-required: Pflicht
win: Erfolg
lose: Fehlschlag
tie: Gleichstand
bonus: "addiere {n} zu deinem Wurf"
malus: "ziehe {n} von deinem Wurf ab"
retry-may: du darfst es noch einmal versuchen
retry-must: würfle noch einmal

# Ways on
choose: Entscheide dich
pick: Wähle eins
go-on: Weiter
option-if: "nur wenn {condition}"
option-otherwise: nur wenn dir nichts anderes offensteht
option-back: kehre zu der Story-Karte zurück, die du zuletzt verlassen hast
option-hidden: vor den Spielenden verborgen
all-hidden: wie es weitergeht, steht hier nicht – du musst die Nummer selbst herausfinden
worked-out: du diese Nummer selbst herausgefunden hast
worked-out-at: "du diese Nummer bei {card} herausgefunden hast"
worked-out-barred: "wenn {condition}, aber {barred}, gehe zurück und entscheide dich neu"
worked-out-first: "wenn {condition}, tue vor dem Weiterlesen Folgendes"
worked-out-drawn: "wenn {condition}, tue zuerst Folgendes und lies erst weiter, wenn dabei dieser Hinweis genannt wird"
returns: Rückkehr
returns-note: Du darfst zurückgehen. Von da an belohnt dich keine Karte und kein Hinweis ein zweites Mal.
death: Du stirbst
death-to: "gehe zu {card}"
death-back: kehre zu der Story-Karte zurück, die du zuletzt verlassen hast
death-again: lies deine aktuelle Story-Karte noch einmal von vorn
goal: Ziel erreicht
goal-next: "du darfst mit allem, was du hast, zu Kapitel {number} übergehen"
goal-last: du darfst das Spiel hier beenden
ending: Ende
ending-final: das Spiel ist zu Ende
ending-win: Du hast gewonnen.
turn-over: Bitte wenden
more-options: Weitere Möglichkeiten

# Clues
keep: Behalte diese Karte
keep-kit: Du beginnst mit dieser Karte
discard-story: Lesen, dann ablegen
booster: "Bonus auf {type}"
booster-note: Geht verloren, wenn du damit eine 1 würfelst
use: Einmal nutzbar
use-clauses: "vor jeder Entscheidung und jedem Wurf darfst du dies ablegen. Wenn du das tust, {clauses}"
use-block: "vor jeder Entscheidung und jedem Wurf darfst du dies ablegen. Wenn du das tust:"
power: Fähigkeit
power-type: "einer Probe auf {type}"
power-any: einer beliebigen Probe
power-win: ohne Wurf bestehen
power-win-when: "bei {challenge} {clauses}"
power-reroll: noch einmal würfeln
power-reroll-when: "nach einem Fehlschlag bei {challenge} {clauses}"
power-if: "– sofern {condition} – {clauses}"
power-free: "darfst du {effect}"
power-cost: "darfst du {effect}. Wenn du das tust, {clauses}"
power-first: "Wenn du das tust, gilt zuvor:"
tag-limit: "{tag} (max. {n})"

# Cover cards
your-goal: Dein Ziel
start-at: "Beginne mit {card}"
cover-note: Lass diese Karte oben auf dem Story-Stapel. Lies eine Karte erst, wenn du zu ihr geschickt wirst.

# The board
always-loses: Eine 1 ist immer ein Fehlschlag
to-win: Für einen Erfolg brauchst du mindestens diese Zahl.
penalty:
  one: "Über das Ende hinaus: Gehe bei {name} {n} Feld zurück und folge dem Pfeil."
  other: "Über das Ende hinaus: Gehe bei {name} {n} Felder zurück und folge dem Pfeil."
past-the-top: "Über das Ende hinaus: Folge dem Pfeil."
start: Start
level-number: "Stufe {n}"
booster-slot: Bonus
booster-slot-note: Lege vor dem Wurf eine passende Bonuskarte hierher. Bei einer 1 wird sie abgelegt.
movers: Marker zum Ausschneiden

# The record sheet
record: Spielbogen
record-note: Fülle nach jedem Kapitel eine Spalte aus, dann kannst du das Spiel wegräumen.
record-danger: "{name} (Feld, von links)"
record-items: Hinweise, die du behältst
flags: Auf Anweisung ankreuzen
counter-range: "{min} – {max}. {label}: {start}"
counter-cap: "**{name}** wird nie über **{cap}** erhöht"
counter-at: "**bei {n}**"
flag-ticked: "sobald du *{name}* ankreuzt"
flag-cleared: "sobald du das Kreuz bei *{name}* entfernst"
end-in-chapter: "{when} (in Kapitel {number})"
end-instead: "{when} (in Kapitel {number} stattdessen)"
at-end: "{when}: {clauses}"
at-end-block: "{when}:"

# Routines
reference: Übersicht
reference-note: Lass diese Karte offen liegen.
reference-more: Fortsetzung
reference-too-long: Dieser Ablauf passt nicht auf eine Karte. Du findest seine Schritte in der Anleitung.
routine-takes: "Die Zeile, die dich hierher schickt, nennt eine Zahl für: {names}."
routine-number: "*{name}*"
routine-default: "*{name}* ({n}, falls nicht angegeben)"
routine-usual: "Wenn nichts anderes angegeben ist: {names}."
routine-counters: "Notiere auf deinem Bogen: {names}."

# The rules
rules: Spielanleitung
rules-setup-title: Vorbereitung
rules-setup: Sortiere die Story-Karten des Kapitels nach Nummern und lege die Deckkarte darauf. Sie sagt dir, wo du beginnst.
rules-setup-clues: Sortiere die Hinweise des Kapitels verdeckt nach Nummern.
rules-setup-pencil: Lege einen Bleistift und den Spielbogen bereit.
rules-setup-pencil-alone: Lege einen Bleistift bereit.
rules-setup-dice: "Du brauchst {dice}."
rules-setup-die: "Wenn nichts anderes angegeben ist, hat ein Würfel {die} Seiten."
rules-setup-odd-die: "Hast du keinen {sides}-seitigen Würfel, wirf einen mit {larger} Seiten, bis er höchstens {sides} zeigt."
rules-setup-danger: Setze einen Marker auf das Startfeld der Leiste **{danger}**.
rules-setup-psychic: Setze einen Marker auf Feld {start} der Leiste **{psychic}**.
rules-setup-counters: Bei jedem Zähler steht sein Startwert.
rules-setup-kit: "Nimm dir die Startausrüstung: {items}."
rules-opening: Sieh dir zuerst das Bild auf der Rückseite des Spielplans genau an.
rules-opening-text: Lies zuerst die Rückseite des Spielplans.
one-face-rules-setup: >-
  Sortiere die Story-Karten des Kapitels verdeckt nach den Nummern auf ihren Rückseiten und lege die Deckkarte darauf.
  Sie sagt dir, wo du beginnst.
one-face-rules-reading: >-
  Decke die Karte auf, lies sie und befolge ihre Anweisungen von oben nach unten. Wähle zuletzt eine der Möglichkeiten,
  deren Bedingung du erfüllst, führe sie aus und suche die Karte mit ihrer Nummer heraus. Wirst du vorher zu einer
  anderen Story-Karte geschickt, gehe sofort dorthin und überspringe den Rest.
rules-reading-title: Eine Karte lesen
rules-reading: >-
  Lies die Karte, bei *Bitte wenden* auch ihre Rückseite, und befolge ihre Anweisungen von oben nach unten. Wähle
  zuletzt eine der Möglichkeiten, deren Bedingung du erfüllst, führe sie aus und suche die Karte mit ihrer Nummer
  heraus. Wirst du vorher zu einer anderen Story-Karte geschickt, gehe sofort dorthin und überspringe den Rest.
rules-reading-free: Was mit *Freiwillig* bezeichnet ist, darfst du ausführen oder auslassen.
rules-reading-visits: >-
  Lege jede Karte beiseite, wenn du sie verlässt: Erst dann gilt sie als besucht. Du kannst erneut zu ihr geschickt werden.
rules-reading-back: Merke dir, welche Story-Karte du zuletzt verlassen hast, denn du kannst zu ihr zurückgeschickt werden.
rules-hidden: >-
  Manche Möglichkeiten sind nicht abgedruckt. Verrät dir die Geschichte die Nummer einer solchen, darfst du sie wie jede
  andere wählen.
rules-hidden-clues: Es kann auch die Nummer eines Hinweises sein.
rules-clues-title: Hinweise
rules-clues: Wenn du einen Hinweis ziehst, lies ihn, befolge seine Anweisungen und mache dort weiter, wo du warst.
rules-clues-items: Gegenstände legst du vor dir aus.
rules-clues-premonitions: Vorahnungen behältst du.
rules-clues-own-items: "Jeder Hinweis mit der Bezeichnung {kinds} ist ein Gegenstand."
rules-clues-own-premonitions: "Behalte jeden Hinweis mit der Bezeichnung {kinds}."
rules-clues-story: Story-Hinweise legst du ab.
rules-clues-again: Ziehst du einen Hinweis zum zweiten Mal, lies ihn erneut. Was du verloren hast, bekommst du dadurch aber nicht zurück.
rules-clues-drawn: Sammle abgelegte Hinweise getrennt, damit du weißt, welche du schon gezogen hast.
rules-gain: Sollst du einen Hinweis *nehmen*, suche ihn heraus und behalte ihn, auch wenn du ihn verloren hattest. Das gilt nicht als Ziehen.
rules-carrying-title: Was du bei dir trägst
rules-tags: Die Art eines Gegenstands, etwa *{tag}*, steht unter seinem Namen.
rules-carrying: >-
  Du kannst {limits} tragen. Überschreitest du mit einem neuen Gegenstand eine Grenze, lege sofort einen dieser Art ab.
  Das darf auch der neue sein.
limit: "höchstens {n} {items}"
rules-counters-title: Buch führen
rules-counters: Ein Zähler ist eine Zahl, über die du Buch führst. Er sinkt nie unter seinen Mindestwert und steigt nie über seinen Höchstwert.
rules-counters-ends: >-
  Bei manchen Zählern steht, was an einer ihrer Grenzen geschieht. Führe das aus, sobald der Zähler sie erreicht, und
  spiele dann weiter, sofern du nicht woandershin geschickt wurdest. Es geschieht erst wieder, wenn der Zähler die Grenze
  verlässt und erneut erreicht.
rules-flags: Sollst du ein Wort ankreuzen, kreuze sein Kästchen auf deinem Bogen an. Das Kreuz bleibt, bis du es entfernen sollst.
rules-flags-secret: Hat das Wort kein Kästchen, schreibe es neben ein freies.
rules-challenges-title: Proben
rules-challenges: Bei einer Probe wirfst du einen Würfel und addierst etwaige Boni.
rules-challenges-optional: Auf eine freiwillige Probe darfst du verzichten.
rules-challenges-boosters: Vor dem Wurf darfst du eine passende Bonuskarte einsetzen und auch ihren Wert addieren.
rules-challenges-danger: Du hast Erfolg, wenn das Ergebnis mindestens die Zahl unter dem Marker der Leiste **{danger}** erreicht.
rules-challenges-difficulty: Nennt die Probe selbst eine Zahl, musst du diese erreichen.
rules-challenges-one: "**Eine 1 ist immer ein Fehlschlag.**"
rules-challenges-lost: Außerdem musst du dann die eingesetzte Bonuskarte ablegen.
rules-powers: Die *Fähigkeit* eines Gegenstands sagt dir, wann sie hilft. Nutzt du sie, behältst du den Gegenstand, sofern nichts anderes dasteht.
rules-danger: Der Marker wird Feld für Feld bewegt und geht nie hinter das erste zurück.
rules-danger-penalty: >-
  Würde der Marker über das letzte Feld hinausziehen, gehe bei **{psychic}** um {penalty} zurück und setze den Marker auf
  das {reset}. Feld von links, auf das der Pfeil zeigt. Übrige Schritte verfallen.
rules-danger-reset: >-
  Würde der Marker über das letzte Feld hinausziehen, setze ihn auf das {reset}. Feld von links. Übrige Schritte verfallen.
rules-psychic: Der Wert bleibt zwischen {min} und {max}.
rules-psychic-levels: >-
  Der Spielplan zeigt, zu welcher Stufe jedes Feld gehört. Manches nimmst du erst ab einer bestimmten Stufe wahr.
rules-items-title: Einen Gegenstand nutzen
rules-items: Vor jeder Entscheidung und jedem Wurf darfst du einen Gegenstand mit dem Vermerk *Einmal nutzbar* ablegen und seine Anweisungen befolgen.
rules-shared: "Sortiere auch die Hinweise mit dem Vermerk *Alle Kapitel* verdeckt nach Nummern."
rules-party:
  one: "Wähle {n} Figur für deine Gruppe."
  other: "Wähle {n} Figuren für deine Gruppe."
rules-party-range: "Wähle {min} bis {max} Figuren für deine Gruppe."
rules-party-all: Alle Figuren gehören zu deiner Gruppe.
rules-party-cards: Lege ihre Karten in der Reihenfolge ihrer Nummern aus.
rules-shuffle: Die Deckkarte eines Kapitels sagt dir, wie du seine eigenen Stapel vorbereitest.
rules-guesses: >-
  Wo steht, was ein falscher Versuch kostet, befolge das bei jeder falschen Nummer und jedem falschen Wort und wähle
  dann erneut.
rules-lasting: >-
  Hinweise mit dem Vermerk *Alle Kapitel* kannst du in jedem Kapitel ziehen. Lege zu Beginn eines Kapitels die zurück,
  die du nicht hast. Keiner gilt dann als gezogen, ein verlorener kann also wiederkommen.
rules-copies-title: Exemplare
rules-copies: >-
  Jedes Exemplar, das du hast, zählt einzeln. Wenn du einen Hinweis benutzt, verlierst oder ablegst, betrifft das ein
  Exemplar, außer du musst alle seiner Art ablegen.
rules-copies-more: >-
  Nennt ein Gegenstand die Zahl seiner Exemplare, bekommst du jedes Mal, wenn du ihn ziehst oder nimmst, ein weiteres,
  auch ein verlorenes, bis du alle hast.
rules-decks-title: Stapel
rules-decks: >-
  Jeder Stapel liegt verdeckt und hat seine eigene Ablage. Ziehst du eine Karte, die vorn den Namen des Stapels trägt,
  lege sie sofort auf die Ablage und lies sie dann.
rules-decks-kept: >-
  Jeden anderen behältst und liest du, auch wenn du ihn schon verloren hattest. Benutzt oder verlierst du ihn oder legst
  ihn ab, kommt er auf diese Ablage.
rules-decks-reshuffle: "Ist der Stapel {decks} leer, wenn du ziehen musst, mische zuerst seine Ablage hinein."
rules-decks-empty: Gibt es keine Karte zu ziehen, mache ohne sie weiter.
rules-decks-in: >-
  Um eine Karte hineinzumischen, nimm ein Exemplar, das beiseiteliegt, sonst eines aus der Ablage. Gibt es keines,
  geschieht nichts.
rules-decks-aside: >-
  Um eine Karte beiseitezulegen, nimm ein Exemplar aus der Ablage, sonst suche eines aus dem Stapel und mische ihn. Gibt
  es keines, geschieht nichts.
rules-decks-left: >-
  *Im Stapel* sind nur Karten, die du ziehen könntest: weder die Ablage noch solche, die du hast oder die
  beiseiteliegen.
rules-decks-drawn: >-
  Notiere die Nummer jeder gezogenen Karte: Sie gilt bis zum Ende des Kapitels als gezogen, wo immer sie liegt.
rules-decks-lasting: >-
  Von Kapitel zu Kapitel bleiben jeder Stapel, seine Ablage und alles Beiseitegelegte, wie sie sind.
rules-offers-title: Angebote
rules-offers: >-
  Manche Hinweise haben Angebote. Wenn du die Schritte einer Story-Karte ausgeführt hast, darfst du vor dem Weitergehen
  jedes Angebot eines deiner Hinweise wahrnehmen, dessen Bedingung du erfüllst. Befolge es. Schickt es dich nicht fort,
  bist du noch am Ende dieser Karte und darfst es oder ein anderes erneut wahrnehmen. Bei einem Ende, einem Tod und wo
  die Karte es verbietet, gibt es keine Angebote.
rules-offers-hidden: Auch ein Angebot kann ungedruckt sein, sodass du es herausfinden musst.
rules-offers-rewards: Ein Angebot belohnt dich jedes Mal.
rules-combining-title: Hinweise kombinieren
rules-combining: >-
  Wenn du die Schritte einer Story-Karte ausgeführt hast, darfst du vor dem Weitergehen beliebig oft zwei verschiedene
  deiner Hinweise kombinieren. Addiere ihre Nummern und suche den Hinweis mit dieser Nummer. Nennt oben ein Kasten deine
  beiden, befolge ihn; dann hast du diesen Hinweis gezogen. Sonst lege ihn ungelesen zurück: Nichts geschieht. Bei einem
  Ende, einem Tod und wo die Karte es verbietet, kannst du nicht kombinieren.
rules-heroes-title: Figuren
rules-heroes: >-
  Die *anführende Figur* ist die mit der niedrigsten Nummer, die gerade in der Gruppe ist. Sie ist auch die *aktive
  Figur*.
rules-heroes-who: >-
  Wenn du eine Figur wählst, wähle eine aus der Gruppe. Für die Schritte in diesem Kasten ist stattdessen sie aktiv.
rules-heroes-everyone: >-
  Schritte für *jede Figur* führen in der Reihenfolge ihrer Nummern alle aus, die in der Gruppe sind, wenn sie an die
  Reihe kommen. Jede ist dabei aktiv.
rules-heroes-own: "Jede Figur hat auf ihrer Karte eigene Werte für {names}."
rules-heroes-pencil: Führe dort mit Bleistift Buch, ausgehend von den markierten Werten.
rules-heroes-ends: >-
  Erreicht ein eigener Zähler einer Figur ein Ende, ist sie für das aktiv, was dort geschieht. Die Enden jeder Figur
  zählen getrennt.
rules-heroes-stays: >-
  Eine solche Figur bleibt für alles aktiv, was diese Schritte auslösen, etwa Hinweise und Gegenstände, bis die Schritte
  enden oder dich fortschicken.
rules-heroes-retire: >-
  Eine Figur, die die Gruppe verlässt, kommt nicht wieder: Lege ihre Karte weg. Ihre eigenen Schritte führt sie noch zu
  Ende, und sie kann nicht zweimal gehen.
rules-heroes-items: Alles, was du hast, gehört der ganzen Gruppe.
rules-items-heroes: Wenn du Figuren wählst, geht das nicht.
rules-items-decks: Von einem Stapel zu ziehen ist weder Entscheidung noch Wurf.
rules-routines-title: Abläufe
rules-routines: >-
  Eine Zeile mit einem Zahnrad nennt einen Ablauf. Führe seine Schritte mit den Zahlen aus dieser Zeile aus und mache
  dann dort weiter, wo du warst. Jeder Ablauf wird unten erklärt und hat eine Übersichtskarte.
rules-death-title: Tod
rules-death: Der Tod ist nicht das Ende. Zahle, was die Karte verlangt, und gehe dorthin, wohin sie dich schickt. Du behältst alles, was du hast.
rules-returns-title: Rückkehr
rules-rewards-title: Belohnungen
rules-returns: Mit einer Rückkehr kannst du nachholen, was du verpasst hast.
rules-returns-rewards: >-
  Von da an bis zum Ende des Kapitels gilt für Karten, bei denen du schon warst, und Hinweise, die du schon gezogen hast:
  Ignoriere jede Anweisung, die {rewards}. Alles andere gilt weiterhin.
rules-returns-always: Mit einer Rückkehr kannst du nachholen, was du verpasst hast.
rules-returns-always-rewards: >-
  Für Karten, bei denen du schon warst, und Hinweise, die du schon gezogen hast, gilt immer: Ignoriere jede Anweisung, die
  {rewards}. Alles andere gilt weiterhin.
rules-reward-psychic: dich bei **{psychic}** vorrücken lässt
rules-reward-danger: "**{danger}** senkt"
rules-finishing-title: Spielende
rules-finishing: Das Spiel ist vorbei, sobald du ein Ende erreichst.
rules-finishing-goal: Du darfst es auch beenden, wenn du dein letztes Ziel erreicht hast.
rules-finishing-chapters: Hast du das Ziel eines Kapitels erreicht, beginne das nächste und übernimm alles so, wie es ist.

# A gamebook
turn-to: weiter bei
clues: Hinweise
clues-note: Lies einen Hinweis nur, wenn du zu ihm geschickt wirst oder ihn hast.
sheet-items: Was du hast
sheet-other-items: Was du sonst noch hast
sheet-limit: "{items} (höchstens {n})"
sheet-visits: Abschnitte, bei denen du schon warst
sheet-drawn: Hinweise, die du gelesen hast
book-card: "Abschnitt **{number}**"
book-goto: "lies sofort bei {card} weiter"
book-death-to: "lies bei {card} weiter"
book-draw: "lies {clue}"
book-drew: "du {clue} schon gelesen hast"
book-drew-not: "du {clue} noch nicht gelesen hast"
book-drew-none: "du bisher weder {clue} gelesen hast"
book-seen-here: du schon einmal bei diesem Abschnitt warst
book-seen-here-not: du zum ersten Mal bei diesem Abschnitt bist
book-option-back: blättere zu dem Abschnitt zurück, den du zuletzt verlassen hast
book-death-back: blättere zu dem Abschnitt zurück, den du zuletzt verlassen hast
book-death-again: lies deinen aktuellen Abschnitt noch einmal von vorn
book-returns-note: Du darfst zurückgehen. Von da an belohnt dich kein Abschnitt und kein Hinweis ein zweites Mal.
book-record: Abenteuerblatt
deck-roll: Wurf
deck-rolls-once: Wirf einen sechsseitigen Würfel.
deck-rolls: "Wirf einen sechsseitigen Würfel {n}-mal und lies die Ergebnisse als Ziffern einer Zahl."
deck-ticks: Kreuze vor dem ersten Gebrauch dieser Tabelle jedes dick umrandete Kästchen an.
deck-roll-again: Wirf erneut, wenn es keine solche Zeile gibt oder sie ein Kreuz hat.
deck-roll-few: >-
  Bei höchstens sechs Zeilen ohne Kreuz darfst du stattdessen einmal werfen und diese abzählen; reichen sie nicht, wirf
  erneut.
book-deal: "ziehe eine Karte aus der Tabelle **{deck}**"
book-deck-reshuffles: "Hat jede Zeile ein Kreuz, wenn du ziehen musst, radiere zuerst die unter *Abgelegt* aus."
book-offers-note: "Solange du dies hast, am Ende eines Abschnitts:"
book-offers-note-chapter: "Solange du dies hast, am Ende eines Abschnitts in Kapitel {number}:"
book-rules-party-cards: "Kreuze auf deinem Blatt bei jeder *In der Gruppe* an."
book-rules-lasting: >-
  Hinweise mit dem Vermerk *Alle Kapitel* kannst du in jedem Kapitel lesen. Zu Beginn eines Kapitels gilt keiner als
  gelesen, ein verlorener kann also wiederkommen.
book-rules-copies-more: >-
  Nennt ein Gegenstand die Zahl seiner Exemplare, bekommst du jedes Mal, wenn du ihn lesen oder nehmen sollst, ein
  weiteres, auch ein verlorenes, bis du alle hast.
book-rules-decks: >-
  Jeder Stapel ist eine Tabelle auf deinem Blatt, mit einer Zeile je Karte. Eine Karte ist im Stapel, solange ihre Zeile
  kein Kreuz hat. Zum Ziehen würfelst du eine solche Zeile aus. Kreuze *Abgelegt* an und lies dann ihren Hinweis.
book-rules-decks-kept: >-
  Hat die Zeile ein Kästchen unter *Im Besitz*, kreuze stattdessen dieses an: Du behältst den Hinweis, auch wenn du ihn
  schon verloren hattest. Benutzt oder verlierst du ihn oder legst ihn ab, setze das Kreuz auf *Abgelegt* um.
book-rules-decks-back: "Um die Ablage wieder hineinzumischen, radiere alle Kreuze unter *Abgelegt* aus."
book-rules-decks-in: >-
  Um einen Hinweis hineinzumischen, radiere eines seiner Kreuze unter *Beiseite* aus, sonst eines unter *Abgelegt*. Hat
  er keines, geschieht nichts.
book-rules-decks-aside: >-
  Um einen Hinweis beiseitezulegen, setze eines seiner Kreuze von *Abgelegt* auf *Beiseite* um, sonst kreuze *Beiseite*
  in einer seiner Zeilen ohne Kreuz an. Geht beides nicht, geschieht nichts.
book-rules-decks-left: "Die Karten *im Stapel* sind seine Zeilen ohne Kreuz."
book-rules-decks-drawn: Ein gezogener Hinweis gilt bis zum Ende des Kapitels als gelesen, wo immer er liegt.
book-rules-decks-lasting: Von Kapitel zu Kapitel bleiben die Kreuze, wie sie sind.
book-rules-offers: >-
  Manche Hinweise haben Angebote. Wenn du die Schritte eines Abschnitts ausgeführt hast, darfst du vor dem Weitergehen
  jedes Angebot eines deiner Hinweise wahrnehmen, dessen Bedingung du erfüllst. Befolge es. Schickt es dich nicht fort,
  bist du noch am Ende dieses Abschnitts und darfst es oder ein anderes erneut wahrnehmen. Bei einem Ende, einem Tod und
  wo der Abschnitt es verbietet, gibt es keine Angebote.
book-rules-combining: >-
  Wenn du die Schritte eines Abschnitts ausgeführt hast, darfst du vor dem Weitergehen beliebig oft zwei verschiedene
  deiner Hinweise kombinieren. Addiere ihre Nummern und suche den Hinweis mit dieser Nummer. Nennt oben ein Kasten deine
  beiden, befolge ihn und lies den Hinweis dann wie sonst auch. Andernfalls lies nicht weiter: Nichts geschieht. Bei
  einem Ende, einem Tod und wo der Abschnitt es verbietet, kannst du nicht kombinieren.
book-rules-heroes-own: "Jede Figur hat auf deinem Blatt eigene Werte für {names}."
book-rules-heroes-retire: >-
  Eine Figur, die die Gruppe verlässt, kommt nicht wieder: Radiere ihr Kreuz aus. Ihre eigenen Schritte führt sie noch
  zu Ende, und sie kann nicht zweimal gehen.
book-rules-setup: Dieses Buch liest du nicht von vorn nach hinten, sondern in der Reihenfolge, die du wählst.
book-rules-setup-clues: Die Hinweise stehen hinten.
book-rules-setup-pencil: Du brauchst Bleistift und Radiergummi für das Abenteuerblatt, das du kopieren darfst.
book-rules-setup-danger: Markiere dein Feld auf der Leiste **{danger}**. Du beginnst auf dem dick umrandeten.
book-rules-setup-psychic: Markiere Feld {start} der Leiste **{psychic}**.
book-rules-setup-kit: "Zu Beginn hast du: {items}. Schlage alles hinten nach."
book-rules-reading-title: Einen Abschnitt lesen
book-rules-reading: >-
  Lies den Abschnitt und befolge seine Anweisungen von oben nach unten. Wähle zuletzt eine der Möglichkeiten, deren
  Bedingung du erfüllst, führe sie aus und lies bei dem Abschnitt mit ihrer Nummer weiter. Wirst du vorher zu einem anderen
  Abschnitt geschickt, gehe sofort dorthin und überspringe den Rest.
book-rules-reading-visits: Notiere jeden Abschnitt, den du verlässt, damit du weißt, wo du schon warst.
book-rules-reading-back: Merke dir, welchen Abschnitt du zuletzt verlassen hast, denn du kannst zu ihm zurückgeschickt werden.
book-rules-clues: Sollst du einen Hinweis lesen, schlage ihn hinten nach, befolge seine Anweisungen und mache dort weiter, wo du warst.
book-rules-clues-items: Ist es ein Gegenstand, trage ihn auf deinem Blatt ein. Um ihn abzulegen, radierst du ihn aus.
book-rules-clues-premonitions: Vorahnungen schreibst du dir auf.
book-rules-clues-own-premonitions: "Schreibe dir jeden Hinweis mit der Bezeichnung {kinds} auf."
book-rules-clues-story: Story-Hinweise behältst du nicht.
book-rules-clues-again: Du kannst erneut zu einem Hinweis geschickt werden. Was du verloren hast, bekommst du dadurch aber nicht zurück.
book-rules-clues-drawn: Notiere jeden Hinweis, den du liest.
book-rules-gain: >-
  Sollst du einen Hinweis *nehmen*, trage ihn auf deinem Blatt ein, auch wenn du ihn verloren hattest. Hinten steht, wozu er
  gut ist; dort nachzusehen gilt aber nicht als Lesen.
book-rules-tags: Die Art eines Gegenstands, etwa *{tag}*, steht hinten unter seinem Namen.
book-rules-challenges-danger: Du hast Erfolg, wenn das Ergebnis mindestens die Zahl in deinem Feld der Leiste **{danger}** erreicht.
book-rules-danger-penalty: >-
  Würdest du über das letzte Feld hinausziehen, gehe bei **{psychic}** um {penalty} zurück und markiere das {reset}. Feld von
  links. Übrige Schritte verfallen.
book-rules-danger-reset: >-
  Würdest du über das letzte Feld hinausziehen, markiere das {reset}. Feld von links. Übrige Schritte verfallen.
book-rules-psychic-levels: >-
  Dein Blatt zeigt, zu welcher Stufe jedes Feld gehört. Manches nimmst du erst ab einer bestimmten Stufe wahr.
book-rules-routines: >-
  Eine Zeile mit einem Zahnrad nennt einen Ablauf. Führe seine Schritte mit den Zahlen aus dieser Zeile aus und mache
  dann dort weiter, wo du warst. Jeder Ablauf wird im Anschluss an diese Regeln erklärt.
book-rules-death: Der Tod ist nicht das Ende. Zahle, was der Abschnitt verlangt, und gehe dorthin, wohin er dich schickt. Du behältst alles, was du hast.
book-rules-returns-rewards: >-
  Von da an bis zum Ende des Kapitels gilt für Abschnitte, bei denen du schon warst, und Hinweise, die du schon gelesen
  hast: Ignoriere jede Anweisung, die {rewards}. Alles andere gilt weiterhin.
book-rules-returns-always-rewards: >-
  Für Abschnitte, bei denen du schon warst, und Hinweise, die du schon gelesen hast, gilt immer: Ignoriere jede Anweisung,
  die {rewards}. Alles andere gilt weiterhin.

# Playing in a terminal
terminal-hint: Mit `help` siehst du die Befehle.
terminal-help-moves: >-
  Gib die Nummer einer Möglichkeit ein oder einen Zug wie `choose 2` (wählen), `ja`, `use 3` (nutzen), `power 3`
  (Fähigkeit) oder `discard 3` (ablegen).
terminal-help-dice: Bei einem Wurf würfelt die Eingabetaste für dich; `4` ist dein eigener Wurf; `with 3` oder `4 with 3` setzt eine Bonuskarte ein.
terminal-help-number: "`go 47` führt zu einer Nummer, die du herausgefunden hast."
terminal-help-commands: >-
  `undo` (zurücknehmen), `look` (ansehen), `items` (Gegenstände), `moves` (Züge), `save [DATEI]` (speichern),
  `help` (Hilfe), `quit` (beenden)
terminal-enter: Eingabetaste
terminal-own-dice: Oder gib ein, was du gewürfelt hast.
terminal-number: Gib `go` und die Nummer ein.
terminal-help-pieces: "`offer 5 1` nimmt das Angebot eines Hinweises an. `combine 11 20` oder `11 + 20` probiert zwei Hinweise zusammen aus."
terminal-party: "Gib ihre Nummern oder Namen ein, durch Kommas getrennt."
terminal-no-hero: "`{name}` steht nicht zur Wahl."
terminal-own-card: "Oder gib Nummer oder Namen der Karte ein, die du gezogen hast."
terminal-not-in-deck: "`{name}` ist nicht unter den übrigen Karten dieses Stapels."
terminal-combine: "Um zwei deiner Hinweise zu kombinieren, gib ihre Nummern oder Namen mit `+` dazwischen ein."
terminal-illegal: "`{move}` geht hier nicht. Mit `look` siehst du die Möglichkeiten."
terminal-closed: "Möglichkeit {n} ist gesperrt."
terminal-saved: Gespeichert. Mit `--resume {file}` spielst du später weiter.

# Playing on a screen
play-needs-script: Diese Seite braucht JavaScript.
play-yes: Ja
play-no: Nein
play-try: Versuchen
play-pass: Verzichten
play-retry: Noch einmal versuchen
play-accept: Fehlschlag hinnehmen
play-roll: Würfeln
play-roll-dice: "{dice} würfeln"
play-roll-against: "{dice} für die Gegenseite würfeln"
play-named: "{n} ({name})"
play-table: "Das Ergebnis hängt von {roll} ab."
play-chart-row: "Die Zeile ergibt sich aus {n}."
play-chart-column: "Die Spalte ergibt sich aus {n}."
play-at-least: "Erfolg, wenn {roll} mindestens {against} ergibt."
play-at-most: "Erfolg, wenn {roll} höchstens {against} ergibt."
play-above: "Erfolg, wenn {roll} mehr als {against} ergibt."
play-under: "Erfolg, wenn {roll} weniger als {against} ergibt."
play-rolled-dice: "Du würfelst {n} mit {dice}."
play-rolled-against: "Die Gegenseite würfelt {n} mit {dice}."
play-judged: "{outcome}: {total} gegen {against}"
play-total: "Das macht {n}."
play-no-row: "Die Tabelle hat keine Zeile für {n}."
play-rolled: "Du würfelst eine {n}."
play-rolled-with: "Du würfelst eine {n} (Bonus: {name})."
play-needed: "Erfolg ab {n}."
play-gain: "Du erhältst: {name}"
play-loss: "Du hast nicht mehr: {name}"
play-change: "{name}: {before} → {after}"
play-marked: "Angekreuzt: {name}"
play-unmarked: "Nicht mehr angekreuzt: {name}"
play-cap: "von {n}"
play-at-min: "{name}: Mindestwert erreicht."
play-at-max: "{name}: Höchstwert erreicht."
play-overflow: "{name}: über das letzte Feld hinaus."
play-no-repeat: Hier entfällt eine Belohnung.
play-use: "{name} nutzen"
play-power: "Fähigkeit nutzen: {name}"
play-discard: "{name} ablegen"
play-discard-one: Wähle, was du ablegst.
play-too-many: So viel kannst du nicht tragen. Wähle, was du zurücklässt.
play-number: Eine Nummer herausgefunden?
play-number-go: Dorthin gehen
play-number-wrong: "Die {n} führt von hier aus nirgendwohin."
play-party: Deine Gruppe
play-party-range: "Wähle {least} bis {most} Figuren."
play-party-size:
  one: "Wähle {n} Figur."
  other: "Wähle {n} Figuren."
play-who: "Wähle eine Figur"
play-joins: "{name} schließt sich der Gruppe an."
play-retires: "{name} verlässt die Gruppe."
play-active: "am Zug"
play-retired: "hat die Gruppe verlassen"
play-turn: "{name} ist an der Reihe"
play-own: "{name} von {hero}"
play-deal: "Oberste Karte ziehen"
play-cards-left: "Übrige Karten: {n}"
play-ran-out: "{deck}: Es ist keine Karte mehr übrig."
play-shuffled: "{deck}: Der Stapel wird gemischt. Übrige Karten: {n}"
play-shuffled-in: "{deck}: *{name}* kommt in den Stapel."
play-set-aside: "{deck}: *{name}* wird beiseitegelegt."
play-gain-copy: "Du behältst: {name} (insgesamt {n})"
play-loss-copy: "Du gibst ab: {name} (noch {n})"
play-combine: "Zwei Hinweise kombinieren"
play-combine-first: "Erster Hinweis"
play-combine-second: "Zweiter Hinweis"
play-combine-go: "Kombinieren"
play-combine-two: "Wähle zwei verschiedene Hinweise, die du hast."
play-combine-wrong: "{first} und {second} ergeben nichts."
play-combined: "{first} und {second} kombinieren"
play-guessed: "Das ist falsch geraten."
play-finish: Hier abschließen
play-closed: gesperrt
play-over: Ende
play-won: Gewonnen
play-dead-end: Es ist kein Zug mehr möglich. Das ist eine Sackgasse.
play-loop: Die Karten schicken dich endlos im Kreis herum, ohne dass du etwas tun kannst.
play-inventory: Du hast
play-nothing: nichts
play-begin: Los geht’s
play-undo: Rückgängig
play-restart: Neu beginnen
play-restart-ask: Neu beginnen? Diese Partie bleibt bei deinen früheren erhalten.
play-copy: Züge kopieren
play-copied: Kopiert. Schick die Züge an die Person, die das Spiel geschrieben hat.
play-rewards: "Nach einer Rückkehr gilt bis zum Ende des Kapitels für schon besuchte Karten und schon gezogene Hinweise: Es entfällt jede Anweisung, die {rewards}."
play-rewards-always: "Bei schon besuchten Karten und schon gezogenen Hinweisen entfällt jede Anweisung, die {rewards}."
play-not-regained: "Das bekommst du nicht zurück: {name}."
play-not-regained-rule: Was du verloren hast, bekommst du durch erneutes Ziehen nicht zurück.
play-bonus: Zuschlag
play-malus: Abzug
play-copy-yourself: Markiere die Züge und kopiere sie.
play-close: Schließen
play-cancel: Weiterspielen
play-rules: Regeln
play-rules-lead: Diese Seite würfelt, zählt mit und befolgt die Regeln für dich.
play-key-move: Die Option mit dieser Nummer wählen
play-note: Notiz
play-note-on: "Notiz zu Karte {n}"
play-note-help: Was möchtest du zu dieser Karte anmerken? Die Notiz wird beim Tippen gesichert und kommt in die Datei, die du speicherst.
play-note-done: Fertig
play-notes: Deine Notizen
play-plays: Deine Partie
play-name: Dein Name (freiwillig)
play-save: Als Datei speichern
play-save-help: Eine Datei enthält all deine Partien und Notizen. Schick sie an die Person, die das Spiel geschrieben hat.
play-saved: "Du findest {file} bei deinen Downloads. Schick die Datei an die Person, die das Spiel geschrieben hat."
play-open: Gespeicherte Datei öffnen
play-open-wrong: "{file} ist keine gespeicherte Partie dieses Spiels."
play-earlier: Frühere Partien
play-namesakes: Partien eines anderen Spiels oder einer anderen Fassung mit diesem oder einem früheren Titel
play-has-namesakes: In diesem Browser liegt auch eine Partie eines anderen Spiels oder einer anderen Fassung mit diesem oder einem früheren Titel. Sie bleibt unverändert.
play-move-count: "Züge: {n}"
play-resume: Fortsetzen
play-revised: Das Spiel wurde inzwischen überarbeitet. All deine Züge passen noch.
play-cut: "Das Spiel wurde überarbeitet, darum geht deine Partie bei Zug {n} von {total} weiter. Die ganze Partie bleibt bei deinen früheren erhalten."
play-copy-old: Alte Züge kopieren
play-caught-up: Du hast in einem anderen Tab weitergespielt. Dieser ist jetzt auf demselben Stand.
play-not-kept: Dieser Browser sichert deine Partie nicht. Speichere sie als Datei, bevor du die Seite schließt.
play-stuck: Von hier aus lässt sich das Spiel nicht mehr beenden, was du auch tust. Das ist ein Fehler im Spiel, den du melden solltest.
play-way-back: "Zurück zu Karte {n}"
play-way-back-last: Von dort aus ließ es sich zuletzt noch beenden.
play-way-back-some: Von dort aus lässt es sich noch beenden.
play-next: Danke fürs Spielen. Schick deine Partie und deine Notizen ein, oder versuche einen anderen Weg.
play-failed: Auf dieser Seite ist etwas schiefgegangen. Lade sie neu, um bei deinem letzten Zug weiterzumachen.
play-fight-on: "Weiterkämpfen"
play-roll-on: "Weiterwürfeln"
play-roll-on-note: "Bis es vorbei ist, es etwas zu entscheiden gibt oder die nächste Runde deine letzte sein könnte."
play-guess-barred: "„{guess}“ stimmt, aber es fehlt noch etwas."
play-key-move-enter: >-
  Die Option mit dieser Nummer wählen. Wo ein Eingabefeld steht, landen Tasten darin; drücke dann auch Enter.
play-note-other: "Oder notiere zu:"

screen-rules-hidden: >-
  Manche Möglichkeiten sind nicht aufgeführt. Verrät dir die Geschichte eine Nummer oder eine Antwort, tippe sie in
  das Feld unter den Optionen.
screen-rules-clues-items: "Was du behältst, steht bei deinen Werten. Öffne es dort, um es noch einmal zu lesen."
screen-rules-tags: "Die Art eines Gegenstands, etwa *{tag}*, steht unter seinem Namen."
screen-rules-counters: >-
  Ein Zähler ist eine Zahl, die diese Seite für dich führt. Er sinkt nie unter seinen Mindestwert und steigt nie über
  seinen Höchstwert.
screen-rules-flags: "Ein angekreuztes Wort steht bei dem, was du hast, bis das Kreuz entfernt wird."
screen-rules-challenges-danger: >-
  Du hast Erfolg, wenn das Ergebnis mindestens die hervorgehobene Zahl der Leiste **{danger}** erreicht.
screen-rules-danger-penalty: >-
  Ginge es über das letzte Feld hinaus, geht **{psychic}** um {penalty} zurück, und die Leiste springt auf das
  {reset}. Feld.
screen-rules-danger-reset: "Ginge es über das letzte Feld hinaus, springt die Leiste auf das {reset}. Feld."
screen-rules-psychic-levels: "Deine Stufe steht daneben. Manches nimmst du erst ab einer bestimmten Stufe wahr."
screen-rules-decks: >-
  Jeder Stapel hat seine eigene Ablage. Die Zahl neben seinem Namen sagt, wie viele Karten noch zu ziehen sind.
screen-rules-combining: >-
  Unter den Optionen einer Karte darfst du beliebig oft zwei deiner Hinweise kombinieren. Ein falsches Paar kostet
  nichts.
screen-rules-heroes: >-
  Die *anführende Figur* ist die erste in der Liste, die gerade in der Gruppe ist. Sie ist auch die *aktive Figur*.
screen-rules-heroes-retire: >-
  Eine Figur, die die Gruppe verlässt, kommt nicht wieder. Ihre eigenen Schritte führt sie noch zu Ende.
screen-rules-items: Kannst du einen Gegenstand benutzen, steht das bei deinen Optionen. Danach ist er verbraucht.
screen-rules-routines: >-
  Ein Ablauf ist eine Folge von Schritten, die diese Seite für dich ausführt. Jeder wird unten erklärt.

# Publishing
published-play-save-help: Eine Datei enthält all deine Partien. Öffne sie hier, um in diesem oder einem anderen Browser weiterzuspielen.
published-play-saved: "Du findest {file} bei deinen Downloads."
published-play-stuck: Von hier aus lässt sich das Spiel nicht mehr beenden, was du auch tust.
published-play-next: Danke fürs Spielen. Vielleicht gibt es noch einen anderen Weg.
copyright: "© {author}"
notes-page: Notizen
contents: Inhalt
front-cover: Umschlag
copy-the-sheet: Übertrage diesen Bogen auf Papier, bevor du beginnst.
box-glue: Kleben
card-count:
  one: "{n} Karte"
  other: "{n} Karten"
markers: Marker zum Abhaken
