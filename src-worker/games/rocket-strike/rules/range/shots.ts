import type { Seat } from '#worker/core/game.ts';
import type { Rules } from '../ruleset.ts';
import type { RangeLog, Weapon } from './events.ts';
import { ALL_CELLS, CROSSES, type Cell } from './grid.ts';
import { cancelRequests } from './radar.ts';
import {
  addMark,
  addPoints,
  enemyOf,
  immuneUntil,
  isDisabled,
  isOccupied,
  isStruck,
  LAUNCHER,
  MORTAR,
  NO_SITE,
  RADAR,
  setRepairedAt,
  setVolley,
  SIDES,
  STRUCK,
  volleyAt,
  type Range,
  type Site,
} from './range.ts';
import { OWN_SITE, siteRefusals, type RangeRefusal } from './refusals.ts';

export const WEAPONS: readonly Weapon[] = ['rocket', 'shell'];

const SINGLE_CELLS = ALL_CELLS.map((cell) => [cell]);

export const siteOf = (weapon: Weapon): Site => (weapon === 'rocket' ? LAUNCHER : MORTAR);

/** K10. */
export const cellsStruckBy = (rules: Rules, weapon: Weapon, cell: Cell): readonly Cell[] =>
  weapon === 'rocket' ? CROSSES[rules.rocketReach][cell] : SINGLE_CELLS[cell];

/** K12: how many more shots, from now, would disable the site. */
export const shotsToDisable = (range: Range, side: Seat, weapon: Weapon, site: Site): number =>
  weapon === 'rocket' ? 1 : range.rules.shellsToDisable - volleyAt(range, side, site);

/** K13. */
export const pointsForDisabling = (rules: Rules, site: Site): number =>
  site === MORTAR ? rules.mortarPoints : rules.knockoutPoints;

/** K12. Ammunition, and who stands at the weapon, are for the caller to check. */
export function whyNotFire(range: Range, weapon: Weapon): RangeRefusal | null {
  return isDisabled(range, siteOf(weapon)) ? siteRefusals[siteOf(weapon)].disabled : null;
}

/** K12. */
export function whyNotTarget(range: Range, weapon: Weapon, site: Site): RangeRefusal | null {
  if (site === siteOf(weapon)) return OWN_SITE;
  if (isDisabled(range, site)) return siteRefusals[site].alreadyDisabled;
  return range.now < immuneUntil(range, site) ? siteRefusals[site].immune : null;
}

/** K10, K11. */
export function fireAtGrid(range: Range, side: Seat, weapon: Weapon, cell: Cell, events?: RangeLog): void {
  const owner = enemyOf(side);
  const cells = cellsStruckBy(range.rules, weapon, cell);
  let points = 0;
  for (const struck of cells) {
    if (isOccupied(range, owner, struck) && !isStruck(range, owner, struck)) points += range.rules.hitPoints;
    addMark(range, owner, struck, STRUCK);
  }
  addPoints(range, side, points);
  if (weapon === 'shell') setVolley(range, side, NO_SITE, 0);
  if (!events) return;
  const impacts = cells.map((struck) => ({ cell: struck, hit: isOccupied(range, owner, struck) }));
  events.push({ kind: 'grid-shot', side, weapon, cell, impacts, points });
}

/** K12, K13. */
export function fireAtSite(range: Range, side: Seat, weapon: Weapon, site: Site, events?: RangeLog): void {
  const volley = weapon === 'shell' ? volleyAt(range, side, site) + 1 : 0;
  if (weapon === 'shell') setVolley(range, side, site, volley);
  const disabled = weapon === 'rocket' || volley === range.rules.shellsToDisable;
  const points = disabled ? pointsForDisabling(range.rules, site) : 0;
  addPoints(range, side, points);
  events?.push({ kind: 'site-shot', side, weapon, site, volley, disabled, points });
  if (disabled) disable(range, site, events);
}

function disable(range: Range, site: Site, events?: RangeLog): void {
  setRepairedAt(range, site, range.now + range.timers.repair);
  for (const side of SIDES) {
    if (volleyAt(range, side, site) > 0) setVolley(range, side, NO_SITE, 0);
    if (site === RADAR) cancelRequests(range, side, events);
  }
}
