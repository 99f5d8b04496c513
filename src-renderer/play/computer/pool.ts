import type { Action } from '#worker/core/game.ts';
import type { Move, Situation, Skill, Step } from '#worker/protocol/search.ts';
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

  /** Every worker runs the same plan; they search each question apart and are all given the pooled answer. */
  async plan(situation: Situation, skill: Skill, budget: Budget, signal: AbortSignal): Promise<Action[]> {
    const { channels } = this;
    const [begun] = await Promise.all(channels.map((each) => each.call((to) => to.begin(situation, skill))));
    budget.open(begun.seconds);
    let { step } = begun;
    while (!('actions' in step)) {
      const move = await this.#search(step.parallel ? channels : [channels[0]], step.share, budget, signal);
      signal.throwIfAborted();
      const isOutOfTime = budget.millisecondsLeft === 0;
      [step] = await Promise.all(
        channels.map((each) => each.call<Step>((searchWorker) => searchWorker.answer(move, isOutOfTime))),
      );
    }
    signal.throwIfAborted();
    return step.actions;
  }

  async #search(
    channels: readonly Channel[],
    share: number,
    budget: Budget,
    signal: AbortSignal,
  ): Promise<Move> {
    const reserve = budget.millisecondsLeft * (1 - share);
    await Promise.all(
      channels.map(async (channel) => {
        while (!signal.aborted && budget.millisecondsLeft > reserve) {
          const milliseconds = Math.min(SLICE_MILLISECONDS, budget.millisecondsLeft - reserve);
          const { nodes, finished } = await channel.call((searchWorker) => searchWorker.search(milliseconds));
          budget.nodes += nodes;
          if (finished) return;
        }
      }),
    );
    signal.throwIfAborted();
    const [lead, ...others] = channels;
    const tallies = await Promise.all(
      others.map((other) => other.call((searchWorker) => searchWorker.tallies())),
    );
    signal.throwIfAborted();
    return lead.call((searchWorker) => searchWorker.choose(tallies));
  }
}

export const pool = new Pool();
