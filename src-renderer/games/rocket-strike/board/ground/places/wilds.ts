// The places that nobody has built on.
import { box, repeat } from '#renderer/play/drawing/paths.ts';
import type { Landmark, Scene } from '../layout.ts';
import { blobs, fill, flat, line, type Area, type Layer } from '../shapes.ts';

export const gaps = (count: number): null[] => Array.from({ length: count }, () => null);

/** Broad patches of another shade, which keep the soil from looking like paper. */
export const GLADES: readonly Area[] = [
  [320, 90, 120, 70],
  [190, 300, 100, 62],
  [470, 280, 96, 70],
  [330, 500, 110, 80],
  [10, 240, 70, 50],
  [650, 380, 80, 60],
  [-140, 480, 120, 90],
  [790, 150, 120, 90],
  [-150, 90, 100, 60],
  [780, 560, 110, 60],
];

function waters(areas: readonly Area[], bank: string, shallows: string, depths: string): Layer[] {
  const ripples = repeat(areas.length, (index) => {
    const [x, y, across, down] = areas[index];
    return `M${x - across * 0.5} ${y - down * 0.2}h${across * 0.3}m${across * 0.2} ${down * 0.45}h${across * 0.35}`;
  });
  return [
    flat(blobs(areas, 1.16), bank),
    fill(blobs(areas), shallows, 0.45),
    fill(blobs(areas, 0.68), depths, 0.45),
    line(ripples, '#ffffff66', 1.2),
  ];
}

const RIVER =
  'M-640 300C-300 460-120 340 20 390S170 362 240 380 380 368 430 384 560 362 640 392 1000 300 1280 420';

export const meadow: Scene = {
  soil: '#9fd078',
  thicket: '#7ab865',
  crop: '#e6dc80',
  furrow: '#d5b659',
  under: [flat(blobs(GLADES), '#b2dc86')],
  over: [
    line(RIVER, '#dfe2a6', 25),
    line(RIVER, '#7fbcd0', 17),
    line(RIVER, '#c9e8ee', 1.3, '12 34'),
    ...waters([[452, 618, 50, 19]], '#dfe2a6', '#92c8d6', '#7fbcd0'),
  ],
  bare: [
    [320, 380, 900, 17],
    [452, 618, 54, 22],
  ],
  landmarks: [
    ['windmill', 166, 268, 1.15],
    ['cottage', 476, 258, 1.1],
    ['fence', 520, 268],
    ['cow', 236, 622],
    ['cow', 204, 634, 0.9],
    ['cow', 484, 352, 0.9],
    ['haystack', 160, 356],
    ['haystack', 184, 348, 0.8],
    ['reeds', 410, 622],
    ['lilies', 462, 616],
  ],
  woods: ['oak', 'oak', 'oak', 'birch', 'birch', null],
  outskirts: [
    'daisies',
    'daisies',
    'buttercups',
    'buttercups',
    'clover',
    'grass',
    'bush',
    'birch',
    ...gaps(4),
  ],
  middle: ['daisies', 'buttercups', 'clover', 'grass', 'grass', ...gaps(7)],
};

const TARN: readonly Area[] = [[474, 372, 52, 25]];

export const pines: Scene = {
  soil: '#93ab78',
  thicket: '#66906a',
  crop: '#bfc088',
  furrow: '#a0a46c',
  under: [flat(blobs(GLADES), '#a6b47e'), flat(blobs(GLADES, 0.5), '#b3b283')],
  over: waters(TARN, '#bdbb8c', '#79abb4', '#5d95a6'),
  bare: [...TARN, [132, 304, 30, 40], [508, 304, 30, 40], [320, 320, 104, 260]],
  landmarks: [
    ['cabin', 162, 254, 1.1],
    ['logs', 196, 268, 0.9],
    ['campfire', 166, 382, 1.2],
    ['stump', 146, 392],
    ['stump', 186, 376],
    ['campfire', 470, 246],
    ['cabin', 440, 626],
    ['punt', 484, 376, 0.8],
    ...[
      [276, 120],
      [366, 122],
      [278, 396],
      [364, 394],
      [268, 510],
      [374, 510],
      [252, 612],
      [392, 606],
      [254, 38],
      [388, 36],
    ].map(([x, y]): Landmark => ['pine', x, y]),
  ],
  woods: ['spruce', 'spruce', 'spruce', 'pine', 'fir'],
  outskirts: ['spruce', 'spruce', 'pine', 'pine', 'fir', null],
  middle: ['pine', 'pine', 'spruce', 'stump', 'sedge', null, null],
};

