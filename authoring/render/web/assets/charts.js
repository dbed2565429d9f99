// The playtest view.
const plusMinus = margin => margin == null ? '' : ` ±${(margin * 100).toFixed(1)}`;
const bars = (title, entries, label) => entries.length > 0 && h('section.sheet', null, h('h3', null, title), h('div.bars', null, entries.map(entry => [
  h('a', {href: href({card: keyOf(entry)}), title: label(entry)}, label(entry)),
  h('div.bar', {'aria-hidden': 'true'}, h('i', {style: `width: ${100 * (entry.share ?? 0)}%`})),
  h('span', null, percent(entry.share), h('small.faint', null, plusMinus(entry.margin))),
])));

function histogram(name, shares, colour) {
  const values = Object.keys(shares).map(Number), least = Math.min(...values), most = Math.max(...Object.values(shares));
  const range = Array.from({length: Math.max(...values) - least + 1}, (_, index) => least + index);
  const summary = range.map(value => `${value}: ${percent(shares[value] ?? 0)}`).join(', ');
  return [h('div.faint', null, name), h(`div.columns.${colour}`, {role: 'img', 'aria-label': `${name}. ${summary}`}, range.map((value, index) =>
    h('div', {style: `height: ${100 * (shares[value] ?? 0) / most}%`, title: `${value}: ${percent(shares[value] ?? 0)}`},
      index % Math.ceil(range.length / 13) === 0 && h('span', null, String(value)))))];
}

function tiles(figures, stuck) {
  const mean = ({mean, margin}, label) => h('div.sheet', null, h('b', null, mean == null ? '–' : mean.toFixed(1)), label, margin != null && h('small.faint', null, ` ±${margin.toFixed(1)}`));
  return h('div.tiles', null, mean(figures.cards_read, 'cards read'), mean(figures.minutes, 'minutes'), mean(figures.deaths, 'deaths'),
    mean(figures.overflows, 'overflows'), h('div.sheet', null, h(stuck ? 'b.error' : 'b', null, percent(stuck)), 'stuck'));
}

function playtestView(place) {
  const figures = data.playtests.find(each => each.player === place.player) ?? data.playtests[0];
  if (!figures) return [h('h2', null, 'Playtest'), empty(data.noPlaytest)];
  const chapter = figures.chapters[place.chapter - 1] ?? figures.chapters[0];
  const chooser = (key, label, options, chosen) => h('select', {id: `playtest-${key}`, 'aria-label': label, onchange: ({target}) => { location.hash = href({...place, [key]: target.value}); }},
    options.map(([value, text]) => h('option', {value, selected: value === chosen}, text)));
  const endings = figures.chapters.flatMap(each => each.finishes).filter(each => each.ending)
    .map(each => ({...each, share: figures.endings[each.card], margin: figures.margins.endings[each.card]}));
  const advice = figures.advice.filter(each => each.chapter === chapter.chapter);
  const rarestFirst = entries => entries.toSorted((a, b) => (a.share ?? 0) - (b.share ?? 0));
  return [
    h('h2', null, 'Playtest'),
    h('div.controls', null, chooser('player', 'Player', data.playtests.map(each => [each.player, `${each.player} player`]), figures.player),
      h('span.faint', null, `Means over ${figures.plays.toLocaleString('en')} plays. ± is the margin of error at 95%.`)),
    tiles(figures, figures.stuck),
    bars('Endings', endings, each => each.ending),
    h('div.controls', null, chooser('chapter', 'Chapter', figures.chapters.map(each => [each.chapter, data.maps[each.chapter].title]), chapter.chapter),
      h('span.faint', null, `${chapter.plays.toLocaleString('en')} plays came to this chapter.`)),
    figures.chapters.length > 1 && tiles(chapter, chapter.stuck.share),
    advice.length > 0 && h('section.sheet', null, h('h3', null, 'Worth a look'), advice.slice(0, 12).map(each => h('div', null, h('a', {href: href({card: keyOf(each), chapter: each.chapter})}, withCode(each.message)))),
      advice.length > 12 && h('div.faint', null, `And ${advice.length - 12} more, at the top of the charts below.`)),
    h('div.pair', null,
      h('div', null,
        chapter.finishes.filter(each => each.share).map(each => h('section.sheet', null, h('h3', null, `At ${each.ending ?? 'the goal'} (card ${each.card})`),
          histogram('Psychic space', each.psychic, 'psychic'), histogram('Danger space', each.danger_position, 'error'))),
        bars('Gates: plays that find them open', rarestFirst(chapter.gates), each => `${nameOf(keyOf(each))} · ${each.condition}`),
        bars('Challenges: rolls won', rarestFirst(chapter.challenges), each => `${nameOf(keyOf(each))} · ${each.type}`)),
      bars('Cards and clues: plays that meet them', rarestFirst(chapter.met), each => titleOf(keyOf(each)))),
  ];
}
