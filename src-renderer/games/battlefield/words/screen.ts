import { SIDE_NAMES as USUAL_NAMES } from '#worker/games/battlefield/rules/side-names.ts';
import { sidesCalled, type SidePhrase } from '#renderer/players/side-names.ts';

export const SIDE_NAMES = sidesCalled(USUAL_NAMES);

export const words = {
  name: { en: 'Battlefield', ru: 'Поле боя' },
  tagline: {
    en: 'Muster a warband, break the enemy’s line and take their camp.',
    ru: 'Соберите войско, прорвите строй врага и возьмите его лагерь.',
  },
  turn: {
    en: '{turn, plural, =0 {Round zero} other {Round #}}',
    ru: '{turn, plural, =0 {Нулевой раунд} other {Раунд #}}',
  },

  promptPlace: {
    en: 'Click a cell of your zone to place {name}, or press Auto.',
    ru: '{name}: выберите клетку в своей зоне или нажмите «Авто».',
  },
  promptReady: {
    en: 'Drag any squad to adjust, then press Ready.',
    ru: 'Поправьте расстановку и нажмите «Готово».',
  },
  promptPick: {
    en: 'Pick a squad. Take the enemy camp, and guard your own.',
    ru: 'Выберите подразделение. Возьмите лагерь врага и берегите свой.',
  },
  promptOrder: {
    en: '{name}: click a cell to march, or an enemy to attack.',
    ru: '{name}: выберите клетку для хода или врага для атаки.',
  },
  promptEngaged: {
    en: '{name} are engaged: click their cell to strike, or step back.',
    ru: '{name} в схватке: нажмите на их клетку для удара или отступите.',
  },
  promptDone: { en: 'Every squad has acted. End the turn.', ru: 'Все подразделения сходили. Завершите ход.' },

  termsPlain: {
    en: 'If no camp falls in {rounds, plural, one {# round} other {# rounds}}, points decide.',
    ru: 'Если лагеря устоят {rounds, plural, one {# раунд} few {# раунда} other {# раундов}}, решают очки.',
  },
  termsHold: {
    en: '{side} wins if its camp lasts {rounds, plural, one {# round} other {# rounds}}.',
    ru: '{side} побеждает, если её лагерь простоит {rounds, plural, one {# раунд} few {# раунда} other {# раундов}}.',
    named: {
      en: '{side} wins if their camp lasts {rounds, plural, one {# round} other {# rounds}}.',
      ru: '{side} побеждает, если лагерь простоит {rounds, plural, one {# раунд} few {# раунда} other {# раундов}}.',
    },
  },
  termsRace: {
    en: 'The first side with {points, plural, one {# point} other {# points}} wins.',
    ru: 'Побеждает тот, кто первым наберёт {points, plural, one {# очко} few {# очка} other {# очков}}.',
  },
  termsChief: {
    en: '{side} loses if its crowned squad is destroyed.',
    ru: '{side} проигрывает, потеряв подразделение с короной.',
    named: { en: '{side} loses if their crowned squad is destroyed.' },
  },
  chief: { en: '{squad}, the chief', ru: '{squad}, вожак' },

  auto: { en: 'Auto', ru: 'Авто' },
  ready: { en: 'Ready', ru: 'Готово' },
  lift: { en: 'To reserve', ru: 'В резерв' },
  withdraw: { en: 'Withdraw', ru: 'Вывести' },
  threats: { en: 'Threats', ru: 'Угрозы' },
  concede: { en: 'Concede the field', ru: 'Уступить поле' },
  concedeNote: {
    en: 'You cannot catch up on points. Conceding loses the battle, but keeps your army.',
    ru: 'По очкам уже не догнать. Уступив поле, вы проиграете бой, но сохраните войско.',
  },
  timeLeft: { en: 'Time to place', ru: 'Время на расстановку' },

  keyCursor: { en: 'Move the cursor', ru: 'Передвинуть курсор' },
  keyChoose: {
    en: 'Pick a squad, or send it to the cursor',
    ru: 'Выбрать подразделение или отправить его к курсору',
  },
  keyMarchOnly: {
    en: 'March onto an enemy without attacking (also Shift-click)',
    ru: 'Войти в клетку врага без атаки (или щелчок с Shift)',
  },
  keyNext: {
    en: 'Pick the next squad that can act',
    ru: 'Выбрать следующее подразделение, которое может ходить',
  },
  keyDeselect: { en: 'Let go of the squad', ru: 'Снять выбор' },
  keyLeave: { en: 'Take the squad off the field', ru: 'Убрать подразделение с поля' },
  keyThreats: {
    en: 'Show what the enemy can hit next turn',
    ru: 'Показать, куда противник достанет следующим ходом',
  },
  keyAuto: { en: 'Place the remaining squads', ru: 'Расставить оставшиеся подразделения' },

  pickFirst: {
    en: 'Pick one of your squads on the field first.',
    ru: 'Сначала выберите своё подразделение на поле.',
  },
  notYours: { en: 'That squad is the enemy’s.', ru: 'Это подразделение противника.' },
  outOfBattle: { en: 'That squad is out of this battle.', ru: 'Это подразделение выбыло из боя.' },
  allPlaced: { en: 'No more squads can be placed.', ru: 'Больше подразделений поставить нельзя.' },
  tooFar: {
    en: 'Cell {cell} is {needed, plural, one {# step} other {# steps}} away by the shortest free path, and the squad has {steps} left.',
    ru: 'До клетки {cell} свободным путём — {needed, plural, one {# шаг} few {# шага} other {# шагов}}, а запас хода — {steps}.',
  },
  tooWeak: {
    en: 'The enemy at {cell} would overrun this squad: it has {theirs} health against {own}.',
    ru: 'Враг в клетке {cell} сомнёт это подразделение: у него {theirs} здоровья против {own}.',
  },
  noWay: {
    en: 'Other squads bar every way to cell {cell}.',
    ru: 'Все пути к клетке {cell} перекрыты подразделениями.',
  },

  warnUnplaced: {
    en: '{count, plural, one {# more squad} other {# more squads}} could be placed. Squads left in reserve enter later, at the edge of the field.',
    ru: 'Можно поставить ещё {count, plural, one {# подразделение} few {# подразделения} other {# подразделений}}. Оставшиеся в резерве войдут позже, с края поля.',
  },
  warnAbandoned: {
    en: 'You have no squad on the field, so you will lose the battle.',
    ru: 'На поле нет ваших подразделений: бой будет проигран.',
  },
  warnCapture: { en: 'You can take the enemy camp right now.', ru: 'Лагерь врага можно взять прямо сейчас.' },
  warnCampOpen: {
    en: 'Your camp has no guard, and an enemy is within a march of it.',
    ru: 'Ваш лагерь без охраны, а врагу до него один переход.',
  },
  warnGuardWeak: {
    en: 'An enemy within a march of your camp is strong enough to overrun its guard.',
    ru: 'В одном переходе от вашего лагеря стоит враг, способный смять его охрану.',
  },
  warnConcede: {
    en: 'The battle ends now, and you lose it. Nobody is captured: all your living men march home.',
    ru: 'Бой сразу закончится вашим поражением. Пленных не будет: все уцелевшие бойцы вернутся домой.',
  },
  warnAttack: {
    en: '{count, plural, one {The squad at {cells} has} other {The squads at {cells} have}} an attack left.',
    ru: '{count, plural, one {Подразделение в клетке {cells} ещё может} other {Подразделения в клетках {cells} ещё могут}} атаковать.',
  },

  field: { en: 'The field', ru: 'Поле' },
  cell: { en: 'Cell {cell}', ru: 'Клетка {cell}' },
  camp: { en: 'Camp of {side}', ru: 'Лагерь: {side}' },
  roster: { en: 'Roster of {side}', ru: 'Войско: {side}' },
  squad: {
    en: '{side}: {name}, {men, plural, one {# man} other {# men}}',
    ru: '{side}: {name}, {men, plural, one {# боец} few {# бойца} other {# бойцов}}',
  },
  inReserve: { en: 'In reserve', ru: 'В резерве' },
  withdrawn: { en: 'Withdrawn', ru: 'Выведен' },
  destroyed: { en: 'Destroyed', ru: 'Уничтожен' },
  inspect: {
    en: 'Point at any squad to see its numbers. With a squad picked, point at an enemy to see both sides’ losses.',
    ru: 'Наведите на подразделение, чтобы увидеть его силу. Выбрав своё подразделение, наведите на врага, чтобы увидеть потери сторон.',
  },
  men: { en: 'Men', ru: 'Бойцы' },
  health: { en: 'Health', ru: 'Здоровье' },
  steps: { en: 'Steps', ru: 'Запас хода' },
  strike: { en: 'Strike', ru: 'Удар' },
  volley: { en: 'Volley', ru: 'Залп' },
  strength: { en: 'Army', ru: 'Войско' },
  advanced: { en: 'Afield', ru: 'Впереди' },
  advancedNote: {
    en: 'The {byCost, select, true {cost of the} other {number of}} men outside their own zone. The side with more scores a field point as its turn starts.',
    ru: '{byCost, select, true {Стоимость} other {Численность}} бойцов вне своей зоны. У кого она больше, тот получает очко поля в начале своего хода.',
  },
  fieldPoints: { en: 'Points', ru: 'Очки' },
  enemyLoses: { en: 'Enemy −{killed}', ru: 'Враг −{killed}' },
  youLose: { en: 'You −{killed}', ru: 'Вы −{killed}' },
  damage: { en: '{damage} damage', ru: 'урон {damage}' },
  wipedOut: { en: 'destroyed', ru: 'уничтожен' },
  overrun: { en: 'overrun', ru: 'смят' },
  danger: {
    en: 'The enemy could deal up to {damage} here.',
    ru: 'Противник может нанести здесь до {damage} урона.',
  },
  dangerLosses: {
    en: '{destroys, select, true {That would destroy the squad.} other {That would cost {killed, plural, =0 {no men} one {# man} other {# men}}.}}',
    ru: '{destroys, select, true {Подразделение могло бы погибнуть.} other {{killed, plural, =0 {Обошлось бы без потерь} one {Это стоило бы # бойца} other {Это стоило бы # бойцов}}.}}',
  },
  victory: { en: 'Wins the battle', ru: 'Победа в бою' },
  defeat: { en: 'Loses the battle', ru: 'Поражение в бою' },
} satisfies Record<string, SidePhrase>;
