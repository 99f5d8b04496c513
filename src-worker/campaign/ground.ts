// A mission's scenery. Nothing but the window reads it, so it can change no rule.

export const LIGHTS = ['day', 'dawn', 'dusk', 'night'] as const;
export const WEATHERS = ['clear', 'rain', 'snow', 'fog'] as const;

export interface Ground {
  /** One of its game's `places`. Without it, the board of free play. */
  readonly place?: string;
  readonly light?: (typeof LIGHTS)[number];
  readonly weather?: (typeof WEATHERS)[number];
}
