// The playtest view.
const plusMinus = margin => margin == null ? '' : ` ±${(margin * 100).toFixed(1)}`;
const bars = (title, entries, label) => entries.length > 0 && h('section.sheet', null, h('h3', null, title), h('div.bars', null, entries.map(entry => [
  'card' in entry ? h('a', {href: href({card: keyOf(entry)}), title: label(entry)}, label(entry)) : h('div', {title: label(entry)}, label(entry)),
  h('div.bar', {'aria-hidden': 'true'}, h('i', {style: `width: ${100 * (entry.share ?? 0)}%`})),
  h('span', null, percent(entry.share), h('small.faint', null, plusMinus(entry.margin))),
])));

const MOST_COLUMNS = 40, FINISHES_DRAWN = 6;

// A wide range is drawn with several values to a column.
function histogram(name, shares, colour) {
  const values = Object.keys(shares).map(Number), least = values.reduce((a, b) => Math.min(a, b)), span = values.reduce((a, b) => Math.max(a, b)) - least + 1;
  const step = Math.ceil(span / MOST_COLUMNS), columns = new Array(Math.ceil(span / step)).fill(0);
  for (const value of values) columns[Math.floor((value - least) / step)] += shares[value];
  const first = index => least + index * step, most = Math.max(...columns);
  const words = columns.map((share, index) => `${first(index)}${step > 1 ? ` to ${first(index + 1) - 1}` : ''}: ${percent(share)}`);
  return [h('div.faint', null, name), h(`div.columns.${colour}`, {role: 'img', 'aria-label': `${name}. ${words.join(', ')}`}, columns.map((share, index) =>
    h('div', {style: `height: ${100 * share / most}%`, title: words[index]},
      index % Math.ceil(columns.length / 13) === 0 && h('span', null, String(first(index))))))];
}

function finishSheets(chapter, shown) {
  const measures = finish => [
    ...Object.entries(shown.tracks).map(([key, name]) => [`${name} space`, finish[key], key === 'psychic' ? 'psychic' : 'error']),
    ...Object.entries(shown.counters).map(([name, label]) => [label, finish.counters[name], 'psychic']),
  ];
  const drawn = ([name, shares, colour]) => Object.keys(shares).length > 1 ? histogram(name, shares, colour) : h('div.faint', null, `${name}: always ${Object.keys(shares)[0]}`);
  const reached = [...chapter.finishes, ...chapter.ends].filter(each => each.share && measures(each).length > 0)
    .toSorted((a, b) => Boolean(a.ending) - Boolean(b.ending) || b.share - a.share);
  return [
    reached.slice(0, FINISHES_DRAWN).map(each => h('section.sheet', null,
      h('h3', null, `At ${each.ending ?? 'the goal'}${each.card ? ` (card ${each.card})` : ''}: ${percent(each.share)} of plays`), measures(each).map(drawn))),
    reached.length > FINISHES_DRAWN && h('p.faint', null, withCode(`\`storydeck playtest --all\` has the ${reached.length - FINISHES_DRAWN} rarer finishes too.`)),
  ];
}

function tiles(figures, stuck, shown) {
  const mean = ({mean, margin}, label) => h('div.sheet', null, h('b', null, mean == null ? '–' : mean.toFixed(1)), label, margin != null && h('small.faint', null, ` ±${margin.toFixed(1)}`));
  return h('div.tiles', null, mean(figures.cards_read, 'cards read'), mean(figures.minutes, 'minutes'), shown.deaths && mean(figures.deaths, 'deaths'),
    shown.overflows && mean(figures.overflows, 'overflows'), h('div.sheet', null, h(stuck ? 'b.error' : 'b', null, percent(stuck)), 'stuck'));
}

function playtestView(place) {
  const figures = data.playtests.find(each => each.player === place.player) ?? data.playtests[0];
  if (!figures) return [h('h2', null, 'Playtest'), empty(data.noPlaytest)];
  const chapter = figures.chapters[place.chapter - 1] ?? figures.chapters[0];
  const chooser = (key, label, options, chosen) => h('select', {id: `playtest-${key}`, 'aria-label': label, onchange: ({target}) => { location.hash = href({...place, [key]: target.value}); }},
    options.map(([value, text]) => h('option', {value, selected: value === chosen}, text)));
  const endings = figures.chapters.flatMap(each => each.finishes).filter(each => each.ending)
    .map(each => ({...each, share: figures.endings[each.card], margin: figures.margins.endings[each.card]}));
  endings.push(...Object.entries(figures.ends).map(([ending, share]) => ({ending, share, margin: figures.margins.ends[ending]})));
  const advice = figures.advice.filter(each => each.chapter === chapter.chapter);
  const rarestFirst = entries => entries.toSorted((a, b) => (a.share ?? 0) - (b.share ?? 0));
  return [
    h('h2', null, 'Playtest'),
    h('div.controls', null, chooser('player', 'Player', data.playtests.map(each => [each.player, `${each.player} player`]), figures.player),
      h('span.faint', null, `Means over ${figures.plays.toLocaleString('en')} plays. ± is the margin of error at 95%.`)),
    tiles(figures, figures.stuck, figures.shown),
    bars('Endings', endings, each => each.card && endings.some(other => other !== each && other.ending === each.ending) ? `${each.ending} (card ${each.card})` : each.ending),
    h('div.controls', null, chooser('chapter', 'Chapter', figures.chapters.map(each => [each.chapter, data.maps[each.chapter].title]), chapter.chapter),
      h('span.faint', null, `${chapter.plays.toLocaleString('en')} plays came to this chapter.`)),
    figures.chapters.length > 1 && tiles(chapter, chapter.stuck.share, figures.shown),
    advice.length > 0 && h('section.sheet', null, h('h3', null, 'Worth a look'), advice.slice(0, 12).map(each => h('div', null, h('a', {href: href({card: keyOf(each), chapter: each.chapter})}, withCode(each.message)))),
      advice.length > 12 && h('div.faint', null, `And ${advice.length - 12} more, at the top of the charts below.`)),
    h('div.pair', null,
      h('div', null,
        finishSheets(chapter, figures.shown),
        bars('Gates: plays that find them open', rarestFirst(chapter.gates), each => `${nameOf(keyOf(each))} · ${each.condition}`),
        bars('Tests: rolls won', rarestFirst(chapter.tests), each => `${nameOf(keyOf(each))} · ${each.test}`),
        bars('Challenges: rolls won', rarestFirst(chapter.challenges), each => `${nameOf(keyOf(each))} · ${each.type}`)),
      bars('Cards and clues: plays that meet them', rarestFirst(chapter.met), each => titleOf(keyOf(each)))),
  ];
}
