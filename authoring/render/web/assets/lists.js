// The views that are lists: findings, Story Returns, items and files.
const table = (headings, rows) => h('div.sheet.wide', null, h('table', null,
  h('thead', null, h('tr', null, headings.map(heading => h('th', {scope: 'col'}, heading)))),
  h('tbody', null, rows.map(cells => h('tr', null, cells.map((cell, index) => h('td', {'data-label': headings[index]}, h('div', null, cell))))))));
const empty = text => h('p.sheet.faint', null, text);
const chip = key => cardLink(key, data.cards[key]?.title || nameOf(key), 'a.chip');

function findingsView() {
  const groups = new Map();
  for (const finding of worstFirst(data.findings)) {
    const name = `${finding.severity} ${finding.rule}`;
    groups.has(name) ? groups.get(name).push(finding) : groups.set(name, [finding]);
  }
  const sheet = finding => h('article.sheet', null, findingDetails(finding),
    finding.story.length > 0 && h('a', {href: href({finding: finding.name})}, 'Show the play on the map →'));
  // The rest of a long group is built only when it is opened.
  const folded = (rest, rule) => h('details', {ontoggle: ({target}) => target.children.length === 1 && target.append(...rest.map(sheet))},
    h('summary', {style: 'margin: 0 0 1.2rem; cursor: pointer'}, `${rest.length} more of ${rule}`));
  return [
    h('h2', null, 'Findings'),
    data.proved.length > 0 && h('p.good', null, `Proved: ${data.proved.join('; ')}.`),
    groups.size ? [...groups.values()].map(group => [group.slice(0, 3).map(sheet), group.length > 3 && folded(group.slice(3), group[0].rule)]) : empty('Nothing to mend.'),
  ];
}

function returnsView() {
  const paid = new Map((data.playtests[0]?.chapters ?? []).flatMap(chapter => chapter.returns).map(each => [`card:${each.card} ${each.move}`, each.share]));
  const rows = data.returns.map(each => {
    const finding = data.findings.find(other => other.rule === 'stranded-return' && other.about === each.card && other.move === each.move);
    const verdict = each.safe == null ? h('span.tag.warning', null, 'not decided') : each.safe ? h('span.tag.good', null, 'stays in reach')
      : h('a.tag.error', {href: finding && href({finding: finding.name})}, 'can be lost');
    const clues = each.clues.length > 12 ? h('details', null, h('summary', null, `${each.clues.length} clues`), each.clues.map(chip)) : each.clues.map(chip);
    return [
      data.cards[each.card].chapter,
      [cardLink(each.card, nameOf(each.card)), ' → ', each.to ? cardLink(each.to, nameOf(each.to)) : 'the card before', h('div.faint', null, each.text)],
      each.cost || h('span.faint', null, 'none'),
      each.clues.length ? clues : h('span.warning', null, 'no clue'),
      percent(paid.get(`${each.card} ${each.move}`)),
      verdict,
    ];
  });
  return [h('h2', null, 'Story Returns'), h('p.faint', null, '“Pays” is how often the random player drew a new clue after taking the return.'),
    rows.length ? table(['Chapter', 'Return', 'Cost', 'Still to win', 'Pays', 'The goal'], rows) : empty('The game has no Story Returns.')];
}

function itemsView() {
  const places = keys => keys.map(key => data.cards[key]
    ? cardLink(key, [h('span.faint', null, data.cards[key].chapter ? `ch. ${data.cards[key].chapter} ` : 'kit '), nameOf(key).toLowerCase()], 'a.chip')
    : h('div.faint', null, `in ${key}`));
  const rows = data.items.map(item => [
    [cardLink(item.key), h('div.faint', null, item.booster ? `${item.booster} booster` : data.cards[item.key].kind)],
    data.cards[item.key].chapter === 0 ? 'starter kit' : item.found.length ? places(item.found) : h('span.warning', null, 'nowhere'),
    [places(item.needed), item.power && h('div.faint', null, `for its power to ${item.power}`)],
    [places(item.lost), item.booster && h('div.faint', null, `on a 1 in a ${item.booster} challenge`), item.use && h('div.faint', null, 'when used'),
      item.limited.map(tag => h('div.faint', null, `over the limit for ${tag}`))],
  ]);
  return [h('h2', null, 'Items'), h('p.faint', null, 'Every clue that players keep, across the chapters.'),
    rows.length ? table(['Item', 'Found', 'Needed', 'Lost'], rows) : empty('The game has no items.')];
}

function filesView() {
  const about = name => ({'play.html': 'The playable game, as one file to send to playtesters', 'board.pdf': 'The board, with the opening picture on its back',
    'rules.pdf': 'The rules, the record sheet and the movers'})[name] ?? (name.endsWith('.pdf') ? 'Cards to print and cut out' : 'A map');
  return [h('h2', null, 'Files'), data.links.length > 0 && table(['File', 'What it is'], data.links.map(name => [h('a', {href: encodeURIComponent(name)}, name), about(name)])),
    !data.links.some(name => name.endsWith('.pdf')) && empty('There are no PDFs here. “storydeck build” prints them when the game has no errors.')];
}
