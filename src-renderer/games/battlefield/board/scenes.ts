import type { Seat } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { backwardOf, cellName, depthOf, SIDES, type Cell } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import type { State } from '#worker/games/battlefield/rules/state.ts';
import { keyOf } from '#worker/games/battlefield/rules/terms.ts';

/** A position to illustrate, and the orders about to be given in it. */
export interface Scene {
  readonly view: State;
  readonly plan?: readonly BattleEvent[];
}

const STANDARD_ZONE = STANDARD_RULESET.numbers['zone.columns'];

/**
 * Scenes are played through the rules, so a picture cannot show what is not allowed. Of the house rules they take only
 * the zones, since another speed or range could forbid their orders.
 */
function playScene(zone: number, squadsA: string, squadsB: string, played: string, planned: string): Scene {
  const sides = [squadsA, squadsB].map((text) => text.split(', ').map((squad) => squad.split(' at ')));
  const headers = sides.flatMap((squads, side) => [
    [keyOf('Army', side), squads.map(([troops]) => troops).join(', ')],
    [keyOf('Start', side), squads.map(([, cell]) => cell).join(', ')],
  ]);
  if (zone !== STANDARD_ZONE) headers.push(['House', `zone.columns ${zone}`]);
  const match = new Match(newOpening(battlefield, Object.fromEntries(headers), 0));
  const play = (lines: string, events?: BattleEvent[]): void =>
    lines
      .split('; ')
      .filter(Boolean)
      .forEach((line) => match.playText(line, null, events));

  play(played);
  const view = match.state.slice();
  const plan: BattleEvent[] = [];
  play(planned, plan);
  return { view, plan };
}

/** The cell that stands in a zone of this many columns as `cell` does in the standard one. */
function inZone(zone: number, side: Seat, cell: Cell): string {
  const depth = depthOf(side, cell);
  const fitted = Math.round((depth * (zone - 1)) / (STANDARD_ZONE - 1));
  return cellName(cell + (depth - fitted) * backwardOf(side));
}

/** Each takes the number of columns in a zone. */
export const SCENES = {
  cover: (zone = STANDARD_ZONE) =>
    playScene(
      zone,
      'riders 12 at 23, spearmen 20 at 33, archers 14 at 43',
      'swordsmen 13 at 36, crossbowmen 15 at 26, clubmen 26 at 46, spearmen 18 at 39',
      'move 33 34; end; move 36 35; move 35 34; end',
      'move 23 24; move 24 25; move 25 26; strike 26; shoot 43 46',
    ),
  formation: (zone = STANDARD_ZONE) => {
    const [a, b] = SIDES.map((side) => (cell: Cell) => inZone(zone, side, cell));
    return playScene(
      zone,
      `archers 12 at 30, slingers 20 at ${a(21)}, spearmen 15 at ${a(33)}, riders 8 at ${a(53)}`,
      `crossbowmen 12 at 39, javelineers 12 at ${b(47)}, swordsmen 10 at ${b(26)}, clubmen 20 at ${b(56)}`,
      '',
      '',
    );
  },
  march: (zone = STANDARD_ZONE) =>
    playScene(
      zone,
      'clubmen 20 at 32, spearmen 12 at 33',
      'swordsmen 10 at 36',
      'end; move 36 35; end',
      'move 32 22; move 22 23; move 23 24',
    ),
  attack: (zone = STANDARD_ZONE) =>
    playScene(
      zone,
      'archers 12 at 23, spearmen 15 at 43',
      'clubmen 20 at 26, riders 10 at 46',
      'end; move 46 45; end',
      'shoot 23 26; move 43 44; move 44 45; strike 45',
    ),
  camp: (zone = STANDARD_ZONE) =>
    playScene(
      zone,
      'riders 12 at 23',
      'archers 8 at 39, spearmen 10 at 47',
      'move 23 24; move 24 25; move 25 26; move 26 27; end; end',
      'move 27 28; move 28 38; move 38 39; strike 39',
    ),
} satisfies Record<string, (zone?: number) => Scene>;
