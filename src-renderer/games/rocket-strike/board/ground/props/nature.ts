// The props that grow, live or lie about.
import { box, oval } from '#renderer/play/drawing/paths.ts';
import { fill, flat, line, shadow, type Prop } from '../shapes.ts';

const BARK = '#6b4f35';

function broadleaf(shade: string, leaf: string, sunlit: string, trunk = BARK): Prop {
  return {
    radius: 9,
    layers: [
      shadow(11),
      fill(box(-1.5, -8, 3, 8), trunk),
      fill(oval(-5, -11, 7) + oval(6, -11, 7) + oval(0, -18, 8), shade),
      fill(oval(-5, -13, 6) + oval(0, -19, 7), leaf, 0.55),
      flat(oval(-3, -21, 3.5, 2.8), sunlit),
    ],
  };
}

function conifer(needles: string, shade: string): Prop {
  return {
    radius: 8,
    layers: [
      shadow(9),
      fill(box(-1.2, -5, 2.4, 5), BARK),
      fill('M0-31L6-20H3.5L9-11H5.5L11-4H-11L-5.5-11H-9L-3.5-20H-6Z', shade),
      fill('M0-31L1-20L-1-18L1-11L-1-9L0-4H-11L-5.5-11H-9L-3.5-20H-6Z', needles, 0.75),
    ],
  };
}

function flowers(petals: string): Prop {
  return {
    radius: 5,
    layers: [
      line('M-5 1v-4M0 2v-7M5 0v-4', '#6d9a45', 0.9),
      fill(oval(-5, -4, 1.7) + oval(0, -6, 1.9) + oval(5, -5, 1.6), petals, 0.9),
    ],
  };
}

const tuft = (colour: string): Prop => ({
  radius: 4,
  layers: [line('M-2 0l-3-5M0 0v-7M2 0l3-5', colour, 1.1)],
});

export const NATURE = {
  oak: broadleaf('#4a8440', '#69a44c', '#93c465'),
  birch: broadleaf('#72a447', '#96c25a', '#c0dc80', '#f3f1e4'),
  willow: broadleaf('#4f6f50', '#6f8f66', '#94ad82'),
  maple: broadleaf('#b4611f', '#dc8a2c', '#f2b04c'),
  aspen: broadleaf('#c2921f', '#e8bc38', '#f8dc6c', '#f3f1e4'),
  beech: broadleaf('#7f4f26', '#a86c32', '#cb9048'),
  spruce: conifer('#3f7b55', '#27573f'),
  fir: conifer('#629459', '#407044'),
  pine: {
    radius: 9,
    layers: [
      shadow(9),
      line('M0 0v-30M0-17l-6-4M0-21l6-4', '#a5623a', 2.2),
      fill(oval(-6, -22, 7, 3.6) + oval(6, -26, 7.5, 3.8) + oval(-1, -32, 8, 4.6), '#2c5f43'),
      flat(oval(-7, -23.5, 5, 2) + oval(5, -27.5, 5, 2) + oval(-2, -34, 5.5, 2.4), '#54905c'),
    ],
  },
  poplar: {
    radius: 7,
    layers: [
      shadow(7),
      fill(box(-1, -4, 2, 4), BARK),
      fill('M0-33C8-22 9-3 0-3S-8-22 0-33Z', '#3c7443'),
      fill('M0-33C2-22 2-10 0-3C-9-3-8-22 0-33Z', '#5e9852', 0.7),
    ],
  },
  snag: {
    radius: 8,
    layers: [shadow(6), line('M0 0l1-14l-2-12M1-11l7-6l1-7M0-16l-7-4l-2-6M8-17l5-1', '#574c3e', 2)],
  },
  bush: {
    radius: 6,
    layers: [
      fill(oval(-4, -3, 5, 4) + oval(4, -3, 5, 4) + oval(0, -6, 5), '#66864a'),
      flat(oval(-1, -7, 4, 3), '#8aa85c'),
    ],
  },
  reeds: {
    radius: 5,
    layers: [
      line('M-3 0q0-7-5-11M-1 0l-1-15M2 0l2-13M4 0q0-6 5-9', '#5a7040', 1.1),
      line('M-2-14l-.3-4M4-12l.6-4', '#65422a', 2.6),
    ],
  },
  lilies: {
    radius: 6,
    layers: [
      flat(oval(-4, 0, 4.5, 2.4) + oval(5, 3, 3.5, 2), '#86b068'),
      fill('M-7-3l3 3l3-3l-2 1l-1-3l-1 3Z', '#fff'),
    ],
  },
  heron: {
    radius: 9,
    layers: [
      line('M-1 0v-10M2-10l2 4l-4 1', '#4c463c', 0.9),
      fill('M-10-9Q-5-19 5-16Q6-9-10-9Z', '#e9eeee'),
      line('M4-15q4-3 1-7t2-4', '#e9eeee', 2.2),
      line('M8-26l6 1.5', '#d9a53a', 1.2),
    ],
  },
  cow: {
    radius: 10,
    layers: [
      shadow(10),
      line('M-6 0v-5M-3 0v-5M4 0v-5M6 0v-5M-8-10l-2 6', '#54463a', 1.4),
      line('M-4-8H4', '#f7f3e8', 8),
      fill(oval(-3, -9, 3, 2.5) + oval(3, -6.5, 2) + oval(10, -5.5, 2.4, 3.6), '#54463a'),
    ],
  },
  geese: {
    radius: 0,
    layers: [
      line(
        [
          [0, 0],
          [-12, -7],
          [-12, 8],
          [-24, -14],
          [-24, 16],
          [-36, -21],
          [-36, 24],
        ]
          .map(([x, y]) => `M${x} ${y}q3-3 5 1q2-4 5-1`)
          .join(''),
        '#54463a',
        1.3,
      ),
    ],
  },
  boulder: {
    radius: 7,
    layers: [
      shadow(8),
      fill('M-8 0l2-7l7-3l6 4l2 6Z', '#8d8778'),
      flat('M-8 0l2-7l7-3l1 5l-4 5Z', '#bab4a3'),
    ],
  },
  stump: {
    radius: 5,
    layers: [fill('M-5 0l1.5-6h7L5 0Z', BARK), flat(oval(0, -6, 3.5, 1.5), '#dcc08c')],
  },
  pebbles: {
    radius: 5,
    layers: [flat(oval(-4, 0, 2.4, 1.5) + oval(3, -3, 1.6, 1.1) + oval(4, 2, 1.3, 1), '#a98f62')],
  },
  leaves: {
    radius: 5,
    layers: [
      flat('M-7 0q2-4 5-2q-1 3-5 2ZM3 4q0-4 4-4q0 4-4 4Z', '#c9772a'),
      flat('M1-4q3-3 5 0q-3 2-5 0Z', '#a5622c'),
    ],
  },
  daisies: flowers('#fffdf2'),
  buttercups: flowers('#f6d43c'),
  clover: flowers('#c48ad0'),
  grass: tuft('#7ba24f'),
  sedge: tuft('#73804a'),
  straw: tuft('#a2975a'),
} satisfies Record<string, Prop>;
