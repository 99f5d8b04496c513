// Changes to a campaign's map. A route only ever leads to a later mission, so each keeps the list in such an order.
import type { MissionDesign } from '#worker/campaign/design.ts';

type Missions = readonly MissionDesign[];

/** Keeps a mission's name on the map. */
const EDGE = { least: 7, most: 91 };
const STRIDE = 17;

export function onMap(across: number, down: number): [number, number] {
  const within = (percent: number): number => Math.round(Math.min(EDGE.most, Math.max(EDGE.least, percent)));
  return [within(across), within(down)];
}

/** `from` and every mission that its routes reach. */
function reachedFrom(missions: Missions, from: string): Set<string> {
  const reached = new Set([from]);
  for (const { id, next } of missions) if (reached.has(id)) for (const later of next) reached.add(later);
  return reached;
}

/** False if the route would lead back to the start, or round in a circle. */
export function mayLead(missions: Missions, from: string, to: string): boolean {
  return to !== missions[0].id && !reachedFrom(missions, to).has(from);
}

export function withRoute(missions: Missions, from: string, to: string, leads: boolean): Missions {
  const routed = missions.map((mission) => {
    if (mission.id !== from) return mission;
    const others = mission.next.filter((id) => id !== to);
    return { ...mission, next: leads ? [...others, to] : others };
  });
  const [fromIndex, toIndex] = [from, to].map((wanted) => missions.findIndex(({ id }) => id === wanted));
  if (!leads || fromIndex < toIndex) return routed;
  const after = reachedFrom(missions, to);
  return [...routed.filter(({ id }) => !after.has(id)), ...routed.filter(({ id }) => after.has(id))];
}

function freePlaceNear(missions: Missions, [across, down]: readonly [number, number]): [number, number] {
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
  const places = [1, 0, 2, -1, 3, -2, 4, -3, 5, -4, -5].flatMap((right) =>
    steps.map((lower) => onMap(across + right * STRIDE, down + lower * STRIDE)),
  );
  const room = ([x, y]: readonly number[]): number =>
    Math.min(STRIDE, ...missions.map(({ at }) => Math.hypot(at[0] - x, at[1] - y)));
  return places.toSorted((one, other) => room(other) - room(one))[0];
}

/** Adds `mission` last, with an id and a place of its own, and a route from `from`. */
export function withMission(missions: Missions, mission: MissionDesign, from: MissionDesign): Missions {
  let number = missions.length + 1;
  while (missions.some(({ id }) => id === `mission-${number}`)) number++;
  const added = { ...mission, id: `mission-${number}`, at: freePlaceNear(missions, from.at), next: [] };
  return withRoute([...missions, added], from.id, added.id, true);
}

/** The routes that led to it go on to where it led. */
export function withoutMission(missions: Missions, gone: MissionDesign): Missions {
  return missions
    .filter(({ id }) => id !== gone.id)
    .map((mission) => ({
      ...mission,
      next: [...new Set(mission.next.flatMap((id) => (id === gone.id ? gone.next : id)))],
    }));
}
