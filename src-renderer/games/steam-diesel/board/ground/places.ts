import type { PLACES } from '#worker/games/steam-diesel/campaign/places.ts';
import { oval } from '#renderer/play/drawing/paths.ts';
import { sceneryAmong } from '#renderer/play/ground/places.ts';
import * as country from './props/country.ts';
import * as industry from './props/industry.ts';
import type { Layer } from './pen.ts';
import type { Prop } from './props/prop.ts';

/** A river, a road or a railway, which winds from west to east. */
export interface Course {
  /** How far down the map it runs, as a share. */
  readonly down: number;
  /** How far it swings to each side, in hex widths. */
  readonly swing: number;
  /** Widest first. A band with dashes lies across the course, like sleepers. */
  readonly bands: readonly (readonly [colour: string, width: number, dashes?: readonly number[]])[];
}

export interface Place {
  /** Clean ground in the dark theme and in the light one. It is never green, which is the contamination's colour. */
  readonly land: readonly [string, string];
  /** The ground beyond the map, and the patches on it. */
  readonly beyond: readonly [string, string];
  readonly courses: readonly Course[];
  /** Flat marks, in hundredths of a hex's width, and the share of the ground that has one. */
  readonly litter: readonly (readonly Layer[])[];
  readonly littered: number;
  /** They stand in turn along the map's edge. */
  readonly landmarks: readonly Prop[];
  /** They fill the rest, on this share of the spots. */
  readonly props: readonly Prop[];
  readonly crowding: number;
}

const [DARK, PALE] = ['#2a1c0e99', '#fff6dc8c'];
const GRASS: Layer[] = [[DARK, 'M-5 8-12-6M0 8V-11M5 8 12-6', 3]];
const PEBBLES: Layer[] = [[PALE, oval(-12, 4, 9, 6) + oval(8, -6, 6, 4) + oval(13, 10, 4, 3)]];
const CINDERS: Layer[] = [[DARK, 'M-20 2l7-8 8 7-6 6ZM6-16l8-2 3 8-8 2ZM8 10l7-3 4 7-8 3Z']];
const SLABS: Layer[] = [[DARK, 'M-30-10H26M-24 8H32M-12-24v14M10-10V8M-8 8v14', 2]];
const CRACKS: Layer[][] = [
  [[DARK, 'M-52-14-28-6-10-18 8-4 34-10 52 4M8-4 2 18 16 40M2 18-24 26-34 44M-10-18-6-44M34-10 40-34', 3]],
  [[DARK, 'M-46 20-22 10-16-12-34-34M-16-12 12-18 24-42M12-18 28 4 52 8M28 4 14 26-22 10M14 26 20 46', 3]],
];

function railway(down: number, swing: number): Course {
  return {
    down,
    swing,
    bands: [
      ['#7d766c', 0.62],
      ['#33271c', 0.5, [0.09, 0.17]],
      ['#d5d2ca', 0.3],
      ['#5f574e', 0.2],
    ],
  };
}

function track(down: number, swing: number, colour: string, ruts: string): Course {
  return {
    down,
    swing,
    bands: [
      [colour, 0.8],
      [ruts, 0.44],
      [colour, 0.28],
    ],
  };
}

function pipeline(down: number): Course {
  return {
    down,
    swing: 0,
    bands: [
      ['#2f3436', 0.4, [0.1, 1.9]],
      ['#55646a', 0.26],
      ['#aebbbd', 0.07],
    ],
  };
}

const { BOULDERS, DEAD_TREE, OAK, PINE, REEDS } = country;
const { BARRELS, CLINKER, LAMP, SPOIL } = industry;

