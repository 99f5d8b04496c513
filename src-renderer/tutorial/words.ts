import type { Phrase } from '../../src-worker/rules/phrase.ts';

export const tutorialWords = {
  tutorial: { en: 'Tutorial', ru: 'Обучение' },
  title: { en: 'Tutorial: {game}', ru: 'Обучение: {game}' },
  offer: { en: 'New to {game}?', ru: 'Впервые играете в «{game}»?' },
  offerText: {
    en: 'The tutorial takes about five minutes, on the real board, and you can leave it at any point.',
    ru: 'Обучение займёт минут пять, идёт на настоящем поле, и выйти из него можно в любой момент.',
  },
  accept: { en: 'Teach me', ru: 'Пройти обучение' },
  decline: { en: 'Just play', ru: 'Сразу играть' },
  step: { en: 'Step {step} of {steps}', ru: 'Шаг {step} из {steps}' },
  next: { en: 'Next', ru: 'Дальше' },
  finish: { en: 'Finish', ru: 'Готово' },
  skip: { en: 'Skip the tutorial', ru: 'Пропустить обучение' },
  over: {
    en: 'The tutorial is over. You can play on here, or start afresh.',
    ru: 'Обучение окончено. Можно доиграть эту партию или начать новую.',
  },
  finished: { en: 'The tutorial is over.', ru: 'Обучение окончено.' },
  realGame: { en: 'Play a real game', ru: 'Сыграть по-настоящему' },
  followStep: {
    en: 'That is a legal move, but follow the step below for now, or skip the tutorial.',
    ru: 'Так ходить можно, но сейчас выполните шаг внизу или пропустите обучение.',
  },
  noUndo: { en: 'There is no undo during the tutorial.', ru: 'Во время обучения ходы не отменяются.' },
} satisfies Record<string, Phrase>;
