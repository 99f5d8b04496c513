import type { Layer } from '../pen.ts';

/** A thing that stands beside the map. It is drawn in hundredths of a hex's width, from the middle of its foot. */
export interface Prop {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly Layer[];
  /** Windows or embers, which shine after sunset, and the middle of their glow. */
  readonly lights?: { readonly path: string; readonly x: number; readonly y: number; readonly isFire?: true };
}
