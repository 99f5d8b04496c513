// Mines puzzles, and measures the review. docs/contributing/coach.md says how.
import { Argument, program, type Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { gameNamed } from '#worker/cli/names.ts';
import { games } from '#worker/games/registry.ts';
import { measureMarks, measurePlanted } from './measure.ts';
import { minePuzzles } from './mine.ts';

interface Flags {
  readonly seed: number;
  readonly count: number;
  readonly last?: number;
}

const gameArgument = (): Argument => new Argument('<game>').choices(games.map(({ id }) => id));
const report = (line: string): void => console.error(`${process.uptime().toFixed(0)} s: ${line}`);

program.name('npm run coach --');

program
  .command('mine')
  .description('find puzzles in self-play, and write resources/puzzles/<game>.json')
  .addArgument(gameArgument())
  .option('--seed <seed>', 'fixes every game', Number, 1)
  .option('--count <count>', 'how many puzzles', Number, 60)
  .action(async (game: string, { seed, count }: Flags) => {
    const recipe = `npm run coach -- mine ${game} --seed ${seed} --count ${count}`;
    const made = { recipe, puzzles: minePuzzles(gameNamed(game), count, seed, report) };
    const filepath = `resources/puzzles/${game}.json`;
    writeFileSync(
      filepath,
      await format(JSON.stringify(made), { ...(await resolveConfig(filepath)), filepath }),
    );
  });

function measuring(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addArgument(gameArgument())
    .option('--seed <seed>', 'fixes every game', Number, 1)
    .option('--count <count>', 'how many turns', Number, 50);
}

measuring('marks', 'how many marked mistakes a search ten times as long confirms').action(
  (game: string, { seed, count }: Flags) => console.log(measureMarks(gameNamed(game), count, seed, report)),
);

measuring('planted', 'how many of a novice’s costly turns the review finds and explains')
  .option('--last <turns>', 'plant only in this many turns at the end of a game', Number)
  .action((game: string, { seed, count, last }: Flags) =>
    console.log(measurePlanted(gameNamed(game), count, seed, report, last)),
  );

await program.parseAsync();