const LOOKS: Readonly<Record<keyof typeof PLACES, Place>> = {
  valley: {
    land: ['#6a5d3e', '#ebdfae'],
    beyond: ['#62a466', '#7dba72'],
    courses: [track(0.56, 2.2, '#d9bf8a', '#8f7244')],
    litter: [GRASS, GRASS, [['#fffdf0', oval(-12, 2, 4) + oval(4, -9, 4) + oval(12, 8, 4)]]],
    littered: 0.5,
    landmarks: [country.FARM, OAK, country.WINDMILL, PINE],
    props: [PINE, PINE, OAK, OAK, country.HAYSTACK],
    crowding: 1,
  },
  riverbed: {
    land: ['#655a49', '#e2d6b8'],
    beyond: ['#b3a07b', '#c6b58f'],
    courses: [
      {
        down: 0.5,
        swing: 3,
        bands: [
          ['#5c4a33', 5],
          ['#96815e', 4.7],
          ['#d9d0b8', 3.9],
          ['#bfb59c', 2.2],
          ['#d0c7ae', 1.9],
          ['#857c68', 0.5],
        ],
      },
    ],
    litter: [PEBBLES, PEBBLES, [[DARK, 'M-26-6q13-9 26 0t26 0M-18 8q10-8 20 0t20 0', 2.5]]],
    littered: 0.6,
    landmarks: [country.STEAMER, DEAD_TREE, country.BRIDGE, country.ROWBOAT],
    props: [REEDS, REEDS, REEDS, BOULDERS, BOULDERS, DEAD_TREE, country.ROWBOAT],
    crowding: 0.55,
  },
  station: {
    land: ['#6b6358', '#dfe0e2'],
    beyond: ['#8b887c', '#9d998b'],
    courses: [pipeline(0.2), pipeline(0.235), pipeline(0.8)],
    litter: [SLABS, SLABS, GRASS],
    littered: 0.35,
    landmarks: [industry.PUMPHOUSE, industry.WATER_TOWER, industry.CISTERN],
    props: [industry.PIPES, industry.PIPES, industry.CISTERN, LAMP, LAMP, BARRELS],
    crowding: 0.55,
  },
  diggings: {
    land: ['#73573a', '#ebcd9c'],
    beyond: ['#a87c4c', '#bb8f58'],
    courses: [railway(0.27, 1.6), track(0.76, 1.2, '#a37a4a', '#5c4226')],
    litter: [CINDERS, PEBBLES, [['#a9c0c4b0', oval(-4, 0, 24, 8) + oval(14, 8, 15, 6)]]],
    littered: 0.4,
    landmarks: [industry.HEADFRAME, industry.PIT, country.TENT],
    props: [SPOIL, SPOIL, SPOIL, industry.TUB, country.TENT, BOULDERS],
    crowding: 0.6,
  },
  desert: {
    land: ['#7a6040', '#f3dba6'],
    beyond: ['#dcae6a', '#ebc483'],
    courses: [],
    litter: CRACKS,
    littered: 0.85,
    landmarks: [country.MESA, country.CACTUS, country.SKELETON],
    props: [country.CACTUS, country.CACTUS, BOULDERS, DEAD_TREE],
    crowding: 0.28,
  },
  slag: {
    land: ['#595350', '#d3ccc4'],
    beyond: ['#8a8078', '#7a716b'],
    courses: [railway(0.68, 2.4)],
    litter: [CINDERS, CINDERS, [['#f08a3cc0', 'M-22 4-8-3 2 5 20-4M2 5 5 14', 3]]],
    littered: 0.65,
    landmarks: [industry.SLAG_HEAP, industry.FURNACE, industry.SLAG_HEAP],
    props: [CLINKER, CLINKER, CLINKER, CLINKER, DEAD_TREE],
    crowding: 0.75,
  },
  works: {
    land: ['#635750', '#ddcfbf'],
    beyond: ['#7f8082', '#929090'],
    courses: [railway(0.3, 0), railway(0.325, 0), railway(0.72, 0.8)],
    litter: [SLABS, SLABS, CINDERS],
    littered: 0.45,
    landmarks: [industry.FACTORY, industry.GASHOLDER, industry.FACTORY, industry.FURNACE],
    props: [industry.SHED, industry.SHED, BARRELS, LAMP, industry.CISTERN],
    crowding: 0.7,
  },
};

export const sceneryOf = sceneryAmong(LOOKS);
