import { foldKey, HeaderReader, type Headers } from '#worker/core/headers.ts';
import { standardRuleset, writeRuleset } from '#worker/core/ruleset.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import { RULE_TABLES } from './ruleset.ts';
import { readSetup, writeSetup, type Setup } from './setup.ts';

/** The eight set-ups that a person climbs. Results are filed by them, so a released one must not change. */
export const LADDER: Readonly<Record<Level, Headers>> = {
  novice: { Size: '13' },
  easy: { Size: '9' },
  casual: { Size: '7' },
  normal: {
    Size: '7',
    Deadline: '7',
    Colony: 'base d4, amplifier e5, generator d5 e6 f5, factory e4, gun c4',
    Spawn: 'cub a7 g1 a1 g7, metaboliser b1, hive c2',
    Walked: '8',
  },
  skilled: { Size: '9', Goal: 'hits', Deadline: '9' },
  strong: {
    Size: '7',
    Goal: 'hits',
    Deadline: '7',
    Colony: 'base d4, amplifier e5, generator d5 e6, factory e4',
    Spawn: 'cub a7',
  },
  hard: {
    Size: '7',
    Deadline: '7',
    Colony: 'base d4, amplifier e5, generator d5 e6, factory e4, gun c4',
    Spawn: 'cub a7 g1 a1 g7, metaboliser b1, hive c2',
    Walked: '8',
  },
  master: {
    Size: '9',
    Deadline: '4',
    Colony: 'base e5, amplifier f6 d6, generator e6 f7 g6 d7 c6 d5, gun f5 e4',
    Spawn: 'metaboliser a9, cub i9, hive g4',
    Walked: '33',
  },
};

const setupOf = (headers: Headers): Setup =>
  readSetup(HeaderReader.of(headers), standardRuleset(RULE_TABLES));

export const LADDER_SETUPS = Object.fromEntries(
  LEVELS.map((level) => [level, setupOf(LADDER[level])]),
) as Readonly<Record<Level, Setup>>;

function spell(setup: Setup): string {
  return JSON.stringify([
    writeRuleset(RULE_TABLES, setup.ruleset),
    writeSetup({ ...setup, undoRolls: false }),
  ]);
}

/** Whether `setup` is the one that `headers` give under the standard rules, whatever it allows of undo. */
export function playsAs(setup: Setup, headers: Headers): boolean {
  return spell(setup) === spell(setupOf(headers));
}

/** Null for any other set-up, and under house rules. */
export function levelOf(setup: Setup): Level | null {
  return LEVELS.find((level) => playsAs(setup, LADDER[level])) ?? null;
}

/** Puts a level's headers in the place of `Level`, under any others that are chosen. So no record holds `Level`. */
export function expandLevel(chosen: Headers): Headers {
  const headers = HeaderReader.of(chosen);
  if (!headers.has('Level')) return chosen;
  const implied = Object.entries(LADDER[headers.choice('Level', LEVELS)]).filter(
    ([key]) => !headers.has(key),
  );
  const others = Object.entries(chosen).filter(([key]) => foldKey(key) !== foldKey('Level'));
  return Object.fromEntries([...implied, ...others]);
}
