// Outlines around the origin, about 20 across, that the map and the grids share.

/** The earth thrown out of a crater. */
export const SPLASH =
  'M0-10.5L2.6-7.4L6.6-8.4L6.8-4.4L10.4-2.6L8 .8L9.6 4.8L5.6 5.8L4.4 9.8L.6 8L-3 10.2L-4.6 6.6L-8.8 6.2L-7.8 2.2L-10.6-.8L-7.4-3.4L-7.6-7.4L-3.2-7.2Z';

export const FLAME = 'M0 8C-8 8-8 0-4-4C-4-1-2-1-2-2C-3-6-1-9 2-11C1-6 7-4 7 2C7 6 4 8 0 8Z';
