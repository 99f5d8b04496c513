// What stands in open country. Nothing wears a side's red or blue, or the contamination's yellow-green.
import { box, each, oval } from '#renderer/play/drawing/paths.ts';
import type { Prop } from './prop.ts';

const [BARK, TIMBER, BONE, PLASTER] = ['#4e3a28', '#7b5b3a', '#efe6cf', '#e9dcc0'];

export const PINE: Prop = {
  width: 60,
  height: 104,
  layers: [
    [BARK, box(-4, -16, 8, 16)],
    ['#35694f', 'M0-104 16-72H9L23-43H14L30-13H-30L-14-43H-23L-9-72H-16Z'],
    ['#244e3d', 'M0-104 16-72H9L23-43H14L30-13H3Z'],
  ],
};

export const OAK: Prop = {
  width: 76,
  height: 84,
  layers: [
    [BARK, 'M-6 0-4-34h8L6 0Z'],
    ['#376b3f', oval(-18, -42, 20) + oval(18, -42, 20) + oval(0, -60, 24)],
    ['#54904f', oval(-19, -47, 13) + oval(-4, -65, 16) + oval(10, -50, 10)],
  ],
};

export const HAYSTACK: Prop = {
  width: 44,
  height: 44,
  layers: [
    ['#dcb75e', 'M-22 0Q-22-34 0-38 22-34 22 0Z'],
    ['#b28a3c', 'M0-38Q22-34 22 0H8Q12-22 0-38Z'],
    [BARK, 'M0-37v-6', 3],
  ],
};

export const FARM: Prop = {
  width: 140,
  height: 88,
  layers: [
    [TIMBER, box(18, -30, 48, 30) + box(-40, -88, 11, 26)],
    ['#5b432d', 'M18-50H56L70-28H18Z' + box(36, -20, 16, 20)],
    [PLASTER, box(-62, -42, 84, 42)],
    ['#a86a44', 'M-70-40-52-74H12L30-40Z'],
    ['#8a5334', each(-62, -51, 11, (y) => `M-55 ${y}H16`), 2],
    [BARK, box(-27, -27, 14, 27)],
  ],
  lights: { path: box(-52, -30, 14, 14) + box(-2, -30, 14, 14), x: -20, y: -20 },
};

export const WINDMILL: Prop = {
  width: 104,
  height: 136,
  layers: [
    [PLASTER, 'M-26 0-16-78H16L26 0Z'],
    ['#c2b193', 'M6-78H16L26 0H11Z'],
    ['#8a5334', 'M-20-76Q0-116 20-76Z' + box(-7, -20, 13, 20)],
    [
      '#f7f0dc',
      'M10-96 46-132 54-120 20-88ZM10-76 46-40 34-32 2-66ZM-10-76-46-40-54-52-20-84ZM-10-96-46-132-34-138-2-106Z',
    ],
    [BARK, 'M-46-132 46-40M46-132-46-40', 4],
  ],
  lights: { path: box(-5, -48, 9, 12), x: 0, y: -40 },
};

export const BOULDERS: Prop = {
  width: 64,
  height: 32,
  layers: [
    ['#aaa08e', 'M-32 0-26-20-10-32 8-26 16 0ZM12 0 17-14 27-16 32 0Z'],
    ['#7b7365', 'M-10-32 8-26 16 0H-4L-2-18ZM27-16 32 0H23Z'],
  ],
};

export const DEAD_TREE: Prop = {
  width: 64,
  height: 86,
  layers: [
    [BARK, 'M0-3Q-5-26 2-48', 8],
    [BARK, 'M2-48-8-68-5-84M2-48 18-62 21-78M-2-30-20-44-24-60M18-62 30-64M-20-44-30-42M-8-68-18-74', 4],
  ],
};

export const REEDS: Prop = {
  width: 40,
  height: 48,
  layers: [
    ['#8d7440', 'M-6 0Q-8-20-18-32M-2 0-5-38M3 0Q4-24 10-42M7 0Q10-14 19-22', 3],
    [BARK, 'M-5-36-6-45M9-38 12-46M-16-29-20-35', 5],
  ],
};

