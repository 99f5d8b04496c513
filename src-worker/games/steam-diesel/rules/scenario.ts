import type { Seat } from '#worker/core/game.ts';
import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { parseWholeNumber, wordsOf } from '#worker/core/spelling.ts';
import { directionTo, hexName, NO_HEX, parseHex, type Hex } from './hex.ts';
import { readLabelled, writeLabelled, type Labelled } from './map-headers.ts';
import {
  enemyOf,
  headquartersHexes,
  isContaminated,
  NEUTRAL,
  NO_SITE,
  SEAT_WORDS,
  SEATS,
  SITE_COUNT,
  siteAt,
  type GameMap,
} from './map.ts';
import { engineOf, SOLDIER_IDS, UNIT_IDS, type PieceId, type Resource, type UnitId } from './units.ts';

const words = {
  tooMany: { en: '“{key}” lists more than {max} hexes.', ru: 'В «{key}» больше {max} гексов.' },
  misplaced: {
    en: 'The rules allow no “{label}” on {hex}.',
    ru: 'По правилам «{label}» не может стоять на гексе {hex}.',
  },
  noArmy: {
    en: 'A side that does not deploy needs a headquarters and a unit in “{key}”.',
    ru: 'Стороне без расстановки нужны штаб и хотя бы один юнит в «{key}».',
  },
  noRoom: {
    en: 'The side “{side}” has too few free clean hexes in its part to deploy.',
    ru: 'Стороне «{side}» не хватает свободных чистых гексов в её части карты для расстановки.',
  },
  badStock: {
    en: '“{key}” gives fuel and water, each from 0 to {max}, as in “20 10”.',
    ru: 'В «{key}» указывают топливо и воду, от 0 до {max}, например «20 10».',
  },
  badObjective: {
    en: '“Objective” is a side and then one of “sites 6”, “deliver engineer 18,4”, “destroy diesel-heavy”, “raze” and “survive”.',
    ru: 'В «Objective» указывают сторону, а затем одно из: «sites 6», «deliver engineer 18,4», «destroy diesel-heavy», «raze», «survive».',
  },
  absentUnit: {
    en: 'The objective is about “{id}”, but “{key}” has no such unit.',
    ru: 'В задаче упомянут «{id}», но в «{key}» такого юнита нет.',
  },
} satisfies Record<string, Phrase>;

/** A piece or a trench that is there from the start. `seat` is NEUTRAL for a block or a trench. */
export interface Placement extends Labelled<PieceId | 'trench'> {
  readonly seat: Seat;
}

/**
 * A further way for `seat` to win, which replaces the count of points: at the turn limit that side has won if it
 * only had to survive, and has otherwise lost.
 */
export type Objective = { readonly seat: Seat } & (
  | { readonly kind: 'sites'; readonly count: number }
  /** Bring a soldier of this type to the hex, and keep one alive until then. */
  | { readonly kind: 'deliver'; readonly id: UnitId; readonly hex: Hex }
  /** Destroy all the enemy's units of this type. */
  | { readonly kind: 'destroy'; readonly id: UnitId }
  /** Win in the usual way, in time. */
  | { readonly kind: 'raze' }
  | { readonly kind: 'survive' }
);

export const STYLES = ['steady', 'bold', 'raiding', 'lurking', 'guarding'] as const;
export type Style = (typeof STYLES)[number];

/** What a mission changes in the usual opening and ending. */
export interface Scenario {
  /** Null leaves it to the lots. */
  readonly first: Seat | null;
  /** The sides that buy and place units. What is already on the map is free, and outside the cap. */
  readonly deployers: readonly Seat[];
  readonly placements: readonly Placement[];
  /** For each seat, on top of the second player's bonus. */
  readonly stocks: readonly Readonly<Record<Resource, number>>[];
  readonly objective: Objective | null;
  /** For each seat, how the computer plays it. The rules take no notice. */
  readonly styles: readonly Style[];
}

/** For each side, and again for blocks and trenches. */
export const MOST_PLACEMENTS = 60;
export const MOST_STOCK = 9999;

