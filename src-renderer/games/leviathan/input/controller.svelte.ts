import type { Action } from '#worker/core/game.ts';
import { BUILD, guard, verbOf } from '#worker/games/leviathan/rules/actions.ts';
import type { Event } from '#worker/games/leviathan/rules/events.ts';
import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import { isWeapon, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { priceRefusal } from '#worker/games/leviathan/rules/legality.ts';
import { refusalWords } from '#worker/games/leviathan/rules/refusals.ts';
import type { Setup } from '#worker/games/leviathan/rules/setup.ts';
import { runsLeft, type State } from '#worker/games/leviathan/rules/state.ts';
import type { SessionView } from '#renderer/play/session/session-view.ts';
import { actionAt, type Selection } from './intent.ts';

export type LeviathanSession = SessionView<Setup, State, Event>;

/** What the player has selected and points at, shared by the map and the panels. */
export class InputController {
  readonly session: LeviathanSession;
  /** The cell that the keyboard acts on. */
  cursor: Cell;
  /** The cell that the pointer or the keyboard was last brought to. */
  pointed: Cell | null = $state(null);
  /** The building whose button is pointed at. */
  browsed: Kind | null = $state(null);
  #picked: Selection = $state.raw(null);

  constructor(session: LeviathanSession) {
    this.session = session;
    this.cursor = $state(gridOf(session.setup).centre);
  }

  /** Empty while no order can be given, and once the selected weapon is spent, lost or undone. */
  get selection(): Selection {
    const { view, canAct } = this.session;
    const picked = this.#picked;
    if (!canAct || !picked || view.phase !== 'playing') return null;
    if ('blueprint' in picked) return picked;
    return isWeapon(view.kind[picked.weapon]) && runsLeft(view, picked.weapon) > 0 ? picked : null;
  }

  get blueprint(): Kind | null {
    const { selection } = this;
    return selection && 'blueprint' in selection ? selection.blueprint : null;
  }

  get weapon(): Cell | null {
    const { selection } = this;
    return selection && 'weapon' in selection ? selection.weapon : null;
  }

  actionAt(cell: Cell): Action | null {
    return this.session.canAct ? actionAt(this.session.view, this.selection, cell) : null;
  }

  pickBlueprint(blueprint: Kind): void {
    const { session } = this;
    if (!session.canAct) return;
    if (this.blueprint === blueprint) return this.putDown();
    if (session.view.phase === 'placing') return session.refuse({ phrase: refusalWords.baseFirst });
    const refusal = priceRefusal(session.view, blueprint);
    if (refusal) session.refuse({ phrase: refusalWords[refusal.kind], values: refusal });
    else this.#pick({ blueprint });
  }

  putDown(): void {
    this.#pick(null);
  }

  activate(cell: Cell): void {
    const { session } = this;
    const action = this.actionAt(cell);
    this.cursor = cell;
    if (action !== null) {
      if (verbOf(action) === BUILD && !session.whyNot(action)) this.putDown();
      void session.perform([action]);
    } else if (!session.canAct || !isWeapon(session.view.kind[cell]) || this.weapon === cell) {
      this.putDown();
    } else if (runsLeft(session.view, cell) > 0) {
      this.#pick({ weapon: cell });
    } else {
      const reason = session.whyNot(guard(cell));
      if (reason) session.refuse(reason);
    }
  }

  #pick(selection: Selection): void {
    this.#picked = selection;
    this.session.dismissRefusal();
  }
}
