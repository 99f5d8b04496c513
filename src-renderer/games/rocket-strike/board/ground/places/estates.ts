// The places that people have paved or dug.
import { box, oval, repeat } from '#renderer/play/drawing/paths.ts';
import type { Landmark, Scene } from '../layout.ts';
import { blobs, crags, fill, flat, line, type Area, type Layer } from '../shapes.ts';
import { gaps, GLADES } from './wilds.ts';

const row = (name: Landmark[0], y: number, xs: readonly number[]): Landmark[] => xs.map((x) => [name, x, y]);

const CONCRETE = '#b4b5aa';
const PAINT = '#f4f2e4';

export const airfield: Scene = {
  soil: '#c5c88c',
  thicket: '#a0b578',
  crop: '#dfd08c',
  furrow: '#c2b068',
  under: [flat(blobs(GLADES), '#d2cd96')],
  over: [
    fill(
      box(124, 212, 92, 66) + box(424, 212, 92, 66) + box(176, 278, 24, 90) + box(440, 278, 24, 90),
      CONCRETE,
      0.55,
    ),
    fill(box(176, 606, 108, 60) + box(356, 606, 108, 60), CONCRETE, 0.55),
    line('M188 366V262M452 366V262', '#dcc35c', 1.3),
    fill(box(-640, 362, 1920, 52), CONCRETE, 0.55),
    fill(box(-640, 366, 1920, 44), '#8b8e8a', 0.35),
    line(
      repeat(40, (joint) => `M${joint * 32 - 304} 366v44`),
      '#777b7866',
      0.8,
    ),
    fill(
      repeat(5, (key) => box(8, 370 + key * 8, 42, 4) + box(590, 370 + key * 8, 42, 4)),
      PAINT,
    ),
    fill(
      repeat(9, (dash) => box(115 + dash * 48, 387, 26, 2.4)),
      PAINT,
    ),
    line('M62 378h16v8H62ZM62 392h16v8h-8v-8M578 400v-8h-8v8h-8v-8M578 386v-8l-16 6', PAINT, 1.8),
    line('M146 366l6 12l-5 7l8 9M498 410l-7-10l4-8l-9-6M282 410l4-9l-6-5', '#66705a', 1),
  ],
  bare: [
    [320, 394, 1200, 34],
    [188, 320, 14, 60],
    [452, 320, 14, 60],
    [170, 250, 56, 44],
    [470, 250, 56, 44],
  ],
  landmarks: [
    ['plane', 166, 246, 1.05, 140],
    ['plane', 474, 246, 1.05, -150],
    ['hangar', 232, 632, 1.1],
    ['hangar', 410, 632, 1.1],
    ['tower', 400, 56],
    ['windsock', 236, 46, 1.2],
    ['drums', 494, 346],
    ['drums', 150, 350],
    ['hangar', -70, 340, 1.2],
    ['plane', 730, 320, 1.1, 200],
    ...[363, 413].flatMap((y) =>
      row('beacon', y, [-100, -40, 20, 140, 200, 260, 380, 440, 500, 620, 680, 740]),
    ),
  ],
  woods: ['birch', 'birch', 'fir', 'bush', null],
  outskirts: ['straw', 'straw', 'bush', ...gaps(5)],
  middle: ['straw', ...gaps(6)],
};

const PITS: readonly Area[] = [
  [168, 306, 104, 98],
  [474, 300, 104, 98],
  [320, 668, 150, 66],
  [-170, 330, 130, 150],
  [810, 320, 130, 150],
];
const BENCHES = ['#e0c48a', '#d3b276', '#c4a066'];

/** A bench's face shows as a dark band on the far side of its floor. */
const benches = BENCHES.flatMap((floor, depth): Layer[] => [
  fill(crags(PITS, 1 - depth * 0.25, depth * 3), '#b58f5a', 0.2),
  flat(crags(PITS, 0.94 - depth * 0.25, depth * 3 + 5), floor),
]);
const RAILS = 'M-640 60C-200 0 120 8 320 8S840 0 1280 60';

