import { inBothLanguages, listOf, type Message, type Phrase } from '#worker/core/phrase.ts';
import { ACCELERATOR, CUB, ENEMY_AMPLIFIER, HIVE, METABOLISER, NEST, type Kind } from '../rules/kinds.ts';
import { createState } from '../rules/play.ts';
import type { Setup } from '../rules/setup.ts';
import { cellsLeft, countOf, paceOf } from './measures.ts';

const words = {
  still: {
    en: 'The Leviathan will not move before your time is up.',
    ru: 'Левиафан не сдвинется с места, пока не выйдет ваше время.',
  },
  pace: {
    en: 'For now the Leviathan walks {cells, plural, one {# cell} other {# cells}} a turn, and {rolls, plural, =0 {never rolls for spawn} =1 {rolls for spawn once} =2 {rolls for spawn twice} other {rolls for spawn # times}} on the way.',
    ru: 'Пока Левиафан проходит за ход {cells, plural, one {# клетку} few {# клетки} other {# клеток}} и {rolls, plural, =0 {не бросает} =1 {один раз бросает} =2 {дважды бросает} one {# раз бросает} few {# раза бросает} other {# раз бросает}} кубик порождений.',
  },
  distance: {
    en: 'The base is {cells, plural, one {# cell} other {# cells}} along its spiral.',
    ru: 'До базы по спирали {cells, plural, one {# клетка} few {# клетки} other {# клеток}}.',
  },
  brood: { en: 'Already on the map: {brood}.', ru: 'Уже на карте: {brood}.' },
} satisfies Record<string, Phrase>;

/** What strikes first comes first. */
const BROOD: readonly (readonly [Kind, Phrase])[] = [
  [
    CUB,
    {
      en: '{count, plural, one {a cub} other {# cubs}}',
      ru: '{count, plural, =1 {детёныш} one {# детёныш} few {# детёныша} other {# детёнышей}}',
    },
  ],
  [
    HIVE,
    {
      en: '{count, plural, one {a hive} other {# hives}}',
      ru: '{count, plural, =1 {улей} one {# улей} few {# улья} other {# ульев}}',
    },
  ],
  [
    NEST,
    {
      en: '{count, plural, one {a nest} other {# nests}}',
      ru: '{count, plural, =1 {гнездо} one {# гнездо} few {# гнезда} other {# гнёзд}}',
    },
  ],
  [
    ACCELERATOR,
    {
      en: '{count, plural, one {an accelerator} other {# accelerators}}',
      ru: '{count, plural, =1 {ускоритель} one {# ускоритель} few {# ускорителя} other {# ускорителей}}',
    },
  ],
  [
    METABOLISER,
    {
      en: '{count, plural, one {a metaboliser} other {# metabolisers}}',
      ru: '{count, plural, =1 {метаболизатор} one {# метаболизатор} few {# метаболизатора} other {# метаболизаторов}}',
    },
  ],
  [
    ENEMY_AMPLIFIER,
    {
      en: '{count, plural, one {an enemy amplifier} other {# enemy amplifiers}}',
      ru: '{count, plural, =1 {вражеский усилитель} one {# вражеский усилитель} few {# вражеских усилителя} other {# вражеских усилителей}}',
    },
  ],
];

/** The Leviathan makes no choices, so its manner is what the rules make of the first position. */
export function describeManner(setup: Setup): Message {
  const state = createState(setup);
  const sentences: Message[] = [];
  if (setup.deadline === 1) sentences.push({ phrase: words.still });
  else {
    sentences.push({ phrase: words.pace, values: paceOf(state) });
    if (setup.start) sentences.push({ phrase: words.distance, values: { cells: cellsLeft(state) } });
  }
  const brood = BROOD.flatMap(([kind, phrase]) => {
    const count = countOf(state, kind);
    return count > 0 ? inBothLanguages([{ phrase, values: { count } }]) : [];
  });
  if (brood.length > 0) sentences.push({ phrase: words.brood, values: { brood: listOf(brood) } });
  return { phrase: inBothLanguages(sentences) };
}
