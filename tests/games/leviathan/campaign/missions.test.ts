import { campaign } from '#worker/games/leviathan/campaign/index.ts';
import { describeCampaign } from '#tests/campaigns/suite.ts';

describeCampaign(campaign);
