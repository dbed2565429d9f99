// Runs a saved core. It knows guards, effects and edges, and nothing of the rules of play.
class Play {
  constructor(core, silentSteps) {
    Object.assign(this, {core, silentSteps, moves: []});
    // One entry for each point at which play waited, with the steps that led there.
    this.rests = [this.run([{node: core.start, values: core.variables.map(variable => variable.start), notes: []}])];
  }

  get now() { return this.rests.at(-1).at(-1); }
  get node() { return this.core.nodes[this.now.node]; }

  holds(guard, values) {
    if (typeof guard === 'boolean') return guard;
    const [kind, ...parts] = guard;
    if (kind === 'in') return parts[1] <= values[parts[0]] && values[parts[0]] <= parts[2];
    if (kind === 'not') return !this.holds(parts[0], values);
    return parts[kind === 'and' ? 'every' : 'some'](part => this.holds(part, values));
  }

  apply(effects, step) {
    for (const [kind, first, second, third] of effects) {
      if (kind === 'note') step.notes.push(first);
      else if (kind === 'if') this.apply(this.holds(first, step.values) ? second : third, step);
      else if (kind === 'set') step.values[first] = second;
      else step.values[first] = Math.min(Math.max(step.values[first] + second, this.core.variables[first].low), this.core.variables[first].high);
    }
    return step;
  }

  open({node, values}) {
    return this.core.nodes[node].edges.flatMap(edge => {
      const actions = edge.menu ? this.core.menus[edge.menu[0]].slice(0, edge.menu[1]) : [[edge.move, this.core.guards[edge.guard] ?? true, edge.effects ?? []]];
      return actions.filter(([, guard]) => this.holds(guard, values)).map(([move, , effects]) => ({edge, move, effects}));
    });
  }

  take(from, {edge, move, effects}) {
    const step = {node: edge.to, edge, move, before: from.values, values: effects.length ? [...from.values] : from.values, notes: []};
    return this.apply(effects, step);
  }

  run(steps) {
    const arrivals = new Set();
    for (let at = steps[0], node; !(node = this.core.nodes[at.node]).waits && node.edges.length; at = steps.at(-1)) {
      if (node.role === 'card') {
        const arrival = `${at.node} ${at.values}`;
        if (arrivals.has(arrival) || steps.length > this.silentSteps) break;
        arrivals.add(arrival);
      }
      steps.push(this.take(at, this.open(at)[0]));
    }
    return steps;
  }

  legal() { return this.node.waits ? this.open(this.now) : []; }

  make(move) {
    const way = this.legal().find(each => each.move === move);
    if (!way) return false;
    this.rests.push(this.run([this.take(this.now, way)]));
    this.moves.push(move);
    return true;
  }

  undo() { if (this.moves.pop()) this.rests.pop(); }

  valuesOf(kind) {
    return this.core.variables.flatMap((variable, index) => variable.kind === kind ? [[variable.name, this.now.values[index]]] : []);
  }

  // The same as `storydeck play --format json` gives.
  summary() {
    return {
      chapter: this.node.chapter, card: this.node.card, over: this.node.role === 'over',
      psychic: this.valuesOf('psychic')[0][1], danger_position: this.valuesOf('danger')[0][1],
      inventory: this.valuesOf('has').filter(([, held]) => held).map(([id]) => id).sort(),
      counters: Object.fromEntries(this.valuesOf('counter')), next: this.legal().map(way => way.move), loop: this.node.role === 'card',
    };
  }
}
