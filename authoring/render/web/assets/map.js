// The map: drawing a chapter, panning and zooming, and lighting things up.
const storyMap = {
  svg: byId('map'), world: byId('world'), chapter: null, camera: {x: 0, y: 0, zoom: 1}, boxes: new Map(),

  show(chapter) {
    if (chapter === this.chapter) return;
    this.chapter = chapter;
    // Our own SVG, in which authors' text is already escaped.
    this.world.innerHTML = data.maps[chapter].svg;
    this.boxes = new Map();
    for (const box of this.world.querySelectorAll('.box:not(.stub)')) {
      this.boxes.set(box.dataset.key, box);
      box.setAttribute('tabindex', 0);
      box.setAttribute('role', 'button');
      box.setAttribute('aria-label', [...box.querySelectorAll('text')].map(text => text.textContent).join(', '));
    }
    this.classify();
    this.fit(false);
  },

  classify() {
    const leadsOn = key => !key.startsWith('clue:') || (data.cards[key]?.leadsOn ?? false);
    for (const part of this.world.querySelectorAll('.box, .arrow')) {
      const ends = [part.dataset.key, part.dataset.from, part.dataset.to].filter(Boolean);
      part.classList.toggle('of-clue', ends.some(key => key.startsWith('clue:')));
      part.classList.toggle('leads-on', ends.every(leadsOn));
      part.classList.toggle('of-return', part.matches('.return, .stub') && (part.matches('.return') || part.textContent.startsWith('return')));
    }
  },

  move(camera) {
    Object.assign(this.camera, camera);
    const {x, y, zoom} = this.camera;
    this.world.setAttribute('transform', `translate(${x} ${y}) scale(${zoom})`);
  },

  // At first a tall chapter is shown from its start, at a size that can be read.
  fit(whole) {
    const {width, height} = data.maps[this.chapter], view = this.svg.getBoundingClientRect();
    const across = Math.min((view.width - 40) / width, 1.2), down = (view.height - 40) / height;
    const zoom = Math.max(whole ? Math.min(across, down) : Math.max(across, view.width > 600 ? 0.95 : 0.7), 0.005);
    const inView = [...this.boxes.values()].map(box => box.transform.baseVal[0].matrix).filter(({f}) => f * zoom < view.height).map(({e}) => e);
    const centre = whole || !inView.length ? width / 2 : (Math.min(...inView) + Math.max(...inView)) / 2;
    this.move({zoom, x: view.width / 2 - centre * zoom, y: Math.max((view.height - height * zoom) / 2, 20)});
    if (!whole && this.boxes.size) this.reveal(this.boxes.keys().next().value);
  },

  zoomBy(factor, at) {
    const view = this.svg.getBoundingClientRect(), {x, y, zoom} = this.camera;
    const [px, py] = at ? [at.x - view.left, at.y - view.top] : [view.width / 2, view.height / 2];
    const scale = Math.min(Math.max(zoom * factor, 0.005), 4) / zoom;
    this.move({zoom: zoom * scale, x: px - (px - x) * scale, y: py - (py - y) * scale});
  },

  reveal(key) {
    const box = this.boxes.get(key);
    if (!box) return;
    const view = this.svg.getBoundingClientRect(), at = box.getBoundingClientRect();
    const inView = at.left >= view.left && at.right <= view.right && at.top >= view.top && at.bottom <= view.bottom;
    if (inView && this.camera.zoom >= 0.45) return;
    const {e, f} = box.transform.baseVal[0].matrix, zoom = Math.max(this.camera.zoom, 0.7);
    this.move({zoom, x: view.width / 2 - e * zoom, y: Math.min(view.height / 2 - f * zoom, 40)});
  },

  // `lit` and `pairs` are card keys and "from to" pairs; null leaves everything at full strength.
  highlight({chosen, lit, pairs, pinned}) {
    this.svg.classList.toggle('dimmed', lit != null);
    for (const [key, box] of this.boxes) {
      box.classList.toggle('chosen', key === chosen);
      box.classList.toggle('lit', key !== chosen && (lit?.has(key) ?? false));
    }
    for (const arrow of this.world.querySelectorAll('.arrow')) {
      arrow.classList.toggle('lit', pairs?.has(`${arrow.dataset.from} ${arrow.dataset.to}`) ?? false);
    }
    this.world.querySelector('.pin')?.remove();
    const box = this.boxes.get(pinned);
    if (box) {
      const {e, f} = box.transform.baseVal[0].matrix;
      this.world.insertAdjacentHTML('beforeend', `<g class="pin" transform="translate(${e} ${f + box.getBBox().y - 4})">
        <rect x="-66" y="-29" width="132" height="22" rx="11"/><path d="M-6-8h12L0 0z"/>
        <text y="-14" text-anchor="middle">point of no return</text></g>`);
    }
  },

  colour(shareOf) {
    for (const [key, box] of this.boxes) {
      const share = shareOf(key);
      if (share == null) continue;
      box.style.setProperty('--heat', `hsl(195 60% ${96 - 70 * share}%)`);
      box.style.setProperty('--on-heat', share > 0.72 ? '#fff' : '#10181f');
    }
  },

  listen(onPick) {
    const pointers = new Map();
    let travelled = 0;
    this.svg.addEventListener('pointerdown', event => { pointers.set(event.pointerId, event); travelled = 0; });
    addEventListener('pointermove', event => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const other = [...pointers.values()].find(each => each.pointerId !== event.pointerId);
      const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
      travelled += apart(event, last);
      if (other) this.zoomBy(apart(event, other) / (apart(last, other) || 1), other);
      else this.move({x: this.camera.x + event.x - last.x, y: this.camera.y + event.y - last.y});
      pointers.set(event.pointerId, event);
    });
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, event => pointers.delete(event.pointerId));
    this.svg.addEventListener('click', event => travelled < 6 && onPick(event.target.closest('.box')?.dataset.key));
    this.svg.addEventListener('wheel', event => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015)), event);
    }, {passive: false});
    this.world.addEventListener('focusin', event => event.target.matches(':focus-visible') && this.reveal(event.target.dataset.key));
    this.svg.addEventListener('keydown', event => {
      const pan = {ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]}[event.key];
      const zoom = {'+': 1.25, '=': 1.25, '-': 0.8}[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (pan) this.move({x: this.camera.x + 80 * pan[0], y: this.camera.y + 80 * pan[1]});
      else if (zoom) this.zoomBy(zoom);
      else if (event.key === 'Enter' || event.key === ' ') onPick(event.target.dataset.key);
      else return;
      event.preventDefault();
    });
    byId('zoom-in').onclick = () => this.zoomBy(1.25);
    byId('zoom-out').onclick = () => this.zoomBy(0.8);
    byId('zoom-fit').onclick = () => this.fit(true);
  },
};
