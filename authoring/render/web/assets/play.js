// Shows a play, and keeps it in the browser.
const SAVE_FORMAT = 1, SAVE_KEY = `storydeck play ${data.title}`, PASSAGES_SHOWN = 300;
const say = (key, values = {}) => data.phrases[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
let play, hasBegun, inventoryIsOpen = matchMedia('(min-width: 721px)').matches;

// From the last arrival at a story card, or from the last move if that is earlier.
function showStory() {
  const isCard = ([passage]) => passage.view === 'Face' && !passage.is_clue;
  const fresh = story(play.rests.at(-1)), older = [];
  for (let rest = play.rests.length - 2, hasCard = fresh.some(isCard); !hasCard && rest >= 0; rest--) {
    const told = story(play.rests[rest]);
    hasCard = told.some(isCard);
    older.unshift(...told.slice(Math.max(told.findLastIndex(isCard), 0)).slice(-PASSAGES_SHOWN));
  }
  const drawn = told => told.slice(-PASSAGES_SHOWN).map(([passage, moment]) => draw(passage, moment));
  fill(byId('story'), drawn(older.slice(0, 1)), drawn(older.slice(1)), h('div.fresh', null, drawn(fresh)));
  return older.length === 0;
}

function showStatus() {
  const items = data.status.items.map(item => draw(item)).filter(Boolean);
  fill(byId('status'), drawGauges(data.status.gauges),
    data.status.items.length > 0 && h('details', {id: 'inventory', open: inventoryIsOpen, ontoggle: ({target}) => { inventoryIsOpen = target.open; }},
      h('summary', null, `${say('play-inventory')} (${items.length})`), items));
}

function thrown({dice, moves}) {
  let above = 0;
  for (let die = 0; die < dice.count; die++) above += Math.floor(Math.random() * dice.sides);
  return moves[above];
}

function moveButton(offer, index) {
  return h(`button.move.${offer.kind}`, {disabled: !offer.isOpen, 'data-move': offer.move, onclick: () => make(offer.throw ? thrown(offer.throw) : offer.move)},
    h('kbd', null, index < 9 ? String(index + 1) : ''),
    h('span', null, offer.icon && [icon(offer.icon), ' '], filled(offer.label), offer.aside.length > 0 && h('small', null, filled(offer.aside))));
}

// Takes the hidden option with the number that is typed, or lists them if there are several.
function numberForm() {
  const field = h('input', {id: 'number', inputmode: 'numeric', autocomplete: 'off', required: true, size: 5}), answer = h('div', {role: 'status'});
  const onsubmit = event => {
    event.preventDefault();
    const number = field.value.trim().replace(/^0+(?=.)/, ''), found = number ? offers(number) : [];
    if (found.length === 1) make(found[0].move);
    else fill(answer, found.length ? found.map(offer => moveButton(offer, Infinity)) : say('play-number-wrong', {n: number}));
    field.select();
  };
  return [h('form.number', {onsubmit}, h('label', {for: 'number'}, say('play-number')), field, h('button', null, say('play-number-go'))), answer];
}

function showMoves() {
  const prompt = data.views[play.place.prompt], canMove = play.legal().length > 0;
  fill(byId('moves'), drawGauges(prompt.gauges), drawPrompt(prompt), offers().map(moveButton),
    canMove ? prompt.takes_number && numberForm() : h('p.banner', null, prompt.stuck));
}

function showOpening() {
  fill(byId('status'));
  fill(byId('story'), h('article.card.opening', null, h('h2', null, data.title), h('div', null, picture(data.opening.art), paragraphs(data.opening.paragraphs))));
  fill(byId('moves'), h('button.move.main', {onclick: () => { hasBegun = true; changed(); }}, h('kbd', null, '1'), say('play-begin')));
}

function show() {
  document.documentElement.style.setProperty('--chapter', data.colours[play.place.chapter - 1]);
  document.documentElement.style.setProperty('--on-chapter', data.isPale[play.place.chapter - 1] ? '#221e1b' : '#fbf5e6');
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
  hasBegun = Boolean(saved?.hasBegun) || !(data.opening.art || data.opening.paragraphs.length);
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
addEventListener('keydown', ({key, target, ctrlKey, metaKey, altKey}) => {
  if (target.matches('input')) return;
  if (/^[1-9]$/.test(key) && !(ctrlKey || metaKey || altKey)) document.querySelectorAll('.move')[key - 1]?.click();
});
start(stored('localStorage', SAVE_KEY));
show();
