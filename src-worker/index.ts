import { expose } from 'comlink';
import { Thinker } from './search-worker.ts';

// The pool names each worker "<index>/<size>".
const [index, workers] = self.name.split('/').map(Number);

expose(new Thinker(index, workers));
