import { once } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Trial } from '#worker/protocol/playtest.ts';
import { playTrial } from '#worker/trial.ts';
import { playArenaGame, type ArenaGame, type Pairing } from './arena-game.ts';
import type { Answer, Request } from './protocol.ts';

/**
 * A thread is sent a game's index. It sends the game back, and before that each request for an `exec:` player.
 * Sent a playtest's trial instead, it answers with the result alone.
 */
export type ThreadMessage =
  { readonly game: ArenaGame } | { readonly player: number; readonly request: Request };

const port = parentPort as MessagePort;
const send = (message: ThreadMessage): void => port.postMessage(message);
const receive = async <Message>(): Promise<Message> => (await once(port, 'message'))[0] as Message;

function ask(player: number, request: Request): Promise<Answer> {
  send({ player, request });
  return receive();
}

// Each game gets a whole pool's memory, so that the number of threads cannot change a result.
const engines = new Engines();

for (;;) {
  const job = await receive<number | Trial>();
  if (typeof job === 'number') send({ game: await playArenaGame(workerData as Pairing, job, engines, ask) });
  else port.postMessage(playTrial(job, engines));
}
