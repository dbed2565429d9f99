// Ties the views together. Where the reader is lives in the address, so a link or a reload keeps it.
const VIEWS = {
  map: ['Map'], findings: ['Findings', data.findings.length, findingsView], returns: ['Returns', data.returns.length, returnsView],
  items: ['Items', data.items.length, itemsView], playtest: ['Playtest', 0, playtestView], files: ['Files', 0, filesView],
};
const TOGGLES = ['show-clues', 'show-returns', 'heat'];
const currentPlace = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function playOn(finding) {
  const lit = new Set(finding.about ? [finding.about] : []), pairs = new Set();
  finding.story.forEach((visit, index) => {
    const here = [visit.card, ...visit.clues], next = finding.story[index + 1]?.card;
    here.forEach((key, at) => {
      lit.add(key);
      [...here.slice(at + 1), next].forEach(to => pairs.add(`${key} ${to}`));
    });
  });
  return {lit: lit.size ? lit : null, pairs, pinned: finding.story.find(visit => visit.noReturn)?.card};
}

function showMap(place) {
  const finding = data.findings.find(each => each.name === place.finding), query = byId('search').value.trim();
  const found = query && !finding ? matches(query) : null;
  const light = finding ? playOn(finding) : {lit: found && new Set(found)};
  const chosen = data.cards[place.card] ? place.card : null, focus = chosen ?? light.pinned ?? finding?.about;
  const chapter = data.cards[focus]?.chapter || finding?.chapter || Number(place.chapter ?? storyMap.chapter ?? 1);
  storyMap.show(data.maps[chapter] ? chapter : 0);
  byId('chapter').value = storyMap.chapter;
  storyMap.highlight({...light, chosen});
  storyMap.colour(shareMet);
  storyMap.reveal(focus);
  storyMap.svg.classList.toggle('no-clues', !byId('show-clues').checked);
  storyMap.svg.classList.toggle('no-returns', !byId('show-returns').checked);
  storyMap.svg.classList.toggle('heat', byId('heat').checked);
  // Stepping through a play leaves its list as it is, with the keyboard's focus.
  if (finding && byId('panel').dataset.finding === finding.name) return;
  byId('panel').dataset.finding = finding?.name ?? '';
  fill(byId('panel'), finding ? findingPanel(finding) : chosen ? cardPanel(chosen) : found ? searchPanel(found) : chapterPanel(storyMap.chapter)).scrollTop = 0;
}

function show() {
  const place = currentPlace(), view = Object.hasOwn(VIEWS, place.view ?? '') ? place.view : 'map', focused = document.activeElement?.id;
  for (const tab of byId('tabs').children) tab.ariaCurrent = tab.dataset.view === view ? 'page' : null;
  byId('map-view').hidden = view !== 'map';
  byId('list-view').hidden = view === 'map';
  if (view === 'map') return showMap(place);
  if (byId('list-view').dataset.view !== view) byId('list-view').scrollTop = 0;
  fill(byId('list-view'), VIEWS[view][2](place)).dataset.view = view;
  if (focused) byId(focused)?.focus();
}

function showHeader() {
  const counts = SEVERITIES.map(severity => [severity, data.findings.filter(each => each.severity === severity).length]).filter(([, count]) => count);
  const words = counts.map(([severity, count]) => `${count} ${severity}${count === 1 ? '' : 's'}`), worst = counts[0]?.[0];
  byId('title').textContent = data.title;
  byId('size').textContent = data.size;
  fill(byId('verdict'), (worst === 'error' ? words : ['No errors', ...words]).join(', ')).className = worst && worst !== 'note' ? worst : 'good';
  fill(byId('tabs'), Object.entries(VIEWS).map(([view, [name, count]]) => h('a', {href: href({view}), 'data-view': view}, name, count > 0 && h('small', null, String(count)))));
  fill(byId('chapter'), data.maps.map((map, index) => h('option', {value: index}, index ? map.title : 'Overview')));
  byId('heat').disabled = data.playtests.length === 0;
}

function keepPlaceAcrossReloads() {
  const key = `storydeck report ${location.pathname}`, kept = stored('sessionStorage', key), scrollers = ['panel', 'list-view'];
  addEventListener('pagehide', () => stored('sessionStorage', key, {
    hash: location.hash, chapter: storyMap.chapter, camera: storyMap.camera, search: byId('search').value,
    toggles: TOGGLES.map(id => byId(id).checked), scrolls: scrollers.map(id => byId(id).scrollTop),
  }));
  if (kept?.hash !== location.hash) return show();
  byId('search').value = kept.search;
  TOGGLES.forEach((id, index) => { byId(id).checked = kept.toggles[index]; });
  if (data.maps[kept.chapter] && !currentPlace().view?.match(/^(?!map$)/)) storyMap.show(kept.chapter);
  show();
  if (storyMap.chapter === kept.chapter) storyMap.move(kept.camera);
  scrollers.forEach((id, index) => { byId(id).scrollTop = kept.scrolls[index]; });
}

function go(place) {
  history.pushState(null, '', href(place));
  show();
}

showHeader();
storyMap.listen(key => go(key?.startsWith('chapter:') ? {chapter: key.slice(8)} : data.cards[key] ? {card: key, chapter: data.cards[key].chapter} : {chapter: storyMap.chapter}));
byId('chapter').onchange = ({target}) => go({chapter: target.value});
byId('search').oninput = () => { history.replaceState(null, '', href({chapter: storyMap.chapter})); show(); };
byId('search').onkeydown = ({key, target}) => key === 'Enter' && target.value.trim() && matches(target.value).length ? go({card: matches(target.value)[0]}) : undefined;
for (const id of TOGGLES) byId(id).onchange = show;
addEventListener('hashchange', show);
addEventListener('keydown', event => {
  if (event.key === '/' && !byId('map-view').hidden && event.target !== byId('search')) {
    event.preventDefault();
    byId('search').focus();
  } else if (event.key === 'Escape' && !byId('map-view').hidden) go({chapter: storyMap.chapter});
});
keepPlaceAcrossReloads();
