import { inBothLanguages, type Message, type Phrase } from '#worker/core/phrase.ts';
import { rulesOf } from '../rules/ruleset.ts';
import type { Goal, Setup } from '../rules/setup.ts';

const FREEZE = {
  en: '{chambers, plural, one {# cryo chamber} other {# cryo chambers}}',
  ru: '{chambers, plural, one {# криокамеру} few {# криокамеры} other {# криокамер}}',
};
const SLAY = {
  en: 'the Leviathan {hits, plural, one {# hit} other {# hits}}',
  ru: 'Левиафану {hits, plural, one {# удар} few {# удара} other {# ударов}}',
};

const goals: Readonly<Record<Goal, Phrase>> = {
  either: {
    en: `In one turn, run ${FREEZE.en} or deal ${SLAY.en}.`,
    ru: `За один ход запитайте ${FREEZE.ru} или нанесите ${SLAY.ru}.`,
  },
  cryo: { en: `Run ${FREEZE.en} in one turn.`, ru: `Запитайте ${FREEZE.ru} за один ход.` },
  hits: { en: `Deal ${SLAY.en} in one turn.`, ru: `Нанесите ${SLAY.ru} за один ход.` },
  survive: { en: 'Keep the base until turn {siege}.', ru: 'Сохраните базу до {siege}-го хода.' },
  purge: { en: 'Leave no spawn on the map.', ru: 'Не оставьте на карте ни одного порождения.' },
};

const limits = {
  siege: { en: 'No victory counts before turn {siege}.', ru: 'До {siege}-го хода победа не засчитывается.' },
  deadline: {
    en: '{deadline, plural, =1 {You have only one turn} other {Win by the end of turn #}}.',
    ru: '{deadline, plural, =1 {У вас всего один ход} other {Успейте до конца #-го хода}}.',
  },
} satisfies Record<string, Phrase>;

export function describeObjective({ ruleset, goal, siege, deadline }: Setup): Message {
  const { cryosToWin, leviathanArmour } = rulesOf(ruleset);
  const values = { chambers: cryosToWin, hits: leviathanArmour, siege, deadline };
  const phrases = [goals[goal]];
  // A siege that is outlasted ends the game before any deadline can.
  if (goal !== 'survive' && siege > 1) phrases.push(limits.siege);
  if (goal !== 'survive' && deadline > 0) phrases.push(limits.deadline);
  return { phrase: inBothLanguages(phrases.map((phrase) => ({ phrase, values }))) };
}
