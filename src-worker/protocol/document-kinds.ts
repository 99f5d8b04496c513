// The kinds of document that both the window and the saves know by name. The players' are in `players.ts`.

export const CAMPAIGN_KIND = 'campaign';
/** What the workshop makes. */
export const DESIGN_KIND = 'design';
export const REVIEW_KIND = 'review';
export const BEST_RESULT_KIND = 'leviathan-best';
