import { Command, InvalidArgumentError } from 'commander';
import { availableParallelism } from 'node:os';
import type { Headers } from '../rules/headers.ts';
import { MAX_SEED } from '../rules/random.ts';
import { parseWholeNumber } from '../rules/spelling.ts';
import { arena, type ArenaOptions } from './arena.ts';
import { bench } from './bench/index.ts';
import { replay } from './replay.ts';
import { printReport, type Report } from './report.ts';

interface ArenaFlags extends ArenaOptions {
  readonly seed: number;
  readonly set?: Headers;
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = parseWholeNumber(text);
    if (number !== null && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Keys are respelt as records write them (`army-a` is `Army-A`), which is how games look them up. */
function addHeader(text: string, earlier: Headers = {}): Headers {
  const [, key, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('It must look like Key=value.');
  return {
    ...earlier,
    [key.toLowerCase().replace(/\b[a-z]/g, (first) => first.toUpperCase())]: value.trim(),
  };
}

const program = new Command('four-fronts')
  .description('Replay records, match computer players and measure their speed.')
  .option('--json', 'print one JSON value on standard output')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError();

function run(command: () => Report | Promise<Report>): Promise<void> {
  return printReport(program.opts<{ json?: true }>().json ?? false, async () => command());
}

program
  .command('replay')
  .description('check a record and say how its game stands')
  .argument('<file>', 'a .ffr record')
  .action((file: string) => run(() => replay(file)));

program
  .command('arena')
  .description('play a series between computer players, swapping seats each game')
  .argument('<game>', 'battlefield, leviathan, steam-diesel or rocket-strike')
  .argument('<players...>', 'random, script, easy, normal, hard, mcts:NODES or minimax:NODES')
  .option('--games <count>', 'how many games', wholeNumber(1, 1_000_000), 20)
  .option('--seed <seed>', 'fixes the whole series', wholeNumber(0, MAX_SEED), 1)
  .option('--set <Key=value>', 'set a header of each record; may be repeated', addHeader)
  .option('--out <folder>', 'write the records there')
  .option('--threads <count>', 'games played at once', wholeNumber(1, 256), availableParallelism())
  .action((game: string, players: string[], flags: ArenaFlags) =>
    run(() => arena({ game, players, seed: flags.seed, headers: flags.set ?? {} }, flags)),
  );

program
  .command('bench')
  .description('measure the speed of the rules and the search')
  .argument('[game]', 'only this game')
  .action((game: string | undefined) => run(() => bench(game)));

await program.parseAsync();
