// Runs before a story format loads: a clock that only moves when asked, seeded chance, and a view of the open links.
(() => {
  let now = 0, lastId = 0, seed = Number(location.search.slice(1)) + 1;
  const timers = new Map(), started = Date.now();
  const later = (run, delay, every, values = []) => {
    timers.set(++lastId, {run: () => run(...values), at: now + Math.max(Number(delay) || 0, 1), every});
    return lastId;
  };
  window.setTimeout = (run, delay, ...values) => later(run, delay, 0, values);
  window.setInterval = (run, delay, ...values) => later(run, delay, Math.max(Number(delay) || 0, 10), values);
  window.requestAnimationFrame = (run) => later(() => run(now), 20, 0);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => timers.delete(id);
  performance.now = () => now;
  Date.now = () => started + now;
  Math.random = () => (seed = (seed * 48271 + 11) % 2147483647) * 7919 % 100003 / 100003;
  window.alert = window.open = () => null;
  window.confirm = () => true;
  window.prompt = (_, answer) => answer;
  delete Document.prototype.startViewTransition;

  const breathe = () => new Promise((done) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  });
  const wait = async (milliseconds) => {
    const end = now + milliseconds;
    await breathe();
    for (let turn = 0; ; turn++) {
      const [id, timer] = [...timers].reduce((a, b) => (b[1].at < a[1].at ? b : a), [0, {at: Infinity}]);
      if (timer.at > end) break;
      now = timer.at;
      if (timer.every) timer.at += timer.every; else timers.delete(id);
      try { timer.run(); } catch { /* A story's own fault, which a browser would only log. */ }
      await (turn < 12 ? breathe() : null);
    }
    now = end;
    await breathe();
  };

  const passage = () => [...document.querySelectorAll('tw-passage, #passages .passage, .passage, article')]
    .filter((each) => !each.closest('.transition-out, .passage-out, #ui-dialog')).pop() ?? document.body;
  const LINKS = 'tw-link, .enchantment-link, .link-internal, .link-broken, .macro-link, .macro-button, ' +
    'a[data-passage], passage-link, reveal-link, a[data-cb-go]';
  const links = () => [...passage().querySelectorAll(LINKS)].filter((each) =>
    !each.closest('tw-sidebar, .macro-cycle, tw-expression[name="cyclinglink"], tw-expression[name="seqlink"]') &&
    !each.querySelector(LINKS));
  const pictureName = (picture) => !picture ? '' :
    picture.alt || picture.title || picture.getAttribute('src').replace(/^data:.*/s, '').split('/').pop().replace(/\.[^.]*$/, '');
  const look = () => {
    const copy = passage().cloneNode(true);
    copy.querySelectorAll('tw-sidebar, tw-error, .error-view, style, script, select').forEach((each) => each.remove());
    return {
      links: links().map((each) => ({
        label: each.textContent.trim() || pictureName(each.querySelector('img')),
        undoes: !!each.closest('.macro-back, tw-expression[name="linkundo"]'),
      })),
      broken: [...passage().querySelectorAll('tw-broken-link')].map((each) => each.textContent),
      text: copy.textContent,
      errors: [...passage().querySelectorAll('tw-error, .error')].map((each) => each.textContent),
      turn: passage().turn ??= ++lastId,
    };
  };
  const fillIn = async () => {
    for (const box of document.querySelectorAll('input[type=text], textarea')) {
      if (box.value) continue;
      box.value = 'Sam';
      for (const name of ['input', 'change']) box.dispatchEvent(new Event(name, {bubbles: true}));
    }
    const okay = document.querySelector('tw-dialog tw-link');
    if (okay) {
      okay.click();
      await wait(300);
    }
    return look();
  };
  window.reader = {
    wait: async (milliseconds) => { await wait(milliseconds); return fillIn(); },
    enter: async () => {
      passage().querySelector('input')?.dispatchEvent(new KeyboardEvent('keypress', {key: 'Enter', which: 13, keyCode: 13, bubbles: true}));
      await wait(300);
      return look();
    },
    click: async (index) => { links()[index].click(); await wait(300); return fillIn(); },
  };
})();