const START_KEYS = ['West-Start', 'East-Start'];
const STOCK_KEYS = ['West-Stock', 'East-Stock'];
const STYLE_KEYS = ['West-Style', 'East-Style'];
const KEYS = ['First', 'Deploys', 'Works', 'Objective', ...START_KEYS, ...STOCK_KEYS, ...STYLE_KEYS];
const START_LABELS = ['headquarters', 'turret', ...UNIT_IDS] as const;
/** Each word's place is a bit for each seat that deploys. */
const DEPLOYER_WORDS = ['none', ...SEAT_WORDS, 'both'];

const listKey = (seat: Seat): string => START_KEYS[seat] ?? 'Works';

export function unitNamed(word: string | undefined): UnitId | undefined {
  return UNIT_IDS.find((id) => id === word);
}

export function isSoldier(word: string): boolean {
  return SOLDIER_IDS.some((id) => id === word);
}

/** The units that `seat` starts with, in order. */
export function startingUnits(placements: readonly Placement[], seat: Seat): { id: UnitId; hex: Hex }[] {
  return placements.flatMap((placement) => {
    const id = unitNamed(placement.label);
    return id && placement.seat === seat ? [{ id, hex: placement.hex }] : [];
  });
}

function mayStand(map: GameMap, placements: readonly Placement[], placement: Placement): boolean {
  const { label, seat, hex } = placement;
  const others = placements.filter((other) => other !== placement);
  const id = unitNamed(label);
  const sharesWithTrench = (one: Placement, other: Placement): boolean =>
    one.label === 'trench' && isSoldier(other.label);
  const isCrowded = others.some(
    (other) =>
      other.hex === hex && !sharesWithTrench(other, placement) && !sharesWithTrench(placement, other),
  );
  if (isCrowded) return false;
  if (id) return isSoldier(id) || engineOf(id) !== 'fuel' || !isContaminated(map, hex);
  if (label === 'trench') return true;
  if (siteAt(map, hex) !== NO_SITE) return false;
  const headquarters = others.find((other) => other.label === 'headquarters' && other.seat === seat);
  if (label === 'headquarters') return !headquarters && !isContaminated(map, hex);
  return label === 'block' || (!!headquarters && directionTo(map.grid, headquarters.hex, hex) >= 0);
}

function readPlacements(headers: HeaderReader, map: GameMap): Placement[] {
  return [...SEATS, NEUTRAL].flatMap((seat) => {
    const labels = seat === NEUTRAL ? (['block', 'trench'] as const) : START_LABELS;
    const entries = readLabelled<Placement['label']>(headers, listKey(seat), map.grid, labels);
    return entries.map((entry) => ({ ...entry, seat }));
  });
}

function checkPlacements(headers: HeaderReader, map: GameMap, placements: readonly Placement[]): void {
  for (const seat of [...SEATS, NEUTRAL]) {
    if (placements.filter((placement) => placement.seat === seat).length > MOST_PLACEMENTS)
      headers.fail(listKey(seat), words.tooMany, { key: listKey(seat), max: MOST_PLACEMENTS });
  }
  const misplaced = placements.find((placement) => !mayStand(map, placements, placement));
  if (!misplaced) return;
  const values = { label: misplaced.label, hex: hexName(map.grid, misplaced.hex) };
  headers.fail(listKey(misplaced.seat), words.misplaced, values);
}

function readStock(headers: HeaderReader, key: string): Record<Resource, number> {
  const [fuel = null, water = null, ...rest] = wordsOf(headers.value(key, '0 0')).map(parseWholeNumber);
  const isSound = fuel !== null && water !== null && rest.length === 0 && Math.max(fuel, water) <= MOST_STOCK;
  return isSound ? { fuel, water } : headers.fail(key, words.badStock, { key, max: MOST_STOCK });
}

function parseObjective([side, kind, ...rest]: readonly string[], map: GameMap): Objective | null {
  const seat = SEAT_WORDS.indexOf(side);
  const count = parseWholeNumber(rest[0]);
  const id = unitNamed(rest[0]);
  const hex = parseHex(map.grid, rest[1]);
  if (seat < 0) return null;
  if ((kind === 'raze' || kind === 'survive') && rest.length === 0) return { seat, kind };
  if (kind === 'sites' && rest.length === 1 && count && count <= SITE_COUNT) return { seat, kind, count };
  if (kind === 'destroy' && rest.length === 1 && id) return { seat, kind, id };
  if (kind !== 'deliver' || rest.length !== 2 || !id || !isSoldier(id)) return null;
  return hex === NO_HEX ? null : { seat, kind, id, hex };
}

