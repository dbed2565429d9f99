// The playtest view: the whole game, and then one chapter.
const EXTREMES_LISTED = 10, ROWS_UNFOLDED = 40, ADVICE_LISTED = 12, FINISHES_DRAWN = 6;
const PLAY_OUTCOMES = {finished: 'Finished', stuck: 'Stuck', unfinished: 'Stopped', outdated: 'Counted up to a change in the game'};

function playtestView() {
  const figures = playtestBy(place.player), real = figures === report.real?.figures ? null : report.real?.figures;
  if (!figures) return [heading('Playtest'), empty(report.isPlaying ? 'Playing…' : 'The game can’t be played until its reading and reference errors are mended.')];
  const about = figures.player === 'real' ? plural(figures.plays, 'real play') : `${plural(figures.plays, 'simulated play')}. ± is the margin of error at 95%`;
  return [
    heading('Playtest'),
    h('div.controls', null, playerChooser('playtest-player', everyPlaytest(), figures), h('span.faint', null, `${about}.`),
      real && h('span.real.key', null, `Playtesters, ${plural(real.plays, 'play')}`), report.isPlaying && report.playtests.length > 0 && tag('warning', 'From before your last save')),
    wholeGame(figures, real), realPlays(), piecesOfGame(figures, real), oneChapter(figures, real),
  ];
}

// `pick` gives a playtest's entries. Those past the `most` are folded away.
function chart(figures, real, {pick, order = entries => entries, most = ROWS_UNFOLDED, ...about}) {
  const entries = order(pick(figures)), name = `${about.title} ${about.measure}`, rest = entries.length - most;
  return bars({
    ...about, entries: unfolded.has(name) ? entries : entries.slice(0, most), real: real ? pick(real) : [], isCounted: figures.player === 'real',
    more: rest > 0 && fold(name, unfolded.has(name) ? 'Show fewer' : `Show ${rest} more`, () => null),
  });
}

function wholeGame(figures, real) {
  const rolls = each => withChapters([...entriesOf(each, 'challenges'), ...entriesOf(each, 'tests')]);
  return [
    tiles(figures, real, figures.shown),
    chart(figures, real, {title: 'Endings', measure: 'Share of all plays', pick: endingsOf}),
    h('div.pair', null,
      chart(figures, real, {title: 'Rarest cards and clues', measure: 'Share of all plays that meet them', pick: metInAllPlays, order: lowestFirst, most: EXTREMES_LISTED}),
      chart(figures, real, {title: 'Hardest challenges', measure: 'Share of rolls won, in the whole game', pick: rolls, order: hardestFirst, most: EXTREMES_LISTED})),
    adviceSheet(figures.advice.filter(each => each.chapter == null)),
  ];
}

function realPlays() {
  const plays = report.real?.plays ?? [];
  const row = play => [
    [play.tester ?? 'Unnamed', h('div.faint', null, h('code', null, play.file))],
    [PLAY_OUTCOMES[play.outcome], play.ending && `: ${play.ending}`],
    play.card ? cardLink(keyOf(play)) : `Chapter ${play.chapter}`,
    fold(`play ${play.file} ${plays.indexOf(play)}`, plural(play.moves.length, 'move'), () => h('pre', null, play.moves.join(', '))),
  ];
  return [realRemarks(),
    plays.length > 0 && [h('h3', null, 'Real plays'), table(['Playtester', 'Outcome', 'Last card', 'Moves'], plays.map(row))]];
}

function oneChapter(figures, real) {
  const wanted = report.maps[chapterNumber(place.played ?? place.chapter)]?.key;
  const chapter = figures.chapters.find(each => each.key === wanted) ?? figures.chapters[0], isOneOfMany = figures.chapters.length > 1;
  const ofPlays = isOneOfMany ? 'the plays that came to this chapter' : 'all plays';
  const ranked = (kind, about) => chart(figures, real, {...about, pick: each => entriesOf(each, kind).filter(entry => entry.chapter.key === chapter.key), order: lowestFirst});
  return [
    h('h2.chapter', null, isOneOfMany ? 'Chapter by chapter' : 'In detail'),
    isOneOfMany && h('div.controls', null,
      h('select', {id: 'playtest-chapter', 'aria-label': 'Chapter', 'data-sets': 'played'}, figures.chapters.map(each => h('option', {value: each.key, selected: each === chapter}, each.heading))),
      h('span.faint', null, `${chapter.plays.toLocaleString('en')} of ${plural(figures.plays, 'play')} came to this chapter.`)),
    isOneOfMany && tiles(chapter, real?.chapters.find(each => each.key === chapter.key), figures.shown),
    adviceSheet(figures.advice.filter(each => each.chapter === chapter.chapter)),
    h('div.pair', null,
      h('div', null,
        ranked('challenges', {title: 'Challenges', measure: 'Share of rolls won', untried: 'never rolled'}),
        ranked('tests', {title: 'Tests', measure: 'Share of rolls won', untried: 'never rolled'}),
        ranked('gates', {title: 'Gates', measure: 'Share of the plays that come to them and find them open'}),
        ranked('offers', {title: 'Offers', measure: 'Share of the plays that find them open and take them', untried: 'never open'}),
        ranked('combinations', {title: 'Combinations', measure: 'Share of the plays that can make them and do', untried: 'never open'}),
        ranked('guesses', {title: 'Wrong guesses', measure: 'Share of the plays that come to the card and guess wrong'}),
        finishSheets(chapter, figures, ofPlays)),
      ranked('met', {title: 'Cards and clues', measure: `Share of ${ofPlays} that meet them`})),
  ];
}

function adviceSheet(advice) {
  const item = each => h('li', null, cardAt(keyOf(each)) ? cardLink(keyOf(each), withCode(each.message)) : withCode(each.message));
  return advice.length > 0 && h('section.sheet', null, h('h3', null, 'Worth a look'), h('ul.advice', null, advice.slice(0, ADVICE_LISTED).map(item)),
    advice.length > ADVICE_LISTED && h('div.faint', null, `And ${advice.length - ADVICE_LISTED} more, at the top of the charts below.`));
}

function finishSheets(chapter, figures, ofPlays) {
  const measures = finish => [
    ...Object.entries(figures.shown.tracks).map(([key, name]) => [`${name} space`, finish[key], key === 'psychic' ? 'psychic' : 'error']),
    ...Object.entries(figures.shown.counters).map(([name, label]) => [label, finish.counters[name], 'psychic']),
  ];
  const reached = [...chapter.finishes, ...chapter.ends].filter(each => each.share && measures(each).length > 0)
    .toSorted((a, b) => Boolean(a.ending) - Boolean(b.ending) || b.share - a.share);
  const sheet = each => h('section.sheet', null, h('h3', null, `At ${each.ending ?? 'the goal'}${each.card ? ` (card ${each.card})` : ''}`),
    h('p.faint.measure', null, `${percent(each.share)} of ${ofPlays} finish here`), measures(each).map(measure => spreadOf(...measure)));
  const rarer = reached.slice(FINISHES_DRAWN);
  return [reached.slice(0, FINISHES_DRAWN).map(sheet), rarer.length > 0 && fold('finishes', `${rarer.length} rarer`, () => rarer.map(sheet))];
}
