# Every phrase that players read. A game replaces any of them under `print: wording:` in game.yaml.
# A phrase may use the {placeholders} that it has here, and **bold** and *italic*.
# One that has a number may have plural forms, as in {one: "{n} coin", other: "{n} coins"}.
# Clauses start in lower case; the one that starts a sentence gets its capital then.

# Names
card: "card **{number}**"
clue: "**Clue {number}**"
clue-heading: "**Clue {number}**"
chapter: "Chapter {number}"
chapter-word: Chapter
clue-word: Clue
story-cards: Story cards
starter-kit: Starter kit
item: Item
premonition: Premonition
story: Story clue
climbing: Climbing
fighting: Fighting
dexterity: Dexterity
perception: Perception
strength: Strength

# Steps
danger-up: "raise **{name}** by {n}"
danger-down: "lower **{name}** by {n}"
psychic-up: "move **{name}** forward {n}"
psychic-down: "move **{name}** back {n}"
counter-up: "gain {n} **{name}**"
counter-down: "lose {n} **{name}**"
counter-up-one: "gain {n} **{name}**"
counter-down-one: "lose {n} **{name}**"
counter-set: "set **{name}** to {n}"
draw: "draw {clue}"
discard: "discard {clue} if you have it"
discard-held: "discard {clue}"
discard-any: "discard one {item} of your choice"
discard-all: "discard every {item} that you have"
gain: "take {clue}"
gain-unread: "take {clue} without doing what it says"
counter-add: "add {n} to **{name}**"
counter-take: "take {n} from **{name}**"
counter-double: "double **{name}**"
counter-less: "{change}, minus {n}"
counter-blank: "______ ({name})"
mark: "tick *{name}*"
unmark: "untick *{name}*"
mark-all: "tick {names}"
unmark-all: "untick {names}"
end: "the game is over: ***{name}***"
while: "for as long as {condition}, {clauses}"
while-block: "repeat for as long as {condition}:"
do: "**{name}**"
do-with: "**{name}**: {details}"
argument: "{name} {n}"
argument-for: "{n} for “{name}”"
argument-same: "the same {name}"
difficulty: "you need {n} or more"
goto: "go to {card} at once"
nothing: nothing happens
carry-on: carry on
sentence: "{clauses}."
clauses: "{first}, {second}"
clauses-last: "{first}, then {second}"
if: "if {condition}, {clauses}"
if-block: "if {condition}:"
else: "otherwise, {clauses}"
else-block: "otherwise:"
else-if-block: "otherwise, if {condition}:"
may: Optional
may-then: "if you do, {clauses}"
may-block: "if you do:"
rule: Special rule

# Decks
deal: "draw the top **{deck}** card"
deal-else: "{deal}, or if there is none, {clauses}"
deal-else-block: "{deal}, or if there is none:"
deal-again: "then draw again: repeat the step that drew this card"
reshuffle: "shuffle the **{deck}** discards back into their deck"
shuffle-in: "shuffle {clue} into the **{deck}** deck"
set-aside: "set {clue} aside, from the **{deck}** discards or else the deck"
cards-left: "the number of cards left in the **{deck}** deck"
deck-shuffle: "Shuffle the **{deck}** deck."
deck-shuffle-without: "Set {clues} aside, and shuffle the rest of the **{deck}** deck."
deck-marked-aside: "the cards marked *Starts aside*"
starts-aside: Starts aside
deck-reshuffles: If this deck is empty when you must draw, first shuffle its discards back in.
discard-dealt: Discard, then read
pile-aside: Aside
pile-held: Held
pile-discarded: Discarded

# Copies, shared clues, offers and combinations
copies: "{n} copies"
copies-of:
  one: "copy of {clue}"
  other: "copies of {clue}"
copies-held: "the number of your copies of {clue}"
shared-clues: All chapters
offers:
  one: Offer
  other: Offers
offers-note: "While you have this, at the end of a story card:"
offers-note-chapter: "While you have this, at the end of a story card in Chapter {number}:"
offer-otherwise: only if no other offer of this clue is open
no-offers: you can’t take an offer here
no-combining: you can’t combine clues here
no-offers-or-combining: you can’t take an offer or combine clues here
combined: "you combined {first} and {second}"
combined-in-chapter: "you combined {first} and {second} in Chapter {number}"
combined-discard-both: discard both
combined-keep-both: keep both
combined-keep-plain: keep this
combined-keep: keep this, even if you had lost it
wrong: "for each wrong guess, {clauses}"
wrong-block: "for each wrong guess:"

# Secrets, hints and answers
secret: "**Secret {number}**"
hint: "**Hint {number}**"
secret-word: Secret
hint-word: Hint
secrets: Secrets
hints: Hints
secret-read: "read {secret}"
secret-unseen: see what happens
secret-back: Only when told
hint-back: Only if stuck
secret-footer: Read, then put back
secrets-note: Read only the one that you were sent to, and keep your place.
hints-note: Read one at a time, and only if you are stuck.
hint-one: "Stuck? You may read {hints}."
hint-many: "Stuck? Read one at a time: {hints}."
all-hidden-answer: the way on isn’t printed, so you must work out the answer
answer-only-if: "{condition} If that isn’t so, read no further: your guess counts as wrong."
answer-in-chapter: "Only in Chapter {number}."
answer-right: That is right!
decoder: Decoder
decoder-try: "try each guess on the **Decoder**"
decoder-spell: Write down your guess, without spaces, accents or punctuation. A digit counts as a letter.
decoder-add: >-
  Look up its first letter in column 1, its second in column 2, and so on. After column {n}, go on from column 2. Add up
  the numbers.
