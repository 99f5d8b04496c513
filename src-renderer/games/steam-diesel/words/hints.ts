import type { Action, Outcome } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { hexName } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, enemyOf, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { totalScore } from '#worker/games/steam-diesel/rules/score.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { pieceNames } from '#worker/games/steam-diesel/rules/units.ts';
import { rehearse } from '../input/intent.ts';
import { seatNames } from './names.ts';
import { outcomeWords, planWords } from './story.ts';

export function explainOutcome({ winner }: Pick<Outcome, 'winner'>, view: State): Message {
  const loser = seatNames[enemyOf(winner ?? WEST)];
  const values = { loser, west: totalScore(view, WEST), east: totalScore(view, EAST) };
  return { phrase: outcomeWords[view.cause ?? 'turn-limit'], values };
}

/** Names the weightiest thing that the plan does. */
export function explainPlan(actions: readonly Action[], view: State): Message {
  const { grid } = view.map;
  const { after, events } = rehearse(view, actions);
  if (after.winner === view.actor) return { phrase: planWords.wins };
  if (after.phase === 'over') return explainOutcome(after, after);
  if (view.phase === 'deployment') return { phrase: planWords.deploys };

  const [kill, ...more] = events.filter((event) => event.kind === 'destroyed');
  if (kill) {
    const values = { target: pieceNames[kill.piece.id], hex: hexName(grid, kill.hex), more: more.length };
    return { phrase: planWords.destroys, values };
  }
  const shots = events.filter((event) => event.kind === 'fired');
  if (shots.length > 0) {
    const damage = shots.reduce((sum, shot) => sum + shot.damage, 0);
    return {
      phrase: planWords.damages,
      values: { damage, target: pieceNames[shots[0].target.id], hex: hexName(grid, shots[0].to) },
    };
  }
  const capture = events.find((event) => event.kind === 'captured');
  if (capture)
    return {
      phrase: planWords.takes,
      values: { resource: capture.resource, hex: hexName(grid, capture.hex) },
    };
  const moves = events.filter((event) => event.kind === 'moved');
  if (moves.length > 0) {
    return {
      phrase: planWords.moves,
      values: { count: moves.length, cost: moves.reduce((sum, move) => sum + move.cost, 0) },
    };
  }
  return { phrase: events.some((event) => 'piece' in event) ? planWords.works : planWords.waits };
}
