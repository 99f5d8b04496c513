import type { Cell } from './grid.ts';
import type { Kind, Projectile } from './kinds.ts';
import type { Ending } from './state.ts';

export type Destroyer = 'hits' | 'leviathan' | 'blast' | 'launch';

/** One shot or creature. */
export interface Strike {
  readonly type: 'strike';
  readonly projectile: Projectile['name'];
  readonly from: Cell;
  readonly attacker: Kind;
  readonly to: Cell;
  /** Null for the Leviathan. */
  readonly victim: Kind | null;
  /** 0 if it was intercepted. */
  readonly hits: number;
  readonly interceptors: readonly Cell[];
}

export type Event =
  | Strike
  | { readonly type: 'turn'; readonly turn: number }
  | { readonly type: 'built'; readonly cell: Cell; readonly kind: Kind }
  | { readonly type: 'produced'; readonly cell: Cell; readonly kind: Kind; readonly amount: number }
  | { readonly type: 'amplified'; readonly cell: Cell; readonly marked: readonly Cell[] }
  | { readonly type: 'guarding'; readonly cell: Cell; readonly kind: Kind; readonly shots: number }
  | { readonly type: 'destroyed'; readonly cell: Cell; readonly kind: Kind; readonly by: Destroyer }
  | { readonly type: 'stirred' }
  | { readonly type: 'walked'; readonly cell: Cell }
  | { readonly type: 'rolled'; readonly cell: Cell; readonly face: number }
  | { readonly type: 'spawned'; readonly cell: Cell; readonly kind: Kind }
  | { readonly type: 'crawled'; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'cub-shot'; readonly cell: Cell; readonly guards: readonly Cell[] }
  | { readonly type: 'exploded'; readonly cell: Cell }
  | { readonly type: 'ended'; readonly ending: Ending };
