import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaignOf, goalsMet, missionOf, missionOpening } from '#worker/campaign/campaign.ts';
import type { Difficulty } from '#worker/campaign/missions.ts';
import {
  beginCampaign,
  finishBattle,
  readProgress,
  startBattle,
  type CampaignProgress,
} from '#worker/campaign/progress.ts';
import { readDesign } from '#worker/campaign/read-design.ts';
import { Match } from '#worker/core/match.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { freshStart } from '#worker/games/battlefield/campaign/pay.ts';
import { provision } from '#worker/games/battlefield/campaign/quartermaster.ts';
import type { Warband } from '#worker/games/battlefield/campaign/warband.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import { parseRecord } from '#worker/records/record.ts';
import { tour } from '#tests/campaigns/tour.ts';

const bridge = missionOf(campaign, 'toll-bridge');
const fresh = beginCampaign(campaign, '', 'normal');
const reread = (stored: unknown) => readProgress(campaign, JSON.parse(JSON.stringify(stored)));
const versionOf = (progress: CampaignProgress) =>
  missionOpening(campaign, bridge, progress, 1).ruleset.version;

function fight(progress: CampaignProgress, lines: string) {
  const match = new Match(missionOpening(campaign, bridge, progress, 1));
  for (const line of lines.split('; ')) match.playText(line);
  return { match, after: finishBattle(campaign, startBattle(progress, bridge, 1), match) };
}

const read = (path: string) => readFileSync(`${import.meta.dirname}/../../../campaigns/${path}`, 'utf8');

test.each([
  { version: 1, progress: reread(JSON.parse(read('samples/battlefield-1.json'))) },
  { version: 2, progress: fresh },
])(
  'a campaign of version $version keeps it through a battle, the camp and a fresh start',
  ({ version, progress }) => {
    const { after } = fight(progress, 'place 1 30; resign');
    const warband = after.company as Warband;
    const ruined = { ...warband, squads: [], silver: 0, weapons: {}, prisoners: {} };
    for (const company of [
      progress.company,
      provision(STANDARD_RULESET, warband),
      freshStart(campaign.story, ruined, bridge),
    ]) {
      const stored = reread({
        ...after,
        company: { ...(company as Warband), squads: (fresh.company as Warband).squads },
      });
      expect(versionOf(stored)).toBe(version);
    }
  },
);

test('the victories of a version 1 campaign still win every mission', () => {
  const carrying = campaign.carrying!;
  const first = (difficulty: Difficulty) => ({ ...carrying.first(difficulty, bridge), rules: undefined });
  const older = campaignOf(
    { ...campaign, carrying: { ...carrying, first } },
    readDesign(campaign, campaign.firstDesign),
  );
  tour(older, 'normal', (mission, progress) => {
    const { match } = parseRecord(read(`battlefield/rules-1/${mission.id}.normal.ffr`), 0);
    expect(match.opening.setup).toEqual(missionOpening(older, mission, progress, 1).setup);
    expect(goalsMet(older, mission, match)).not.toMatchObject({ objective: false, otherVictory: false });
    return match;
  });
});

const PLACING = 'place 1 30; place 2 03; place 3 31; end; place 1 39; place 2 66; end';
const rounds = (count: number) =>
  Array(2 * count)
    .fill('end')
    .join('; ');

test('B25: a conceded battle is lost, and costs no man', () => {
  const { match, after } = fight(fresh, `${PLACING}; end; move 66 65; end; ${rounds(10)}; concede`);
  expect(match.outcome).toEqual({ winner: 1, cause: 'conceded' });
  expect(after.battles[0].stars).toBe(0);
  const { squads, silver } = fresh.company as Warband;
  expect(after.company).toMatchObject({ silver, squads: squads.map(({ type, men }) => ({ type, men })) });
});

test('B25: the enemy’s concession meets an objective that points meet, and yields no prisoners', () => {
  const { match, after } = fight(fresh, `${PLACING}; move 03 04; ${rounds(10)}; end; concede`);
  expect(goalsMet(campaign, bridge, match).objective).toBe(true);
  expect(after.company).toMatchObject({ prisoners: {}, spoils: null });
  for (const { metBy = [] } of campaign.story.missions)
    expect(metBy.includes('conceded')).toBe(metBy.includes('field-points'));
});
