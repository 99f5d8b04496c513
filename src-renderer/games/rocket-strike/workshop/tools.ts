// What each tool does. The line under the map and the click both come from here, so they cannot disagree.
import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase, Values } from '#worker/core/phrase.ts';
import {
  cargo,
  placesAt,
  placesTo,
  sideNames,
  siteWords,
  squadNames,
} from '#worker/games/rocket-strike/rules/board-words.ts';
import { BLUE, RED, SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { Rules } from '#worker/games/rocket-strike/rules/ruleset.ts';
import {
  CRATE,
  ENGINE,
  shellsIn,
  sideOf,
  SQUADS_A_SIDE,
  UNLADEN,
  type Load,
  type Squad,
} from '#worker/games/rocket-strike/rules/squad.ts';
import { isClosedTo, RESPAWNS, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import * as edits from '#worker/games/rocket-strike/workshop/sketch.ts';
import type { Sketch } from '#worker/games/rocket-strike/workshop/sketch.ts';
import { effectWords as words } from './words.ts';

const LOADS = { 'shells-1': 1, 'shells-2': 2, 'shells-3': 3, engine: ENGINE, crate: CRATE };
const TOOLS = [
  'red',
  'blue',
  'move',
  'wreck',
  'disable',
  'hold',
  'erase',
  'shells-1',
  'shells-2',
  'shells-3',
  'engine',
  'crate',
] as const;
export type Tool = (typeof TOOLS)[number];

const givesLoad = (tool: Tool): tool is keyof typeof LOADS => tool in LOADS;

/** UNLADEN for a tool that gives none. */
export const loadOfTool = (tool: Tool): Load => (givesLoad(tool) ? LOADS[tool] : UNLADEN);

export const toolsUnder = ({ squadShells }: Rules): Tool[] =>
  TOOLS.filter((tool) => shellsIn(loadOfTool(tool)) <= squadShells);

/** A place, or one squad there. */
export interface Target {
  readonly place: Place;
  readonly squad?: Squad;
}

/** With neither `sketch` nor `lifts`, the tool does nothing there, and `text` says why. */
export interface Effect {
  readonly text: Message;
  readonly sketch?: Sketch;
  /** The squad that is then in hand, for a second click to put down. */
  readonly lifts?: Squad | null;
}

const effect = (phrase: Phrase, values?: Values, sketch?: Sketch): Effect => ({
  text: { phrase, values },
  sketch,
});

export function moving(sketch: Sketch, squad: Squad, place: Place): Effect {
  const values = { squad: squadNames[squad], to: placesTo[place] };
  if (isClosedTo(sideOf(squad), place)) return effect(words.closed);
  if (edits.postOf(sketch, squad).place === place) return { ...effect(words.leave, values), lifts: null };
  return effect(words.move, values, edits.withSquadAt(sketch, squad, place));
}

/** A side at full strength sends a squad from its respawn instead. */
function posting(sketch: Sketch, side: Seat, place: Place): Effect {
  const values = { isRed: side === RED, side: sideNames[side], at: placesAt[place], most: SQUADS_A_SIDE };
  if (isClosedTo(side, place)) return effect(words.closed);
  if (sketch.posts[side].length < SQUADS_A_SIDE)
    return effect(words.add, values, edits.withNewSquad(sketch, side, place));
  const reserve = edits.squadsPosted(sketch, RESPAWNS[side]).at(0);
  return reserve === undefined || place === RESPAWNS[side]
    ? effect(words.full, values)
    : moving(sketch, reserve, place);
}

/** On a place, it serves a squad with free hands first. The same load again is taken away. */
function loading(sketch: Sketch, load: Load, squads: readonly Squad[]): Effect {
  const carrying = (carried: Load): Squad | undefined =>
    squads.find((each) => edits.postOf(sketch, each).load === carried);
  const squad = carrying(UNLADEN) ?? squads.at(-1);
  if (squad === undefined) return effect(words.nobody);
  const values = { squad: squadNames[squad], ...cargo(load) };
  return edits.postOf(sketch, squad).load === load
    ? effect(words.unload, values, edits.withLoad(sketch, squad, UNLADEN))
    : effect(words.load, values, edits.withLoad(sketch, squad, load));
}

function wrecking(sketch: Sketch, place: Place): Effect {
  if (!SITES.includes(place)) return effect(words.noSite);
  const phrase = sketch.wrecked.includes(place) ? words.repair : words.wreck;
  return effect(phrase, { site: siteWords[place] }, edits.withWreckToggled(sketch, place));
}

function targeting(sketch: Sketch, place: Place): Effect {
  if (!SITES.includes(place)) return effect(words.noSite);
  const phrase = edits.targetsOf(sketch).includes(place) ? words.spare : words.disable;
  return effect(phrase, { site: siteWords[place] }, edits.withTargetToggled(sketch, place));
}

function holding(sketch: Sketch, place: Place): Effect {
  if (RESPAWNS.includes(place)) return effect(words.noFight);
  return effect(words.hold, { at: placesAt[place] }, { ...sketch, goal: { kind: 'hold', place } });
}

/** A squad goes first, then a wreck, and then the goal's flag. */
function erasing(sketch: Sketch, place: Place, squad?: Squad): Effect {
  const { goal, wrecked } = sketch;
  if (squad !== undefined)
    return effect(words.remove, { squad: squadNames[squad] }, edits.withoutSquad(sketch, squad));
  if (wrecked.includes(place)) return wrecking(sketch, place);
  if (edits.targetsOf(sketch).includes(place)) return targeting(sketch, place);
  if (goal?.kind === 'hold' && goal.place === place)
    return effect(words.unflag, {}, { ...sketch, goal: { kind: 'lead' } });
  return effect(words.nothing);
}

export function effectOf(
  sketch: Sketch,
  tool: Tool,
  { place, squad }: Target,
  inHand: Squad | null = null,
): Effect {
  const squads = squad === undefined ? edits.squadsPosted(sketch, place) : [squad];
  const last = squads.at(-1);
  switch (tool) {
    case 'red':
    case 'blue':
      return posting(sketch, tool === 'red' ? RED : BLUE, place);
    case 'move':
      if (inHand !== null) return moving(sketch, inHand, place);
      return last === undefined
        ? effect(words.nobody)
        : { ...effect(words.lift, { squad: squadNames[last] }), lifts: last };
    case 'wreck':
      return wrecking(sketch, place);
    case 'disable':
      return targeting(sketch, place);
    case 'hold':
      return holding(sketch, place);
    case 'erase':
      return erasing(sketch, place, last);
    default:
      return loading(sketch, LOADS[tool], squads);
  }
}
