import { parentPort, workerData } from 'node:worker_threads';
import { Engines } from '../search/engines.ts';
import { playArenaGame, type Pairing } from './arena-game.ts';

// Each game gets a whole pool's memory, so that the number of threads cannot change a result.
const engines = new Engines();

parentPort?.on('message', (index: number) => {
  parentPort?.postMessage(playArenaGame(workerData as Pairing, index, engines));
});
