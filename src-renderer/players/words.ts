import type { Phrase } from '#worker/core/phrase.ts';

export const playerWords = {
  player: { en: 'Player', ru: 'Игрок' },
  unnamed: { en: 'Player {number}', ru: 'Игрок {number}' },
  guest: { en: 'Guest', ru: 'Гость' },
  whoPlays: { en: '{side}: who plays', ru: '{side}: кто играет' },
  add: { en: 'Add a player', ru: 'Добавить игрока' },
  giveName: { en: 'Add your name', ru: 'Указать своё имя' },
  name: { en: 'Name', ru: 'Имя' },
  yourName: { en: 'Your name', ru: 'Ваше имя' },
  newName: { en: 'The new player’s name', ru: 'Имя нового игрока' },
  taken: { en: 'There is already a player called {name}.', ru: 'Игрок с именем {name} уже есть.' },
  firstStays: {
    en: 'The first player can be renamed, but not deleted: games that name nobody are theirs.',
    ru: 'Первого игрока можно переименовать, но не удалить: ему принадлежат все партии без имени.',
  },
  withResults: { en: 'A player, with their ratings and results', ru: 'Игрок с рейтингами и результатами' },
  pair: { en: '{one} v {other}', ru: '{one} и {other}' },
  runningScore: { en: 'Running score', ru: 'Счёт встреч' },
  scoreOf: { en: 'Running score of {one} and {other}', ru: 'Счёт встреч: {one} и {other}' },

  rating: { en: 'Rating', ru: 'Рейтинг' },
  ratingOf: { en: '{name}: rating', ru: '{name}: рейтинг' },
  uncertainty: {
    en: 'The true rating is very likely within this much. More games narrow it.',
    ru: 'Настоящий рейтинг почти наверняка в этих пределах. С каждой партией они сужаются.',
  },
  graph: {
    en: 'From {from} to {to} over {games, plural, one {# rated game} other {# rated games}}',
    ru: 'От {from} до {to} за {games, plural, one {# рейтинговую партию} few {# рейтинговые партии} other {# рейтинговых партий}}',
  },
  noRating: {
    en: 'Finish a game on your own, and your rating will appear here.',
    ru: 'Доиграйте партию без помощи, и здесь появится ваш рейтинг.',
  },
  beaten: { en: 'beaten', ru: 'пройден' },
  nextOpponent: { en: 'Next opponent', ru: 'Следующий соперник' },
  nextSetUp: { en: 'Next set-up', ru: 'Следующий уровень' },
  recurring: { en: 'Mistakes that recur', ru: 'Частые ошибки' },
  inGames: {
    en: '{games, plural, one {# game} other {# games}}',
    ru: '{games, plural, one {# партия} few {# партии} other {# партий}}',
  },
  practise: { en: 'Try the latest of them again', ru: 'Переиграть последнюю из них' },
  noneRecur: {
    en: 'None so far in the games that you have reviewed.',
    ru: 'В разобранных партиях их пока нет.',
  },
  whatCounts: {
    en: 'Only games that you played yourself from start to finish count. Imports, branches, missions, tutorials and games with a handicap or house rules do not, nor does a game in which the computer moved for you, the coach stopped a turn or the players changed. A game with a hint is counted, but not rated.',
    ru: 'Учитываются только партии, сыгранные вами от начала до конца. Импорт, ветки, задания, обучение, игры с форой и по домашним правилам не в счёт, как и партии, где за вас ходил компьютер, тренер остановил ход или менялись игроки. Партия с подсказкой учитывается, но рейтинг не меняет.',
  },
} satisfies Record<string, Phrase>;

/** Why a game moves no rating. */
export const unratedWords = {
  handicap: { en: 'Not rated: it was played with a handicap.', ru: 'Без рейтинга: партия шла с форой.' },
  house: {
    en: 'Not rated: it was played by house rules.',
    ru: 'Без рейтинга: партия шла по домашним правилам.',
  },
  aided: {
    en: 'Not rated: the coach or the computer helped, the players changed, or the game was imported.',
    ru: 'Без рейтинга: помогал тренер или компьютер, менялись игроки либо партия импортирована.',
  },
  hinted: { en: 'Not rated: a hint was shown.', ru: 'Без рейтинга: была показана подсказка.' },
  setUp: {
    en: 'Not rated: this set-up cannot be compared with the ladder’s.',
    ru: 'Без рейтинга: такие условия нельзя сравнить с обычными.',
  },
  custom: {
    en: 'Not rated: a custom level has no rating.',
    ru: 'Без рейтинга: у уровня «По времени» его нет.',
  },
  guest: { en: 'Not rated: a guest played.', ru: 'Без рейтинга: играл гость.' },
} satisfies Record<string, Phrase>;
