import type { Action } from '#worker/core/game.ts';
import { BLUE, enemyOf, pointsOf, RADAR, RED, requestCount, requestDue } from '../rules/range/range.ts';
import { TURN_MINUTES } from '../rules/ruleset.ts';
import { holds } from '../rules/state.ts';
import { Forecast } from './forecast.ts';
import { correctionOf, plainLead, signOf } from './value-network.ts';

/** In shells, as fitted to the points that the aim scores with random mixtures of each. */
const WORTH = { answer: 0.66, informer: 4.5, point: 1 / 2.3 };

/** A forecast scored in shells. All that a side gains counts for its mean worth, so the grids add no luck. */
export class ShellForecast extends Forecast {
  #leadInKnowledge = 0;

  /** Red's, so far. */
  get lead(): number {
    const { fired, state } = this;
    const points = pointsOf(state.range, RED) - pointsOf(state.range, BLUE);
    return fired[RED] - fired[BLUE] + this.#leadInKnowledge + points * WORTH.point;
  }

  /** Red's at the end of the match, as the network expects it when a turn is just beginning. */
  get finalLead(): number {
    const toCome = plainLead(this.state);
    return this.lead + toCome + correctionOf(this.state, toCome);
  }

  override copyFrom(other: ShellForecast): void {
    super.copyFrom(other);
    this.#leadInKnowledge = other.#leadInKnowledge;
  }

  protected override apply(action: Action): void {
    const { state } = this;
    const { range, side } = state;
    const next = enemyOf(side);
    let due = 0;
    while (due < requestCount(range, next) && requestDue(range, next, due) <= range.now + TURN_MINUTES) due++;
    if (state.phase === 'informer') this.#leadInKnowledge += signOf(side) * WORTH.informer;
    super.apply(action);
    if (state.side === next && holds(state, next, RADAR))
      this.#leadInKnowledge += signOf(next) * due * WORTH.answer;
  }
}
