import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ArenaGame, Pairing } from './arena-game.ts';
import type { ThreadMessage } from './arena-worker.ts';
import { BotProcess } from './bot-process.ts';
import { commandOf } from './names.ts';

/** The worker sits beside this file, as TypeScript in a checkout and as JavaScript once bundled. */
export const WORKER_URL = new URL(`arena-worker${extname(import.meta.url)}`, import.meta.url);

/** Plays one game at a time on a worker, with a program of its own for each `exec:` player. */
export class ArenaThread {
  readonly #worker: Worker;
  /** By player. They outlast a game, so that a series does not measure their start-up. */
  readonly #bots: readonly (BotProcess | null)[];

  constructor(pairing: Pairing, timeout: number) {
    this.#worker = new Worker(WORKER_URL, { workerData: pairing });
    this.#bots = pairing.players
      .map(commandOf)
      .map((command) => (command === null ? null : new BotProcess(command, timeout)));
  }

  async play(index: number): Promise<ArenaGame> {
    let message = await this.#exchange(index);
    while ('request' in message)
      message = await this.#exchange(await this.#bots[message.player]?.ask(message.request));
    const { game } = message;
    if (game.forfeit) await this.#bots[game.forfeit.player]?.stop();
    return game;
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
    await Promise.all(this.#bots.map((bot) => bot?.stop()));
  }

  async #exchange(message: unknown): Promise<ThreadMessage> {
    this.#worker.postMessage(message);
    return (await once(this.#worker, 'message'))[0] as ThreadMessage;
  }
}
