import type { Action } from '#worker/core/game.ts';
import { effortOf } from '#worker/protocol/levels.ts';
import type { Finding, Progress, Situation, Skill } from '#worker/protocol/search.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import type { Budget } from './budget.ts';
import { Channel } from './channel.ts';

/** The longest that a worker searches on after a cancel. */
const SLICE_MILLISECONDS = 20;

/** One worker's part in one plan. */
class Thinker {
  readonly #channel: Channel;
  readonly #budget: Budget;
  readonly #signal: AbortSignal;
  #nodes = 0;

  constructor(channel: Channel, budget: Budget, signal: AbortSignal) {
    this.#channel = channel;
    this.#budget = budget;
    this.#signal = signal;
  }

  /** Asks for slices until the worker has a finding or its actions. */
  async think(findings?: Finding[]): Promise<Progress> {
    const budget = this.#budget;
    for (let told = findings; ; told = undefined) {
      this.#signal.throwIfAborted();
      const progress = await this.#channel.call((to) => to.think(SLICE_MILLISECONDS, budget.isHurried, told));
      this.#signal.throwIfAborted();
      budget.nodes += progress.nodes - this.#nodes;
      this.#nodes = progress.nodes;
      if (progress.finding ?? progress.actions) return progress;
    }
  }
}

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

  surrender(situation: Situation, after: unknown): Promise<Action | null> {
    return this.channels[0].call((searchWorker) => searchWorker.surrender(situation, after));
  }

  /** Each worker plans on its own, and all are told what the others found. A level that counts nodes takes one. */
  async plan(situation: Situation, skill: Skill, budget: Budget, signal: AbortSignal): Promise<Action[]> {
    const channels = this.channels.slice(0, effortOf(skill.level).isTimed ? undefined : 1);
    await Promise.all(channels.map((each) => each.call((to) => to.begin(situation, skill, budget.spent))));
    const ended = new AbortController();
    const until = AbortSignal.any([signal, ended.signal]);
    const thinkers = channels.map((channel) => new Thinker(channel, budget, until));
    const [first] = thinkers;
    let others = thinkers.slice(1);
    try {
      for (let findings: Finding[] | undefined; ;) {
        const own = first.think(findings);
        const all = Promise.all([own, ...others.map((each) => each.think(findings))]);
        // The first worker's actions are the answer, whatever the others are still at.
        const { actions, seconds } = await Promise.race([own, all.then(() => own)]);
        if (actions) {
          budget.spent += seconds;
          return actions;
        }
        const stops = await all;
        findings = stops.flatMap(({ finding }) => finding ?? []);
        others = others.filter((_, index) => !stops[index + 1].actions);
      }
    } finally {
      ended.abort();
    }
  }
}

export const pool = new Pool();
