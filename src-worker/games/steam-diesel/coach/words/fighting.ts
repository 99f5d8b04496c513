import type { Phrase } from '#worker/core/phrase.ts';

/** The shooter and any others, with the verb that agrees with them. */
const firing = (en: [string, string], ru: [string, string]): Phrase => ({
  en: `{shooter} {more, plural, =0 {${en[0]}} one {and # more piece ${en[1]}} other {and # more pieces ${en[1]}}}`,
  ru: `{shooter} {more, plural, =0 {${ru[0]}} one {и ещё # юнит ${ru[1]}} few {и ещё # юнита ${ru[1]}} other {и ещё # юнитов ${ru[1]}}}`,
});

const destroy = firing(['destroys', 'destroy'], ['уничтожает', 'уничтожают']);
const deal = firing(['deals', 'deal'], ['наносит', 'наносят']);
const hit = firing(['hits', 'hit'], ['обстреливает', 'обстреливают']);

const it = '{isShe, select, true {её} other {его}}';
const he = '{isShe, select, true {она} other {он}}';
const blow = {
  en: `{isDestroyed, select, true {${destroy.en} it} other {${deal.en} it {damage} damage}}`,
  ru: `{isDestroyed, select, true {${destroy.ru} ${it}} other {${deal.ru} {isShe, select, true {ей} other {ему}} {damage} урона}}`,
};

export const answerWords = {
  look: {
    en: 'Look at {target}{isAboard, select, true {, aboard the vehicle} other {}}.',
    ru: 'Посмотрите на {target}{isAboard, select, true { (в машине)} other {}}.',
  },
  forestalls: { en: `${destroy.en} {target} first.`, ru: `Сначала ${destroy.ru} {target}.` },
  bars: {
    en: '{bar} bars the road that {target} would take.',
    ru: '{bar} не пускает {target} прежним путём.',
  },
  screens: { en: '{screen} screens the shot from {from}.', ru: '{screen} заслоняет от выстрела с {from}.' },
} satisfies Record<string, Phrase>;

export const endingWords = {
  score: {
    en: 'The turns run out with {own} points for you and {other} for the enemy, and {result, select, 1 {you win} 0 {it is a draw} other {you lose}}.',
    ru: 'Ходы заканчиваются, очков у вас {own}, у противника {other}, и {result, select, 1 {вы побеждаете} 0 {выходит ничья} other {вы проигрываете}}.',
  },
  scoreConcern: {
    en: 'This is your last turn, and the score decides the game.',
    ru: 'Это ваш последний ход, и всё решит счёт.',
  },
  missedWin: {
    en: 'This turn could have won the game{cause, select, headquarters {, but the enemy headquarters was left with {health} health} army {, but the enemy was left with {units, plural, one {# unit} other {# units}}} other {}}.',
    ru: 'Этим ходом можно было победить{cause, select, headquarters {, но у вражеского штаба осталось {health} здоровья} army {, но у противника ещё {units, plural, one {# юнит} few {# юнита} other {# юнитов}}} other {}}.',
  },
  winsByFire: {
    en: `${destroy.en} {cause, select, army {the last of the enemy’s army} other {the enemy headquarters}}, and you win.`,
    ru: `${destroy.ru} {cause, select, army {остатки вражеского войска} other {вражеский штаб}}, и вы побеждаете.`,
  },
  wins: { en: 'This turn wins the game.', ru: 'Этот ход приносит победу.' },
  winConcern: { en: 'You can win in this turn.', ru: 'В этот ход можно победить.' },
  defeat: {
    en: `{cause, select, army {All that you have was left within the enemy’s reach} other {Your headquarters was left open with {health} health}}: ${destroy.en} it, and you lose.`,
    ru: `{cause, select, army {Всё ваше войско остаётся под ударом} other {Ваш штаб с {health} ед. здоровья остаётся под ударом}}: ${destroy.ru} его, и вы проигрываете.`,
  },
  holds: {
    en: '{cause, select, army {{units, plural, one {# of your units survives} other {# of your units survive}} the reply} other {Your headquarters still stands after the reply, with {health} health}}.',
    ru: '{cause, select, army {После ответа у вас остаётся {units, plural, one {# юнит} few {# юнита} other {# юнитов}}} other {После ответа ваш штаб стоит, и у него {health} здоровья}}.',
  },
  defeatConcern: {
    en: '{cause, select, army {All that is left of your army} other {Your headquarters}} can be destroyed next turn.',
    ru: 'Следующим ходом противник может уничтожить {cause, select, army {всё ваше войско} other {ваш штаб}}.',
  },
  failed: {
    en: 'The objective is settled in the enemy’s favour, and you lose.',
    ru: 'Исход задачи — в пользу противника, и вы проигрываете.',
  },
  playsOn: {
    en: 'After this turn the enemy’s reply does not win.',
    ru: 'После такого хода ответ противника не приносит ему победы.',
  },
  objectiveConcern: {
    en: 'The battle can be lost before your next turn.',
    ru: 'Бой можно проиграть ещё до вашего следующего хода.',
  },
} satisfies Record<string, Phrase>;

