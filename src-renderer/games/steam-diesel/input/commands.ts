import type { Phrase } from '#worker/core/phrase.ts';
import { argumentOf, standingAction, verbOf } from '#worker/games/steam-diesel/rules/actions.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { deedsAt } from '#worker/games/steam-diesel/rules/listing.ts';
import { isCarrying, typeOf, type State, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';
import { holdOrder } from '#worker/games/steam-diesel/standing-orders/dispatch.ts';
import { isPrize, orderOf } from '#worker/games/steam-diesel/standing-orders/order.ts';
import { panelWords } from '../words/panel.ts';
import type { Tool } from './aim.ts';
import type { InputController } from './controller.svelte.ts';
import { attempt } from './intent.ts';

/** A button of the unit's card, with its key. */
export interface Command {
  readonly id: string;
  readonly key: string;
  readonly label: Phrase;
  /** Whether the selection has such a command at all. */
  readonly suits: (controller: InputController) => boolean;
  /** Whether it can be used now. If not, running it explains why. */
  readonly isReady: (controller: InputController) => boolean;
  readonly run: (controller: InputController) => void;
}

type Qualification = (state: State, unit: Unit, hex: Hex) => boolean;

/** The hexes on which the selected unit can use a tool. */
export function toolHexes({ session, from }: InputController, tool: Tool | null): Hex[] {
  const deeds = from === NO_HEX ? [] : deedsAt(session.view, from);
  return deeds.filter((deed) => verbOf(deed) === tool).map(argumentOf);
}

function lone(qualifies: Qualification): Command['suits'] {
  return ({ session, units, from }) => units.length === 1 && qualifies(session.view, units[0], from);
}

function inPlace(id: 'capture' | 'dig', key: string, qualifies: Qualification): Command {
  const intentOf = ({ session, from }: InputController): ReturnType<typeof attempt> =>
    attempt(session.view, [standingAction(id, from)]);
  return {
    id,
    key,
    label: panelWords[id],
    suits: lone(qualifies),
    isReady: (controller) => !intentOf(controller).isRefused,
    run: (controller) => controller.perform(intentOf(controller)),
  };
}

function take(controller: InputController, tool: Tool): void {
  const wasHeld = controller.tool === tool;
  controller.putDown();
  if (wasHeld) return;
  controller.tool = tool;
  controller.cursor = toolHexes(controller, tool)[0] ?? controller.cursor;
}

function aimed(id: Exclude<Tool, 'ferry'>, key: string, qualifies: Qualification): Command {
  return {
    id,
    key,
    label: panelWords[id],
    suits: lone(qualifies),
    isReady: (controller) => toolHexes(controller, id).length > 0,
    run: (controller) => take(controller, id),
  };
}

const isSoldier: Qualification = (state, unit) => !isVehicle(typeOf(state, unit));
const isBuilder: Qualification = (state, unit) => typeOf(state, unit).id === 'builder';
const hasOrders = ({ units, orderBook }: InputController): boolean =>
  units.some((unit) => orderOf(orderBook.orders, unit));
const always = (): boolean => true;

export const COMMANDS: readonly Command[] = [
  inPlace('capture', 'C', (state, unit, hex) => isSoldier(state, unit, hex) && isPrize(state, unit, hex)),
  inPlace('dig', 'D', (state, unit) => typeOf(state, unit).id === 'engineer'),
  aimed('repair', 'R', (state, unit) => typeOf(state, unit).repairs !== null),
  aimed('block', 'K', isBuilder),
  aimed('clear', 'J', isBuilder),
  aimed('turret', 'Y', isBuilder),
  aimed('board', 'B', isSoldier),
  aimed('unload', 'U', isCarrying),
  {
    id: 'ferry',
    key: 'F',
    label: panelWords.ferry,
    suits: ({ units }) => units.length > 0,
    isReady: always,
    run: (controller) => take(controller, 'ferry'),
  },
  {
    id: 'hold',
    key: 'G',
    label: panelWords.hold,
    suits: ({ units }) => units.length > 0,
    isReady: always,
    run: ({ orderBook, units }) => void orderBook.give(units.map((unit) => holdOrder(orderBook.calm, unit))),
  },
  {
    id: 'cancel',
    key: 'Q',
    label: panelWords.cancel,
    suits: hasOrders,
    isReady: always,
    run: ({ orderBook, units }) => void orderBook.act([], units),
  },
];
