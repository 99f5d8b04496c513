import type { Action, Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { CONCEDE } from '#worker/games/battlefield/rules/actions.ts';
import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { campOf, CELLS, enemyOf, SIDE_A, type Cell } from '#worker/games/battlefield/rules/field.ts';
import { autoPlacement } from '#worker/games/battlefield/rules/placement.ts';
import type { Setup } from '#worker/games/battlefield/rules/setup.ts';
import {
  isOnField,
  isPlacing,
  NO_SQUAD,
  opponentOf,
  placeOf,
  RESERVE,
  sideOf,
  squadAt,
  squadsOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import { freshSeed } from '#renderer/play/saves.ts';
import type { SessionView } from '#renderer/play/session/session-view.ts';
import { playWords } from '#renderer/play/words.ts';
import { words } from '../words/screen.ts';
import { dangersTo, dangerTo, type Danger } from './danger.ts';
import { forecast, stateAfter } from './forecast.ts';
import { intentAt, intentToLeave, type Intent } from './intent.ts';

export type BattlefieldSession = SessionView<Setup, State, BattleEvent>;

/** What the person at the screen has picked and is pointing at, and the gestures that follow from it. */
export class InputController {
  readonly session: BattlefieldSession;
  /** The cell that holds the keyboard's place on the board. */
  cursor: Cell = $state(campOf(SIDE_A));
  /** The cell under the pointer or the keyboard's focus. */
  pointed: Cell | null = $state(null);
  /** The same, for a squad's slot beside the field. */
  pointedSquad: Squad = $state(NO_SQUAD);
  /** True while Shift is held. */
  marchOnly = $state(false);
  showsThreats = $state(false);
  /** A pick lasts for one half. */
  #pick = $state.raw({ squad: NO_SQUAD, turn: 0 });

  constructor(session: BattlefieldSession) {
    this.session = session;
  }

  /** In round zero the next squad in reserve stands ready when none is picked. */
  readonly selected: Squad = $derived.by(() => {
    const { view, actor, canAct, game } = this.session;
    if (!canAct || actor < 0) return NO_SQUAD;
    const { squad, turn } = this.#pick;
    if (squad !== NO_SQUAD && turn === game.turn(view) && this.#isAtHand(squad)) return squad;
    const waiting = squadsOf(view, actor).find((other) => placeOf(view, other) === RESERVE);
    return isPlacing(view) ? (waiting ?? NO_SQUAD) : NO_SQUAD;
  });

  /** By cell, what sending the selected squad there would do; null where a click picks a squad instead. */
  readonly intents: readonly (Intent | null)[] = $derived(
    CELLS.map((cell) => this.#intentOf(this.selected, cell, this.marchOnly)),
  );

  readonly intent: Intent | null = $derived(this.pointed === null ? null : this.intents[this.pointed]);

  /** What a click on the pointed cell would bring about. */
  readonly preview: readonly BattleEvent[] = $derived.by(() =>
    this.intent?.actions ? forecast(this.session.view, this.intent.actions) : [],
  );

  /** By cell, while threats are shown. A selected squad's are only those where it can go. */
  readonly dangers: readonly (Danger | null)[] = $derived.by(() => {
    const dangers = this.showsThreats ? dangersTo(this.session.view, this.side, this.selected) : [];
    return dangers.map((danger, cell) => (this.intents[cell]?.refusal ? null : danger));
  });

  /** What the enemy could do to the squad after a click on the pointed cell, or on that cell while threats are shown. */
  readonly danger: Danger | null = $derived.by(() => {
    const { intent, pointed, selected } = this;
    if (intent?.actions) return dangerTo(stateAfter(this.session.view, intent.actions), selected);
    return pointed === null ? null : (this.dangers.at(pointed) ?? null);
  });

  /** The squad whose card is shown: the one pointed at, an enemy before a friend, or else the selected one. */
  readonly inspected: Squad = $derived.by(() => {
    const { pointed, pointedSquad, selected } = this;
    if (pointed === null) return pointedSquad === NO_SQUAD ? selected : pointedSquad;
    const sides = [enemyOf(this.side), this.side];
    return (
      sides.map((side) => squadAt(this.session.view, side, pointed)).find((squad) => squad !== NO_SQUAD) ??
      selected
    );
  });

  /** The viewer's side, or A for a spectator. */
  get side(): Seat {
    return Math.max(SIDE_A, this.session.viewer);
  }

  select(squad: Squad): void {
    this.#pick = { squad, turn: this.session.game.turn(this.session.view) };
  }

  /** Whether the squad has anywhere to go or anything to attack. */
  hasOrdersLeft(squad: Squad): boolean {
    return this.#isAtHand(squad) && CELLS.some((cell) => this.#intentOf(squad, cell, false)?.actions);
  }

  selectNext(): void {
    const { view, canAct } = this.session;
    const ready = canAct ? squadsOf(view, this.side).filter((squad) => this.hasOrdersLeft(squad)) : [];
    this.select(ready.find((squad) => squad > this.selected) ?? ready[0] ?? NO_SQUAD);
  }

  chooseCell(cell: Cell): void {
    if (!this.#mayOrder()) return;
    const intent = this.intents[cell];
    const friend = squadAt(this.session.view, this.side, cell);
    if (intent) void this.#carryOut(intent);
    else if (friend === NO_SQUAD) this.#refuse(words.pickFirst);
    else this.select(friend === this.selected ? NO_SQUAD : friend);
  }

  chooseSquad(squad: Squad): void {
    if (!this.#mayOrder()) return;
    if (this.#isAtHand(squad)) this.select(squad);
    else this.#refuse(sideOf(squad) === this.side ? words.outOfBattle : words.notYours);
  }

  /** Takes the selected squad off the field. */
  leave(): void {
    if (!this.#mayOrder()) return;
    const { selected, session } = this;
    if (selected === NO_SQUAD || !isOnField(session.view, selected)) this.#refuse(words.pickFirst);
    else void this.#carryOut(intentToLeave(session.view, selected));
  }

  /** B25 */
  async concede(): Promise<void> {
    if (!this.#mayOrder()) return;
    const { session } = this;
    const refusal = session.whyNot(CONCEDE);
    if (refusal) return session.refuse(refusal);
    const warning = { label: words.concede, risk: { phrase: words.warnConcede } };
    if (await session.confirm([CONCEDE], warning)) await session.perform([CONCEDE]);
  }

  /** B10, followed by `then`. */
  placeAutomatically(...then: Action[]): void {
    if (!this.#mayOrder() || !isPlacing(this.session.view)) return;
    const actions = [...autoPlacement(this.session.view, new Random(freshSeed())), ...then];
    if (actions.length > 0) void this.#carryOut({ actions });
    else this.#refuse(words.allPlaced);
  }

  #isAtHand(squad: Squad): boolean {
    const { view, actor } = this.session;
    return sideOf(squad) === actor && (isOnField(view, squad) || placeOf(view, squad) === RESERVE);
  }

  #intentOf(squad: Squad, cell: Cell, marchOnly: boolean): Intent | null {
    if (squad === NO_SQUAD) return null;
    const { view } = this.session;
    const friend = squadAt(view, sideOf(squad), cell);
    const strikes = friend === squad && opponentOf(view, squad) !== NO_SQUAD;
    return friend === NO_SQUAD || strikes ? intentAt(view, squad, cell, marchOnly) : null;
  }

  #mayOrder(): boolean {
    const { canAct, outcome, isSettled } = this.session;
    if (!canAct) this.#refuse(outcome && isSettled ? playWords.gameOver : playWords.notYourTurn);
    return canAct;
  }

  #refuse(phrase: Phrase): void {
    this.session.refuse({ phrase });
  }

  async #carryOut({ actions, refusal }: Intent): Promise<void> {
    const { session } = this;
    if (refusal) return session.refuse(refusal);
    if (isPlacing(session.view)) this.select(NO_SQUAD);
    const pick = this.#pick;
    await session.perform(actions);
    if (pick === this.#pick && pick.squad !== NO_SQUAD && !this.hasOrdersLeft(pick.squad))
      this.select(NO_SQUAD);
  }
}
