# French, written by a language model. The keys and placeholders are those of the English catalogue.
# The space before a colon, a semicolon or a question mark is a no-break space.

# Names
card: "la carte **{number}**"
clue: "l’**indice {number}**"
clue-heading: "**Indice {number}**"
chapter: "Chapitre {number}"
chapter-word: Chapitre
clue-word: Indice
danger-name: Danger
psychic-name: Intuition
story-cards: Cartes Récit
starter-kit: Équipement de départ
item: Objet
premonition: Prémonition
story: Indice narratif
climbing: Escalade
fighting: Combat
dexterity: Dextérité
perception: Perception
strength: Force

# Steps
danger-up: "montez de {n} sur la piste **{name}**"
danger-down: "descendez de {n} sur la piste **{name}**"
psychic-up: {one: "avancez de {n} case sur la piste **{name}**", other: "avancez de {n} cases sur la piste **{name}**"}
psychic-down: {one: "reculez de {n} case sur la piste **{name}**", other: "reculez de {n} cases sur la piste **{name}**"}
counter-up: "ajoutez {n} à **{name}**"
counter-down: "retirez {n} à **{name}**"
counter-up-one: "ajoutez {n} à **{name}**"
counter-down-one: "retirez {n} à **{name}**"
counter-set: "donnez à **{name}** la valeur {n}"
draw: "piochez {clue}"
discard: "défaussez {clue} si vous l’avez"
discard-held: "défaussez {clue}"
discard-any: "défaussez un {item} de votre choix"
discard-all: "défaussez chaque {item} en votre possession"
gain: "prenez {clue}"
gain-unread: "prenez {clue} sans suivre ses instructions"
counter-add: "ajoutez {n} à **{name}**"
counter-take: "retirez {n} à **{name}**"
counter-double: "doublez **{name}**"
counter-less: "{change}, moins {n}"
counter-blank: "______ ({name})"
mark: "cochez *{name}*"
unmark: "décochez *{name}*"
mark-all: "cochez {names}"
unmark-all: "décochez {names}"
end: "la partie est terminée : ***{name}***"
while: "tant que {condition}, {clauses}"
while-block: "répétez tant que {condition} :"
do: "**{name}**"
do-with: "**{name}** : {details}"
argument: "{name} {n}"
argument-for: "{n} pour « {name} »"
argument-same: "même valeur pour {name}"
difficulty: "il vous faut au moins {n}"
goto: "allez aussitôt à {card}"
nothing: rien ne se passe
carry-on: poursuivez
sentence: "{clauses}."
clauses: "{first}, {second}"
clauses-last: "{first}, puis {second}"
if: "si {condition}, {clauses}"
if-block: "si {condition} :"
else: "sinon, {clauses}"
else-block: "sinon :"
else-if-block: "sinon, si {condition} :"
may: Facultatif
may-then: "dans ce cas, {clauses}"
may-block: "dans ce cas :"
rule: Règle spéciale

# Decks
deal: "piochez la première carte du paquet **{deck}**"
deal-else: "{deal}, ou s’il n’y en a pas, {clauses}"
deal-else-block: "{deal}, ou s’il n’y en a pas :"
deal-again: "piochez ensuite de nouveau : répétez l’étape qui a fait piocher cette carte"
reshuffle: "remélangez dans le paquet **{deck}** sa défausse"
shuffle-in: "mélangez {clue} dans le paquet **{deck}**"
set-aside: "mettez de côté {clue} (depuis la défausse, ou à défaut le paquet **{deck}**)"
cards-left: "le nombre de cartes restant dans le paquet **{deck}**"
deck-shuffle: "Mélangez le paquet **{deck}**."
deck-shuffle-without: "Mettez de côté {clues}, et mélangez le reste du paquet **{deck}**."
deck-marked-aside: "les cartes marquées *De côté au départ*"
starts-aside: De côté au départ
deck-reshuffles: Si ce paquet est vide quand vous devez piocher, remélangez-y d’abord sa défausse.
discard-dealt: Défaussez, puis lisez
pile-aside: De côté
pile-held: En main
pile-discarded: Défaussée

# Copies, shared clues, offers and combinations
copies: "{n} exemplaires"
copies-of:
  one: "exemplaire de {clue}"
  other: "exemplaires de {clue}"
copies-held: "le nombre de vos exemplaires de {clue}"
shared-clues: Tous les chapitres
offers:
  one: Offre
  other: Offres
offers-note: "Tant que vous avez ceci, à la fin d’une carte Récit :"
offers-note-chapter: "Tant que vous avez ceci, à la fin d’une carte Récit du chapitre {number} :"
offer-otherwise: seulement si aucune autre offre de cet indice n’est possible
no-offers: vous ne pouvez pas accepter d’offre ici
no-combining: vous ne pouvez pas combiner d’indices ici
no-offers-or-combining: vous ne pouvez ni accepter d’offre ni combiner d’indices ici
combined: "vous avez combiné {first} et {second}"
combined-in-chapter: "vous avez combiné {first} et {second} au chapitre {number}"
combined-discard-both: défaussez les deux
combined-keep-both: gardez les deux
combined-keep-plain: gardez ceci
combined-keep: gardez ceci, même si vous l’aviez perdu
wrong: "à chaque mauvaise réponse, {clauses}"
wrong-block: "à chaque mauvaise réponse :"

# Secrets, hints and answers
secret: "le **secret {number}**"
hint: "le **coup de pouce {number}**"
secret-word: Secret
hint-word: Coup de pouce
secrets: Secrets
hints: Coups de pouce
secret-read: "lisez {secret}"
secret-unseen: voyez ce qui arrive
secret-back: Sur instruction
hint-back: En cas de besoin
secret-footer: Lisez, puis rangez
secrets-note: Ne lisez que celui auquel on vous envoie, et gardez votre page.
hints-note: N’en lisez qu’un à la fois, et seulement en cas de besoin.
hint-one: "Besoin d’aide ? Lisez {hints}."
hint-many: "Besoin d’aide ? Lisez un par un : {hints}."
all-hidden-answer: "la suite n’est pas imprimée : à vous de trouver la réponse"
answer-only-if: "{condition} Sinon, arrêtez là : votre réponse compte comme fausse."
answer-in-chapter: "Seulement au chapitre {number}."
answer-right: C’est la bonne réponse !
decoder: Décodeur
decoder-try: "essayez chaque réponse sur le **Décodeur**"
decoder-spell: Écrivez votre réponse sans espaces, accents ni ponctuation. Un chiffre compte comme une lettre.
decoder-add: >-
  Cherchez sa première lettre dans la colonne 1, la deuxième dans la colonne 2, et ainsi de suite. Après la colonne {n},
  reprenez à la colonne 2. Additionnez les nombres.
decoder-example: "Par exemple, {word} donne {sum}."
decoder-find: >-
  Cherchez votre total dans la liste sous les lettres. Sa ligne doit nommer ce que vous lisez, ou un indice que vous
  avez.