decoder-example: "For example, {word} makes {sum}."
decoder-find: >-
  Find your total in the list below the letters. Its line must name what you are reading, or a clue that you have.
decoder-read: >-
  Add that line’s key to the number that you looked up for your **last letter**, and read the Secret with the number
  that you get.
decoder-wrong: If there is no such letter, line or Secret, your guess is wrong.
decoder-total: Total
decoder-place: Where
decoder-key: Key
rules-secrets-title: Secrets and hints
rules-secrets: >-
  When you are told to read a Secret, read only the one with that number, and do what it says. Unless it sends you
  elsewhere, carry on where you were.
rules-secrets-place: >-
  Keep the Secrets of all chapters in one pile, face down and sorted by number, and put each back when you have read it.
rules-secrets-booklet: The Secrets are in a booklet of their own.
book-rules-secrets-place: The Secrets are at the back.
rules-secrets-chosen: "Where an option names a Secret, choose first: once you have read it, you can’t change your mind."
rules-answers: >-
  When the story asks for an answer, such as a password, try your guess on the **Decoder**, which explains itself. It
  shows no answers, so you may keep it in view.
rules-answers-combining: Trying two clues together isn’t a guess.
rules-hints: Where Hints are named, you may read them in that order, one at a time. They cost nothing.
rules-hints-place: Keep them face down, in a pile of their own.
rules-hints-booklet: They are at the back of the booklet.
book-rules-hints-place: They are on the last pages.
terminal-help-word: "`say open sesame` tries an answer that you have worked out."
terminal-help-hint: "`hint` shows a card’s next hint or, after those, the best move."
terminal-word: "Type `say` and the answer."
terminal-has-hints: "Stuck? Type `hint`."
terminal-advice-move: "Best move: **{move}**"
terminal-advice-hidden: The best move here is one that you must find.
terminal-advice-chance: "Chance of winning with best play: {chance}."
terminal-advice-lost: No way to win is left from here.
play-word: Worked out an answer?
play-word-go: Try it
play-word-wrong: "“{word}” leads nowhere from here."
play-hint: "Hint {n} of {total}"
play-hint-ask: Show a hint
play-hint-more: Show another hint

# Heroes
hero: Hero
heroes: Heroes
hero-leader: the leader
hero-chosen: that hero
hero-active: the active hero
hero-each: each hero
own-leader: "the leader’s {name}"
own-chosen: "that hero’s {name}"
own-active: "the active hero’s {name}"
own-up: "{hero} gains {n} **{name}**"
own-down: "{hero} loses {n} **{name}**"
own-set: "set {name} to {n}"
own-add: "add {n} to {name}"
own-take: "take {n} from {name}"
own-flag: "{text} for {hero}"
who: Choose a hero
everyone: "for each hero in turn, {clauses}"
everyone-block: "for each hero in turn:"
retire: "{hero} leaves the party. If they are the last, the game is over: ***{name}***"
hero-is: "{hero} is {name}"
hero-is-not: "{hero} isn’t {name}"
hero-with: "{name} is in the party"
hero-with-not: "{name} isn’t in the party"
party-size: the number of heroes in the party
party-of-one: the party has only one hero
party-several: the party has more than one hero
party-exactly: "the party has {n} heroes"
party-at-least: "the party has {n} or more heroes"
party-at-most: "the party has no more than {n} heroes"
in-party: In the party
hero-notes: Every hero’s counters
hero-notes-elsewhere: The rules say more about these.
times: "{n} × {value}"

# Dice and amounts
number-1: one
number-2: two
number-3: three
number-4: four
die: "{n} die"
dice: "{n} dice"
die-sided: "{n} {sides}-sided die"
dice-sided: "{n} {sides}-sided dice"
dice-short: "{count}d{sides}"
dice-value: "a roll of {dice}"
roll: "roll {dice}"
roll-against: "then roll {dice} for the other side"
roll-plus: "{roll} and add {n}"
roll-minus: "{roll} and subtract {n}"
roll-from: "{roll} and subtract that from {n}"
total-that: that
total-yours: your total
total-against: theirs
total-equal: it is the same
total-more: it is more
total-less: it is less
row-otherwise: Other
chart-total: Total
chart-note: Set each counter to its number for that total.
chart-row: "find {n} down the side"
chart-column: "find {n} along the top"
chart-result: "the result"
chart-sets: "each box gives {names}"
chart-gains: "each box gives the gain in {names}"
chart-loses: "each box gives the loss of {names}"
chart-symbol: "{symbol} counts as {n}."
chart-range: "{low} to {high}"
chart-or-less: "{n} or less"
chart-or-more: "{n} or more"
given: "the given *{name}*"
given-for: "the number given for “{name}”"
plus: "{first} plus {second}"
minus: "{first} minus {second}"
then-minus: "{first}, minus {second}"
yours: "your {name}"
flag-value: "1 if *{name}* is ticked"
count: "the number of your {items}"
any-item: item
any-items: items
tagged-item: "*{tag}* item"
tagged-items: "*{tag}* items"
named-item: "{name} ({clue})"

