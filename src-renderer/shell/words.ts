import type { Phrase } from '#worker/core/phrase.ts';

export const shellWords = {
  motto: {
    en: 'Four home-made strategy games, and an opponent for each.',
    ru: 'Четыре самодельные стратегии — и соперник для каждой.',
  },
  continue: { en: 'Continue', ru: 'Продолжить' },
  welcome: { en: 'Choose your front', ru: 'Выберите свой фронт' },
  welcomeText: {
    en: '“Play” starts a game at once. Every move is saved as you make it, so you can leave whenever you like.',
    ru: '«Играть» сразу начинает партию. Каждый ход сохраняется сам, так что выйти можно в любой момент.',
  },
  play: { en: 'Play', ru: 'Играть' },
  setUp: { en: 'Set up', ru: 'Настроить' },
  newGame: { en: '{game}: a new game', ru: '{game}: новая партия' },
  start: { en: 'Start', ru: 'Начать' },

  desk: { en: 'Referee’s desk', ru: 'Судейский стол' },
  library: { en: 'Library', ru: 'Библиотека' },
  games: { en: 'Games', ru: 'Партии' },
  search: { en: 'Search by title', ru: 'Поиск по названию' },
  allGames: { en: 'All', ru: 'Все' },
  gameFilter: { en: 'Game', ru: 'Игра' },
  import: { en: 'Import a record', ru: 'Импорт записи' },
  importFailed: { en: 'The record was not imported', ru: 'Запись не импортирована' },
  nothingChanged: { en: 'Your library is as it was.', ru: 'В библиотеке ничего не изменилось.' },
  emptyLibrary: {
    en: 'Your games will be kept here. You can also drop a record file on this window, or paste its text.',
    ru: 'Здесь будут ваши партии. Ещё можно перетащить в окно файл с записью или вставить её текст.',
  },
  noMatches: { en: 'No saved game fits this search.', ru: 'По этому запросу партий нет.' },
  showMore: { en: 'Show more', ru: 'Показать ещё' },
  damaged: { en: 'Damaged game', ru: 'Повреждённая партия' },
  hotseat: { en: 'Hotseat', ru: 'Вдвоём' },
  solo: { en: 'Solo', ru: 'В одиночку' },
  watching: { en: 'The computer plays', ru: 'Играет компьютер' },

  settings: { en: 'Settings', ru: 'Настройки' },
  language: { en: 'Language', ru: 'Язык' },
  theme: { en: 'Theme', ru: 'Тема' },
  system: { en: 'System', ru: 'Как в системе' },
  dark: { en: 'Dark', ru: 'Тёмная' },
  light: { en: 'Light', ru: 'Светлая' },
  sound: { en: 'Sound', ru: 'Звук' },
  animation: { en: 'Animation', ru: 'Анимация' },
  animationNote: {
    en: 'It is also off when the system asks for less motion.',
    ru: 'Она отключается и тогда, когда система просит меньше движения.',
  },
  speed: { en: 'Speed of moves', ru: 'Скорость показа ходов' },
  coach: { en: 'Coach in play', ru: 'Тренер в партии' },
  coachNote: {
    en: 'Stops a turn that throws the game away. That game then counts as aided.',
    ru: 'Останавливает ход, упускающий партию. Такая партия считается сыгранной с помощью.',
  },
  never: { en: 'Never', ru: 'Никогда' },
  gentle: { en: 'Novice and Easy', ru: 'Новичок и Лёгкий' },
  always: { en: 'Always', ru: 'Всегда' },
  workers: { en: 'Cores for the computer', ru: 'Ядра для компьютера' },
  workersNote: {
    en: 'MCTS searches on all of them. The default leaves one free, and uses at most eight.',
    ru: 'MCTS считает на всех сразу. По умолчанию одно ядро остаётся свободным, а заняты не больше восьми.',
  },

  about: { en: 'About', ru: 'О программе' },
  aboutGames: {
    en: 'The four games began as amateurs’ rules, written in Russian. Where those are silent, each rulebook marks the ruling that fills the gap.',
    ru: 'Все четыре игры выросли из любительских правил. Там, где правила молчат, мы добавили уточнения и отметили их в справке каждой игры.',
  },
  aboutArt: {
    en: 'Pictograms by Lorc, Delapouite, Skoll and the other artists of game-icons.net (CC BY 3.0). Interface icons by Lucide (ISC). Typefaces: Inter by Rasmus Andersson and Alegreya by Juan Pablo del Peral (SIL OFL 1.1).',
    ru: 'Пиктограммы: Lorc, Delapouite, Skoll и другие художники game-icons.net (CC BY 3.0). Значки интерфейса: Lucide (ISC). Шрифты: Inter Расмуса Андерссона и Alegreya Хуана Пабло дель Пераля (SIL OFL 1.1).',
  },
  listKeys: { en: 'List the keys', ru: 'Список клавиш' },
  screenFailed: { en: 'This screen failed', ru: 'На этом экране произошёл сбой' },
} satisfies Record<string, Phrase>;
