// The party and its heroes' sheets, and the form in which clues are combined.
function partyForm([least, most]) {
  const boxes = data.status.heroes.map(hero => h('input', {type: most === 1 ? 'radio' : 'checkbox', name: 'hero', value: hero.id}));
  const picked = () => boxes.filter(box => box.checked).map(box => box.value);
  const names = h('small'), begin = h('button.move.main', {disabled: true}, h('span', null, say('play-begin'), names));
  const onchange = () => {
    const count = picked().length;
    begin.disabled = count < least;
    for (const box of boxes) box.disabled = most > 1 && count === most && !box.checked;
    fill(names, data.status.heroes.filter((_, index) => boxes[index].checked).map(hero => hero.name).join(' · '));
  };
  const onsubmit = event => {
    event.preventDefault();
    make(['party', ...picked()].join(' '));
  };
  const candidate = (hero, index) => h('label.move.candidate', null, boxes[index],
    h('span', null, h('strong', null, hero.name), hero.paragraphs.map(text => h('span.about', null, filled(text))), h('small', null, filled(hero.tally))),
    picture(hero.art));
  return h('form.party', {onchange, onsubmit},
    h('div.roster', {role: 'group', 'aria-label': say('play-party')}, data.status.heroes.map(candidate)), h('div.set-out', null, begin));
}

// Those who set out. Nobody is called active in a party of one.
function drawHeroes() {
  const {values} = play.now, atFirst = play.rests[1]?.[0].values ?? values;
  const heroes = data.status.heroes.filter(hero => atFirst[hero.variable]);
  const sheet = hero => {
    const name = h('strong', null, hero.name);
    if (!values[hero.variable]) return h('li.sheet.retired', null, h('p', null, name, ' ', h('small', null, say('play-retired'))));
    const isActive = heroes.length > 1 && play.holds(hero.is_active, values);
    return h(isActive ? 'li.sheet.active' : 'li.sheet', null, h('p', null, name, isActive && [' ', h('small', null, say('play-active'))]), drawGauges(hero.gauges));
  };
  return heroes.length > 0 && h('ul', {id: 'heroes', tabindex: 0}, heroes.map(sheet));
}

// Every held clue is listed, so that nothing says which of them go together.
function combineForm() {
  const held = data.status.items.filter(item => play.now.values[item.variable]), answer = h('div', {role: 'status'});
  if (held.length < 2) return null;
  const lists = ['play-combine-first', 'play-combine-second'].map(key => h('select', {'aria-label': say(key), required: true},
    h('option', {value: ''}, '…'), held.map(item => h('option', {value: item.id}, `${item.face.title} (${item.number})`))));
  const onsubmit = event => {
    event.preventDefault();
    const [first, second] = lists.map(list => held.find(item => item.id === list.value));
    const found = everyOffer().find(({pair}) => pair.includes(first.id) && pair.includes(second.id));
    if (first === second) fill(answer, say('play-combine-two'));
    else if (found) make(found.move);
    else fill(answer, say('play-combine-wrong', {first: first.face.title, second: second.face.title}));
  };
  return [h('form.combine', {onsubmit, onchange: () => fill(answer), 'aria-labelledby': 'combine'},
    h('span.faint', {id: 'combine'}, say('play-combine')), lists[0], '+', lists[1], h('button', null, say('play-combine-go'))), answer];
}
