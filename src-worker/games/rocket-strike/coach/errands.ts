import { paragraph } from '#worker/coach/sentences.ts';
import { listOf, type Phrase } from '#worker/core/phrase.ts';
import { DEEDS, type Deed } from '../rules/actions.ts';
import { cargo, placesAt, placesTo } from '../rules/board-words.ts';
import { RADAR, requestCount } from '../rules/range/range.ts';
import { siteOf, WEAPONS } from '../rules/range/shots.ts';
import { numberOf, sideOf, UNLADEN, type Squad } from '../rules/squad.ts';
import { canWalk, loadOf, placeOf, squadsAt } from '../rules/state.ts';
import { distance, RESPAWNS, type Place } from '../rules/terrain.ts';
import { enginesInHand } from '../standing-orders/errands.ts';
import {
  difference,
  fightAt,
  isLastTurn,
  ordersIn,
  pieceAt,
  shotsIn,
  squadPiece,
  type Finder,
  type GameLine,
  type GivenOrder,
} from './lines.ts';
import { destinationOf, doingsOf, prizesIn, purposeOf, type Prize } from './purposes.ts';
import { errandWords } from './words/errands.ts';

const PRIZE_WORTH: Readonly<Record<Prize['kind'], number>> = {
  gunsmith: 2.4,
  informer: 3,
  outpost: 2,
  airdrop: 1,
};
const CHORE_WORTH = {
  assemble: 1.5,
  search: 1,
  takeShell: 0.8,
  takeEngine: 0.9,
  pickCrate: 0.7,
} satisfies Partial<Record<Deed, number>>;
const WORTH = { spareEngine: 0.2, path: 0.45, idle: 0.15, atRespawn: 0.4, post: 0.1 };

/** All that the squad does in the line's turn, and why. */
const partOf = ({ orders }: GameLine, squad: Squad): Phrase =>
  paragraph(...doingsOf(squad, ordersIn(orders), orders.after)).phrase;

/** 1 if the seat collects it, -1 if the enemy does, and else 0. */
function gainOf({ seat, orders, reply }: GameLine, { kind, place }: Prize): number {
  for (const event of [...orders.events, ...reply.events]) {
    if (event.kind === 'met' && kind === 'gunsmith' && event.place === place)
      return sideOf(event.squad) === seat ? 1 : -1;
    if (event.kind === 'task-done' && event.task === kind && event.place === place)
      return event.side === seat ? 1 : -1;
  }
  return 0;
}

const prizeLeft: Finder = (worse, better) =>
  prizesIn(worse.orders.before).flatMap((prize) => {
    const { kind, place, name } = prize;
    const [gain, bestGain] = [worse, better].map((line) => gainOf(line, prize));
    const [there, bestThere] = [worse, better].map(({ seat, orders }) => squadsAt(orders.after, seat, place));
    const fight = fightAt(better.orders.after, place);
    const isSure = bestGain > 0 && !fight;
    if (gain >= bestGain || (!isSure && bestThere <= there)) return [];
    const cure = isSure ? 'take' : fight ? 'attack' : 'block';
    const values = { prize: name, at: placesAt[place], isLost: gain < 0, cure };
    const weight = (bestGain - gain) * PRIZE_WORTH[kind] * (fight?.odds ?? 1);
    return [difference('prize', weight, errandWords.prize, values, pieceAt(better, place))];
  });

const choreLeft: Finder = (worse, better) => {
  if (isLastTurn(worse.orders.before)) return [];
  const [played, best] = [worse, better].map(({ orders }) => ordersIn(orders));
  return (Object.keys(CHORE_WORTH) as (keyof typeof CHORE_WORTH)[]).flatMap((chore) => {
    const does = ({ action }: GivenOrder): boolean => DEEDS.some((deeds) => deeds[chore] === action);
    const order = best.find(does);
    if (!order || played.some(does)) return [];
    const isSpare = chore === 'takeEngine' && enginesInHand(worse.orders.after, worse.seat) > 0;
    const values = {
      ...order.state.rules,
      chore,
      at: placesAt[placeOf(order.state, order.squad)],
      part: partOf(better, order.squad),
    };
    const weight = isSpare ? WORTH.spareEngine : CHORE_WORTH[chore];
    return [difference('supply', weight, errandWords.chore, values, squadPiece(better, order.squad))];
  });
};