decoder-read: >-
  Ajoutez la clé de cette ligne au nombre relevé pour votre **dernière lettre**, et lisez le secret qui porte le numéro obtenu.
decoder-wrong: Si la lettre, la ligne ou le secret n’existe pas, votre réponse est fausse.
decoder-total: Total
decoder-place: Où
decoder-key: Clé
rules-secrets-title: Secrets et coups de pouce
rules-secrets: >-
  Quand on vous dit de lire un secret, ne lisez que celui qui porte ce numéro, et suivez ses instructions. S’il ne vous
  envoie pas ailleurs, reprenez là où vous en étiez.
rules-secrets-place: >-
  Gardez les secrets de tous les chapitres en une pile, face cachée et triée par numéro, et rangez chacun après l’avoir
  lu.
rules-secrets-booklet: Les secrets sont dans un livret à part.
book-rules-secrets-place: Les secrets sont à la fin du livre.
rules-secrets-chosen: >-
  Quand un choix mène à un secret, choisissez d’abord : une fois le secret lu, vous ne pouvez plus changer d’avis.
rules-answers: >-
  Quand l’histoire demande une réponse, un mot de passe par exemple, essayez la vôtre sur le **Décodeur**, qui porte son
  mode d’emploi. Il ne montre aucune réponse : vous pouvez le garder sous les yeux.
rules-answers-combining: Essayer deux indices ensemble ne compte pas comme une réponse.
rules-hints: >-
  Là où des coups de pouce sont indiqués, vous pouvez les lire un par un, dans cet ordre. Ils ne coûtent rien.
rules-hints-place: Gardez-les face cachée, dans une pile à part.
rules-hints-booklet: Ils sont à la fin du livret.
book-rules-hints-place: Ils sont dans les dernières pages.
terminal-help-word: "`say sésame` essaie une réponse que vous avez trouvée."
terminal-help-hint: "`hint` donne le coup de pouce suivant d’une carte, puis le meilleur coup."
terminal-word: "Tapez `say` suivi de la réponse."
terminal-has-hints: "Besoin d’aide ? Tapez `hint`."
terminal-advice-move: "Meilleur coup : **{move}**"
terminal-advice-hidden: Ici, le meilleur coup reste à découvrir.
terminal-advice-chance: "Chances de gagner en jouant au mieux : {chance}."
terminal-advice-lost: Il n’est plus possible de gagner d’ici.
play-word: Vous avez trouvé une réponse ?
play-word-go: Essayer
play-word-wrong: "D’ici, « {word} » ne mène nulle part."
play-hint: "Coup de pouce {n} sur {total}"
play-hint-ask: Un coup de pouce
play-hint-more: Un autre coup de pouce

# Heroes
hero: Héros
heroes: Héros
hero-leader: le meneur
hero-chosen: ce héros
hero-active: le héros actif
hero-each: chaque héros
own-leader: "{name} du meneur"
own-chosen: "{name} de ce héros"
own-active: "{name} du héros actif"
own-up: "{hero} gagne {n} en **{name}**"
own-down: "{hero} perd {n} en **{name}**"
own-set: "donnez à {name} la valeur {n}"
own-add: "ajoutez {n} à {name}"
own-take: "retirez {n} à {name}"
own-flag: "{text} pour {hero}"
who: Choisissez un héros
everyone: "pour chaque héros à tour de rôle, {clauses}"
everyone-block: "pour chaque héros à tour de rôle :"
retire: "{hero} quitte le groupe. Si c’est le dernier, la partie est terminée : ***{name}***"
hero-is: "{hero} est {name}"
hero-is-not: "{hero} n’est pas {name}"
hero-with: "{name} est dans le groupe"
hero-with-not: "{name} n’est pas dans le groupe"
party-size: le nombre de héros du groupe
party-of-one: le groupe ne compte qu’un héros
party-several: le groupe compte plus d’un héros
party-exactly: "le groupe compte {n} héros"
party-at-least: "le groupe compte au moins {n} héros"
party-at-most: "le groupe compte au plus {n} héros"
in-party: Dans le groupe
hero-notes: Les compteurs de chaque héros
hero-notes-elsewhere: Les règles en disent plus.
times: "{n} × {value}"

# Dice and amounts
number-1: un
number-2: deux
number-3: trois
number-4: quatre
die: "{n} dé"
dice: "{n} dés"
die-sided: "{n} dé à {sides} faces"
dice-sided: "{n} dés à {sides} faces"
dice-short: "{count}d{sides}"
dice-value: {one: "le résultat d’{dice}", other: "le résultat de {dice}"}
roll: "lancez {dice}"
roll-against: "lancez ensuite {dice} pour l’adversaire"
roll-plus: "{roll} et ajoutez {n}"
roll-minus: "{roll} et retranchez {n}"
roll-from: "{roll} et calculez {n} moins le résultat"
total-that: le total
total-yours: votre total
total-against: celui de l’adversaire
total-equal: c’est une égalité
total-more: c’est plus
total-less: c’est moins
row-otherwise: Autre
chart-total: Total
chart-note: Donnez à chaque compteur la valeur indiquée sous ce total.
chart-row: "cherchez la ligne pour {n}"
chart-column: "cherchez la colonne pour {n}"
chart-result: "le résultat"
chart-sets: "chaque case donne {names}"
chart-gains: "chaque case donne le gain de {names}"
chart-loses: "chaque case donne la perte de {names}"
chart-symbol: "{symbol} vaut {n}."
chart-range: "{low} à {high}"
chart-or-less: "{n} ou moins"
chart-or-more: "{n} ou plus"
given: "la valeur *{name}* indiquée"
given-for: "la valeur indiquée pour « {name} »"
plus: "{first} plus {second}"
minus: "{first} moins {second}"
then-minus: "{first}, moins {second}"
yours: "{name}"
flag-value: "1 si la case *{name}* est cochée"
count: "le nombre de vos {items}"
any-item: objet
any-items: objets
tagged-item: "objet de type *{tag}*"
tagged-items: "objets de type *{tag}*"
named-item: "{name} ({clue})"

