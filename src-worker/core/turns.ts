import { CHANCE, RESIGN, type Action, type Seat } from './game.ts';
import type { LogEntry, Match } from './match.ts';
import { whyIllegal } from './notation.ts';

/** A stretch of the log in which one seat acts, with the dice that follow its actions. */
export interface Stretch {
  readonly seat: Seat;
  readonly turn: number;
  readonly start: number;
  /** One past its last entry. */
  readonly end: number;
}

/** Cuts a log at each change of seat or turn, and also after any entry for which `endsStretch` is true. */
export function stretchesOf(
  log: readonly LogEntry[],
  endsStretch: (entry: LogEntry) => boolean = () => false,
): Stretch[] {
  const stretches: { -readonly [Field in keyof Stretch]: Stretch[Field] }[] = [];
  log.forEach(({ actor, turn }, index) => {
    const last = stretches.at(-1);
    const goesOn = last?.seat === actor && last.turn === turn && !endsStretch(log[index - 1]);
    if (actor !== CHANCE && !goesOn) stretches.push({ seat: actor, turn, start: index, end: index + 1 });
    else if (last) last.end = index + 1;
  });
  return stretches;
}

/** Actions that a seat chose on one state of knowledge: a turn, or the part of it before a die or a secret shows. */
export interface Decision extends Stretch {
  readonly actions: readonly Action[];
}

/** What a review judges. The set-up is left out. */
export function decisionsOf({ game, log }: Match): Decision[] {
  const hasSecrets = game.secrets !== undefined;
  return stretchesOf(log, (entry) => entry.actor === CHANCE || (hasSecrets && entry.irreversible))
    .filter(({ turn }) => turn > 0)
    .map((stretch) => {
      const entries = log.slice(stretch.start, stretch.end).filter((entry) => entry.actor !== CHANCE);
      return { ...stretch, actions: entries.map((entry) => entry.action) };
    });
}

/**
 * The decision under way, if `actions` would close it, with the log as it would then stand. No die is rolled for that.
 * Null too if they are not legal, or give the game up.
 */
export function closedBy(
  match: Match,
  actions: readonly Action[],
): { readonly decision: Decision; readonly log: readonly LogEntry[] } | null {
  const { game, actor, turn } = match;
  const fork = match.fork();
  for (const action of turn === 0 ? [] : actions) {
    if (action === RESIGN || whyIllegal(game, fork.state, action)) return null;
    fork.play(action);
    const showsSecret = game.secrets && fork.log[fork.log.length - 1].irreversible;
    const decision = (fork.actor !== actor || fork.turn !== turn || showsSecret) && decisionsOf(fork).at(-1);
    if (decision) return { decision, log: fork.log };
  }
  return null;
}
