import type { Action } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import * as actions from '#worker/games/leviathan/rules/actions.ts';
import { amplifiersBeside } from '#worker/games/leviathan/rules/economy.ts';
import { forecastTurns, tryAction, type Trial } from '#worker/games/leviathan/rules/forecast.ts';
import { isWon } from '#worker/games/leviathan/rules/goals.ts';
import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import * as kinds from '#worker/games/leviathan/rules/kinds.ts';
import { nameOf } from '#worker/games/leviathan/rules/kinds.ts';
import { armourAt, type State } from '#worker/games/leviathan/rules/state.ts';
import { GAIN } from './cues.ts';

/** One line of what an action would do. */
export interface PreviewLine extends Message {
  readonly tone?: 'good' | 'bad';
}

const words = {
  base: {
    en: 'At its first speed the Leviathan {turns, plural, =0 {does not get here in time} other {gets here on turn #}}.',
    ru: 'Если Левиафан не ускорится, он {turns, plural, =0 {сюда не успеет} other {дойдёт сюда на #-м ходу}}.',
  },
  build: {
    en: '{name}, for {cost, plural, one {# material} other {# materials}}',
    ru: '{name} за {cost, plural, one {# материал} few {# материала} other {# материалов}}',
  },
  amplified: {
    en: 'Beside {count, plural, one {an amplifier} other {# amplifiers}}',
    ru: 'Рядом {count, plural, one {# усилитель} other {# усилителя}}',
  },
  ambushed: {
    en: 'The {lair, select, hive {hive} other {nest}} at {cell} will destroy it at once.',
    ru: '{lair, select, hive {Улей} other {Гнездо}} на {cell} сразу уничтожит постройку.',
  },
  attacked: {
    en: 'It will be attacked at once, and will survive.',
    ru: 'Постройку сразу атакуют, но она устоит.',
  },
  provokes: {
    en: 'It will provoke an attack on another building.',
    ru: 'Стройка навлечёт атаку на другое здание.',
  },
  fatal: {
    en: 'It will provoke an attack that destroys the base.',
    ru: 'Стройка навлечёт атаку, которая уничтожит базу.',
  },
  roadblock: {
    en: 'The Leviathan will crush it next turn, and stop here.',
    ru: 'В свой ход Левиафан раздавит постройку и остановится здесь.',
  },
  doomed: {
    en: 'It will be destroyed in the Leviathan’s next turn.',
    ru: 'Постройка погибнет в ближайший ход Левиафана.',
  },
  yields: {
    en: `{power, plural, =0 {Run} other {Run for # energy}}: ${GAIN.en}`,
    ru: `{power, plural, =0 {Запитать} other {Запитать за # ед. энергии}}: ${GAIN.ru}`,
  },
  marks: {
    en: 'Run for {power} energy: {count, plural, =0 {no new marks} one {+{bonus} to # building} other {+{bonus} to # buildings}}',
    ru: 'Запитать за {power} ед. энергии: {count, plural, =0 {новых меток нет} one {+{bonus} для # здания} other {+{bonus} для # зданий}}',
  },
  shots: {
    en: '{through} of {total, plural, one {# shot} other {# shots}} {through, plural, one {gets} other {get}} through.',
    ru: 'До цели дойдёт выстрелов: {through} из {total}.',
  },
  missile: {
    en: '{hits, plural, =0 {The missile will be shot down.} other {The missile gets through, for {hits, plural, one {# hit} other {# hits}}.}}',
    ru: '{hits, plural, =0 {Ракету собьют.} other {Ракета долетит и нанесёт {hits, plural, one {# удар} few {# удара} other {# ударов}}.}}',
  },
  kills: { en: 'The target is destroyed.', ru: 'Цель будет уничтожена.' },
  wounds: { en: 'Hits this turn: {hits} of {armour}.', ru: 'Ударов за ход: {hits} из {armour}.' },
  wins: { en: 'This wins the game!', ru: 'Это победа!' },
} satisfies Record<string, Phrase>;