# Conditions
has: "vous avez {clue}"
has-not: "vous n’avez pas {clue}"
has-none: "vous n’avez ni {clue}"
has-not-all: "{clue} vous manque"
drew: "vous avez déjà pioché {clue}"
drew-not: "vous n’avez pas encore pioché {clue}"
drew-none: "vous n’avez encore pioché ni {clue}"
seen: "vous avez déjà visité {card}"
seen-not: "vous n’avez pas encore visité {card}"
seen-none: "vous n’avez encore visité ni {card}"
seen-here: vous avez déjà visité cette carte
seen-here-not: vous visitez cette carte pour la première fois
level: "votre niveau en {name}"
compared: "le compteur {name}"
at-least: "{name} vaut {n} ou plus"
at-most: "{name} vaut {n} ou moins"
equal: "{name} vaut {n}"
unequal: "{name} ne vaut pas {n}"
between: "{name} vaut entre {low} et {high} inclus"
no-less: "{name} égale ou dépasse {n}"
no-more: "{name} ne dépasse pas {n}"
more: "{name} dépasse {n}"
less: "{name} n’atteint pas {n}"
marked: "la case *{name}* est cochée"
marked-not: "la case *{name}* n’est pas cochée"
marked-all: "les cases {names} sont cochées"
marked-any: "la case {names} est cochée"
marked-none: "les cases {names} sont vides"
holds-any: "vous avez un {item}"
holds-none: "vous n’avez aucun {item}"
holds-at-least: "vous avez au moins {n} {items}"
holds-at-most: "vous avez au plus {n} {items}"
holds-exactly: "vous avez exactement {n} {items}"
and: "{first} et {second}"
or: "{first} ou {second}"
nor: "{first} ni {second}"
labelled: "{label} : {text}"
grouped: "({condition})"
and-either: "{first} et, de plus, ou bien {second}"
or-else: "{first}, ou bien {second}"
any-below: "l’un des cas suivants se présente"

# Challenges
challenge: "Épreuve ({type})"
challenge-optional: facultative
challenge-required: obligatoire
win: Réussite
lose: Échec
tie: Égalité
bonus: "ajoutez {n} à votre jet"
malus: "retirez {n} à votre jet"
retry-may: vous pouvez réessayer
retry-must: relancez le dé

# Ways on
choose: Choisissez
pick: Au choix
go-on: Continuez
option-if: "seulement si {condition}"
option-otherwise: seulement si aucun autre choix n’est possible
option-back: revenez à la dernière carte Récit que vous avez quittée
option-hidden: caché aux joueurs
all-hidden: "la suite n’est pas imprimée : à vous d’en trouver le numéro"
worked-out: vous avez trouvé ce numéro par vous-même
worked-out-at: "vous avez trouvé ce numéro en lisant {card}"
worked-out-barred: "si {condition} mais que {barred}, revenez en arrière et faites un autre choix"
worked-out-first: "si {condition}, faites ceci avant de lire la suite"
worked-out-drawn: "si {condition}, faites d’abord ceci et ne lisez la suite que lorsque cet indice est désigné"
returns: Retour en arrière
returns-note: Vous pouvez revenir en arrière. Dès lors, aucune carte ni aucun indice ne vous récompense deux fois.
death: Vous mourez
death-to: "allez à {card}"
death-back: revenez à la dernière carte Récit que vous avez quittée
death-again: relisez depuis le début la carte Récit où vous êtes
goal: Objectif atteint
goal-next: "vous pouvez passer au chapitre {number} avec tout ce que vous possédez"
goal-last: vous pouvez terminer la partie ici
ending: Fin
ending-final: la partie est terminée
ending-win: Vous avez gagné.
turn-over: Retournez la carte
more-options: Autres choix

# Clues
keep: Gardez cette carte
keep-kit: Vous commencez avec cette carte
discard-story: Lisez, puis défaussez
booster: "Atout ({type})"
booster-note: Perdu si vous faites 1 en l’utilisant
use: Usage unique
use-clauses: "avant un choix ou un jet, vous pouvez défausser cet objet. Dans ce cas, {clauses}"
use-block: "avant un choix ou un jet, vous pouvez défausser cet objet. Dans ce cas :"
power: Pouvoir
power-type: "toute épreuve ({type})"
power-any: toute épreuve
power-win: réussir sans lancer le dé
power-win-when: "lors de {challenge}, {clauses}"
power-reroll: relancer le dé
power-reroll-when: "après un jet raté lors de {challenge}, {clauses}"
power-if: "si {condition}, {clauses}"
power-free: "vous pouvez {effect}"
power-cost: "vous pouvez {effect}. Pour cela, {clauses}"
power-first: "Dans ce cas, d’abord :"
tag-limit: "{tag} ({n} max.)"

# Cover cards
your-goal: Votre objectif
start-at: "Commencez par {card}"
cover-note: Laissez cette carte sur le paquet Récit. Ne lisez une carte que si l’on vous y envoie.

# The board
always-loses: Un 1 est toujours un échec
to-win: Obtenez ce nombre ou plus pour réussir.
penalty: "Au-delà de la dernière case : reculez de {n} sur la piste {name} et suivez la flèche."
past-the-top: "Au-delà de la dernière case : suivez la flèche."
start: Départ
level-number: "Niveau {n}"
booster-slot: Atout
booster-slot-note: Avant le jet, engagez un atout du bon type. Sur un 1, il est défaussé.
movers: Pions à découper

# The record sheet
record: Feuille de suivi
record-note: Remplissez une colonne à la fin de chaque chapitre pour pouvoir ranger le jeu.
record-danger: "{name} (case, depuis la gauche)"
record-items: Indices conservés
flags: À cocher sur instruction
counter-range: "{min} – {max}. {label} : {start}"
counter-cap: "on n’augmente jamais **{name}** au-delà de la valeur **{cap}**"
counter-at: "**à {n}**"
flag-ticked: "quand vous cochez *{name}*"
flag-cleared: "quand vous décochez *{name}*"
end-in-chapter: "{when}, au chapitre {number}"
end-instead: "{when}, au chapitre {number}, à la place"
at-end: "{when} : {clauses}"
at-end-block: "{when} :"

# Routines
reference: Aide de jeu
reference-note: Gardez cette carte sous les yeux.
reference-more: Suite
reference-too-long: Cette procédure ne tient pas sur une carte. Vous en trouverez les étapes dans les règles.
routine-takes: "Valeurs indiquées par la ligne qui vous envoie ici : {names}."
routine-number: "*{name}*"
routine-default: "*{name}* ({n} par défaut)"
routine-usual: "Sauf indication contraire : {names}."
routine-counters: "Notez sur votre feuille : {names}."

# The rules
rules: Règles du jeu
rules-setup-title: Mise en place
rules-setup: Classez par numéro les cartes Récit du chapitre sous leur carte de couverture, qui indique où commencer.
rules-setup-clues: Classez ses indices par numéro, face cachée.
rules-setup-pencil: Gardez un crayon et la feuille de suivi à portée de main.
rules-setup-pencil-alone: Gardez un crayon à portée de main.
rules-setup-dice: "Il vous faut {dice}."
rules-setup-die: "Sauf indication contraire, un dé a {die} faces."
rules-setup-odd-die: "Faute de dé à {sides} faces, lancez-en un à {larger} faces jusqu’à obtenir {sides} ou moins."
rules-setup-danger: Placez un pion sur la case Départ de la piste **{danger}**.
rules-setup-psychic: Placez un pion sur la case {start} de la piste **{psychic}**.
rules-setup-counters: Chaque compteur indique sa valeur de départ.
rules-setup-kit: "Prenez l’équipement de départ : {items}."
rules-opening: Observez d’abord l’illustration au dos du plateau.
rules-opening-text: Lisez d’abord le dos du plateau.
one-face-rules-setup: >-
  Classez les cartes Récit du chapitre selon le numéro au verso, face cachée, sous leur carte de couverture, qui indique
  où commencer.
