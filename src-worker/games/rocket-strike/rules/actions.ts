import type { Action } from '#worker/core/game.ts';
import type { Weapon } from './range/events.ts';
import { CELL_COUNT } from './range/grid.ts';
import type { Site } from './range/range.ts';
import { SQUADS_A_SIDE, SQUADS_OF, type Squad } from './squad.ts';
import { TASK_KINDS, type State, type TaskKind } from './state.ts';
import { PLACE_COUNT, type Place } from './terrain.ts';

/** An action is a verb, one of the acting side's squads if the verb needs one, and an argument. */
const VERBS = [
  'hide',
  'walk',
  'drop',
  'pick',
  'take',
  'search',
  'assemble',
  'meet',
  'claim',
  'rocket',
  'shell',
  'ask',
  'end',
  'lot',
  'roll',
  'fall',
  'gunsmith',
  'task',
  'informer',
] as const;
export type Verb = (typeof VERBS)[number];

/** The argument of `pick` and `take`. */
export type Item = number;
export const SHELL_ITEM: Item = 0;
export const ENGINE_ITEM: Item = 1;
export const CRATE_ITEM: Item = 2;

const ARGUMENT_BITS = 10;
const SQUAD_BITS = 2;
const VERB_SHIFT = ARGUMENT_BITS + SQUAD_BITS;
const VERB_CODES = Object.fromEntries(VERBS.map((verb, code) => [verb, code << VERB_SHIFT]));

/** Stands where no action is wanted. */
export const NO_ACTION: Action = -2;

export const isVerb = (word: string): word is Verb => Object.hasOwn(VERB_CODES, word);

export const sideAction = (verb: Verb, argument = 0): Action => VERB_CODES[verb] | argument;
export const squadAction = (verb: Verb, squad: Squad, argument = 0): Action =>
  sideAction(verb, argument) | ((squad % SQUADS_A_SIDE) << ARGUMENT_BITS);

/** All that a squad might do where it stands: its tasks, and setting its load down. */
export const ALL_DEEDS = [
  'assemble',
  'search',
  'meet',
  'claim',
  'takeShell',
  'takeEngine',
  'pickCrate',
  'pickEngine',
  'pickShells',
  'drop',
] as const;
export type Deed = (typeof ALL_DEEDS)[number];
type Deeds = Readonly<Record<Deed, Action>>;

function deedsOf(squad: Squad): Deeds {
  return {
    assemble: squadAction('assemble', squad),
    search: squadAction('search', squad),
    meet: squadAction('meet', squad),
    claim: squadAction('claim', squad),
    takeShell: squadAction('take', squad, SHELL_ITEM),
    takeEngine: squadAction('take', squad, ENGINE_ITEM),
    pickCrate: squadAction('pick', squad, CRATE_ITEM),
    pickEngine: squadAction('pick', squad, ENGINE_ITEM),
    pickShells: squadAction('pick', squad, SHELL_ITEM),
    drop: squadAction('drop', squad),
  };
}

/** By squad. */
export const DEEDS: readonly Deeds[] = SQUADS_OF.flat().map(deedsOf);

export const END = sideAction('end');

export const verbOf = (action: Action): Verb => VERBS[action >> VERB_SHIFT];
export const argumentOf = (action: Action): number => action & ((1 << ARGUMENT_BITS) - 1);
export const squadOf = (state: State, action: Action): Squad =>
  state.side * SQUADS_A_SIDE + ((action >> ARGUMENT_BITS) % SQUADS_A_SIDE);

/** A shot's argument is a cell, or a site counted on from the last cell. */
export const siteShot = (weapon: Weapon, site: Site): Action => sideAction(weapon, CELL_COUNT + site);
export const isSiteTarget = (target: number): boolean => target >= CELL_COUNT;
export const siteTargeted = (target: number): Site => target - CELL_COUNT;

export const taskArgument = (kind: TaskKind, place: Place): number =>
  TASK_KINDS.indexOf(kind) * PLACE_COUNT + place;
export const kindDrawn = (argument: number): TaskKind => TASK_KINDS[Math.floor(argument / PLACE_COUNT)];
export const placeDrawn = (argument: number): Place => argument % PLACE_COUNT;
