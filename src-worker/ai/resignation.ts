import { RESIGN, type Action, type Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { calibrate, UNCALIBRATED } from './calibration.ts';
import type { AiDefinition, Bot } from './definition.ts';

/** A side with no better chance than this has no hope. */
const HOPELESS = 0.02;
/** Where there are secrets, a chance is the mean over this many imagined worlds. */
const WORLDS = 12;

interface Player<Setup, State> {
  readonly ai: AiDefinition<Setup, State>;
  readonly setup: Setup;
  readonly bot: Bot<State>;
}

function chanceIn<Setup, State>(
  { ai, setup, bot }: Player<Setup, State>,
  view: State,
  seat: Seat,
  random: Random,
): number {
  const { secrets } = ai.game;
  const world = secrets ? ai.game.createState(setup) : view;
  const worlds = secrets ? WORLDS : 1;
  let sum = 0;
  for (let left = worlds; left > 0; left--) {
    secrets?.imagine(view, seat, random, world);
    const chance = calibrate(bot.evaluate(world), ai.calibration ?? UNCALIBRATED);
    sum += seat === 0 ? chance : 1 - chance;
  }
  return sum / worlds;
}

/**
 * The action by which the side that acts in `before` would give up, in place of the turn that led to `after`. Both
 * are its own views. Null while it has hope, as it does if the turn has helped.
 */
export function surrenderOf<Setup, State>(
  player: Player<Setup, State>,
  before: State,
  after: State,
  random: Random,
): Action | null {
  const { game, concession } = player.ai;
  const seat = game.actor(before);
  if ([before, after].some((view) => chanceIn(player, view, seat, random) > HOPELESS)) return null;
  return concession !== undefined && game.refusal(before, concession) === null ? concession : RESIGN;
}
