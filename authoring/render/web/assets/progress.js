// A player's plays and notes, as the browser keeps them and as the file for the author has them.
// A kept play has its `moves`, and under `cards` a sighting of the card being read before each and after the last.
// Under `marks` it may have, for each move, that of its option, or of the clues or heroes that it names.
// The browser may also keep `hints`: a sighting of each card whose hints were asked for, with how many.
const PROGRESS_FORMAT = 2, PLAYS_KEPT_WHEN_FULL = 20;
const KEY_START = `storydeck progress ${PROGRESS_FORMAT} `, PROGRESS_KEY = `${KEY_START}${data.identity.home} ${data.identity.title}`;
const FORMAT_1_KEY = `storydeck play ${data.title}`;

const marks = new Map(Object.entries(data.identity.marks)), cardsByMark = new Map();
marks.forEach((mark, id) => cardsByMark.set(mark, cardsByMark.has(mark) ? null : id));
const sightingOf = id => [id, marks.get(id)];
// A card is known by its text if only one has that, and otherwise by its id.
const recognised = ([id, mark]) => cardsByMark.get(mark) ?? (marks.has(id) ? id : null);
const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(8)), byte => byte.toString(16).padStart(2, '0')).join('');

const isText = value => typeof value === 'string';
const isListOf = (value, test) => Array.isArray(value) && value.every(test);
const isSighting = value => isListOf(value, isText) && value.length === 2;
const isKeptPlay = kept => isText(kept?.id) && isListOf(kept.moves, isText) && isListOf(kept.cards, isSighting) && [0, kept.moves.length + 1].includes(kept.cards.length)
  && (kept.marks === undefined || isListOf(kept.marks, isText));
const isNote = note => isText(note?.id) && isSighting(note.card) && isText(note.text) && isListOf(note.moves, isText);
const isHintCount = entry => Array.isArray(entry) && isSighting(entry[0]) && Number.isInteger(entry[1]);

// Null unless the text holds plays and notes.
function recordIn(text) {
  try {
    const record = JSON.parse(text);
    return isListOf(record.plays, isKeptPlay) && isListOf(record.notes, isNote) ? record : null;
  } catch { return null; }
}

// The legal move that a kept one meant, if any. What it names is followed to its new id or number, and an option or
// hero that is nowhere is taken to be reworded. An offer's mark starts with its clue's.
function meant(play, move, mark) {
  const legal = play.legal().map(way => way.action), same = legal.find(action => action.move === move);
  if (!mark || same?.mark === mark) return same?.move;
  const deed = each => each.match(/^roll \d+|^\S*/)[0];
  const moved = legal.find(action => action.mark === mark && deed(action.move) === deed(move));
  if (moved) return moved.move;
  const isClosed = play.edges(play.now.node).some(way => way.action.mark === mark);
  if (isClosed) return undefined;
  if (deed(move) === 'offer') {
    const offered = legal.filter(action => deed(action.move) === 'offer' && action.mark.split(' ')[0] === mark.split(' ')[0]);
    return offered.find(action => action.move.split(' ')[2] === move.split(' ')[2])?.move;
  }
  return ['choose', 'return', 'party', 'hero'].includes(deed(move)) ? same?.move : undefined;
}

class Progress {
  constructor(play) {
    Object.assign(this, {play, isKept: true});
    this.storage(area => { area.setItem(`${KEY_START}trial`, ''); area.removeItem(`${KEY_START}trial`); });
    this.load();
  }

  // A private window may have no storage, and any may be full. Firefox has one for each file on disk.
  storage(use) {
    try { return use(localStorage); } catch { this.isKept = false; }
    return null;
  }

  // Writes nothing, so that looking at a revised game changes nothing that an earlier one would open.
  load() {
    this.text = this.storage(area => area.getItem(PROGRESS_KEY));
    const record = recordIn(this.text) ?? this.fromFormat1();
    this.isNew = !record;
    this.isRevised = Boolean(record?.version) && record.version !== data.identity.version;
    Object.assign(this, {tester: isText(record?.tester) ? record.tester : '', notes: record?.notes ?? [], earlier: record?.plays.slice(0, -1) ?? []});
    this.hints = isListOf(record?.hints, isHintCount) ? record.hints : [];
    this.goOn(record?.plays.at(-1));
    this.hasBegun ||= record?.hasBegun === true;
  }

  fromFormat1() {
    const saved = stored('localStorage', FORMAT_1_KEY);
    if (saved?.format !== 1 || !isListOf(saved.moves, isText)) return null;
    return {hasBegun: saved.hasBegun, notes: [], plays: [{id: newId(), moves: saved.moves, cards: []}]};
  }

  // As far as its moves mean what they did, and lead to the cards that they led to. `cut` is the whole of one that doesn't fit.
  goOn(kept = {id: newId(), moves: [], cards: []}) {
    const {play} = this, hasStrayed = () => kept.cards.length > 0 && recognised(kept.cards[play.moves.length]) !== play.place.card;
    while (play.moves.length) play.undo();
    for (const written of hasStrayed() ? [] : kept.moves) {
      const move = meant(play, written, kept.marks?.[play.moves.length]);
      if (!move || !play.make(move)) break;
      if (hasStrayed()) { play.undo(); break; }
    }
    this.cut = play.moves.length < kept.moves.length ? kept : null;
    if (this.cut) this.earlier.push(kept);
    // What goes on from a part of an earlier play, or from an older save of it, is a play of its own.
    this.id = this.earlier.some(each => each.id === kept.id) ? newId() : kept.id;
    this.hasBegun = kept.moves.length > 0 || !(data.opening.art || data.opening.paragraphs.length);
  }

