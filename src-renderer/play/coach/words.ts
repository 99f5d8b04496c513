import type { Phrase } from '#worker/core/phrase.ts';

export const coachWords = {
  hint: { en: 'Hint', ru: 'Подсказка' },
  playHint: { en: 'Play it', ru: 'Сыграть так' },
  hintKey: { en: 'Hint; again to play it', ru: 'Подсказка; ещё раз — сыграть её' },
  hideHint: { en: 'Hide the hint', ru: 'Скрыть подсказку' },

  replay: { en: 'Replay', ru: 'Просмотр' },
  replaying: { en: 'Replay: action {position} of {length}', ru: 'Просмотр: действие {position} из {length}' },
  closeReplay: { en: 'Back to the game', ru: 'Вернуться к партии' },
  position: { en: 'Point of the game', ru: 'Момент партии' },
  previousTurn: { en: 'Previous turn', ru: 'Предыдущий ход' },
  nextTurn: { en: 'Next turn', ru: 'Следующий ход' },
  previousAction: { en: 'Previous action', ru: 'Предыдущее действие' },
  nextAction: { en: 'Next action', ru: 'Следующее действие' },
  actionKeys: { en: 'Replay: an action back or on', ru: 'Просмотр: на действие назад или вперёд' },
  turnKeys: { en: 'Replay: a turn back or on', ru: 'Просмотр: на ход назад или вперёд' },
  play: { en: 'Play', ru: 'Воспроизвести' },
  seenAs: { en: 'Seen by', ru: 'Чьими глазами' },
  everything: { en: 'Everything', ru: 'Всё' },

  whatIf: { en: 'What if…', ru: 'А что, если…' },
  whatIfText: {
    en: 'Play on from this point in a game of its own. The original stays as it is.',
    ru: 'Доиграйте с этого места в отдельной партии. Исходная не изменится.',
  },
  whatIfImagined: {
    en: 'The match is not over, so what you cannot see is made up afresh, and so are the dice.',
    ru: 'Партия не окончена, поэтому всё скрытое от вас придумывается заново, и кубики тоже будут другими.',
  },
  playOn: { en: 'Play from here', ru: 'Играть отсюда' },
  branchTitle: { en: 'What if · {turn} · {of}', ru: 'Вариант · {turn} · {of}' },

  review: { en: 'Review', ru: 'Разбор' },
  analyse: { en: 'Analyse the game', ru: 'Разобрать партию' },
  analysing: { en: 'Analysing the game…', ru: 'Идёт разбор партии…' },
  chances: { en: 'Winning chances: {side}', ru: 'Шансы на победу: {side}' },
  chanceAt: { en: '{turn}: {chance, number, percent}', ru: '{turn}: {chance, number, percent}' },
  costliest: { en: 'The costliest turns', ru: 'Самые дорогие ошибки' },
  noMistakes: { en: 'No turn cost anything to speak of.', ru: 'Заметных ошибок не нашлось.' },
  loss: { en: '−{loss, number, percent}', ru: '−{loss, number, percent}' },
  better: { en: 'Better: {reason}', ru: 'Лучше: {reason}' },
  tryAgain: { en: 'Try again from here', ru: 'Переиграть отсюда' },
  luck: {
    en: 'Luck, counted apart from mistakes: {luck, number, ::percent sign-always precision-integer} for {side}.',
    ru: 'Везение, отдельно от ошибок: {luck, number, ::percent sign-always precision-integer} ({side}).',
  },
  noLuck: { en: 'Luck played no part.', ru: 'Везение роли не сыграло.' },

  record: { en: 'Record of play', ru: 'Статистика' },
  won: { en: 'Won', ru: 'Победы' },
  drawn: { en: 'Drawn', ru: 'Ничьи' },
  lost: { en: 'Lost', ru: 'Поражения' },
  noResults: {
    en: 'Finish a game against the computer, and it will be counted here.',
    ru: 'Доиграйте партию против компьютера, и она появится здесь.',
  },
  firstWin: {
    en: 'You have beaten “{last}”. The next is “{level}”.',
    ru: 'Уровень «{last}» пройден. Следующий — «{level}».',
  },
  playLevel: { en: 'Play “{level}”', ru: 'Сыграть: {level}' },
  moveUp: {
    en: 'You win most of your games at “{last}”. Try “{level}”.',
    ru: 'На уровне «{last}» вы почти всегда побеждаете. Попробуйте «{level}».',
  },
  moveDown: {
    en: '“{last}” has been hard going. “{level}” may be more fun for now.',
    ru: 'Уровень «{last}» пока даётся тяжело. Возможно, на уровне «{level}» будет интереснее.',
  },
} satisfies Record<string, Phrase>;
