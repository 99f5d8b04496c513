import { each, oval } from '#renderer/play/drawing/paths.ts';
import { at, BEHIND, flanking, FRONT, LAND, row, scatter, type Place } from '../layout.ts';
import { campfire, hut, idol, tent, yurt } from '../props/camp.ts';
import * as wild from '../props/nature.ts';
import { barrels, bridge, cart, cottage, fence, mill, tollBar } from '../props/village.ts';
import { watchtower } from '../props/works.ts';
import { strew } from '../shapes.ts';
import * as land from './land.ts';

const { barrow, birch, bush, featherGrass, haystack, horse, oak, pine, reeds, rock, sheep, stump, wheat } =
  wild;

const bar = (x: number, y: number, length: number): string =>
  oval(x, y + length * 0.3, 17, length * 0.24) +
  oval(x + 14, y + length * 0.5, 22, length * 0.2) +
  oval(x - 4, y + length * 0.7, 14, length * 0.2);

const SHALLOWS =
  'M470-76C440-60 372-50 376-20C380 60 430 110 416 220S380 400 420 520S400 700 370 780V1600H640V780C610 680 570 620 590 500S610 330 584 220S630 60 626-20C622-50 560-60 530-76z';
const MILLSTREAM =
  'M640-76C610-50 560-40 556 0C540 130 440 170 410 300S380 520 330 620S260 740 240 800V1600H420V800C450 700 520 620 560 500S600 300 640 200S720 40 704-20C696-50 670-60 672-76z';

