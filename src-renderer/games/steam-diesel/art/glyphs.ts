import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import type { Resource } from '#worker/games/steam-diesel/rules/units.ts';
import { box, oval, repeat } from '#renderer/play/drawing/paths.ts';

/** SVG paths in a box of 100, facing right. Each is filled by the even-odd rule. */
type Glyph = readonly string[];

function wheel(x: number, y: number, radius: number): string {
  return oval(x, y, radius) + oval(x, y, radius * 0.42);
}

function tracks(left: number, right: number, rollers: number): string {
  const gap = (right - left) / (rollers - 1);
  const holes = repeat(rollers, (index) => oval(left + index * gap, 64, 4.5));
  return `M${left} 55H${right}a9 9 0 0 1 0 18H${left}a9 9 0 0 1 0-18Z${holes}`;
}

function funnel(x: number, top: number): string {
  return `M${x - 8} ${top}h16l-4 9V50h-8V${top + 9}Z`;
}

/** One, two or three studs under a tank give its weight. */
function studs(count: number): string {
  return repeat(count, (index) => oval(50 + (index - (count - 1) / 2) * 15, 85, 5.5));
}

export const GLYPHS: Readonly<Record<Piece['id'] | Resource, Glyph>> = {
  infantry: [
    'M27 40a23 24 0 0 1 46 0l13 7H14Z',
    'M35 51h30a15 15 0 0 1-30 0Z',
    'M20 88q2-17 20-19l10 7 10-7q18 2 20 19Z',
  ],
  engineer: ['M35 6h30v12L55 28v22H45V28L35 18Zm9 7 6 7 6-7Z', 'M28 48h44v20Q70 86 50 96 30 86 28 68Z'],
  builder: ['M20 14h46q18 3 22 24-10-9-24-6v6H38v-4H30v5H16V14Z', box(43, 36, 15, 56)],
  'diesel-mechanic': ['M40 6v22h20V6q16 7 16 23 0 14-17 21v36a9 9 0 0 1-18 0V50Q24 43 24 29 24 13 40 6Z'],
  'steam-mechanic': [
    oval(50, 50, 40) + oval(50, 50, 27),
    box(45, 15, 10, 70),
    box(15, 45, 70, 10),
    oval(50, 50, 12),
  ],
  'diesel-car': [
    'M12 58V44l8-5h36l8 7h18l7 7v5Z',
    'M28 37l4-12h16l4 12Z',
    box(48, 28, 20, 4),
    wheel(28, 69, 12),
    wheel(72, 69, 12),
  ],
  'diesel-light': [
    tracks(30, 70, 3),
    'M24 52l6-8h38l8 8Z',
    'M36 42l4-15h16l4 15Z',
    box(56, 31, 20, 5),
    studs(1),
  ],
  'diesel-medium': [
    tracks(21, 79, 4),
    'M14 52l5-9h58l10 9Z',
    'M26 41q1-17 18-17h10l8 17Z',
    box(56, 29, 34, 6),
    studs(2),
  ],
  'diesel-heavy': [
    tracks(14, 86, 5),
    'M7 52V41h78l9 11Z',
    'M18 39l3-21h10v-6h14v6h13l7 21Z',
    box(58, 21, 32, 6),
    box(58, 30, 38, 6),
    studs(3),
  ],
  'steam-car': [
    'M14 56V32h24v9h38a7 7 0 0 1 0 15Z' + box(20, 37, 11, 9),
    funnel(66, 18),
    wheel(30, 71, 14),
    wheel(72, 73, 11),
  ],
  'steam-light': [
    tracks(30, 70, 3),
    'M26 52V40h14a14 14 0 0 1 28 0v12Z',
    funnel(32, 15),
    box(64, 37, 18, 5),
    studs(1),
  ],
  'steam-medium': [
    tracks(21, 79, 4),
    'M16 52V39h22a17 17 0 0 1 34 0v13Z',
    funnel(26, 10),
    box(68, 34, 25, 7),
    studs(2),
  ],
  'steam-heavy': [
    tracks(14, 86, 5),
    'M8 52V37h38a17 18 0 0 1 34 0v15Z',
    funnel(22, 13),
    funnel(41, 5),
    box(74, 29, 20, 6),
    box(74, 40, 24, 6),
    studs(3),
  ],
  headquarters: [
    'M12 84V44h9v7h8v-7h8V32h26v12h8v7h8v-7h9v40H59V70a9 9 0 0 0-18 0v14Z' + box(46, 41, 8, 10),
    'M47 33V4h4l24 9-23 9v11Z',
  ],
  turret: ['M24 62a24 27 0 0 1 48 0Z', box(62, 42, 32, 9), 'M14 82l6-16h56l6 16Z'],
  block: [
    box(8, 16, 39, 19) + box(53, 16, 39, 19),
    box(8, 41, 17, 19) + box(31, 41, 38, 19) + box(75, 41, 17, 19),
    box(8, 66, 39, 19) + box(53, 66, 39, 19),
  ],
  fuel: [wheel(50, 24, 17), 'M38 36h24l18 50H66L50 46 34 86H20Z', box(32, 60, 36, 8), box(12, 82, 76, 9)],
  water: ['M50 6Q80 46 80 62a30 30 0 0 1-60 0Q20 46 50 6Z' + 'M30 62h7q1 12 13 14v7Q31 81 30 62Z'],
};
