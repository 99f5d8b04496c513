import type { BenchResult } from '#worker/ai/definition.ts';
import { figure } from '#worker/cli/bench/measure.ts';
import { hexAt, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { typeOf, unitsOf } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';
import { marchOrders } from '#worker/games/steam-diesel/standing-orders/dispatch.ts';
import { intentAt, type Hand } from '#renderer/games/steam-diesel/input/aim.ts';
import { deployed } from '#tests/games/steam-diesel/standing-orders/play-out.ts';

const MAP_SEEDS = ['1', '2', '3'];
/** Behind the side's own lines, in the centre, and in the enemy's far corner. */
const GOALS = [
  [10, 10],
  [64, 36],
  [124, 68],
];

function cpuMilliseconds<Result>(work: () => Result): [number, Result] {
  const started = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(started);
  return [(user + system) / 1000, result];
}

/** The whole army's march, a ferry in every vehicle, and one more ferry while the rest of the soldiers march. */
function handsOn(seed: string): Hand[] {
  const state = deployed({ Map: '72x128', 'Map-Seed': seed });
  const army = unitsOf(state, WEST);
  const soldiers = army.filter((unit) => !isVehicle(typeOf(state, unit)));
  const marching = marchOrders(state, [], soldiers.slice(1), hexAt(state.map.grid, 60, 5));
  const hand = { state, orders: [], units: army, from: NO_HEX, tool: null, waypoints: [] };
  return [
    hand,
    { ...hand, tool: 'ferry', units: soldiers.slice(0, army.length - soldiers.length) },
    { ...hand, tool: 'ferry', units: soldiers.slice(0, 1), orders: marching },
  ];
}

/** Standing orders on 72×128 with a full army. Each figure is the worst seen, in CPU time. */
export function measureQuotes(): BenchResult[] {
  const worst = { hover: 0, step: 0, quote: 0 };
  for (const hand of MAP_SEEDS.flatMap(handsOn)) {
    for (const [column, row] of GOALS) {
      const [hover, intent] = cpuMilliseconds(() => intentAt(hand, hexAt(hand.state.map.grid, column, row)));
      const work = intent?.proposal?.quote();
      let quote = 0;
      for (let isDone = !work; !isDone;) {
        const [milliseconds, step] = cpuMilliseconds(() => work?.next());
        quote += milliseconds;
        worst.step = Math.max(worst.step, milliseconds);
        isDone = step?.done ?? true;
      }
      worst.hover = Math.max(worst.hover, hover);
      worst.quote = Math.max(worst.quote, quote);
    }
  }
  return [
    figure('order-hover', worst.hover, 'ms'),
    figure('order-quote-step', worst.step, 'ms'),
    figure('order-quote', worst.quote, 'ms'),
  ];
}
