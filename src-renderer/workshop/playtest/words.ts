import type { Phrase } from '#worker/core/phrase.ts';

export const playtestWords = {
  aboutRules: {
    en: 'The computer plays these rules against itself, and the standard rules on the same seeds. You can go on working meanwhile.',
    ru: 'Компьютер сыграет сам с собой по этим правилам и, с тем же жребием, по обычным. Тем временем можно работать дальше.',
  },
  aboutMission: {
    en: 'The computer plays the mission in your place, and then looks for the lowest level that wins it. You can go on working meanwhile.',
    ru: 'Компьютер пройдёт задание за вас, а затем найдёт самый низкий уровень, которому оно по силам. Тем временем можно работать дальше.',
  },
  level: { en: 'Level', ru: 'Уровень' },
  games: { en: 'Games', ru: 'Партии' },
  start: { en: 'Playtest', ru: 'Обкатать' },
  stop: { en: 'Stop', ru: 'Остановить' },
  progress: { en: 'Games played', ru: 'Сыграно партий' },
  played: { en: '{done} of {games} played.', ru: 'Сыграно {done} из {games}.' },
  climbing: { en: 'Looking for the lowest level that wins…', ru: 'Идёт поиск самого низкого уровня…' },
  stopped: {
    en: 'Stopped. The report covers the games played.',
    ru: 'Остановлено. В отчёте только сыгранные партии.',
  },
  outdated: {
    en: 'The design has changed since this playtest began.',
    ru: 'С начала этой обкатки работа изменилась.',
  },
  otherRunning: {
    en: 'This will stop the playtest of “{title}”.',
    ru: 'Обкатка «{title}» при этом остановится.',
  },
  finished: { en: 'The playtest of “{title}” is ready.', ru: 'Обкатка «{title}» закончена.' },
  empty: { en: 'The report will appear here.', ru: 'Здесь появится отчёт.' },
  watch: { en: 'Watch a game', ru: 'Посмотреть партию' },
  gameTitle: { en: '{title}, game {number}', ru: '{title}, партия {number}' },
  game: {
    en: 'Game {number}: {verdict}. {ending}. {measure}: {turns}.',
    ru: 'Партия {number}: {verdict}. {ending}. {measure}: {turns}.',
  },
  outOf: { en: '{count} of {games}', ru: '{count} из {games}' },
  share: { en: '{share, number, percent}', ru: '{share, number, percent}' },
  score: {
    en: '{score, number, percent} ({low, number, ::scale/100 .}–{high, number, ::scale/100 .})',
    ru: '{score, number, percent} ({low, number, ::scale/100 .}–{high, number, ::scale/100 .})',
  },
  amount: { en: '{amount, number, ::.##}', ru: '{amount, number, ::.##}' },
  mean: { en: 'on average {mean, number, ::.#}', ru: 'в среднем {mean, number, ::.#}' },
} satisfies Record<string, Phrase>;
