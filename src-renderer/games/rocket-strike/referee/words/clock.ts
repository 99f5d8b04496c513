import type { Phrase } from '#worker/core/phrase.ts';

/** For a jump of the computer's clock, and for putting the match time and the times right. */
export const clockWords = {
  check: { en: 'Check the match time', ru: 'Проверьте время игры' },
  wentAhead: {
    en: 'The computer’s clock is {by} further on. Either it was changed, or that time passed while the app was closed or asleep.',
    ru: 'Часы компьютера ушли вперёд на {by}. Либо их перевели, либо это время прошло, пока программа была закрыта или компьютер спал.',
  },
  wentBack: {
    en: 'The computer’s clock went back by {by}. The match clock has carried on from where it was.',
    ru: 'Часы компьютера ушли назад на {by}. Время игры продолжается с того же места.',
  },
  keep: { en: '{time} is right', ru: '{time} — верно' },
  goBack: { en: 'Go back to {time}', ru: 'Вернуть на {time}' },
  another: { en: 'Another time…', ru: 'Другое время…' },

  setTime: { en: 'Set the match time', ru: 'Задать время игры' },
  setTimeNote: {
    en: 'How long the match has been played, pauses aside. The timers follow it.',
    ru: 'Сколько идёт игра, не считая пауз. Таймеры пересчитаются.',
  },
  hours: { en: 'Hours', ru: 'Часы' },
  minutes: { en: 'Minutes', ru: 'Минуты' },
  seconds: { en: 'Seconds', ru: 'Секунды' },
  pastTheEnd: {
    en: 'The match lasts {length}, so the time must be less than that.',
    ru: 'Игра длится {length}, поэтому время должно быть меньше.',
  },
  endedEarly: {
    en: 'The match was ended early. Strike that entry out first.',
    ru: 'Игра завершена досрочно. Сначала вычеркните эту запись.',
  },
  movesEntries: {
    en: '{count, plural, one {# later entry} other {# later entries}} will be moved back to this time.',
    ru: 'Более поздние записи ({count}) будут перенесены на это время.',
  },

  times: { en: 'Times', ru: 'Сроки' },
  timesNote: {
    en: 'A radar request, a repair or gas that is already under way keeps its time.',
    ru: 'Начатые запросы радара, ремонт и газ закончатся в прежний срок.',
  },
  alreadyPlayed: {
    en: '{time} has been played, so the match cannot be shorter than that.',
    ru: 'Сыграно уже {time}, поэтому игра не может быть короче.',
  },
  changeTimes: { en: 'Change the times', ru: 'Изменить' },
} satisfies Record<string, Phrase>;
