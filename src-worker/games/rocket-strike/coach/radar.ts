import { eventsOf, leastOf } from '#worker/coach/lists.ts';
import { cellName } from '../rules/range/grid.ts';
import { RADAR, requestCount } from '../rules/range/range.ts';
import { squadsAt } from '../rules/state.ts';
import { chancesIn, flawOf, worthsIn } from './layouts.ts';
import {
  difference,
  hasTimeToAsk,
  knowingOrders,
  pieceAt,
  type Finder,
  type GameLine,
  type GivenOrder,
} from './lines.ts';
import { flawWords, radarWords } from './words/fire.ts';

const ANSWER_WORTH = 0.65;
/** A request that is not made can still be made next turn. */
const DELAY_WORTH = 0.45;
/** Of a better question's worth. The computer leaves likely cells to the mortar, so only a wide gap is a fault. */
const POOR_QUESTION = 0.5;

const losesRequests = ({ seat, orders, reply }: GameLine): boolean =>
  [orders, reply].flatMap((leg) => eventsOf(leg, 'cancelled')).some(({ side }) => side === seat);

const deserted: Finder = (worse, better) => {
  const { seat, orders } = worse;
  const count = requestCount(orders.after.range, seat);
  const isLeft = count > 0 && squadsAt(orders.after, seat, RADAR) === 0;
  if (!isLeft || losesRequests(better) || squadsAt(better.orders.after, seat, RADAR) === 0) return [];
  return [difference('radar', count * ANSWER_WORTH, radarWords.deserted, { count }, pieceAt(better, RADAR))];
};

const unasked: Finder = (worse, better) => {
  const [asked, possible] = [worse, better].map(({ orders }) => eventsOf(orders, 'asked').length);
  if (asked >= possible || losesRequests(better) || !hasTimeToAsk(better.orders.before)) return [];
  const values = { ...better.orders.before.rules, asked, possible };
  const weight = (possible - asked) * DELAY_WORTH;
  return [difference('radar', weight, radarWords.unasked, values, pieceAt(better, RADAR))];
};

function poorestQuestion({ orders }: GameLine): (GivenOrder & { worth: number }) | undefined {
  const questions = knowingOrders(orders)
    .filter(({ verb }) => verb === 'ask')
    .map((order) => ({ ...order, worth: worthsIn(order.state, 'ask')[order.argument] }));
  return leastOf(questions, ({ worth }) => worth);
}

const poorQuestion: Finder = (worse, better) => {
  const [played, best] = [worse, better].map(poorestQuestion);
  if (!played || !best || played.worth >= best.worth * POOR_QUESTION) return [];
  const chances = chancesIn(played.state);
  const flaw = flawOf(played.state, 'ask', played.argument);
  const values = {
    cell: cellName(played.argument),
    chance: chances[played.argument],
    bestCell: cellName(best.argument),
    bestChance: chances[best.argument],
    isFlawed: flaw !== 'none',
    flaw: flawWords[flaw],
  };
  return [
    difference('question', ANSWER_WORTH * (1 - played.worth / best.worth), radarWords.question, values),
  ];
};

export const radarFinders: readonly Finder[] = [deserted, unasked, poorQuestion];
