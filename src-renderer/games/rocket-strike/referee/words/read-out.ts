import type { Phrase } from '#worker/core/phrase.ts';
import { MINUTE } from '#worker/games/rocket-strike/referee/clock.ts';
import { isAlert, type EntryResult } from '#worker/games/rocket-strike/referee/replay.ts';
import { say } from '#renderer/app/language.ts';
import { countdown } from '../clock/time.svelte.ts';
import type { EventSession } from '../event-session.svelte.ts';
import { words } from './desk.ts';
import { logWords } from './log.ts';
import { narrate, type Narration } from './narration.ts';

/** The last entry as it stands now: a timer that it started counts down, and then says what came of it. */
export function readOut(
  outcome: EntryResult,
  { timeline, field, time }: Pick<EventSession, 'timeline' | 'field' | 'time'>,
): Narration {
  const {
    deed,
    plan,
    struck,
    flag,
    events: [event],
  } = outcome;
  const told = narrate(outcome, plan);
  if (struck || flag) return told;
  const isOver = field.clock.phase === 'over';
  const timer = (due: number, running: Phrase, done: string): string => {
    if (time >= due) return done;
    return isOver ? say(words.stopped) : say(running, { time: countdown(due - time) });
  };

  if (deed.kind === 'gas')
    return { ...told, results: [timer(field.gasUntil, words.gasFor, say(logWords['gas-cleared']))] };
  if (event?.kind === 'site-shot' && event.disabled) {
    const flagLine = timer(
      outcome.time + plan.minutes.repair * MINUTE,
      logWords.flagFor,
      say(logWords.repairedSince),
    );
    return { ...told, results: told.results.with(1, flagLine) };
  }
  if (event?.kind !== 'asked') return told;
  const answer = timeline
    .filter(isAlert)
    .find(
      ({ happening, time: at }) =>
        at === event.due && happening.kind === 'answered' && happening.cell === event.cell,
    );
  return {
    ...told,
    results: answer
      ? narrate(answer, plan).results
      : [timer(event.due, logWords.answerDue, say(logWords.unanswered))],
  };
}
