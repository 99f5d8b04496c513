import type { HintLines } from '#worker/coach/definition.ts';
import { eventsOf, leastOf } from '#worker/coach/lists.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { GUN_RANGE } from '../ai/distance-cache.ts';
import { TUNING } from '../ai/policy/tuning.ts';
import type { GameEvent } from '../rules/events.ts';
import { threatsOf } from '../rules/fire.ts';
import { distance, type Hex } from '../rules/hex.ts';
import { enemyOf, NEUTRAL, NO_SITE, siteAt } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import { describeUnit, type Piece } from '../rules/pieces.ts';
import { headquartersOf, healthOf, hexOf, typeOf, unitsOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle, needsCleanGround } from '../rules/units.ts';
import {
  cleanRoadsTo,
  nearestOf,
  needsHex,
  screensOf,
  soldiersOf,
  standOf,
  vehiclesOf,
  type BattleLeg,
  type Shot,
} from './facts.ts';
import { deedOf, type Order } from './orders.ts';
import { amountOf, genderOf, hexes, Labels } from './words/labels.ts';
import { purposeWords as words } from './words/steps.ts';

/** Somewhere that a unit may be making for, with the words for why. */
interface Landmark {
  readonly hex: Hex;
  readonly phrase: Phrase;
  readonly name?: Phrase;
}

/** Finds the reason for each order of one plan. What is costly on a large map is worked out once. */
export class Purposes {
  readonly #start: State;
  /** Once all of the plan's orders are given. */
  readonly #end: State;
  readonly #idleReply: Pick<BattleLeg, 'events'>;
  readonly #expectedShots: readonly Shot[];
  readonly #labels: Labels;
  readonly #threats: Uint16Array;
  readonly #roads: Int16Array;

  constructor(start: State, end: State, lines: HintLines<State, GameEvent> | null) {
    const enemy = enemyOf(start.actor);
    this.#start = start;
    this.#end = end;
    this.#idleReply = lines?.idle.reply ?? { events: [] };
    this.#expectedShots = lines ? eventsOf(lines.planned.reply, 'fired') : [];
    this.#labels = new Labels(start.map, start.actor);
    this.#threats = threatsOf(end, enemy);
    this.#roads = cleanRoadsTo(start, headquartersOf(start, enemy));
  }

