import { each, oval } from '#renderer/play/drawing/paths.ts';
import { prop, shadow } from '../shapes.ts';

export const oak = prop(
  72,
  80,
  shadow(60),
  ['bark', 'M-7 0L-3-30H3L7 0z'],
  ['leafDeep', oval(-18, -38, 18) + oval(18, -38, 18) + oval(0, -58, 22) + oval(0, -36, 16)],
  ['leaf', oval(-19, -43, 14) + oval(13, -45, 14) + oval(-3, -61, 18)],
  ['leafTop', oval(-6, -70, 12, 8) + oval(-22, -50, 9, 6) + oval(15, -53, 9, 5)],
);

export const birch = prop(
  46,
  86,
  shadow(34),
  ['linen', 'M-3 0L-2-50H2L3 0z'],
  ['dark', 'M-3-7h3m0-8h3m-6-8h3', 1.6],
  ['leaf', oval(0, -60, 17, 26) + oval(-11, -44, 12, 14) + oval(11, -46, 12, 15)],
  ['leafTop', oval(-3, -70, 11, 15) + oval(-13, -49, 7, 8)],
);

export const pine = prop(
  62,
  92,
  shadow(52),
  ['bark', 'M-4 0V-14H4V0z'],
  ['needles', 'M0-92L17-60H9L24-34H14L31-10Q0-4-31-10L-14-34H-24L-9-60H-17z'],
  ['needlesTop', 'M0-92L9-74L1-66L-17-60zM-9-58L6-56L-2-42L-24-34zM-14-32L8-31L-6-17L-31-10z'],
);

export const bush = prop(
  60,
  36,
  shadow(60),
  ['leafDeep', oval(-16, -12, 14, 12) + oval(16, -12, 14, 12) + oval(0, -18, 18)],
  ['leaf', oval(-17, -16, 10, 8) + oval(-1, -23, 14, 12) + oval(17, -16, 9, 7)],
  ['leafTop', oval(-3, -29, 9, 5) + oval(-19, -20, 6, 3.5) + oval(17, -20, 5, 3)],
);

export const reeds = prop(
  30,
  38,
  ['leafDeep', 'M0 0V-30M-4 0Q-5-14-10-24M4 0Q5-14 10-26M-7 0Q-9-8-15-13M7 0Q10-8 15-14', 2],
  ['bark', 'M0-28v-8M-10-23l-2-7M10-25l2-7', 4.5],
);

export const rock = prop(
  56,
  30,
  shadow(58),
  ['stoneDeep', 'M-27 0L-21-18L-6-30L12-26L21-12L28-9V0z'],
  ['coping', 'M-21-18L-6-30L12-26L3-17L-9-14z'],
  ['stone', 'M-27 0L-21-18L-9-14L-7 0z'],
);

export const stump = prop(
  50,
  20,
  ['bark', 'M-20 0Q-14-4-14-16H6Q6-4 12 0z'],
  ['hay', oval(-4, -16, 10, 4)],
  ['linen', 'M19 0v-7', 3],
  ['tiles', 'M12-6a7 7 0 0 1 14 0z'],
);

export const haystack = prop(
  52,
  54,
  shadow(56),
  ['bark', 'M0-40v-13', 2.5],
  ['ochre', 'M-25 0Q-26-38 0-45Q26-38 25 0z'],
  ['hay', 'M-23-16Q-19-39 0-45Q19-39 23-16l-8-5l-7 6l-8-6l-8 6l-7-6z'],
  ['timber', 'M-15-3v-7M-4-2v-8M8-3v-7M17-2v-7', 1.3],
);

export const wheat = prop(
  64,
  30,
  ['timber', each(-28, 28, 7, (x) => `M${x} 0l2-18`), 1.4],
  ['hay', each(-28, 28, 7, (x) => `M${x + 2} ${-16 - Math.abs(x % 3) * 2}l1-8`), 4.5],
);

export const featherGrass = prop(
  52,
  32,
  ['timber', 'M-4 0Q-5-12-10-18M0 0V-20M4 0Q5-10 10-15', 1.4],
  ['linen', 'M-2-4Q0-32 18-29M1-3Q8-24 26-19M-4-5Q-10-30 4-31', 2],
);

export const barrow = prop(
  190,
  44,
  ['thatch', 'M-95 0Q-50-10-34-32Q0-54 34-32Q50-10 95 0z'],
  ['shade', 'M8-42Q24-40 34-32Q50-10 95 0H10Q30-18 8-42z'],
  ['sheen', 'M-95 0Q-50-10-34-32Q-18-42-2-43Q-30-26-40 0z'],
);

export const sheep = prop(
  38,
  25,
  shadow(32),
  ['dark', 'M-8 0v-8M7 0v-8', 2.6],
  ['linen', oval(-7, -14, 9, 8) + oval(1, -17, 9, 8) + oval(6, -13, 9, 7)],
  ['dark', oval(15, -15, 5, 4) + oval(11, -19, 3, 1.6)],
);

export const horse = prop(
  66,
  40,
  shadow(56),
  ['bark', 'M-21-28Q-20-37-8-35L10-36Q20-36 27-19L32-7L27-4L19-15L12-21L9-18H-14z'],
  ['bark', 'M-18-24L-20-10V0M-13-22L-12 0M5-22V0M10-24L12 0', 3.6],
  ['dark', 'M-20-32Q-29-28-27-11M9-37Q21-36 27-19', 3.4],
);
