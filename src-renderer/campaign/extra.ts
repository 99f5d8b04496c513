/** The extra of a game that began as a campaign's battle. It stays when the campaign is deleted. */
export const CAMPAIGN_EXTRA = 'campaign';

/** The extra of a single mission from the workshop, which holds its own copy of the design. */
export const MISSION_EXTRA = 'mission';
