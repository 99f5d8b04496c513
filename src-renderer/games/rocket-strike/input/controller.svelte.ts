import type { Action } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { END, sideAction, squadAction } from '#worker/games/rocket-strike/rules/actions.ts';
import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';
import type { Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { isKnown } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import { enemyOf, isStruck, requestedCells } from '#worker/games/rocket-strike/rules/range/range.ts';
import { cellsStruckBy } from '#worker/games/rocket-strike/rules/range/shots.ts';
import type { Rules } from '#worker/games/rocket-strike/rules/ruleset.ts';
import type { Setup } from '#worker/games/rocket-strike/rules/setup.ts';
import { numberOf, sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import { canWalk, placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { distance, isClosedTo, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import type { Errand } from '#worker/games/rocket-strike/standing-orders/errands.ts';
import {
  noteOf,
  readErrands,
  runErrands,
  type Errands,
} from '#worker/games/rocket-strike/standing-orders/index.ts';
import type { SessionView } from '#renderer/play/session/session-view.ts';
import { playWords } from '#renderer/play/words.ts';
import { screenWords } from '../words/screen.ts';
import { marksOf, type HintMarks } from './hint-marks.ts';

export type RocketStrikeSession = SessionView<Setup, State, GameEvent>;

/** What a click on the enemy's grid does. */
export type Tool = Weapon | 'ask';
export const TOOLS: readonly Tool[] = ['rocket', 'shell', 'ask'];

export const reachOf = (rules: Rules, tool: Tool, cell: Cell): readonly Cell[] =>
  tool === 'ask' ? [cell] : cellsStruckBy(rules, tool, cell);

/** What the player has chosen on the screen, and what their clicks and keys mean because of it. */
export class InputController {
  readonly session: RocketStrikeSession;
  pointedAt: Place | null = $state(null);
  #squad: Squad | null = $state(null);
  #tool: Tool | null = $state(null);

  constructor(session: RocketStrikeSession) {
    this.session = session;
  }

  get view(): State {
    return this.session.view;
  }

  get mayOrder(): boolean {
    return this.session.canAct && this.view.phase === 'orders' && this.view.side === this.session.viewer;
  }

  get squad(): Squad | null {
    return this.mayOrder ? this.#squad : null;
  }

  /** The one chosen while it can be used, and otherwise the first that can. */
  get tool(): Tool | null {
    const usable = TOOLS.filter((tool) => !this.whyNot(sideAction(tool)));
    return usable.find((tool) => tool === this.#tool) ?? usable[0] ?? null;
  }

  get hint(): HintMarks {
    return marksOf(this.session.hint ?? [], this.view);
  }

  whyNot(action: Action): Message | null {
    return this.mayOrder || this.session.outcome
      ? this.session.whyNot(action)
      : { phrase: playWords.notYourTurn };
  }

  errandOf(squad: Squad): Errand | null {
    return this.#errands[numberOf(squad) - 1];
  }

  choose(squad: Squad | null): void {
    this.#squad = squad;
  }

  /** The next squad that can still walk, or else simply the next. */
  chooseNext(): void {
    const squads = this.view.squads[this.view.side];
    const start = this.#squad === null ? 0 : numberOf(this.#squad);
    const round = squads.map((_, step) => squads[(start + step) % squads.length]);
    this.#squad = round.find((squad) => canWalk(this.view, squad)) ?? round[0];
  }

  /** False, once the player has been told why, if the tool cannot be used. */
  chooseTool(tool: Tool): boolean {
    const reason = this.whyNot(sideAction(tool));
    if (reason) this.session.refuse(reason);
    else this.#tool = tool;
    return reason === null;
  }

  /** An enemy squad stands for its place. */
  pickSquad(squad: Squad): void {
    if (sideOf(squad) !== this.session.viewer) this.pickPlace(placeOf(this.view, squad));
    else if (this.mayOrder) this.choose(squad);
    else this.#explain(END);
  }

  /** Walks the chosen squad there, sets it marching if the place is far, or picks a squad that stands there. */
  pickPlace(place: Place): void {
    const { squad, view } = this;
    if (!this.mayOrder) return this.#explain(END);
    if (squad === null || placeOf(view, squad) === place) return this.#chooseAt(place);
    const isFar = distance(view.side, placeOf(view, squad), place) > 1 && !isClosedTo(view.side, place);
    if (isFar) this.setErrand(squad, place);
    else this.order(squad, squadAction('walk', squad, place));
  }

  pickCell(cell: Cell): void {
    const { tool, session } = this;
    const { range, side } = this.view;
    const owner = enemyOf(side);
    if (!this.mayOrder) this.#explain(END);
    else if (tool === null) session.refuse({ phrase: screenWords.nothingToFire });
    else if (tool === 'ask' && (isKnown(range, owner, cell) || requestedCells(range, side).includes(cell))) {
      session.refuse({ phrase: screenWords.alreadyKnown });
    } else if (reachOf(range.rules, tool, cell).every((struck) => isStruck(range, owner, struck))) {
      session.refuse({ phrase: screenWords.alreadyStruck });
    } else void session.perform([sideAction(tool, cell)]);
  }

  /** An order given by hand ends the squad's standing order. */
  order(squad: Squad, action: Action): void {
    void this.session.perform([action], noteOf(this.#errands.with(numberOf(squad) - 1, null)));
  }

  setErrand(squad: Squad, errand: Errand | null): void {
    const { actions, errands } = runErrands(this.view, this.#errands.with(numberOf(squad) - 1, errand));
    void this.session.perform(actions, noteOf(errands));
  }

  /** Carries out whatever the standing orders can do now. After an undo they wait for the player's next order. */
  obeyStandingOrders(): void {
    if (!this.mayOrder || !this.session.isSettled || this.session.canRedo) return;
    const { actions, errands } = runErrands(this.view, this.#errands);
    if (actions.length > 0) void this.session.perform(actions, noteOf(errands));
  }

  endTurn(): void {
    this.#squad = null;
    void this.session.perform([END]);
  }

  get #errands(): Errands {
    return readErrands(this.session.note);
  }

  #chooseAt(place: Place): void {
    const here = this.view.squads[this.view.side].filter((squad) => placeOf(this.view, squad) === place);
    if (here.length === 0) return this.session.refuse({ phrase: screenWords.chooseSquadFirst });
    this.#squad = here.find((squad) => squad > (this.#squad ?? -1)) ?? here[0];
  }

  #explain(action: Action): void {
    const reason = this.whyNot(action);
    if (reason) this.session.refuse(reason);
  }
}
