import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { END } from '#worker/games/rocket-strike/rules/actions.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { formatRecord } from '#worker/records/record.ts';
import { BLUE_LAYOUT, RED_LAYOUT } from '#tests/games/rocket-strike/rules/scene.ts';

export const LAID_OUT = `${RED_LAYOUT}; ${BLUE_LAYOUT}; lot red`;

/**
 * Red to move at 0:40, with the hull and an engine a step from the launcher, a shell a step from the
 * mortar, and a squad at the radar, which has just answered O2 and G2.
 */
export const ARMED = `${LAID_OUT}
  walk 1 red-field; walk 2 red-wood; end
  walk 1 blue-field; walk 2 blue-field; walk 3 blue-wood; end; lot red; roll 4
  walk 1 warehouse; pick 1 crate; walk 2 arsenal; take 2 shell; walk 3 red-wood; walk 4 red-wood; end
  walk 4 blue-wood; end; lot red; roll 5
  walk 1 red-field; take 2 shell; walk 2 mortar; shell d8; shell l2; walk 3 arsenal; take 3 engine
  walk 4 radar; ask o2; ask g2; end
  walk 1 warehouse; pick 1 crate; end; lot red; roll 2; task outpost blue-field
  walk 1 arsenal; walk 2 arsenal; take 2 shell; walk 3 red-wood; end
  walk 1 blue-field; end; lot red; roll 3`;

/** A three-hour match after `actions`, with every later turn passed until the clock shows `until`. */
export function recordOf(actions: string, until = 0, headers: Headers = {}) {
  const match = new Match(newOpening(rocketStrike, { Hours: '3', Seed: '7', ...headers }, 0));
  for (const text of actions.split(/[;\n]/).filter(Boolean)) match.playText(text);
  for (match.rollDice(); match.state.range.now < until; match.rollDice()) match.play(END);
  return formatRecord({ match, title: 'Night exercise' });
}
