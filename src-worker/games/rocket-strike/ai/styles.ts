// What a side's `Style` header adds to the script and to the planner's values.
import { logistic } from '#worker/ai/calibration.ts';
import type { Seat } from '#worker/core/game.ts';
import { enemyOf, MORTAR, RED, SITES } from '../rules/range/range.ts';
import { styleOf } from '../rules/setup.ts';
import type { Squad } from '../rules/squad.ts';
import { enemiesAt, holds, lossesOf, placeOf, type State } from '../rules/state.ts';
import { distance, PLACE_COUNT, type Place } from '../rules/terrain.ts';
import type { Judge } from './forecast-model.ts';
import type { Forecast } from './forecast.ts';
import { ShotsToCome } from './shots-to-come.ts';

/** The part of a position's value that goes by the style. Any win is still worth more than any loss. */
const TASTE_SHARE = 0.25;
/** In log-odds of the taste. */
const LIKING = { shot: 0.3, site: 0.4, duel: 0.5 };

/** The nearest site with an enemy on it. With none, the squad keeps the site that it is on, or guards the mortar. */
export function siteToFightFor(state: State, squad: Squad): Place {
  const { side } = state;
  const here = placeOf(state, squad);
  let chosen = SITES.includes(here) ? here : MORTAR;
  let nearest = PLACE_COUNT;
  for (const site of SITES) {
    if (enemiesAt(state, side, site) === 0 || distance(side, here, site) >= nearest) continue;
    chosen = site;
    nearest = distance(side, here, site);
  }
  return chosen;
}

type Liking = (forecast: Forecast) => number;

/** For shots fired and to come, even in a mission where the side's points count for nothing. */
function likingForFire(side: Seat): Liking {
  const toCome = new ShotsToCome();
  return ({ state, redShells, blueShells }) => {
    const { red, blue } = toCome.read(state);
    return LIKING.shot * (side === RED ? redShells + red : blueShells + blue);
  };
}

/** For sites held and duels won. A duel lost costs it nothing. */
function likingForFights(side: Seat): Liking {
  return ({ state }) => {
    let liking = LIKING.duel * lossesOf(state, enemyOf(side));
    for (const site of SITES) if (holds(state, side, site)) liking += LIKING.site;
    return liking;
  };
}

/** `judge`, as the style of the side to act at `root` colours it. */
export function withTaste(judge: Judge, root: Forecast): Judge {
  const { setup, side } = root.state;
  const style = styleOf(setup, side);
  if (style === 'steady') return judge;
  const liking = style === 'fighting' ? likingForFights(side) : likingForFire(side);
  const atRoot = liking(root);
  const sign = side === RED ? 1 : -1;
  return (forecast) =>
    (1 - TASTE_SHARE) * judge(forecast) + TASTE_SHARE * logistic(sign * (liking(forecast) - atRoot));
}
