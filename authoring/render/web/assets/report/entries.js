// A playtest's figures as lists of entries, each with a label that no other has.
const DETAILS = {
  met: entry => entry.name,
  gates: entry => inOwnNames(entry.condition),
  challenges: entry => `${entry.text} (${entry.type})`,
  tests: entry => entry.text ? `${entry.text} (${inOwnNames(entry.test)})` : inOwnNames(entry.test),
  offers: entry => entry.text,
  combinations: entry => `${entry.name} (${entry.parts.join(' + ')})`,
  guesses: entry => entry.name,
};

function entriesOf(figures, kind) {
  figures.entries ??= {};
  return figures.entries[kind] ??= figures.chapters.flatMap(chapter => toldApart((chapter[kind] ?? []).map(entry => (
    {...entry, chapter, key: keyOf(entry), detail: DETAILS[kind](entry)}))));
}

// For lists of the whole game, in which what is on a shared clue comes once for each chapter.
function withChapters(entries) {
  const times = new Map();
  for (const {label} of entries) times.set(label, (times.get(label) ?? 0) + 1);
  return entries.map(entry => {
    const mark = times.get(entry.label) > 1 ? `, chapter ${entry.chapter.chapter}` : '';
    return {...entry, label: entry.label + mark, detail: entry.detail + mark};
  });
}

// Those that read alike get their line, and if that is the same too, their order.
function toldApart(entries) {
  const label = entry => [entry.key && nameOf(entry.key), entry.detail].filter(Boolean).join(' · ');
  for (const mark of [entry => `, line ${entry.line}`, (_, index) => ` (${index + 1})`]) {
    const groups = new Map();
    for (const entry of entries) groups.set(label(entry), [...groups.get(label(entry)) ?? [], entry]);
    for (const group of groups.values()) if (group.length > 1) group.forEach((entry, index) => { entry.detail += mark(entry, index); });
  }
  return entries.map(entry => ({...entry, label: label(entry)}));
}

// These two are shares of all plays.
const metInAllPlays = figures => [...new Map(entriesOf(figures, 'met').map(entry => [entry.key, entry])).values()].map(entry => {
  const [series, id] = entry.card == null ? ['clues', entry.clue] : ['cards', entry.card];
  return {...entry, share: figures[series][id], margin: figures.margins[series][id], of: figures.plays};
});

function endingsOf(figures) {
  const last = figures.chapters.at(-1), rate = (kind, id) => ({share: figures[kind][id], margin: figures.margins[kind][id], of: figures.plays});
  const onCards = figures.chapters.flatMap(chapter => chapter.finishes).filter(each => each.ending)
    .map(each => ({key: keyOf(each), label: `${each.ending} (card ${each.card})`, ...rate('endings', each.card)}));
  const goals = last.finishes.filter(each => !each.ending)
    .map(each => ({key: keyOf(each), label: `The goal (card ${each.card})`, share: (each.share ?? 0) * last.plays / figures.plays, margin: last.plays === figures.plays ? each.margin : null, of: figures.plays}));
  return [...goals, ...onCards, ...Object.keys(figures.ends).map(name => ({label: onCards.length ? `${name} (by ${figures.shown.retirements ? 'a' : 'an end'} step)` : name, ...rate('ends', name)}))];
}

// What nobody tried has no share, so it comes last.
const lowestFirst = entries => entries.toSorted((a, b) => (a.share ?? 2) - (b.share ?? 2));
const hardestFirst = entries => lowestFirst(entries.filter(entry => entry.of)).sort((a, b) => (a.of < ENOUGH_TRIALS) - (b.of < ENOUGH_TRIALS));
