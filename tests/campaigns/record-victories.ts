// Usage: node tests/campaigns/record-victories.ts GAME [HERO] [ENEMY]
// Plays each mission whose stored victory is missing or no longer fits, until the hero wins it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Engines } from '#worker/ai/search/engines.ts';
import { missionOpening, starsOf } from '#worker/campaign/campaign.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { playMission } from './campaigner.ts';
import { difficultiesToProve, tour, victoryPath } from './tour.ts';

const MOST_TRIES = 30;

const [gameId, hero = 'normal', enemy = 'script'] = process.argv.slice(2);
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
    const path = victoryPath(campaign, mission, difficulty);
    const kept = stored(path);
    const wanted = kept && missionOpening(campaign, mission, progress, kept.opening.seed);
    if (kept && isDeepStrictEqual(kept.opening, wanted) && starsOf(campaign, mission, kept) > 0) return kept;

    for (let seed = 1; seed <= MOST_TRIES; seed++) {
      const match = playMission(campaign, progress, mission, { hero, enemy, seed }, engines);
      const stars = starsOf(campaign, mission, match);
      if (stars === 0) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, formatRecord({ match, title: mission.name.en }));
      console.log(`${mission.id}, ${difficulty}: won at try ${seed} in ${match.turn} turns, ${stars} stars`);
      return match;
    }
    throw new Error(`${hero} did not win ${mission.id} at ${difficulty} in ${MOST_TRIES} tries.`);
  });
}