# Conditions
has: "you have {clue}"
has-not: "you don’t have {clue}"
has-none: "you don’t have {clue}"
has-not-all: "you are missing {clue}"
drew: "you have drawn {clue}"
drew-not: "you haven’t drawn {clue}"
drew-none: "you haven’t drawn {clue}"
seen: "you have been to {card} before"
seen-not: "you haven’t been to {card} before"
seen-none: "you haven’t been to {card} before"
seen-here: you have been to this card before
seen-here-not: this is your first time at this card
level: "your {name} level"
compared: "{name}"
at-least: "{name} is {n} or more"
at-most: "{name} is {n} or less"
equal: "{name} is {n}"
unequal: "{name} isn’t {n}"
between: "{name} is from {low} to {high}"
no-less: "{name} is at least {n}"
no-more: "{name} is no more than {n}"
more: "{name} is more than {n}"
less: "{name} is less than {n}"
marked: "*{name}* is ticked"
marked-not: "*{name}* isn’t ticked"
marked-all: "{names} are ticked"
marked-any: "{names} is ticked"
marked-none: "{names} are unticked"
holds-any: "you have any {item}"
holds-none: "you have no {item}"
holds-at-least: "you have at least {n} {items}"
holds-at-most: "you have no more than {n} {items}"
holds-exactly: "you have exactly {n} {items}"
and: "{first} and {second}"
or: "{first} or {second}"
nor: "{first} or {second}"
labelled: "{label}: {text}"
grouped: "({condition})"
and-either: "{first}, and either {second}"
or-else: "{first}, or else {second}"
any-below: "any of the following is true"

# Challenges
challenge: "{type} challenge"
challenge-optional: optional
challenge-required: required
win: Win
lose: Lose
tie: Tie
bonus: "add {n} to your roll"
malus: "take {n} from your roll"
retry-may: you may try again
retry-must: roll again

# Ways on
choose: Choose
pick: "Choose one"
go-on: Go on
option-if: "only if {condition}"
option-otherwise: only if no other option is open
option-back: go back to the story card that you left last
option-hidden: hidden from players
all-hidden: the way on isn’t printed, so you must work out its number
worked-out: you worked out this number
worked-out-at: "you worked out this number at {card}"
worked-out-barred: "if {condition} but {barred}, go back and choose again"
worked-out-first: "if {condition}, do this before you read on"
worked-out-drawn: "if {condition}, do this first, and read on only when it names this clue"
returns: Story Return
returns-note: You may go back. From then on, no card or clue rewards you twice.
death: You die
death-to: "go to {card}"
death-back: go back to the story card that you left last
death-again: read the story card that you are on again, from its start
goal: Goal Achieved
goal-next: "you may go on to Chapter {number} with all that you have"
goal-last: you may end the game here
ending: Ending
ending-final: the game is over
ending-win: You win.
turn-over: Turn over
more-options: More options

# Clues
keep: Keep this card
keep-kit: You start with this card
discard-story: Read, then discard
booster: "{type} booster"
booster-note: Lost if you roll a 1 with it
use: Use once
use-clauses: "before any decision or roll, discard this to {clauses}"
use-block: "before any decision or roll, you may discard this. If you do:"
power: Power
power-type: "any {type} challenge"
power-any: any challenge
power-win: win without rolling
power-win-when: "in {challenge}, {clauses}"
power-reroll: roll again
power-reroll-when: "after a losing roll in {challenge}, {clauses}"
power-if: "if {condition}, {clauses}"
power-free: "you may {effect}"
power-cost: "you may {clauses} to {effect}"
power-first: "If you do, first:"
tag-limit: "{tag} (carry {n})"

# Cover cards
your-goal: Your goal
start-at: "Start at {card}"
cover-note: Leave this card on top of the story deck. Read a card only when you are sent to it.

# The board
always-loses: A roll of 1 always loses
to-win: Roll this number or more to win.
penalty: "Past the top: move {name} back {n}, and follow the arrow."
past-the-top: "Past the top: follow the arrow."
start: Start
level-number: "Level {n}"
booster-slot: Booster
booster-slot-note: Put up one booster of the right type before you roll. A 1 discards it.
movers: Movers to cut out

# The record sheet
record: Record sheet
record-note: Fill in a column when you finish a chapter, so that you can put the game away.
record-danger: "{name} (space, from the left)"
record-items: Clues that you keep
flags: Tick when told to
counter-range: "{min} – {max}. {label}: {start}"
counter-cap: "**{name}** is never raised above **{cap}**"
counter-at: "**at {n}**"
flag-ticked: "when you tick *{name}*"
flag-cleared: "when you untick *{name}*"
end-in-chapter: "{when}, in Chapter {number}"
end-instead: "{when}, in Chapter {number} instead"
at-end: "{when}: {clauses}"
at-end-block: "{when}:"

# Routines
reference: Reference
reference-note: Keep this card in view.
reference-more: Continued
reference-too-long: This one is too long for a card. You will find its steps in the rules.
routine-takes: "The line that sent you here gives a number for: {names}."
routine-number: "*{name}*"
routine-default: "*{name}* ({n} if it isn’t given)"
routine-usual: "Unless you are told otherwise: {names}."
routine-counters: "Keep on your sheet: {names}."

