import { clause } from '#worker/coach/sentences.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import { hexName, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf, siteAt, type GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import { pieceNames, type PieceId, type Resource } from '#worker/games/steam-diesel/rules/units.ts';

/** In Russian: the nominative, the accusative, and the genitive. */
type Role = 'subject' | 'object' | 'goal';
type Named = Pick<Piece, 'id' | 'seat'>;

const FEMININE: readonly PieceId[] = ['infantry', 'turret'];
/** The accusatives that differ from the nominative. */
const OBJECTS: Partial<Record<PieceId, string>> = {
  infantry: 'пехоту',
  engineer: 'инженера',
  builder: 'строителя',
  'diesel-mechanic': 'механика ДВС',
  'steam-mechanic': 'механика по пару',
};
const SITES: Readonly<Record<Resource, Readonly<Record<Role | 'en', string>>>> = {
  fuel: { en: 'mine', subject: 'шахта', object: 'шахту', goal: 'шахты' },
  water: { en: 'well', subject: 'колодец', object: 'колодец', goal: 'колодца' },
};
const HEXES: Phrase = {
  en: '{count, plural, one {# hex} other {# hexes}}',
  ru: '{count, plural, one {# гекс} few {# гекса} other {# гексов}}',
};

export const hexes = (count: number): Phrase => clause(HEXES, { count });

export const amountOf = (count: number, resource: Resource): Phrase => ({
  en: `${count} ${resource}`,
  ru: `${count} ед. ${resource === 'fuel' ? 'топлива' : 'воды'}`,
});

/** For the Russian pronouns of a piece. */
export const genderOf = ({ id }: Named): Values => ({ isShe: FEMININE.includes(id) });

function enemyAdjective(id: PieceId, role: Role): string {
  if (FEMININE.includes(id)) return role === 'object' ? 'вражескую' : 'вражеская';
  return role === 'object' && id in OBJECTS ? 'вражеского' : 'вражеский';
}

/** Names what is on a map, for one side: "the enemy infantry on 3,4". */
export class Labels {
  readonly #map: GameMap;
  readonly #seat: Seat;

  constructor(map: GameMap, seat: Seat) {
    this.#map = map;
    this.#seat = seat;
  }

  hex(hex: Hex): string {
    return hexName(this.#map.grid, hex);
  }

  subject(piece: Named, hex?: Hex): Phrase {
    return this.#piece(piece, 'subject', hex);
  }

  object(piece: Named, hex?: Hex): Phrase {
    return this.#piece(piece, 'object', hex);
  }

  site(hex: Hex, role: Role): Phrase {
    const names = SITES[this.#map.sites[siteAt(this.#map, hex)].resource];
    return this.#placed({ en: `the ${names.en}`, ru: names[role] }, hex);
  }

  #piece({ id, seat }: Named, role: Role, hex?: Hex): Phrase {
    if (id === 'headquarters' && seat === this.#seat) return { en: 'your headquarters', ru: 'ваш штаб' };
    const { en, ru } = pieceNames[id];
    const noun = role === 'object' ? (OBJECTS[id] ?? ru) : ru;
    if (seat !== enemyOf(this.#seat)) return this.#placed({ en: `the ${en}`, ru: noun }, hex);
    return this.#placed({ en: `the enemy ${en}`, ru: `${enemyAdjective(id, role)} ${noun}` }, hex);
  }

  #placed(name: Phrase, hex?: Hex): Phrase {
    if (hex === undefined) return name;
    return { en: `${name.en} on ${this.hex(hex)}`, ru: `${name.ru} на ${this.hex(hex)}` };
  }
}
