import { NEUTRAL, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { isFree, kindAt, ownerAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { ENAMEL, RESOURCE_COLOURS } from '../art/colours.ts';
import type { Brush } from './brush.ts';

const SMALLEST_DOT = 1.8;

/** Sites and pieces as dots, for a picture too small for tokens. */
export function drawDots(brush: Brush, state: State): void {
  const radius = Math.max(SMALLEST_DOT, brush.transform.k * 0.4);
  state.map.sites.forEach(({ hex, resource }, site) => {
    const owner = state.siteOwners[site];
    brush.disc(brush.at(hex), radius + 1.8, owner === NEUTRAL ? ENAMEL.soot : ENAMEL.seats[owner]);
    brush.disc(brush.at(hex), radius + 0.3, RESOURCE_COLOURS[resource]);
  });
  for (const hex of state.pieces.keys()) {
    if (isFree(state, hex) || kindAt(state, hex) === 'block') continue;
    const seat = ownerAt(state, hex);
    const { x, y } = brush.at(hex);
    const half = kindAt(state, hex) === 'headquarters' ? radius * 1.7 : radius;
    const { context } = brush;
    context.beginPath();
    context.roundRect(x - half, y - half, 2 * half, 2 * half, seat === WEST ? half : 0);
    context.strokeStyle = ENAMEL.ivory;
    context.lineWidth = 1.2;
    context.stroke();
    context.fillStyle = ENAMEL.seats[seat];
    context.fill();
  }
}