  /** For a step that ends with `order`, and is followed by `later`. */
  of(order: Order, later: readonly Order[]): Message {
    const { rules } = this.#start;
    switch (order.kind) {
      case 'fired':
        return this.#ofShot(order, later);
      case 'captured':
        return sentence(words.yields, {
          income: amountOf(rules.yields[order.resource], order.resource),
          isHeld: order.owner === NEUTRAL,
        });
      case 'dug': {
        const { damage, trenchFactor } = rules.units.infantry;
        return sentence(words.trench, { damage, entrenched: damage * trenchFactor });
      }
      case 'built':
        return sentence(order.target.kind === 'turret' ? words.turret : words.block, {
          damage: rules.turretDamage,
          screens: rules.worksScreen,
        });
      case 'cleared':
        return sentence(words.opens);
      case 'repaired':
        return sentence(words.mended, {
          health: order.target.health + order.amount,
          full: typeOf(this.#start, order.target.unit).health,
        });
      default:
        return this.#ofMove(order.piece, later);
    }
  }

  #ofShot({ target, to, healthLeft }: Shot, later: readonly Order[]): Message {
    const gender = genderOf(target);
    if (healthLeft > 0) {
      const falls = eventsOf({ events: later }, 'fired').some(
        (shot) => shot.to === to && shot.healthLeft === 0,
      );
      return sentence(words.weakens, { ...gender, health: healthLeft, falls, kind: target.kind });
    }
    if (later.some((order) => needsHex(this.#start, order, to))) return sentence(words.makesWay);
    if (target.kind !== 'unit') return sentence(words.opens);
    const deed = eventsOf(this.#idleReply, 'fired', 'captured').find(
      ({ piece }) => piece.unit === target.unit,
    );
    if (!deed) return sentence(words.scores, { points: typeOf(this.#start, target.unit).points });
    const prey =
      deed.kind === 'fired'
        ? this.#labels.object(deed.target, deed.to)
        : this.#labels.site(deed.hex, 'object');
    return sentence(words.forestalls, { ...gender, kind: deed.kind, prey });
  }

  #ofMove(piece: Piece, later: readonly Order[]): Message {
    const [start, end, labels, { unit }] = [this.#start, this.#end, this.#labels, piece];
    const [from, to] = [standOf(start, unit), standOf(end, unit)];
    const named = { ...genderOf(piece), unit: labels.subject(piece) };
    const deed = later.findLast(
      (order) => order.piece.unit === unit || ('vehicle' in order && order.vehicle.unit === unit),
    );
    if (deed && 'vehicle' in deed) return sentence(words.ferriesLater);
    if (deed) return sentence(words.actsLater, { ...named, deed: deedOf(labels, deed) });

    // What the enemy would do to an idle army, with the pieces that the plan leaves it.
    const idleShots = eventsOf(this.#idleReply, 'fired').filter(
      (shot) => shot.piece.kind !== 'unit' || healthOf(end, shot.piece.unit) > 0,
    );
    const hit = idleShots.find(({ target }) => target.unit === unit);
    if (hit && from !== to && this.#expectedShots.every(({ target }) => target.unit !== unit))
      return sentence(words.escapes, {
        ...named,
        from: labels.hex(from),
        shooter: labels.subject(hit.piece),
      });
    const screened = idleShots.find(
      (shot) => end.pieces[shot.to] === start.pieces[shot.to] && screensOf(end, shot).includes(to),
    );
    if (screened)
      return sentence(words.screens, {
        target: labels.object(screened.target, screened.to),
        from: labels.hex(screened.from),
      });
    const isDriven = isVehicle(typeOf(start, unit));
    if (isDriven && this.#threats[from] > 0 && this.#threats[to] === 0) return sentence(words.outOfReach);
    if (!isDriven && hexOf(end, unit) === to && siteAt(end.map, to) !== NO_SITE)
      return sentence(words.holds, { ...named, site: labels.site(to, 'object') });
    return this.#ofMarch(unit, from, to) ?? this.#ofShift(unit, from, to, later);
  }

  /** The nearest of the landmarks that the unit gets closer to. */
  #ofMarch(unit: Unit, from: Hex, to: Hex): Message | undefined {
    const { grid } = this.#end.map;
    const neared = this.#landmarksOf(unit).filter(
      ({ hex }) => distance(grid, to, hex) < distance(grid, from, hex),
    );
    const goal = leastOf(neared, ({ hex }) => distance(grid, to, hex));
    return goal && sentence(goal.phrase, { gap: hexes(distance(grid, to, goal.hex)), goal: goal.name ?? '' });
  }

  #ofShift(unit: Unit, from: Hex, to: Hex, later: readonly Order[]): Message {
    const end = this.#end;
    if (later.some((order) => needsHex(this.#start, order, from))) return sentence(words.makesWay);
    if (needsCleanGround(typeOf(end, unit)) && this.#roads[to] < this.#roads[from])
      return sentence(words.detours, { gap: hexes(this.#roads[to]) });
    if (from === to) return sentence(words.rides);
    const nearest = nearestOf(end, unitsOf(end, enemyOf(this.#start.actor)), to);
    return sentence(words.waits, { gap: hexes(nearest?.gap ?? 0), threat: this.#threats[to] });
  }

  #landmarksOf(unit: Unit): Landmark[] {
    const [end, labels, seat] = [this.#end, this.#labels, this.#start.actor];
    const type = typeOf(end, unit);
    const onUnits = (units: Unit[], phrase: Phrase): Landmark[] =>
      units.map((other) => {
        const hex = standOf(end, other);
        return { hex, phrase, name: labels.subject(describeUnit(end, other), hex) };
      });
    const isHurt = (vehicle: Unit): boolean => healthOf(end, vehicle) < typeOf(end, vehicle).health;
    const home = headquartersOf(end, seat);
    const enemies = unitsOf(end, enemyOf(seat));
    const isRaided = (nearestOf(end, enemies, home)?.gap ?? Infinity) <= TUNING.alarm;
    const objective = objectiveOf(end);
    if (objective?.kind === 'deliver' && objective.seat === seat && objective.id === type.id)
      return [{ hex: objective.hex, phrase: words.toObjective }];

    const shared: Landmark[] = [
      { hex: headquartersOf(end, enemyOf(seat)), phrase: words.toHeadquarters },
      ...(isRaided ? [{ hex: home, phrase: words.toDefend }] : []),
      ...(type.id === 'builder' ? [{ hex: home, phrase: words.toBuild }] : []),
      ...end.map.sites
        .filter((_, site) => end.siteOwners[site] !== seat)
        .map(({ hex }) => ({
          hex,
          phrase: isVehicle(type) ? words.toCover : words.toSite,
          name: labels.site(hex, 'subject'),
        })),
    ];
    if (!isVehicle(type)) {
      const charges = vehiclesOf(end, seat).filter(
        (vehicle) => typeOf(end, vehicle).resource === type.repairs,
      );
      return [...onUnits(charges, words.toTend), ...shared];
    }
    const mechanics = soldiersOf(end, seat).filter(
      (soldier) => isHurt(unit) && typeOf(end, soldier).repairs === type.resource,
    );
    const isNear = (other: Unit): boolean =>
      distance(end.map.grid, standOf(end, other), standOf(end, unit)) <= type.steps + GUN_RANGE;
    return [
      ...onUnits(mechanics, words.toMechanic),
      ...onUnits(enemies.filter(isNear), words.toEnemy),
      ...shared,
    ];
  }
}
