import { mayFire } from '#worker/games/steam-diesel/rules/fire.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { describePiece, hasTrench, isFree, type Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import type { Rules } from '#worker/games/steam-diesel/rules/ruleset.ts';
import {
  isCarrying,
  mayMove,
  NO_UNIT,
  passengerOf,
  typeOf,
  type State,
} from '#worker/games/steam-diesel/rules/state.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { ENAMEL, RESOURCE_COLOURS } from '../art/colours.ts';
import type { Brush } from './brush.ts';
import { hexesIn } from './geometry.ts';

/** The token widths, in pixels, from which a piece shows its health, and its damage too. */
const HEALTH_FROM = 26;
const DAMAGE_FROM = 44;
const HEADQUARTERS_SCALE = 1.2;
const PASSENGER_SCALE = 0.62;

export function fullHealth(rules: Rules, { id }: Pick<Piece, 'id'>): number {
  if (id === 'headquarters') return rules.headquartersHealth;
  if (id === 'turret') return rules.turretHealth;
  return id === 'block' ? rules.blockHealth : rules.units[id].health;
}

export function drawTrench(brush: Brush, point: Point): void {
  const zigzag = [-3, -2, -1, 0, 1, 2, 3].map((step) =>
    brush.beside(point, step * 0.15, 0.47 - Math.abs(step) * 0.06 - (step & 1) * 0.1),
  );
  brush.line(zigzag, ENAMEL.soot, brush.size * 0.2);
  brush.line(zigzag, ENAMEL.brass, brush.size * 0.09);
}

/** Sites and trenches, which pieces stand on. */
export function drawWorks(brush: Brush, state: State): void {
  state.map.sites.forEach(({ hex, resource }, site) => {
    if (brush.shows(brush.at(hex))) brush.token(resource, state.siteOwners[site], brush.at(hex));
  });
  for (const hex of hexesIn(brush.grid, brush.visible, 1)) {
    if (hasTrench(state, hex)) drawTrench(brush, brush.at(hex));
  }
}

function drawToken(brush: Brush, { id, seat }: Piece, point: Point, isDimmed: boolean): void {
  brush.token(id, seat, point, id === 'headquarters' ? HEADQUARTERS_SCALE : 1, isDimmed);
}

function drawPassenger(brush: Brush, state: State, { seat, unit }: Piece, point: Point): void {
  if (unit === NO_UNIT || !isCarrying(state, unit)) return;
  brush.token(
    typeOf(state, passengerOf(state, unit)).id,
    seat,
    brush.beside(point, 0.36, -0.34),
    PASSENGER_SCALE,
  );
}

function drawNumbers(brush: Brush, state: State, piece: Piece, point: Point): void {
  const { unit, health } = piece;
  const full = fullHealth(state.rules, piece);
  if (full === 1 || health === 0 || (brush.size < HEALTH_FROM && health === full)) return;
  brush.badge(String(health), brush.beside(point, 0.36, 0.34), health < full ? ENAMEL.wound : ENAMEL.ivory);
  if (unit !== NO_UNIT && brush.size >= DAMAGE_FROM) {
    brush.badge(
      String(typeOf(state, unit).damage),
      brush.beside(point, -0.36, 0.34),
      ENAMEL.soot,
      ENAMEL.brassLight,
    );
  }
}

/** A piece on its way shows no numbers, which would run into others. */
export function drawMovingPiece(brush: Brush, state: State, piece: Piece, point: Point): void {
  drawToken(brush, piece, point, false);
  drawPassenger(brush, state, piece, point);
}

function isSpent(state: State, { kind, seat, unit, health }: Piece, hex: Hex): boolean {
  if (health === 0) return true;
  if (state.phase !== 'battle' || seat !== state.actor || kind === 'headquarters') return false;
  return kind === 'turret' ? !mayFire(state, hex) : !mayMove(state, unit);
}

/**
 * Every piece but the one on `hidden`. `jolted` tokens are off their hexes' centres.
 * Numbers come last, so that no neighbour covers them.
 */
export function drawPieces(
  brush: Brush,
  state: State,
  hidden: Hex = NO_HEX,
  jolted?: ReadonlyMap<Hex, Point>,
): void {
  const shown = hexesIn(brush.grid, brush.visible, 1)
    .filter((hex) => hex !== hidden && !isFree(state, hex))
    .map((hex) => ({ hex, piece: describePiece(state, hex), point: brush.at(hex) }));
  for (const { hex, piece, point } of shown)
    drawToken(brush, piece, jolted?.get(hex) ?? point, isSpent(state, piece, hex));
  for (const { piece, point } of shown) drawPassenger(brush, state, piece, point);
  for (const { piece, point } of shown) drawNumbers(brush, state, piece, point);
  // A site stays in sight under whoever stands on it.
  state.map.sites.forEach(({ hex, resource }) => {
    if (isFree(state, hex) || hex === hidden) return;
    const corner = brush.beside(brush.at(hex), 0, -0.47);
    brush.disc(corner, brush.size * 0.14, ENAMEL.soot);
    brush.disc(corner, brush.size * 0.1, RESOURCE_COLOURS[resource]);
  });
}
