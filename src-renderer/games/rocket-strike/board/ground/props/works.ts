// The props that people have built or left behind. None is red or blue, which belong to the sides.
import { box, oval, repeat } from '#renderer/play/drawing/paths.ts';
import { fill, flat, line, shadow, type Prop } from '../shapes.ts';

const TIMBER = '#7a5a3a';
const IRON = '#4a4d4a';
const GLASS = '#46565c';

function house(wall: string, roof: string): Prop {
  return {
    radius: 22,
    lights: [
      { x: -9, y: -8 },
      { x: 9, y: -8 },
    ],
    layers: [
      shadow(23),
      fill(box(-17, -15, 34, 15) + box(7, -33, 4, 8), wall),
      flat('M-21-14l7-14h28l7 14Z', roof),
      fill(box(-11.5, -10.5, 5, 5) + box(6.5, -10.5, 5, 5) + box(-2.5, -10, 5, 10), GLASS),
    ],
  };
}

function banner(cloth: string): Prop {
  return {
    radius: 7,
    layers: [
      shadow(4),
      line('M0 0v-36', IRON, 1.5),
      fill('M1-35q5-2 9 0t9 0l-4 5l4 5q-5 2-9 0t-9 0Z', cloth),
    ],
  };
}

const AIRFRAME =
  'M0-27q4 1 4 13L34-8q3 4-1 6L4 0L2 18l11 3v4H-13v-4l11-3L-4 0L-33-2q-4-2-1-6L-4-14q0-12 4-13Z';

