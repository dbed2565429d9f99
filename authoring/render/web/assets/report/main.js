// Ties the views together.
const VIEWS = {
  map: {name: 'Map'},
  findings: {name: 'Findings', draw: findingsView, count: () => everyFinding().length},
  returns: {name: 'Returns', draw: returnsView, count: () => report.returns.length},
  items: {name: 'Items', draw: itemsView, count: () => report.items.length},
  counters: {name: 'Counters', draw: countersView, isOffered: () => subjectsOf('counter', 'flag').length},
  decks: {name: 'Decks', draw: decksView, isOffered: () => subjectsOf('deck').length},
  heroes: {name: 'Heroes', draw: heroesView, isOffered: () => subjectsOf('hero').length},
  playtest: {name: 'Playtest', draw: playtestView},
  odds: {name: 'Odds', draw: oddsView},
  notes: {name: 'Notes', draw: notesView, count: () => realNotes().length, isOffered: () => report.real},
  files: {name: 'Files', draw: filesView},
};
const TOGGLES = ['show-clues', 'show-returns', 'heat'];

function show() {
  noteScrolls();
  readPlace();
  const isMap = place.view === 'map', hidesFocus = byId(isMap ? 'list-view' : 'map-view').contains(document.activeElement);
  showHeader();
  byId('map-view').hidden = !isMap;
  byId('list-view').hidden = isMap;
  if (!isMap) fillScreen(false);
  byId('list-view').ariaLabel = VIEWS[place.view].name;
  if (isMap) showMap();
  else redraw(byId('list-view'), place.view, VIEWS[place.view].draw());
  if (hidesFocus) focusContent();
  dispatchEvent(new Event('shown'));
}

const focusContent = () => byId(place.view === 'map' ? 'panel' : 'list-view').querySelector('h2').focus({preventScroll: true});

function showHeader() {
  const counts = SEVERITIES.map(severity => [severity, report.findings.filter(each => each.severity === severity).length]).filter(([, count]) => count);
  const words = counts.map(([severity, count]) => plural(count, severity)), worst = counts[0]?.[0];
  const cantPrint = unfitOpenCard().some(each => each.severity === 'error');
  if (cantPrint) health.showVerdict({words: [`${nameOf(place.card)} can’t be printed`, ...words].join(', '), tone: 'error'});
  else health.showVerdict({words: (worst === 'error' ? words : ['No errors', ...words]).join(', '), tone: worst && worst !== 'note' ? worst : 'good'});
  byId('verdict').href = href({view: 'findings'});
  document.title = `${report.title}: report`;
  byId('title').textContent = report.title;
  byId('size').textContent = report.size;
  const tab = ([view, {name, count}]) => h('a', {id: `tab-${view}`, href: href({view}), 'aria-current': view === place.view && 'page'},
    name, count?.() > 0 && h('small', null, String(count())));
  redraw(byId('tabs'), 'tabs', Object.entries(VIEWS).filter(([, view]) => !view.isOffered || view.isOffered()).map(tab));
  // Not scrollIntoView, which would also move where the Tab key starts from.
  const tabs = byId('tabs'), current = tabs.querySelector('[aria-current]');
  if (current) tabs.scrollLeft = current.offsetLeft - tabs.offsetLeft - (tabs.clientWidth - current.offsetWidth) / 2;
}

function showTools(number, figures) {
  patch(byId('chapter'), report.maps.map((map, index) => h('option', {value: map.key}, index ? map.title : 'Overview')));
  byId('chapter').selectedIndex = number;
  patch(byId('heat-player'), playerOptions(everyPlaytest()));
  byId('heat-player').value = figures?.player;
  byId('heat-player').hidden = !byId('heat').checked || everyPlaytest().length < 2;
  byId('heat').disabled = !figures;
  // Setting it as it is being typed in would move the caret.
  if (byId('search').value !== (place.q ?? '')) byId('search').value = place.q ?? '';
}

function playOn(finding) {
  const lit = new Set(finding.about ? [finding.about] : []), pairs = new Set();
  finding.story.forEach((visit, index) => {
    const here = [visit.card, ...visit.clues.flatMap(key => [cardAt(key)?.deck, key]).filter(Boolean)], next = finding.story[index + 1]?.card;
    here.forEach((key, at) => {
      lit.add(key);
      [...here.slice(at + 1), next].forEach(to => pairs.add(`${key} ${to}`));
    });
  });
  return {lit: lit.size ? lit : null, pairs, pinned: pinOf(finding)};
}

