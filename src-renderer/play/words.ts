import type { Phrase } from '#worker/core/phrase.ts';
import { recordWords } from '#worker/core/record-words.ts';

export const playWords = {
  gameOver: recordWords.gameOver,
  notYourTurn: { en: 'Wait for your turn.', ru: 'Дождитесь своего хода.' },
  nothingToUndo: { en: 'There is nothing to undo.', ru: 'Отменять нечего.' },
  endingStands: {
    en: 'A finished game stays as it ended. To play on from earlier, open Replay and choose “What if…”.',
    ru: 'Оконченная партия остаётся как есть. Чтобы переиграть её, откройте просмотр и выберите «А что, если…».',
  },
  undoPastSecret: {
    en: 'Undo cannot go back past a roll of the dice or a revealed secret.',
    ru: 'Нельзя отменить бросок кубика или то, что раскрыло секрет.',
  },
  undoOthers: {
    en: 'Undo cannot go back into the other side’s turn: it would show their secrets.',
    ru: 'Нельзя вернуться в ход соперника: это раскрыло бы его секреты.',
  },
  searchFailed: {
    en: 'The search stopped working, so the computer played this turn by its simple script.',
    ru: 'Поиск перестал отвечать, поэтому этот ход компьютер сделал по простому сценарию.',
  },

  followStep: { en: 'Follow the step under the board.', ru: 'Выполните шаг, описанный под полем.' },
  thinking: { en: 'The computer is thinking…', ru: 'Компьютер думает…' },
  moving: { en: 'The move is being played…', ru: 'Идёт ход…' },
  paused: { en: 'Paused', ru: 'Пауза' },
  moveNow: { en: 'Move now', ru: 'Ходи сейчас' },
  skip: { en: 'Skip', ru: 'Пропустить' },
  pause: { en: 'Pause', ru: 'Пауза' },
  resume: { en: 'Resume', ru: 'Продолжить' },
  pauseKey: { en: 'Pause or resume the computer', ru: 'Остановить или запустить компьютер' },
  moveNowKey: {
    en: 'Make the computer move now, or skip its move',
    ru: 'Поторопить компьютер или пропустить показ',
  },
  speed: { en: 'Speed of moves: {speed, number}×', ru: 'Скорость показа: {speed, number}×' },
  lastTurn: { en: 'Show the last turn again', ru: 'Показать последний ход ещё раз' },
  playForMe: { en: 'Let the computer play this turn', ru: 'Пусть этот ход сделает компьютер' },
  changeSeats: { en: 'Change the players', ru: 'Сменить игроков' },
  apply: { en: 'Apply', ru: 'Применить' },
  gameMenu: { en: 'Game menu', ru: 'Меню партии' },
  board: { en: 'Board', ru: 'Поле' },
  log: { en: 'Log', ru: 'Журнал' },
  emptyLog: { en: 'Nothing has happened yet.', ru: 'Пока ничего не произошло.' },

  endTurn: { en: 'End turn', ru: 'Завершить ход' },
  areYouSure: { en: '{label}?', ru: '{label}?' },
  goAhead: { en: 'Go ahead', ru: 'Продолжить' },
  resign: { en: 'Resign', ru: 'Сдаться' },
  resignText: { en: '{side}: the game will end as a loss.', ru: '{side}: партия закончится поражением.' },
  offersToResign: {
    en: 'The computer sees no way to win, and offers to resign.',
    ru: 'Компьютер не видит спасения и готов сдаться.',
  },
  offersToConcede: {
    en: 'The computer offers to concede the field. You win, but its army leaves: no prisoners, no loot.',
    ru: 'Компьютер готов уступить поле. Победа ваша, но его войско уйдёт: ни пленных, ни добычи.',
  },
  accept: { en: 'Accept', ru: 'Принять' },
  playOn: { en: 'Play on', ru: 'Играть дальше' },
  acceptResignation: { en: 'Accept the computer’s resignation', ru: 'Принять сдачу компьютера' },
  acceptConcession: { en: 'Take the field, and let the enemy go', ru: 'Занять поле и отпустить врага' },

  victory: { en: 'Victory', ru: 'Победа' },
  defeat: { en: 'Defeat', ru: 'Поражение' },
  draw: { en: 'A draw', ru: 'Ничья' },
  winner: { en: '{side} wins', ru: 'Победа: {side}' },
  result: { en: 'Result', ru: 'Итог' },
  seeBoard: { en: 'Look at the board', ru: 'Посмотреть на поле' },
  rematch: { en: 'Rematch', ru: 'Реванш' },

  handOver: { en: 'Pass the screen to {side}', ru: 'Передайте экран: {side}' },
  handOverText: {
    en: 'The other player should look away. Nothing secret is shown until you confirm.',
    ru: 'Сопернику пора отвернуться. Секреты появятся только после подтверждения.',
  },
  handOverBranch: {
    en: 'This branch may show the real secrets of another match. They belong to {side}: anyone else should look away.',
    ru: 'В этой ветке могут быть настоящие секреты из другой партии. Их владелец — {side}; остальным пора отвернуться.',
  },
  handOverConfirm: { en: 'Show my side', ru: 'Показать мою сторону' },

  notSaved: { en: 'This game is not being saved. {cause}', ru: 'Партия не сохраняется. {cause}' },
  leaveUnsavedText: {
    en: 'The latest moves are not saved. Export the record first to keep them.',
    ru: 'Последние ходы не сохранены. Чтобы их не потерять, сначала экспортируйте запись.',
  },
  cannotOpen: { en: 'This game cannot be opened', ru: 'Не удаётся открыть партию' },

  exportSecrets: { en: 'Export both sides’ secrets?', ru: 'Экспортировать секреты обеих сторон?' },
  exportSecretsText: {
    en: 'The game is not over, and the file holds both layouts and the dice to come. Whoever opens it can read them.',
    ru: 'Партия не окончена, а в файле будут обе расстановки и будущие броски. Их увидит любой, кто его откроет.',
  },
  exportBorrowedText: {
    en: 'This branch may hold a real layout from a match that is not over. Whoever opens the file can read it.',
    ru: 'В этой ветке может быть настоящая расстановка из неоконченной партии. Её увидит любой, кто откроет файл.',
  },
  exported: { en: 'The record is exported.', ru: 'Запись сохранена в файл.' },

  rulebook: { en: '{game}: the rules', ru: '{game}: правила' },
  ruling: { en: 'ruling', ru: 'уточнение' },
  rulingNote: {
    en: 'A rule marked like this fills a gap in the original game. The rest are the author’s own.',
    ru: 'Так отмечены правила, которые закрывают пробелы исходной игры. Остальные принадлежат её автору.',
  },
} satisfies Record<string, Phrase>;
