import { arch, box, each, oval } from '#renderer/play/drawing/paths.ts';
import type { Paint } from '../paints.ts';
import { glowing, prop, shadow, type Prop } from '../shapes.ts';

export const cottage = glowing(
  [8, -18, 44],
  prop(
    96,
    70,
    shadow(96),
    ['timber', box(-38, -36, 76, 36)],
    ['bark', each(-29, -6, 7, (y) => `M-40 ${y}h80`), 1.3],
    ['stoneDeep', box(16, -70, 9, 16)],
    ['thatch', 'M-48-31L-30-62H30L48-31z'],
    ['shade', 'M-38-31H38v5H-38zM30-62L48-31H26z'],
    ['bark', box(-28, -24, 14, 24)],
    ['linen', box(-4, -25, 14, 15) + box(16, -25, 14, 15)],
    ['window', box(-2, -23, 10, 11) + box(18, -23, 10, 11)],
  ),
);

function townHouse(wall: Paint, roof: Paint, eaves: number): Prop {
  const windows = box(-22, 7 - eaves, 10, 12) + box(12, 7 - eaves, 10, 12) + box(8, -21, 13, 12);
  return glowing(
    [0, -30, 46],
    prop(
      80,
      eaves + 34,
      [wall, `M-34 0V${-eaves}L0 ${-eaves - 28}L34 ${-eaves}V0z`],
      ['shade', box(26, -eaves, 8, eaves)],
      ['bark', `M-33 0V${-eaves}H33V0M-33-28H33M0-28V${-eaves - 24}`, 2.2],
      [roof, `M-41 ${4 - eaves}L0 ${-eaves - 35}L41 ${4 - eaves}H30L0 ${-eaves - 21}L-30 ${4 - eaves}z`],
      ['bark', arch(-14, 0, 14, 22)],
      ['window', windows],
    ),
  );
}

export const HOUSES = [
  townHouse('plaster', 'tiles', 54),
  townHouse('ochre', 'shingles', 62),
  townHouse('stone', 'tiles', 58),
  townHouse('plaster', 'shingles', 66),
  townHouse('ochre', 'tiles', 52),
];

const dome = (x: number, y: number, size: number): string =>
  `M${x - size * 0.7} ${y}c${-size} ${-size} ${size * 0.4} ${-size * 1.4} ${size * 0.7} ${-size * 2.1}` +
  `c${size * 0.3} ${size * 0.7} ${size * 1.7} ${size * 1.1} ${size * 0.7} ${size * 2.1}z`;

export const church = prop(
  100,
  114,
  ['linen', box(-10, -80, 20, 36) + box(-37, -62, 13, 20) + box(24, -62, 13, 20)],
  ['shingles', each(-30, 30, 30, (x) => oval(x, -42, 18, 13))],
  ['linen', box(-45, -40, 90, 40) + each(-30, 30, 30, (x) => oval(x, -39, 15, 12))],
  ['stone', 'M-15 0V-40M15 0V-40', 2],
  ['gold', dome(0, -79, 15) + dome(-30.5, -61, 10) + dome(30.5, -61, 10)],
  ['bark', arch(0, 0, 16, 26)],
  ['window', arch(-30, -20, 7, 16) + arch(30, -20, 7, 16) + arch(0, -60, 6, 14)],
);

export const mill = glowing(
  [26, -40, 56],
  prop(
    170,
    108,
    ['stone', box(-30, -28, 100, 28)],
    ['stoneDeep', 'M-30-14H70M-8-14v-14M20 0v-14M8-14v-14', 1.3],
    ['timber', 'M-30-28V-62L20-98L70-62V-28z'],
    ['bark', 'M-30-38H70M-30-48H70M-30-58H70M-18-68H58M-4-78H44', 1.3],
    ['thatch', 'M-42-56L20-108L82-56H66L20-93L-26-56z'],
    ['bark', arch(46, 0, 18, 25)],
    ['window', box(4, -55, 13, 15) + box(34, -55, 13, 15) + oval(20, -74, 6)],
    ['dark', 'M-80-32H-8M-44-68V4M-70-58L-18-6M-70-6L-18-58', 5],
    ['dark', oval(-44, -32, 29), 9],
    ['ochre', oval(-44, -32, 29) + 'M-73-32H-15M-44-61V-3M-64-52L-24-12M-64-12L-24-52', 3],
    ['dark', oval(-44, -32, 6)],
    ['foam', oval(-62, 1, 14, 5) + oval(-40, 3, 17, 5) + oval(-76, -3, 6, 4)],
  ),
);

export const bridge = prop(
  400,
  80,
  ['shade', oval(0, 1, 150, 7)],
  ['stone', 'M-200 0V-22Q0-112 200-22V0H124a32 32 0 0 0-64 0H44a44 46 0 0 0-88 0H-60a32 32 0 0 0-64 0z'],
  ['stoneDeep', 'M124 0a32 32 0 0 0-64 0M44 0a44 46 0 0 0-88 0M-60 0a32 32 0 0 0-64 0', 6],
  ['stoneDeep', 'M-180-10h16m8-12h18m-4 14h10M-66-40h16m-6 12h8M50-42h16m-16 13h8M140-22h18m-8 12h22', 2],
  ['stoneDeep', 'M-200-19Q0-109 200-19', 7],
  ['coping', 'M-200-25Q0-115 200-25', 7],
  ['coping', box(-205, -36, 12, 36) + box(193, -36, 12, 36) + box(-58, -78, 10, 14) + box(48, -78, 10, 14)],
);

export const tollBar = prop(
  70,
  52,
  ['bark', 'M26 0V-24', 5],
  ['linen', 'M34-15L-32-49', 5],
  ['dark', 'M15-25l-8-4M-3-34l-8-4M-21-43l-8-4', 5],
);

const stall = (stripes: Paint, wares: Paint): Prop =>
  prop(
    68,
    50,
    shadow(68),
    ['bark', 'M-27 0V-36M27 0V-36', 3],
    [wares, each(-19, 19, 9.5, (x) => oval(x, -17, 5))],
    ['timber', box(-29, -15, 58, 13)],
    ['linen', 'M-34-32L-27-50H27L34-32z' + each(-28, 29, 11.3, (x) => oval(x, -32, 5.7, 4))],
    [
      stripes,
      each(-28, 20, 22.6, (x) => `M${x - 5.7}-32L${x * 0.8 - 4.5}-50h9L${x + 5.7}-32a5.7 4 0 0 1-11.4 0z`),
    ],
  );

export const STALLS = [stall('green', 'gold'), stall('plum', 'leafTop'), stall('gold', 'plum')];

export const barrels = prop(
  46,
  26,
  shadow(48),
  ['timber', 'M-19 0Q-25-13-19-25H-3Q3-13-3 0z'],
  ['dark', 'M-21-7H-1M-21-18H-1', 1.6],
  ['plaster', 'M3 0Q-1-13 9-17L7-22H17L15-17Q25-13 21 0z'],
);

export const cart = prop(
  92,
  44,
  shadow(74),
  ['hay', 'M-30-26Q-26-46-2-44Q22-46 26-26z'],
  ['timber', 'M-34-28H30L26-13H-30z'],
  ['bark', 'M24-16L46-3M-16-28v14M12-28v14', 2.6],
  ['dark', oval(-2, -12, 12) + 'M-14-12h24M-2-24v24', 2.6],
);

export const fence = prop(
  64,
  26,
  ['timber', 'M-32-19H32M-32-9H32', 3.5],
  ['bark', 'M-30 0V-24M30 0V-24', 4.5],
);