function showMap() {
  const number = chapterNumber(place.chapter) ?? 0, figures = playtestBy(place.player), finding = findingAt(place);
  const chosen = (cardAt(place.card) ?? subjectAt(place.card)) && place.card, found = place.q?.trim() && !finding && !chosen ? matches(place.q) : null;
  showTools(number, figures);
  document.body.classList.toggle('has-choice', Boolean(chosen || finding));
  storyMap.show(report.maps[number]);
  const listed = subjectAt(chosen) ? sitesOf(subjectAt(chosen)).map(site => site.key) : found;
  const light = finding ? playOn(finding) : {lit: listed && new Set(listed.map(key => storyMap.keyFor(key)))};
  storyMap.highlight({...light, chosen: storyMap.keyFor(chosen), noted: new Set(realNotes().map(keyOf))});
  storyMap.colour(key => shareMet(figures, key));
  const firstSite = subjectAt(chosen) && !storyMap.boxes.has(chosen) ? listed.find(key => storyMap.boxes.has(key)) : null;
  storyMap.turnTo(storyMap.keyFor(firstSite ?? chosen ?? light.pinned ?? finding?.about));
  storyMap.svg.classList.toggle('no-clues', !byId('show-clues').checked);
  storyMap.svg.classList.toggle('no-returns', !byId('show-returns').checked);
  storyMap.svg.classList.toggle('heat', byId('heat').checked);
  if (finding) redraw(byId('panel'), `finding ${finding.name}`, findingPanel(finding));
  else if (chosen) redraw(byId('panel'), chosen, subjectAt(chosen) ? subjectPanel(chosen) : cardPanel(chosen));
  else if (found) redraw(byId('panel'), `search ${place.q}`, searchPanel(place.q, found));
  else redraw(byId('panel'), `chapter ${report.maps[number].key}`, chapterPanel(number));
}

function fillScreen(fills) {
  document.body.classList.toggle('map-fills', fills);
  byId('fill-screen').ariaPressed = String(fills);
}

function pick(key) {
  scrolls.delete(key);
  if (key?.startsWith('chapter:')) go(onMap({chapter: report.maps[key.slice('chapter:'.length)].key}));
  else go(onMap({card: (cardAt(key) ?? subjectAt(key)) && key, chapter: storyMap.key === 'overview' && cardAt(key) ? null : place.chapter}));
}

function listenToControls() {
  storyMap.listen((key, byKeyboard) => {
    pick(key);
    if (byKeyboard && (cardAt(key) ?? deckAt(key))) focusContent();
  });
  byId('chapter').onchange = ({target}) => go(onMap({chapter: target.value}));
  byId('heat-player').onchange = ({target}) => go({player: target.value});
  // A whole search is one step back.
  byId('search').oninput = ({target}) => go(onMap({q: target.value}), {replace: Boolean(place.q && target.value)});
  byId('list-view').onchange = ({target}) => go({[target.dataset.sets]: target.value});
  byId('enlarged').onclick = () => byId('enlarged').close();
  byId('skip').onclick = event => { event.preventDefault(); focusContent(); };
  for (const id of TOGGLES) byId(id).onchange = show;
  byId('fill-screen').onclick = () => fillScreen(!document.body.matches('.map-fills'));
  addEventListener('popstate', () => { show(); restoreFocus(); });
  addEventListener('click', event => {
    const {target} = event, folding = target.closest('summary')?.parentElement.dataset.fold;
    if (target.closest('a[href^="#"]')) noteFocus(target.closest('a'));
    if (folding) {
      event.preventDefault();
      if (!unfolded.delete(folding)) unfolded.add(folding);
      show();
    } else if (target.dataset.proves) {
      asked.thorough = target.dataset.proves;
      show();
    } else if (target.closest('[data-enlarges]')) enlarge(target.closest('[data-enlarges]').firstChild);
    // A card that is come to by a link is read from its top; by Back or a tab, from where it was left.
    else if (target.closest('main a')) scrolls.delete(cardLinkedTo(target.closest('a')));
  });
}

// What the address doesn't hold.
function keepAcrossReloads() {
  const key = `storydeck report ${location.pathname}`, kept = stored('sessionStorage', key);
  addEventListener('pagehide', () => {
    noteScrolls();
    stored('sessionStorage', key, {address: location.hash, cameras: [...storyMap.cameras], scrolls: [...scrolls], unfolded: [...unfolded], toggles: TOGGLES.map(id => byId(id).checked)});
  });
  if (kept?.address !== location.hash) return;
  TOGGLES.forEach((id, index) => { byId(id).checked = kept.toggles[index]; });
  storyMap.cameras = new Map(kept.cameras);
  kept.scrolls.forEach(([subject, top]) => scrolls.set(subject, top));
  kept.unfolded.forEach(name => unfolded.add(name));
}

if (report.live) followServer();
if (!location.hash && hasErrors()) history.replaceState(null, '', addressOf({view: 'findings'}));
listenToControls();
listenToKeys();
keepAcrossReloads();
show();