# The rules. Each paragraph is its first phrase, then those of its further ones that the game needs. If you replace
# only the first, such as rules-setup, your words are the whole paragraph.
rules: How to play
rules-setup-title: Setting up
rules-setup: Sort the chapter’s story cards by number under their cover card, which says where to start.
rules-setup-clues: Sort its clues by number, face down.
rules-setup-pencil: Have a pencil and the record sheet at hand.
rules-setup-pencil-alone: Have a pencil at hand.
rules-setup-dice: "You need {dice}."
rules-setup-die: "A die has {die} sides unless you are told otherwise."
rules-setup-odd-die: "If you have no {sides}-sided die, roll one with {larger} sides until it shows {sides} or less."
rules-setup-danger: Put a mover on the Start space of **{danger}**.
rules-setup-psychic: Put a mover on space {start} of **{psychic}**.
rules-setup-counters: Each counter shows where it starts.
rules-setup-kit: "Take the starter kit: {items}."
rules-opening: First study the picture on the back of the board.
rules-opening-text: First read the back of the board.
one-face-rules-setup: >-
  Sort the chapter’s story cards by the numbers on their backs, face down, under their cover card, which says where to
  start.
one-face-rules-reading: >-
  Turn the card face up, read it, and do what it says from the top down. Last, take one of the options whose condition
  you meet, do what it says, and find the card with its number. When anything sends you to another story card, go at
  once and skip the rest.
rules-reading-title: Reading a card
rules-reading: >-
  Read the card, with its back if it says *Turn over*, and do what it says from the top down. Last, take one of the
  options whose condition you meet, do what it says, and find the card with its number. When anything sends you to
  another story card, go at once and skip the rest.
rules-reading-free: Anything marked *Optional* is yours to take or to leave.
rules-reading-visits: >-
  Put each card apart when you leave it: only then have you been to it before. You may be sent to it again.
rules-reading-back: Remember which story card you left last, as you may be sent back to it.
rules-hidden: >-
  Some options aren’t printed. If the story lets you work out the number of one, take it as you would any other.
rules-hidden-clues: It may be the number of a clue.
rules-clues-title: Clues
rules-clues: When you draw a clue, read it and do what it says, then carry on where you were.
rules-clues-items: Keep items in front of you.
rules-clues-premonitions: Keep premonitions.
rules-clues-own-items: "Any clue marked {kinds} is an item."
rules-clues-own-premonitions: "Keep any clue marked {kinds}."
rules-clues-story: Discard story clues.
rules-clues-again: If you draw a clue a second time, read it again, but drawing never brings back what you have lost.
rules-clues-drawn: Keep discarded clues apart, so that you know which you have drawn.
rules-gain: When you are told to *take* a clue, find it and keep it, even if you had lost it. That isn’t drawing it.
rules-carrying-title: What you carry
rules-tags: An item’s kind, such as *{tag}*, is printed under its name.
rules-carrying: >-
  You can carry {limits}. If a new item takes you over a limit, discard one of that kind at once. It may be the new one.
limit: "at most {n} {items}"
rules-counters-title: Keeping track
rules-counters: A counter is a number that you keep track of. It never goes below its lowest value, or above its highest.
rules-counters-ends: >-
  Some counters say what happens at an end. Do that as soon as the counter arrives there, then carry on unless you were
  sent elsewhere. It happens again only if the counter leaves that end and comes back.
rules-flags: When you are told to tick a word, tick its box on your sheet. It stays ticked until you are told to untick it.
rules-flags-secret: If the word has no box, write it beside a blank one.
rules-challenges-title: Challenges
rules-challenges: For a challenge, roll one die and add any bonus.
rules-challenges-optional: You may pass up an optional one.
rules-challenges-boosters: Before you roll, you may put up one booster of the same type, and add that too.
rules-challenges-danger: You win if the total is at least the number under the mover on **{danger}**.
rules-challenges-difficulty: If the challenge says what you need, you must reach that to win.
rules-challenges-one: "**A 1 always loses.**"
rules-challenges-lost: It also discards the booster that you put up.
rules-powers: An item’s *Power* says when it can help. Using it doesn’t discard the item, unless it says so.
rules-danger: Raise and lower it by spaces; it never goes below the first.
rules-danger-penalty: >-
  If the mover would pass the last space, move **{psychic}** back {penalty} and put the mover on space {reset} from the
  left, where the arrow points. Any further spaces of that move are lost.
rules-danger-reset: >-
  If the mover would pass the last space, put it on space {reset} from the left. Any further spaces of that move are lost.
rules-psychic: It stays between {min} and {max}.
rules-psychic-levels: >-
  The board shows which level each space is in. Some things can be sensed only from a high enough level.
rules-items-title: Using an item
rules-items: Whenever you are about to choose or roll, you may discard an item marked *Use once* and do what it says.
rules-shared: "Sort the clues marked *All chapters* by number too, face down."
rules-party:
  one: "Choose {n} hero for your party."
  other: "Choose {n} heroes for your party."
rules-party-range: "Choose {min} to {max} heroes for your party."
rules-party-all: Every hero is in your party.
rules-party-cards: Lay out their cards in the order of their numbers.
rules-shuffle: A chapter’s cover card says how to set up its own decks.
rules-guesses: >-
  Where you are told what a wrong guess costs, do that each time you try a wrong number or word, then choose again.
