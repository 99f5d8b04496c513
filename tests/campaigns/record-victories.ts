// Usage: node tests/campaigns/record-victories.ts GAME [HERO] [ENEMY] [TRIES]
// Plays each mission until its stored victories fit it and earn every star between them.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Engines } from '#worker/ai/search/engines.ts';
import { missionOpening } from '#worker/campaign/campaign.ts';
import type { Match } from '#worker/core/match.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { playMission } from '#scripts/campaigns/campaigner.ts';
import { difficultiesToProve, starsIn, tour, victoryPath } from './tour.ts';

const [gameId, hero = 'normal', enemy = 'novice', tries = '30'] = process.argv.slice(2);
const { campaign } = await import(`../../src-worker/games/${gameId}/campaign/index.ts`);
const engines = new Engines();

function stored(path: string) {
  try {
    return existsSync(path) ? parseRecord(readFileSync(path, 'utf8'), 0).match : null;
  } catch {
    return null;
  }
}

for (const difficulty of difficultiesToProve(campaign)) {
  tour(campaign, difficulty, (mission, progress) => {
    const paths = [0, ...mission.feats.map((_, feat) => feat + 1)].map((star) =>
      victoryPath(campaign, mission, difficulty, star),
    );
    const proofs: (Match | undefined)[] = paths.map(() => undefined);
    const consider = (match: Match | null) => {
      const wanted = match && missionOpening(campaign, mission, progress, match.opening.seed);
      if (!match || !isDeepStrictEqual(match.opening.setup, wanted?.setup)) return;
      const earned = starsIn(campaign, mission, match);
      for (const star of paths.keys()) if (earned[star]) proofs[star] ??= match;
    };

    // Another difficulty's record serves where the set-up is the same.
    for (const other of [difficulty, ...difficultiesToProve(campaign)])
      for (const star of paths.keys()) consider(stored(victoryPath(campaign, mission, other, star)));
    for (let seed = 1; seed <= +tries && proofs.includes(undefined); seed++)
      consider(playMission(campaign, progress, mission, { hero, enemy, seed }, engines));

    const written = new Set<Match>();
    for (const [star, match] of proofs.entries()) {
      rmSync(paths[star], { force: true });
      if (!match) console.log(`${mission.id}, ${difficulty}: ${hero} did not earn star ${star + 1}`);
      if (!match || [...written].some((other) => starsIn(campaign, mission, other)[star])) continue;
      written.add(match);
      mkdirSync(dirname(paths[star]), { recursive: true });
      writeFileSync(paths[star], formatRecord({ match, title: mission.name.en }));
    }
    if (!proofs[0]) throw new Error(`${hero} did not meet the objective of ${mission.id} at ${difficulty}.`);
    return proofs[0];
  });
}
