import type { Phrase } from '#worker/core/phrase.ts';

export const summaryWords = {
  changed: { en: 'What these rules change: {changes}.', ru: 'Что меняют эти правила: {changes}.' },
  scoreChange: {
    en: '{side} scores {now, number, percent} instead of {before, number, percent}',
    ru: '{side} — {now, number, percent} очков вместо {before, number, percent}',
  },
  lengthChange: {
    en: 'games last {now, number, ::.#} {now, plural, one {turn} other {turns}} instead of {before, number, ::.#}',
    ru: 'ходов в партии {now, number, ::.#} вместо {before, number, ::.#}',
  },
  endingChange: {
    en: '“{ending}” ends {now, number, percent} of games instead of {before, number, percent}',
    ru: 'исход «{ending}» — в {now, number, percent} партий вместо {before, number, percent}',
  },
  pieceChange: {
    en: '{piece}, {column}, {now, number, ::@@} instead of {before, number, ::@@}',
    ru: '{piece}, {column} — {now, number, ::@@} вместо {before, number, ::@@}',
  },
  cannotTell: {
    en: 'A sample of {games, plural, one {one game} other {# games}} cannot tell these rules from the standard ones. More games may show a small change.',
    ru: 'По {games, plural, one {# партии} other {# партиям}} эти правила не отличить от обычных. Чтобы заметить малое различие, нужно больше партий.',
  },
  sameRules: {
    en: 'These are the standard rules, so there is nothing to compare them with.',
    ru: 'Это обычные правила, так что сравнивать их не с чем.',
  },
  unplayable: {
    en: 'The standard rules do not allow this set-up, so it is not compared with them.',
    ru: 'Обычные правила не допускают такой расстановки, поэтому сравнения с ними нет.',
  },
  missionWon: {
    en: '“{level}” won {wins} of {games, plural, one {# game} other {# games}}.',
    ru: 'Уровень «{level}» выиграл {wins} из {games, plural, one {# партии} other {# партий}}.',
  },
  lowestLevel: {
    en: 'The lowest level that wins at least half its games is “{level}”.',
    ru: 'Самый низкий уровень, который выигрывает хотя бы половину партий, — «{level}».',
  },
  noLevel: {
    en: 'No level wins half its games.',
    ru: 'Ни один уровень не выигрывает и половины партий.',
  },
} satisfies Record<string, Phrase>;

/** The parts of a report, in the window and on the command line. */
export const reportWords = {
  variant: { en: 'These rules', ru: 'Эти правила' },
  standard: { en: 'Standard rules', ru: 'Обычные правила' },
  scores: { en: 'Score, with its 95% interval', ru: 'Доля очков и её 95%-й интервал' },
  mean: { en: 'On average', ru: 'В среднем' },
  endings: { en: 'How games end', ru: 'Чем кончаются партии' },
  pieces: { en: 'What was used, and how it did', ru: 'Что применялось и с каким успехом' },
  ownersScore: { en: 'Score with it', ru: 'Доля очков с ним' },
  feats: { en: 'Feats earned', ru: 'Совершено подвигов' },
  ladder: { en: 'Games won, by level', ru: 'Победы по уровням' },
} satisfies Record<string, Phrase>;
