import type { Action } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { Message, Phrase, Values } from '#worker/core/phrase.ts';
import { apply } from '#worker/games/steam-diesel/rules/effects.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Target } from '#worker/games/steam-diesel/rules/fire.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { NEUTRAL } from '#worker/games/steam-diesel/rules/map.ts';
import { pieceNames } from '#worker/games/steam-diesel/rules/names.ts';
import { cloneState, stockOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import { mapWords } from '../words/map.ts';
import type { Proposal } from './proposal.ts';

/** What a click on a hex would do. The preview draws it and the click performs it, so the two always agree. */
export interface Intent {
  /** What would happen, or why it cannot. */
  readonly lines: readonly Message[];
  readonly isRefused: boolean;
  readonly actions: readonly Action[];
  readonly events: readonly GameEvent[];
  /** The position after the actions. */
  readonly after?: State;
  /** The standing orders that it would give. */
  readonly proposal?: Proposal;
  /** The shot that is refused, if pieces are in its way. */
  readonly screened?: Target & { readonly from: Hex };
}

export function refused(reason: Message): Intent {
  return { lines: [reason], isRefused: true, actions: [], events: [] };
}

/** Plays `actions` on a copy of `state`, as far as they are legal. */
export function rehearse(
  state: State,
  actions: readonly Action[],
): { after: State; events: GameEvent[]; refusal: Message | null } {
  const after = cloneState(state);
  const events: GameEvent[] = [];
  for (const action of actions) {
    const refusal = whyIllegal(steamDiesel, after, action);
    if (refusal) return { after, events, refusal };
    apply(after, action, events);
  }
  return { after, events, refusal: null };
}

function promiseOf(event: GameEvent, after: State): Message[] {
  const line = (phrase: Phrase, values?: Values): Message[] => [{ phrase, values }];
  switch (event.kind) {
    case 'moved': {
      const { path, cost, resource, piece } = event;
      if (!resource) return line(mapWords.walk);
      const left = stockOf(after, piece.seat, resource);
      return line(mapWords.drive, { steps: path.length - 1, cost, resource, left });
    }
    case 'fired':
      return line(event.healthLeft > 0 ? mapWords.hit : mapWords.kill, {
        damage: event.damage,
        left: event.healthLeft,
      });
    case 'captured':
      return line(event.owner === NEUTRAL ? mapWords.neutralise : mapWords.capture);
    case 'deployed':
      return line(mapWords.place, { piece: pieceNames[event.piece.id] });
    case 'built':
      return line(event.target.kind === 'turret' ? mapWords.turret : mapWords.putBlock);
    case 'repaired':
      return line(mapWords.repair, { amount: event.amount });
    case 'boarded':
      return line(mapWords.board);
    case 'unloaded':
      return line(mapWords.unload);
    case 'cleared':
      return line(mapWords.clear);
    case 'trench-lost':
      return line(mapWords.crushes);
    default:
      return [];
  }
}

export function attempt(state: State, actions: readonly Action[]): Intent {
  const { after, events, refusal } = rehearse(state, actions);
  if (refusal) return refused(refusal);
  const lines = events.flatMap((event) => promiseOf(event, after));
  const distinct = lines.filter(({ phrase }, index) => phrase !== lines[index - 1]?.phrase);
  return { lines: distinct, isRefused: false, actions, events, after };
}
