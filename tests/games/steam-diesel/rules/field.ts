import { ActionList } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import { readAction } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import { RecordError } from '#worker/core/record-error.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import { hexName, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, siteAt, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import {
  describePiece,
  isFree,
  putBlock,
  putTurret,
  unitAt,
} from '#worker/games/steam-diesel/rules/pieces.ts';
import { addStock, addUnit, setHealth, stockOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import type { Resource, UnitId } from '#worker/games/steam-diesel/rules/units.ts';

/** A clean skirmish map, with its sites along the top and bottom rows. */
export const PLAIN: Headers = {
  Mines: 'west 2,0 east 25,17 neutral 9,0 18,17 13,0',
  Wells: 'west 2,17 east 25,0 neutral 9,17 18,0 14,17',
};

/** A state that is played and read in the record's notation. */
export class Field {
  readonly state: State;
  events: GameEvent[] = [];

  constructor(headers: Headers = {}) {
    this.state = steamDiesel.createState(newOpening(steamDiesel, { ...PLAIN, ...headers }, 1).setup);
  }

  /** Lines are separated by semicolons. Throws the refusal of an illegal one. */
  play(lines: string) {
    this.events = [];
    for (const line of lines.split(';')) {
      steamDiesel.apply(this.state, readAction(steamDiesel, this.state, line), this.events);
    }
    return this;
  }

  /** The English refusal, or null if the line is legal. */
  refusal(line: string) {
    try {
      readAction(steamDiesel, this.state, line);
      return null;
    } catch (error) {
      if (error instanceof RecordError) return error.message;
      throw error;
    }
  }

  listed(start: string) {
    const list = new ActionList();
    steamDiesel.listActions(this.state, list);
    const lines = list.toArray().map((action) => steamDiesel.formatAction(this.state, action));
    return lines.filter((line) => line.startsWith(start));
  }

  hex(name: string) {
    return parseHex(this.state.map.grid, name);
  }

  name(hex: number) {
    return hexName(this.state.map.grid, hex);
  }

  unit(name: string) {
    return unitAt(this.state, this.hex(name));
  }

  /** Such as `diesel-light 12`, or `free`. */
  at(name: string) {
    if (isFree(this.state, this.hex(name))) return 'free';
    const { id, health } = describePiece(this.state, this.hex(name));
    return `${id} ${health}`;
  }

  owner(name: string) {
    return ['neutral', 'west', 'east'][this.state.siteOwners[siteAt(this.state.map, this.hex(name))] + 1];
  }

  /** Fuel, then water. */
  stock(seat = WEST) {
    return [stockOf(this.state, seat, 'fuel'), stockOf(this.state, seat, 'water')];
  }

  setStock(seat: number, resource: Resource, amount: number) {
    addStock(this.state, seat, resource, amount - stockOf(this.state, seat, resource));
    return this;
  }

  /** `pieces` reads like `infantry 3,4; steam-car 5,6 2; block 7,7`, where a last number is the health. */
  put(seat: number, pieces: string) {
    for (const piece of pieces.split(';').filter((text) => text.trim())) {
      const [id, name, health] = piece.trim().split(' ');
      const hex = this.hex(name);
      if (id === 'block') putBlock(this.state, hex, this.state.rules.blockHealth);
      else if (id === 'turret') putTurret(this.state, seat, hex);
      else if (id === 'trench') this.state.trenches[hex] = 1;
      else {
        const unit = addUnit(this.state, seat, this.state.rules.units[id as UnitId], hex);
        if (health) setHealth(this.state, unit, Number(health));
      }
    }
    return this;
  }
}

/** West's first turn, with 40 of each resource. The headquarters stand on 2,8 and 25,9. */
export function battle(west: string, east = 'infantry 27,17', headers: Headers = {}) {
  const field = new Field(headers).play('lots west; headquarters 2,8').put(WEST, west);
  field.play('end; headquarters 25,9').put(EAST, east).play('end');
  return field.setStock(WEST, 'fuel', 40).setStock(WEST, 'water', 40);
}
