import { verbOf } from '#worker/games/steam-diesel/rules/actions.ts';
import { threatsOf } from '#worker/games/steam-diesel/rules/fire.ts';
import { hexAt, NO_HEX, opposite, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf, partWidth, SEATS, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { kindAt, ownerAt, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import {
  headquartersOf,
  hexOf,
  NO_UNIT,
  seatOf,
  typeOf,
  unitsOf,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';
import { Camera, ZOOM_STEP } from '../board/camera.svelte.ts';
import { mapWords } from '../words/map.ts';
import { panelWords } from '../words/panel.ts';
import { intentAt, type Tool } from './aim.ts';
import { ArmyPlan } from './army-plan.svelte.ts';
import { hasWorkLeft } from './duties.ts';
import type { Intent } from './intent.ts';
import { Later } from './later.svelte.ts';
import { OrderBook } from './order-book.svelte.ts';
import type { SteamDieselSession } from './session.ts';

/** Moving a unit by hand ends its standing order. Firing does not. */
const OVERRIDING_VERBS = ['move', 'board', 'unload'];

/** What the person at the screen has selected and is pointing at. Mouse and keys both act through it. */
export class InputController {
  readonly session: SteamDieselSession;
  readonly orderBook: OrderBook;
  readonly camera: Camera;
  cursor: Hex = $state(NO_HEX);
  tool: Tool | null = $state(null);
  waypoints: readonly Hex[] = $state.raw([]);
  showsThreats = $state(false);

  readonly #musters: readonly ArmyPlan[];
  #units: readonly Unit[] = $state.raw([]);
  #turret: Hex = $state(NO_HEX);
  /** The round of idle units goes on from here, so one that was passed over does not come straight back. */
  #lastSelected: Unit = NO_UNIT;

  /** The selected units that are on the map. An enemy can be selected too, to be looked at. */
  readonly units = $derived.by(() => {
    const { view } = this.session;
    return this.#units.filter(
      (unit) => unitsOf(view, seatOf(view, unit)).includes(unit) && hexOf(view, unit) !== NO_HEX,
    );
  });
  readonly hexes: readonly Hex[] = $derived.by(() => {
    const { view } = this.session;
    const hasTurret = this.#turret !== NO_HEX && kindAt(view, this.#turret) === 'turret';
    return hasTurret ? [this.#turret] : this.units.map((unit) => hexOf(view, unit));
  });
  /** The hex of a lone selected piece, or NO_HEX. */
  readonly from: Hex = $derived(this.hexes.length === 1 ? this.hexes[0] : NO_HEX);
  /** True if the selection takes orders now. */
  readonly commands = $derived.by(() => {
    const { canAct, view } = this.session;
    return canAct && view.phase === 'battle' && this.hexes.some((hex) => ownerAt(view, hex) === view.actor);
  });
  /** Null unless the viewer is deploying. */
  readonly armyPlan = $derived.by(() => {
    const { phase, actor } = this.session.view;
    return phase === 'deployment' && actor === this.session.viewer ? this.#musters[actor] : null;
  });
  readonly threats = $derived.by(() => threatsOf(this.orderBook.calm, enemyOf(this.orderBook.seat)));
  readonly intent = $derived.by(() => (this.session.playback.playing ? null : this.#intentAt(this.cursor)));
  readonly #quoting = $derived.by(() => {
    const proposal = this.intent?.proposal;
    return proposal && new Later(proposal.quote(), proposal.outlooks.length + this.orderBook.orders.length);
  });
  /** What would come of the standing orders under the cursor, once that is known. */
  readonly quoted = $derived(this.#quoting?.result);

  constructor(session: SteamDieselSession) {
    this.session = session;
    this.orderBook = new OrderBook(session);
    this.camera = new Camera(session.setup.map.grid, () => this.home);
    this.#musters = SEATS.map(() => new ArmyPlan(this.orderBook));
  }

  /** The viewer's headquarters or, until it is placed, the middle of their front line. */
  get home(): Hex {
    const { view } = this.session;
    const { grid, size } = view.map;
    const headquarters = headquartersOf(view, this.orderBook.seat);
    if (headquarters !== NO_HEX) return headquarters;
    const ui = hexAt(grid, partWidth(size) - 1, grid.rows / 2);
    return this.orderBook.seat === WEST ? ui : opposite(grid, ui);
  }

  select(units: readonly Unit[]): void {
    this.#units = units;
    this.#lastSelected = units.at(-1) ?? this.#lastSelected;
    this.#turret = NO_HEX;
    this.putDown();
  }

  selectAt(hex: Hex): void {
    const unit = unitAt(this.session.view, hex);
    this.select(unit === NO_UNIT ? [] : [unit]);
    if (hex !== NO_HEX && kindAt(this.session.view, hex) === 'turret') this.#turret = hex;
  }

  /** Selects those of the viewer's units that stand where `isWithin` holds. */
  selectWhere(isWithin: (hex: Hex) => boolean): void {
    const { view } = this.session;
    const onMap = unitsOf(view, this.orderBook.seat).filter((unit) => hexOf(view, unit) !== NO_HEX);
    this.select(onMap.filter((unit) => isWithin(hexOf(view, unit))));
  }

  /** Adds the viewer's unit on `hex` to the group, or takes it out. */
  toggle(hex: Hex): void {
    const { hexes } = this;
    this.selectWhere((other) => hexes.includes(other) !== (other === hex));
  }

  /** Drops the tool and the waypoints. */
  putDown(): void {
    this.tool = null;
    this.waypoints = [];
  }

  /** One step back: the tool or the waypoints, or else the selection. */
  back(): void {
    if (this.tool || this.waypoints.length > 0) this.putDown();
    else this.select([]);
  }

  pointAt(hex: Hex): void {
    this.cursor = hex;
    this.camera.reveal(hex);
  }

  /** Zooms in, or out for a negative number, about the cursor or the selection if that is in view. */
  zoom(steps: number): void {
    const { camera } = this;
    const pivot = [this.cursor, ...this.hexes].find((hex) => hex !== NO_HEX && camera.shows(hex));
    camera.zoomBy(ZOOM_STEP ** steps, pivot === undefined ? undefined : camera.pointOf(pivot));
  }

  selectNextIdle(): void {
    const { idle } = this.orderBook;
    if (idle.length === 0) return this.session.refuse({ phrase: panelWords.noneIdle });
    const { view } = this.session;
    const after = idle.includes(this.from)
      ? idle[idle.indexOf(this.from) + 1]
      : idle.find((hex) => unitAt(view, hex) > this.#lastSelected);
    this.selectAt(after ?? idle[0]);
    this.pointAt(this.from);
  }

  addWaypoint(hex: Hex): void {
    const { commands, units, session } = this;
    if (hex === NO_HEX || !commands) return;
    if (units.length !== 1 || !isVehicle(typeOf(session.view, units[0])))
      return session.refuse({ phrase: mapWords.noWaypoint });
    const before = this.waypoints;
    this.waypoints = before.at(-1) === hex ? before : [...before, hex];
    const intent = this.#intentAt(hex);
    if (intent && !intent.isRefused && intent.events.every(({ kind }) => kind !== 'fired')) return;
    this.waypoints = before;
    if (intent?.isRefused) session.refuse(intent.lines[0]);
  }

  /** A click, or Enter. */
  activate(hex: Hex): void {
    // The preview has already found the roads, which for a large group takes a while.
    const intent = (hex === this.cursor && this.intent) || this.#intentAt(hex);
    if (intent) this.perform(intent);
    else this.selectAt(hex);
  }

  perform({ isRefused, lines, actions, proposal, after }: Intent): void {
    if (isRefused) return this.session.refuse(lines[0]);
    const overrides = actions.some((action) => OVERRIDING_VERBS.includes(verbOf(action)));
    if (proposal) void this.orderBook.give(proposal.outlooks.map(({ order }) => order));
    else void this.orderBook.act(actions, overrides ? this.units : []);
    // A unit with nothing left to do is let go, or the next stray click would send it on a march.
    this.select(after ? this.units.filter((unit) => hasWorkLeft(after, unit)) : []);
  }

  #intentAt(hex: Hex): Intent | null {
    const { session, orderBook, units, from, tool, waypoints } = this;
    if (hex === NO_HEX || !session.canAct) return null;
    if (this.armyPlan) return this.armyPlan.intentAt(hex);
    const hand = { state: orderBook.calm, orders: orderBook.orders, units, from, tool, waypoints };
    return this.commands ? intentAt(hand, hex) : null;
  }
}
