import { eventsOf, sumOf } from '#worker/coach/lists.ts';
import { placesAt } from '../rules/board-words.ts';
import { chanceToTake } from '../rules/duels.ts';
import { LAUNCHER, MORTAR, SITES } from '../rules/range/range.ts';
import { CRATE, numberOf, sideOf, type Squad } from '../rules/squad.ts';
import { ASSEMBLED, enemiesAt, hullOf, loadOf, placeOf, shellsDownAt, squadsAt } from '../rules/state.ts';
import { ALL_PLACES, type Place } from '../rules/terrain.ts';
import {
  difference,
  duelsIn,
  fightAt,
  pieceAt,
  squadPiece,
  type Fight,
  type Finder,
  type GameLine,
} from './lines.ts';
import { fightWords } from './words/fights.ts';

/** A beaten squad misses a turn, and has to walk back. */
const SQUAD_WORTH = 2;
const SITE_WORTH = 0.5;
/** What makes a site worth more than that. */
const STAKES = { none: 0, shells: 1, rocket: 2, goal: 3 };
const EVEN_ODDS = 0.5;

const gassedIn = ({ seat, reply }: GameLine): Squad[] =>
  eventsOf(reply, 'gassed').flatMap(({ squad }) => (sideOf(squad) === seat ? [squad] : []));

const gas: Finder = (worse, better) => {
  const [dead, bestDead] = [worse, better].map(gassedIn);
  const squad = dead.find((each) => !bestDead.includes(each));
  if (squad === undefined || dead.length <= bestDead.length) return [];
  const values = {
    number: numberOf(squad),
    others: dead.length - 1,
    beatenRests: worse.orders.after.rules.beatenRests,
    at: placesAt[placeOf(better.orders.after, squad)],
  };
  // No die can save it, so it outweighs a squad that is only at risk.
  const weight = (dead.length - bestDead.length) * (SQUAD_WORTH + SITE_WORTH);
  return [difference('gas', weight, fightWords.gas, values, squadPiece(better, squad))];
};

/** The squads that the turn's failed attacks can be expected to cost. */
function riskOf({ orders }: GameLine): number {
  const fights = ALL_PLACES.flatMap((place) => fightAt(orders.after, place) ?? []);
  return sumOf(fights, ({ attackers, odds }) => attackers * (1 - odds));
}

const badDuel: Finder = (worse, better) =>
  ALL_PLACES.flatMap((place) => {
    const [fight, best] = [worse, better].map(({ orders }) => fightAt(orders.after, place));
    if (!fight) return [];
    const values = { ...fight, at: placesAt[place], beatenRests: worse.orders.after.rules.beatenRests };
    if (best) {
      if (best.odds <= fight.odds) return [];
      const weight = (best.odds - fight.odds) * (best.defenders + 1) * SQUAD_WORTH;
      const stronger = { ...values, more: best.attackers, bestOdds: best.odds };
      return [difference('duel', weight, fightWords.weakAttack, stronger, pieceAt(better, place))];
    }
    if (fight.odds >= EVEN_ODDS || riskOf(worse) <= riskOf(better)) return [];
    const weight = (1 - 2 * fight.odds) * fight.attackers * SQUAD_WORTH;
    return [difference('duel', weight, fightWords.badDuel, values)];
  });

const missedAttack: Finder = (worse, better) =>
  ALL_PLACES.flatMap((place) => {
    const [played, fight] = [worse, better].map(({ orders }) => fightAt(orders.after, place));
    if (played || !fight || fight.odds < EVEN_ODDS) return [];
    const weight = (2 * fight.odds - 1) * fight.defenders * SQUAD_WORTH + SITE_WORTH;
    const values = { ...fight, at: placesAt[place] };
    return [difference('attack', weight, fightWords.missedAttack, values, pieceAt(better, place))];
  });

/** The enemy's attack on a place in its reply: those who are left there, and those who fell. */
export function assaultOn(line: GameLine, place: Place): Fight | null {
  const { seat, reply } = line;
  const fallen = duelsIn(line).enemy.filter((duel) => duel.place === place);
  if (fallen.length === 0) return null;
  const own = fallen.filter(({ loser }) => sideOf(loser) === seat).length;
  const attackers = enemiesAt(reply.after, seat, place) + fallen.length - own;
  const defenders = squadsAt(reply.after, seat, place) + own;
  return { attackers, defenders, odds: chanceToTake(reply.after.rules, attackers, defenders) };
}

const beatenIn = (line: GameLine): Squad[] =>
  Object.values(duelsIn(line))
    .flat()
    .flatMap(({ loser }) => (sideOf(loser) === line.seat ? [loser] : []));

const exposed: Finder = (worse, better) => {
  const bestBeaten = [...beatenIn(better), ...gassedIn(better)];
  if (beatenIn(worse).length <= bestBeaten.length) return [];
  return duelsIn(worse).enemy.flatMap(({ loser, place }) => {
    const assault = assaultOn(worse, place);
    if (!assault || sideOf(loser) !== worse.seat || bestBeaten.includes(loser)) return [];
    const { after } = better.orders;
    const refuge = placeOf(after, loser);
    const company = squadsAt(after, better.seat, refuge);
    const bestOdds = assaultOn(better, refuge)?.odds ?? 0;
    // Otherwise the two lines differ only by their dice, or by the enemy's whim.
    if (bestOdds >= assault.odds || (refuge === place && company <= assault.defenders)) return [];
    const dropsCrate = after.rules.beatenDrops && loadOf(worse.orders.after, loser) === CRATE;
    const values = {
      ...assault,
      dropsCrate,
      beatenRests: after.rules.beatenRests,
      company,
      number: numberOf(loser),
      at: placesAt[place],
      refuge: placesAt[refuge],
      isAttacked: bestOdds > 0,
    };
    const weight = (assault.odds - bestOdds) * (SQUAD_WORTH + Number(dropsCrate));
    return [difference('exposed', weight, fightWords.exposed, values, squadPiece(better, loser))];
  });
};

function stakeAt({ seat, orders: { after } }: GameLine, place: Place): keyof typeof STAKES {
  const { goal } = after.setup;
  if (goal?.kind === 'hold' && goal.place === place) return 'goal';
  if (place === LAUNCHER && hullOf(after, seat) === ASSEMBLED) return 'rocket';
  return place === MORTAR && shellsDownAt(after, seat, MORTAR) > 0 ? 'shells' : 'none';
}

const givenUp: Finder = (worse, better) =>
  ALL_PLACES.flatMap((place) => {
    const { seat } = worse;
    const stake = stakeAt(worse, place);
    const isOpen =
      squadsAt(worse.orders.after, seat, place) + enemiesAt(worse.orders.after, seat, place) === 0;
    const isTaken = enemiesAt(worse.reply.after, seat, place) > 0;
    const isKept = squadsAt(better.reply.after, seat, place) > 0;
    if ((stake === 'none' && !SITES.includes(place)) || !isOpen || !isTaken || !isKept) return [];
    const values = { stake, at: placesAt[place] };
    return [
      difference('guard', SITE_WORTH + STAKES[stake], fightWords.givenUp, values, pieceAt(better, place)),
    ];
  });

export const fightFinders: readonly Finder[] = [gas, badDuel, missedAttack, exposed, givenUp];
