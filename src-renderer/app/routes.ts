/** The first part of an address. Any other leads home. */
export type Route =
  | 'library'
  | 'deleted'
  | 'record'
  | 'settings'
  | 'new'
  | 'play'
  | 'campaigns'
  | 'campaign'
  | 'workshop'
  | 'design'
  | 'desk'
  | 'puzzles'
  | 'puzzle'
  | 'practice';
