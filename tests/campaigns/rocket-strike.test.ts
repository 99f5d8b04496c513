import { campaign } from '../../src-worker/rules/rocket-strike/campaign/index.ts';
import { describeCampaign } from './suite.ts';

describeCampaign(campaign);
