// The playtest view's figures by party size, by hero and by deck.
const OUTCOMES_DRAWN = 4;

function piecesOfGame(figures, real) {
  const decks = each => (each.decks ?? []).map(deck => ({...deck.empty, label: deck.name, note: `${deck.dealt.toFixed(1)} cards dealt in a play`}));
  return [
    figures.parties && [byPartySize(figures, real), byHero(figures, real)],
    figures.decks && [h('h2.chapter', null, 'Decks'), chart(figures, real, {title: 'Running out', measure: 'Share of deals that find the deck empty', untried: 'never dealt', pick: decks})],
  ];
}

function byPartySize(figures, real) {
  const label = party => party.size === 1 ? '1 hero' : `${party.size} heroes`;
  const row = party => [
    label(party), party.plays.toLocaleString('en'), party.cards_read.mean.toFixed(1), ...figures.shown.retirements ? [party.retirements.mean.toFixed(1)] : [],
  ];
  return [
    h('h2.chapter', null, 'By party size'),
    table(['Party', 'Plays', 'Cards read', ...figures.shown.retirements ? ['Heroes who retire'] : []], figures.parties.filter(each => each.plays).map(row)),
    outcomeCharts(figures, real, 'parties', label, 'Share of the plays of each size of party'),
  ];
}

function byHero(figures, real) {
  const label = (hero, all) => all.some(other => other !== hero && other.name === hero.name) ? `${hero.name} (${hero.hero})` : hero.name;
  const pick = rate => each => each.heroes.map(hero => ({...rate(hero), label: label(hero, each.heroes)}));
  const counters = hero => [
    Object.entries(figures.shown.hero_counters).map(([name, text]) => spreadOf(text, hero.counters[name], 'psychic')),
    Object.entries(figures.shown.hero_flags).map(([name, text]) => h('div.faint', null, `${text}: ticked in ${shareBy(figures, hero.counters[name][1] ?? 0, hero.plays)}`)),
  ];
  const sheet = hero => h('section.sheet', null, h('h3', {dir: 'auto'}, label(hero, figures.heroes)), h('p.faint.measure', null, 'At the end of their plays'), counters(hero));
  return [
    h('h2.chapter', null, 'By hero'),
    h('div.pair', null,
      chart(figures, real, {title: 'In the party', measure: 'Share of all plays', pick: pick(hero => hero)}),
      figures.shown.retirements && chart(figures, real, {title: 'Retires', measure: 'Share of the plays that each hero is in', untried: 'never played', pick: pick(hero => hero.retired)})),
    outcomeCharts(figures, real, 'heroes', label, 'Share of the plays that each hero is in'),
    Object.keys({...figures.shown.hero_counters, ...figures.shown.hero_flags}).length > 0 && h('div.heroes', null, figures.heroes.filter(each => each.plays).map(sheet)),
  ];
}

// A chart for each way that plays end, the commonest first, with a bar for each of the `cohorts`: party sizes or heroes.
function outcomeCharts(figures, real, cohorts, label, measure) {
  const outcomes = cohort => [...cohort.outcomes, cohort.stuck];
  const titles = [...figures[cohorts][0].outcomes.map(each => `Ends at ${each.ending ?? 'the goal'}${each.card ? ` (card ${each.card})` : ''}`), 'Stuck'];
  const met = titles.map((title, index) => {
    const pick = each => each[cohorts].map(cohort => ({...outcomes(cohort)[index], label: label(cohort, each[cohorts])}));
    return {title, pick, plays: [figures, real].filter(Boolean).flatMap(pick).reduce((sum, entry) => sum + entry.share * entry.of, 0)};
  }).filter(each => each.plays).sort((a, b) => b.plays - a.plays);
  const drawn = some => h('div.pair', null, some.map(({title, pick}) => chart(figures, real, {title, measure, untried: 'never played', pick})));
  const rarer = met.slice(OUTCOMES_DRAWN);
  return [drawn(met.slice(0, OUTCOMES_DRAWN)), rarer.length > 0 && fold(`outcomes ${cohorts}`, plural(rarer.length, 'rarer ending'), () => drawn(rarer))];
}