one-face-rules-reading: >-
  Retournez la carte, lisez-la et suivez ses instructions de haut en bas. Pour finir, prenez l’un des choix dont vous
  remplissez la condition, appliquez-le et cherchez la carte qui porte son numéro. Dès qu’un effet vous envoie à une
  autre carte Récit, allez-y aussitôt et ignorez le reste.
rules-reading-title: Lire une carte
rules-reading: >-
  Lisez la carte, et son verso si elle indique *Retournez la carte*, puis suivez ses instructions de haut en bas. Pour
  finir, prenez l’un des choix dont vous remplissez la condition, appliquez-le et cherchez la carte qui porte son
  numéro. Dès qu’un effet vous envoie à une autre carte Récit, allez-y aussitôt et ignorez le reste.
rules-reading-free: Vous êtes libre de faire ou non ce qui est marqué *Facultatif*.
rules-reading-visits: >-
  Mettez chaque carte à part en la quittant. Elle ne compte comme visitée qu’à ce moment-là. On pourra vous y renvoyer.
rules-reading-back: Retenez la dernière carte Récit que vous avez quittée, car on pourra vous y renvoyer.
rules-hidden: >-
  Certains choix ne sont pas imprimés. Si l’histoire vous permet d’en trouver le numéro, prenez-les comme les autres.
rules-hidden-clues: Il peut s’agir du numéro d’un indice.
rules-clues-title: Indices
rules-clues: Quand vous piochez un indice, lisez-le et suivez ses instructions, puis reprenez là où vous en étiez.
rules-clues-items: Gardez les objets devant vous.
rules-clues-premonitions: Conservez les prémonitions.
rules-clues-own-items: "Tout indice marqué {kinds} est un objet."
rules-clues-own-premonitions: "Conservez tout indice marqué {kinds}."
rules-clues-story: Défaussez les indices narratifs.
rules-clues-again: Si vous piochez un indice une deuxième fois, relisez-le, mais piocher ne vous rend jamais ce que vous avez perdu.
rules-clues-drawn: Mettez à part les indices défaussés, pour savoir lesquels vous avez piochés.
rules-gain: Quand on vous dit de *prendre* un indice, cherchez-le et gardez-le, même si vous l’aviez perdu. Ce n’est pas le piocher.
rules-carrying-title: Ce que vous portez
rules-tags: Le type d’un objet, par exemple *{tag}*, figure sous son nom.
rules-carrying: >-
  Vous pouvez porter {limits}. Si un nouvel objet vous fait dépasser une limite, défaussez-en aussitôt un de ce type, qui
  peut être le nouveau.
limit: "au plus {n} {items}"
rules-counters-title: Tenir les comptes
rules-counters: Un compteur est un nombre que vous tenez à jour. Il ne descend jamais sous son minimum et ne dépasse jamais son maximum.
rules-counters-ends: >-
  Certains compteurs ont un effet à l’une de leurs limites. Appliquez-le dès que le compteur l’atteint, puis poursuivez, sauf
  si l’on vous envoie ailleurs. Il ne se reproduit que si le compteur quitte cette limite, puis y revient.
rules-flags: Quand on vous dit de cocher un mot, cochez sa case sur votre feuille. Elle le reste jusqu’à ce qu’on vous dise de la décocher.
rules-flags-secret: Si le mot n’a pas de case, écrivez-le à côté d’une case libre.
rules-challenges-title: Épreuves
rules-challenges: Pour une épreuve, lancez un dé et ajoutez vos éventuels bonus.
rules-challenges-optional: Vous pouvez renoncer à une épreuve facultative.
rules-challenges-boosters: Avant le jet, vous pouvez engager un atout du même type et ajouter aussi sa valeur.
rules-challenges-danger: Vous réussissez si le total atteint le nombre situé sous le pion de la piste **{danger}**.
rules-challenges-difficulty: Si l’épreuve indique ce qu’il vous faut, c’est ce nombre que vous devez atteindre.
rules-challenges-one: "**Un 1 est toujours un échec.**"
rules-challenges-lost: Il vous fait aussi défausser l’atout engagé.
rules-powers: Le *Pouvoir* d’un objet précise quand il peut servir. Sauf mention contraire, vous gardez l’objet après usage.
rules-danger: Le pion monte et descend case par case, sans jamais passer sous la première.
rules-danger-penalty: >-
  Si le pion doit dépasser la dernière case, reculez de {penalty} sur la piste **{psychic}** et replacez-le sur la case
  {reset} en partant de la gauche, là où pointe la flèche. Le reste du déplacement est perdu.
rules-danger-reset: >-
  Si le pion doit dépasser la dernière case, replacez-le sur la case {reset} en partant de la gauche. Le reste du
  déplacement est perdu.
rules-psychic: Sa valeur reste comprise entre {min} et {max}.
rules-psychic-levels: >-
  Le plateau indique le niveau de chaque case. Certaines choses ne se perçoivent qu’à partir d’un niveau suffisant.
rules-items-title: Utiliser un objet
rules-items: Avant chaque choix ou jet, vous pouvez défausser un objet marqué *Usage unique* et suivre ses instructions.
rules-shared: "Classez aussi par numéro, face cachée, les indices marqués *Tous les chapitres*."
rules-party: "Choisissez {n} héros pour votre groupe."
rules-party-range: "Choisissez de {min} à {max} héros pour votre groupe."
rules-party-all: Tous les héros font partie de votre groupe.
rules-party-cards: Disposez leurs cartes dans l’ordre de leurs numéros.
rules-shuffle: La carte de couverture d’un chapitre indique comment préparer ses propres paquets.
rules-guesses: >-
  Là où le prix d’une mauvaise réponse est indiqué, payez-le à chaque numéro ou mot erroné, puis choisissez de nouveau.
rules-lasting: >-
  Les indices marqués *Tous les chapitres* servent dans chaque chapitre. Au début d’un chapitre, remettez en place ceux
  que vous n’avez pas ; aucun ne compte encore comme pioché, et un indice perdu peut donc revenir.
rules-copies-title: Exemplaires
rules-copies: >-
  Chaque exemplaire que vous avez compte pour un. Utiliser, perdre ou défausser un indice n’en retire qu’un exemplaire,
  sauf s’il faut défausser tous ceux de sa catégorie.
rules-copies-more: >-
  Si un objet indique son nombre d’exemplaires, vous en recevez un de plus, même perdu, chaque fois que vous le piochez
  ou le prenez, jusqu’à les avoir tous.