function readObjective(headers: HeaderReader, map: GameMap): Objective | null {
  if (!headers.has('Objective')) return null;
  return (
    parseObjective(wordsOf(headers.value('Objective')), map) ?? headers.fail('Objective', words.badObjective)
  );
}

function checkObjective(headers: HeaderReader, { objective, placements }: Scenario): void {
  if (!objective || !('id' in objective)) return;
  const owner = objective.kind === 'deliver' ? objective.seat : enemyOf(objective.seat);
  if (!startingUnits(placements, owner).some(({ id }) => id === objective.id))
    headers.fail('Objective', words.absentUnit, { id: objective.id, key: START_KEYS[owner] });
}

/** Refuses a side that could never take the field. */
function checkSide(
  headers: HeaderReader,
  map: GameMap,
  placements: readonly Placement[],
  seat: Seat,
  deploys: boolean,
): void {
  const key = START_KEYS[seat];
  const isHoused = placements.some(
    (placement) => placement.seat === seat && placement.label === 'headquarters',
  );
  const isArmed = startingUnits(placements, seat).length > 0;
  if (isHoused && isArmed) return;
  if (!deploys) headers.fail('Deploys', words.noArmy, { key });
  const taken = new Set(placements.map((placement) => placement.hex));
  const room = headquartersHexes(map, seat).filter((hex) => !taken.has(hex)).length;
  if (room < Number(!isHoused) + Number(!isArmed))
    headers.fail(key, words.noRoom, { side: SEAT_WORDS[seat] });
}

/** Whether or not it can be played. */
export function scenarioAsWritten(headers: HeaderReader, map: GameMap): Scenario {
  const deploying = DEPLOYER_WORDS.indexOf(headers.choice('Deploys', DEPLOYER_WORDS, 'both'));
  return {
    first: headers.has('First') ? SEAT_WORDS.indexOf(headers.choice('First', SEAT_WORDS)) : null,
    deployers: SEATS.filter((seat) => deploying & (1 << seat)),
    placements: readPlacements(headers, map),
    stocks: STOCK_KEYS.map((key) => readStock(headers, key)),
    objective: readObjective(headers, map),
    styles: STYLE_KEYS.map((key) => headers.choice(key, STYLES, 'steady')),
  };
}

/** Null for an ordinary game. */
export function readScenario(headers: HeaderReader, map: GameMap): Scenario | null {
  if (!KEYS.some((key) => headers.has(key))) return null;
  const scenario = scenarioAsWritten(headers, map);
  const { placements, deployers } = scenario;
  checkPlacements(headers, map, placements);
  for (const seat of SEATS) checkSide(headers, map, placements, seat, deployers.includes(seat));
  checkObjective(headers, scenario);
  return scenario;
}

function writeObjective(objective: Objective, map: GameMap): string {
  const terms = [
    ...('count' in objective ? [objective.count] : []),
    ...('id' in objective ? [objective.id] : []),
    ...('hex' in objective ? [hexName(map.grid, objective.hex)] : []),
  ];
  return [SEAT_WORDS[objective.seat], objective.kind, ...terms].join(' ');
}

export function writeScenario(
  { first, deployers, placements, stocks, objective, styles }: Scenario,
  map: GameMap,
): Headers {
  const headers: Record<string, string> = {
    ...(objective && { Objective: writeObjective(objective, map) }),
    ...(first !== null && { First: SEAT_WORDS[first] }),
    Deploys: DEPLOYER_WORDS[deployers.reduce((bits, seat) => bits | (1 << seat), 0)],
  };
  for (const seat of [...SEATS, NEUTRAL]) {
    const own = placements.filter((placement) => placement.seat === seat);
    Object.assign(headers, writeLabelled(listKey(seat), map.grid, own));
  }
  for (const [seat, { fuel, water }] of stocks.entries()) {
    if (fuel + water > 0) headers[STOCK_KEYS[seat]] = `${fuel} ${water}`;
  }
  for (const seat of SEATS) if (styles[seat] !== 'steady') headers[STYLE_KEYS[seat]] = styles[seat];
  return headers;
}
