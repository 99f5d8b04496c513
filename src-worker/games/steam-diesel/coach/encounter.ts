import type { Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Random } from '#worker/core/random.ts';
import { PRESET_IDS, presetArmy } from '../rules/armies.ts';
import { generateMap } from '../rules/generator.ts';
import { hexAt, hexesWithin, opposite, type Hex } from '../rules/hex.ts';
import { isContaminated, NO_SITE, SEATS, siteAt, WEST, type GameMap } from '../rules/map.ts';
import { STANDARD_RULESET } from '../rules/ruleset.ts';
import { writeScenario } from '../rules/scenario.ts';

const LIMITS = { ruleset: STANDARD_RULESET, budget: 90, infantryCap: 6 };
const TURNS = 18;
/** The middle of West's army. East's mirrors it. */
const COLUMN = 7;
/** The hexes that an army is scattered over, at least. */
const ROOM = 24;
const MOST_STOCK = 24;

/** Clean hexes without a site, in any order, for one side to start on. */
function groundOf(map: GameMap, seat: Seat, random: Random): Hex[] {
  const { grid } = map;
  const centre = hexAt(grid, COLUMN, grid.rows / 2);
  const isFit = (hex: Hex): boolean => !isContaminated(map, hex) && siteAt(map, hex) === NO_SITE;
  for (let radius = 1; ; radius++) {
    const hexes = hexesWithin(grid, seat === WEST ? centre : opposite(grid, centre), radius).filter(isFit);
    if (hexes.length >= ROOM) return random.shuffle(hexes);
  }
}

/** A short skirmish that starts with the armies a few turns apart, so that a puzzle's record holds no long march. */
export function encounterHeaders(random: Random): Headers {
  const seed = random.seed();
  const map = generateMap('skirmish', seed);
  const placements = SEATS.flatMap((seat) => {
    const ground = groundOf(map, seat, random);
    const army = presetArmy(random.pick(PRESET_IDS), LIMITS).map(({ id }) => id);
    return ['headquarters' as const, ...army].map((label, index) => ({ label, seat, hex: ground[index] }));
  });
  const stocks = SEATS.map(() => ({ fuel: random.below(MOST_STOCK), water: random.below(MOST_STOCK) }));
  const styles = SEATS.map(() => 'steady' as const);
  return {
    'Map-Seed': String(seed),
    Turns: String(TURNS),
    ...writeScenario({ first: null, deployers: [], placements, stocks, objective: null, styles }, map),
  };
}
