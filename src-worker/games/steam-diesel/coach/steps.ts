import type { HintLines, Step } from '#worker/coach/definition.ts';
import { eventsOf, leastOf, runsOf, sumOf } from '#worker/coach/lists.ts';
import { clause, paragraph, sentence } from '#worker/coach/sentences.ts';
import type { Action } from '#worker/core/game.ts';
import { listOf, type Message } from '#worker/core/phrase.ts';
import { deployedType, END, originOf, verbOf } from '../rules/actions.ts';
import type { GameEvent } from '../rules/events.ts';
import { threatsOf } from '../rules/fire.ts';
import { distance } from '../rules/hex.ts';
import { enemyOf, NEUTRAL, type Site } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import { apply } from '../rules/play.ts';
import { incomeOf, totalScore } from '../rules/score.ts';
import { cloneState, headquartersOf, NO_UNIT, stockOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle, pieceNames, RESOURCES } from '../rules/units.ts';
import { isLastTurn, mostAboveZero, type BattleLine } from './facts.ts';
import { deedOf, ordersIn, tellOrders, type Order } from './orders.ts';
import { Purposes } from './purposes.ts';
import { hexes, Labels } from './words/labels.ts';
import { concernWords, deploymentWords, turnWords } from './words/steps.ts';

function deploymentReason(view: State, actions: readonly Action[]): Message {
  const labels = new Labels(view.map, view.actor);
  if (actions[0] === END) return sentence(deploymentWords.end);
  if (verbOf(actions[0]) === 'headquarters') {
    const hex = originOf(actions[0]);
    const gapTo = (site: Site): number => distance(view.map.grid, hex, site.hex);
    const site = leastOf(
      view.map.sites.filter((_, index) => view.siteOwners[index] === NEUTRAL),
      gapTo,
    );
    return paragraph(
      sentence(deploymentWords.headquarters, {
        hex: labels.hex(hex),
        radius: hexes(view.rules.deploymentRadius),
      }),
      site &&
        sentence(deploymentWords.nearestSite, {
          site: labels.site(site.hex, 'subject'),
          gap: hexes(gapTo(site)),
        }),
    );
  }
  const types = actions.map((action) => deployedType(view.rules, action));
  const kinds = [...new Set(types)];
  const bought = kinds.map((type) =>
    clause(deploymentWords.item, {
      name: pieceNames[type.id],
      count: types.filter((each) => each === type).length,
    }),
  );
  const engines = [...new Set(kinds.map(({ resource }) => resource))];
  return paragraph(
    sentence(deploymentWords.buys, { list: listOf(bought), points: sumOf(types, ({ points }) => points) }),
    isVehicle(types[0])
      ? sentence(deploymentWords.vehicles, { engine: engines.length > 1 ? 'both' : String(engines[0]) })
      : sentence(deploymentWords.soldiers, { damage: types[0].damageToHeadquarters }),
  );
}

/** The headquarters, the vehicles, the soldiers, and the end. */
function deploymentSteps(view: State, plan: readonly Action[]): Step[] {
  const partOf = (action: Action): string | boolean =>
    verbOf(action) === 'deploy' ? isVehicle(deployedType(view.rules, action)) : verbOf(action);
  return runsOf(plan, ([first], next) => partOf(first) === partOf(next)).map((actions) => ({
    actions,
    reason: deploymentReason(view, actions),
  }));
}

/** The worst that the expected reply does. */
function dangerIn({ seat, reply }: BattleLine, labels: Labels): Message {
  const { rules, winner } = reply.after;
  if (winner === enemyOf(seat)) return sentence(turnWords.loses);
  const deed = mostAboveZero(eventsOf(reply, 'fired', 'captured'), (event) => {
    if (event.kind === 'captured') return 1;
    const { id, seat: owner } = event.target;
    if (owner !== seat) return 0;
    const points = rules.unitTypes.find((type) => type.id === id)?.points ?? 0;
    return event.healthLeft === 0 ? 1 + points : event.damage;
  });
  if (!deed) return sentence(turnWords.quiet);
  return sentence(turnWords.expect, { unit: labels.subject(deed.piece), deed: deedOf(labels, deed) });
}

function endingReason(end: State, planned: BattleLine | undefined): Message {
  const seat = end.actor;
  const danger = planned && dangerIn(planned, new Labels(end.map, seat));
  if (isLastTurn(end)) {
    const score = {
      own: totalScore(end, seat),
      other: totalScore(end, enemyOf(seat)),
      isScored: !objectiveOf(end),
    };
    return paragraph(sentence(turnWords.endsLast, score), seat === end.first ? danger : undefined);
  }
  const [fuel, water] = RESOURCES.map(
    (resource) => stockOf(end, seat, resource) + incomeOf(end, seat, resource),
  );
  return paragraph(sentence(turnWords.ends, { fuel, water }), danger);
}

const crewOf = (order: Order): Unit[] =>
  [order.piece.unit, 'vehicle' in order ? order.vehicle.unit : NO_UNIT].filter((unit) => unit !== NO_UNIT);

/** A step is one unit's or one ferry's, and ends with a shot or what is done instead. */
function continues(run: readonly Order[], next: Order): boolean {
  const last = run[run.length - 1];
  if (last.kind !== 'moved' && !('vehicle' in last)) return false;
  // Once a passenger is set down, what the vehicle does next has a reason of its own.
  if (last.kind === 'unloaded') return next.piece.unit === last.piece.unit;
  return crewOf(next).some((unit) => crewOf(last).includes(unit));
}

export function stepsOf(
  view: State,
  plan: readonly Action[],
  lines: HintLines<State, GameEvent> | null,
): Step[] {
  if (view.phase === 'deployment') return deploymentSteps(view, plan);
  const end = cloneState(view);
  const events: GameEvent[] = [];
  for (const action of plan) if (action !== END) apply(end, action, events);
  // Each action but END gives one order.
  const orders = ordersIn(events);
  const labels = new Labels(view.map, view.actor);
  const purposes = new Purposes(view, end, lines);
  let given = 0;
  const steps = runsOf(orders, continues).map((run): Step => {
    given += run.length;
    const wins = given === orders.length && end.winner === view.actor;
    const purpose = wins ? sentence(turnWords.wins) : purposes.of(run[run.length - 1], orders.slice(given));
    return {
      actions: plan.slice(given - run.length, given),
      reason: paragraph(tellOrders(labels, run), purpose),
    };
  });
  return plan.includes(END)
    ? [...steps, { actions: [END], reason: endingReason(end, lines?.planned) }]
    : steps;
}

export function concernIn(view: State): Message {
  const seat = view.actor;
  if (view.phase === 'deployment') return sentence(concernWords.deployment);
  if (threatsOf(view, enemyOf(seat))[headquartersOf(view, seat)] > 0)
    return sentence(concernWords.headquarters);
  if (objectiveOf(view)) return sentence(concernWords.objective);
  if (isLastTurn(view)) return sentence(concernWords.lastTurn);
  return sentence(view.siteOwners.includes(NEUTRAL) ? concernWords.sites : concernWords.quiet);
}
