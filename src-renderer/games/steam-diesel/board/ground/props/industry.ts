// What people have built and dug. Nothing wears a side's red or blue, or the contamination's yellow-green.
import { arch, box, each, oval } from '#renderer/play/drawing/paths.ts';
import type { Layer } from '../pen.ts';
import type { Prop } from './prop.ts';

const [BRICK, BRICK_SHADE, SLATE, IRON] = ['#9c6247', '#744533', '#474a4f', '#2f2d2c'];
const [STEEL, STEEL_SHADE, TIMBER, RUST] = ['#9aa7a6', '#6c7a7c', '#6b4c2f', '#94603a'];

function smoke(x: number, y: number): Layer {
  return ['#d8d2c880', oval(x + 3, y - 6, 7) + oval(x + 15, y - 13, 10) + oval(x + 33, y - 15, 12)];
}

export const PUMPHOUSE: Prop = {
  width: 180,
  height: 134,
  layers: [
    [BRICK_SHADE, 'M-72 0-68-108h14L-50 0Z'],
    smoke(-61, -106),
    [STEEL_SHADE, 'M30-22H70q12 0 12 12V-6', 13],
    [BRICK, box(-56, -58, 96, 58)],
    [SLATE, 'M-63-56-8-88 47-56Z'],
    [IRON, oval(56, -46, 25) + 'M31-46h50M56-71v50M38-64l36 36M74-64l-36 36', 4.5],
  ],
  lights: { path: each(-36.5, 19.5, 28, (x) => arch(x, -12, 17, 34)), x: -8, y: -26 },
};

export const WATER_TOWER: Prop = {
  width: 76,
  height: 134,
  layers: [
    [IRON, 'M-30 0-20-70M30 0 20-70M-29-4 24-38-20-68M29-4-24-38 20-68M0 0V-70', 4],
    [STEEL, box(-32, -112, 64, 44)],
    [STEEL_SHADE, box(12, -112, 20, 44)],
    [IRON, 'M-32-100h64M-32-80h64', 2.5],
    [RUST, 'M-38-110 0-134 38-110Z'],
  ],
};

export const CISTERN: Prop = {
  width: 84,
  height: 64,
  layers: [
    [STEEL, 'M-42-6V-52H42V-6Q0 6-42-6Z'],
    [STEEL_SHADE, 'M18-52H42V-6Q30-2 18-1Z'],
    ['#c2cbc7', oval(0, -53, 42, 11)],
    [IRON, 'M-26-44V-3M-16-42V-1' + each(-36, -9, 9, (y) => `M-26 ${y}h10`), 2],
  ],
};

export const PIPES: Prop = {
  width: 84,
  height: 50,
  layers: [
    [STEEL_SHADE, 'M-34-6v-8q0-12 12-12h44q12 0 12 12v8', 13],
    [STEEL, 'M-36-14q0-15 14-15h44', 3],
    [IRON, 'M-16-34v16M16-34v16M0-30v-14', 4],
    [RUST, 'M-11-46h22', 6],
  ],
};

export const LAMP: Prop = {
  width: 30,
  height: 76,
  layers: [[IRON, 'M-8-2V-66q0-8 8-8t8 8M-13-1h10', 3.5]],
  lights: { path: oval(8, -60, 6), x: 8, y: -52 },
};

export const HEADFRAME: Prop = {
  width: 150,
  height: 134,
  layers: [
    [TIMBER, 'M-56-2-42-102H-14L0-2M-16-100 44-30M-54-14-6-44-46-72H-10L-50-44-2-14', 6],
    [IRON, oval(-28, -113, 18) + 'M-46-113h36M-28-131v36M-16-127 52-44M-28-96V-4', 3.5],
    ['#a58154', box(16, -36, 54, 36)],
    [SLATE, 'M10-34 22-54H64L75-34Z'],
  ],
  lights: { path: box(26, -26, 12, 13) + box(48, -26, 12, 13), x: 43, y: -18 },
};

export const PIT: Prop = {
  width: 180,
  height: 84,
  layers: [
    ['#cfa463', oval(0, -42, 90, 42)],
    ['#a0743f', oval(0, -40, 78, 35)],
    ['#7c5630', oval(3, -34, 59, 26)],
    ['#573b22', oval(5, -29, 40, 17)],
    ['#566e70', oval(6, -25, 24, 9)],
    [IRON, 'M-44-70-28-36M-35-72-19-38M-41-63l9-2M-37-54l9-2M-33-45l9-2', 2.5],
  ],
};

