import { NO_HEX, type Hex } from '../../../../src-worker/rules/steam-diesel/hex.ts';
import { mayFire } from '../../../../src-worker/rules/steam-diesel/fire.ts';
import {
  describePiece,
  hasTrench,
  isFree,
  type Piece,
} from '../../../../src-worker/rules/steam-diesel/pieces.ts';
import {
  mayMove,
  NO_UNIT,
  passengerOf,
  typeOf,
  type State,
} from '../../../../src-worker/rules/steam-diesel/state.ts';
import {
  BLOCK_HEALTH,
  HEADQUARTERS_HEALTH,
  TURRET_HEALTH,
  unitType,
} from '../../../../src-worker/rules/steam-diesel/units.ts';
import { ENAMEL, RESOURCE_COLOURS } from '../art/colours.ts';
import type { Brush } from './brush.ts';
import { hexesIn, type Point } from './geometry.ts';

/** The token widths, in pixels, from which a piece shows its health, and its damage too. */
const HEALTH_FROM = 26;
const DAMAGE_FROM = 44;
const HEADQUARTERS_SCALE = 1.2;

const FIXED_HEALTH = { headquarters: HEADQUARTERS_HEALTH, turret: TURRET_HEALTH, block: BLOCK_HEALTH };

export function fullHealth({ id }: Pick<Piece, 'id'>): number {
  return id === 'headquarters' || id === 'turret' || id === 'block' ? FIXED_HEALTH[id] : unitType(id).health;
}

function drawTrench(brush: Brush, point: Point): void {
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

export function drawPiece(brush: Brush, state: State, piece: Piece, point: Point, isSpent = false): void {
  const { id, seat, unit, health } = piece;
  brush.token(id, seat, point, id === 'headquarters' ? HEADQUARTERS_SCALE : 1, isSpent);
  const passenger = unit === NO_UNIT ? NO_UNIT : passengerOf(state, unit);
  if (passenger !== NO_UNIT)
    brush.token(typeOf(state, passenger).id, seat, brush.beside(point, -0.36, -0.34), 0.6);
  const full = fullHealth(piece);
  if (full === 1 || (brush.size < HEALTH_FROM && health === full)) return;
  const isHurt = health < full;
  brush.badge(String(health), brush.beside(point, 0.36, 0.34), isHurt ? '#ffb3a6' : ENAMEL.ivory);
  if (unit !== NO_UNIT && brush.size >= DAMAGE_FROM) {
    brush.badge(
      String(typeOf(state, unit).damage),
      brush.beside(point, -0.36, 0.34),
      ENAMEL.soot,
      ENAMEL.brassLight,
    );
  }
}

/** Every piece but the one on `hidden`. The actor's are dimmed once they have no move left. */
export function drawPieces(brush: Brush, state: State, hidden: Hex = NO_HEX): void {
  for (const hex of hexesIn(brush.grid, brush.visible, 1)) {
    if (hex === hidden || isFree(state, hex)) continue;
    const piece = describePiece(state, hex);
    const acts = state.phase === 'battle' && piece.seat === state.actor && piece.kind !== 'headquarters';
    const isSpent = acts && (piece.unit === NO_UNIT ? !mayFire(state, hex) : !mayMove(state, piece.unit));
    drawPiece(brush, state, piece, brush.at(hex), isSpent);
  }
  // A site stays in sight under whoever stands on it.
  state.map.sites.forEach(({ hex, resource }) => {
    if (isFree(state, hex) || hex === hidden) return;
    const corner = brush.beside(brush.at(hex), 0, -0.47);
    brush.disc(corner, brush.size * 0.14, ENAMEL.soot);
    brush.disc(corner, brush.size * 0.1, RESOURCE_COLOURS[resource]);
  });
}