rules-decks-title: Paquets
rules-decks: >-
  Chaque paquet est posé face cachée, avec sa propre défausse. Si vous piochez une carte dont le recto porte le nom du
  paquet, mettez-la aussitôt dans la défausse, puis lisez-la.
rules-decks-kept: >-
  Gardez tout autre indice, même déjà perdu, et lisez-le. Utilisé, perdu ou défaussé, il va dans cette défausse.
rules-decks-reshuffle: "Si le paquet {decks} est vide quand vous devez piocher, remélangez-y d’abord sa défausse."
rules-decks-empty: S’il n’y a aucune carte à piocher, continuez sans.
rules-decks-in: >-
  Pour mélanger une carte dans un paquet, prenez un exemplaire mis de côté, ou à défaut un de la défausse ; s’il n’y en
  a pas, ne faites rien.
rules-decks-aside: >-
  Pour mettre une carte de côté, prenez-en un exemplaire dans la défausse, ou à défaut dans le paquet, que vous
  mélangez ; s’il n’y en a pas, ne faites rien.
rules-decks-left: >-
  Seules les cartes que l’on pourrait piocher *restent* dans un paquet : ni sa défausse, ni celles en main ou de côté.
rules-decks-drawn: >-
  Notez le numéro de chaque carte piochée : elle compte comme piochée jusqu’à la fin du chapitre, où qu’elle aille.
rules-decks-lasting: D’un chapitre à l’autre, laissez tels quels chaque paquet, sa défausse et les cartes de côté.
rules-offers-title: Offres
rules-offers: >-
  Certains indices ont des offres. Après les étapes d’une carte Récit, et avant de poursuivre, vous pouvez accepter
  toute offre d’un indice que vous avez, si vous en remplissez la condition. Suivez-la. Sauf si elle vous envoie
  ailleurs, vous restez à la fin de cette carte, et pouvez l’accepter de nouveau, ou une autre. Il n’y a pas d’offre à
  une fin, à une mort, ni là où la carte l’interdit.
rules-offers-hidden: "Une offre peut elle aussi ne pas être imprimée : à vous de la trouver."
rules-offers-rewards: Une offre vous récompense à chaque fois.
rules-combining-title: Combiner des indices
rules-combining: >-
  Après les étapes d’une carte Récit, et avant de poursuivre, vous pouvez essayer ensemble deux indices différents que
  vous avez, aussi souvent que vous voulez. Additionnez leurs numéros et cherchez l’indice qui porte ce numéro. Si un
  encadré en haut cite les deux vôtres, suivez-le ; vous avez alors pioché cet indice. Sinon, remettez-le sans le lire :
  rien ne se passe. On ne combine pas à une fin, à une mort, ni là où la carte l’interdit.
rules-heroes-title: Héros
rules-heroes: >-
  Le *meneur* est le héros au plus petit numéro qui se trouve alors dans le groupe. Le *héros actif* est le meneur.
rules-heroes-who: >-
  Quand vous choisissez un héros, prenez-le dans le groupe ; c’est lui qui est actif pour les étapes de cet encadré.
rules-heroes-everyone: >-
  Les étapes pour *chaque héros* sont faites dans l’ordre des numéros, par ceux qui sont dans le groupe quand vient leur
  tour ; chacun est actif pendant son tour.
rules-heroes-own: "Chaque héros a sur sa carte ses propres valeurs pour {names}."
rules-heroes-pencil: Tenez-les à jour au crayon, à partir de celles qui y sont indiquées.
rules-heroes-ends: >-
  Quand un compteur propre à un héros atteint une borne, ce héros est actif pour ce qui s’y passe. Les bornes de chaque
  héros comptent à part.
rules-heroes-stays: >-
  Un tel héros reste actif pour tout ce que ces étapes déclenchent, indices et objets compris, jusqu’à ce qu’elles
  finissent ou vous envoient ailleurs.
rules-heroes-retire: >-
  Un héros qui quitte le groupe ne revient pas : rangez sa carte. Il termine encore les étapes qui sont les siennes, et
  ne peut pas partir deux fois.
rules-heroes-items: Tout ce que vous avez appartient au groupe entier.
rules-items-heroes: Ce n’est pas permis au moment de choisir des héros.
rules-items-decks: Piocher dans un paquet n’est ni un choix ni un jet.
rules-routines-title: Procédures
rules-routines: >-
  Une ligne marquée d’un engrenage désigne une procédure. Suivez-en les étapes avec les valeurs que donne cette ligne, puis
  reprenez là où vous en étiez. Chaque procédure est expliquée ci-dessous et a sa carte d’aide de jeu.
rules-death-title: La mort
rules-death: La mort n’est pas une fin. Payez ce que demande la carte et allez où elle vous envoie. Vous gardez tout ce que vous possédez.
rules-returns-title: Retours en arrière
rules-rewards-title: Récompenses
rules-returns: Un Retour en arrière vous permet d’aller chercher ce que vous avez manqué.
rules-returns-rewards: >-
  Dès lors et jusqu’à la fin du chapitre, une carte déjà visitée ou un indice déjà pioché ne vous fait plus {rewards}. Tout
  le reste s’applique.
rules-returns-always: Un Retour en arrière vous permet d’aller chercher ce que vous avez manqué.
rules-returns-always-rewards: >-
  Une carte déjà visitée ou un indice déjà pioché ne vous fait jamais {rewards}. Tout le reste s’applique.
rules-reward-psychic: avancer sur la piste **{psychic}**
rules-reward-danger: descendre sur la piste **{danger}**
rules-finishing-title: Fin de partie
rules-finishing: La partie se termine quand vous arrivez à une fin.
rules-finishing-goal: Vous pouvez aussi l’arrêter une fois votre dernier objectif atteint.
rules-finishing-chapters: Une fois l’objectif d’un chapitre atteint, commencez le suivant en conservant tout en l’état.

# A gamebook
turn-to: rendez-vous au
clues: Indices
clues-note: Ne lisez un indice que si l’on vous y envoie ou si vous le possédez.
sheet-items: Vos possessions
sheet-other-items: Vos autres possessions
sheet-limit: "{items} ({n} au plus)"
sheet-visits: Paragraphes visités
sheet-drawn: Indices lus
book-card: "le paragraphe **{number}**"
book-goto: "lisez aussitôt {card}"
book-death-to: "lisez {card}"
book-draw: "lisez {clue}"
book-drew: "vous avez déjà lu {clue}"
book-drew-not: "vous n’avez pas encore lu {clue}"
book-drew-none: "vous n’avez encore lu ni {clue}"
book-seen-here: vous avez déjà visité ce paragraphe
book-seen-here-not: vous visitez ce paragraphe pour la première fois
book-option-back: revenez au dernier paragraphe que vous avez quitté
book-death-back: revenez au dernier paragraphe que vous avez quitté
book-death-again: relisez depuis le début le paragraphe où vous êtes
book-returns-note: Vous pouvez revenir en arrière. Dès lors, aucun paragraphe ni aucun indice ne vous récompense deux fois.
book-record: Feuille d’aventure
deck-roll: Jet
deck-rolls-once: Lancez un dé à six faces.
deck-rolls: "Lancez {n} fois un dé à six faces, et lisez les résultats comme les chiffres d’un nombre."
deck-ticks: Avant d’utiliser cette table, cochez chaque case au contour épais.
deck-roll-again: Relancez si cette ligne n’existe pas, ou si elle est cochée.
deck-roll-few: >-
  S’il reste au plus six lignes non cochées, vous pouvez plutôt lancer une fois et les compter, en relançant s’il en
  manque.
