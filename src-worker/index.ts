import { expose } from 'comlink';
import { SearchWorker } from './search-worker.ts';

// The pool names each worker "<index>/<size>".
const [index, workers] = self.name.split('/').map(Number);

expose(new SearchWorker(index, workers));
