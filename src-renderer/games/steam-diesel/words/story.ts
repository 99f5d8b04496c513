import type { Cause } from '#worker/games/steam-diesel/rules/state.ts';
import type { SidePhrase } from '#renderer/players/side-names.ts';

export const logWords = {
  lots: {
    en: '{side} {isDrawn, select, true {wins the lots and } other {}}goes first. The other side gets {bonus} fuel and {bonus} water.',
    ru: '{isDrawn, select, true {По жребию первым} other {Первым}} ходит {side}. Другая сторона получает по {bonus} ед. топлива и воды.',
    named: {
      ru: '{isDrawn, select, true {По жребию начинает} other {Начинает}} {side}. Другая сторона получает по {bonus} ед. топлива и воды.',
    },
  },
  headquarters: {
    en: '{side} sets up its headquarters on {hex}.',
    ru: '{side} ставит штаб на {hex}.',
    named: { en: '{side} sets up headquarters on {hex}.' },
  },
  turn: {
    en: '{side} gets {fuel} fuel and {water} water.',
    ru: '{side} получает {fuel} ед. топлива и {water} ед. воды.',
  },
  walked: { en: '{piece} walks to {hex}.', ru: '{piece} идёт на {hex}.' },
  drove: {
    en: '{piece} drives to {hex} for {cost} {resource}.',
    ru: '{piece} едет на {hex} за {cost} ед. {resource, select, fuel {топлива} other {воды}}.',
  },
  boarded: { en: '{piece} boards the vehicle on {hex}.', ru: '{piece} садится в машину на {hex}.' },
  unloaded: { en: '{piece} is set down on {hex}.', ru: '{piece} высаживается на {hex}.' },
  fired: {
    en: '{piece} deals {damage} to the {target} on {hex}.',
    ru: '{piece} наносит {damage} урона. Цель — {target} на {hex}.',
  },
  destroyed: { en: '{piece} on {hex} is destroyed.', ru: 'Потеря на {hex}: {name}.' },
  captured: {
    en: '{side} captures the {resource, select, fuel {mine} other {well}} on {hex}.',
    ru: '{side} захватывает {resource, select, fuel {шахту} other {колодец}} на {hex}.',
  },
  neutralised: {
    en: 'The {resource, select, fuel {mine} other {well}} on {hex} becomes neutral.',
    ru: '{resource, select, fuel {Шахта на {hex} становится ничьей} other {Колодец на {hex} становится ничьим}}.',
  },
  dug: { en: 'A trench is dug on {hex}.', ru: 'На {hex} вырыт окоп.' },
  trenchLost: { en: 'The trench on {hex} is wiped out.', ru: 'Окоп на {hex} разрушен.' },
  built: { en: 'A {target} is built on {hex}.', ru: 'Строитель ставит {target} на {hex}.' },
  cleared: { en: 'The block on {hex} is removed.', ru: 'Блок на {hex} убран.' },
  repaired: {
    en: '{piece} on {hex} regains {amount} health.',
    ru: '{piece} на {hex} получает {amount} здоровья.',
  },
} satisfies Record<string, SidePhrase>;

export const outcomeWords: Readonly<Record<Cause, SidePhrase>> = {
  headquarters: {
    en: 'The headquarters of {loser} is destroyed.',
    ru: '{loser} потерял штаб.',
    named: { ru: '{loser} теряет штаб.' },
  },
  army: {
    en: '{loser} has lost its last unit.',
    ru: '{loser} потерял последний юнит.',
    named: { en: '{loser} has lost their last unit.', ru: '{loser} теряет последний юнит.' },
  },
  'turn-limit': {
    en: 'The turns have run out, with the score at {west} : {east}.',
    ru: 'Ходы закончились при счёте {west} : {east}.',
  },
  objective: { en: 'The objective is achieved.', ru: 'Задача выполнена.' },
  'objective-failed': {
    en: '{loser} has failed in its objective.',
    ru: '{loser} не выполнил задачу.',
    named: { en: '{loser} has failed in the objective.', ru: '{loser} не справляется с задачей.' },
  },
  resignation: { en: '{loser} has resigned.', ru: '{loser} сдался.', named: { ru: '{loser} сдаётся.' } },
};
