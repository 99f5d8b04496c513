import { campaign } from '../../src-worker/rules/leviathan/campaign/index.ts';
import { describeCampaign } from './suite.ts';

describeCampaign(campaign);