const loadDelayed: Finder = (worse, better) => {
  const { before, after } = worse.orders;
  if (isLastTurn(before)) return [];
  return after.squads[worse.seat].flatMap((squad) => {
    const load = loadOf(after, squad);
    const isSameLoad = [before, better.orders.after].some((state) => loadOf(state, squad) === load);
    if (load === UNLADEN || !isSameLoad) return [];
    const goal = destinationOf(after, squad);
    const [start, paths, bestPaths] = [before, after, better.orders.after].map((state) =>
      distance(worse.seat, placeOf(state, squad), goal),
    );
    if (paths <= bestPaths || bestPaths >= start) return [];
    const values = {
      ...cargo(load),
      number: numberOf(squad),
      at: placesAt[placeOf(after, squad)],
      to: placesTo[goal],
      part: partOf(better, squad),
    };
    return [
      difference(
        'supply',
        (paths - bestPaths) * WORTH.path,
        errandWords.load,
        values,
        squadPiece(better, squad),
      ),
    ];
  });
};

/** A squad that mans a weapon which fires, or the radar while it works, is busy with no order. */
function idlersIn({ seat, orders }: GameLine): Squad[] {
  const { before, after } = orders;
  const given = ordersIn(orders);
  const manned = WEAPONS.filter((weapon) => shotsIn(orders, weapon) > 0).map(siteOf);
  if (requestCount(after.range, seat) > 0) manned.push(RADAR);
  return before.squads[seat].filter(
    (squad) =>
      canWalk(before, squad) &&
      !manned.includes(placeOf(before, squad)) &&
      !given.some((order) => order.squad === squad),
  );
}

const idle: Finder = (worse, better) => {
  const { before } = worse.orders;
  const [idlers, bestIdlers] = [worse, better].map(idlersIn);
  const busy = ordersIn(better.orders).map(({ squad }) => squad);
  const wasted = idlers.filter((squad) => busy.includes(squad));
  if (idlers.length <= bestIdlers.length || wasted.length === 0) return [];
  const atRespawn = wasted.filter((squad) => RESPAWNS.includes(placeOf(before, squad)));
  const [squad] = [...atRespawn, ...wasted];
  const numbers = wasted.map((each) => String(numberOf(each)));
  const values = {
    count: wasted.length,
    numbers: listOf(numbers.map((number) => ({ en: number, ru: number }))),
    at: placesAt[placeOf(before, squad)],
    part: partOf(better, squad),
  };
  const weight = wasted.length * WORTH.idle + atRespawn.length * WORTH.atRespawn;
  return [difference('idle', weight, errandWords.idle, values, squadPiece(better, squad))];
};

/** The last resort. Squads that only change places with each other make no difference. */
const misplaced: Finder = (worse, better) => {
  const [played, best] = [worse.orders.after, better.orders.after];
  const surplusAt = (place: Place): number =>
    squadsAt(played, worse.seat, place) - squadsAt(best, worse.seat, place);
  return played.squads[worse.seat]
    .filter((squad) => placeOf(played, squad) !== placeOf(best, squad) && surplusAt(placeOf(best, squad)) < 0)
    .map((squad) => {
      const values = {
        number: numberOf(squad),
        at: placesAt[placeOf(played, squad)],
        post: placesAt[placeOf(best, squad)],
        purpose: purposeOf(best, squad),
        part: partOf(better, squad),
      };
      return difference('post', WORTH.post, errandWords.post, values, squadPiece(better, squad));
    });
};

export const errandFinders: readonly Finder[] = [prizeLeft, choreLeft, loadDelayed, idle, misplaced];
