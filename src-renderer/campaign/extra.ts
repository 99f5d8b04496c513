/** The extra of a game that began as a campaign's battle. It stays when the campaign is deleted. */
export const CAMPAIGN_EXTRA = 'campaign';
