import { box, each, oval } from '#renderer/play/drawing/paths.ts';
import { at, flanking, LAND, LEFT, row, scatter, type Place } from '../layout.ts';
import * as camp from '../props/camp.ts';
import { birch, bush, haystack, horse, oak, pine, rock, stump } from '../props/nature.ts';
import { barrels, cart, church, cottage, fence, HOUSES, STALLS } from '../props/village.ts';
import * as works from '../props/works.ts';
import { strew } from '../shapes.ts';
import * as land from './land.ts';

const { brazier, bunting, campfire, lances, PAVILIONS, STANDS, tent, trebuchet } = camp;
const { gate, hanging, keep, stakes, stakesFlank, tower, wall, wallFlank, watchtower } = works;

const COBBLES = 'h13v8h-13zm16 0h13v8h-13zm-8 11h13v8h-13zm16 0h13v8h-13z';
/** Small enough, and out of step with the cells, never to be taken for them. */
const FLAGSTONES = each(-60, 880, 27, (y) => {
  const joints = each(-480 + (y % 2) * 23, 1480, 46, (x) => `M${x} ${y}v27`);
  return `M-480 ${y}H1480${joints}`;
});

export const STRONGHOLDS = {
  town: {
    soil: 'paving',
    floor: 'dust',
    distance: land.ROOFS,
    flats: [
      ['shade', strew(COBBLES, LAND, 170)],
      ['sheen', strew(COBBLES, LAND, 171)],
      ['shade', oval(500, 350, 170) + oval(500, 350, 60), 12],
      ['sheen', oval(500, 350, 115), 90],
    ],
    props: [
      row(HOUSES, [-470, -42], [130, -42], 75),
      row(HOUSES.slice(1), [290, -42], [366, -42], 75),
      at(church, 500, -34),
      row(HOUSES.slice(3), [634, -42], [710, -42], 75),
      row(HOUSES, [870, -42], [1470, -42], 75),
      [at(STALLS[0], 212, -30), at(STALLS[1], 790, -30), at(barrels, 424, -30), at(barrels, 578, -30, -1)],
      [-160, -254, -348, 1160, 1254, 1348].flatMap((x) => row(HOUSES, [x, 90], [x, 700], 122, 1.1)),
      [at(STALLS[2], -76, 70), at(cart, 1080, 60, -0.9), at(barrels, -70, 690), at(STALLS[1], 1076, 700)],
      row([STALLS[0], STALLS[1], barrels, STALLS[2], cart], [-400, 756], [1400, 756], 86),
      row(HOUSES, [-470, 880], [1470, 880], 80, 1.1),
    ],
  },
  palisade: {
    soil: 'grass',
    floor: 'meadow',
    distance: land.WOODS,
    flats: [
      ...land.MOTTLING,
      ...land.road(land.HIGHWAY, 36),
      land.TUFTS,
      land.hoofprints([-100, 60, 800, 580], 30),
    ],
    props: [
      scatter([pine, pine, birch], [-480, -66, 800, 36], 24, 0.9),
      [at(stump, 350, -30), at(cottage, 640, -62, 0.9), at(tent, 780, -66, 0.9), at(cottage, 920, -62)],
      row([stakes], [470, -30], [1112, -30], 68),
      [at(watchtower, 424, -28), at(watchtower, 1070, -28)],
      row([stakesFlank], [1140, -10], [1140, 750], 17),
      row([stakes], [470, 754], [1112, 754], 68),
      [at(campfire, 1078, 70), at(tent, 1084, 690, -0.9), at(brazier, 414, 756), at(campfire, 250, -30)],
      scatter([pine, pine, stump], LEFT, 30),
      scatter([pine], [1240, -20, 240, 800], 20),
      scatter([stump, bush, pine, rock], [-480, 738, 840, 100], 26),
    ],
  },
  lists: {
    soil: 'grass',
    floor: 'sand',
    distance: land.DOWNS,
    flats: [
      land.TUFTS,
      ['earth', box(-26, -26, 1052, 752)],
      ['sand', box(-18, -18, 1036, 736)],
      ['earth', each(0, 3, 1, (lap) => oval(500, 350, 440 - lap * 16, 250 - lap * 16)), 3],
      ['shade', 'M130 322H870M130 378H870', 26],
      land.hoofprints([90, 290, 820, 120], 34),
      land.hoofprints([20, 20, 960, 660], 30),
    ],
    props: [
      [at(STANDS[0], 270, -30), at(STANDS[1], 500, -30, 1.15), at(STANDS[0], 730, -30)],
      row(PAVILIONS, [-420, -34], [100, -34], 88),
      row(PAVILIONS, [900, -34], [1420, -34], 88),
      [-156, 1156].flatMap((x) => row([...PAVILIONS, lances, horse], [x, 110], [x, 690], 116)),
      [at(lances, -74, 80), at(lances, 1074, 80), at(horse, -80, 690), at(horse, 1080, 690, -1)],
      [-480, 1250].flatMap((x) => scatter([oak, ...PAVILIONS], [x, 60, 230, 700], 10)),
      row([fence], [-10, 734], [1010, 734], 60),
      row([bunting], [-460, 764], [1460, 764], 120),
    ],
  },
  walls: {
    soil: 'grass',
    floor: 'meadow',
    distance: land.DOWNS,
    flats: [
      ...land.MOTTLING,
      land.TUFTS,
      ['paving', box(-1500, -75, 1340, 1700)],
      ...land.road('M250-24C250 160 300 300 480 345S760 320 960 350S1300 330 2500 360', 54),
      land.pebbles([-120, 0, 420, 720], 30),
      land.hoofprints([260, 200, 600, 260], 16),
    ],
    props: [
      row(HOUSES, [-440, -62], [480, -62], 116, 0.72),
      at(church, 420, -56, 0.8),
      row([wall], [-450, -32], [550, -32], 100),
      [at(gate, 250, -30), ...[-146, 160, 340, 600].map((x) => at(tower, x, -28))],
      row([wallFlank], [-146, 70], [-146, 870], 100),
      [at(tower, -146, 270), at(tower, -146, 560)],
      [-270, -370].flatMap((x) => row(HOUSES, [x, 90], [x, 800], 118)),
      [at(trebuchet, 860, -32), at(tent, 980, -44), at(tent, 1080, -32), at(bush, 700, -34)],
      [at(campfire, 1078, 70), at(tent, 1166, 150), at(PAVILIONS[0], 1166, 300), at(tent, 1170, 520, -1)],
      [at(cart, 1084, 690), at(campfire, 1160, 620)],
      scatter([tent, tent, haystack], [1250, -20, 230, 800], 10),
      row([rock, bush, stump, bush], [-70, 746], [560, 750], 104),
      row([tent, barrels, stakes], [680, 756], [1400, 756], 90),
    ],
  },
  citadel: {
    soil: 'paving',
    floor: 'dust',
    distance: land.ROOFS,
    flats: [
      ['shade', FLAGSTONES, 1.5],
      ['sheen', box(-140, 306, 1280, 88) + 'M716-30h88V306h-88z'],
      ['crack', strew('l8 5l-2 7l9 6', LAND, 40), 1],
    ],
    props: [
      row([wall], [-450, -36], [1450, -36], 100),
      [at(keep, 760, -28), at(gate, 130, -32), ...[-146, 40, 220, 480, 1146].map((x) => at(tower, x, -30))],
      [-60, 310, 390, 570, 970, 1050].map((x) => at(hanging, x, -35, 0.85)),
      [350, 612, 908].map((x) => at(brazier, x, -27)),
      [-146, 1146].flatMap((x) => [...row([wallFlank], [x, 70], [x, 770], 100), at(tower, x, 400)]),
      [at(brazier, -74, 70), at(brazier, 1074, 70), at(barrels, -74, 690), at(lances, 1074, 700)],
      row([wall], [-150, 766], [1150, 766], 100),
      [-146, 1146].map((x) => at(tower, x, 780)),
      flanking(HOUSES, 16).filter(({ x }) => Math.abs(x - 500) > 740),
    ],
  },
} satisfies Record<string, Place>;
