import type { Action } from '#worker/core/game.ts';
import { effortOf } from '#worker/protocol/levels.ts';
import type { Finding, Progress, Situation, Skill } from '#worker/protocol/search.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import type { Budget } from './budget.ts';
import { Channel } from './channel.ts';

/** The longest that a worker searches on after a cancel. */
const SLICE_MILLISECONDS = 20;

/** The search workers. They serve one plan at a time, so a caller aborts its last before asking for another. */
class Pool {
  #channels: Channel[] = [];

  /** Started on demand, and again when one has died or their number has been changed. */
  get channels(): readonly Channel[] {
    const size = settings.workers;
    if (this.#channels.length !== size || !this.#channels.every((channel) => channel.isAlive)) {
      for (const channel of this.#channels) channel.close(new Error('The search workers were restarted.'));
      this.#channels = Array.from({ length: size }, (_, index) => new Channel(index, size));
    }
    return this.#channels;
  }

  script(situation: Situation): Promise<Action[]> {
    return this.channels[0].call((searchWorker) => searchWorker.script(situation));
  }

  /** Each worker plans on its own, and all are told what the others found. A level that counts nodes takes one. */
  async plan(situation: Situation, skill: Skill, budget: Budget, signal: AbortSignal): Promise<Action[]> {
    const channels = this.channels.slice(0, effortOf(skill.level).isTimed ? undefined : 1);
    await Promise.all(channels.map((each) => each.call((to) => to.begin(situation, skill, budget.spent))));
    let findings: Finding[] | undefined;
    for (;;) {
      const stops = await Promise.all(channels.map((each) => this.#think(each, budget, signal, findings)));
      const [{ actions, seconds }] = stops;
      if (actions) {
        budget.spent += seconds;
        for (const { nodes } of stops) budget.nodes += nodes;
        return actions;
      }
      findings = stops.flatMap(({ finding }) => finding ?? []);
    }
  }

  /** Keeps one worker thinking until it has a finding or its actions. */
  async #think(
    channel: Channel,
    budget: Budget,
    signal: AbortSignal,
    findings?: Finding[],
  ): Promise<Progress> {
    for (let told = findings; ; told = undefined) {
      signal.throwIfAborted();
      const progress = await channel.call((to) => to.think(SLICE_MILLISECONDS, budget.isHurried, told));
      signal.throwIfAborted();
      if (progress.finding ?? progress.actions) return progress;
    }
  }
}

export const pool = new Pool();
