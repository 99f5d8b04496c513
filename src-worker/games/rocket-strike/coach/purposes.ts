import { clause } from '#worker/coach/sentences.ts';
import type { Message, Phrase, Values } from '#worker/core/phrase.ts';
import { ALL_DEEDS, DEEDS } from '../rules/actions.ts';
import { cargo, placesAt, placesTo } from '../rules/board-words.ts';
import { RESULTS } from '../rules/draws.ts';
import {
  isDisabled,
  LAUNCHER,
  MORTAR,
  RADAR,
  repairedAt,
  requestCount,
  SITES,
} from '../rules/range/range.ts';
import { CRATE, ENGINE, numberOf, UNLADEN, type Squad } from '../rules/squad.ts';
import {
  crateDownAt,
  hullOf,
  isGassed,
  loadOf,
  placeOf,
  TASK_SLOTS,
  taskKind,
  taskPlace,
  type State,
  type TaskKind,
} from '../rules/state.ts';
import { claimableTask } from '../rules/tasks.ts';
import { ARSENAL, distance, EXITS, NOWHERE, WOODS, type Place } from '../rules/terrain.ts';
import { fightAt, type GivenOrder } from './lines.ts';
import { deedWords, moveWords, prizeWords, purposeWords } from './words/squads.ts';

export interface Prize {
  readonly kind: TaskKind | 'gunsmith';
  readonly place: Place;
  readonly name: Phrase;
}

export function prizesIn(state: State): Prize[] {
  const tasks = TASK_SLOTS.map((slot) => ({ kind: taskKind(state, slot), place: taskPlace(state, slot) }));
  return [{ kind: 'gunsmith', place: state.gunsmithPlace } as const, ...tasks]
    .filter(({ place }) => place !== NOWHERE)
    .map((prize) => ({
      ...prize,
      name: clause(prizeWords[prize.kind], { ...state.rules }),
    }));
}

/** Where a laden squad's load is of use. */
export function destinationOf(state: State, squad: Squad): Place {
  const load = loadOf(state, squad);
  const hull = hullOf(state, state.side);
  if (load === CRATE) return WOODS.includes(hull) ? hull : LAUNCHER;
  return load === ENGINE ? LAUNCHER : MORTAR;
}

const purpose = (kind: keyof typeof purposeWords, values?: Values): Phrase =>
  clause(purposeWords[kind], values);

/** What the load that the squad has in `state` is doing at `place`. Null if that is no nearer to its use. */
function deliveryOf(state: State, squad: Squad, place: Place): Phrase | null {
  const [load, from] = [loadOf(state, squad), placeOf(state, squad)];
  if (load === UNLADEN) return null;
  const goal = destinationOf(state, squad);
  if (place === goal)
    return purpose(goal === MORTAR ? 'fire' : goal === LAUNCHER ? 'assemble' : 'search', cargo(load));
  const isNearer = distance(state.side, place, goal) < distance(state.side, from, goal);
  return isNearer ? purpose('carry', { ...cargo(load), to: placesTo[goal] }) : null;
}

/** What standing there is good for in itself. */
function dutyAt(state: State, place: Place): Phrase | null {
  const { range, side, setup } = state;
  const prize = prizesIn(state).find((each) => each.place === place);
  if (setup.goal?.kind === 'hold' && setup.goal.place === place) return purpose('goal');
  if (prize) return purpose('prize', { prize: prize.name });
  if (place === ARSENAL) return isGassed(state) ? null : purpose('load');
  if (!SITES.includes(place) || repairedAt(range, place) >= state.endsAt) return null;
  if (isDisabled(range, place)) return purpose('repair');
  return place === RADAR ? purpose('radar', { count: requestCount(range, side) }) : purpose('guard');
}

/** A clause that says why the squad stands where the turn leaves it. `start` is the state just before its walk. */
export function purposeOf(end: State, squad: Squad, start = end): Phrase {
  const { side } = end;
  const place = placeOf(end, squad);
  const fight = fightAt(end, place);
  if (fight) return purpose('attack', fight);
  if (placeOf(start, squad) === ARSENAL && place !== ARSENAL && isGassed(end)) return purpose('gas');
  const use = deliveryOf(start, squad, place) ?? dutyAt(end, place);
  if (use) return use;
  const isUnladen = loadOf(end, squad) === UNLADEN;
  const wanted = isUnladen ? [crateDownAt(end, side), ARSENAL] : [destinationOf(end, squad)];
  const exits = EXITS[side][place];
  const next = [...prizesIn(end).map((prize) => prize.place), ...wanted, ...SITES].find((each) =>
    exits.includes(each),
  );
  return purpose('reach', { to: placesTo[next ?? exits[0]] });
}

function deedOf({ action, squad, state }: GivenOrder, isFirst: boolean): Message {
  const { rules } = state;
  const deed = ALL_DEEDS.find((each) => DEEDS[squad][each] === action) ?? 'drop';
  const slot = claimableTask(state, squad);
  const values = {
    ...rules,
    ...cargo(loadOf(state, squad)),
    isFirst,
    number: numberOf(squad),
    task: slot === null ? '' : taskKind(state, slot),
    isHullLost: WOODS.includes(hullOf(state, state.side)),
    odds: 1 - (rules.findsHullFrom - 1) / RESULTS.search.length,
  };
  return { phrase: deedWords[deed], values };
}

/** A sentence for each of the squad's orders among `orders`, or for its staying put. `end` is the state after them all. */
export function doingsOf(squad: Squad, orders: readonly GivenOrder[], end: State): Message[] {
  const own = orders.filter((order) => order.squad === squad);
  const number = numberOf(squad);
  if (own.length === 0) {
    const values = { number, at: placesAt[placeOf(end, squad)], purpose: purposeOf(end, squad) };
    return [{ phrase: moveWords.stay, values }];
  }
  return own.map((order, index) => {
    const isFirst = index === 0;
    if (order.verb !== 'walk') return deedOf(order, isFirst);
    const values = { isFirst, number, to: placesTo[order.argument] };
    // A deed on arrival is reason enough.
    if (index < own.length - 1) return { phrase: moveWords.arrive, values };
    const why = purposeOf(end, squad, order.state);
    return { phrase: moveWords.walk, values: { ...values, purpose: why } };
  });
}
