import { untrack } from 'svelte';
import type { Journal } from '#worker/games/rocket-strike/referee/journal.ts';
import { phaseWhenSeen } from '#worker/games/rocket-strike/referee/jumps.ts';
import { ask } from '#renderer/app/bridge.ts';
import { attempt } from '#renderer/app/faults.ts';
import { say } from '#renderer/app/language.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { playSound } from '#renderer/app/sound.ts';
import { isInPublic } from '#renderer/desk/public-board.ts';
import { useUnderWay, type LiveGame } from '#renderer/desk/under-way.svelte.ts';
import { elapsed, useTicks } from './clock/time.svelte.ts';
import { GAME, type EventSession } from './event-session.svelte.ts';
import { clockWords } from './words/clock.ts';
import { phaseNames, words } from './words/desk.ts';
import { narrate } from './words/narration.ts';

/** By event, the alerts that have sounded. They outlast a change of screen, which makes a new session. */
const sounded: Record<string, readonly string[]> = {};

/** One whose time ran out unseen is still under way, until the organiser says that it did. */
export function isUnderWay(journal: Journal, now: number): boolean {
  const phase = phaseWhenSeen(journal, now);
  return phase === 'running' || phase === 'paused' || journal.jump !== undefined;
}

/** What waits for the organiser, the newest first. Anyone may see these words, so they hold no radar answer. */
function callsOf({ alerts, plan, jump }: EventSession): { id: string; text: string }[] {
  return [
    ...(jump ? [{ id: `jump ${jump.at}`, text: say(clockWords.check) }] : []),
    ...alerts.map((alert) => ({ id: alert.id, text: narrate(alert, plan).what })),
  ];
}

function liveGameOf(session: EventSession): LiveGame {
  const { openBook, board, time, jump, alerts } = session;
  const { phase } = board.clock;
  const [first, second] = board.sides.map(({ points }) => points);
  const alertCount = alerts.length > 0 ? say(words.alertCount, { count: alerts.length }) : '';
  return {
    game: GAME,
    key: openBook.key,
    title: openBook.title,
    standing: `${say(words.summary, { phase: phaseNames[phase], first, second })} · ${elapsed(time)}`,
    warning: jump ? say(clockWords.check) : alertCount,
    isRunning: phase === 'running',
  };
}

/** Runs an event while the calling component lives: its clock, its alerts and its public board. */
export function useWatch(session: () => EventSession, onalert?: (text: string) => void): void {
  useTicks((now) => session().tick(now));
  useUnderWay(() => liveGameOf(session()));

  $effect(() => {
    const { openBook, board } = session();
    const notice = { game: GAME, language: settings.current.language, board };
    if (isInPublic(openBook.key)) void attempt(() => ask('postNotice', notice));
  });

  $effect(() => {
    const { key } = session().openBook;
    const calls = callsOf(session());
    const fresh = calls.find(({ id }) => !sounded[key]?.includes(id));
    sounded[key] = calls.map(({ id }) => id);
    if (!fresh) return;
    playSound('alert');
    untrack(() => onalert?.(fresh.text));
  });
}