book-deal: "piochez une carte dans la table **{deck}**"
book-deck-reshuffles: >-
  Si toutes les lignes sont cochées quand vous devez piocher, effacez d’abord les coches sous *Défaussée*.
book-offers-note: "Tant que vous avez ceci, à la fin d’un paragraphe :"
book-offers-note-chapter: "Tant que vous avez ceci, à la fin d’un paragraphe du chapitre {number} :"
book-rules-party-cards: "Cochez *Dans le groupe* pour chacun sur votre feuille."
book-rules-lasting: >-
  Les indices marqués *Tous les chapitres* servent dans chaque chapitre. Au début d’un chapitre, aucun ne compte encore
  comme lu, et un indice perdu peut donc revenir.
book-rules-copies-more: >-
  Si un objet indique son nombre d’exemplaires, vous en recevez un de plus, même perdu, chaque fois qu’on vous dit de le
  lire ou de le prendre, jusqu’à les avoir tous.
book-rules-decks: >-
  Chaque paquet est une table de votre feuille, avec une ligne par carte. Une carte est dans le paquet tant que sa ligne
  n’est pas cochée. Pour piocher, tirez au dé une telle ligne. Cochez *Défaussée*, puis lisez son indice.
book-rules-decks-kept: >-
  Si la ligne a une case sous *En main*, cochez plutôt celle-ci : vous gardez l’indice, même déjà perdu. Quand il est
  utilisé, perdu ou défaussé, déplacez la coche vers *Défaussée*.
book-rules-decks-back: "Pour remélanger la défausse, effacez toutes les coches sous *Défaussée*."
book-rules-decks-in: >-
  Pour mélanger un indice dans le paquet, effacez une de ses coches sous *De côté*, ou à défaut sous *Défaussée* ; s’il
  n’en a pas, ne faites rien.
book-rules-decks-aside: >-
  Pour mettre un indice de côté, déplacez une de ses coches de *Défaussée* vers *De côté*, ou à défaut cochez *De côté*
  sur une de ses lignes non cochées ; sinon, ne faites rien.
book-rules-decks-left: "Les cartes qui *restent* dans un paquet sont ses lignes non cochées."
book-rules-decks-drawn: Un indice pioché compte comme lu jusqu’à la fin du chapitre, où qu’il aille.
book-rules-decks-lasting: D’un chapitre à l’autre, laissez les coches telles quelles.
book-rules-offers: >-
  Certains indices ont des offres. Après les étapes d’un paragraphe, et avant de poursuivre, vous pouvez accepter toute
  offre d’un indice que vous avez, si vous en remplissez la condition. Suivez-la. Sauf si elle vous envoie ailleurs,
  vous restez à la fin de ce paragraphe, et pouvez l’accepter de nouveau, ou une autre. Il n’y a pas d’offre à une fin,
  à une mort, ni là où le paragraphe l’interdit.
book-rules-combining: >-
  Après les étapes d’un paragraphe, et avant de poursuivre, vous pouvez essayer ensemble deux indices différents que
  vous avez, aussi souvent que vous voulez. Additionnez leurs numéros et cherchez l’indice qui porte ce numéro. Si un
  encadré en haut cite les deux vôtres, suivez-le, puis lisez l’indice comme si on vous y envoyait. Sinon, n’en lisez
  pas plus : rien ne se passe. On ne combine pas à une fin, à une mort, ni là où le paragraphe l’interdit.
book-rules-heroes-own: "Chaque héros a sur votre feuille ses propres valeurs pour {names}."
book-rules-heroes-retire: >-
  Un héros qui quitte le groupe ne revient pas : effacez sa coche. Il termine encore les étapes qui sont les siennes, et
  ne peut pas partir deux fois.
book-rules-setup: Ce livre ne se lit pas du début à la fin, mais dans l’ordre que vous choisissez.
book-rules-setup-clues: Ses indices se trouvent à la fin.
book-rules-setup-pencil: Il vous faut un crayon et une gomme pour la feuille d’aventure, que vous pouvez photocopier.
book-rules-setup-danger: Marquez votre case sur la piste **{danger}**, en partant de celle au contour épais.
book-rules-setup-psychic: Marquez la case {start} de la piste **{psychic}**.
book-rules-setup-kit: "Vous commencez avec : {items}. Consultez leur description à la fin du livre."
book-rules-reading-title: Lire un paragraphe
book-rules-reading: >-
  Lisez le paragraphe et suivez ses instructions de haut en bas. Pour finir, prenez l’un des choix dont vous remplissez la
  condition, appliquez-le et rendez-vous au paragraphe qui porte son numéro. Dès qu’un effet vous envoie à un autre
  paragraphe, allez-y aussitôt et ignorez le reste.
book-rules-reading-visits: Notez chaque paragraphe que vous quittez, pour savoir lesquels vous avez visités.
book-rules-reading-back: Retenez le dernier paragraphe que vous avez quitté, car on pourra vous y renvoyer.
book-rules-clues: Quand on vous dit de lire un indice, cherchez-le à la fin du livre et suivez ses instructions, puis reprenez là où vous en étiez.
book-rules-clues-items: Si c’est un objet, inscrivez-le sur votre feuille ; pour le défausser, effacez-le.
book-rules-clues-premonitions: Notez les prémonitions.
book-rules-clues-own-premonitions: "Notez tout indice marqué {kinds}."
book-rules-clues-story: Un indice narratif ne se conserve pas.
book-rules-clues-again: On peut vous renvoyer à un indice, mais le relire ne vous rend jamais ce que vous avez perdu.
book-rules-clues-drawn: Notez chaque indice que vous lisez.
book-rules-gain: >-
  Quand on vous dit de *prendre* un indice, inscrivez-le sur votre feuille, même si vous l’aviez perdu. Sa description, à la
  fin du livre, dit à quoi il sert, mais la consulter ne compte pas comme une lecture.
