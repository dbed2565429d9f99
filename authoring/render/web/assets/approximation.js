// Looks for a way to an end of the game, allowing more than real play does. So where it finds none, there is none.
// It follows a few tracked variables exactly, and gives each other one a range that holds all that it can ever be.

// Gives out first what is nearest to an end of the game, and leaves out what is no way to one.
class Frontier {
  constructor(distances) { Object.assign(this, {distances, byDistance: [], least: 0, met: new Set()}); }

  add(state, key, handicap = 0) {
    const distance = this.distances[state.node] + handicap;
    if (Number.isNaN(distance) || this.met.has(key)) return;
    this.met.add(key);
    (this.byDistance[distance] ??= []).push(state);
    this.least = Math.min(this.least, distance);
  }

  take() {
    while (this.least < this.byDistance.length && !this.byDistance[this.least]?.length) this.least++;
    return this.byDistance[this.least]?.pop();
  }
}

// A state here has a value for each tracked variable, or null where that isn't known.
class Approximation {
  constructor(play, distances, tracked, start) {
    Object.assign(this, {play, distances, variables: play.core.variables});
    this.slots = new Map(tracked.map((variable, slot) => [variable, slot]));
    this.ranges = start.values.map(value => [value, value]);
    this.start = {node: start.node, values: tracked.map(variable => start.values[variable])};
  }

  range(variable, values) {
    if (!this.slots.has(variable)) return this.ranges[variable];
    const value = values[this.slots.get(variable)];
    return value === null ? [this.variables[variable].low, this.variables[variable].high] : [value, value];
  }

  sum([constant, addends], values) {
    return addends.reduce(([least, most], [variable, factor, table]) => {
      const [low, high] = this.range(variable, values), base = this.variables[variable].low;
      const terms = (table.length ? table.slice(low - base, high - base + 1) : [low, high]).map(term => term * factor);
      return [least + terms.reduce((a, b) => Math.min(a, b)), most + terms.reduce((a, b) => Math.max(a, b))];
    }, [constant, constant]);
  }

  // Whether the guard may have this truth value.
  may(truth, guard, values) {
    if (typeof guard === 'boolean') return guard === truth;
    const [kind, ...parts] = guard;
    switch (kind) {
      case 'in': {
        const [low, high] = this.range(parts[0], values);
        return truth ? low <= parts[2] && parts[1] <= high : low < parts[1] || parts[2] < high;
      }
      case 'sum': return truth ? this.sum(parts[0], values)[1] >= 0 : this.sum(parts[0], values)[0] < 0;
      case 'not': return this.may(!truth, parts[0], values);
      case 'and': case 'or': return parts[(kind === 'and') === truth ? 'every' : 'some'](part => this.may(truth, part, values));
      default: return unknown('guard', kind);
    }
  }

  // Every state that the effects may lead to.
  after(effects, values) {
    return effects.reduce((states, effect) => {
      const next = states.flatMap(each => this.afterOne(effect, each));
      return next.length > 1 ? [...new Map(next.map(each => [String(each), each])).values()] : next;
    }, [values]);
  }

  afterOne([kind, first, second, third], values) {
    switch (kind) {
      case 'note': return [values];
      case 'if': return [true, false].flatMap(truth => this.may(truth, first, values) ? this.after(truth ? second : third, values) : []);
      case 'set': return [this.put(first, [second, second], values, false)];
      case 'add': return [this.put(first, this.range(first, values).map(end => end + second), values, true)];
      case 'assign': return [this.put(first, this.sum(second, values), values, true)];
      default: return unknown('effect', kind);
    }
  }

  // A range that may creep is widened all the way at once.
  put(variable, range, values, mayCreep) {
    const {low, high} = this.variables[variable], [least, most] = range.map(end => Math.min(Math.max(end, low), high));
    if (this.slots.has(variable)) return values.map((value, slot) => slot !== this.slots.get(variable) ? value : least === most ? least : null);
    const known = this.ranges[variable];
    if (least < known[0]) [known[0], this.hasWidened] = [mayCreep ? low : least, true];
    if (most > known[1]) [known[1], this.hasWidened] = [mayCreep ? high : most, true];
    return values;
  }

  // The edges of a way to an end of the game, or false if a whole pass finds none and widens no range.
  * way() {
    do {
      this.hasWidened = false;
      const frontier = new Frontier(this.distances);
      frontier.add(this.start, `${this.start.node} ${this.start.values}`);
      for (let state; (state = frontier.take());) {
        if (this.distances[state.node] === 0) return Approximation.edgesTo(state);
        const edges = this.play.edges(state.node);
        for (const edge of edges.filter(each => this.may(true, each.guard, state.values))) {
          for (const values of this.after(edge.action.effects ?? [], state.values)) frontier.add({node: edge.to, values, edge, from: state}, `${edge.to} ${values}`);
        }
        yield edges.length;
      }
    } while (this.hasWidened);
    return false;
  }

  static edgesTo(last) {
    const edges = [];
    for (let state = last; state.from; state = state.from) edges.push(state.edge);
    return edges.reverse();
  }
}
