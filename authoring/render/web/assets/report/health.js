// Says when the page can no longer be believed. It runs first, so that it sees any other script fail.
const health = {
  doubts: new Map(),

  // An empty `reason` takes that doubt away.
  doubt(source, reason) {
    if ((this.doubts.get(source) ?? '') === reason) return;
    if (reason) this.doubts.set(source, reason);
    else this.doubts.delete(source);
    byId('stale').hidden = !this.doubts.size;
    fill(byId('stale'), [...this.doubts.values()].map(each => h('p', null, h('strong', null, 'This page may be out of date. '), withCode(each))));
    this.showVerdict();
  },

  showVerdict(verdict = this.verdict) {
    this.verdict = verdict;
    const {words, tone} = this.doubts.size ? {words: 'Out of date', tone: 'warning'} : verdict ?? {};
    if (byId('verdict').textContent !== words) fill(byId('verdict'), words);
    byId('verdict').className = tone;
  },

  failed(error) {
    this.doubt('script', `One of its scripts failed (${error?.message ?? error}). Reload it, or run \`storydeck validate\`.`);
  },
};

function withCode(text) {
  return text.split('`').map((part, index) => index % 2 ? h('code', null, part) : part);
}

addEventListener('error', event => health.failed(event.error ?? event.message));
addEventListener('unhandledrejection', event => health.failed(event.reason));