rules-lasting: >-
  Clues marked *All chapters* can be drawn in any chapter. When a chapter starts, put back those that you don’t have;
  none counts as drawn yet, so a lost one can come back.
rules-copies-title: Copies
rules-copies: >-
  Each copy that you have counts as one. Using, losing or discarding a clue takes one copy, unless you must discard
  every one of its kind.
rules-copies-more: >-
  If an item says how many copies it has, you get another each time you draw or take it, even a lost one, until you have
  them all.
rules-decks-title: Decks
rules-decks: >-
  Each deck lies face down, with its own discards beside it. When you draw a card that has the deck’s name on its
  front, put that on the discards at once, then read it.
rules-decks-kept: >-
  Keep any other, even one that you had lost, and read it. When you use, lose or discard it, it goes to those discards.
rules-decks-reshuffle: "If the {decks} deck is empty when you must draw, first shuffle its discards back in."
rules-decks-empty: If there is no card to draw, carry on without one.
rules-decks-in: >-
  To shuffle a card in, take one copy that lies aside, or else one from the discards; if there is neither, do nothing.
rules-decks-aside: >-
  To set a card aside, take one copy from the discards, or else search the deck for one and shuffle it; if there is
  neither, do nothing.
rules-decks-left: >-
  Only cards that could be drawn are *left* in a deck: not its discards, nor any that are held or aside.
rules-decks-drawn: >-
  Note the number of each card that you draw: it counts as drawn until the chapter ends, wherever it goes.
rules-decks-lasting: From chapter to chapter, leave each deck, its discards and what lies aside just as they are.
rules-offers-title: Offers
rules-offers: >-
  Some clues have offers. When you have done a story card’s steps, and before you go on, you may take any offer of a
  clue that you have, if you meet its condition. Do what it says. Unless it sends you elsewhere, you are still at the
  end of that card, and may take it or another again. There are no offers at an ending or a death, or where the card
  forbids them.
rules-offers-hidden: An offer may be unprinted too, for you to work out.
rules-offers-rewards: An offer rewards you every time.
rules-combining-title: Combining clues
rules-combining: >-
  When you have done a story card’s steps, and before you go on, you may try two different clues that you have together,
  as often as you like. Add their numbers, and look for the clue with that number. If a box at its top names your two,
  do what the box says, and then you have drawn that clue. Otherwise put it back unread: nothing happens. You can’t
  combine at an ending or a death, or where the card forbids it.
rules-heroes-title: Heroes
rules-heroes: >-
  The *leader* is the hero with the lowest number who is in the party at that moment. The leader is also the *active
  hero*, unless a step is another’s.
rules-heroes-who: >-
  When you choose a hero, choose one in the party; that hero is active instead, for the steps in that box.
rules-heroes-everyone: >-
  Steps for *each hero* are done in the order of their numbers, by those who are in the party when their turn comes;
  each is active for their turn.
rules-heroes-own: "Each hero has their own {names}, on their card."
rules-heroes-pencil: Keep track there in pencil, from the values that it marks.
rules-heroes-ends: >-
  When one of a hero’s own counters comes to an end, that hero is active for what happens there. Each hero’s ends count
  apart.
rules-heroes-stays: >-
  Such a hero stays active for all that those steps set off, such as clues and items, until the steps end or send you
  elsewhere.
rules-heroes-retire: >-
  A hero who leaves the party is out for good: put their card away. They still finish any steps that are theirs, and
  can’t leave twice.
rules-heroes-items: All that you have belongs to the whole party.
rules-items-heroes: You can’t when you are choosing heroes.
rules-items-decks: Drawing from a deck is neither a choice nor a roll.
rules-routines-title: Routines
rules-routines: >-
  A line with a cog beside it names a routine. Do its steps with the numbers that the line gives, then carry on
  where you were. Each routine is explained below, and has a reference card.
rules-death-title: Death
rules-death: Death is not the end. Pay what the card says and go where it sends you. You keep all that you have.
rules-returns-title: Story Returns
rules-rewards-title: Rewards
rules-returns: A Story Return takes you back for what you missed.
rules-returns-rewards: >-
  From then until the chapter ends, a card that you have been to before, or a clue that you have drawn before, never
  {rewards}. All else that it says still counts.
rules-returns-always: A Story Return takes you back for what you missed.
rules-returns-always-rewards: >-
  At all times, a card that you have been to before, or a clue that you have drawn before, never {rewards}. All else
  that it says still counts.
rules-reward-psychic: moves **{psychic}** forward
rules-reward-danger: lowers **{danger}**
rules-finishing-title: Finishing
rules-finishing: The game is over when you come to an ending.
rules-finishing-goal: You may also end it when you have achieved your last goal.
rules-finishing-chapters: When you have achieved a chapter’s goal, start the next with all that you have, just as it is.

