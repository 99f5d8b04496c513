import type { Phrase } from '#worker/core/phrase.ts';
import { OBJECTS_RU, pointsRu, spelt } from '#worker/games/rocket-strike/rules/number-words.ts';
import type { SidePhrase } from '#renderer/players/side-names.ts';

export const screenWords = {
  name: { en: 'Rocket Strike', ru: 'Ракетный удар' },
  tagline: {
    en: 'Fight for the launch sites, and shell a grid that you cannot see.',
    ru: 'Бейтесь за огневые точки и обстреливайте поле, которого не видите.',
  },
  turn: {
    en: '{turn, plural, =0 {Hiding the objects} other {Round #}}',
    ru: '{turn, plural, =0 {Расстановка} other {Раунд #}}',
  },
  won: {
    en: 'Time ran out with {side} ahead, by {most} points to {least}.',
    ru: 'Время вышло. {side} впереди со счётом {most}:{least}.',
  },
  drawn: { en: 'Time ran out at {most} points each.', ru: 'Время вышло при счёте {most}:{most}.' },
  resigned: { en: '{side} resigned.', ru: '{side} сдались.', named: { ru: '{side} сдаётся.' } },

  hours: { en: 'Length in hours', ru: 'Длина игры в часах' },
  hoursNote: {
    en: 'Game time: {rounds} rounds of {minutes} minutes.',
    ru: 'Игровое время. Раундов по {minutes} минут: {rounds}.',
  },
  immunity: { en: 'Grace after a repair', ru: 'Передышка после ремонта' },
  immunityNote: {
    en: 'A repaired site cannot be targeted for {immunityMinutes} minutes.',
    ru: 'По отремонтированной точке {immunityMinutes} минут нельзя стрелять.',
  },

  hideTitle: { en: 'Hide your objects', ru: 'Спрячьте свои объекты' },
  hideText: {
    en: 'The enemy will shell this grid blind, and scores {hitPoints} for each cell hit. You will do the same to theirs, with whatever your {squads, plural, =1 {one squad} =4 {four squads} other {squads}} can bring to the launcher and the mortar.',
    ru: `Противник будет стрелять по этому полю вслепую и получит ${pointsRu('hitPoints')} за каждую поражённую клетку. Вы ответите тем же, если {squads, plural, =1 {ваш единственный отряд доставит} =4 {четыре ваших отряда доставят} other {ваши отряды доставят}} боеприпасы к пусковой установке и миномёту.`,
  },
  hideDone: { en: 'Hide them here', ru: 'Готово' },
  promptHide: {
    en: `Arrange your ${spelt('objects')} objects, then confirm.`,
    ru: `Расставьте ${OBJECTS_RU} и подтвердите.`,
  },
  promptSquad: { en: 'Choose a squad, or end the turn.', ru: 'Выберите отряд или завершите ход.' },
  promptWalk: {
    en: 'Choose where squad {number} goes, or its task.',
    ru: 'Укажите отряду {number} путь или действие.',
  },
  promptDone: { en: 'Every squad has moved. End the turn.', ru: 'Все отряды сходили. Завершите ход.' },
  promptAim: {
    en: '{tool, select, rocket {Aim the rocket} shell {Aim the mortar} other {Ask the radar about a cell}} on the enemy’s grid.',
    ru: '{tool, select, rocket {Наведите ракету} shell {Наведите миномёт} other {Выберите клетку для радара}} на поле противника.',
  },
  promptMarch: {
    en: 'March to {to}: {turns, plural, one {# turn} other {# turns}}.',
    ru: 'Марш {to}: {turns, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.',
  },
  promptStep: { en: 'Walk to {to}.', ru: 'Идти {to}.' },
  promptAttack: {
    en: 'Attack: {odds, number, percent} to take it as the turn ends.',
    ru: 'Атака: шанс захвата в конце хода {odds, number, percent}.',
  },

  score: { en: 'Score', ru: 'Счёт' },
  enemyGrid: { en: 'Enemy’s grid', ru: 'Поле противника' },
  ownGrid: { en: 'Your grid', ru: 'Ваше поле' },
  gridOf: {
    en: '{side, select, 0 {Red’s} other {Blue’s}} grid',
    ru: 'Поле {side, select, 0 {красных} other {синих}}',
  },
  hits: { en: '{hits} of {objectCells} hit', ru: 'поражено {hits} из {objectCells}' },
  rocket: { en: 'Rocket', ru: 'Ракета' },
  shell: { en: 'Shell', ru: 'Мина' },
  ask: { en: 'Radar', ru: 'Радар' },
  weapons: { en: 'Weapons', ru: 'Оружие' },
  strike: { en: 'Or knock out a site', ru: 'Или ударить по точке' },
  strikeGain: {
    en: '{shots, plural, one {# shot} other {# shots}}{points, plural, =0 {} other {, +#}}',
    ru: '{shots, plural, one {# выстрел} other {# выстрела}}{points, plural, =0 {} other {, +#}}',
  },

  squads: { en: 'Squads', ru: 'Отряды' },
  noSquad: {
    en: 'Each squad may walk one path and do one task. Choose one here or on the map.',
    ru: 'Каждый отряд может пройти одну тропу и выполнить одно действие. Выберите отряд здесь или на карте.',
  },
  budget: {
    en: '{walk, select, true {Can walk} other {Has walked}} · {work, select, true {can do a task} other {task done}}',
    ru: '{walk, select, true {Может идти} other {Уже сходил}} · {work, select, true {может действовать} other {действие сделано}}',
  },
  standing: { en: 'Standing order', ru: 'Постоянный приказ' },
  runShells: { en: 'Run shells to the mortar', ru: 'Носить мины к миномёту' },
  runEngines: { en: 'Run engines to the launcher', ru: 'Носить двигатели к пусковой установке' },
  tendRocket: { en: 'Fetch, find and assemble the rocket', ru: 'Доставлять, искать и собирать ракету' },
  shells: { en: 'Shells', ru: 'Мины' },
  engines: { en: 'Engines', ru: 'Двигатели' },
  marching: { en: 'Marching to {to}', ru: 'Идёт {to}' },
  cancelErrand: { en: 'Cancel the standing order', ru: 'Отменить постоянный приказ' },
  blocked: {
    en: 'Halted: the enemy is in the way. Attack by hand, or wait.',
    ru: 'Стоит: на пути противник. Атакуйте вручную или подождите.',
  },

  chooseSquadFirst: { en: 'Choose one of your squads first.', ru: 'Сначала выберите свой отряд.' },
  nothingToFire: {
    en: 'Nothing to fire. Bring a shell to the mortar, assemble the rocket, or hold the radar to ask.',
    ru: 'Стрелять нечем. Принесите мину к миномёту, соберите ракету или займите радар для запроса.',
  },
  alreadyStruck: { en: 'You have already fired there.', ru: 'Сюда вы уже стреляли.' },
  alreadyKnown: {
    en: 'That cell is already known or asked about.',
    ru: 'Эта клетка уже известна или запрошена.',
  },
  noTask: { en: 'This squad has no task to do here.', ru: 'Здесь этому отряду делать нечего.' },
  warnGas: {
    en: 'Your squads at the arsenal will die in the gas.',
    ru: 'Ваши отряды в арсенале погибнут от газа.',
  },
  warnShot: {
    en: 'You can still fire {weapon, select, rocket {the rocket} other {the mortar}}.',
    ru: 'Вы ещё можете выстрелить {weapon, select, rocket {ракетой} other {из миномёта}}.',
  },
  warnRadarLeft: {
    en: 'You have left the radar, so your requests will be lost.',
    ru: 'Вы ушли с радара, и ваши запросы пропадут.',
  },
  warnRadarIdle: { en: 'You can still ask the radar.', ru: 'Вы ещё можете сделать запрос радару.' },

  keySquad: { en: 'Choose a squad', ru: 'Выбрать отряд' },
  keyNext: { en: 'The next squad', ru: 'Следующий отряд' },
  keyCursor: { en: 'Move over the map or a grid', ru: 'Перемещаться по карте или полю' },
  keyPick: { en: 'Walk there, or fire there', ru: 'Идти туда или стрелять туда' },
  keyTask: { en: 'Do the first task offered', ru: 'Выполнить первое из действий' },
  keyTools: { en: 'Aim the rocket, the mortar or the radar', ru: 'Навести ракету, миномёт или радар' },
  keyDeselect: { en: 'Let go of the squad', ru: 'Снять выбор' },
} satisfies Record<string, SidePhrase>;

/** A match in three steps, for the set-up screen. */
export const outline: readonly Phrase[] = [
  {
    en: `Hide ${spelt('objects')} objects on your secret grid.`,
    ru: `Спрячьте ${OBJECTS_RU} на своём тайном поле.`,
  },
  {
    en: 'Send four squads to carry shells and rocket parts, and to hold the sites.',
    ru: 'Четырьмя отрядами носите мины и части ракеты и удерживайте точки.',
  },
  {
    en: 'Fire at the enemy’s grid. A hit scores {hitPoints}, and more points win.',
    ru: `Стреляйте по полю противника. Попадание даёт ${pointsRu('hitPoints')}; у кого больше, тот и победил.`,
  },
];
