// Usage: npm run -s bench:app -- [--json]
import { benchReport } from '#worker/cli/bench/measure.ts';
import { printReport } from '#worker/cli/report.ts';
import { games } from '#worker/games/registry.ts';
import { measureQuotes } from './quotes.ts';
import { measureResponse } from './response.ts';
import { measureSteamDiesel } from './steam-diesel.ts';
import { measureWorkers } from './workers.ts';

await printReport(process.argv.includes('--json'), async () => {
  const results = [await measureWorkers()];
  for (const { id } of games) results.push(...(await measureResponse(id)));
  results.push(...(await measureSteamDiesel()), ...measureQuotes());
  return benchReport(results);
});