# A gamebook. There, book-KEY takes the place of KEY, unless you have replaced only KEY.
turn-to: turn to
clues: Clues
clues-note: Read a clue only when you are sent to it, or have it.
sheet-items: What you have
sheet-other-items: What else you have
sheet-limit: "{items} (at most {n})"
sheet-visits: Sections that you have been to
sheet-drawn: Clues that you have read
book-card: "section **{number}**"
book-goto: "turn to {card}"
book-death-to: "turn to {card}"
book-draw: "read {clue}"
book-drew: "you have read {clue}"
book-drew-not: "you haven’t read {clue}"
book-drew-none: "you haven’t read {clue}"
book-seen-here: you have been to this section before
book-seen-here-not: this is your first time at this section
book-option-back: turn back to the section that you left last
book-death-back: turn back to the section that you left last
book-death-again: read the section that you are at again, from its start
book-returns-note: You may go back. From then on, no section or clue rewards you twice.
book-record: Adventure sheet
deck-roll: Roll
deck-rolls-once: Roll a six-sided die.
deck-rolls: "Roll a six-sided die {n} times, and read the results as the digits of a number."
deck-ticks: Before you first use this table, tick each box with a heavy outline.
deck-roll-again: Roll again if there is no such line, or it has a tick.
deck-roll-few: >-
  With six or fewer unticked lines, you may instead roll once and count down those, rolling again if you run out.
book-deal: "draw a card from the **{deck}** table"
book-deck-reshuffles: "If every line has a tick when you must draw, first rub out those under *Discarded*."
book-offers-note: "While you have this, at the end of a section:"
book-offers-note-chapter: "While you have this, at the end of a section in Chapter {number}:"
book-rules-party-cards: "Tick *In the party* for each on your sheet."
book-rules-lasting: >-
  Clues marked *All chapters* can be read in any chapter. When a chapter starts, none counts as read yet, so a lost one
  can come back.
book-rules-copies-more: >-
  If an item says how many copies it has, you get another each time you are told to read or take it, even a lost one,
  until you have them all.
book-rules-decks: >-
  Each deck is a table on your sheet, with a line for each card. A card is in the deck while its line has no tick. To
  draw, roll for such a line. Tick *Discarded*, then read its clue.
book-rules-decks-kept: >-
  If the line has a box under *Held*, tick that instead: you keep the clue, even if you had lost it. When you use, lose
  or discard it, move the tick to *Discarded*.
book-rules-decks-back: "To shuffle the discards back in, rub out every tick under *Discarded*."
book-rules-decks-in: >-
  To shuffle a clue in, rub out one of its ticks under *Aside*, or else one under *Discarded*; if it has neither, do
  nothing.
book-rules-decks-aside: >-
  To set a clue aside, move one of its ticks from *Discarded* to *Aside*, or else tick *Aside* on one of its unticked
  lines; if it has neither, do nothing.
book-rules-decks-left: "The cards *left* in a deck are its unticked lines."
book-rules-decks-drawn: A clue that you draw counts as read until the chapter ends, wherever it goes.
book-rules-decks-lasting: From chapter to chapter, leave the ticks just as they are.
book-rules-offers: >-
  Some clues have offers. When you have done a section’s steps, and before you go on, you may take any offer of a clue
  that you have, if you meet its condition. Do what it says. Unless it sends you elsewhere, you are still at the end of
  that section, and may take it or another again. There are no offers at an ending or a death, or where the section
  forbids them.
book-rules-combining: >-
  When you have done a section’s steps, and before you go on, you may try two different clues that you have together, as
  often as you like. Add their numbers, and look for the clue with that number. If a box at its top names your two, do
  what the box says, then read the clue as if you had been told to. Otherwise read no further: nothing happens. You
  can’t combine at an ending or a death, or where the section forbids it.
book-rules-heroes-own: "Each hero has their own {names}, on your sheet."
book-rules-heroes-retire: >-
  A hero who leaves the party is out for good: rub out their tick. They still finish any steps that are theirs, and
  can’t leave twice.
book-rules-setup: This book isn’t read from front to back, but in the order that you choose.
book-rules-setup-clues: Its clues are at the back.
book-rules-setup-pencil: You need a pencil and an eraser for the adventure sheet, which you may copy.
book-rules-setup-danger: Mark your space on **{danger}**, starting at the one with a heavy outline.
book-rules-setup-psychic: Mark space {start} of **{psychic}**.
book-rules-setup-kit: "You start with: {items}. Look each one up at the back."
book-rules-reading-title: Reading a section
book-rules-reading: >-
  Read the section and do what it says from the top down. Last, take one of the options whose condition you meet, do
  what it says, and turn to the section with its number. When anything sends you to another section, go at once and skip
  the rest.
book-rules-reading-visits: Note each section that you leave, so that you know where you have been.
book-rules-reading-back: Remember which section you left last, as you may be sent back to it.
book-rules-clues: When you are told to read a clue, find it at the back and do what it says, then carry on where you were.
book-rules-clues-items: If it is an item, write it on your sheet; to discard it, rub it out.
book-rules-clues-premonitions: Write premonitions down.
book-rules-clues-own-premonitions: "Write down any clue marked {kinds}."
book-rules-clues-story: You don’t keep a story clue.
book-rules-clues-again: You may be sent to a clue again, but reading never brings back what you have lost.
book-rules-clues-drawn: Note each clue that you read.
book-rules-gain: >-
  When you are told to *take* a clue, write it on your sheet, even if you had lost it. Its entry at the back says what
  it is good for, but looking there doesn’t count as reading it.