export const COUNTRY = {
  // The bridge stands beyond the field. Below it the river spreads over sandbars, with tracks across it everywhere.
  bridge: {
    soil: 'grass',
    floor: 'meadow',
    distance: land.DOWNS,
    flats: [
      ...land.MOTTLING,
      land.TUFTS,
      ...land.road('M-1500-40H300M700-40H2500', 24),
      ['shoal', SHALLOWS, 34],
      ['water', SHALLOWS],
      ['sheen', SHALLOWS, 44],
      ['shoal', bar(470, 20, 110) + bar(548, 110, 130) + bar(456, 230, 120) + bar(530, 320, 150)],
      ['shoal', bar(462, 450, 130) + bar(540, 550, 110) + bar(470, 640, 120)],
      land.pebbles([420, 0, 160, 760], 46),
      land.ripples([420, -30, 140, 800], 36),
      ['crack', each(60, 660, 100, (y) => each(350, 640, 26, (x) => `M${x} ${y + ((x * 7 + y) % 13)}h5`)), 2],
    ],
    props: [
      at(bridge, 500, -30),
      at(tollBar, 748, -30),
      at(cottage, 836, -34, 1.15),
      at(cart, 236, -32),
      row([fence], [930, -52], [1110, -52], 60),
      [at(sheep, 930, -32), at(sheep, 984, -40, -1), at(sheep, 1040, -30), at(sheep, 1112, 20, -1)],
      [
        at(sheep, 160, -32),
        at(oak, 70, -44, 1.15),
        at(birch, 10, -50),
        at(oak, -70, -34),
        at(birch, 1160, -50),
      ],
      flanking([oak, birch, bush, bush], 24),
      [at(oak, -92, 84), at(bush, -84, 660), at(birch, -130, 700), at(sheep, 1070, 40), at(oak, 1100, 700)],
      [at(reeds, 366, 742), at(reeds, 338, 752), at(reeds, 640, 744), at(reeds, 668, 756)],
      scatter([bush, bush, oak], [-300, 738, 610, 90], 20),
      scatter([bush, sheep, oak], [710, 738, 600, 90], 21),
    ],
  },
  ford: {
    soil: 'grass',
    floor: 'meadow',
    distance: land.DOWNS,
    flats: [
      ...land.MOTTLING,
      land.TUFTS,
      ['straw', 'M-700-72H360L330-28H-700z'],
      ['shoal', MILLSTREAM, 26],
      ['water', MILLSTREAM],
      ['sheen', MILLSTREAM, 40],
      ...land.road(
        'M-1500 380L-200 340C0 300 200 380 380 352M622 345C760 320 860 330 960 350S1300 330 2500 360',
      ),
      ['sheen', oval(500, 350, 130, 70) + oval(500, 350, 110, 44)],
      ['shoal', bar(590, 90, 100) + bar(430, 500, 120)],
      land.pebbles([410, 300, 170, 100], 26),
      land.ripples([420, 250, 130, 260], 14),
      land.ripples([570, -30, 80, 170], 9),
      land.ripples([320, 620, 90, 160], 8),
    ],
    props: [
      at(mill, 722, -30, 1.05),
      [at(barrels, 832, -30), at(cart, 910, -32, -1), at(cottage, 1030, -42), at(oak, 1120, -36)],
      [at(birch, 480, -44), at(birch, 430, -54, 0.85), at(reeds, 552, -30), at(reeds, 526, -27)],
      row([wheat], [-440, -54], [310, -54], 58, 0.85),
      row([wheat, wheat, haystack, wheat], [-420, -30], [300, -30], 60),
      flanking([birch, oak, bush, haystack], 20),
      [at(haystack, -84, 70), at(birch, 1096, 84), at(oak, -96, 700), at(haystack, 1090, 690)],
      [at(reeds, 232, 744), at(reeds, 204, 754), at(reeds, 462, 742), at(reeds, 490, 754)],
      row([wheat], [560, 748], [1400, 748], 58),
      row([fence], [-300, 746], [140, 746], 60),
      scatter([bush, oak], [560, 790, 800, 70], 12),
    ],
  },
  hedges: {
    soil: 'grass',
    floor: 'meadow',
    distance: land.DOWNS,
    flats: [
      ['earth', 'M-20-10H1020V712H-20z'],
      ['grass', each(12, 700, 25, (y) => `M-14 ${y}q250-10 514 0t514 0`), 13],
      land.TUFTS,
    ],
    props: [
      row([bush], [-480, -28], [430, -28], 42, 1.15),
      at(fence, 500, -28, 1.15),
      row([bush], [570, -28], [1480, -28], 42, 1.15),
      [at(oak, 90, -44, 1.2), at(oak, -90, -46), at(haystack, 400, -56), at(haystack, 590, -58, 0.85)],
      [at(oak, 690, -48), at(tent, 860, -56), at(tent, 1060, -56), at(tent, 960, -64, 0.8)],
      row([bush], [-480, 752], [1480, 752], 44, 1.3),
      row([bush], [-150, 10], [-150, 720], 26),
      scatter([haystack, oak], [-480, 0, 260, 720], 12),
      [at(tent, 1160, 110), at(tent, 1176, 300, -1), at(tent, 1166, 560), at(tent, 1084, 690, -1)],
      [at(campfire, 1080, 70), at(campfire, 1158, 420), at(campfire, 1150, 650), at(campfire, 500, -60, 0.7)],
      scatter([tent, tent, cart], [1260, 0, 220, 720], 9),
    ],
  },
  forest: {
    soil: 'moss',
    floor: 'meadow',
    distance: land.WOODS,
    flats: [
      ['grass', oval(500, 350, 520, 330) + oval(300, 240, 300, 220) + oval(720, 480, 290, 210)],
      ...land.MOTTLING,
      ['earth', 'M-200 420C60 330 240 440 460 370S760 260 1200 350', 16],
      land.TUFTS,
      ['blade', strew('q4-12 16-16m-13 9l-4-6m7 2l7 2m-4-5l-2-6', LAND, 70), 1.4],
    ],
    props: [
      row([pine, pine, oak, pine, birch], [-480, -60], [1480, -60], 46, 0.85),
      scatter([pine, pine, oak], [-480, -46, 1230, 18], 26, 1.05),
      [at(hut, 850, -30), at(campfire, 936, -30), at(stump, 770, -27), at(stump, 320, -27)],
      scatter([pine], [1000, -46, 480, 18], 11, 1.1),
      flanking([pine, pine, pine, oak], 50, 1.15),
      [at(pine, -76, 90), at(pine, 1078, 96), at(pine, -80, 720), at(oak, 1080, 716)],
      row([bush, stump, bush, rock, bush], [-20, 742], [1020, 742], 94),
      row([pine, pine, oak], [-480, 806], [1480, 806], 48, 1.12),
    ],
  },
  hill: {
    soil: 'grass',
    floor: 'meadow',
    distance: [
      ['far', 'M-1500-75L-500-100L-300-130L-150-96L0-138L90-108L170-126L330-88L2500-75z'],
      ['ridge', 'M100-75C300-84 380-116 520-112S700-90 900-100S1300-130 1700-75z'],
      ['grass', 'M380-74C600-80 700-124 880-122S1100-84 1320-74z'],
      ['sheen', 'M380-74C600-80 700-124 880-122S1100-84 1320-74z'],
    ],
    flats: [
      ...[260, 500, 740].flatMap((x) => {
        const brow = `M${x + 150}-70C${x - 30} 60 ${x - 70} 240 ${x - 60} 370S${x + 10} 680 ${x + 170} 900`;
        return [
          ['sheen', `${brow}H2500V-74H${x + 150}z`],
          ['shade', brow, 16],
          ['blade', brow, 1.5],
        ] as const;
      }),
      land.TUFTS,
      ...land.road(
        'M-1500 700L-100 600C160 620 380 600 400 480S330 240 520 220S700 420 830 360S900 100 800-20',
      ),
      ...land.road('M800-20C770-50 700-50 720-70S850-80 860-106', 18),
      land.pebbles(LAND, 50),
    ],
    props: [
      [at(watchtower, 900, -98, 0.5), at(tent, 956, -92, 0.5), at(tent, 800, -98, 0.45)],
      scatter([pine, pine, rock], [-480, -66, 900, 38], 22, 0.8),
      [
        at(rock, 560, -34),
        at(pine, 620, -52, 0.7),
        at(rock, 930, -32, 1.3),
        at(rock, 1060, -40),
        at(pine, 1130, -50),
      ],
      flanking([rock, pine, rock, bush], 22),
      [at(pine, -90, 90), at(rock, 1084, 60), at(pine, 1096, 710), at(rock, -80, 700)],
      scatter([rock, rock, bush, pine], FRONT, 44, 1.1),
    ],
  },
  steppe: {
    soil: 'straw',
    floor: 'sand',
    distance: land.FLATS,
    flats: [
      ...land.MOTTLING,
      ['crack', strew('q1-9 9-13m-6 13q3-7 11-8m-17 8q-2-8 2-14', LAND, 150), 1],
      land.hoofprints([-200, 280, 1000, 150], 26),
    ],
    props: [
      [at(barrow, 680, -46, 1.1), at(idol, 800, -30, 1.2), at(barrow, 1090, -62, 0.7), at(barrow, -330, -56)],
      [at(yurt, -60, -36), at(yurt, 50, -52, 0.85), at(yurt, 160, -34, 1.1), at(campfire, 236, -32, 0.8)],
      [at(horse, 330, -36), at(horse, 400, -56, -0.75), at(horse, 470, -34, -1), at(horse, 900, -50, 0.7)],
      [
        at(yurt, -92, 70),
        at(horse, -200, 330),
        at(yurt, -210, 560),
        at(horse, -84, 690),
        at(idol, 1084, 690),
      ],
      scatter([featherGrass], BEHIND, 26, 0.7),
      flanking([featherGrass, featherGrass, featherGrass, rock], 30),
      row([featherGrass], [-480, 746], [1480, 752], 62, 1.2),
      scatter([featherGrass], FRONT, 50, 1.3),
    ],
  },
} satisfies Record<string, Place>;
