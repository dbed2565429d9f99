// Runs a saved program. It knows guards, effects and edges, and nothing of the rules of play.
function unknown(what, name) { throw new Error(`Unknown ${what}: ${name}`); }

class Play {
  constructor(core, silentSteps) {
    if (core.format !== 3) unknown('format of program', core.format);
    Object.assign(this, {core, silentSteps, moves: [], knownChoices: [], knownEdges: []});
    const values = core.variables.map(variable => variable.start);
    // One entry for each point at which play rested, with the steps that led there.
    this.rests = [this.run([{node: core.start, before: values, values, notes: []}])];
  }

  get now() { return this.rests.at(-1).at(-1); }
  get place() { return this.placeOf(this.now); }
  placeOf(step) { return this.core.places[this.core.nodes[step.node][0]]; }

  sum([constant, addends], values) {
    const term = (variable, table) => table.length ? table[values[variable] - this.core.variables[variable].low] : values[variable];
    return addends.reduce((total, [variable, factor, table]) => total + factor * term(variable, table), constant);
  }

  holds(guard, values) {
    if (typeof guard === 'boolean') return guard;
    const [kind, ...parts] = guard;
    switch (kind) {
      case 'in': return parts[1] <= values[parts[0]] && values[parts[0]] <= parts[2];
      case 'sum': return this.sum(parts[0], values) >= 0;
      case 'not': return !this.holds(parts[0], values);
      case 'and': return parts.every(part => this.holds(part, values));
      case 'or': return parts.some(part => this.holds(part, values));
      default: return unknown('guard', kind);
    }
  }

  apply(effects, step) {
    const put = (variable, value) => {
      const {low, high} = this.core.variables[variable];
      step.values[variable] = Math.min(Math.max(value, low), high);
    };
    for (const [kind, first, second, third] of effects) {
      switch (kind) {
        case 'note': step.notes.push(first); break;
        case 'if': this.apply(this.holds(first, step.values) ? second : third, step); break;
        case 'set': put(first, second); break;
        case 'add': put(first, step.values[first] + second); break;
        case 'assign': put(first, this.sum(second, step.values)); break;
        default: unknown('effect', kind);
      }
    }
    return step;
  }

  // A node's choices. Each has its row of the program, its guard, and a way for each of its outcomes.
  choicesAt(node) {
    if (this.knownChoices[node]) return this.knownChoices[node];
    const {nodes, menus, actions, guards} = this.core, choices = this.knownChoices[node] = [];
    const guardOf = row => row.guard === undefined || guards[row.guard];
    for (let at = 1; at < nodes[node].length; at += 2) {
      for (const row of menus[nodes[node][at + 1]].map(number => actions[number])) {
        const outcomes = row.outcomes?.map(number => actions[number]) ?? [row];
        choices.push({row, guard: guardOf(row), ways: outcomes.map(action => ({to: node + nodes[node][at], action, guard: guardOf(action)}))});
      }
    }
    return choices;
  }

  // The ways of all its choices together, for whatever asks only what is possible.
  edges(node) { return this.knownEdges[node] ??= this.choicesAt(node).flatMap(choice => choice.ways); }

  // Every way on from a step, open or not.
  ways({node, values}) { return this.edges(node).map(({to, action, guard}) => ({to, action, isOpen: this.holds(guard, values)})); }

  take(from, {to, action}) {
    const step = {node: to, action, before: from.values, values: action.effects ? [...from.values] : from.values, notes: []};
    return this.apply(action.effects ?? [], step);
  }

  // Goes on until play waits, ends, or comes round to the same place in the same state.
  run(steps) {
    const arrivals = new Set();
    for (let at = steps[0], ways; !this.placeOf(at).waits && (ways = this.ways(at)).length; at = steps.at(-1)) {
      if (this.placeOf(at).canRecur) {
        const arrival = `${at.node} ${at.values}`;
        if (arrivals.has(arrival) || steps.length > this.silentSteps) break;
        arrivals.add(arrival);
      }
      steps.push(this.take(at, ways.find(way => way.isOpen)));
    }
    return steps;
  }

  // Those where play waits now, open or not.
  choices() { return this.place.waits ? this.choicesAt(this.now.node) : []; }
  legal() { return this.place.waits ? this.ways(this.now).filter(way => way.isOpen) : []; }
  possible(choice, {values} = this.now) { return choice.ways.filter(way => this.holds(way.guard, values)); }

  // The move that an open choice turns out to be. `luck` is from 0 up to 1.
  sample(choice, luck = Math.random()) {
    const ways = this.possible(choice);
    const weights = ways.map(({action}) => action.weight ? this.sum(action.weight, this.now.values) : 1);
    let left = luck * weights.reduce((total, weight) => total + weight);
    for (const [index, weight] of weights.entries()) {
      left -= weight;
      if (left < 0) return ways[index].action.move;
    }
    return ways.at(-1).action.move; // Rounding left something over.
  }

  make(move) {
    const way = this.legal().find(each => each.action.move === move);
    if (!way) return false;
    this.rests.push(this.run([this.take(this.now, way)]));
    this.moves.push(move);
    return true;
  }

  // The steps that would follow this one on the same card, through as many rolls of the dice.
  ahead(first, rolls, most) {
    const steps = [first];
    let {role, waits} = this.placeOf(first);
    while (!waits && role !== 'card' && this.edges(steps.at(-1).node).length && steps.length < most) {
      steps.push(this.take(steps.at(-1), this.ways(steps.at(-1)).find(way => way.isOpen)));
      ({role, waits} = this.placeOf(steps.at(-1)));
    }
    const last = steps.at(-1), chances = rolls > 0 && role === 'roll' ? this.choicesAt(last.node).filter(choice => choice.row.outcomes) : [];
    const outcomes = chances.flatMap(choice => this.possible(choice, last));
    return [...steps, ...outcomes.flatMap(way => this.ahead(this.take(last, way), rolls - 1, most))];
  }

  undo() { if (this.moves.pop()) this.rests.pop(); }

  // Names and values: those of one owner, if it is given.
  valuesOf(kind, owner) {
    const isWanted = variable => variable.kind === kind && (!owner || variable.owner === owner);
    return this.core.variables.flatMap((variable, index) => isWanted(variable) ? [[variable.name, this.now.values[index]]] : []);
  }

  // Each name as many times as its value.
  copiesOf(kind) { return this.valuesOf(kind).flatMap(([id, copies]) => Array(copies).fill(id)); }

  // The same as `storydeck play --format json` gives.
  summary() {
    const {chapter, card, role, canRecur} = this.place, party = this.copiesOf('in_party');
    const decks = this.core.decks.filter(deck => deck.chapter === 0 || deck.chapter === chapter);
    const pile = (deck, kind) => this.copiesOf(kind).filter(id => deck.clues.includes(id)).sort();
    return {
      chapter, card, over: role === 'over',
      psychic: this.valuesOf('psychic')[0][1], danger_position: this.valuesOf('danger')[0][1],
      inventory: this.copiesOf('has').sort(),
      counters: Object.fromEntries(this.valuesOf('counter')), next: this.legal().map(way => way.action.move), loop: canRecur,
      party, heroes: Object.fromEntries(party.map(id => [id, Object.fromEntries(this.valuesOf('own', `hero:${id}`))])),
      decks: Object.fromEntries(decks.map(deck => [deck.id, {stack: pile(deck, 'stack'), discards: pile(deck, 'discards')}])),
    };
  }
}