export const SPOIL: Prop = {
  width: 88,
  height: 44,
  layers: [
    ['#c69a58', 'M-44 0-10-42Q-4-47 2-41L44 0Z'],
    ['#94693a', 'M-2-44 44 0H8Z'],
  ],
};

export const TUB: Prop = {
  width: 60,
  height: 42,
  layers: [
    ['#e0b84f', 'M-20-28q6-14 14-9 8-9 16 0 8 0 10 9Z'],
    [SLATE, 'M-25-30H25L18-9H-18Z'],
    [IRON, oval(-12, -8, 7) + oval(12, -8, 7) + box(30, -2, -60, 3)],
  ],
};

/** A tip, with its incline and a ladle that pours at the top. */
export const SLAG_HEAP: Prop = {
  width: 190,
  height: 118,
  layers: [
    ['#57524f', 'M-95 0-20-48 14-76H46L95 0Z'],
    ['#353130', 'M30-76H46L95 0H34L42-40Z'],
    ['#77706a', 'M-30-32-40-12M0-44-8-14M18-30 16-10', 3],
    [IRON, 'M-92-14 10-88H44' + each(-70, 10, 20, (x) => `M${x} ${Math.round(-80.7 - 0.725 * x)}v16`), 4],
    [RUST, 'M20-104 44-118 54-96 32-88Z'],
    [RUST, 'M-46-64-26-78-20-64-36-53Z'],
  ],
  lights: {
    path: 'M48-106Q60-96 58-62L70-40 82-8 62-34 60-12 52-58Q54-86 48-106Z',
    x: 58,
    y: -56,
    isFire: true,
  },
};

export const CLINKER: Prop = {
  width: 92,
  height: 50,
  layers: [
    ['#625c58', 'M-46 0-14-50 6-26 18-34 46 0Z'],
    ['#3d3937', 'M-14-50 6-26 12 0H-6ZM18-34 46 0H24Z'],
  ],
};

export const FURNACE: Prop = {
  width: 120,
  height: 136,
  layers: [
    [IRON, 'M-14-102q30-16 52 4v22M-56-2-22-92', 6],
    [RUST, 'M-40 0V-44L-26-88V-110H-4V-88L10-44V0Z' + arch(39, 0, 38, 82)],
    ['#66402a', 'M-10-110H-4V-88L10-44V0H-4V-44Z' + 'M46-80q12 6 12 17V0H46Z'],
    [IRON, 'M-40-44H10M-32-68H2M20-50H58M20-24H58', 3],
    smoke(-15, -108),
  ],
  lights: { path: arch(-16, 0, 20, 28), x: -16, y: -12, isFire: true },
};

export const FACTORY: Prop = {
  width: 190,
  height: 136,
  layers: [
    [BRICK_SHADE, 'M18-40 21-108h12L36-40ZM-20-40-17-98h12L-2-40Z'],
    smoke(27, -107),
    smoke(-11, -97),
    [SLATE, each(-94, 47, 47, (x) => `M${x}-50v-28l47 28Z`)],
    [BRICK, box(-94, -52, 188, 52)],
    [BRICK_SHADE, box(-94, -9, 188, 9)],
  ],
  lights: { path: each(-83, 67, 25, (x) => box(x, -41, 15, 22)), x: 0, y: -26 },
};

export const GASHOLDER: Prop = {
  width: 112,
  height: 100,
  layers: [
    [STEEL, 'M-50 0V-64Q0-92 50-64V0Z'],
    [STEEL_SHADE, 'M22-75Q38-71 50-64V0H22Z'],
    [IRON, each(-54, 54, 27, (x) => `M${x} 0V-98`) + each(-94, -32, 31, (y) => `M-54 ${y}H54`), 3],
  ],
};

export const SHED: Prop = {
  width: 84,
  height: 78,
  layers: [
    [BRICK_SHADE, box(16, -78, 11, 40)],
    [BRICK, box(-37, -34, 74, 34)],
    [SLATE, 'M-42-32-30-54H30L42-32Z'],
  ],
  lights: { path: each(-27, 15, 21, (x) => box(x, -24, 11, 13)), x: 0, y: -16 },
};

export const BARRELS: Prop = {
  width: 52,
  height: 44,
  layers: [
    [RUST, box(-24, -22, 22, 22) + box(-11, -44, 22, 21)],
    [STEEL_SHADE, box(2, -22, 22, 22)],
    [IRON, 'M-24-15h22M-24-7h22M2-15h22M2-7h22M-11-37h22M-11-30h22', 2],
  ],
};
