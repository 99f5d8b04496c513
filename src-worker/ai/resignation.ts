import { ActionList, CHANCE, NOBODY, RESIGN, viewOf, type Action, type Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { calibrate, UNCALIBRATED } from './calibration.ts';
import type { AiDefinition, Bot } from './definition.ts';

/** A side with no better chance than this has no hope. */
const HOPELESS = 0.05;
/** Where there are secrets or dice, a chance is the mean over this many imagined worlds. */
const WORLDS = 8;

interface Player<Setup, State> {
  readonly ai: AiDefinition<Setup, State>;
  readonly setup: Setup;
  readonly bot: Bot<State>;
}

/** Plays on as if the enemy, who is to act, wasted its turn as a beginner may, and the script then made use of that. */
function playReprieve<Setup, State>(
  { ai, setup, bot }: Player<Setup, State>,
  world: State,
  seat: Seat,
  random: Random,
): void {
  const { game, defenceRules } = ai;
  const faces = new ActionList();
  let hasMoved = false;
  for (let actor = game.actor(world); actor !== NOBODY; actor = game.actor(world)) {
    if (actor === CHANCE) {
      game.listActions(world, faces);
      game.apply(world, faces.at(random.below(faces.length)));
    } else if (actor === seat) {
      for (const action of bot.script(viewOf(game, setup, world, seat), random)) game.apply(world, action);
      hasMoved = true;
    } else if (hasMoved || game.refusal(world, defenceRules.endTurn)) {
      return;
    } else {
      game.apply(world, defenceRules.endTurn);
    }
  }
}

/** The seat's chance in the worlds that fit its view, each after `playOn`. */
function chanceIn<Setup, State>(
  { ai, setup, bot }: Player<Setup, State>,
  view: State,
  seat: Seat,
  random: Random,
  playOn?: (world: State) => void,
): number {
  const { game, hasLuck, calibration = UNCALIBRATED } = ai;
  const world = game.createState(setup);
  const worlds = game.secrets || hasLuck ? WORLDS : 1;
  let sum = 0;
  for (let left = worlds; left > 0; left--) {
    if (game.secrets) game.secrets.imagine(view, seat, random, world);
    else game.copyState(view, world);
    playOn?.(world);
    const chance = calibrate(bot.evaluate(world), calibration);
    sum += seat === 0 ? chance : 1 - chance;
  }
  return sum / worlds;
}

/**
 * The action by which the side that acts in `before` would give up, in place of the turn that led to `after`. Both
 * are its own views. Null if it has hope in either, or would have if the enemy wasted a turn.
 */
export function surrenderOf<Setup, State>(
  player: Player<Setup, State>,
  before: State,
  after: State,
  random: Random,
): Action | null {
  const { game, concession } = player.ai;
  const seat = game.actor(before);
  const hasHope = (view: State, playOn?: (world: State) => void): boolean =>
    chanceIn(player, view, seat, random, playOn) > HOPELESS;
  if (
    hasHope(before) ||
    hasHope(after) ||
    hasHope(after, (world) => playReprieve(player, world, seat, random))
  )
    return null;
  return concession !== undefined && game.refusal(before, concession) === null ? concession : RESIGN;
}
