// Proves that a play can still be finished, or that it can't. Like the machine, it knows only guards, effects and edges.
//
// A yes is a real play to the end. A no comes from the approximation: where that finds a way that no real play can
// follow, it tracks the variables at fault, and looks again. If the work allowed runs out first, the answer is null.
// Searches are generators that yield the work that they do, so that the page can pause them.
const WORK_FOR_A_QUESTION = 600_000, WORK_FOR_A_REAL_TRY = 40_000, WORK_FOR_WANDERING = 200_000;
const REFINEMENTS_BEFORE_WANDERING = 3, MOVES_IN_A_STRETCH = 256, GREATEST_HANDICAP = 10_000, STEPS_WORTH_A_POINT = 8;

// Runs a search until it answers, or has done so much work.
function* within(work, search) {
  for (let turn = search.next(); ; turn = search.next()) {
    if (turn.done) return turn.value;
    if ((work -= turn.value) < 0) return null;
    yield turn.value;
  }
}

class Outlook {
  constructor(play, work = WORK_FOR_A_QUESTION) {
    Object.assign(this, {play, work, answers: new WeakMap(), distances: []});
    const {nodes} = play.core, sources = nodes.map(() => []);
    nodes.forEach((node, from) => { for (let at = 1; at < node.length; at += 2) sources[from + node[at]].push(from); });
    const queue = [...nodes.keys()].filter(node => play.placeOf({node}).role === 'over');
    queue.forEach(node => { this.distances[node] = 0; });
    for (const node of queue) {
      for (const from of sources[node]) if (this.distances[from] === undefined) { this.distances[from] = this.distances[node] + 1; queue.push(from); }
    }
  }

  // True, false or null, for a step at which play rested.
  * canFinish(rest) {
    if (!this.answers.has(rest)) this.answers.set(rest, yield* within(this.work, this.decide(rest)));
    return this.answers.get(rest);
  }