book-rules-tags: An item’s kind, such as *{tag}*, is printed under its name at the back.
book-rules-challenges-danger: You win if the total is at least the number in your space on **{danger}**.
book-rules-danger-penalty: >-
  If you would pass the last space, move **{psychic}** back {penalty} and mark space {reset} from the left. Any further
  spaces of that move are lost.
book-rules-danger-reset: >-
  If you would pass the last space, mark space {reset} from the left. Any further spaces of that move are lost.
book-rules-psychic-levels: >-
  Your sheet shows which level each space is in. Some things can be sensed only from a high enough level.
book-rules-routines: >-
  A line with a cog beside it names a routine. Do its steps with the numbers that the line gives, then carry on
  where you were. Each routine is explained after these rules.
book-rules-death: Death is not the end. Pay what the section says and go where it sends you. You keep all that you have.
book-rules-returns-rewards: >-
  From then until the chapter ends, a section that you have been to before, or a clue that you have read before, never
  {rewards}. All else that it says still counts.
book-rules-returns-always-rewards: >-
  At all times, a section that you have been to before, or a clue that you have read before, never {rewards}. All else
  that it says still counts.

# Playing in a terminal. What is between backticks is typed, and is the same in every language.
terminal-hint: Type `help` for the commands.
terminal-help-moves: Type an option's number, or a move such as `choose 2`, `yes`, `use flask`, `power lamp` or `discard rope`.
terminal-help-dice: At a roll, Enter rolls for you; `4` is your own dice; `with knife` or `4 with knife` puts up a booster.
terminal-help-number: "`go 47` turns to a number that you have worked out."
terminal-help-commands: "`undo`, `look`, `items`, `moves`, `save [FILE]`, `help`, `quit`"
terminal-enter: Enter
terminal-own-dice: Or type the number that you rolled.
terminal-number: Type `go` and the number.
terminal-help-pieces: "`offer 5 1` takes a clue’s offer. `combine 11 20` or `11 + 20` tries two clues together."
terminal-party: "Type their numbers or names, with commas between."
terminal-no-hero: "There is no hero `{name}`."
terminal-own-card: "Or type the number or name of the card that you drew."
terminal-not-in-deck: "`{name}` isn’t among the cards left in this deck."
terminal-combine: "To combine two of your clues, type their numbers or names with `+` between."
terminal-illegal: "`{move}` isn't legal here. Type `look` for the options."
terminal-closed: "Option {n} is closed."
terminal-saved: Saved. Go on later with `--resume {file}`.

# Playing on a screen
play-needs-script: This page needs JavaScript.
play-yes: "Yes"
play-no: "No"
play-try: Try it
play-pass: Pass it up
play-retry: Try again
play-accept: Accept the loss
play-roll: Roll
play-roll-dice: "Roll {dice}"
play-roll-against: "Roll {dice} for the other side"
play-named: "{n} ({name})"
play-table: "The result depends on {roll}."
play-chart-row: "The row depends on {n}."
play-chart-column: "The column depends on {n}."
play-at-least: "Win if {roll} is at least {against}."
play-at-most: "Win if {roll} is no more than {against}."
play-above: "Win if {roll} is more than {against}."
play-under: "Win if {roll} is less than {against}."
play-rolled-dice: "You roll {n} on {dice}."
play-rolled-against: "The other side rolls {n} on {dice}."
play-judged: "{outcome}: {total} against {against}"
play-total: "That makes {n}."
play-no-row: "The table has no row for {n}."
play-rolled: "You roll a {n}."
play-rolled-with: "You roll a {n}, with {name}."
play-needed: "Win on {n} or more."
play-gain: "You keep: {name}"
play-loss: "You no longer have: {name}"
play-change: "{name}: {before} → {after}"
play-marked: "Ticked: {name}"
play-unmarked: "No longer ticked: {name}"
play-cap: "of {n}"
play-at-min: "{name} can go no lower."
play-at-max: "{name} can go no higher."
play-overflow: "{name} passes the top."
play-no-repeat: A reward is withheld here.
play-use: "Use {name}"
play-power: "Use the power of {name}"
play-discard: "Discard {name}"
play-discard-one: Choose what to discard.
play-too-many: You can’t carry all this. Choose what to leave behind.
play-number: Worked out a number?
play-number-go: Go there
play-number-wrong: "{n} leads nowhere from here."
play-party: Your party
play-party-range: "Choose from {least} to {most} heroes."
play-party-size:
  one: "Choose {n} hero."
  other: "Choose {n} heroes."
