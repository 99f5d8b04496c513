import type { Ground } from '#worker/campaign/ground.ts';
import type { PLACES } from '#worker/games/leviathan/campaign/places.ts';
import { sceneryAmong } from '#renderer/play/ground/places.ts';
import { alongEdges, ring, type Place } from './layout.ts';
import { fill, line } from './props.ts';

const COAST =
  'M1180-900Q1190-200 1090-70T1034 150T1030 380T1020 620T1010 860Q1000 1030 820 1016T560 1028T300 1022T40 1046T-300 1010T-2000 1100';
const WALL = 'M-62-66H1052V1046H-62z';
const WALL_FACE = 'M-62-52H1052V1060H-62z';
const BREACHES = '150 46 64 24 210 80 96 30 40 58';
const BOARDWALK = 'M-900 1090-60 1050 260 1068 620 1046 1056 1062 1066 700 1050 420 1300 330 2200 380';
const RUNWAY = 'M-2000 1058H3000';

const SCENERY: Readonly<Record<keyof typeof PLACES, Place>> = {
  tundra: {
    soil: '#dde6ee',
    veil: ['#f7fafc', '#182634'],
    land: [
      line(
        '#a9b9ca',
        3,
        'M-900 1130Q-100 1020 300 1066T1060 960 1080 560M-900 1142Q-100 1032 300 1078T1072 966 1092 560',
        '9 6',
      ),
    ],
    landmarks: [
      ['hut', 1062, 520, 1.3],
      ['hut', 1070, 610, 1.1],
      ['hut', 250, 1050, 1.3],
      ['hut', -260, 420, 1.4],
    ],
    scatters: [
      { prop: 'heath', gap: 190, size: 1.2, lies: 6 },
      { prop: 'drift', gap: 180, size: 1.4, lies: 6 },
      ...alongEdges({ prop: 'spruce', gap: 62 }),
      { prop: 'spruce', gap: 125, size: 1.1 },
      { prop: 'boulder', gap: 210, size: 0.8 },
    ],
  },
  shore: {
    soil: '#cfc6b4',
    veil: ['#faf7ee', '#22282e'],
    land: [
      line('#a79f90', 110, COAST),
      line('#eef6fa', 34, COAST),
      fill('#2f6f96', `${COAST}V3000H3000V-900z`),
      line('#6fb0cf', 16, COAST),
      line('#ffffff', 4, COAST, '70 14 30 10'),
    ],
    landmarks: [
      ['lighthouse', 1052, -36, 1.35],
      ['boat', 700, 1068, 1.2],
      ['hut', -76, 760, 1.1],
      ['boat', -74, 860, 0.9],
    ],
    scatters: [
      { prop: 'pebbles', gap: 105, lies: 180, within: [-520, -240, 980, 980] },
      { prop: 'wave', gap: 90, lies: 0, within: [1060, 80, 1520, 1240] },
      { prop: 'wave', gap: 90, lies: 0, within: [-520, 1070, 1060, 1240] },
      { prop: 'floe', gap: 95, size: 1.1, within: [1062, 120, 1520, 1240] },
      { prop: 'floe', gap: 95, size: 1.1, within: [-520, 1066, 1060, 1240] },
      ...alongEdges({ prop: 'floe', gap: 120, size: 0.8 }, ['bottom']),
      ...alongEdges({ prop: 'boulder', gap: 150, size: 0.9 }, ['top', 'left']),
      ...alongEdges({ prop: 'driftwood', gap: 220 }, ['top', 'left']),
      { prop: 'boulder', gap: 170, within: [-520, -240, 1000, 960] },
    ],
  },
  marsh: {
    soil: '#6b573c',
    veil: ['#f3eee2', '#242320'],
    land: [line('#352c29', 24, BOARDWALK), line('#b39a72', 20, BOARDWALK, '8 2.5')],
    landmarks: [
      ['lantern', 1040, 690, 1.1],
      ['lantern', 610, 1036, 1.1],
      ['lantern', 90, 1040, 1.1],
    ],
    scatters: [
      { prop: 'pool', gap: 220, size: 1.5, lies: 8 },
      ...alongEdges({ prop: 'pool', gap: 170, lies: 8 }),
      ...alongEdges({ prop: 'snag', gap: 260, size: 1.15 }),
      ...alongEdges({ prop: 'reeds', gap: 64 }),
      { prop: 'reeds', gap: 125 },
      { prop: 'snag', gap: 260, size: 1.3 },
    ],
  },
  crater: {
    soil: '#9a7764',
    veil: ['#f8eee6', '#271f22'],
    land: [
      line('#c2a08a', 330, ring(820, 0), '9 46 22 70 5 38'),
      fill('#6a4d45', ring(690, 44, -14)),
      fill('#d0ac90', ring(640, 34)),
      fill('#3d2c2e', ring(588, 24)),
      fill('#6a4d45', ring(548, 26, -22)),
      line('#3d2c2e', 70, ring(500, 0, -10), '3 40 6 62'),
      fill('#8d6b5a', ring(410, 26, -26)),
      fill('#b8957c', ring(250, 22, -20)),
    ],
    landmarks: [
      ['vent', 1060, 380, 1.2],
      ['vent', 420, 1054, 1.3],
      ['vent', -72, 560, 1],
      ['vent', 640, -66, 1.1],
    ],
    scatters: [
      { prop: 'pebbles', gap: 170, lies: 180 },
      { prop: 'crag', gap: 150, size: 1.15 },
      ...alongEdges({ prop: 'crag', gap: 210 }),
      { prop: 'pit', gap: 230, size: 1.1 },
      { prop: 'vent', gap: 380 },
    ],
  },
  ruins: {
    soil: '#5d5856',
    veil: ['#f4f3ef', '#20242a'],
    land: [
      line('#48464a', 64, 'M-2000 500H3000M500-2000V3000'),
      line('#c9c4b0', 3, 'M-2000 500H-90M1080 500H3000M500-2000V-90M500 1080V3000', '24 20'),
      line('#2c2c33', 28, WALL_FACE, BREACHES),
      line('#d6d0c2', 22, WALL, BREACHES),
      line('#77797c', 22, WALL, '2 34'),
    ],
    landmarks: [
      ['tower', -60, -58, 1.2],
      ['tower', 1054, -58, 1.2],
      ['tower', -60, 1044, 1.2],
      ['tower', 1054, 1044, 1.2],
      ['fire', 1056, 300, 1.2],
      ['fire', 340, 1062, 1.2],
      ['fire', -70, 640, 1.1],
      ['fire', 720, -62, 1],
    ],
    scatters: [
      { prop: 'debris', gap: 165, lies: 180 },
      ...alongEdges({ prop: 'shell', gap: 240, size: 1.1 }),
      ...alongEdges({ prop: 'debris', gap: 130 }),
      { prop: 'shell', gap: 150, size: 1.3 },
    ],
  },
  glacier: {
    soil: '#b7def0',
    veil: ['#f2fafe', '#12283a'],
    land: [-260, 40, 330, 640, 940, 1200].flatMap((y) => {
      const flow = `M-1500 ${y}q500 150 1000 0t1000 0t1000 0t1000 0`;
      return [line('#e4f5fc', 90, flow), line('#93c9e4', 5, flow)];
    }),
    landmarks: [],
    scatters: [
      { prop: 'crack', gap: 190, size: 1.4, lies: 180 },
      { prop: 'crevasse', gap: 230, size: 1.7, lies: 30, within: [-520, -240, -170, 1240] },
      { prop: 'crevasse', gap: 230, size: 1.7, lies: 30, within: [1170, -240, 1520, 1240] },
      ...alongEdges({ prop: 'crevasse', gap: 190, size: 1.1, lies: 28 }),
      ...alongEdges({ prop: 'serac', gap: 130 }),
      { prop: 'serac', gap: 180, size: 1.25 },
    ],
  },
  landing: {
    soil: '#565e68',
    veil: ['#f1f3f5', '#1b222c'],
    land: [
      line('#454c56', 3000, 'M-1000 500H2000', '2 123'),
      line('#454c56', 3000, 'M500-1000V2000', '2 123'),
      line('#f2f4f5', 14, 'M110 500a390 390 0 1 0 780 0a390 390 0 1 0-780 0'),
      line('#f2f4f5', 36, 'M370 330V670M630 330V670M388 500H612'),
      line('#e9ecee', 84, RUNWAY),
      line('#1e2228', 76, RUNWAY),
      line('#e9ecee', 5, RUNWAY, '46 34'),
      line('#e8b23c', 4, 'M1062 1020V-400M-2000-72H3000'),
    ],
    landmarks: [
      ['shuttle', 1062, 250, 1.35],
      ['shuttle', 1062, 640, 1.35],
      ['shuttle', 1300, 460, 2],
      ['hangar', 170, -72, 1.1],
      ['hangar', 500, -72, 1.1],
      ['hangar', 830, -72, 1.1],
      ['hangar', -290, 300, 1.7],
      ['hangar', -290, 640, 1.7],
      ['mast', 1060, -50, 1.3],
      ['mast', -72, 900, 1.2],
      ['mast', -72, 120, 1.2],
      ...Array.from({ length: 17 }, (_, index) => ['beacon', index * 125 - 500, 1020, 0.9] as const),
    ],
    scatters: [
      ...alongEdges({ prop: 'cargo', gap: 230, size: 0.9 }, ['top']),
      { prop: 'cargo', gap: 150, size: 0.9, within: [-100, 200, -70, 820] },
      { prop: 'cargo', gap: 250, size: 1.1, within: [-520, -240, 1520, 960] },
    ],
  },
};

export const sceneryOf = sceneryAmong(SCENERY);

/** Night is dark in both themes, so the marks on it take the dark theme's colours. */
export function schemeOf({ light }: Ground): 'dark' | undefined {
  return light === 'night' ? 'dark' : undefined;
}