  get current() {
    const {play} = this;
    const cards = play.rests.map(steps => sightingOf(play.placeOf(steps.at(-1)).card));
    return {id: this.id, moves: [...play.moves], cards, marks: play.rests.slice(1).map(steps => steps[0].action.mark ?? '')};
  }

  get contents() { return {tester: this.tester, plays: [...this.earlier, this.current], notes: this.notes}; }

  // Another tab has written since this one last looked.
  get isStale() { return ![null, this.text].includes(this.storage(area => area.getItem(PROGRESS_KEY))); }

  // Where there is no room for every play, the latest are kept, and the page says to save them all as a file.
  keep() {
    const {plays, ...rest} = this.contents;
    const write = kept => this.storage(area => {
      const text = JSON.stringify({format: PROGRESS_FORMAT, version: data.identity.version, hasBegun: this.hasBegun, hints: this.hints, ...rest, plays: kept});
      area.setItem(PROGRESS_KEY, text);
      this.text = text;
      return true;
    });
    this.isKept = Boolean(write(plays));
    if (!this.isKept) write(plays.slice(-PLAYS_KEPT_WHEN_FULL));
  }

  putAside() { if (this.play.moves.length) this.earlier.push(this.current); }

  // With no play, a new one.
  turnTo(kept) {
    this.earlier = this.earlier.filter(each => JSON.stringify(each) !== JSON.stringify(kept));
    if (JSON.stringify(this.current) !== JSON.stringify(kept)) this.putAside();
    this.goOn(kept);
  }

  // The play that got stuck is kept as one of its own, since the author will want it.
  goBackTo(moves) {
    this.putAside();
    this.id = newId();
    while (this.play.moves.length > moves) this.play.undo();
  }

  hintsShown(card) { return this.hints.find(([sighting]) => recognised(sighting) === card)?.[1] ?? 0; }

  showHint(card) {
    this.hints = [...this.hints.filter(([sighting]) => recognised(sighting) !== card), [sightingOf(card), this.hintsShown(card) + 1]];
  }

  noteText(id) { return this.notes.find(note => note.id === id)?.text ?? ''; }

  notesOn(card) { return this.notes.filter(note => recognised(note.card) === card); }

  // A note with no words is taken away.
  setNote(id, card, text) {
    const old = this.notes.find(note => note.id === id), note = {id, card, text, moves: old?.moves ?? [...this.play.moves]};
    this.notes = (old ? this.notes.map(each => each === old ? note : each) : [...this.notes, note]).filter(each => each.text.trim());
  }

  // What is kept under this title and another folder's name, or the reverse. It may be this game's, from before a renaming.
  get namesakeRecords() {
    const isNamesake = key => {
      if (key === PROGRESS_KEY || !key.startsWith(KEY_START)) return false;
      const [home, ...title] = key.slice(KEY_START.length).split(' ');
      return home === data.identity.home || title.join(' ') === data.identity.title;
    };
    const texts = this.storage(area => Object.keys(area).filter(isNamesake).sort().map(key => area.getItem(key))) ?? [];
    return texts.map(recordIn).filter(Boolean);
  }

  get namesakes() { return this.namesakeRecords.flatMap(record => record.plays).filter(kept => kept.moves.length > 0); }

  // Whoever goes on with a namesake's play has said that it is this game, so its notes and other plays come along.
  resume(kept) {
    const isOwn = this.earlier.includes(kept), hasIt = record => record.plays.some(each => each.id === kept.id);
    const record = isOwn ? null : this.namesakeRecords.find(hasIt);
    if (record) this.add(record, record.plays.filter(each => each.moves.length > 0));
    this.turnTo(kept);
  }

  add(record, plays) {
    const here = new Set(this.contents.plays.map(kept => JSON.stringify(kept)));
    this.earlier.unshift(...plays.filter(kept => !here.has(JSON.stringify(kept))));
    record.notes.forEach(note => this.addNote(note));
    if (!this.tester && isText(record.tester)) this.tester = record.tester;
  }

  // The same note may have been added to, or reworded, in another browser.
  addNote(note) {
    const own = this.notes.find(each => each.id === note.id);
    if (!own) this.notes.push(note);
    else if (note.text.includes(own.text)) own.text = note.text;
    else if (!this.notes.some(each => each.text.includes(note.text))) this.notes.push({...note, id: newId()});
  }

  asFile() { return JSON.stringify({...data.identity.file, title: data.identity.title, saved: new Date().toISOString(), ...this.contents}); }

  // Adds to what is here, and goes on with the file's last play. False for a file that isn't this game's.
  addFile(text) {
    const file = recordIn(text), {format, kind} = data.identity.file;
    if (file?.format !== format || file.kind !== kind || file.title !== data.identity.title) return false;
    this.add(file, file.plays.slice(0, -1));
    this.turnTo(file.plays.at(-1));
    return true;
  }
}
