import { whyIllegal } from '#worker/core/notation.ts';
import { ALL_DEEDS, DEEDS, END, sideAction, squadAction } from '#worker/games/rocket-strike/rules/actions.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { crateAt } from '#worker/games/rocket-strike/rules/loads.ts';
import { cellName, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsRuledOut, isKnown } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import {
  BLUE,
  isOccupied,
  isStruck,
  layoutOf,
  pointsOf,
  RED,
  requestedCells,
} from '#worker/games/rocket-strike/rules/range/range.ts';
import { ROUND_MINUTES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { CRATE, ENGINE, SQUADS_OF, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import {
  ASSEMBLED,
  hullOf,
  IN_CRATE,
  loadOf,
  placeOf,
  type State,
} from '#worker/games/rocket-strike/rules/state.ts';
import { PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';
import { RUN_SHELLS } from '#worker/games/rocket-strike/standing-orders/errands.ts';
import { noteOf, readErrands, runErrands } from '#worker/games/rocket-strike/standing-orders/index.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { readTutorial, type Clicks, type Input } from '#renderer/tutorial/tutorial.ts';
import script from '#resources/tutorials/rocket-strike.json' with { type: 'json' };
import { TOOLS } from './controller.svelte.ts';
import { oddsAt } from './prospects.ts';

const redSquad = (number: string): Squad => SQUADS_OF[RED][Number(number) - 1];
const lastWord = (click: string): string => click.slice(click.lastIndexOf('-') + 1);

function inputOf([first, second]: Clicks, view: State, note: Json): Input | null {
  if (first === 'end-turn') return { actions: [END] };
  if (first.startsWith('cell-')) {
    const tool = TOOLS.find((usable) => !whyIllegal(rocketStrike, view, sideAction(usable)));
    return tool ? { actions: [sideAction(tool, parseCell(lastWord(first)))] } : null;
  }
  const index = Number(lastWord(first)) - 1;
  if (second === 'errand-shells') {
    const { actions, errands } = runErrands(view, readErrands(note).with(index, RUN_SHELLS));
    return { actions, note: noteOf(errands) };
  }
  const squad = view.squads[view.side][index];
  const deed = ALL_DEEDS.find((known) => second === `deed-${known}`);
  const place = PLACE_WORDS.indexOf(second.replace('place-', ''));
  return { actions: [deed ? DEEDS[squad][deed] : squadAction('walk', squad, place)] };
}

function loadName(state: State, number: string): string {
  const load = loadOf(state, redSquad(number));
  if (load === CRATE) return 'crate';
  return load === ENGINE ? 'engine' : `${load} shells`;
}

function hullName(state: State): string {
  const hull = hullOf(state, RED);
  if (hull === IN_CRATE) return 'crate';
  return hull === ASSEMBLED ? 'assembled' : (PLACE_WORDS[hull] ?? 'flying');
}

/** What Red knows of a cell of Blue's grid. */
function knowledgeOf({ range }: State, name: string): string {
  const cell = parseCell(name);
  if (!isKnown(range, BLUE, cell)) return cellsRuledOut(range, BLUE).includes(cell) ? 'ruled-out' : 'unknown';
  if (isStruck(range, BLUE, cell)) return isOccupied(range, BLUE, cell) ? 'hit' : 'miss';
  return isOccupied(range, BLUE, cell) ? 'occupied' : 'empty';
}

export const tutorial = readTutorial<State>(rocketStrike.id, script, {
  inputOf,
  ordersIn: (_state, note) =>
    readErrands(note).flatMap((errand, index) =>
      errand === null ? [] : `${index + 1} ${errand === RUN_SHELLS ? 'shells' : 'other'}`,
    ),
  facts: {
    place: (state, number) => PLACE_WORDS[placeOf(state, redSquad(number))],
    load: loadName,
    hull: hullName,
    crate: (state) => PLACE_WORDS[crateAt(state, RED)],
    cell: knowledgeOf,
    asked: ({ range }) =>
      requestedCells(range, RED)
        .map((cell) => cellName(cell).toLowerCase())
        .join(' '),
    'radar-turns': ({ range }) => range.timers.radar / ROUND_MINUTES,
    objects: ({ range }) => [RED, BLUE].map((side) => layoutOf(range, side).length).join(' '),
    'hit-points': ({ rules }) => rules.hitPoints,
    points: ({ range }) => pointsOf(range, RED),
    odds: (state, place) => Math.round(100 * (oddsAt(state, PLACE_WORDS.indexOf(place), 1) ?? NaN)),
  },
});
