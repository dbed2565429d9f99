# Valid in release 1.0: names that have since become words of the format, and every phrase with its placeholders.
title: Words
chapters: [chapter-1.yaml]
rules: {challenge_types: [roll, goal]}
counters: {count: {max: 3}, d6: {max: 2}, a-1: {max: 2}, 2d6: {max: 1}, 10: {max: 1}, flag: {max: 1}}
print:
  wording: {
    card: "{number}", clue: "{number}", chapter: "{number}", chapter-word: x, clue-word: x, starter-kit: x, item: x,
    premonition: x, story: x, climbing: x, fighting: x, dexterity: x, perception: x, strength: x,
    danger-up: "{name} {n}", danger-down: "{name} {n}", psychic-up: "{name} {n}", psychic-down: "{name} {n}",
    counter-up: "{n} {name}", counter-down: "{n} {name}", counter-set: "{name} {n}", draw: "{clue}",
    discard: "{clue}", discard-held: "{clue}", goto: "{card}", nothing: x, carry-on: x, sentence: "{clauses}",
    clauses: "{first} {second}", clauses-last: "{first} {second}", if: "{condition} {clauses}",
    if-block: "{condition}", else: "{clauses}", else-block: x, may: x, may-then: "{clauses}", may-block: x, rule: x,
    has: "{clue}", has-not: "{clue}", drew: "{clue}", drew-not: "{clue}", seen: "{card}", seen-not: "{card}",
    seen-here: x, seen-here-not: x, level: "{name}", at-least: "{name} {n}", at-most: "{name} {n}",
    equal: "{name} {n}", unequal: "{name} {n}", and: "{first} {second}", or: "{first} {second}",
    grouped: "{condition}", challenge: "{type}", challenge-optional: x, challenge-required: x, win: x, lose: x,
    bonus: "{n}", malus: "{n}", retry-may: x, retry-must: x, choose: x, pick: x, go-on: x, option-if: "{condition}",
    option-otherwise: x, returns: x, returns-note: x, death: x, death-to: "{card}", death-back: x, death-again: x,
    goal: x, goal-next: "{number}", goal-last: x, ending: x, ending-final: x, turn-over: x, keep: x, keep-kit: x,
    discard-story: x, booster: "{type}", booster-note: x, use: x, use-clauses: "{clauses}", your-goal: x,
    start-at: "{card}", cover-note: x, always-loses: x, to-win: x, penalty: "{name} {n}", start: x,
    level-number: "{n}", booster-slot: x, booster-slot-note: x, movers: x, record: x, record-note: x,
    record-danger: "{name}", record-items: x, rules: x, rules-setup-title: x,
    rules-setup: "{die} {danger} {start} {psychic}", rules-opening: x, rules-reading-title: x, rules-reading: x,
    rules-clues-title: x, rules-clues: x, rules-challenges-title: x, rules-challenges: "{danger}",
    rules-danger: "{psychic} {penalty} {reset}", rules-psychic: "{min} {max}", rules-items-title: x, rules-items: x,
    rules-death-title: x, rules-death: x, rules-returns-title: x, rules-returns: "{psychic} {danger}",
    rules-returns-always: "{psychic} {danger}", rules-finishing-title: x, rules-finishing: x, play-yes: x,
    play-no: x, play-try: x, play-pass: x, play-retry: x, play-roll: x, play-rolled: "{n}",
    play-rolled-with: "{n} {name}", play-needed: "{n}", play-gain: "{name}", play-loss: "{name}",
    play-change: "{name} {before} {after}", play-overflow: "{name}", play-no-repeat: x, play-use: "{name}",
    play-finish: x, play-over: x, play-dead-end: x, play-loop: x, play-inventory: x, play-nothing: x, play-begin: x,
    play-undo: x, play-restart: x, play-restart-ask: x, play-copy: x, play-copied: x,
  }
