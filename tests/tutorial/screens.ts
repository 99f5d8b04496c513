import { RESIGN, type Action } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
import { cellName, CELLS } from '#worker/games/battlefield/rules/field.ts';
import { NO_SQUAD, squadAt, squadsOf } from '#worker/games/battlefield/rules/state.ts';
import { END_TURN, fire, guard, LEVIATHAN } from '#worker/games/leviathan/rules/actions.ts';
import { planEconomy } from '#worker/games/leviathan/rules/economy.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { BUILDABLE, isWeapon, KIND_NAMES } from '#worker/games/leviathan/rules/kinds.ts';
import { DEEDS, siteShot, type Deed } from '#worker/games/rocket-strike/rules/actions.ts';
import {
  ALL_CELLS,
  cellName as gridCellName,
  parseCell,
} from '#worker/games/rocket-strike/rules/range/grid.ts';
import { SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
import { WEAPONS } from '#worker/games/rocket-strike/rules/range/shots.ts';
import { PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';
import { RUN_ENGINES, RUN_SHELLS, TEND_ROCKET } from '#worker/games/rocket-strike/standing-orders/errands.ts';
import { hexesWithin, hexName, NO_HEX, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
import { destinationsOf } from '#worker/games/steam-diesel/rules/movement.ts';
import { isFree } from '#worker/games/steam-diesel/rules/pieces.ts';
import { hexOf, unitsOf } from '#worker/games/steam-diesel/rules/state.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { InputController as BattleController } from '#renderer/games/battlefield/input/controller.svelte.ts';
import { InputController as ColonyController } from '#renderer/games/leviathan/input/controller.svelte.ts';
import {
  InputController as SquadController,
  TOOLS,
} from '#renderer/games/rocket-strike/input/controller.svelte.ts';
import { deedsOffered } from '#renderer/games/rocket-strike/panel/deeds.ts';
import { Advance } from '#renderer/games/steam-diesel/input/advance.svelte.ts';
import { COMMANDS, toolHexes } from '#renderer/games/steam-diesel/input/commands.ts';
import { InputController as ArmyController } from '#renderer/games/steam-diesel/input/controller.svelte.ts';
import type { SessionView } from '#renderer/play/session/session-view.ts';
import type { Position } from '#renderer/tutorial/facts.ts';
import type { Clicks, Input } from '#renderer/tutorial/tutorial.ts';

/** A game's real input classes, without the components around them. */
interface Screen {
  /** `id` is a test id, or a word for a control that has none. */
  click(id: string): void;
  /** Lets go of whatever is selected. */
  clear(): void;
  /** Every way to a gesture. */
  offers(): Clicks[];
}

const pairs = (firsts: string[], seconds: string[]) =>
  firsts.flatMap((first) => seconds.map((second) => [first, second]));
const alone = (ids: string[]) => ids.map((id) => [id]);
const split = (id: string) => [id.split('-')[0], id.slice(id.indexOf('-') + 1)];

function battlefield(session: BattleController['session']): Screen {
  const command = new BattleController(session);
  const cells = CELLS.map((cell) => `cell-${cellName(cell)}`);
  const squads = squadsOf(session.view, 0).map((squad) => `squad-a${squad + 1}`);
  // Outside a window Svelte caches no derived value, and this one costs a search for each cell.
  const intents = new Map<string, unknown>();
  Object.defineProperty(command, 'intents', {
    get() {
      const key = `${command.selected} ${command.marchOnly}`;
      if (!intents.has(key)) intents.set(key, Reflect.get(BattleController.prototype, 'intents', command));
      return intents.get(key);
    },
  });
  return {
    click(id) {
      if (id === 'end-turn') void session.perform([END_HALF]);
      else if (id === 'auto') command.placeAutomatically();
      else if (id === 'withdraw') command.leave();
      else if (id === 'shift') command.marchOnly = true;
      else if (squads.includes(id)) command.chooseSquad(squads.indexOf(id));
      else command.chooseCell(cells.indexOf(id));
    },
    clear() {
      command.select(NO_SQUAD);
      command.marchOnly = false;
    },
    offers() {
      const targets = cells.filter((_, cell) => squadAt(session.view, 1, cell) !== NO_SQUAD);
      return [
        ...alone(['end-turn', 'auto']),
        ...pairs(squads, [...cells, 'withdraw']),
        ...pairs(squads, targets).map((clicks) => ['shift', ...clicks]),
      ];
    },
  };
}

function leviathan(session: ColonyController['session']): Screen {
  const controls = new ColonyController(session);
  const grid = gridOf(session.setup);
  const cells = grid.cells.map((cell) => `cell-${grid.name(cell)}`);
  let kept = 0;
  return {
    click(id) {
      const [kind, name] = split(id);
      if (id === 'end-turn') void session.perform([END_TURN]);
      else if (id === 'run-economy') void session.perform(planEconomy(session.view, kept).actions);
      else if (id === 'guard') void session.perform([guard(controls.weapon ?? 0)]);
      else if (id === 'fire-at-leviathan') void session.perform([fire(controls.weapon ?? 0, LEVIATHAN)]);
      else if (kind === 'keep') kept = Number(name);
      else if (kind === 'build') controls.pickBlueprint(KIND_NAMES.indexOf(name));
      else controls.activate(cells.indexOf(id));
    },
    clear() {
      controls.putDown();
      kept = 0;
    },
    offers() {
      const weapons = cells.filter((_, cell) => isWeapon(session.view.kind[cell]));
      return [
        ...alone(['end-turn', ...cells]),
        ...pairs(
          [0, 1, 2, 3, 4, 5].map((energy) => `keep-${energy}`),
          ['run-economy'],
        ),
        ...pairs(
          BUILDABLE.map((kind) => `build-${KIND_NAMES[kind]}`),
          cells,
        ),
        ...pairs(weapons, [...cells, 'guard', 'fire-at-leviathan']),
      ];
    },
  };
}

/** Each click on a far hex has a road worked out, so the quick sweep takes one of those in this many. */
const FAR_HEX_STRIDE = process.env.FULL_SWEEP ? 1 : 97;

function steamDiesel(session: ArmyController['table']): Screen {
  const controller = new ArmyController(session);
  const { orderBook } = controller;
  const { view } = session;
  const { grid, sites } = view.map;
  const idOf = (hex: number) => `hex-${hexName(grid, hex)}`;
  const landmarks = [...view.pieces.keys()].filter(
    (hex) => !isFree(view, hex) || sites.some((site) => site.hex === hex) || hex % FAR_HEX_STRIDE === 0,
  );

  function offersOf(unit: number): Clicks[] {
    const from = hexOf(view, unit);
    const near = [...hexesWithin(grid, from, 1), ...destinationsOf(view, unit).map(({ hex }) => hex)];
    controller.select([unit]);
    const commands = COMMANDS.filter(({ suits }) => suits(controller)).flatMap(({ id }) => {
      const hexes = id === 'ferry' ? landmarks : toolHexes(controller, id as never);
      return [[`command-${id}`], ...pairs([`command-${id}`], hexes.map(idOf))];
    });
    const detours = pairs(
      hexesWithin(grid, from, 1).map((hex) => `waypoint-${hexName(grid, hex)}`),
      hexesWithin(grid, from, 2)
        .filter((hex) => near.includes(hex) && near.length > 13)
        .map(idOf),
    );
    const clicks = alone([...new Set([...near, ...landmarks])].map(idOf));
    return [...clicks, ...commands, ...detours].map((rest) => [idOf(from), ...rest]);
  }

  return {
    click(id) {
      const [kind, name] = split(id);
      if (id === 'end-turn') void orderBook.endTurn();
      else if (id === 'advance') new Advance(orderBook).toggle();
      else if (id === 'carry-on') void orderBook.carryOn();
      else if (id === 'all') controller.selectWhere(() => true);
      else if (kind === 'waypoint') controller.addWaypoint(parseHex(grid, name));
      else if (kind === 'command') COMMANDS.find((command) => command.id === name)!.run(controller);
      else controller.activate(parseHex(grid, name));
    },
    clear: () => controller.select([]),
    offers: () => [
      ...alone(['end-turn', 'advance', 'carry-on']),
      ...pairs(['all'], ['command-hold', 'command-cancel', ...sites.map(({ hex }) => idOf(hex))]),
      ...unitsOf(view, 0)
        .filter((unit) => hexOf(view, unit) !== NO_HEX)
        .flatMap(offersOf),
    ],
  };
}

const ERRANDS: Record<string, number | null> = {
  shells: RUN_SHELLS,
  engines: RUN_ENGINES,
  rocket: TEND_ROCKET,
  none: null,
};

function rocketStrike(session: SquadController['session']): Screen {
  const commander = new SquadController(session);
  const [squads] = session.view.squads;
  const strikes = new Map(
    WEAPONS.flatMap((weapon) => SITES.map((site) => [`strike-${weapon}-${site}`, siteShot(weapon, site)])),
  );
  return {
    click(id) {
      const [kind, name] = split(id);
      const squad = commander.squad!;
      if (id === 'end-turn') commander.endTurn();
      else if (id === 'wait') commander.obeyStandingOrders();
      else if (kind === 'strike') void session.perform([strikes.get(id)!]);
      else if (kind === 'tool') commander.chooseTool(name as never);
      else if (kind === 'cell') commander.pickCell(parseCell(name.slice(2)));
      else if (kind === 'place') commander.pickPlace(PLACE_WORDS.indexOf(name));
      else if (kind === 'deed') commander.order(squad, DEEDS[squad][name as Deed]);
      else if (kind === 'errand') commander.setErrand(squad, ERRANDS[name]);
      else commander.pickSquad(squads[Number(id.at(-1)) - 1]);
    },
    clear: () => commander.choose(null),
    offers: () => [
      ...alone(['end-turn', 'wait', ...strikes.keys()]),
      ...pairs(
        TOOLS.map((tool) => `tool-${tool}`),
        ALL_CELLS.map((cell) => `cell-1-${gridCellName(cell)}`),
      ),
      ...squads.flatMap((squad, index) =>
        pairs(
          [`roster-${index + 1}`],
          [
            ...PLACE_WORDS.map((place) => `place-${place}`),
            ...deedsOffered(session.view, squad).map((deed) => `deed-${deed}`),
            ...Object.keys(ERRANDS).map((errand) => `errand-${errand}`),
          ],
        ),
      ),
    ],
  };
}

const SCREENS: Record<string, (session: never) => Screen> = {
  battlefield,
  leviathan,
  'steam-diesel': steamDiesel,
  'rocket-strike': rocketStrike,
};

/** A screen on a table that plays nothing, and only catches what is handed to it. */
function openScreen({ match, note }: Pick<Position, 'match' | 'note'>) {
  const { game, log, opening } = match;
  const view = match.view(0);
  let caught: Input | null = null;
  const session = {
    ...{ game, note, view, setup: opening.setup, viewer: 0, actor: 0, outcome: null },
    ...{
      canAct: true,
      isSettled: true,
      canRedo: false,
      playback: { playing: false, isPast: false, position: log.length },
    },
    whyNot: (action: Action) => whyIllegal(game, view, action),
    refuse: () => {},
    dismissRefusal: () => {},
    ownExtra: () => undefined,
    perform: async (actions: readonly Action[], newNote?: Json) => {
      caught = { actions, note: newNote };
      return false;
    },
  } satisfies Partial<Record<keyof SessionView, unknown>>;
  const screen = SCREENS[game.id](session as never);

  function inputOf(clicks: Clicks): Input | null {
    caught = null;
    screen.clear();
    for (const id of clicks) {
      if (id === 'resign') void session.perform([RESIGN]);
      else screen.click(id);
    }
    return caught;
  }
  return { inputOf, offers: () => [['resign'], ...screen.offers()] };
}

export function inputOf(position: Pick<Position, 'match' | 'note'>, clicks: Clicks): Input | null {
  return openScreen(position).inputOf(clicks);
}

/** Each different gesture that the screen can make, legal or not, with the first clicks that make it. */
export function everyInput(position: Position): (Input & { clicks: Clicks })[] {
  const screen = openScreen(position);
  const inputs = new Map<string, Input & { clicks: Clicks }>();
  for (const clicks of screen.offers()) {
    const input = screen.inputOf(clicks);
    const key = JSON.stringify(input);
    if (input && !inputs.has(key)) inputs.set(key, { ...input, clicks });
  }
  return [...inputs.values()];
}