function ofBuild(state: State, kind: kinds.Kind, cell: Cell, { events, after }: Trial): PreviewLine[] {
  const { cost, output } = state.rules.specs[kind];
  const lines: PreviewLine[] = [{ phrase: words.build, values: { name: nameOf(kind), cost } }];
  if (after.ending) return [...lines, { phrase: words.fatal, tone: 'bad' }];
  const strikes = events.filter((event) => event.type === 'strike');
  const strike = strikes.findLast(({ to }) => to === cell);
  if (strike && after.kind[cell] === kinds.EMPTY) {
    const values = { lair: kinds.KIND_NAMES[strike.attacker], cell: gridOf(state).name(strike.from) };
    return [...lines, { phrase: words.ambushed, values, tone: 'bad' }];
  }
  const count = output > 0 ? amplifiersBeside(state, cell) : 0;
  const [next] = forecastTurns(after, 1);
  if (count > 0) lines.push({ phrase: words.amplified, values: { count }, tone: 'good' });
  if (strike) lines.push({ phrase: words.attacked });
  if (strikes.some(({ to }) => to !== cell)) lines.push({ phrase: words.provokes, tone: 'bad' });
  if (next?.crushed === cell) lines.push({ phrase: words.roadblock });
  else if (next?.losses.includes(cell)) lines.push({ phrase: words.doomed, tone: 'bad' });
  return lines;
}

function ofRun(state: State, cell: Cell, { events: [event], after }: Trial): PreviewLine[] {
  const { power } = state.rules.specs[state.kind[cell]];
  if (event.type === 'produced') {
    return [
      {
        phrase: words.yields,
        values: { power, producer: kinds.KIND_NAMES[event.kind], amount: event.amount },
      },
    ];
  }
  const count = gridOf(state).neighbours[cell].filter(
    (other) => after.marks[other] !== state.marks[other],
  ).length;
  return [
    {
      phrase: words.marks,
      values: { power, count, bonus: state.rules.markBonus },
      tone: count === 0 ? 'bad' : undefined,
    },
  ];
}

function ofShot(target: actions.Target, { events, after }: Trial): PreviewLine[] {
  const strikes = events.filter((event) => event.type === 'strike');
  const through = strikes.filter(({ hits }) => hits > 0).length;
  const tone = through === 0 ? 'bad' : undefined;
  const flight: PreviewLine =
    strikes[0].projectile === 'missile'
      ? { phrase: words.missile, values: { hits: strikes[0].hits }, tone }
      : { phrase: words.shots, values: { through, total: strikes.length }, tone };
  if (target === actions.LEVIATHAN) {
    return [
      flight,
      { phrase: words.wounds, values: { hits: after.leviathanHits, armour: after.rules.leviathanArmour } },
    ];
  }
  if (after.kind[target] === kinds.EMPTY) return [flight, { phrase: words.kills, tone: 'good' }];
  return [
    flight,
    { phrase: words.wounds, values: { hits: after.hits[target], armour: armourAt(after, target) } },
  ];
}

/** What a legal placing, build, run or shot would do. */
export function previewOf(state: State, action: Action): PreviewLine[] {
  const [verb, cell, detail] = [actions.verbOf(action), actions.cellOf(action), actions.detailOf(action)];
  const trial = tryAction(state, action);
  if (verb === actions.PLACE) {
    const turns = forecastTurns(trial.after).findIndex(({ crushed }) => crushed === cell) + 1;
    return [{ phrase: words.base, values: { turns } }];
  }
  if (verb === actions.BUILD) return ofBuild(state, detail, cell, trial);
  const lines = verb === actions.FIRE ? ofShot(detail, trial) : ofRun(state, cell, trial);
  return isWon(trial.after) ? [...lines, { phrase: words.wins, tone: 'good' }] : lines;
}
