// The odds under best play: what is proved, and then what was sampled. Also their part of a card's panel.
const ODDS_LISTED = 8;
const shownOdds = () => report.odds?.win ? report.odds : report.earlierOdds;
const lostFindings = () => report.findings.filter(each => each.rule === 'already-lost');
const fromEarlierSave = () => !report.odds && tag('warning', 'From before your last save');

function oddsView() {
  const odds = shownOdds();
  if (!report.hasWins) return [heading('Odds'), howToGetOdds()];
  if (!odds) {
    const isComing = report.live && (report.isPlaying || report.playtests.length > 0);
    return [heading('Odds'), empty(isComing ? 'Working out the odds…' : 'The game can’t be played until its reading and reference errors are mended.')];
  }
  const sheets = [openingsSheet(odds), endingsSheet(odds), itemsSheet(odds), mistakesSheet(odds), lostSheet()];
  const part = (kind, ...content) => h(`div.odds.${kind}`, {'aria-busy': String(!report.odds)}, content);
  return [heading('Odds'), part('', winSheet(odds), h('div.flow', null, sheets), countersSheet(odds), unsettledSheet(odds)), odds.estimate && part('estimates', estimates(odds))];
}

const howToGetOdds = () => h('section.sheet', null,
  h('p', null, withCode('To see whether the game can fairly be won, list the endings that count as `wins` in game.yaml:')),
  h('pre', null, `wins: [${JSON.stringify(Object.values(report.cards).findLast(card => card.ending)?.ending ?? 'The name of an ending')}]`),
  h('p', null, 'This view then gives the chance of a win under best play, what each choice and item is worth, and where a play is already lost. ',
    'Until then, this command gives the chance of each ending:'),
  h('pre', null, `${report.oddsCommand} --all`));

// The part that is sure is solid, and the rest of a range is hatched.
const chanceBar = ({least, most}) => h('div.bar.chance', {'aria-hidden': 'true'},
  h('i', {style: `width: ${100 * least}%`}), h('i.unsure', {style: `width: ${100 * (most - least)}%`}));
const chanceRow = (label, chance, figure = chance.words) => h('li', null, h('div', null, label), chanceBar(chance), h('span', null, figure));
const oddsSheet = (title, measure, ...content) => h('section.sheet', null, h('h3', null, title), h('p.faint.measure', null, measure), content);
const smallPrint = text => h('small.faint', null, text);
const commaList = items => items.map((item, index) => [index > 0 && ', ', item]);
const saysNothing = chance => !chance || (chance.least === 0 && chance.most === 1);

function firstFew(name, list, rows) {
  const rest = rows.length - ODDS_LISTED, key = `odds ${name}`;
  if (rest < 2) return h(list, null, rows);
  return [h(list, null, unfolded.has(key) ? rows : rows.slice(0, ODDS_LISTED)), fold(key, unfolded.has(key) ? 'Show fewer' : `Show ${rest} more`, () => null)];
}

function choiceName({move, label}) {
  return ['yes', 'no'].includes(move) ? `${capital(move)}: ${label}` : label;
}

function winSheet(odds) {
  const {win} = odds, chances = [...odds.openings, ...odds.endings, ...odds.items, ...odds.counters.flatMap(each => each.values)].map(each => each.chance);
  return h('section.sheet.headline', null,
    h('div', null, h('b', null, win.words), h('span', null, 'chance of a win, with best play '), fromEarlierSave()),
    chanceBar(win),
    h('ul.plain-list', null, report.findings.filter(each => each.rule === 'unwinnable-game').map(findingItem)),
    h('p.faint', null, 'Best play knows every card, but not the dice or deals to come. Take it as the ceiling, and the ', h('a', {href: href({view: 'playtest'})}, 'playtest'), ' as the floor.'),
    [win, ...chances].some(chance => chance && !chance.isExact) && [
      h('p', null, 'A report spends only a little time on the odds. Where it gives a range, the true chance lies within it, in the hatched part of the bar. For narrower bounds, run:'),
      h('pre', null, `${report.oddsCommand} --all`)]);
}

function openingsSheet({openings}) {
  if (openings.every(each => saysNothing(each.chance))) return null;
  const isParty = openings[0].move.startsWith('party');
  return oddsSheet(isParty ? 'By party' : 'By first choice', isParty ? 'The chance of a win with these heroes' : ['The chance of a win after each, at ', cardLink(openings[0].card)],
    firstFew('openings', 'ul.bars', openings.map(each => chanceRow(choiceName(each), each.chance))));
}

