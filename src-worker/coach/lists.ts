type Measure<Item> = (item: Item) => number;

export function sumOf<Item>(items: readonly Item[], measure: Measure<Item>): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

/** The first of the items with the greatest measure. */
export function mostOf<Item>(items: readonly Item[], measure: Measure<Item>): Item | undefined {
  const measures = items.map((item) => measure(item));
  return items[measures.indexOf(Math.max(...measures))];
}

/** The first of the items with the least measure. */
export function leastOf<Item>(items: readonly Item[], measure: Measure<Item>): Item | undefined {
  return mostOf(items, (item) => -measure(item));
}

/** Cuts `items` wherever the next one does not join the run before it. */
export function runsOf<Item>(
  items: readonly Item[],
  joins: (run: readonly Item[], next: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Those of a leg's events that are of these kinds. */
export function eventsOf<Event extends { readonly kind: string }, Kind extends Event['kind']>(
  { events }: { readonly events: readonly Event[] },
  ...kinds: Kind[]
): (Event & { kind: Kind })[] {
  return events.filter((event): event is Event & { kind: Kind } => kinds.some((kind) => kind === event.kind));
}
