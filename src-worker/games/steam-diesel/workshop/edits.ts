// Changes to single hexes of a sketch. With `isMirrored`, each is also made half a turn away, for the other side.
import type { Seat } from '#worker/core/game.ts';
import { opposite, type Hex } from '../rules/hex.ts';
import { enemyOf, NEUTRAL, NO_SITE, siteAt, SITES_OF_A_KIND, type Site } from '../rules/map.ts';
import { isSoldier, unitNamed, type Placement } from '../rules/scenario.ts';
import { engineOf, type Resource } from '../rules/units.ts';
import type { Sketch } from '../scenario/sketch.ts';

/** What can be put on a hex. A site goes by what it yields. */
export type Thing = Placement['label'] | Resource;

export interface Placed {
  readonly thing: Thing;
  readonly seat: Seat;
}

export function isSite(thing: string): thing is Resource {
  return thing === 'fuel' || thing === 'water';
}

export function isDieselVehicle(label: string): boolean {
  const id = unitNamed(label);
  return id !== undefined && !isSoldier(id) && engineOf(id) === 'fuel';
}

export const twinSeat = (seat: Seat): Seat => (seat === NEUTRAL ? NEUTRAL : enemyOf(seat));
export const otherResource = (resource: Resource): Resource => (resource === 'fuel' ? 'water' : 'fuel');

/** From the top down: a piece, a trench, a site. */
export function thingsAt({ placements, map }: Sketch, hex: Hex): Placed[] {
  const here = placements.filter((placement) => placement.hex === hex);
  return [
    ...here
      .toSorted((one, other) => Number(one.label === 'trench') - Number(other.label === 'trench'))
      .map(({ label, seat }) => ({ thing: label, seat })),
    ...map.sites
      .filter((site) => site.hex === hex)
      .map((site) => ({ thing: site.resource, seat: site.firstOwner })),
  ];
}

/** S9, S19–S21: a site bears units and a trench, and a trench holds a soldier. */
function mayShare(one: Thing, other: Thing): boolean {
  const bears = (under: Thing, over: Thing): boolean =>
    isSite(under)
      ? over === 'trench' || unitNamed(over) !== undefined
      : under === 'trench' && isSoldier(over);
  return bears(one, other) || bears(other, one);
}

/** What `thing` would push off the hex. */
export function inTheWay(sketch: Sketch, thing: Thing, hex: Hex): Placed[] {
  return thingsAt(sketch, hex).filter((other) => !mayShare(thing, other.thing));
}

function withSites(sketch: Sketch, sites: readonly Site[]): Sketch {
  return { ...sketch, mapSeed: null, map: { ...sketch.map, sites } };
}

function remove(sketch: Sketch, thing: Thing, hex: Hex): Sketch {
  if (isSite(thing)) return withSites(sketch, sketch.map.sites.toSpliced(siteAt(sketch.map, hex), 1));
  return { ...sketch, placements: sketch.placements.filter((one) => one.hex !== hex || one.label !== thing) };
}

function putOne(sketch: Sketch, { thing, seat }: Placed, hex: Hex): Sketch {
  const ousted = inTheWay(sketch, thing, hex);
  if (ousted.some((other) => other.thing === thing && other.seat === seat)) return sketch;
  const cleared = ousted.reduce((rest, other) => remove(rest, other.thing, hex), sketch);
  if (isSite(thing))
    return withSites(cleared, [...cleared.map.sites, { hex, resource: thing, firstOwner: seat }]);
  const kept = cleared.placements.filter(
    (other) => thing !== 'headquarters' || other.label !== thing || other.seat !== seat,
  );
  return { ...cleared, placements: [...kept, { label: thing, seat, hex }] };
}

/** S7: there are an odd number of each, so the twin of one mine is a well. */
function twinResource(sketch: Sketch, resource: Resource, twin: Hex): Resource {
  const others = sketch.map.sites.filter((site) => site.resource === resource && site.hex !== twin);
  return others.length === SITES_OF_A_KIND ? otherResource(resource) : resource;
}

/** It replaces what is in its way. A side has one headquarters, so that moves. */
export function put(sketch: Sketch, placed: Placed, hex: Hex, isMirrored = false): Sketch {
  const changed = putOne(sketch, placed, hex);
  if (!isMirrored) return changed;
  const twin = opposite(sketch.map.grid, hex);
  const thing = isSite(placed.thing) ? twinResource(changed, placed.thing, twin) : placed.thing;
  return putOne(changed, { thing, seat: twinSeat(placed.seat) }, twin);
}

/** The hex, and its twin if need be. */
export function withTwins({ map }: Sketch, hexes: readonly Hex[], isMirrored: boolean): readonly Hex[] {
  return isMirrored ? [...hexes, ...hexes.map((hex) => opposite(map.grid, hex))] : hexes;
}

/** Blocks or trenches, which are drawn in lines and so go round whatever is in their way. */
export function lay(sketch: Sketch, thing: 'block' | 'trench', hexes: readonly Hex[]): Sketch {
  return hexes.reduce(
    (laid, hex) =>
      inTheWay(laid, thing, hex).length > 0 ? laid : putOne(laid, { thing, seat: NEUTRAL }, hex),
    sketch,
  );
}

/** Takes the top thing off each hex. */
export function erase(sketch: Sketch, hexes: readonly Hex[]): Sketch {
  return hexes.reduce((rest, hex) => {
    const top = thingsAt(rest, hex).at(0);
    return top ? remove(rest, top.thing, hex) : rest;
  }, sketch);
}

/** Contamination goes round what needs clean ground. */
export function paint(sketch: Sketch, hexes: readonly Hex[], isContaminated: boolean): Sketch {
  const { map, placements } = sketch;
  const isSpared = (hex: Hex): boolean =>
    siteAt(map, hex) !== NO_SITE ||
    placements.some((one) => one.hex === hex && (one.label === 'headquarters' || isDieselVehicle(one.label)));
  const value = Number(isContaminated);
  const changed = hexes.filter(
    (hex) => map.contaminated[hex] !== value && !(isContaminated && isSpared(hex)),
  );
  if (changed.length === 0) return sketch;
  const contaminated = map.contaminated.slice();
  for (const hex of changed) contaminated[hex] = value;
  return { ...sketch, mapSeed: null, map: { ...map, contaminated } };
}

function moveOne(sketch: Sketch, from: Hex, to: Hex): Sketch {
  const top = thingsAt(sketch, from).at(0);
  if (!top || inTheWay(sketch, top.thing, to).length > 0) return sketch;
  return putOne(remove(sketch, top.thing, from), top, to);
}

/** Moves the top thing, unless something is in its way. Its twin follows only if it has one. */
export function move(sketch: Sketch, from: Hex, to: Hex, isMirrored = false): Sketch {
  const moved = moveOne(sketch, from, to);
  if (!isMirrored || moved === sketch) return moved;
  const { grid } = sketch.map;
  const [[top], [twin]] = [thingsAt(sketch, from), thingsAt(sketch, opposite(grid, from))];
  const isTwin = twin && (twin.thing === top.thing || (isSite(twin.thing) && isSite(top.thing)));
  return isTwin ? moveOne(moved, opposite(grid, from), opposite(grid, to)) : moved;
}
