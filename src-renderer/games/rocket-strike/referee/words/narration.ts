import type { Seat } from '#worker/core/game.ts';
import type { Happening } from '#worker/games/rocket-strike/referee/alerts.ts';
import type { PublicBoard } from '#worker/games/rocket-strike/referee/board.ts';
import { LETTERS } from '#worker/games/rocket-strike/referee/cells.ts';
import { MINUTE } from '#worker/games/rocket-strike/referee/clock.ts';
import {
  DURATION_NAMES,
  type EntryDeed,
  type EventPlan,
} from '#worker/games/rocket-strike/referee/journal.ts';
import { isAlert, type EntryResult, type Line } from '#worker/games/rocket-strike/referee/replay.ts';
import type { RangeEvent } from '#worker/games/rocket-strike/rules/range/events.ts';
import { cellName, NO_CELL, type Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { siteNames } from '#worker/games/rocket-strike/rules/range/refusals.ts';
import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { say, tell } from '#renderer/app/language.ts';
import { elapsed } from '../clock/time.svelte.ts';
import { durationNames, verbNames, words } from './desk.ts';
import { logWords } from './log.ts';

export interface Narration {
  readonly side: Seat | null;
  readonly what: string;
  /** The answer to read out first, and then its details. */
  readonly results: readonly string[];
}

export function nameCells(cells: readonly Cell[], { alphabet }: EventPlan): string {
  return cells.map((cell) => cellName(cell, LETTERS[alphabet])).join(', ');
}

function pointsGained(points: number): string[] {
  return points === 0
    ? []
    : [say(logWords.points, { sign: points > 0 ? '+' : '−', points: Math.abs(points) })];
}

const pointsAwarded = (deed: EntryDeed): string[] =>
  deed.kind === 'points' ? pointsGained(deed.points) : [];

export const sideOf = (subject: EntryDeed | Happening): Seat | null =>
  'side' in subject ? subject.side : null;

const DAY = 24 * 60 * MINUTE;

/** How far the computer's clock jumped, either way. */
export function describeLeap(by: number): string {
  const length = Math.abs(by);
  return length < 2 * DAY ? elapsed(length) : say(logWords.days, { days: Math.round(length / DAY) });
}

function describeDeed(deed: EntryDeed, plan: EventPlan): string {
  switch (deed.kind) {
    case 'grid-shot':
      return say(logWords.gridShot, { weapon: verbNames[deed.weapon], cell: nameCells([deed.cell], plan) });
    case 'site-shot':
      return say(logWords.siteShot, { weapon: verbNames[deed.weapon], site: deed.site });
    case 'ask':
      return say(logWords.ask, { cell: nameCells([deed.cell], plan) });
    case 'hold':
      return say(deed.side === null ? logWords.nobodyHolds : logWords.holds);
    case 'points':
      return deed.note || say(deed.points > 0 ? logWords.task : logWords.penalty);
    case 'gas':
      return say(logWords.gas, deed);
    case 'set-time':
      return say(logWords.setTime, { time: elapsed(deed.time) });
    case 'jump':
      return say(deed.by > 0 ? logWords.jumpAhead : logWords.jumpBack, { by: describeLeap(deed.by) });
    default:
      return say(logWords[deed.kind]);
  }
}

/** An entry that is not made yet, so with no word of a hit or a miss. */
export function foretell(deed: EntryDeed, plan: EventPlan): string {
  const side = sideOf(deed);
  return [
    ...(side === null ? [] : [plan.names[side]]),
    ...pointsAwarded(deed),
    describeDeed(deed, plan),
  ].join(' · ');
}

function describeImpacts(
  { impacts, points }: Extract<RangeEvent, { kind: 'grid-shot' }>,
  plan: EventPlan,
): string[] {
  const [hits, misses] = [true, false].map((hit) =>
    impacts.filter((impact) => impact.hit === hit).map(({ cell }) => cell),
  );
  const gain = points === 0 ? [say(logWords.hitBefore)] : pointsGained(points);
  if (impacts.length === 1) return hits.length > 0 ? [say(logWords.hit), ...gain] : [say(logWords.miss)];
  if (hits.length === 0) return [say(logWords.miss), nameCells(misses, plan)];
  return [
    say(logWords.hits, { cells: nameCells(hits, plan) }),
    say(logWords.misses, { cells: nameCells(misses, plan) }),
    ...gain,
  ];
}

function describeEvent(event: RangeEvent, { plan, time }: EntryResult): string[] {
  switch (event.kind) {
    case 'grid-shot':
      return describeImpacts(event, plan);
    case 'site-shot':
      if (!event.disabled)
        return [say(logWords.volley, { count: event.volley, most: STANDARD_RULES.shellsToDisable })];
      return [
        say(logWords.disabled, { site: event.site }),
        say(logWords.flag, { minutes: plan.minutes.repair }),
        ...pointsGained(event.points),
      ];
    case 'asked':
      return [say(logWords.answerIn, { minutes: Math.ceil((event.due - time) / MINUTE) })];
    case 'cancelled':
      return [say(logWords.cancelled, { name: plan.names[event.side], count: event.count })];
    default:
      return [];
  }
}

function describeTimes(minutes: Partial<EventPlan['minutes']>): string[] {
  return DURATION_NAMES.filter((name) => name in minutes).map((name) =>
    say(logWords.duration, { name: durationNames[name], minutes: minutes[name] ?? 0 }),
  );
}

function describeResults(outcome: EntryResult): string[] {
  const { deed, struck, flag, events } = outcome;
  const award = pointsAwarded(deed);
  if (struck) return [say(logWords.struck), ...award];
  if (flag) return [say(logWords.flagged), ...award, tell(flag)];
  if (deed.kind === 'times') return describeTimes(deed.minutes);
  if (deed.kind === 'jump') return [say(logWords.leftOut)];
  return [...award, ...events.flatMap((event) => describeEvent(event, outcome))];
}

function describeHappening(happening: Happening, plan: EventPlan): string[] {
  switch (happening.kind) {
    case 'answered': {
      const cell = nameCells([happening.cell ?? NO_CELL], plan);
      return [say(logWords.answer), say(happening.occupied ? logWords.occupied : logWords.empty, { cell })];
    }
    case 'repaired':
      return [say(logWords.repaired, { site: siteNames[happening.site] }), say(logWords.flagDown)];
    case 'exposed':
      return [say(logWords.exposed, { site: siteNames[happening.site] })];
    default:
      return [say(logWords[happening.kind])];
  }
}

export function narrate(line: Line, plan: EventPlan): Narration {
  if (isAlert(line)) {
    const [what, ...results] = describeHappening(line.happening, plan);
    return { side: sideOf(line.happening), what, results };
  }
  return {
    side: sideOf(line.deed),
    what: describeDeed(line.deed, plan),
    results: describeResults(line),
  };
}

/** K15. */
export function describeWinner({ sides: [first, second] }: PublicBoard): string {
  if (first.points === second.points) return say(words.draw);
  return say(words.wins, { name: (first.points > second.points ? first : second).name });
}
