import { campaign } from '#worker/games/rocket-strike/campaign/index.ts';
import { describeCampaign } from '#tests/campaigns/suite.ts';

describeCampaign(campaign);