export const WORKS = {
  cottage: house('#f2e9d0', '#b08a4c'),
  cabin: house('#96693f', '#55493c'),
  windmill: {
    radius: 22,
    lights: [{ x: 0, y: -15 }],
    layers: [
      shadow(15),
      fill('M-11 0l4-32H7L11 0Z', '#efe5cc'),
      flat('M-9-31Q0-46 9-31Z', TIMBER),
      fill(box(-2.5, -8, 5, 8) + box(-2, -17, 4, 4), GLASS),
      fill(
        'M4-37l15-15l5 5l-15 14ZM4-29l15 15l-5 5l-14-15ZM-4-29l-15 15l-5-5l15-14ZM-4-37l-15-15l5-5l14 15Z',
        '#fbf7ea',
      ),
      line('M-19-52l38 38M19-52l-38 38', TIMBER, 1.5),
    ],
  },
  haystack: {
    radius: 10,
    layers: [
      shadow(11),
      fill('M-10 0Q-10-16 0-18Q10-16 10 0Z', '#c39c45'),
      flat('M-10 0Q-10-16 0-18Q4-10 2 0Z', '#e6c569'),
      line('M0-18v-4', TIMBER, 1.2),
    ],
  },
  fence: {
    radius: 18,
    layers: [line(`M-22-3H22M-22-7H22${repeat(5, (post) => `M${post * 10 - 20} 0v-10`)}`, TIMBER, 1.3)],
  },
  scarecrow: {
    radius: 10,
    layers: [
      shadow(6),
      line('M0 0v-22M-12-17H12', TIMBER, 1.6),
      fill('M-9-19H9v4H5l1 9l-4-2l-2 2l-3-2l-3 2l1-9h-4Z', '#6f7350'),
      fill(oval(0, -22, 3), '#efdca8'),
      flat('M-7-23l4-2l1-4h4l1 4l4 2Z', '#54463a'),
    ],
  },
  campfire: {
    radius: 12,
    lights: [{ x: 0, y: -4 }],
    layers: [
      fill(oval(0, 0, 10, 4), '#4c463c'),
      line('M-7 1l14-3M-7-2l14 3', TIMBER, 2.2),
      fill('M-4-1q-2-5 2-8q0 3 2 2q-1-4 2-7q5 8 2 13Z', '#f29a38', 0),
    ],
  },
  logs: {
    radius: 13,
    layers: [
      shadow(14),
      line('M-8-3l12-3M-1-3l12-3M-4.5-9l12-3', TIMBER, 7),
      fill(oval(-8, -3, 3) + oval(-1, -3, 3) + oval(-4.5, -9, 3), '#dcc08c'),
    ],
  },
  punt: {
    radius: 14,
    layers: [
      fill('M-17-4Q0 6 17-6Q0-12-17-4Z', TIMBER),
      flat('M-12-4Q0 0 12-6Q0-9-12-4Z', '#b5935f'),
      line('M-3-8v6M2-5l13 9', '#54463a', 1.2),
    ],
  },
  stilts: { radius: 0, layers: [line('M-14 0v10M-5 0v11M5 0v11M14 0v10M-20 1H30v9', '#54463a', 2)] },
  plane: {
    radius: 30,
    layers: [
      line(AIRFRAME, '#4f5a52', 2),
      flat(AIRFRAME, '#dde2dc'),
      fill(oval(-14, -11, 2.6, 7) + oval(14, -11, 2.6, 7) + box(-0.8, 14, 1.6, 12), '#7c8a7e'),
      fill('M-2.5-18q2.5-5 5 0Z', GLASS),
      line('M-20-18h12M8-18h12', IRON, 1.1),
    ],
  },
  hangar: {
    radius: 34,
    lights: [{ x: -8, y: -21 }],
    layers: [
      shadow(36),
      flat('M-8-28l20-4Q36-30 36-5L18 0Z', '#8b968c'),
      line('M-1-29.5Q24-27 24-2M6-31Q30-29 30-4', '#6f7a72', 1),
      fill('M-34 0Q-33-28-8-28T18 0Z', '#b9c0b2'),
      fill(box(-24, -16, 32, 16), '#444c48'),
    ],
  },
  tower: {
    radius: 16,
    lights: [
      { x: -5, y: -33 },
      { x: 5, y: -33 },
    ],
    layers: [
      shadow(13),
      fill(box(-7, -28, 14, 28), '#efe9d8'),
      fill(box(-7, -21, 7, 7) + box(0, -14, 7, 7) + box(-7, -7, 7, 7), '#8a8c80'),
      fill('M-10-28l-3-10h26l-3 10Z', GLASS),
      flat(box(-15, -41, 30, 3) + box(-12, -29, 24, 2), '#efe9d8'),
      line('M5-41v-9', IRON, 1),
    ],
  },
  windsock: {
    radius: 9,
    layers: [
      line('M0 0v-26', IRON, 1.3),
      fill('M1-27l21 5v3L1-19Z', '#ee9a3a'),
      fill('M6-25.8l5 1.2V-19H6ZM15-23.7l4 1V-19h-4Z', '#fbf7ea'),
    ],
  },
  beacon: { radius: 0, lights: [{ x: 0, y: -1 }], layers: [fill(oval(0, 0, 1.8), '#f3f1e4')] },
  drums: {
    radius: 8,
    layers: [
      shadow(9),
      fill(box(-7, -9, 6, 9) + box(0, -8, 6, 9), '#7d7a52'),
      flat(oval(-4, -9, 3, 1.3) + oval(3, -8, 3, 1.3), '#aca878'),
    ],
  },
  digger: {
    radius: 26,
    lights: [{ x: -3, y: -18 }],
    layers: [
      shadow(22),
      line('M-17-3H5', IRON, 7),
      fill('M-20-8v-8h10v-8H1l4 9v7Z', '#e39b22'),
      fill('M-7-21h6l2.5 6H-7Z', GLASS),
      line('M3-12L17-33L31-19', '#c47f17', 3.6),
      fill('M28-21l7 3q0 10-11 8l5-4Z', IRON),
    ],
  },
  tipper: {
    radius: 22,
    lights: [{ x: 19, y: -8 }],
    layers: [
      shadow(22),
      flat('M-18-18q11-13 22 0Z', '#f6e6b8'),
      fill('M-22-19H6v12h-23ZM8-5v-15h7l5 8v7Z', '#e39b22'),
      fill('M10-18h4l3 6h-7Z', GLASS),
      fill(box(13, -7, -30, 3) + oval(-11, -3, 4.5) + oval(12, -3, 4.5), IRON),
    ],
  },
  heap: {
    radius: 16,
    layers: [
      fill('M-20 0Q-8-10-1-19Q9-10 21 0Q0 6-20 0Z', '#c7a366'),
      flat('M-20 0Q-8-10-1-19Q1-8-3 3Q-12 3-20 0Z', '#f6e6b8'),
    ],
  },
  stand: {
    radius: 44,
    lights: [-30, 0, 30].map((x) => ({ x, y: -27 })),
    layers: [
      fill(box(-46, -30, 92, 30), '#8a7a62'),
      line('M-44-6H44M-44-13H44M-44-20H44', '#d8c9a4', 2),
      line('M-41-9H44M-38-16H44', '#efd2ae', 3.6, '0 7'),
      line('M-34-9H44M-38-23H44', '#4f5a52', 3.6, '0 14'),
      flat('M-50-28l6-12h88l6 12Z', '#fbf7ea'),
      fill(
        repeat(5, (stripe) => `M${stripe * 22 - 50}-28l${6 - stripe * 2.6}-12h10l${stripe * 2.6 - 5} 12Z`),
        '#3f8557',
        0.6,
      ),
    ],
  },
  lamppost: {
    radius: 5,
    lights: [{ x: 0, y: -22 }],
    layers: [line('M0 0v-20M-2 0h4', IRON, 1.4), fill(oval(0, -22, 2.8), '#fbf7ea')],
  },
  goldBanner: banner('#eebc3a'),
  greenBanner: banner('#2f7d55'),
} satisfies Record<string, Prop>;
