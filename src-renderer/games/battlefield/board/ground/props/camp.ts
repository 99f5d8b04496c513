import { arch, box, each, oval } from '#renderer/play/drawing/paths.ts';
import type { Paint } from '../paints.ts';
import { glowing, prop, shadow, type Prop } from '../shapes.ts';

export const tent = prop(
  84,
  50,
  shadow(84),
  ['stone', 'M-14-46H20L42 0H8z'],
  ['coping', 'M-14-46H20L28-29H-6z'],
  ['linen', 'M-40 0L-14-46L12 0z'],
  ['window', 'M-23 0L-14-28L-5 0z'],
  ['bark', 'M-14-45v-5M20-45v-5', 2.4],
);

export const yurt = prop(
  84,
  52,
  shadow(88),
  ['linen', box(-39, -26, 78, 26)],
  ['coping', 'M-42-25Q-26-44-7-48H7Q26-44 42-25z'],
  ['shade', 'M7-48Q26-44 42-25H39V0H24V-25z'],
  ['plum', each(-38, 30, 9.5, (x) => `M${x}-19l4.7-5l4.7 5`), 2.4],
  ['bark', box(-7, -52, 14, 5)],
  ['window', box(-8, -17, 16, 17)],
);

const pavilion = (stripes: Paint): Prop =>
  prop(
    76,
    88,
    shadow(78),
    ['linen', 'M-34 0L-30-36H30L34 0zM-36-35Q-12-48 0-70Q12-48 36-35z'],
    [stripes, 'M-25 0L-22-36H-12L-14 0zM25 0L22-36H12L14 0zM-24-35L0-70L-11-35zM24-35L0-70L11-35z'],
    [stripes, each(-30, 30, 12, (x) => oval(x, -35, 6, 4.5))],
    ['window', 'M-8 0L0-27L8 0z'],
    ['gold', 'M-1-68V-88L18-82L1-77V-68z'],
  );

export const PAVILIONS = [pavilion('green'), pavilion('plum'), pavilion('gold')];

export const campfire = glowing(
  [0, -10, 74],
  prop(
    36,
    34,
    ['shade', oval(0, 0, 20, 6)],
    ['bark', 'M-15 1L14-6M15 1L-14-6', 4.5],
    ['flame', 'M0-4C-16-6-11-18-7-23Q-6-17-3-18Q-5-28 3-34Q3-25 9-19C14-10 8-4 0-4z'],
  ),
);

export const brazier = glowing(
  [0, -34, 70],
  prop(
    26,
    52,
    ['dark', 'M-9 0L0-20L9 0M0-20V0', 2.4],
    ['dark', 'M-13-28H13Q10-17 0-17Q-10-17-13-28z'],
    ['flame', 'M-9-28Q-13-37-6-43Q-5-38-2-39Q-3-47 3-52Q3-44 8-40Q12-34 9-28z'],
  ),
);

export const idol = prop(
  24,
  50,
  ['stoneDeep', 'M-11 0L-12-28Q-11-34-6-35H6Q11-34 12-28L11 0z' + oval(0, -41, 7.5, 9)],
  ['dark', 'M-4-42h2M2-42h2M-8-27Q-8-15 0-15Q8-15 8-27', 1.4],
);

const spectators = (first: number, y: number): string =>
  each(first, 88, 39, (x) => `M${x - 6} ${y}v-6a6 6 0 0 1 12 0v6z`);

const stand = (cloth: Paint): Prop =>
  prop(
    210,
    92,
    ['bark', box(-98, -66, 196, 66)],
    ['green', spectators(-85, -38) + spectators(-66, -24)],
    ['gold', spectators(-72, -38) + spectators(-79, -24)],
    ['linen', spectators(-59, -38) + spectators(-53, -24)],
    ['ochre', each(-85, 88, 13, (x) => oval(x, -52, 4)) + each(-79, 88, 13, (x) => oval(x, -38, 4))],
    ['timber', 'M-98 0V-66M98 0V-66M-33 0V-66M33 0V-66', 4],
    ['linen', box(-100, -25, 200, 25)],
    [cloth, each(-100, 80, 25, (x) => `M${x}-25h25l-12.5 20z`)],
    ['coping', 'M-105-66L-92-88H92L105-66z' + each(-94.5, 95, 21, (x) => oval(x, -66, 10.5, 5))],
    [
      cloth,
      each(-84, 84, 42, (x) => `M${x - 10.5}-66L${x * 0.88 - 9}-88h18L${x + 10.5}-66a10.5 5 0 0 1-21 0z`),
    ],
  );

export const STANDS = [stand('green'), stand('plum')];

export const bunting = prop(
  124,
  48,
  ['bark', 'M-60 0V-47M60 0V-47', 3],
  ['dark', 'M-60-45Q0-25 60-45', 1],
  ['gold', 'M-52-42l13 3l-9 12zM-7-35h14l-7 14zM39-39l13-3l-4 15z'],
  ['plum', 'M-30-37l14 1l-8 14z'],
  ['green', 'M16-36l14-1l-6 15z'],
);

export const lances = prop(
  50,
  66,
  shadow(48),
  ['bark', 'M-22 0V-30H22V0', 3],
  ['linen', each(-14, 14, 14, (x) => `M${x - 3} 0l6-64`), 3.4],
  ['plum', each(-14, 14, 14, (x) => `M${x - 1.5}-16l.7-7m1-11l.7-7m1-11l.6-6`), 3.4],
);

export const trebuchet = prop(
  130,
  108,
  shadow(110),
  ['bark', 'M-48-2H48M-32-2L0-58L32-2M-19-26H19M0-58V-2', 5.5],
  ['timber', 'M-24-42L58-100', 5.5],
  ['dark', 'M58-100Q66-84 60-70M-24-42v8', 1.5],
  ['stoneDeep', oval(60, -66, 5.5) + oval(54, -5, 6) + oval(64, -4, 5)],
  ['timber', 'M-37-35H-11L-14-13H-34z'],
  ['dark', oval(0, -58, 4)],
);

export const hut = glowing(
  [0, -12, 40],
  prop(
    100,
    58,
    shadow(100),
    ['bark', 'M-46 0L0-46L46 0z'],
    ['needlesTop', 'M-52 0L0-52L52 0H38L0-38L-38 0z'],
    ['timber', 'M-30-22L10-60M30-22L-10-60', 3.5],
    ['window', arch(0, 0, 18, 24)],
  ),
);
