// What a feat or a spoken line may ask of a battle.
import type { MissionRules } from '#worker/campaign/campaign.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { distance } from '../rules/hex.ts';
import { enemyOf } from '../rules/map.ts';
import { objectiveOf, objectiveUnits, whereabouts } from '../rules/objective.ts';
import { sitesHeld, totalScore } from '../rules/score.ts';
import type { Setup } from '../rules/setup.ts';
import { firstUnit, headquartersHealth, healthOf, typeOf, unitsEnd, type State } from '../rules/state.ts';
import { isVehicle, type UnitType } from '../rules/units.ts';

function lossesOf(state: State, seat: Seat): UnitType[] {
  const losses: UnitType[] = [];
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) === 0) losses.push(typeOf(state, unit));
  }
  return losses;
}

function targetsLeft(state: State): number {
  const objective = objectiveOf(state);
  return objective?.kind === 'destroy' ? objectiveUnits(state, objective).length : 0;
}

/** For the courier who is nearest, and 0 if there is none. */
function stepsToGoal(state: State): number {
  const objective = objectiveOf(state);
  if (objective?.kind !== 'deliver') return 0;
  const steps = objectiveUnits(state, objective).map((unit) =>
    distance(state.map.grid, whereabouts(state, unit), objective.hex),
  );
  return steps.length > 0 ? Math.min(...steps) : 0;
}

export const measures: MissionRules<Setup, State>['measures'] = {
  sites: { words: { en: 'Mines and wells held', ru: 'Ваших шахт и колодцев' }, of: sitesHeld },
  headquarters: {
    words: { en: 'Health of your headquarters', ru: 'Прочность вашего штаба' },
    of: headquartersHealth,
  },
  'enemy-headquarters': {
    words: { en: 'Health of the enemy’s headquarters', ru: 'Прочность штаба противника' },
    of: (state, seat) => headquartersHealth(state, enemyOf(seat)),
  },
  'units-lost': {
    words: { en: 'Units lost', ru: 'Потеряно юнитов' },
    of: (state, seat) => lossesOf(state, seat).length,
  },
  'vehicles-lost': {
    words: { en: 'Vehicles lost', ru: 'Потеряно машин' },
    of: (state, seat) => lossesOf(state, seat).filter(isVehicle).length,
  },
  'vehicles-destroyed': {
    words: { en: 'Vehicles destroyed', ru: 'Уничтожено машин' },
    of: (state, seat) => lossesOf(state, enemyOf(seat)).filter(isVehicle).length,
  },
  lead: {
    words: { en: 'Lead on points', ru: 'Перевес по очкам' },
    of: (state, seat) => totalScore(state, seat) - totalScore(state, enemyOf(seat)),
  },
  'targets-left': { words: { en: 'Targets left', ru: 'Осталось целей' }, of: targetsLeft },
  'steps-to-goal': {
    words: { en: 'Hexes to the goal of a delivery', ru: 'Гексов до цели доставки' },
    of: stepsToGoal,
  },
};

export const recount: Phrase = {
  en: 'In {turns, plural, one {# turn} other {# turns}} the company destroyed {vehicles_destroyed, plural, =0 {no vehicles} one {# vehicle} other {# vehicles}} and lost {vehicles_lost, plural, =0 {none} other {#}}, and it ended with {sites, plural, =0 {no mine or well} one {# mine or well} other {# mines and wells}}.',
  ru: 'За {turns, plural, one {# ход} few {# хода} other {# ходов}} отряд {vehicles_destroyed, plural, =0 {не подбил ни одной машины} one {подбил # машину} few {подбил # машины} other {подбил # машин}}, {vehicles_lost, plural, =0 {своих не потерял} other {своих потерял #}}. Шахт и колодцев к концу боя: {sites}.',
};
