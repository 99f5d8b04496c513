// Prints how often the level that a difficulty is meant for wins a built-in campaign's missions at the first attempt.
import { Argument, Command } from 'commander';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Engines } from '#worker/ai/search/engines.ts';
import { missionOf } from '#worker/campaign/campaign.ts';
import { DIFFICULTIES, type Difficulty } from '#worker/campaign/missions.ts';
import { Random } from '#worker/core/random.ts';
import { gameNamed } from '#worker/cli/names.ts';
import { workshopFor } from '#worker/games/workshop-registry.ts';
import { Campaigner } from './campaigns/difficulty.ts';

interface Flags {
  readonly games: number;
  readonly marches: number;
  readonly seed: number;
  readonly companies?: string;
}

function measure(gameId: string, difficulty: Difficulty, ids: string[], flags: Flags): void {
  const { campaign: rules } = workshopFor(gameNamed(gameId));
  const { missions } = rules.story;
  const campaigner = new Campaigner(rules, difficulty, new Random(flags.seed), new Engines());
  const chosen =
    ids.length > 0 ? ids.map((id) => missionOf(rules, id)) : [missions[0], ...missions.slice(-1)];

  for (const mission of chosen) {
    const file = flags.companies && `${flags.companies}/${gameId}.${difficulty}.${mission.id}.json`;
    const companies: unknown[] =
      file && existsSync(file)
        ? JSON.parse(readFileSync(file, 'utf8'))
        : Array.from({ length: flags.marches }, () => campaigner.marchTo(mission)).flatMap((arrived) =>
            arrived ? [arrived.company] : [],
          );
    if (file) writeFileSync(file, JSON.stringify(companies));
    if (companies.length === 0) throw new Error(`No march reached ${mission.id}.`);
    if (rules.carrying) console.log(`${mission.id}: ${companies.length} marches arrived`);
    for (let game = 0; game < flags.games; game++)
      campaigner.fight({ ...campaigner.begin(), company: companies[game % companies.length] }, mission);
  }

  console.log(`${rules.meantFor[difficulty]} at ${difficulty}, first attempts won:`);
  for (const { id } of missions) {
    const results = campaigner.results.get(id) ?? [];
    const won = results.filter(Boolean).length;
    if (results.length > 0)
      console.log(`  ${id}: ${won} of ${results.length} (${Math.round((100 * won) / results.length)}%)`);
  }
}

new Command('measure-campaign')
  .argument('<game>')
  .addArgument(new Argument('<difficulty>').choices(DIFFICULTIES))
  .argument('[missions...]', 'the first and the last unless named')
  .option('--games <count>', 'of each mission', Number, 40)
  .option('--marches <count>', 'campaigns played from the start, for the companies that arrive', Number, 8)
  .option('--seed <seed>', 'fixes it all', Number, 1)
  .option(
    '--companies <folder>',
    'keeps the companies that arrived, so that a mission can be tuned without marching again',
  )
  .action(measure)
  .parse();
