import type { Seat } from '#worker/core/game.ts';
import type { Cell } from './field.ts';
import type { Cause, Squad } from './state.ts';
import type { TroopId } from './troops.ts';

/** Enough to name a squad without a state at hand. */
export interface SquadRef {
  readonly squad: Squad;
  readonly type: TroopId;
}

/** What one attack did to its target. */
interface Hit {
  readonly target: SquadRef;
  readonly cell: Cell;
  readonly damage: number;
  readonly killed: number;
  readonly healthLeft: number;
}

export type BattleEvent =
  | (SquadRef & { readonly kind: 'placed' | 'lifted' | 'entered' | 'withdrew'; readonly cell: Cell })
  | (SquadRef & { readonly kind: 'moved'; readonly from: Cell; readonly cell: Cell })
  | (SquadRef & Hit & { readonly kind: 'struck' | 'struck-back' | 'shot' | 'overran'; readonly from: Cell })
  | { readonly kind: 'half-began'; readonly side: Seat; readonly round: number }
  | { readonly kind: 'field-point'; readonly side: Seat; readonly points: number }
  | { readonly kind: 'ended'; readonly winner: Seat | null; readonly cause: Cause };

export type AttackEvent = Extract<BattleEvent, Hit>;

export function isAttack(event: BattleEvent): event is AttackEvent {
  return 'target' in event;
}