  // For a play that can't be finished: the most moves after which it is proved that it could, and whether one more is
  // proved to be too many. Null if there is no such point.
  * wayBack() {
    const rests = this.play.rests.map(steps => steps.at(-1));
    let [good, bad] = [-1, rests.length - 1];
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      if (yield* this.canFinish(rests[middle])) good = middle;
      else bad = middle;
    }
    return good < 0 ? null : {moves: good, isLast: (yield* this.canFinish(rests[bad])) === false};
  }

  * decide(start) {
    const tracked = [], obstacles = new Set();
    for (let round = 1; ; round++) {
      const way = yield* new Approximation(this.play, this.distances, tracked, start).way();
      if (!way) return false;
      const shut = this.firstShut(start, way);
      if (!shut) return true;
      const atFault = this.atFault(shut, tracked);
      if (!atFault.length) return null;
      tracked.push(...atFault);
      obstacles.add(shut.edge);
      if (yield* within(WORK_FOR_A_REAL_TRY, this.realPlay(start, tracked, [...obstacles]))) return true;
      if (round === REFINEMENTS_BEFORE_WANDERING && (yield* within(WORK_FOR_WANDERING, this.wander(start)))) return true;
    }
  }

  // Plays on, towards an end and towards opening the obstacles that it hasn't passed. It takes states that agree in what
  // seems to matter for the same, so it may miss a way, but never makes one up.
  * realPlay(start, tracked, obstacles) {
    const {play} = this, frontier = new Frontier(this.distances), workOfAStep = 1 + start.values.length / 200;
    const matter = [...new Set([...tracked, ...obstacles.flatMap(edge => this.reasons(edge.guard))])];
    const add = ({node, values}, ahead) => {
      const short = ahead.reduce((total, edge) => total + this.shortfall(true, edge.guard, values), 0);
      frontier.add({node, values, ahead}, `${node} ${matter.map(variable => values[variable])}`, Math.min(short * STEPS_WORTH_A_POINT, GREATEST_HANDICAP));
    };
    add(start, obstacles);
    for (let state; (state = frontier.take());) {
      for (const way of play.placeOf(state).waits ? play.ways(state).filter(each => each.isOpen) : []) {
        const steps = play.run([play.take(state, way)]);
        if (play.placeOf(steps.at(-1)).role === 'over') return true;
        add(steps.at(-1), state.ahead.filter(edge => !steps.some(step => step.node === edge.to)));
        yield steps.length * workOfAStep;
      }
    }
    return false;
  }

  // Takes whichever way it has taken least, which in time does a long chain of errands. If all is plainly lost after
  // a stretch, it goes back to before the move to blame, and shuns that.
  * wander(start) {
    const {play} = this, taken = new Map(), nameOf = (step, way) => `${step.node} ${way.action.move}`;
    let [safe, noise] = [start, 1];
    const staleness = (step, way) => (taken.get(nameOf(step, way)) ?? 0) + (noise = noise * 16807 % 2147483647) / 1e9;
    for (;;) {
      const stretch = [];
      let step = safe;
      for (let ways; stretch.length < MOVES_IN_A_STRETCH && play.placeOf(step).waits && (ways = play.ways(step).filter(way => way.isOpen)).length;) {
        const [, way] = ways.map(each => [staleness(step, each), each]).reduce((a, b) => b[0] < a[0] ? b : a);
        const name = nameOf(step, way), steps = play.run([play.take(step, way)]);
        taken.set(name, (taken.get(name) ?? 0) + 1);
        stretch.push([name, step = steps.at(-1)]);
        if (play.placeOf(step).role === 'over') return true;
        yield steps.length;
      }
      if (!stretch.length) return false;
      let [good, bad] = [-1, stretch.length];
      for (let at = bad - 1; bad - good > 1; at = (good + bad) >> 1) {
        if (yield* new Approximation(play, this.distances, [], stretch[at][1]).way()) good = at;
        else bad = at;
      }
      if (bad < stretch.length) taken.set(stretch[bad][0], taken.get(stretch[bad][0]) + MOVES_IN_A_STRETCH);
      safe = stretch[good]?.[1] ?? safe;
    }
  }

  // Roughly how far the values are from giving the guard this truth value.
  shortfall(truth, guard, values) {
    if (this.play.holds(guard, values) === truth) return 0;
    const [kind, ...parts] = typeof guard === 'boolean' ? [] : guard;
    if (kind === 'in') return truth ? Math.max(parts[1] - values[parts[0]], values[parts[0]] - parts[2]) : 1;
    if (kind === 'sum') return Math.abs(this.play.sum(parts[0], values)) + !truth;
    const each = parts.map(part => this.shortfall(kind === 'not' ? !truth : truth, part, values));
    return (kind === 'and') === truth ? each.reduce((a, b) => a + b, 0) : Math.min(...each, GREATEST_HANDICAP);
  }

  // Where a real play can't follow the way, if anywhere.
  firstShut(start, way) {
    let step = start;
    for (const [index, edge] of way.entries()) {
      if (!this.play.holds(edge.guard, step.values)) return {edge, values: step.values, earlier: way.slice(0, index)};
      step = this.play.take(step, edge);
    }
    return null;
  }

  // The untracked variables that shut the edge, or else those that fed them.
  atFault({edge, values, earlier}, tracked) {
    const variables = new Set(this.reasons(edge.guard, values)), untracked = () => [...variables].filter(each => !tracked.includes(each));
    if (!untracked().length) for (const {action} of earlier.reverse()) this.addFeeders(action.effects ?? [], variables);
    return untracked();
  }

  // Variables that are enough to give the guard the value that it has. Without values, all that it reads.
  reasons(guard, values) {
    if (typeof guard === 'boolean') return [];
    const [kind, ...parts] = guard;
    if (kind === 'in') return [parts[0]];
    if (kind === 'sum') return parts[0][1].map(([variable]) => variable);
    const deciding = values && kind !== 'not' && parts.find(part => this.play.holds(part, values) === (kind === 'or'));
    return (deciding ? [deciding] : parts).flatMap(part => this.reasons(part, values));
  }

  // Adds what these effects read in order to write the variables, and says whether they write any.
  addFeeders(effects, variables) {
    return [...effects].reverse().filter(([kind, first, second, third]) => {
      const writes = kind === 'if' ? this.addFeeders([...second, ...third], variables) : kind !== 'note' && variables.has(first);
      const read = kind === 'if' ? this.reasons(first) : kind === 'assign' ? this.reasons(['sum', second]) : [];
      if (writes) read.forEach(variable => variables.add(variable));
      return writes;
    }).length > 0;
  }
}
