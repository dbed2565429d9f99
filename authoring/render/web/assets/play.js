// Shows a play, and keeps it in the browser.
const SAVE_FORMAT = 1, SAVE_KEY = `storydeck play ${data.title}`, EVENTS_SHOWN = 300;
const say = (key, values = {}) => data.phrases[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
const clueOf = id => data.cards[`clue:${id}`];
const counterLabels = new Map(data.counters);
const picture = name => Object.hasOwn(data.art, name) && data.art[name] && h('img', {src: data.art[name], alt: ''});
let play, hasBegun, inventoryIsOpen = matchMedia('(min-width: 721px)').matches;

function icon(name) {
  const holder = h('span.icon', {'aria-hidden': 'true'});
  holder.innerHTML = data.icons[name];
  return holder;
}

function cardFace(card) {
  const isClue = card.kind !== 'card';
  return h(isClue ? 'article.card.clue' : 'article.card', null,
    h('h2', null, h('b', null, isClue ? say('clue', card) : card.number), card.title, isClue && h('small', null, card.booster?.label ?? say(card.kind))),
    h('div', null, picture(card.art), prose(card.text)));
}

function changes({before, values}) {
  return data.core.variables.map(({kind, name}, index) => {
    const [old, now] = [before[index], values[index]], space = at => `${data.danger.track[at - 1]} (${at}/${data.danger.track.length})`;
    if (old === now) return null;
    if (kind === 'has') return say(now ? 'play-gain' : 'play-loss', {name: clueOf(name).title});
    if (kind === 'danger') return say('play-change', {name: data.danger.name, before: space(old), after: space(now)});
    return (kind === 'psychic' || kind === 'counter') && say('play-change', {name: counterLabels.get(name) ?? data.psychic.name, before: old, after: now});
  }).filter(Boolean);
}

function happenings(step) {
  const {edge, move} = step, node = data.core.nodes[step.node], parts = [];
  if (edge?.say) parts.push(h('div.event.say', null, edge.isRule && h('strong', null, say('rule')), prose(edge.say)));
  if (edge?.kind === 'option') parts.push(h('p.event', null, '→ ', rich(edge.text)));
  if (edge?.kind === 'death') parts.push(h('p.banner', null, icon('death'), ' ', say('death')));
  if (edge?.kind === 'win' || edge?.kind === 'lose') parts.push(h(`p.event.${edge.kind}`, null, say(edge.kind)));
  if (edge?.kind === 'roll') {
    const [, n, , booster] = move.split(' ');
    parts.push(h('p.event', null, h('span.die', null, n), booster ? say('play-rolled-with', {n, name: clueOf(booster).title}) : say('play-rolled', {n})));
  }
  const notes = step.notes.map(note => say(`play-${note}`, {name: data.danger.name}));
  parts.push([...notes, ...(edge && step.values !== step.before ? changes(step) : [])].map(text => h('p.event', null, text)));
  if (node.role === 'card' && (!edge || edge.kind === 'finish')) {
    const chapter = data.chapters[node.chapter - 1];
    parts.push(h('div.chapter', null, h('div.faint', null, say('chapter', {number: node.chapter})), h('h2', null, chapter.title),
      chapter.goal.length > 0 && h('p', null, icon('goal'), ' ', rich(chapter.goal))));
  }
  return [parts, node.shows && cardFace(data.cards[node.shows])];
}

// From the last arrival at a story card, or from the last move if that is earlier.
function showStory() {
  const fresh = play.rests.at(-1), isArrival = step => data.core.nodes[step.node].role === 'card';
  const older = fresh.some(isArrival) ? [] : play.rests.slice(0, -1).flat();
  fill(byId('story'), older.slice(Math.max(older.findLastIndex(isArrival), 0)).map((step, index) => happenings(index ? step : {...step, edge: {}, notes: [], before: step.values})),
    h('div.fresh', null, fresh.slice(-EVENTS_SHOWN).map(happenings)));
  return older.length === 0;
}

function showStatus() {
  const now = play.summary(), {low, high} = data.core.variables.find(variable => variable.kind === 'psychic');
  const label = (name, value) => h('div.label', null, h('span', null, name), h('small', null, value));
  const items = now.inventory.map(clueOf).map(clue => h('details.item', null,
    h('summary', null, icon(clue.booster?.icon ?? (clue.use ? 'use' : clue.kind)), ' ', clue.title, h('small.faint', null, ` ${say('clue', clue)}`)),
    picture(clue.art), prose(clue.text), (clue.booster || clue.use) && h('p.faint', null, clue.booster?.label, ' ', clue.use)));
  fill(byId('status'),
    h('div', null, label(data.danger.name), h('div.track', null, data.danger.track.map((number, index) =>
      h(index + 1 === now.danger_position ? 'span.here' : 'span', {'aria-current': index + 1 === now.danger_position && 'step'}, String(number))))),
    h('div', null, label(`${data.psychic.name} ${now.psychic}`, say('level-number', {n: data.psychic.levels[now.psychic - low]})),
      h('div.meter', null, h('i', {style: `width: ${100 * (now.psychic - low + 1) / (high - low + 1)}%`}))),
    play.valuesOf('counter').map(([name, value]) => label(`${counterLabels.get(name)} ${value}`)),
    h('details', {id: 'inventory', open: inventoryIsOpen, ontoggle: ({target}) => { inventoryIsOpen = target.open; }},
      h('summary', null, `${say('play-inventory')} (${items.length})`), items));
}

function moveButtons() {
  const {node} = play, legal = play.legal(), buttons = [];
  const add = (kind, move, text, aside, enabled = true) => buttons.push(
    h(`button.move.${kind}`, {disabled: !enabled, 'data-move': move, onclick: () => make(move.replace('roll ?', `roll ${1 + Math.floor(Math.random() * data.die)}`))},
      h('kbd', null, buttons.length < 9 ? String(buttons.length + 1) : ''), h('span', null, text, aside && h('small', null, aside))));
  for (const edge of node.edges.filter(each => each.move)) {
    const isOpen = legal.some(way => way.edge === edge), isOffer = node.asks && !node.asks.icon;
    if (edge.finish) add('main', edge.move, [icon(edge.finish.icon), ' ', [edge.finish.label, edge.finish.name].filter(Boolean).join(': ')], edge.finish.text);
    else if (edge.text) add(edge.isReturn ? 'return' : '', edge.move, [edge.isReturn && [icon('return'), ' '], rich(edge.text)], edge.aside, isOpen);
    else add('', edge.move, say(isOffer ? `play-${edge.move}` : edge.move === 'no' ? 'play-pass' : node.role === 'retry' ? 'play-retry' : 'play-try'));
  }
  for (const [verb, first, , booster] of legal.map(way => way.move.split(' '))) {
    if (verb === 'roll' && first === '1') {
      const clue = booster && clueOf(booster);
      add(clue ? '' : 'main', clue ? `roll ? with ${booster}` : 'roll ?', [icon('challenge'), ' ', say('play-roll'), clue && ` + ${clue.title}`], clue && `${clue.booster.label}. ${say('booster-note')}`);
    }
  }
  for (const {move} of legal.filter(way => way.edge.kind === 'use')) add('use', move, [icon('use'), ' ', say('play-use', {name: clueOf(move.slice(4)).title})], clueOf(move.slice(4)).use);
  return buttons;
}

function showMoves() {
  const {asks} = play.node, now = play.summary();
  const needed = asks?.icon && `${say('play-needed', {n: data.danger.track[now.danger_position - 1]})} ${asks.note}`;
  fill(byId('moves'),
    asks && h('p.asks', null, h('strong.kind', null, asks.icon && [icon(asks.icon), ' '], asks.label), rich(asks.text), needed && h('small.faint', {style: 'display: block'}, needed)),
    moveButtons(),
    now.next.length === 0 && h('p.banner', null, say(now.over ? 'play-over' : now.loop ? 'play-loop' : 'play-dead-end')));
}

function showOpening() {
  fill(byId('status'));
  fill(byId('story'), h('article.card.opening', null, h('h2', null, data.title), h('div', null, picture(data.opening.art), prose(data.opening.text))));
  fill(byId('moves'), h('button.move.main', {onclick: () => { hasBegun = true; changed(); }}, h('kbd', null, '1'), say('play-begin')));
}

function show() {
  document.documentElement.style.setProperty('--chapter', data.chapters[play.node.chapter - 1].colour);
  byId('undo').disabled = play.moves.length === 0;
  fill(byId('copied'));
  if (!hasBegun) return showOpening();
  showStatus();
  showMoves();
  return showStory();
}

function changed() {
  stored('localStorage', SAVE_KEY, {format: SAVE_FORMAT, moves: play.moves, hasBegun});
  const isNewCard = show();
  byId('moves').tabIndex = -1;
  byId('moves').focus({preventScroll: true});
  if (isNewCard || !hasBegun) scrollTo(0, 0);
  else for (const part of [byId('moves'), document.querySelector('.fresh')]) part.scrollIntoView({block: 'nearest'});
}

function make(move) {
  play.make(move);
  changed();
}

// If the game has been edited since, the play goes as far as it still can.
function start(saved) {
  play = new Play(data.core, data.silentSteps);
  if (saved?.format === SAVE_FORMAT && Array.isArray(saved.moves)) saved.moves.every(move => play.make(move));
  hasBegun = Boolean(saved?.hasBegun) || !(data.opening.art || data.opening.text.length);
}

async function copyMoves() {
  const text = h('textarea', {readonly: true, rows: 3, 'aria-label': say('play-copy')}, play.moves.join(', ')), note = h('p.faint');
  fill(byId('copied'), note, text);
  text.select();
  text.scrollIntoView({block: 'nearest'});
  const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false) || document.execCommand('copy');
  note.textContent = say(copied ? 'play-copied' : 'play-copy');
}

byId('title').textContent = data.title;
fill(byId('undo'), say('play-undo')).onclick = () => { play.undo(); changed(); };
fill(byId('copy'), say('play-copy')).onclick = copyMoves;
fill(byId('restart'), say('play-restart')).onclick = () => {
  if (play.moves.length === 0 || confirm(say('play-restart-ask'))) { start(null); changed(); }
};
addEventListener('keydown', ({key, ctrlKey, metaKey, altKey}) => {
  if (/^[1-9]$/.test(key) && !(ctrlKey || metaKey || altKey)) document.querySelectorAll('.move')[key - 1]?.click();
});
start(stored('localStorage', SAVE_KEY));
show();
