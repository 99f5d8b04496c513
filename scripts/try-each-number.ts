// Changes each number of each game's rules by one, both ways, and says which changes no playthrough notices.
// A number that a version takes over unchanged is tried in the version that declares it. Switches have playthroughs of their own.
// Usage: npm run try-each-number -- [GAME [VERSION]]
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '#worker/core/game.ts';
import { games } from '#worker/games/registry.ts';
import { transcriptOf, transcriptPathOf } from '#tests/playthroughs/transcript.ts';

interface Playthrough {
  readonly record: string;
  readonly lines: readonly string[];
}

const RULES_LINE = /^Rules: (\d+)$/m;

function playthroughsOf(gameId: string, version: number): Playthrough[] {
  const paths = globSync(join(import.meta.dirname, '../tests/playthroughs', gameId, '*.ffr'));
  return paths
    .map((path) => ({
      record: readFileSync(path, 'utf8'),
      lines: readFileSync(transcriptPathOf(path), 'utf8').split('\n'),
    }))
    .filter(({ record }) => Number(RULES_LINE.exec(record)?.[1]) === version && !/^House:/m.test(record))
    .sort((one, other) => one.lines.length - other.lines.length);
}

function notices({ record, lines }: Playthrough, house: string): boolean {
  let at = 0;
  for (const line of transcriptOf(record.replace(RULES_LINE, `$&\nHouse: ${house}`))) {
    if (line !== lines[at++]) return true;
  }
  return false;
}

function tryVersion({ id, ruleTables }: Game, version: number): void {
  const playthroughs = playthroughsOf(id, version);
  // Otherwise any change at all would seem to be noticed.
  if (playthroughs.some((each) => notices(each, '')))
    throw new Error(`A playthrough of ${id} fails unchanged.`);
  const changes = Object.entries(ruleTables[version - 1])
    .filter(([, { isSwitch }]) => !isSwitch)
    .filter(([name, number]) => version === 1 || number !== ruleTables[version - 2][name])
    .flatMap(([name, { value, min, max }]) =>
      [value - 1, value + 1]
        .filter((tried) => tried >= min && tried <= max)
        .map((tried) => `${name} ${tried}`),
    );
  const missed = changes.filter((house) => !playthroughs.some((each) => notices(each, house)));
  console.log(
    `${id}, rules ${version}: ${changes.length - missed.length} of ${changes.length} changes noticed`,
  );
  for (const house of missed) console.log(`  unnoticed: ${house}`);
  if (missed.length > 0) process.exitCode = 1;
}

const [onlyGame, onlyVersion] = [process.argv.at(2), process.argv.at(3)];
for (const game of games.filter(({ id }) => id === (onlyGame ?? id))) {
  for (let version = 1; version <= game.ruleTables.length; version++)
    if (version === Number(onlyVersion ?? version)) tryVersion(game, version);
}
