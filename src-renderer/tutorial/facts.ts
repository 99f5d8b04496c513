import type { Match } from '#worker/core/match.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { LEARNER, type Claims, type Tutorial } from './tutorial.ts';

/** A tutorial's game at one moment. Its match is never played on. */
export interface Position {
  readonly tutorial: Tutorial;
  readonly match: Match;
  /** The learner's. */
  readonly note: Json;
}

export function ordersAt({ tutorial, match, note }: Position): string[] {
  return tutorial.ordersIn?.(match.state, note) ?? [];
}

/** The facts that every game has. */
const sharedFacts: Readonly<Record<string, (position: Position) => string | number | boolean>> = {
  orders: (position) => ordersAt(position).join('; '),
  'turns-ended': ({ match }) =>
    match.log.filter(({ actor, text }) => actor === LEARNER && text === 'end').length,
  won: ({ match }) => match.outcome?.winner === LEARNER,
};

/** `query` is a fact's name and its arguments. */
export function factAt(position: Position, query: string): string {
  const [name, ...words] = query.split(' ');
  const { tutorial, match } = position;
  if (Object.hasOwn(sharedFacts, name)) return String(sharedFacts[name](position));
  if (Object.hasOwn(tutorial.facts, name)) return String(tutorial.facts[name](match.state, ...words));
  throw new Error(`tutorials/${match.game.id}.json: this game has no fact “${name}”.`);
}

export function holds(position: Position, claims: Claims): boolean {
  return Object.entries(claims).every(([query, pattern]) => pattern.test(factAt(position, query)));
}

/** `text` with each `{query}` replaced by its value. */
export function fillIn(position: Position, text: string): string {
  return text.replace(/\{([a-z][^}]*)\}/g, (_, query: string) => factAt(position, query));
}
