import type { Phrase } from '#worker/core/phrase.ts';

export const puzzleWords = {
  puzzles: { en: 'Puzzles', ru: 'Задачи' },
  game: { en: 'Game', ru: 'Игра' },
  daily: { en: 'Puzzle of the day', ru: 'Задача дня' },
  streak: {
    en: '{days, plural, =0 {Solve it to begin a streak.} one {Streak: # day.} other {Streak: # days.}}',
    ru: '{days, plural, =0 {Решите её, чтобы начать серию.} one {Серия: # день.} few {Серия: # дня.} other {Серия: # дней.}}',
  },
  solve: { en: 'Solve it', ru: 'Решить' },
  solvedToday: { en: 'Solved. A new one comes tomorrow.', ru: 'Решена. Завтра будет новая.' },
  solvedCount: { en: '{solved} of {count} solved', ru: 'Решено {solved} из {count}' },
  nextUnsolved: { en: 'Next unsolved', ru: 'Следующая нерешённая' },
  allIdeas: { en: 'All ideas', ru: 'Все темы' },
  title: { en: 'Puzzle {number}', ru: 'Задача {number}' },
  spoken: {
    en: 'Puzzle {number}: {idea}{isSolved, select, true {, solved} other {}}',
    ru: 'Задача {number}: {idea}{isSolved, select, true {, решена} other {}}',
  },
  grade: { en: '{level} · {idea}', ru: '{level} · {idea}' },
  missing: { en: 'This puzzle cannot be opened', ru: 'Эту задачу не открыть' },

  own: { en: 'From your own games', ru: 'Из ваших партий' },
  noOwn: {
    en: 'Review a finished game, and its mistakes will be set again here.',
    ru: 'Разберите оконченную партию, и её ошибки появятся здесь как задачи.',
  },
  mistake: { en: 'Mistake {number} of {count}', ru: 'Ошибка {number} из {count}' },
  improve: {
    en: 'Your turn here cost {loss, number, percent} of your chances. Find a better one.',
    ru: 'Ваш ход здесь стоил {loss, number, percent} шансов на победу. Найдите ход получше.',
  },

  solved: { en: 'Solved!', ru: 'Решено!' },
  solvedByOdds: {
    en: 'Solved! No cell has much better odds, however this one try falls out.',
    ru: 'Решено! Клеток с заметно лучшими шансами нет, чем бы ни кончилась эта попытка.',
  },
  solvedAsShown: {
    en: 'Solved! You have seen its solution today, so it will count only on another day.',
    ru: 'Решено! Но сегодня вы уже видели решение, поэтому в зачёт задача пойдёт только в другой день.',
  },
  good: { en: 'Yes, that is a good turn.', ru: 'Да, это хороший ход.' },
  failed: { en: 'Not yet.', ru: 'Пока нет.' },
  yourTry: { en: 'What you played', ru: 'Ваша попытка' },
  solution: { en: 'A solution', ru: 'Решение' },
  showSolution: { en: 'Show a solution', ru: 'Показать решение' },
  startAgain: { en: 'Start again', ru: 'Начать заново' },
  tryAgain: { en: 'Try again', ru: 'Ещё раз' },
  next: { en: 'Next', ru: 'Дальше' },
  done: { en: 'To the puzzles', ru: 'К задачам' },
  beginsHere: { en: 'The puzzle begins here.', ru: 'Задача начинается отсюда.' },
} satisfies Record<string, Phrase>;