function endingLink({name}) {
  const keys = Object.keys(report.cards);
  const key = keys.find(each => cardAt(each).ending === name) ?? keys.find(each => cardAt(each).ways.some(way => way.ending === name));
  return key ? cardLink(key, name) : name;
}

function endingsSheet({endings}) {
  const known = endings.filter(each => !saysNothing(each.chance));
  return known.length > 0 && oddsSheet('Endings', 'Each is played for on its own, so they don’t add up to 100%',
    firstFew('endings', 'ul.bars', known.map(each => chanceRow([endingLink(each), ' ', each.isWin && tag('good', 'win')], each.chance))));
}

const itemLink = ({card}) => cardLink(card, cardAt(card)?.title || nameOf(card));
const worthWords = item => item.chance.most === 0 ? 'needed to win' : `worth ${item.points} points`;

function itemsSheet({items, win}) {
  const matter = items.filter(each => each.worth === 'proved').sort((a, b) => a.chance.most - b.chance.most), spare = items.filter(each => each.worth === 'none');
  return win.most > 0 && matter.length + spare.length > 0 && oddsSheet('What each item is worth', 'The chance of a win if that item alone is never held',
    matter.length > 0 && firstFew('items', 'ul.bars', matter.map(each => chanceRow([itemLink(each), smallPrint(worthWords(each))], each.chance))),
    spare.length > 0 && h('p', null, `Best play does as well without ${spare.length > 1 ? 'any one of these: ' : ''}`, commaList(spare.map(itemLink)), '.'));
}

const isWeighed = ({values, start}) => values.some(each => each.value !== start && !saysNothing(each.chance));
const isLevel = ({values}) => values.every(({chance}) => chance.isExact && Math.abs(chance.least - values[0].chance.least) < 2e-6);

function countersSheet({counters}) {
  const known = counters.filter(isWeighed);
  const row = counter => ({value, chance}) => value === counter.start
    ? chanceRow([h('strong', null, String(value)), h('span.faint', null, ' as written')], chance, h('strong', null, chance.words)) : chanceRow(String(value), chance);
  return known.length > 0 && oddsSheet('Starting values', 'The chance of a win if one shared counter starts at another value',
    h('div.multiples', null, known.filter(each => !isLevel(each)).map(each => h('div', null, h('h4', null, capital(each.label)), h('ul.bars.values', null, each.values.map(row(each)))))),
    known.filter(isLevel).map(({label, values}) => h('p', null, h('strong', null, capital(label)), ` gives the same chance at ${values.map(each => each.value).join(', ')}.`)));
}

function unsettledSheet({endings, items, counters}) {
  const rows = [
    ['Endings', endings.filter(each => saysNothing(each.chance)).map(endingLink), '--to ENDING'],
    ['Items', items.filter(each => each.worth === 'undecided').map(itemLink), '--without CLUE'],
    ['Counters', counters.filter(each => !isWeighed(each)).map(each => h('code', null, each.name)), '--vary COUNTER=A..B'],
  ].filter(([, names]) => names.length);
  return rows.length > 0 && oddsSheet('Not settled', withCode('These need more work than a report does. Ask `storydeck odds` about one at a time.'),
    h('dl.facts', null, rows.map(([kind, names, option]) => [h('dt', null, kind),
      h('dd', null, names.length > CLUES_UNFOLDED ? fold(`unsettled ${kind}`, `${names.length} ${kind.toLowerCase()}`, () => commaList(names)) : commaList(names), smallPrint(['Add ', h('code', null, option)]))])));
}

const mistakeTag = mistake => mistake.isFatal ? tag('error', 'always loses') : tag('warning', 'always lowers the chance');

function mistakesSheet({mistakes, win}) {
  const sheet = content => oddsSheet('Never worth taking', 'Proved worse than another choice, wherever a win is still possible. Some are meant to be.', content);
  if (!mistakes?.length) return mistakes && win.isExact && win.most > 0 && sheet(h('p', null, 'None was found.'));
  return sheet(firstFew('mistakes', 'ul.plain-list', mistakes.map(each => h('li', null, `“${choiceName(each)}” `, mistakeTag(each), h('div', null, h('small', null, cardLink(each.card)))))));
}

