// Whether a play can still be finished, by trying moves on the machine.
//
// A yes is a play to an end, and a no comes only when every state has been tried. If the work runs out first, the answer
// is null. Searches are generators, so that the page can pause them.
const WORK_FOR_A_SEARCH = 300_000, VARIABLES_WORTH_A_STEP = 100;

class EndSearch {
  constructor(play, work = WORK_FOR_A_SEARCH) { Object.assign(this, {play, work, answers: new WeakMap(), distances: null}); }

  // True, false or null, for a step at which play rested.
  * canFinish(rest) {
    this.distances ??= yield* this.distancesToAnEnd();
    if (!this.answers.has(rest)) this.answers.set(rest, yield* this.search(rest));
    return this.answers.get(rest);
  }

  // For a play that can't be finished: after how many moves it was found that it still could, and whether one more was
  // found to be too many. Null if no such point is found.
  * wayBack() {
    const rests = this.play.rests.map(steps => steps.at(-1));
    let good = -1, bad = rests.length - 1;
    while (bad - good > 1) {
      const middle = Math.floor((good + bad) / 2);
      if (yield* this.canFinish(rests[middle])) good = middle;
      else bad = middle;
    }
    if (good < 0) return null;
    return {moves: good, isLast: (yield* this.canFinish(rests[bad])) === false};
  }

  // The fewest edges from each node to an end, if every guard were open. A node that is left out leads to none.
  * distancesToAnEnd() {
    const {play} = this, sources = new Map([[play.rests[0][0].node, []]]), distances = new Map();
    for (const node of sources.keys()) {
      if (play.placeOf({node}).role === 'over') distances.set(node, 0);
      for (const {to} of play.edges(node)) {
        if (!sources.has(to)) sources.set(to, []);
        sources.get(to).push(node);
      }
      yield;
    }
    for (const [node, distance] of distances) {
      for (const source of sources.get(node)) if (!distances.has(source)) distances.set(source, distance + 1);
    }
    return distances;
  }

  // Tries first the states that are nearest to an end.
  * search(start) {
    const {play, distances} = this, met = new Set(), byDistance = [];
    const add = ({node, values}) => {
      const key = `${node} ${values}`;
      if (!distances.has(node) || met.has(key)) return;
      met.add(key);
      (byDistance[distances.get(node)] ??= []).push({node, values});
    };
    const nearest = () => byDistance.find(states => states?.length)?.pop();
    let work = 0;
    add(start);
    for (let state = nearest(); state; state = nearest()) {
      if (play.placeOf(state).role === 'over') return true;
      // Here play goes round for ever, with no move to make.
      if (!play.placeOf(state).waits) continue;
      for (const way of play.ways(state).filter(each => each.isOpen)) {
        const steps = play.run([play.take(state, way)]);
        add(steps.at(-1));
        work += steps.length * (1 + state.values.length / VARIABLES_WORTH_A_STEP);
        if (work > this.work) return null;
        yield;
      }
    }
    return false;
  }
}