play-who: "Choose a hero"
play-joins: "{name} joins the party."
play-retires: "{name} leaves the party."
play-active: "active"
play-retired: "has left the party"
play-turn: "{name}’s turn"
play-own: "{hero}’s {name}"
play-deal: "Draw the top card"
play-cards-left: "Cards left: {n}"
play-ran-out: "{deck}: there is no card left to draw."
play-shuffled: "{deck}: the deck is shuffled. Cards left: {n}"
play-shuffled-in: "{deck}: *{name}* goes into the deck."
play-set-aside: "{deck}: *{name}* is set aside."
play-gain-copy: "You keep: {name} ({n} in all)"
play-loss-copy: "You give up: {name} ({n} left)"
play-combine: "Combine two clues"
play-combine-first: "First clue"
play-combine-second: "Second clue"
play-combine-go: "Combine"
play-combine-two: "Choose two different clues that you have."
play-combine-wrong: "{first} and {second} don’t make anything."
play-combined: "Combine {first} and {second}"
play-guessed: "That guess is wrong."
play-finish: Finish here
play-closed: closed
play-over: The End
play-won: You win
play-dead-end: There is no move left. This is a dead end.
play-loop: The cards send you round for ever, with no move to make.
play-inventory: You have
play-nothing: nothing
play-begin: Begin
play-undo: Undo
play-restart: Start again
play-restart-ask: Start again? This play will be kept with your earlier ones.
play-copy: Copy moves
play-copied: Copied. Send it to the author.
play-rewards: "After a Story Return, until the chapter ends, a card that you have been to or a clue that you have drawn never {rewards}."
play-rewards-always: "A card that you have been to or a clue that you have drawn never {rewards}."
play-not-regained: "You don’t get {name} back."
play-not-regained-rule: Drawing a clue again never brings back what you have lost.
play-bonus: bonus
play-malus: penalty
play-copy-yourself: Select the moves and copy them.
play-close: Close
play-cancel: Keep playing
play-rules: Rules
play-rules-lead: This page rolls the dice, keeps count and follows the rules for you.
play-key-move: Take the option with that number
play-note: Note
play-note-on: "Note on card {n}"
play-note-help: What would you tell the author about this card? It is kept as you type, and goes into the file that you save.
play-note-done: Done
play-notes: Your notes
play-plays: Your play
play-name: Your name (optional)
play-save: Save as a file
play-save-help: One file holds all your plays and notes. Send it to the author.
play-saved: "Look for {file} among your downloads, and send it to the author."
play-open: Open a saved file
play-open-wrong: "{file} isn’t a saved play of this game."
play-earlier: Earlier plays
play-namesakes: Plays of another game or version with this title or an earlier one
play-has-namesakes: This browser also holds a play of another game or version with this title or an earlier one. It has been left as it is.
play-move-count: "Moves: {n}"
play-resume: Go on with it
play-revised: The game has been revised since you last played. All your moves still fit.
play-cut: "The game has been revised, so your play goes on from move {n} of {total}. The whole of it is kept with your earlier plays."
play-copy-old: Copy the old moves
play-caught-up: You played on in another tab. This one has caught up.
play-not-kept: This browser won’t keep your play. Save it as a file before you close the page.
play-stuck: From here the game can’t be finished, whatever you do. That is a fault in the game, and the author will want to know.
play-way-back: "Go back to card {n}"
play-way-back-last: That was the last point from which it could be finished.
play-way-back-some: From there it can still be finished.
play-next: Thank you for playing. Send the author your play and your notes, or try another way.
play-failed: Something has gone wrong in this page. Reload it to go on from your last move.
play-fight-on: "Fight on"
play-roll-on: "Keep rolling"
play-roll-on-note: "Until it is over, there is something to decide, or the next round could be your last."
play-guess-barred: "“{guess}” is right, but something is missing."
play-key-move-enter: >-
  Take the option with that number. Where there is a box for guesses, keys go into it, so press Enter too.
play-note-other: "Or write on:"

# The rules on a screen. There, `screen-KEY` takes the place of KEY, unless you have replaced only KEY.
screen-rules-hidden: >-
  Some options aren’t listed. If the story lets you work out a number or an answer, type it in the box below the
  options.
screen-rules-clues-items: "What you keep is listed with your tracks. Open it there to read it again."
screen-rules-tags: "An item’s kind, such as *{tag}*, is shown under its name."
screen-rules-counters: >-
  A counter is a number that this page keeps for you. It never goes below its lowest value, or above its highest.
screen-rules-flags: "When a word is ticked, it is listed with what you have, until it is unticked."
screen-rules-challenges-danger: "You win if the total is at least the number that is lit on **{danger}**."
screen-rules-danger-penalty: >-
  If it would pass the last space, **{psychic}** moves back {penalty}, and it returns to space {reset}.
screen-rules-danger-reset: "If it would pass the last space, it returns to space {reset}."
screen-rules-psychic-levels: "Your level is shown beside it. Some things can be sensed only from a high enough level."
screen-rules-decks: "Each deck has its own discards. The number beside its name is how many cards are left to draw."
screen-rules-combining: >-
  Below a card’s options you may try two of your clues together, as often as you like. A wrong pair costs nothing.
screen-rules-heroes: >-
  The *leader* is the first hero in the list who is in the party at that moment. The leader is also the *active hero*,
  unless a step is another’s.
screen-rules-heroes-retire: "A hero who leaves the party is out for good. They still finish any steps that are theirs."
screen-rules-items: When an item can be used, that is listed among your options. Using it discards it.
screen-rules-routines: "A routine is a list of steps that this page follows for you. Each is explained below."

# Publishing. On a published page, `published-KEY` takes the place of KEY.
published-play-save-help: One file holds all your plays. Open it here to go on, in this browser or another.
published-play-saved: "Look for {file} among your downloads."
published-play-stuck: From here the game can’t be finished, whatever you do.
published-play-next: Thank you for playing. There may be another way to try.
copyright: "Copyright © {author}"
notes-page: Notes
contents: Contents
front-cover: Cover
copy-the-sheet: Copy this sheet onto paper before you start.
box-glue: Glue
card-count:
  one: "{n} card"
  other: "{n} cards"
markers: Markers, for ticks
