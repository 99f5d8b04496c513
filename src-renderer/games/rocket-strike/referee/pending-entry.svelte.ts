import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { cellsRepeated, isAskedAgain, whyNotEnter } from '#worker/games/rocket-strike/referee/deeds.ts';
import type { EntryDeed } from '#worker/games/rocket-strike/referee/journal.ts';
import {
  joinLine,
  readLine,
  splitLine,
  type Parts,
  type Reading,
  type Verb,
} from '#worker/games/rocket-strike/referee/shorthand.ts';
import type { Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { say, tell } from '#renderer/app/language.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { playSound } from '#renderer/app/sound.ts';
import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
import { toasts } from '#renderer/ui/toasts.svelte.ts';
import type { EventSession } from './event-session.svelte.ts';
import { words } from './words/desk.ts';
import { nameCells } from './words/narration.ts';

/** The entry being typed. Buttons and clicks on a grid write the same shorthand, and so teach it. */
export class PendingEntry {
  line = $state('');
  input: HTMLInputElement | undefined;
  readonly #session: EventSession;
  readonly #reading: Reading;

  constructor(session: EventSession) {
    this.#session = session;
    this.#reading = $derived(readLine(this.line, session.plan));
  }

  get parts(): Parts {
    return splitLine(this.line);
  }

  get deed(): EntryDeed | null {
    return 'deed' in this.#reading ? this.#reading.deed : null;
  }

  /** Why it cannot be entered as it stands. */
  get obstacle(): Message | null {
    return 'slip' in this.#reading
      ? this.#reading.slip
      : whyNotEnter(this.#session.field, this.#reading.deed);
  }

  get repeated(): Cell[] {
    return this.deed ? cellsRepeated(this.#session.field, this.deed) : [];
  }

  /** Why the call may have been misheard, though it can be entered. */
  get doubt(): { readonly title: string; readonly text: string } | null {
    const { deed } = this;
    if (!deed || !('cell' in deed)) return null;
    const cell = nameCells([deed.cell], this.#session.plan);
    if (this.repeated.includes(deed.cell))
      return { title: say(words.repeatedTitle, { cell }), text: say(words.repeatedText) };
    if (!isAskedAgain(this.#session.field, deed)) return null;
    return { title: say(words.askedAgain, { cell }), text: say(words.askedAgainText) };
  }

  write(line: string): void {
    this.line = line;
    this.input?.focus();
  }

  revise(changes: Partial<Parts>): void {
    this.write(joinLine({ ...this.parts, ...changes }, settings.current.language));
  }

  /** Keeps the target, unless it changes between a cell and points. */
  choose(verb: Verb): void {
    const keepsRest = (verb === 'points') === (this.parts.verb === 'points');
    this.revise(keepsRest ? { verb } : { verb, rest: '' });
  }

  aim(side: Seat, cell: Cell): void {
    const { verb } = this.parts;
    const rest = nameCells([cell], this.#session.plan);
    this.revise({ side, verb: verb === 'rocket' || verb === 'ask' ? verb : 'shell', rest });
  }

  /** Leaves the line as it is if it cannot be entered. */
  async submit(): Promise<void> {
    this.#session.tick(Date.now());
    const { deed, doubt } = this;
    if (!deed || this.obstacle) return playSound('bad');
    if (doubt && !(await confirmation.ask({ ...doubt, confirm: say(words.enterAnyway) }))) return;
    this.write('');
    await this.enter(deed);
  }

  /** Enters a deed past the line, as a button does. */
  async enter(deed: EntryDeed): Promise<void> {
    const refusal = await this.#session.enter(deed);
    if (refusal) toasts.show({ text: tell(refusal), tone: 'error' });
    playSound(refusal ? 'bad' : 'place');
  }
}
