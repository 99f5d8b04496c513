import type { Difference, Leg, Line } from '#worker/coach/definition.ts';
import { eventsOf } from '#worker/coach/lists.ts';
import type { Action } from '#worker/core/game.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import { argumentOf, isSiteTarget, squadOf, verbOf, type Verb } from '../rules/actions.ts';
import { placesAt } from '../rules/board-words.ts';
import { chanceToTake } from '../rules/duels.ts';
import type { GameEvent } from '../rules/events.ts';
import { apply } from '../rules/play.ts';
import type { Weapon } from '../rules/range/events.ts';
import { ROUND_MINUTES } from '../rules/ruleset.ts';
import { NO_SQUAD, numberOf, sideOf, type Squad } from '../rules/squad.ts';
import {
  copyState,
  createState,
  enemiesAt,
  isGassed,
  placeOf,
  squadsAt,
  turnsLeft,
  type State,
} from '../rules/state.ts';
import { ARSENAL, PLACE_WORDS, type Place } from '../rules/terrain.ts';
import type { coachNames } from './names.ts';
import { pieceWords } from './words/steps.ts';

// A line runs in an imagined world. What its shots hit, its points and its radar answers are that world's own, and
// so is every cell that is chosen after them: no sentence may tell of those.

export type GameLeg = Leg<State, GameEvent>;
export type GameLine = Line<State, GameEvent>;

/** Finds the differences of one idea. Weights are in shells, as the computer prices them. */
export type Finder = (worse: GameLine, better: GameLine) => Difference[];

export interface Wording {
  readonly fault: Phrase;
  readonly remedy: Phrase;
  readonly concern: Phrase;
}

export function difference(
  idea: keyof typeof coachNames.ideas,
  weight: number,
  { fault, remedy, concern }: Wording,
  values: Values,
  piece?: Difference['piece'],
): Difference {
  return {
    idea,
    weight,
    fault: { phrase: fault, values },
    remedy: { phrase: remedy, values },
    concern: { phrase: concern, values },
    piece,
  };
}

export function squadPiece({ orders }: GameLine, squad: Squad): Difference['piece'] {
  const values = { number: numberOf(squad), at: placesAt[placeOf(orders.before, squad)] };
  return { text: { phrase: pieceWords.squad, values }, thing: `squad-${sideOf(squad)}-${numberOf(squad)}` };
}

const squadsIn = (state: State, place: Place): Squad[] =>
  state.squads[state.side].filter((squad) => placeOf(state, squad) === place);

/** A squad that the line sends to the place, or else the place itself. */
export function pieceAt(line: GameLine, place: Place): Difference['piece'] {
  const { before, after } = line.orders;
  const newcomer = squadsIn(after, place).find((squad) => placeOf(before, squad) !== place);
  if (newcomer !== undefined) return squadPiece(line, newcomer);
  return {
    text: { phrase: pieceWords.place, values: { at: placesAt[place] } },
    thing: `place-${PLACE_WORDS[place]}`,
  };
}

/** At the grid and at sites. */
export const shotsIn = ({ events }: GameLeg, weapon: Weapon): number =>
  events.filter((event) => 'weapon' in event && event.weapon === weapon).length;

/** The duels that end the seat's own turn, and those that end the enemy's. */
export function duelsIn({ reply }: GameLine): Record<'own' | 'enemy', (GameEvent & { kind: 'duel' })[]> {
  const handover = reply.events.findIndex(({ kind }) => kind === 'turn');
  const cut = handover < 0 ? reply.events.length : handover;
  return {
    own: eventsOf({ events: reply.events.slice(0, cut) }, 'duel'),
    enemy: eventsOf({ events: reply.events.slice(cut) }, 'duel'),
  };
}

export const isLastTurn = (state: State): boolean => turnsLeft(state, state.side) === 1;

/** Whether a request made now would be answered with a turn left to use it in. */
export const hasTimeToAsk = (state: State): boolean =>
  (turnsLeft(state, state.side) - 1) * ROUND_MINUTES >= state.rules.radarMinutes;

export type Fight = Readonly<Record<'attackers' | 'defenders' | 'odds', number>>;

/** The one that the side to act would start there by ending its turn. Gas comes before any duel. */
export function fightAt(state: State, place: Place): Fight | null {
  const [attackers, defenders] = [squadsAt(state, state.side, place), enemiesAt(state, state.side, place)];
  if (attackers === 0 || defenders === 0 || (place === ARSENAL && isGassed(state))) return null;
  return { attackers, defenders, odds: chanceToTake(state.rules, attackers, defenders) };
}

export interface GivenOrder {
  readonly action: Action;
  readonly verb: Verb;
  readonly argument: number;
  /** NO_SQUAD for an order of the whole side. */
  readonly squad: Squad;
  /** Just before it. */
  readonly state: State;
}

const SIDE_VERBS: readonly Verb[] = ['rocket', 'shell', 'ask', 'end'];

export function copyOf(state: State): State {
  const copy = createState(state.setup);
  copyState(state, copy);
  return copy;
}

/** The orders among one turn's actions, without its dice. */
export function ordersIn({ before, actions }: Pick<GameLeg, 'before' | 'actions'>): GivenOrder[] {
  const running = copyOf(before);
  const orders: GivenOrder[] = [];
  for (const action of actions) {
    const verb = verbOf(action);
    const squad = SIDE_VERBS.includes(verb) ? NO_SQUAD : squadOf(running, action);
    if (running.phase === 'orders')
      orders.push({ action, verb, argument: argumentOf(action), squad, state: copyOf(running) });
    apply(running, action);
  }
  return orders;
}

export const isBlind = ({ verb, argument }: GivenOrder): boolean =>
  (verb === 'rocket' || verb === 'shell') && !isSiteTarget(argument);

/** Those chosen on the player's own knowledge: up to the first blind shot, or the Informer's answer. */
export function knowingOrders(leg: Pick<GameLeg, 'before' | 'actions'>): GivenOrder[] {
  const informed = leg.actions.findIndex((action) => verbOf(action) === 'informer');
  const orders = ordersIn(informed < 0 ? leg : { ...leg, actions: leg.actions.slice(0, informed) });
  const shot = orders.findIndex(isBlind);
  return shot < 0 ? orders : orders.slice(0, shot + 1);
}
