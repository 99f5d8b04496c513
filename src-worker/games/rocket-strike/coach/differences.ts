import type { Difference } from '#worker/coach/definition.ts';
import { eventsOf, mostOf } from '#worker/coach/lists.ts';
import { paragraph } from '#worker/coach/sentences.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { outcome } from '../rules/ending.ts';
import { isKnown } from '../rules/range/knowledge.ts';
import { addPoints, enemyOf } from '../rules/range/range.ts';
import { errandFinders } from './errands.ts';
import { fightFinders } from './fights.ts';
import { fireFinders } from './fire.ts';
import { copyOf, difference, type GameLine } from './lines.ts';
import { radarFinders } from './radar.ts';
import { resultWords } from './words/fights.ts';

const FINDERS = [...fireFinders, ...radarFinders, ...fightFinders, ...errandFinders];
const MATCH_WEIGHT = 100;

/** Who wins at the line's end if the seat's blind shots all hit, or all miss. Null in a draw, or if play goes on. */
function winnerIf({ seat, orders, reply }: GameLine, allHit: boolean): Seat | null {
  const { range, rules } = orders.before;
  const impacts = eventsOf(orders, 'grid-shot').flatMap((shot) => shot.impacts);
  const unknown = impacts.filter(({ cell }) => !isKnown(range, enemyOf(seat), cell));
  const hitsByCell = [...new Map(unknown.map(({ cell, hit }) => [cell, hit])).values()];
  const extraHits = (allHit ? hitsByCell.length : 0) - hitsByCell.filter(Boolean).length;
  const end = copyOf(reply.after);
  addPoints(end.range, seat, extraHits * rules.hitPoints);
  return outcome(end)?.winner ?? null;
}

const isLost = (line: GameLine): boolean => winnerIf(line, true) === enemyOf(line.seat);
const isWon = (line: GameLine): boolean => winnerIf(line, false) === line.seat;

/** The result alone teaches nothing, so it is told after the weightiest of its causes. */
function resultOf(worse: GameLine, better: GameLine, causes: readonly Difference[]): Difference[] {
  const values = { loses: isLost(worse), wins: isWon(better) };
  if (!(values.loses && !isLost(better)) && !(values.wins && !isWon(worse))) return [];
  const cause = mostOf(causes, ({ weight }) => weight);
  const after = (first: Message | undefined, phrase: Phrase): Phrase =>
    paragraph(first, { phrase, values }).phrase;
  const wording = {
    fault: after(cause?.fault, resultWords.fault),
    remedy: after(cause?.remedy, resultWords.remedy),
    concern: after(cause?.concern, resultWords.concern),
  };
  return [difference('match', MATCH_WEIGHT, wording, {}, cause?.piece)];
}

export function compare(worse: GameLine, better: GameLine): Difference[] {
  const causes = FINDERS.flatMap((find) => find(worse, better));
  return [...resultOf(worse, better, causes), ...causes];
}
