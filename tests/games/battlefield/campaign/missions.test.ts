import { expect, test } from 'vitest';
import { Engines } from '#worker/ai/search/engines.ts';
import {
  beginCampaign,
  finishBattle,
  missionsOnOffer,
  startBattle,
  victoriesOf,
} from '#worker/campaign/progress.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { playMission, prepareFor } from '#scripts/campaigns/campaigner.ts';
import { describeCampaign } from '#tests/campaigns/suite.ts';

const MOST_BATTLES = 20;
const engines = new Engines();

describeCampaign(campaign);

test.each([
  ['the first', 0],
  ['the last', -1],
])(
  'the computer finishes the campaign by %s road at each fork, after giving up a battle',
  (_road, fork) => {
    let progress = beginCampaign(campaign, '', 'normal');
    for (let battle = 0; battle < MOST_BATTLES; battle++) {
      const mission = missionsOnOffer(campaign, progress).at(fork);
      if (!mission) break;
      const ready = prepareFor(campaign, progress, mission);
      const casting = { hero: battle === 2 ? 'random' : 'minimax:200', enemy: 'script', seed: battle };
      const match = playMission(campaign, ready, mission, casting, engines);
      progress = finishBattle(campaign, startBattle(ready, mission, battle), match);
    }
    expect(progress.battles[2].stars).toBe(0);
    expect(missionsOnOffer(campaign, progress)).toEqual([]);
    expect(victoriesOf(progress)).toHaveLength(8);
  },
  120_000,
);
