import { untrack } from 'svelte';
import { isWithin, type MissionRules } from '#worker/campaign/campaign.ts';
import type { Line, Mission } from '#worker/campaign/missions.ts';
import { hasMoved } from '#worker/campaign/progress.ts';
import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';

const ACTIONS_A_LINE = 5;

/** A mission's lines, spoken one at a time as the position on show calls for them. */
export class Dialogue {
  /** In the order of speaking, each with the position that called for it. */
  #said: readonly { line: Line; position: number }[] = $state.raw([]);

  readonly #rules: MissionRules;
  readonly #mission: Mission;
  readonly #session: GameSession;
  /** The last line holds back the next until the player has had it before them for a turn, or for a few actions. */
  #last: { heard: { turn: number; position: number } | null } | null = null;

  constructor(rules: MissionRules, mission: Mission, session: GameSession) {
    this.#rules = rules;
    this.#mission = mission;
    this.#session = session;
    // What holds already in a battle under way was said before it was left.
    if (hasMoved(session.match, mission.seat))
      this.#said = this.#due().map((line) => ({ line, position: session.playback.position }));
  }

  get spoken(): Line[] {
    return this.#said.map(({ line }) => line);
  }

  /** For an effect. */
  follow(): void {
    const { playback, flow, game } = this.#session;
    const { view, isPast, position } = playback;
    const { canAct } = flow;
    if (isPast) return;
    untrack(() => {
      if (game.outcome(view)) return;
      const turn = game.turn(view);
      this.#takeBackAfter(position);
      const heard = this.#last?.heard;
      if (heard && (heard.turn !== turn || position >= heard.position + ACTIONS_A_LINE)) this.#last = null;
      const next = this.#last ? undefined : this.#due().find((line) => !this.spoken.includes(line));
      if (next) [this.#last, this.#said] = [{ heard: null }, [...this.#said, { line: next, position }]];
      if (this.#last && canAct) this.#last.heard ??= { turn, position };
    });
  }

  /** Undo takes back what was said later, unless the line still holds. */
  #takeBackAfter(position: number): void {
    if (this.#said.every((said) => said.position <= position)) return;
    const due = this.#due();
    this.#said = this.#said.flatMap((said) => {
      if (said.position <= position) return said;
      return due.includes(said.line) ? { ...said, position } : [];
    });
    this.#last = null;
  }

  /** Read from the player's view, so that no line can tell a secret. */
  #due(): Line[] {
    const { playback, setup } = this.#session;
    const { lines, seat } = this.#mission;
    return lines.filter((line) =>
      isWithin(line, this.#rules.measures[line.measure].of(playback.view, seat, setup)),
    );
  }
}
