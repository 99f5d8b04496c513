// Changes each number of each game's rules by one, both ways, and says which changes no playthrough notices.
// Usage: npm run try-each-number -- [GAME]
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '#worker/games/registry.ts';
import { transcriptOf } from '#tests/playthroughs/transcript.ts';

interface Playthrough {
  readonly record: string;
  readonly lines: readonly string[];
}

function playthroughsOf(gameId: string): Playthrough[] {
  const paths = globSync(join(import.meta.dirname, '../tests/playthroughs', gameId, '*.ffr'));
  return paths
    .map((path) => ({
      record: readFileSync(path, 'utf8'),
      lines: readFileSync(path.replace(/ffr$/, 'txt'), 'utf8').split('\n'),
    }))
    .sort((one, other) => one.lines.length - other.lines.length);
}

function notices({ record, lines }: Playthrough, house: string): boolean {
  let at = 0;
  for (const line of transcriptOf(record.replace(/^Rules: 1$/m, `$&\nHouse: ${house}`))) {
    if (line !== lines[at++]) return true;
  }
  return false;
}

for (const { id, ruleTables } of games.filter((game) => game.id === (process.argv[2] ?? game.id))) {
  const playthroughs = playthroughsOf(id);
  // Otherwise any change at all would seem to be noticed.
  if (playthroughs.some((each) => notices(each, '')))
    throw new Error(`A playthrough of ${id} fails unchanged.`);
  const changes = Object.entries(ruleTables[0]).flatMap(([name, { value, min, max }]) =>
    [value - 1, value + 1].filter((tried) => tried >= min && tried <= max).map((tried) => `${name} ${tried}`),
  );
  const missed = changes.filter((house) => !playthroughs.some((each) => notices(each, house)));
  console.log(`${id}: ${changes.length - missed.length} of ${changes.length} changes noticed`);
  for (const house of missed) console.log(`  unnoticed: ${house}`);
  if (missed.length > 0) process.exitCode = 1;
}