export const quarry: Scene = {
  soil: '#ecd8a4',
  thicket: '#c2c286',
  crop: '#d9c784',
  furrow: '#bba764',
  under: [flat(blobs(GLADES), '#f3e3b6')],
  over: [
    ...benches,
    fill(crags(PITS.slice(1), 0.3, 14), '#7cc4bc', 0.45),
    line(RAILS, '#a6865c', 7, '0.1 9'),
    line(RAILS, '#6f6a60', 1.4),
  ],
  bare: [...PITS, [320, 14, 900, 14]],
  landmarks: [
    ['digger', 164, 262, 1.25],
    ['tipper', 168, 384, 1.1],
    ['tipper', 476, 250],
    ['heap', 474, 384, 1.1],
    ['heap', 22, 412, 1.2],
    ['heap', 620, 410, 1.2],
    ['heap', 394, 50],
    ['heap', 272, 506],
    ['digger', 410, 630],
    ['boulder', 232, 630, 1.3],
  ],
  woods: ['pine', 'fir', 'fir', 'boulder', null, null],
  outskirts: ['boulder', 'pebbles', 'pebbles', 'straw', ...gaps(6)],
  middle: ['pebbles', ...gaps(4)],
};

/** Swags of pennants from one x to another, in alternate colours. */
function bunting(from: number, to: number, y: number): Layer[] {
  const count = (to - from) / 10;
  const at = (index: number): string =>
    `${from + index * 10} ${(y + 9 * Math.sin(((index % 8) * Math.PI) / 8)).toFixed(1)}`;
  const pennants = ['#eebc3a', '#fbf7ea', '#2f7d55'].map((colour, turn, all) =>
    fill(
      repeat(count, (index) => (index % all.length === turn ? `M${at(index)}L${at(index + 1)}l-5 10Z` : '')),
      colour,
    ),
  );
  return [line(`M${at(0)}${repeat(count, (index) => `L${at(index + 1)}`)}`, '#54463a', 0.8), ...pennants];
}

const SQUARE = box(120, 222, 400, 186) + box(250, -640, 140, 1920) + box(-640, 282, 1920, 48);

export const parade: Scene = {
  soil: '#9cc274',
  thicket: '#7fae66',
  crop: '#b4d284',
  furrow: '#9cc274',
  under: [
    flat(
      repeat(44, (stripe) => box(stripe * 44 - 640, -640, 22, 1920)),
      '#a8cb7f',
    ),
  ],
  over: [
    line(SQUARE, '#ece6d2', 7),
    fill(SQUARE, '#bdc6c6', 0.5),
    line(
      repeat(19, (joint) => `M${140 + joint * 20} 222v186`) +
        repeat(9, (joint) => `M120 ${235 + joint * 20}h400`),
      '#8f999966',
      0.8,
    ),
    line(
      `${box(132, 234, 376, 162)}${oval(320, 315, 74)}M260-640V222M380-640V222M260 408V1280M380 408V1280`,
      PAINT,
      1.6,
    ),
    ...bunting(-320, 960, 2),
    ...bunting(-320, 240, 616),
    ...bunting(400, 960, 616),
  ],
  bare: [
    [320, 315, 250, 130],
    [320, 320, 74, 900],
    [320, 312, 1200, 34],
    [320, 22, 1200, 22],
    [320, 634, 1200, 22],
  ],
  landmarks: [
    ['stand', 166, 262, 0.85],
    ['stand', 474, 262, 0.85],
    ...row('goldBanner', 404, [132, 176, 464, 508]),
    ...row('greenBanner', 404, [154, 198, 442, 486]),
    ...[66, 612].flatMap((y) => row('goldBanner', y, [246, 394])),
    ...[150, 516].flatMap((y) => row('lamppost', y, [252, 388])),
    ...[278, 404].flatMap((y) => row('lamppost', y, [-110, -50, 14, 626, 690, 750])),
  ],
  woods: ['poplar', 'poplar', 'oak', null],
  outskirts: ['poplar', 'bush', ...gaps(9)],
  middle: [null],
};
