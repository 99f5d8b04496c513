import { eventsOf } from '#worker/coach/lists.ts';
import { placesAt, siteWords } from '../rules/board-words.ts';
import { whyNotShoot } from '../rules/legality.ts';
import type { Weapon } from '../rules/range/events.ts';
import { cellName } from '../rules/range/grid.ts';
import { isDisabled, SITES, type Site } from '../rules/range/range.ts';
import { pointsForDisabling, siteOf, WEAPONS } from '../rules/range/shots.ts';
import { enemiesAt, squadsAt } from '../rules/state.ts';
import { flawOf, isAboutAsGood, worthsIn } from './layouts.ts';
import {
  difference,
  fightAt,
  isBlind,
  isLastTurn,
  knowingOrders,
  pieceAt,
  shotsIn,
  type Finder,
  type GameLine,
} from './lines.ts';
import { fireWords, flawWords } from './words/fire.ts';

const SHOT_WORTH: Readonly<Record<Weapon, number>> = { rocket: 3, shell: 1 };
/** Of a shot's worth: what is lost by putting it off, while there are turns left to fire it in. */
const DELAY = 0.75;
/** A hit is worth about four shells, but a cell that is passed over can still be struck later. */
const HIT_WORTH = 2;
/** In hits. The cells of open ground differ by less, and nobody could tell which is the best. */
const LEAST_GAP = 0.06;
/** Added for a weapon that stands ready, since that shot would cost no squad anything. */
const OVERSIGHT = 1;

const unfired: Finder = (worse, better) =>
  WEAPONS.flatMap((weapon) => {
    const [fired, possible] = [worse, better].map(({ orders }) => shotsIn(orders, weapon));
    if (fired >= possible) return [];
    const site = siteOf(weapon);
    const isTaken =
      enemiesAt(worse.reply.after, worse.seat, site) > enemiesAt(worse.orders.after, worse.seat, site);
    const sequel = isLastTurn(worse.orders.before) ? 'last' : isTaken ? 'taken' : 'none';
    const lost = (possible - fired) * SHOT_WORTH[weapon] * (sequel === 'none' ? DELAY : 1);
    const weight = lost + (whyNotShoot(worse.orders.after, weapon) ? 0 : OVERSIGHT);
    const values = { weapon, fired, possible, sequel, site: siteWords[site] };
    return [difference('shot', weight, fireWords.unfired, values, pieceAt(better, site))];
  });

const poorAim: Finder = (worse, better) => {
  const [played, best] = [worse, better].map(({ orders }) => knowingOrders(orders).find(isBlind));
  if (!played || played.verb !== best?.verb) return [];
  const weapon = played.verb === 'rocket' ? 'rocket' : 'shell';
  const worths = worthsIn(played.state, weapon);
  const [worth, bestWorth] = [worths[played.argument], worths[best.argument]];
  if (isAboutAsGood(worth, bestWorth) || bestWorth - worth < LEAST_GAP) return [];
  const values = {
    weapon,
    worth,
    bestWorth,
    cell: cellName(played.argument),
    bestCell: cellName(best.argument),
    flaw: flawWords[flawOf(played.state, weapon, played.argument)],
  };
  return [difference('aim', (bestWorth - worth) * HIT_WORTH, fireWords.aim, values)];
};

const knocksOut = ({ orders }: GameLine, site: Site): boolean =>
  isDisabled(orders.after.range, site) && !isDisabled(orders.before.range, site);

const spared: Finder = (worse, better) =>
  SITES.filter((site) => knocksOut(better, site) && !knocksOut(worse, site)).map((site) => {
    const { rules } = better.orders.before;
    const values = { ...rules, site: siteWords[site], points: pointsForDisabling(rules, site) };
    return difference('target', SHOT_WORTH.rocket, fireWords.spared, values, pieceAt(better, site));
  });

const misdirected: Finder = (worse, better) =>
  WEAPONS.flatMap((weapon) => {
    const [played, best] = [worse, better].map(
      ({ orders }) => eventsOf(orders, 'grid-shot').filter((shot) => shot.weapon === weapon).length,
    );
    const shots = eventsOf(worse.orders, 'site-shot').filter((shot) => shot.weapon === weapon);
    const last = shots.at(-1);
    if (!last || played >= best || knocksOut(better, last.site)) return [];
    const { site, disabled, points } = last;
    const values = { ...worse.orders.before.rules, weapon, disabled, points, site: siteWords[site] };
    const weight = Math.min(best - played, shots.length) * SHOT_WORTH[weapon] * (disabled ? DELAY : 1);
    return [difference('target', weight, fireWords.misdirected, values)];
  });

/** Firing needs the site held, and duels wait for a turn's end, so one squad there stops a whole turn's fire. */
const unguarded: Finder = (worse, better) =>
  WEAPONS.flatMap((weapon) => {
    const site = siteOf(weapon);
    const shots = shotsIn(worse.reply, weapon);
    const [guards, bestGuards] = [worse, better].map(({ seat, orders }) =>
      squadsAt(orders.after, seat, site),
    );
    const isKnockedOut = knocksOut(better, site);
    if (shots === 0 || shotsIn(better.reply, weapon) > 0 || (bestGuards <= guards && !isKnockedOut))
      return [];
    const fight = fightAt(better.orders.after, site);
    const isHeld = enemiesAt(worse.orders.after, worse.seat, site) > 0;
    const values = {
      ...fight,
      weapon,
      shots,
      site: siteWords[site],
      at: placesAt[site],
      lapse: guards > 0 ? 'weak' : isHeld ? 'held' : 'open',
      cure: isKnockedOut ? 'knockout' : fight ? 'attack' : 'guard',
    };
    // A knockout that stops a shot is better told by that shot.
    const weight = isKnockedOut ? SHOT_WORTH.rocket + shots : shots * SHOT_WORTH[weapon] * (fight?.odds ?? 1);
    return [difference('guard', weight, fireWords.unguarded, values, pieceAt(better, site))];
  });

export const fireFinders: readonly Finder[] = [unfired, poorAim, spared, misdirected, unguarded];