export const STEAMER: Prop = {
  width: 180,
  height: 112,
  layers: [
    ['#38322e', 'M10-62 17-112 34-110 27-60Z'],
    [PLASTER, 'M-56-32-52-64 48-54 46-24Z'],
    ['#6a4630', 'M-62-62-61-70 56-59 55-52Z'],
    ['#8c5434', 'M-88-40 90-24 66 0H-70Z'],
    ['#5a3724', 'M-78-16-70 0H66L78-12Z' + oval(-34, -26, 26)],
    ['#d3b98a', oval(-34, -26, 21) + 'M-55-26h42M-34-47v42M-49-41l30 30M-19-41l-30 30', 3],
  ],
  lights: { path: oval(2, -45, 5) + oval(18, -43, 5) + oval(34, -41, 5), x: 18, y: -42 },
};

export const BRIDGE: Prop = {
  width: 190,
  height: 78,
  layers: [
    [
      '#b5a78e',
      'M-95 0V-70H14L6-56 18-48 4-42Q-8-40-10-22V0H-30V-22a23 24 0 0 0-46 0V0ZM95 0V-70H56L62-58 50-48Q72-44 74-22V0Z',
    ],
    [
      '#857963',
      box(-95, -78, 102, 10) + box(60, -78, 35, 10) + 'M12 0 20-16 36-12 40 0ZM42 0 48-10 60-7 62 0Z',
    ],
    ['#857963', 'M-88-56h16M-48-58h18M-24-48h14M-26-16h12M76-54h14M78-20h12M-92-26h10', 3],
  ],
};

export const ROWBOAT: Prop = {
  width: 78,
  height: 36,
  layers: [
    [TIMBER, 'M-39-24Q-10-14 6-14L2 0H-22Q-34-6-39-24Z'],
    [BARK, 'M-38-23Q-10-13 6-14M0-1H24Q34-8 37-30M10-1Q16-10 14-24M21-1Q27-12 25-27', 3.5],
  ],
};

export const MESA: Prop = {
  width: 180,
  height: 104,
  layers: [
    ['#c98650', 'M-90 0-58-38-52-96-30-104 14-100 20-52 34-48 38-80 56-78 60-36 90 0Z'],
    ['#9c5f39', 'M-6-102 14-100 20-52 34-48 28-30 44 0H4L-4-44ZM48-79 56-78 60-36 90 0H62L50-38Z'],
    ['#e6b077', 'M-51-82H-7M-54-62H-6M-58-40-8-36M38-64h9', 4],
  ],
};

export const CACTUS: Prop = {
  width: 52,
  height: 76,
  layers: [
    ['#4f7a5c', 'M0-6V-69', 14],
    ['#4f7a5c', 'M-20-52v12q0 10 18 10M20-60v12q0 10-18 10', 10],
    ['#7ba583', 'M-2-8V-68', 3],
  ],
};

export const SKELETON: Prop = {
  width: 130,
  height: 54,
  layers: [
    [
      BONE,
      'M-32-26Q0-60 62-10' +
        'M-20-36q-10 18 0 34M-5-41q-10 20 0 39M10-40q-9 20 0 38M25-34q-7 17 0 32M39-26q-5 12 0 24',
      5,
    ],
    [BONE, 'M-60-28H-34L-41 0H-53Z'],
    [BONE, 'M-58-26q-8-6-5-18M-36-26q8-6 5-18', 4],
    [BARK, oval(-52, -19, 3, 4) + oval(-42, -19, 3, 4)],
  ],
};

export const TENT: Prop = {
  width: 84,
  height: 48,
  layers: [
    ['#d9cba6', 'M-42 0-18-46H20L42 0Z'],
    ['#a99a76', 'M-18-46H20L42 0H6Z'],
  ],
  lights: { path: 'M-28 0-18-30-8 0Z', x: -18, y: -10 },
};
