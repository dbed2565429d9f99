# Every phrase that players read. A game replaces any of them under `print: wording:` in game.yaml.
# A phrase may use the {placeholders} that it has here, and **bold** and *italic*.
# Clauses start in lower case; the one that starts a sentence gets its capital then.

# Names
card: "card **{number}**"
clue: "**Clue {number}**"
chapter: "Chapter {number}"
chapter-word: Chapter
clue-word: Clue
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
counter-up-one: "add {n} to **{name}**"
counter-down-one: "take {n} from **{name}**"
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
mark: "tick *{name}*"
unmark: "untick *{name}*"
end: "the game is over: ***{name}***"
while: "for as long as {condition}, {clauses}"
while-block: "repeat for as long as {condition}:"
do: "**{name}**"
do-with: "**{name}**: {details}"
argument: "{name} {n}"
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
may: Free action
may-then: "if you do, {clauses}"
may-block: "if you do:"
rule: Special rule

# Dice and amounts
number-1: one
number-2: two
number-3: three
number-4: four
die: "{n} die"
dice: "{n} dice"
die-sided: "{n} {sides}-sided die"
dice-sided: "{n} {sides}-sided dice"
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
drew: "you have drawn {clue}"
drew-not: "you haven’t drawn {clue}"
seen: "you have been to {card} before"
seen-not: "you haven’t been to {card} before"
seen-here: you have been to this card before
seen-here-not: this is your first time at this card
level: "your {name} level"
at-least: "{name} is {n} or more"
at-most: "{name} is {n} or less"
equal: "{name} is {n}"
unequal: "{name} isn’t {n}"
no-less: "{name} is at least {n}"
no-more: "{name} is no more than {n}"
more: "{name} is more than {n}"
less: "{name} is less than {n}"
marked: "*{name}* is ticked"
marked-not: "*{name}* isn’t ticked"
holds-any: "you have any {item}"
holds-none: "you have no {item}"
holds-at-least: "you have at least {n} {items}"
holds-at-most: "you have no more than {n} {items}"
holds-exactly: "you have exactly {n} {items}"
and: "{first} and {second}"
or: "{first} or {second}"
grouped: "({condition})"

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
turn-over: Turn over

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
power-free: "you may {effect}"
power-cost: "you may {clauses} to {effect}"
power-first: "If you do, first:"

# Cover cards
your-goal: Your goal
start-at: "Start at {card}"
cover-note: Leave this card on top of the story deck. Read a card only when you are sent to it.

# The board
always-loses: A roll of 1 always loses
to-win: Roll this number or more to win.
penalty: "Past the top: move {name} back {n}, and follow the arrow."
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

# The rules sheet
rules: How to play
rules-setup-title: Setting up
rules-setup: >-
  You need a die with {die} sides. Put one mover on the Start space of **{danger}** and another on
  space {start} of **{psychic}**, and one on the Start of each counter. Take any starter kit. Sort the chapter’s story
  cards by number under their cover card, and its clues by number, face down.
rules-opening: First study the picture on the back of the board.
rules-reading-title: Reading a card
rules-reading: >-
  Read the front, then turn it over and do what it says from the top down. Last, take one of the options whose condition
  you meet, and find the card with that number. When anything sends you to another story card, go at once and skip the
  rest. Keep the cards that you have read apart, so that you know where you have been. You may be sent to them again.
rules-clues-title: Clues
rules-clues: >-
  When you draw a clue, read it and do what it says, then carry on where you were. Keep items and premonitions, and
  discard story clues. If you draw a clue a second time, read it again, but an item that you have lost stays lost.
rules-challenges-title: Challenges
rules-challenges: >-
  You may pass up an optional challenge. Otherwise, put up one booster of the same type if you wish, and roll. You win
  if the roll, the booster and any bonus add up to at least the number under the mover on **{danger}**.
  **A 1 always loses**, and discards the booster that you put up.
rules-danger: >-
  Raise and lower it by spaces; it never goes below the first. If the mover would pass the last space, move
  **{psychic}** back {penalty} and put the mover on space {reset} from the left, where the arrow points. Any further
  spaces of that move are lost.
rules-psychic: >-
  It stays between {min} and {max}. The board shows which level each space is in. Some things can be sensed only from a
  high enough level. A counter, too, never goes past either end of its track.
rules-items-title: Using an item
rules-items: Whenever you are about to choose or roll, you may discard an item marked *Use once* and do what it says.
rules-death-title: Death
rules-death: Death is not the end. Pay what the card says and go where it sends you. You keep all that you have.
rules-returns-title: Story Returns
rules-returns: >-
  A Story Return takes you back for what you missed. From then until the chapter ends, a card that you have been to
  before, or a clue that you have drawn before, never moves **{psychic}** forward or lowers **{danger}**. Its costs
  still count, and so do counters and items that you use.
rules-returns-always: >-
  A Story Return takes you back for what you missed. At all times, a card that you have been to before, or a clue that
  you have drawn before, never moves **{psychic}** forward or lowers **{danger}**. Its costs still count, and so do
  counters and items that you use.
rules-finishing-title: Finishing
rules-finishing: >-
  When you have achieved a chapter’s goal, start the next with your items, movers and counters as they are. The game is
  over at an ending, or at the goal of the last chapter.

# Playing on a screen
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
play-no-repeat: You have had this reward before, so you skip it.
play-use: "Use {name}"
play-power: "Use the power of {name}"
play-discard: "Discard {name}"
play-discard-one: Choose what to discard.
play-too-many: You can’t carry all this. Choose what to leave behind.
play-number: Worked out a number?
play-number-go: Go there
play-number-wrong: "{n} leads nowhere from here."
play-finish: Finish here
play-closed: closed
play-over: The End
play-dead-end: There is no move left. This is a dead end.
play-loop: The cards send you round for ever, with no move to make.
play-inventory: You have
play-nothing: nothing
play-begin: Begin
play-undo: Undo
play-restart: Start again
play-restart-ask: Forget this play and start again?
play-copy: Copy moves
play-copied: Copied. Send it to the author.
