import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import { respellKey, type Headers } from '#worker/core/headers.ts';
import type { Language } from '#worker/core/phrase.ts';
import { MAX_SEED } from '#worker/core/random.ts';
import { parseWholeNumber } from '#worker/core/spelling.ts';
import { games } from '#worker/games/registry.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { arena } from './arena.ts';
import { bench } from './bench/index.ts';
import { hint, review } from './coach.ts';
import { engine } from './engine.ts';
import { ladder } from './ladder.ts';
import { playtest, type PlaytestOptions } from './playtest.ts';
import { replay } from './replay.ts';
import { printReport, type Report } from './report.ts';
import { UsageError } from './usage-error.ts';

const LONGEST_TIMEOUT = 86_400;
/** Each thread may take a whole pool's memory. */
const USUAL_THREADS = Math.min(availableParallelism(), 8);
const PLAYERS = `random, script, ${LEVELS.join(', ')}, mcts:NODES or minimax:NODES`;

interface ArenaFlags extends PlaytestOptions {
  readonly seed: number;
  readonly set?: Headers;
  readonly ladder?: boolean;
  readonly playtest?: boolean;
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = parseWholeNumber(text);
    if (number !== null && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function seconds(text: string): number {
  const number = Number(text);
  if (number > 0 && number <= LONGEST_TIMEOUT) return number;
  throw new InvalidArgumentError(`It must be a number of seconds above 0, up to ${LONGEST_TIMEOUT}.`);
}

function addHeader(text: string, earlier: Headers = {}): Headers {
  const [, key, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('It must look like Key=value.');
  return { ...earlier, [respellKey(key)]: value.trim() };
}

// Looked for here, because a usage error may stop Commander before it has read the flag.
const asJson = process.argv.includes('--json');
/** What the command that ran has to print. */
let report: Report | null = null;
let help = '';

// Commander prints nothing and never exits, so that its help and its errors go the way of any other result.
const program = new Command('four-fronts')
  .description(
    'Replay and review records, match computer players and measure their speed. With no command, or with a .ffr or .ffw file, the installed command opens the app.',
  )
  .option('--json', 'print one JSON value on standard output')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    writeOut: (text) => (help += text),
    writeErr: (text) => (help += text),
    outputError: () => {},
  })
  .showHelpAfterError()
  .exitOverride();

program
  .command('replay')
  .description('check a record and say how its game stands')
  .argument('<file>', 'a .ffr record')
  .action(async (file: string) => {
    report = await replay(file);
  });

const languageOption = (): Option =>
  new Option('--language <language>', 'of the reasons').choices(['en', 'ru']).default('en');

program
  .command('hint')
  .description('advise the side to act, with a reason for each step')
  .argument('<file>', 'a .ffr record')
  .addOption(languageOption())
  .action(async (file: string, { language }: { language: Language }) => {
    report = await hint(file, language);
  });

program
  .command('review')
  .description('find a game’s mistakes, each with its reason, its refutation and a better turn')
  .argument('<file>', 'a .ffr record')
  .addOption(languageOption())
  .action(async (file: string, { language }: { language: Language }) => {
    report = await review(file, language);
  });

program
  .command('arena')
  .description('play a series between computer players, swapping seats each game')
  .argument('<game>', games.map(({ id }) => id).join(', '))
  .argument('[players...]', `${PLAYERS}; or exec:COMMAND, a program that answers as engine does`)
  .option('--ladder', 'rate the eight levels, or the players named, weakest first')
  .addOption(
    new Option('--playtest', 'report on house rules or a mission, as the workshop does').conflicts('ladder'),
  )
  .addOption(
    new Option('--file <file>', 'playtest this workshop file')
      .implies({ playtest: true })
      .conflicts('ladder'),
  )
  .addOption(
    new Option('--mission <id>', 'playtest this mission of the file, or of the built-in campaign')
      .implies({ playtest: true })
      .conflicts('ladder'),
  )
  .option('--games <count>', 'how many games', wholeNumber(1, 1_000_000), 20)
  .option('--seed <seed>', 'fixes the whole series', wholeNumber(0, MAX_SEED), 1)
  .option('--set <Key=value>', 'set a header of each record; may be repeated', addHeader)
  .option('--out <folder>', 'write the records there')
  .option('--threads <count>', 'games played at once', wholeNumber(1, 256), USUAL_THREADS)
  .option('--timeout <seconds>', 'how long an exec: player may take over an answer', seconds, 60)
  .action(async (game: string, players: string[], flags: ArenaFlags) => {
    const play = flags.playtest ? playtest : flags.ladder ? ladder : arena;
    report = await play({ game, players, seed: flags.seed, headers: flags.set ?? {} }, flags);
  });

program
  .command('engine')
  .description('answer each line {"record": TEXT, "seed": N} of standard input with a player’s actions')
  .argument('<player>', PLAYERS)
  .action(engine);

program
  .command('bench')
  .description('measure the speed of the rules and the search')
  .argument('[names...]', 'only these games or measures')
  .action(async (names: string[]) => {
    report = await bench(names);
  });

async function runCommand(): Promise<Report | null> {
  try {
    await program.parseAsync();
    return report;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const text = help.trim();
    if (error.exitCode === 0) return { json: { help: text }, text };
    if (!asJson) console.error(`${text}\n`);
    const names = program.commands.map((command) => command.name()).join(', ');
    const cause = error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
    throw new UsageError(error.code === 'commander.help' ? `Choose a command: ${names}.` : cause);
  }
}

await printReport(asJson, runCommand);
