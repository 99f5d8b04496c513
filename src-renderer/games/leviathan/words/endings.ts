import type { Outcome } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { planEconomy } from '#worker/games/leviathan/rules/economy.ts';
import { lossWarning } from '#worker/games/leviathan/rules/loss-warning.ts';
import type { Ending, State } from '#worker/games/leviathan/rules/state.ts';
import { ruleValues } from './rule-values.ts';
import { words } from './words.ts';

const endings: Record<Ending, Phrase> = {
  cryo: {
    en: '{cryoNeeded, plural, =5 {Five} other {#}} cryo chambers ran on turn {turn}, and the colony sleeps safely.',
    ru: 'На {turn}-м ходу заработали {cryoNeeded, plural, =5 {пять криокамер} one {# криокамера} few {# криокамеры} other {# криокамер}}, и колония спит в безопасности.',
  },
  slain: {
    en: 'The Leviathan took {leviathanArmour} hits on turn {turn}, and fell.',
    ru: 'На {turn}-м ходу Левиафан получил {leviathanArmour, plural, one {# удар} few {# удара} other {# ударов}} и пал.',
  },
  survived: { en: 'The colony held out until turn {turn}.', ru: 'Колония продержалась до {turn}-го хода.' },
  purged: {
    en: 'The last of the spawn was gone by turn {turn}.',
    ru: 'К {turn}-му ходу порождений не осталось.',
  },
  deadline: {
    en: 'Turn {turn} was the last, and the goal was not reached.',
    ru: '{turn}-й ход был последним, а цель не достигнута.',
  },
  'base-destroyed': {
    en: 'The Leviathan’s spawn destroyed the base on turn {turn}.',
    ru: 'На {turn}-м ходу порождения Левиафана уничтожили базу.',
  },
  'base-reached': {
    en: 'The Leviathan reached the base on turn {turn}.',
    ru: 'На {turn}-м ходу Левиафан добрался до базы.',
  },
  resign: {
    en: 'The colony was abandoned {turn, plural, =0 {before it was founded} other {on turn #}}.',
    ru: '{turn, plural, =0 {Колонию оставили, не успев основать} other {На #-м ходу колония была оставлена}}.',
  },
};

export function explainOutcome({ cause }: Outcome, { turn, ruleset }: State): Message {
  return { phrase: endings[cause as Ending], values: { ...ruleValues(ruleset), turn } };
}

/** What ending the turn would lose or waste, the worst first. */
export function endWarning(view: State): Message | null {
  const count = planEconomy(view, 0).materials - view.materials;
  return lossWarning(view) ?? (count > 0 ? { phrase: words.idleFactories, values: { count } } : null);
}
