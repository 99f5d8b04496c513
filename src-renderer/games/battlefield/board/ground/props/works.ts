// Walls and towers. A `Flank` is a stretch that runs toward the viewer, beside the field.
import { arch, box, each } from '#renderer/play/drawing/paths.ts';
import { glowing, prop, shadow } from '../shapes.ts';

const stake = (x: number, y: number): string => `M${x - 5} ${y}v-38l5-10l5 10v38z`;
const point = (x: number, y: number): string => `M${x - 5} ${y - 37}l5-11l5 11z`;
const unevenly = (draw: typeof stake): string => each(-30, 30, 10, (x) => draw(x, Math.abs(x % 3) * 2));

export const stakes = prop(
  70,
  48,
  ['timber', unevenly(stake)],
  ['bark', each(-35, 35, 10, (x) => `M${x} 2v-37`), 1.5],
  ['bark', 'M-35-12H35M-35-27H35', 2.4],
  ['hay', unevenly(point)],
);

export const stakesFlank = prop(
  30,
  54,
  ['timber', stake(-9, -6) + stake(0, -3) + stake(9, 0)],
  ['bark', 'M-14-6v-37M-4.5-3v-38M4.5 0v-38M14 0v-37', 1.5],
  ['hay', point(-9, -6) + point(0, -3) + point(9, 0)],
);

export const watchtower = glowing(
  [0, -72, 46],
  prop(
    64,
    110,
    shadow(60),
    ['bark', 'M-22 0L-16-54M22 0L16-54M-21-6L17-48M21-6L-17-48M-20-66v-18M20-66v-18', 4],
    ['window', box(-17, -81, 34, 12)],
    ['timber', box(-25, -69, 50, 20)],
    ['bark', each(-17, 17, 8.5, (x) => `M${x}-69v20`), 1.2],
    ['shingles', 'M-32-81L0-110L32-81z'],
    ['shade', 'M0-110L32-81H10z'],
  ),
);

const MASONRY = 'h14m-6 9h16m-24 9h12';

export const wall = prop(
  102,
  58,
  ['shade', box(-50, 0, 100, 6)],
  ['stone', box(-51, -46, 102, 46) + each(-45, 35, 20, (x) => box(x, -57, 12, 12))],
  ['coping', each(-45, 35, 20, (x) => box(x - 1, -59, 14, 4))],
  ['stoneDeep', `M-50-39H50M-38-30${MASONRY}M16-26${MASONRY}`, 1.6],
);

export const wallFlank = prop(
  44,
  100,
  ['shade', box(-28, -100, 56, 100)],
  ['stoneDeep', box(-21, -101, 42, 102)],
  ['stone', box(-11, -101, 22, 102)],
  ['coping', each(-96, -16, 20, (y) => box(-22, y, 10, 12) + box(12, y, 10, 12))],
);

export const tower = glowing(
  [0, -48, 34],
  prop(
    72,
    112,
    shadow(76),
    ['stone', 'M-30 0L-26-66H26L30 0z' + box(-32, -78, 64, 14)],
    ['shade', 'M12-64H26L30 0H14z' + box(-26, -64, 52, 4)],
    ['stoneDeep', `M-20-28${MASONRY}` + each(-24, 24, 12, (x) => `M${x}-73v4`), 1.8],
    ['tiles', 'M-37-77Q-14-90 0-112Q14-90 37-77z'],
    ['shade', 'M0-112Q14-90 37-77H12z'],
    ['window', arch(0, -38, 8, 17)],
  ),
);

export const gate = prop(
  120,
  88,
  ['stone', box(-58, -74, 116, 74) + each(-58, 46, 20.6, (x) => box(x, -86, 13, 13))],
  ['coping', each(-58, 46, 20.6, (x) => box(x - 1, -88, 15, 4))],
  ['stoneDeep', arch(0, 0, 62, 62) + box(-58, -69, 116, 3)],
  ['dark', arch(0, 0, 48, 55)],
  ['timber', 'M-16-47v20M-5-54v27M5-54v27M16-47v20M-20-42H20M-23-33H23', 2],
  ['timber', 'M-24 0V-30L-38-25V5zM24 0V-30L38-25V5z'],
);

export const keep = glowing(
  [0, -44, 110],
  prop(
    240,
    120,
    ['plaster', box(-112, -52, 224, 52)],
    ['shingles', 'M-120-50L-104-76H104L120-50z'],
    ['linen', box(-42, -84, 84, 84)],
    ['shade', box(42, -50, 9, 50) + box(-42, -84, 84, 6) + box(-112, -50, 70, 4) + box(51, -50, 61, 4)],
    ['shingles', 'M-50-82C-56-104-14-102 0-119C14-102 56-104 50-82z'],
    ['gold', 'M-50-82H50M-120-50H-43M43-50H120M-42-44H42', 2.6],
    ['gold', arch(0, -6, 34, 34)],
    ['bark', arch(0, -6, 26, 30)],
    ['stoneDeep', box(-22, -7, 44, 4) + box(-30, -3, 60, 4)],
    ['window', each(-24, 24, 24, (x) => arch(x, -52, 11, 20))],
    ['window', [-96, -68, 68, 96].map((x) => arch(x, -16, 11, 22)).join('')],
  ),
);

export const hanging = prop(
  24,
  44,
  ['plum', 'M-11-44H11V-6L0-14L-11-6z'],
  ['gold', 'M0-38l6 8l-6 8l-6-8z' + box(-13, -46, 26, 3)],
);
