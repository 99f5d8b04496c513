import { formatPhrase, type Message } from '#worker/core/phrase.ts';
import { publicBoard } from '#worker/games/rocket-strike/referee/board.ts';
import { MINUTE } from '#worker/games/rocket-strike/referee/clock.ts';
import { whyNotEnter } from '#worker/games/rocket-strike/referee/deeds.ts';
import {
  createJournal,
  USUAL_MINUTES,
  withEntry,
  withStruck,
  type EntryDeed,
  type EventPlan,
  type Journal,
} from '#worker/games/rocket-strike/referee/journal.ts';
import { isAlert, replay } from '#worker/games/rocket-strike/referee/replay.ts';
import { readLine } from '#worker/games/rocket-strike/referee/shorthand.ts';

export const NOON = Date.UTC(2026, 5, 6, 12);
export const PLAN: EventPlan = { names: ['Red', 'Blue'], alphabet: 'latin', minutes: USUAL_MINUTES };
export const LAYOUTS: Journal['layouts'] = [
  'A1-D1 A3-C3 A5-C5 A7-B7 A9-B9 O9-O10',
  'H2-H5 J2-L2 J4-L4 J6-K6 J8-K8 A10-B10',
];

const CLOCK_WORDS = ['start', 'pause', 'resume', 'finish'] as const;

export const english = ({ phrase, values }: Message) => formatPhrase('en', phrase, values);

/** An event that started at noon. A line of a transcript is the minutes since noon, then the shorthand. */
export class ScriptedEvent {
  journal: Journal;

  constructor(transcript = '', minutes: Partial<EventPlan['minutes']> = {}, layouts = LAYOUTS) {
    this.journal = { ...createJournal({ ...PLAN, minutes: { ...USUAL_MINUTES, ...minutes } }), layouts };
    for (const line of `0: start\n${transcript}`.split('\n').filter((text) => text.trim())) {
      const refusal = this.enter(line);
      if (refusal) throw new Error(`${line}: ${refusal}`);
    }
  }

  /** Null if it was entered, or else the refusal. */
  enter(line: string) {
    const [minute, text] = line.split(':').map((part) => part.trim());
    const kind = CLOCK_WORDS.find((word) => word === text);
    const reading = kind ? { deed: { kind } as EntryDeed } : readLine(text, this.journal.plan);
    if ('slip' in reading) return english(reading.slip);
    const refusal = whyNotEnter(this.at(Number(minute)).field, reading.deed);
    if (!refusal) this.journal = withEntry(this.journal, reading.deed, NOON + Number(minute) * MINUTE);
    return refusal && english(refusal);
  }

  /** The start is entry 0. */
  strike(index: number, struck = true) {
    this.journal = withStruck(this.journal, index, struck);
  }

  at(minute: number) {
    return replay(this.journal, NOON + minute * MINUTE);
  }

  board(minute: number) {
    return publicBoard(this.at(minute).field);
  }

  score(minute: number) {
    return this.board(minute).sides.map(({ points }) => points);
  }

  /** Each by its minute since noon. */
  alerts(minute: number) {
    return this.at(minute)
      .timeline.filter(isAlert)
      .map(({ at, happening }) => {
        const answer = happening.kind === 'answered' ? (happening.occupied ? ' occupied' : ' empty') : '';
        return `${(at - NOON) / MINUTE}: ${happening.kind}${answer}`;
      });
  }

  flags(minute: number) {
    return this.at(minute).timeline.flatMap((line) =>
      !isAlert(line) && line.flag ? [`${line.index}: ${english(line.flag)}`] : [],
    );
  }
}
