// Tunes the script's weights by self-play, starting from those in use, and writes them back.
// Usage: node scripts/train/leviathan.ts race|siege|hunt|purge GENERATIONS GAMES SPREAD
import { readFileSync, writeFileSync } from 'node:fs';
import { HeaderReader } from '#worker/core/headers.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { standardRuleset } from '#worker/core/ruleset.ts';
import { ScriptedPolicy } from '#worker/games/leviathan/ai/script.ts';
import type { Weights } from '#worker/games/leviathan/ai/weights.ts';
import { isWon } from '#worker/games/leviathan/rules/goals.ts';
import { createState } from '#worker/games/leviathan/rules/play.ts';
import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
import { readSetup } from '#worker/games/leviathan/rules/setup.ts';
import { copyState } from '#worker/games/leviathan/rules/state.ts';

const FILE = new URL('../../src-worker/games/leviathan/ai/weights.json', import.meta.url);
const POPULATION = 40;
const PARENTS = 10;
const COOLING = 0.985;
const COST_OF_A_TURN = 0.02;
/** Terms that multiply a large count take smaller steps. */
const FINE_TERMS = /perIncome|perMaterial|PerMaterial|PerThreat|PerEnergy|PerIncome/;

const INFESTED = {
  Goal: 'purge',
  Colony: 'base e5, amplifier f4, generator e4 g4 f3, factory f5',
  Materials: '3',
};
const TRAINING: Record<string, Record<string, string>[]> = {
  race: [{ Size: '7' }, { Size: '7' }, { Size: '7' }, { Size: '9' }],
  siege: [
    { Size: '9', Siege: '20' },
    { Size: '9', Siege: '20' },
    { Size: '11', Siege: '20' },
  ],
  hunt: [
    { Size: '9', Goal: 'hits' },
    { Size: '11', Goal: 'hits' },
  ],
  purge: [
    { ...INFESTED, Spawn: 'hive b5, nest e8' },
    { ...INFESTED, Spawn: 'nest c3 g7, hive c7, metaboliser e1' },
  ],
};

const [mode, generations, games, firstSpread] = process.argv.slice(2);
const setups = TRAINING[mode].map((headers) =>
  readSetup(HeaderReader.of(headers), standardRuleset(RULE_TABLES)),
);
const read = (): Record<string, Weights> => JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, Weights>;
const random = new Random(Number(generations));
const normal = (): number =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

/** Weights of the same shape, with each term made from its name and its values in `all`. */
function combine<Terms extends object>(
  all: Terms[],
  term: (values: number[], name: string) => number,
): Terms {
  const entries = Object.keys(all[0]).map((name) => {
    const values = all.map((terms) => terms[name as keyof Terms]);
    return [
      name,
      typeof values[0] === 'number' ? term(values as number[], name) : combine(values as object[], term),
    ];
  });
  return Object.fromEntries(entries) as Terms;
}

function fitness(weights: Weights, seed: number): number {
  const script = new ScriptedPolicy(weights);
  let total = 0;
  for (const [index, setup] of setups.entries()) {
    const { siege } = setup;
    const start = createState(setup);
    const state = createState(setup);
    for (let game = index; game < Number(games); game += setups.length) {
      copyState(start, state);
      script.playOut(state, new Random(deriveSeed(seed, game)));
      if (isWon(state)) total += 1 - COST_OF_A_TURN * (state.turn - siege);
      else if (siege) total += (COST_OF_A_TURN * Math.min(state.turn, siege)) / 2;
    }
  }
  return total / Number(games);
}

let mean = read()[mode];
for (let generation = 0; generation < Number(generations); generation++) {
  const spread = Number(firstSpread) * COOLING ** generation;
  const seed = random.seed();
  const ranked = Array.from({ length: POPULATION }, () =>
    combine([mean], ([value], name) => value + normal() * spread * (FINE_TERMS.test(name) ? 0.2 : 1)),
  )
    .map((weights) => ({ weights, score: fitness(weights, seed) }))
    .sort((one, other) => other.score - one.score);
  const parents = ranked.slice(0, PARENTS).map(({ weights }) => weights);
  mean = combine(parents, (values) =>
    Number((values.reduce((sum, value) => sum + value) / PARENTS).toFixed(3)),
  );
  console.log(generation, fitness(mean, seed).toFixed(3));
  writeFileSync(FILE, `${JSON.stringify({ ...read(), [mode]: mean }, null, 2)}\n`);
}