function lostSheet() {
  const item = finding => h('li', null, h('a', {href: findingHref(finding)}, titleOf(finding.about)),
    finding.replay && fold(`lost ${finding.name}`, 'What was missed, and the replay', () => [finding.notes.map(note => h('p', null, withCode(note))), h('pre', null, finding.replay)]));
  return lostFindings().length > 0 && oddsSheet('Already lost', 'Where players can lose their last chance, and play on. Each link shows such a play on the map.',
    firstFew('lost', 'ul.plain-list', lostFindings().map(item)));
}

const roughly = chance => `≈ ${chance.words}`;
const takenWords = ({taken}) => ({0: 'never taken', 1: 'always taken'})[taken] ?? `taken ${percent(taken)} of the time`;
const decisionBars = decision => h('ul.bars', null, decision.map(each => chanceRow([choiceName(each), smallPrint(takenWords(each))], each.chance, roughly(each.chance))));
const hazardWords = ({rolls, fatal}) => `${rolls < 0.05 ? 'under 0.1' : rolls.toFixed(1)} rolls a play${fatal > 0 ? ` · ${percent(fatal)} of plays are lost here` : ''}`;
const pointsLost = hazard => `≈ ${(hazard.setback * 100).toFixed(1)} points`;

// The first choice has proved figures, so it needs no estimate.
const laterDecisions = ({openings, estimate}) => estimate?.decisions.filter(choices => !choices.every(choice => openings.some(each => each.part === choice.part))) ?? [];

function estimates(odds) {
  const {win, estimate: {plays, share, margin, hazards}} = odds, decisions = laterDecisions(odds);
  const hazardRow = each => {
    const length = each.setback / hazards[0].setback;
    return chanceRow([each.label, smallPrint([cardLink(each.card), ` · ${hazardWords(each)}`])], {least: length, most: length}, pointsLost(each));
  };
  const spread = decision => Math.max(...decision.map(each => each.chance.least)) - Math.min(...decision.map(each => each.chance.most));
  return (hazards.length > 0 || decisions.length > 0) && [
    h('h2.chapter', null, 'Estimates'),
    h('p.faint.lead-in', null, `All above is proved. What follows was sampled, from ${plural(plays, 'play')} by ${win.isExact ? 'the best player' : 'the best player found so far'}, who won ${percent(share)}${plusMinus(margin)} of them.`,
      !win.isExact && ' A better player may choose otherwise, and meet other rolls.'),
    hazards.length > 0 && oddsSheet('The rolls and fights that cost most', 'How far their bad results lower the chance, in a mean play. Good results win some of it back.',
      firstFew('hazards', 'ul.bars', hazards.map(hazardRow))),
    decisions.length > 0 && oddsSheet('Each choice that matters', 'The mean chance of a win after each option, as best play meets it. The widest gaps come first.',
      firstFew('decisions', 'div.flow', decisions.toSorted((a, b) => spread(b) - spread(a)).map(each => h('div', null, h('h4', null, cardLink(each[0].card)), decisionBars(each))))),
  ];
}

function oddsSection(key) {
  const odds = shownOdds(), here = entries => entries?.filter(each => each.card === key) ?? [];
  if (!odds) return null;
  const openings = here(odds.openings), [item] = here(odds.items), hazards = here(odds.estimate?.hazards);
  const decisions = laterDecisions(odds).filter(each => here(each).length);
  const content = [
    item?.worth === 'proved' && h('p', null, item.chance.most === 0 ? 'No play wins without it.' : `Without it, the chance of a win falls from ${odds.win.words} to ${item.chance.words}.`),
    item?.worth === 'none' && odds.win.most > 0 && h('p', null, 'Best play does as well without it.'),
    openings.some(each => !saysNothing(each.chance)) && [h('p.faint', null, 'The chance of a win, at the start of the game:'),
      h('ul.bars', null, openings.map(each => chanceRow(choiceName(each), each.chance)))],
    here(odds.mistakes).map(each => h('p', null, `“${choiceName(each)}” `, mistakeTag(each))),
    decisions.length > 0 && h('div.estimates', null, h('p.faint', null, 'Estimated chance of a win, as best play meets this choice:'), decisions.map(decisionBars)),
    hazards.map(each => h('p', null, `${each.label}: bad results cost ${pointsLost(each)}`, h('br'), smallPrint(`An estimate · ${hazardWords(each)}`))),
  ].flat().filter(Boolean);
  return content.length > 0 && h('section.odds', {'aria-busy': String(!report.odds)}, h('h3', null, 'Odds'), fromEarlierSave(), content);
}