export const fightingWords = {
  underFire: {
    en: `{unit} {hasMoved, select, true {went from {from} to {to}} other {stayed on {to}}}, where ${blow.en}.`,
    ru: `{unit} {hasMoved, select, true {выходит с {from} на {to}} other {остаётся на {to}}}, и там ${blow.ru}.`,
  },
  unscreened: {
    en: `{unit} on {to} was left without a screen, and ${blow.en}.`,
    ru: `{unit} на {to} остаётся без заслона, и ${blow.ru}.`,
  },
  strandedUnderFire: {
    en: `Other drives left {stock}, too little to drive {unit} away from {to} to {haven}, and ${blow.en}.`,
    ru: `После других поездок остаётся {stock}: {unit} уже не может уехать с {to} на {haven}, и ${blow.ru}.`,
  },
  safe: {
    en: '{unit} {hasMoved, select, true {goes from {from} to {to}} other {stays on {to}}}, and {isHit, select, true {comes through the reply with {health} health} other {is not hit in the reply}}.',
    ru: '{unit} {hasMoved, select, true {уходит с {from} на {to}} other {остаётся на {to}}} и {isHit, select, true {после ответа сохраняет {health} здоровья} other {под ответный огонь не попадает}}.',
  },
  underFireConcern: {
    en: 'One of your units can be {isDestroyed, select, true {destroyed} other {hit}} next turn.',
    ru: 'Следующим ходом противник может {isDestroyed, select, true {уничтожить} other {обстрелять}} один из ваших юнитов.',
  },
  spared: {
    en: '{target} could have been {least, plural, =0 {destroyed} other {brought down to # health}}, but {wasHit, select, true {was left with {health} health} other {nobody fired at it}}.',
    ru: `{target} можно было {least, plural, =0 {уничтожить} other {ослабить до # ед. здоровья}}, но {wasHit, select, true {${he} остаётся с {health} ед. здоровья} other {выстрела не было}}.`,
  },
  thenFires: {
    en: 'In the reply it {isDestroyed, select, true {destroys} other {hits}} {target}.',
    ru: `В ответ ${he} {isDestroyed, select, true {уничтожает} other {обстреливает}} {target}.`,
  },
  thenCaptures: { en: 'In the reply it captures {site}.', ru: `В ответ ${he} захватывает {site}.` },
  strikes: {
    en: `{least, select, 0 {${destroy.en} {target}} other {${hit.en} {target}, which is left with {least} health}}.`,
    ru: `{least, select, 0 {${destroy.ru} {target}} other {${hit.ru} {target}: у цели остаётся {least} здоровья}}.`,
  },
  killConcern: {
    en: 'An enemy unit can be {least, plural, =0 {destroyed} other {hit}} in this turn.',
    ru: 'В этот ход можно {least, plural, =0 {уничтожить} other {обстрелять}} вражеский юнит.',
  },
  shelled: {
    en: `Your headquarters was left open: ${deal.en} it {damage} damage, which leaves {health} health.`,
    ru: `Ваш штаб остаётся под ударом: ${deal.ru} ему {damage} урона, и здоровье падает до {health}.`,
  },
  lessShelled: {
    en: 'After the reply your headquarters has {kept} health instead of {health}.',
    ru: 'После ответа у вашего штаба {kept} здоровья вместо {health}.',
  },
  shelledConcern: {
    en: 'Your headquarters can be hit next turn.',
    ru: 'Следующим ходом противник может ударить по вашему штабу.',
  },
  unshelled: {
    en: 'The enemy headquarters keeps {health} health, though {shooter} could have {more, plural, =0 {brought} other {helped to bring}} it down to {least}.',
    ru: 'У вражеского штаба остаётся {health} здоровья, хотя {shooter} {more, plural, =0 {} other {вместе с другими }}может оставить ему {least}.',
  },
  shells: {
    en: `${hit.en} the enemy headquarters, which is left with {least} health.`,
    ru: `${hit.ru} вражеский штаб, и у него остаётся {least} здоровья.`,
  },
  siegeConcern: {
    en: 'The enemy headquarters is within your reach.',
    ru: 'До вражеского штаба можно достать.',
  },
} satisfies Record<string, Phrase>;
