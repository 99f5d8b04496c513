// Usage: npm run -s bench:app -- [--json] [PART…], where a part is workers, response, largest-map or quotes
import type { BenchResult } from '#worker/ai/definition.ts';
import { benchReport } from '#worker/cli/bench/measure.ts';
import { printReport } from '#worker/cli/report.ts';
import { games } from '#worker/games/registry.ts';
import { measureQuotes } from './quotes.ts';
import { measureResponse } from './response.ts';
import { measureSteamDiesel } from './steam-diesel.ts';
import { measureWorkers } from './workers.ts';

const PARTS: Readonly<Record<string, () => Promise<BenchResult[]> | BenchResult[]>> = {
  workers: measureWorkers,
  async response() {
    const results: BenchResult[] = [];
    for (const { id } of games) results.push(...(await measureResponse(id)));
    return results;
  },
  'largest-map': measureSteamDiesel,
  quotes: measureQuotes,
};

const named = process.argv.slice(2).filter((word) => word !== '--json');

await printReport(process.argv.includes('--json'), async () => {
  const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Error(`There is no part “${unknown}”. Choose from ${Object.keys(PARTS).join(', ')}.`);
  const results: BenchResult[] = [];
  for (const name of named.length > 0 ? named : Object.keys(PARTS)) results.push(...(await PARTS[name]()));
  return benchReport(results);
});
