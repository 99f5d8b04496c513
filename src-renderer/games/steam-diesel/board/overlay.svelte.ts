import { isAttackable, mayFire, targetsFrom, type Target } from '#worker/games/steam-diesel/rules/fire.ts';
import { hexesWithin, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { destinationsOf } from '#worker/games/steam-diesel/rules/movement.ts';
import { LONGEST_ROUTE } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { incomeOf } from '#worker/games/steam-diesel/rules/score.ts';
import {
  isCarrying,
  seatOf,
  stockOf,
  typeOf,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { affordableSteps } from '#worker/games/steam-diesel/rules/units.ts';
import { unitsUnder } from '#worker/games/steam-diesel/standing-orders/order.ts';
import type { Outlook } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import { ENAMEL } from '../art/colours.ts';
import { objectiveHexes } from '../campaign/objective.ts';
import { attack } from '../input/aim.ts';
import { toolHexes } from '../input/commands.ts';
import type { InputController } from '../input/controller.svelte.ts';
import { rehearse } from '../input/intent.ts';
import { latestTurns } from '../input/session.ts';
import type { Brush } from './brush.ts';
import { outlineOf } from './geometry.ts';
import {
  drawPlan,
  drawRoads,
  drawScreen,
  drawStar,
  drawTarget,
  drawThreatNumbers,
  networkOf,
} from './marks.ts';

/** The threat overlay deepens at each of these amounts of damage. */
const THREAT_LEVELS = [1, 8, 18];
const LONGEST_STRIKE = LONGEST_ROUTE + 2;

function stepsNextTurn(state: State, unit: Unit): number {
  const type = typeOf(state, unit);
  const seat = seatOf(state, unit);
  const stock = type.resource
    ? stockOf(state, seat, type.resource) + incomeOf(state, seat, type.resource)
    : 0;
  return affordableSteps(type, stock, isCarrying(state, unit));
}

/** The hexes to light up: where a unit can start, use its tool or go. */
function litHexes(controller: InputController): readonly Hex[] {
  const { orderBook, session, armyPlan, units, tool, from } = controller;
  if (session.playback.playing || session.outcome) return [];
  if (armyPlan) return session.canAct ? armyPlan.hexes : [];
  if (tool) return toolHexes(controller, tool);
  if (units.length !== 1) return [];
  const [unit] = units;
  const steps =
    seatOf(orderBook.calm, unit) === orderBook.calm.actor ? undefined : stepsNextTurn(orderBook.calm, unit);
  const destinations = destinationsOf(orderBook.calm, unit, steps).map(({ hex }) => hex);
  return destinations.length > 0 ? [from, ...destinations] : [];
}

/** What the selected piece has in range, and what it could hit after a move. */
function targetsOf({ orderBook, session, commands, from, tool }: InputController): Omit<Target, 'action'>[] {
  const state = orderBook.calm;
  if (!commands || tool || from === NO_HEX || session.playback.playing || !mayFire(state, from)) return [];
  const screened = targetsFrom(state, from).filter(({ screenedBy }) => screenedBy.length > 0);
  const open = hexesWithin(state.map.grid, from, LONGEST_STRIKE)
    .filter((hex) => isAttackable(state, state.actor, hex))
    .flatMap((hex) => attack(state, from, hex).events.filter((event) => event.kind === 'fired'))
    .map(({ to, damage, healthLeft }) => ({ hex: to, damage, destroys: healthLeft === 0, screenedBy: [] }));
  return [...screened, ...open];
}

/** All that is drawn on the map to help the player. Shapes are worked out when things change, not for each frame. */
export class Overlay {
  readonly #controller: InputController;

  readonly #lit = $derived.by(() => this.#outline(litHexes(this.#controller)));
  readonly #targets = $derived.by(() => targetsOf(this.#controller));
  readonly #threatZones = $derived.by(() => {
    const { threats } = this.#controller;
    return THREAT_LEVELS.map((level) =>
      this.#outline([...threats.keys()].filter((hex) => threats[hex] >= level)),
    );
  });
  readonly #network = $derived.by(() => networkOf(this.#controller.session.setup.map.grid, this.#roads));
  readonly #stakes = $derived.by(() => objectiveHexes(this.#controller.session.view));
  readonly #hint = $derived.by(() => {
    const { view, hint } = this.#controller.session;
    return hint ? rehearse(view, hint).events : [];
  });
  /** The tracks that the other side's last turn left. */
  readonly #trails = $derived.by(() => {
    const { session } = this.#controller;
    if (session.playback.playing) return [];
    const { actor } = session.view;
    return latestTurns(session, 2).flatMap((event) =>
      event.kind === 'moved' && event.piece.seat !== actor ? event : [],
    );
  });

  constructor(controller: InputController) {
    this.#controller = controller;
  }

  drawUnderPieces(brush: Brush): void {
    const { showsThreats, commands, armyPlan, orderBook, session, units, hexes } = this.#controller;
    const { danger, reach, light } = brush.scheme;
    if (showsThreats) {
      this.#threatZones.forEach((zone, level) =>
        brush.region(zone, { colour: danger, tint: 0.12, width: level ? 0 : 1.5 }),
      );
      drawThreatNumbers(brush, this.#controller.threats);
    }
    for (const { path, piece } of this.#trails) {
      const points = path.map((hex) => brush.at(hex));
      brush.faded(0.55, () =>
        brush.line(points, ENAMEL.seats[piece.seat], brush.size / 7, [0, brush.size / 4]),
      );
    }
    const isEnemy =
      !commands && !armyPlan && units.some((unit) => seatOf(session.view, unit) !== orderBook.seat);
    brush.region(this.#lit, { colour: light, tint: 1, width: 0 });
    brush.region(this.#lit, { colour: isEnemy ? danger : reach, width: 1.5 });
    for (const hex of this.#stakes) brush.hex(hex, { colour: ENAMEL.brass, width: brush.size / 4 });
    brush.faded(0.7, () => brush.region(this.#network, { colour: reach, width: 1 }));
    for (const { hex, screenedBy } of this.#targets) {
      brush.hex(hex, { colour: screenedBy.length > 0 ? ENAMEL.neutral : danger, tint: 0.9, width: 4 });
    }
    for (const hex of hexes) {
      brush.faded(0.3, () => brush.disc(brush.at(hex), brush.size * 0.76, reach));
      brush.disc(brush.at(hex), brush.size * 0.6, reach);
    }
    const { cursor, intent } = this.#controller;
    if (cursor !== NO_HEX) brush.hex(cursor, { colour: intent?.isRefused ? danger : brush.scheme.cursor });
  }

  drawOverPieces(brush: Brush): void {
    const { intent, quoted, orderBook, waypoints, units } = this.#controller;
    const { reach, hint } = brush.scheme;
    for (const hex of this.#stakes) drawStar(brush, hex);
    const { grid } = orderBook.calm.map;
    const selected = this.#roads.filter(({ order }) =>
      unitsUnder(order).some((unit) => units.includes(unit)),
    );
    if (!intent?.proposal) drawRoads(brush, grid, selected, orderBook.quotes);
    for (const target of this.#targets) drawTarget(brush, target);
    drawPlan(brush, this.#hint, hint);
    for (const waypoint of waypoints) brush.disc(brush.at(waypoint), brush.size / 6, reach);
    if (intent) {
      drawPlan(brush, intent.events, reach);
      if (intent.proposal) drawRoads(brush, grid, intent.proposal.outlooks, quoted?.quotes);
      if (intent.screened) drawScreen(brush, intent.screened.from, intent.screened);
    }
  }

  get #roads(): readonly Outlook[] {
    const { session, orderBook } = this.#controller;
    return session.playback.playing ? [] : orderBook.outlooks;
  }

  #outline(hexes: readonly Hex[]): Path2D {
    return outlineOf(this.#controller.session.setup.map.grid, hexes, 0.3);
  }
}
