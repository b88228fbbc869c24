export interface Ordering {
  readonly order: readonly number[];
  readonly cycles: readonly (readonly number[])[];
}

/** Orders nodes after those that they need. The lower index wins a tie, and a cycle is entered at its lowest. */
export function dependencyOrder(needs: readonly (readonly number[])[]): Ordering {
  const waiting = needs.map((list) => list.length);
  const dependents = needs.map((): number[] => []);
  for (const [node, list] of needs.entries()) for (const need of list) dependents[need]?.push(node);
  const ready = needs.flatMap((list, node) => (list.length === 0 ? [node] : [])).reverse();
  const placed = new Set<number>();
  const cycles: number[][] = [];
  let lowest = 0;
  while (placed.size < needs.length) {
    let node = ready.pop();
    if (node === undefined) {
      while (placed.has(lowest)) lowest++;
      const path = new Set<number>();
      let at = lowest;
      while (!path.has(at)) {
        path.add(at);
        at = needs[at]?.find((need) => !placed.has(need)) ?? at;
      }
      const cycle = [...path].slice([...path].indexOf(at));
      cycles.push(cycle);
      node = Math.min(...cycle);
    }
    placed.add(node);
    for (const dependent of dependents[node] ?? []) {
      const left = (waiting[dependent] ?? 0) - 1;
      waiting[dependent] = left;
      if (left > 0 || placed.has(dependent)) continue;
      ready.splice(ready.findLastIndex((other) => other > dependent) + 1, 0, dependent);
    }
  }
  return { order: [...placed], cycles };
}
