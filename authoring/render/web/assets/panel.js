// What the side of the map shows: a card, a finding, search results, or the chapter at a glance.
const cards = Object.entries(data.cards);
for (const [key, card] of cards) {
  for (const way of card.ways) if (data.cards[way.to]) (data.cards[way.to].waysIn ??= []).push({...way, from: key});
}
for (let changed = true; changed;) {
  const next = cards.filter(([, card]) => !card.leadsOn && card.ways.some(way => way.kind === 'draw' ? data.cards[way.to]?.leadsOn : way.kind !== 'gain'));
  next.forEach(([, card]) => { card.leadsOn = true; });
  changed = next.length > 0;
}
// Findings are named by what they are about, so that a link still fits after a save has moved them.
const timesNamed = new Map();
for (const finding of data.findings) {
  const name = [finding.rule, finding.about ?? finding.file, finding.move].filter(Boolean).join(' ');
  timesNamed.set(name, (timesNamed.get(name) ?? 0) + 1);
  finding.name = `${name} ${timesNamed.get(name)}`;
}

const SEVERITIES = ['error', 'warning', 'note'];
const worstFirst = findings => SEVERITIES.flatMap(severity => findings.filter(finding => finding.severity === severity));
const href = place => '#' + new URLSearchParams(Object.entries(place).filter(([, value]) => value != null));
const keyOf = entry => entry.card != null ? `card:${entry.card}` : entry.clue != null ? `clue:${entry.clue}` : null;
const nameOf = key => key.replace(':', ' ').replace(/^c/, 'C');
const titleOf = key => nameOf(key) + (data.cards[key]?.title ? ` · ${data.cards[key].title}` : '');
const cardLink = (key, text = titleOf(key), tag = 'a') => data.cards[key] ? h(tag, {href: href({card: key})}, text) : h('span.error', null, `${nameOf(key)} (missing)`);
const percent = share => share == null ? '–' : share > 0 && share < 0.0005 ? '<0.1%' : `${(share * 100).toFixed(share > 0 && share < 0.095 ? 1 : 0)}%`;
const withCode = text => text.split('`').map((part, index) => index % 2 ? h('code', null, part) : part);
const section = (title, items, tag = 'ul') => items.length > 0 && [h('h3', null, title), h(tag, null, items)];
const shareMet = key => data.cards[key] && data.playtests[0]?.[`${key.slice(0, 4)}s`][key.slice(5)];

const findingItem = finding => h('li', null,
  h(`span.tag.${finding.severity}`, null, finding.rule), h('a.plain', {href: href({finding: finding.name})}, withCode(finding.message)));

function findingDetails(finding) {
  const [before, marked, after] = finding.excerpt;
  return h('div.finding', null,
    h('div.head', null, h(`span.tag.${finding.severity}`, null, `${finding.severity}: ${finding.rule}`), h('code.faint', null, `${finding.file}:${finding.line}`)),
    h('p', null, h('a.message', {href: href({finding: finding.name})}, withCode(finding.message))),
    (before || marked) && h('pre', null, before, h('mark', null, marked), after, finding.label && h(`div.${finding.severity}`, null, `↑ ${finding.label}`)),
    finding.notes.map(note => h('p', null, withCode(note))),
    finding.fix && h('p', null, h('strong.good', null, 'Fix: '), withCode(finding.fix)));
}

function findingPanel(finding) {
  const steps = finding.story.map(visit => h(visit.noReturn ? 'li.no-return' : 'li', null,
    visit.noReturn && h('strong.error', null, 'Point of no return'),
    h('a.plain', {href: href({finding: finding.name, card: visit.card})}, visit.text)));
  return [findingDetails(finding), section('The play', steps, 'ol'), finding.replay && [h('h3', null, 'Replay'), h('pre', null, finding.replay)]];
}

function cardPanel(key) {
  const card = data.cards[key];
  const outcome = name => ({win: 'on a win', lose: 'on a loss', tie: 'on a tie', otherwise: 'on any other roll'})[name] ?? `on a roll of ${name}`;
  const target = each => each.back ? 'The card before' : each.kind === 'end' ? `Ending: ${each.ending}` : cardLink(each.to);
  const way = (each, other) => h('li', null, other, h('div.faint', null, [
    each.text ? `“${each.text}”` : null,
    {draw: 'draw', gain: 'gain', goto: 'sent on', death: 'after a death', return: 'Story Return'}[each.kind],
    each.hidden && 'hidden',
    each.carried && 'when used',
    each.via && `by ${each.via}`,
    each.outcome && outcome(each.outcome),
    each.condition && (each.condition === 'otherwise' ? 'otherwise' : `if ${each.condition}`),
  ].filter(Boolean).join(' · ')));
  const ends = [card.goal && 'Finishes the chapter.', card.ending && `Ending: ${card.ending}`, card.goesBack && 'A death: players go back.'];
  return [
    h('h2', null, titleOf(key)),
    h('div.faint', null, h('code', null, card.place), card.series === 'clue' && ` · ${card.kind}`, shareMet(key) != null && ` · met in ${percent(shareMet(key))} of plays`),
    h('div.story', null, prose(card.text)),
    section('Findings', worstFirst(data.findings.filter(finding => finding.about === key)).map(findingItem)),
    section('Ways out', [...card.ways.map(each => way(each, target(each))), ...ends.filter(Boolean).map(text => h('li', null, text))]),
    section('Ways in', (card.waysIn ?? []).map(each => way(each, cardLink(each.from)))),
  ];
}

function matches(query) {
  const sought = query.trim().toLowerCase();
  const words = card => `${card.series} ${card.id} ${card.title} ${card.text.flat().map(run => run[0]).join('')} ${card.ways.map(way => way.text ?? '').join(' ')}`;
  const found = cards.filter(([, card]) => (card.words ??= words(card).toLowerCase()).includes(sought));
  const isExact = ([, card]) => [card.id, `${card.series} ${card.id}`].some(name => name.toLowerCase() === sought);
  return [...found.filter(isExact), ...found.filter(entry => !isExact(entry))].map(([key]) => key);
}

function searchPanel(keys) {
  const items = keys.slice(0, 100).map(key => h('li', null, cardLink(key), h('span.faint', null, data.cards[key].chapter ? ` chapter ${data.cards[key].chapter}` : ' starter kit')));
  return [h('h2', null, keys.length === 1 ? '1 match' : `${keys.length} matches`), h('ul', null, items), keys.length > 100 && h('p.faint', null, 'The first 100 are listed.')];
}

function chapterPanel(chapter) {
  const findings = worstFirst(data.findings.filter(finding => finding.severity !== 'note' && (!chapter || [chapter, null].includes(finding.chapter))));
  const legend = data.maps[chapter].legend.map(([picture, label]) => {
    const entry = h('div');
    entry.innerHTML = `<svg viewBox="-22 -13 44 26" aria-hidden="true">${picture}</svg>`;
    entry.append(label);
    return entry;
  });
  return [
    h('h2', null, data.maps[chapter].title),
    h('p.faint', null, 'Click a card to read it. Drag to pan; scroll or pinch to zoom.'),
    section('Findings', findings.slice(0, 50).map(findingItem)),
    section('Proved for every play', findings.length ? [] : data.proved.map(claim => h('li', null, h('span.good', null, '✓ '), claim))),
    byId('heat').checked && [h('h3', null, 'Share of random plays that meet a card'), h('div.scale'), h('div.faint', {style: 'display: flex; justify-content: space-between'}, h('span', null, '0%'), h('span', null, '100%'))],
    section('Legend', legend, 'div.legend'),
  ];
}