book-rules-tags: Le type d’un objet, par exemple *{tag}*, figure sous son nom à la fin du livre.
book-rules-challenges-danger: Vous réussissez si le total atteint le nombre inscrit dans votre case de la piste **{danger}**.
book-rules-danger-penalty: >-
  Si vous devez dépasser la dernière case, reculez de {penalty} sur la piste **{psychic}** et marquez ici la case {reset} en
  partant de la gauche. Le reste du déplacement est perdu.
book-rules-danger-reset: >-
  Si vous devez dépasser la dernière case, marquez la case {reset} en partant de la gauche. Le reste du déplacement est perdu.
book-rules-psychic-levels: >-
  Votre feuille indique le niveau de chaque case. Certaines choses ne se perçoivent qu’à partir d’un niveau suffisant.
book-rules-routines: >-
  Une ligne marquée d’un engrenage désigne une procédure. Suivez-en les étapes avec les valeurs que donne cette ligne, puis
  reprenez là où vous en étiez. Chaque procédure est expliquée à la suite de ces règles.
book-rules-death: La mort n’est pas une fin. Payez ce que demande le paragraphe et allez où il vous envoie. Vous gardez tout ce que vous possédez.
book-rules-returns-rewards: >-
  Dès lors et jusqu’à la fin du chapitre, un paragraphe déjà visité ou un indice déjà lu ne vous fait plus {rewards}. Tout le
  reste s’applique.
book-rules-returns-always-rewards: >-
  Un paragraphe déjà visité ou un indice déjà lu ne vous fait jamais {rewards}. Tout le reste s’applique.

# Playing in a terminal
terminal-hint: Tapez `help` pour voir les commandes.
terminal-help-moves: >-
  Tapez le numéro d’un choix, ou un coup comme `choose 2` (choisir), `oui`, `use 3` (utiliser), `power 3` (pouvoir) ou
  `discard 3` (défausser).
terminal-help-dice: Lors d’un jet, Entrée lance pour vous ; `4` est votre propre résultat ; `with 3` ou `4 with 3` engage un atout.
terminal-help-number: "`go 47` mène à un numéro que vous avez trouvé."
terminal-help-commands: >-
  `undo` (annuler), `look` (relire), `items` (objets), `moves` (coups), `save [FICHIER]` (enregistrer), `help` (aide),
  `quit` (quitter)
terminal-enter: Entrée
terminal-own-dice: Ou tapez le résultat de vos dés.
terminal-number: Tapez `go` suivi du numéro.
terminal-help-pieces: "`offer 5 1` accepte l’offre d’un indice. `combine 11 20` ou `11 + 20` essaie deux indices ensemble."
terminal-party: "Tapez leurs numéros ou leurs noms, séparés par des virgules."
terminal-no-hero: "Il n’y a pas de héros `{name}`."
terminal-own-card: "Ou tapez le numéro ou le nom de la carte que vous avez piochée."
terminal-not-in-deck: "`{name}` ne fait pas partie des cartes qui restent dans ce paquet."
terminal-combine: "Pour combiner deux de vos indices, tapez leurs numéros ou leurs noms, séparés par `+`."
terminal-illegal: "`{move}` n’est pas possible ici. Tapez `look` pour voir les choix."
terminal-closed: "Le choix {n} est fermé."
terminal-saved: Partie enregistrée. Reprenez-la avec `--resume {file}`.

# Playing on a screen
play-needs-script: Cette page a besoin de JavaScript.
play-yes: Oui
play-no: Non
play-try: Essayer
play-pass: Renoncer
play-retry: Réessayer
play-accept: Accepter l’échec
play-roll: Lancer le dé
play-roll-dice: "Lancer {dice}"
play-roll-against: "Lancer {dice} pour l’adversaire"
play-named: "{n} ({name})"
play-table: "Le résultat dépend de {roll}."
play-chart-row: "La ligne dépend de {n}."
play-chart-column: "La colonne dépend de {n}."
play-at-least: "Réussite si {roll} égale ou dépasse {against}."
play-at-most: "Réussite si {roll} ne dépasse pas {against}."
play-above: "Réussite si {roll} dépasse {against}."
play-under: "Réussite si {roll} n’atteint pas {against}."
play-rolled-dice: "Vous obtenez {n} avec {dice}."
play-rolled-against: "L’adversaire obtient {n} avec {dice}."
play-judged: "{outcome} : {total} contre {against}"
play-total: "Cela fait {n}."
play-no-row: "La table n’a pas de ligne pour {n}."
play-rolled: "Vous obtenez un {n}."
play-rolled-with: "Vous obtenez un {n} (atout : {name})."
play-needed: "Réussite sur {n} ou plus."
play-gain: "Vous gardez : {name}"
play-loss: "Vous n’avez plus : {name}"
play-change: "{name} : {before} → {after}"
play-marked: "Case cochée : {name}"
play-unmarked: "Case décochée : {name}"
play-cap: "sur {n}"
play-at-min: "{name} : minimum atteint."
play-at-max: "{name} : maximum atteint."
play-overflow: "{name} : la dernière case est dépassée."
play-no-repeat: Ici, une récompense est ignorée.
play-use: "Utiliser : {name}"
play-power: "Utiliser le pouvoir : {name}"
play-discard: "Défausser : {name}"
play-discard-one: Choisissez ce que vous défaussez.
play-too-many: Vous ne pouvez pas tout porter. Choisissez ce que vous abandonnez.
play-number: Vous avez trouvé un numéro ?
play-number-go: Y aller
play-number-wrong: "D’ici, le {n} ne mène nulle part."
play-party: Votre groupe
play-party-range: "Choisissez de {least} à {most} héros."
play-party-size:
  one: "Choisissez {n} héros."
  other: "Choisissez {n} héros."
