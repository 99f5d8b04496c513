import type { Phrase } from '#worker/core/phrase.ts';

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
  restartStep: { en: 'Begin the step again', ru: 'Начать шаг заново' },
  goBack: { en: 'Go back', ru: 'Вернуться' },
  stuck: {
    en: 'The tutorial cannot go on from this position. “Go back” takes back the moves that led it astray.',
    ru: 'Из этой позиции обучение не продолжить. Кнопка «Вернуться» отменит ходы, которые завели в тупик.',
  },
  over: {
    en: 'The tutorial is over. You can play on here, or start afresh at the gentlest level.',
    ru: 'Обучение окончено. Можно доиграть эту партию или начать новую, на самом лёгком уровне.',
  },
  finished: {
    en: 'The tutorial is over. Try a whole game at the gentlest level.',
    ru: 'Обучение окончено. Попробуйте сыграть целую партию на самом лёгком уровне.',
  },
  realGame: { en: 'Play a real game · {level}', ru: 'Сыграть всерьёз · {level}' },
  readFirst: {
    en: 'This step needs no move. Read it below, and go on with the button beside it.',
    ru: 'На этом шаге ходить не нужно. Прочтите текст внизу и нажмите кнопку рядом с ним.',
  },
  otherMove: {
    en: 'That is a legal move, but this step asks for another. The ring shows where to click.',
    ru: 'Так ходить можно, но этот шаг просит о другом. Рамка показывает, куда нажать.',
  },
  stepFirst: {
    en: 'Do not end the turn yet: the step below comes first.',
    ru: 'Завершать ход рано: сначала выполните шаг внизу.',
  },
  noOrders: {
    en: 'That would give a standing order, for several turns. This step needs none: follow the ring.',
    ru: 'Это был бы приказ на несколько ходов, а на этом шаге он не нужен. Следуйте за рамкой.',
  },
  noResigning: {
    en: 'There is no need to resign: you can skip the tutorial, or just leave it.',
    ru: 'Сдаваться незачем: обучение можно пропустить или просто выйти из него.',
  },
  deadEnd: {
    en: 'That would use up what the coming steps need. The ring shows a move that works.',
    ru: 'После этого не выполнить следующие шаги. Рамка показывает подходящий ход.',
  },
  noUndo: {
    en: 'In the tutorial, undo goes no further back than the start of the step.',
    ru: 'В обучении ходы отменяются только до начала шага.',
  },
} satisfies Record<string, Phrase>;
