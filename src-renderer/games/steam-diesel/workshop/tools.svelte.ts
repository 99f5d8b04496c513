import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { enemyOf, NEUTRAL, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { titleOf, UNIT_IDS } from '#worker/games/steam-diesel/rules/units.ts';
import { isSite, type Thing } from '#worker/games/steam-diesel/workshop/edits.ts';
import { toolNames } from './words.ts';

export type Tool = 'move' | 'contaminate' | 'clean' | 'erase' | 'goal' | Thing;

export const TOOLS: readonly Tool[] = [
  'move',
  'contaminate',
  'clean',
  'erase',
  'goal',
  'fuel',
  'water',
  'headquarters',
  'turret',
  'block',
  'trench',
  ...UNIT_IDS,
];

/** The brushes' radii, in hexes. */
export const BRUSHES = [0, 1, 2, 4];

const STROKE_TOOLS = ['contaminate', 'clean', 'erase', 'block', 'trench'] as const;
/** A drag with one of these draws. With any other it moves a piece, or the map. */
export type StrokeTool = (typeof STROKE_TOOLS)[number];

export function drawsStrokes(tool: Tool): tool is StrokeTool {
  return STROKE_TOOLS.some((known) => known === tool);
}

export function isBrush(tool: Tool): boolean {
  return tool === 'contaminate' || tool === 'clean';
}

const hasOwnName = (tool: Tool): tool is keyof typeof toolNames => tool in toolNames;

export function nameOf(tool: Tool): Phrase {
  return hasOwnName(tool) ? toolNames[tool] : titleOf(tool);
}

/** What the designer has in hand. */
export class Kit {
  tool: Tool = $state('contaminate');
  radius = $state(1);
  isMirrored = $state(false);
  #side: Seat = $state(WEST);
  #isNeutral = $state(true);

  /** Whose `tool` would be. Only a site can be chosen to be neutral. */
  ownerOf(tool: Tool): Seat {
    return tool === 'block' || tool === 'trench' || (isSite(tool) && this.#isNeutral) ? NEUTRAL : this.#side;
  }

  choose(owner: Seat): void {
    if (isSite(this.tool)) this.#isNeutral = owner === NEUTRAL;
    if (owner !== NEUTRAL) this.#side = owner;
  }

  /** West, East and, for a site, nobody. */
  chooseNext(): void {
    const owner = this.ownerOf(this.tool);
    if (!isSite(this.tool)) this.choose(enemyOf(this.#side));
    else if (owner === NEUTRAL) this.choose(WEST);
    else this.choose(owner === WEST ? enemyOf(WEST) : NEUTRAL);
  }
}