const POOLS: readonly Area[] = [
  [168, 250, 52, 30],
  [478, 246, 54, 32],
  [166, 378, 62, 25],
  [470, 376, 60, 27],
  [14, 400, 52, 26],
  [634, 236, 40, 28],
  [8, 240, 36, 20],
  [630, 398, 46, 22],
  [232, 618, 58, 24],
  [424, 616, 66, 27],
  [242, 14, 44, 22],
  [402, 16, 42, 24],
  [282, 384, 22, 13],
  [362, 388, 24, 12],
  [268, 496, 26, 14],
  [374, 498, 26, 15],
  [280, 128, 22, 12],
  [362, 126, 20, 12],
  [-130, 320, 80, 50],
  [770, 330, 84, 54],
  [-110, 560, 70, 40],
  [750, 90, 60, 36],
  [60, 650, 70, 24],
  [600, 654, 60, 26],
];

export const marsh: Scene = {
  soil: '#a3b07a',
  thicket: '#84996a',
  crop: '#c0bd7e',
  furrow: '#9da468',
  under: [flat(blobs(GLADES), '#93a672')],
  over: waters(POOLS, '#7f8c5e', '#86b0a8', '#6c9c9c'),
  bare: POOLS.map(([x, y, across, down]) => [x, y, across * 0.8, down * 0.7]),
  landmarks: [
    ['stilts', 478, 244],
    ['cabin', 478, 245],
    ['heron', 164, 256, 1.3],
    ['heron', 440, 622, 1.1],
    ['punt', 160, 382, 1.2],
    ...POOLS.slice(0, 12).flatMap(([x, y, across, down]): Landmark[] => [
      ['lilies', x + across * 0.5, y + down * 0.2],
      ['reeds', x - across * 0.8, y + down * 0.4, 1.2],
      ['reeds', x - across * 0.55, y + down * 0.8],
    ]),
  ],
  woods: ['willow', 'willow', 'snag', 'reeds', null],
  outskirts: ['reeds', 'reeds', 'reeds', 'sedge', 'snag', ...gaps(3)],
  middle: ['reeds', 'sedge', 'sedge', ...gaps(4)],
};

const PLOTS = ['#dcbd72', '#c7a468', '#b9b06c', '#e3cb8a', '#b8915e'];
const plotAt = (index: number): [number, number] => [
  (index % 11) * 124 - 362,
  Math.floor(index / 11) * 104 - 152,
];
const PLOT_COUNT = 99;

export const autumn: Scene = {
  soil: '#a89358',
  thicket: '#c09a52',
  crop: '#9c7850',
  furrow: '#7f5f3e',
  under: [
    ...PLOTS.map((colour, shade) =>
      flat(
        repeat(PLOT_COUNT, (plot) =>
          (plot * 2 + Math.floor(plot / 11)) % PLOTS.length === shade ? box(...plotAt(plot), 120, 100) : '',
        ),
        colour,
      ),
    ),
    line(
      repeat(PLOT_COUNT, (plot) => {
        const [x, y] = plotAt(plot);
        return repeat(9, (row) =>
          plot % 2 ? `M${x + 6} ${y + 10 + row * 10}h108` : `M${x + 12 + row * 12} ${y + 6}v88`,
        );
      }),
      '#6b4f351f',
      1.6,
    ),
  ],
  over: [],
  bare: [],
  landmarks: [
    ['cottage', 164, 258, 1.1],
    ['maple', 132, 248, 1.2],
    ['fence', 204, 268],
    ['geese', 488, 240],
    ['scarecrow', 470, 392, 1.4],
    ['haystack', 152, 388, 1.2],
    ['haystack', 178, 378],
    ['haystack', 420, 622, 1.2],
    ['haystack', 232, 624, 1.2],
    ['haystack', 256, 614, 0.9],
    ['campfire', 22, 410],
  ],
  woods: ['maple', 'maple', 'aspen', 'aspen', 'beech', null],
  outskirts: ['leaves', 'leaves', 'leaves', 'straw', 'maple', 'aspen', ...gaps(7)],
  middle: ['leaves', 'leaves', 'straw', ...gaps(9)],
};