play-who: "Choisissez un héros"
play-joins: "{name} rejoint le groupe."
play-retires: "{name} quitte le groupe."
play-active: "en action"
play-retired: "a quitté le groupe"
play-turn: "C’est à {name} de jouer"
play-own: "{hero} – {name}"
play-deal: "Piocher la première carte"
play-cards-left: "Cartes restantes : {n}"
play-ran-out: "{deck} : il ne reste aucune carte à piocher."
play-shuffled: "{deck} : le paquet est mélangé. Cartes restantes : {n}"
play-shuffled-in: "{deck} : la carte *{name}* rejoint le paquet."
play-set-aside: "{deck} : la carte *{name}* est mise de côté."
play-gain-copy: "Vous gardez : {name} ({n} en tout)"
play-loss-copy: "Vous perdez : {name} (reste : {n})"
play-combine: "Combiner deux indices"
play-combine-first: "Premier indice"
play-combine-second: "Second indice"
play-combine-go: "Combiner"
play-combine-two: "Choisissez deux indices différents parmi les vôtres."
play-combine-wrong: "{first} et {second} ne donnent rien."
play-combined: "Combiner {first} et {second}"
play-guessed: "Ce n’est pas la bonne réponse."
play-finish: Terminer ici
play-closed: fermé
play-over: Fin
play-won: Vous avez gagné
play-dead-end: Aucun coup n’est plus possible. C’est une impasse.
play-loop: Les cartes vous font tourner en rond sans fin, sans aucun coup à jouer.
play-inventory: Inventaire
play-nothing: vide
play-begin: Commencer
play-undo: Annuler
play-restart: Recommencer
play-restart-ask: Recommencer ? Cette partie sera conservée avec les précédentes.
play-copy: Copier les coups
play-copied: Copié. Envoyez-les à l’auteur ou à l’autrice du jeu.
play-rewards: "Après un Retour en arrière, et jusqu’à la fin du chapitre, une carte déjà visitée ou un indice déjà pioché ne vous fait plus {rewards}."
play-rewards-always: "Une carte déjà visitée ou un indice déjà pioché ne vous fait jamais {rewards}."
play-not-regained: "Vous ne récupérez pas ceci : {name}."
play-not-regained-rule: Piocher de nouveau un indice ne vous rend jamais ce que vous avez perdu.
play-bonus: bonus
play-malus: malus
play-copy-yourself: Sélectionnez les coups et copiez-les.
play-close: Fermer
play-cancel: Continuer à jouer
play-rules: Règles
play-rules-lead: Cette page lance les dés, tient les comptes et applique les règles pour vous.
play-key-move: Prendre l’option qui porte ce numéro
play-note: Note
play-note-on: "Note sur la carte {n}"
play-note-help: Que voulez-vous signaler sur cette carte ? La note est conservée au fil de la saisie et jointe au fichier que vous enregistrez.
play-note-done: Terminé
play-notes: Vos notes
play-plays: Votre partie
play-name: Votre nom (facultatif)
play-save: Enregistrer un fichier
play-save-help: Un seul fichier contient toutes vos parties et vos notes. Envoyez-le à l’auteur ou à l’autrice du jeu.
play-saved: "Cherchez {file} dans vos téléchargements et envoyez-le à l’auteur ou à l’autrice du jeu."
play-open: Ouvrir un fichier enregistré
play-open-wrong: "{file} n’est pas une partie enregistrée de ce jeu."
play-earlier: Parties précédentes
play-namesakes: Parties d’un autre jeu ou d’une autre version portant ce titre ou un titre antérieur
play-has-namesakes: Ce navigateur contient aussi une partie d’un autre jeu ou d’une autre version portant ce titre ou un titre antérieur. Elle reste intacte.
play-move-count: "Coups : {n}"
play-resume: Reprendre
play-revised: Le jeu a été remanié depuis votre dernière visite. Tous vos coups restent valables.
play-cut: "Le jeu a été remanié : votre partie reprend au coup {n} sur {total}. Elle est conservée en entier avec vos parties précédentes."
play-copy-old: Copier les anciens coups
play-caught-up: Vous avez continué dans un autre onglet. Celui-ci est maintenant à jour.
play-not-kept: Ce navigateur ne conserve pas votre partie. Enregistrez-la dans un fichier avant de fermer la page.
play-stuck: D’ici, le jeu ne peut plus être terminé, quoi que vous fassiez. C’est un défaut du jeu, qui mérite d’être signalé.
play-way-back: "Revenir à la carte {n}"
play-way-back-last: C’était le dernier moment où il pouvait encore être terminé.
play-way-back-some: De là, il peut encore être terminé.
play-next: Merci d’avoir joué. Envoyez votre partie et vos notes, ou essayez un autre chemin.
play-failed: Un problème est survenu dans cette page. Rechargez-la pour reprendre à votre dernier coup.
play-fight-on: "Poursuivre le combat"
play-roll-on: "Continuer à lancer"
play-roll-on-note: "Jusqu’à la fin, jusqu’à une décision à prendre, ou jusqu’à un tour qui pourrait vous être fatal."
play-guess-barred: "« {guess} » est juste, mais il manque quelque chose."
play-key-move-enter: >-
  Prendre l’option qui porte ce numéro. S’il y a un champ de réponse, la saisie y va : appuyez aussi sur Entrée.
play-note-other: "Ou écrire sur :"

screen-rules-hidden: >-
  Certains choix ne sont pas affichés. Si l’histoire vous permet de trouver un numéro ou une réponse, saisissez-le
  dans le champ sous les options.
screen-rules-clues-items: "Ce que vous gardez est affiché près de vos jauges. Ouvrez-le pour le relire."
screen-rules-tags: "Le type d’un objet, par exemple *{tag}*, figure sous son nom."
screen-rules-counters: >-
  Un compteur est un nombre que cette page tient à jour pour vous. Il ne descend jamais sous son minimum et ne dépasse
  jamais son maximum.
screen-rules-flags: "Un mot coché figure dans votre inventaire jusqu’à ce qu’il soit décoché."
screen-rules-challenges-danger: >-
  Vous réussissez si le total atteint le nombre mis en évidence sur la piste **{danger}**.
screen-rules-danger-penalty: >-
  Au-delà de la dernière case, la piste **{psychic}** recule de {penalty}, et l’on revient à la case {reset}.
screen-rules-danger-reset: "Au-delà de la dernière case, on revient à la case {reset}."
screen-rules-psychic-levels: >-
  Votre niveau est affiché à côté. Certaines choses ne se perçoivent qu’à partir d’un niveau suffisant.
screen-rules-decks: >-
  Chaque paquet a sa propre défausse. Le nombre à côté de son nom indique combien de cartes il reste à piocher.
screen-rules-combining: >-
  Sous les options d’une carte, vous pouvez combiner deux de vos indices aussi souvent que vous voulez. Une mauvaise
  paire ne coûte rien.
screen-rules-heroes: >-
  Le *meneur* est le premier héros de la liste qui se trouve alors dans le groupe. Le *héros actif* est le meneur.
screen-rules-heroes-retire: >-
  Un héros qui quitte le groupe ne revient pas. Il termine encore les étapes qui sont les siennes.
screen-rules-items: Quand un objet peut servir, il figure parmi vos options. Une fois utilisé, il est défaussé.
screen-rules-routines: >-
  Une procédure est une suite d’étapes que cette page suit pour vous. Chacune est expliquée ci-dessous.

# Publishing
published-play-save-help: Un seul fichier contient toutes vos parties. Ouvrez-le ici pour continuer, dans ce navigateur ou dans un autre.
published-play-saved: "Cherchez {file} dans vos téléchargements."
published-play-stuck: D’ici, le jeu ne peut plus être terminé, quoi que vous fassiez.
published-play-next: Merci d’avoir joué. Il reste peut-être un autre chemin à essayer.
copyright: "© {author}"
notes-page: Notes
contents: Table des matières
front-cover: Couverture
copy-the-sheet: Recopiez cette feuille sur papier avant de commencer.
box-glue: Coller
card-count:
  one: "{n} carte"
  other: "{n} cartes"
markers: Jetons pour cocher les cases
