/** The first part of an address. Any other leads home. */
export type Route = 'library' | 'record' | 'settings' | 'new' | 'play' | 'campaigns' | 'campaign' | 'desk';
