import { playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { builtInPlayer } from '#worker/cli/names.ts';
import { Lookahead } from '#worker/coach/lookahead.ts';
import type { Action, Game } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { coachFor } from '#worker/games/coach-registry.ts';
import type { Level } from '#worker/protocol/levels.ts';

export type Report = (line: string) => void;

const engines = new Engines();

/** A finished game between two levels. */
export class SelfPlay {
  readonly match: Match;
  readonly lookahead: Lookahead;
  readonly random: Random;

  constructor(game: Game, levels: readonly Level[], seed: number) {
    const coach = coachFor(game);
    const random = (this.random = new Random(seed));
    this.match = new Match(newOpening(game, coach.puzzles.headers?.(random) ?? {}, seed));
    const { setup } = this.match.opening;
    this.lookahead = new Lookahead(coach, setup, engines);
    const players = Array.from({ length: game.seats }, () =>
      builtInPlayer(random.pick(levels), game)(setup, engines),
    );
    playOut(this.match, players, random);
  }

  /** What `level` would do in `view`. */
  choiceOf(level: Level, view: unknown): Action[] {
    const { game, opening } = this.match;
    return builtInPlayer(level, game)(opening.setup, engines)(this.lookahead.legs.copyOf(view), this.random);
  }
}

/** Game after game, without end. */
export function* selfPlay(game: Game, levels: readonly Level[], seed: number): Generator<SelfPlay, never> {
  for (let index = 0; ; index++) yield new SelfPlay(game, levels, deriveSeed(seed, index));
}
