import type { Phrase } from '#worker/core/phrase.ts';

export const words = {
  tagline: {
    en: 'Build a colony against the clock, while a monster spirals in toward it.',
    ru: 'Постройте колонию, пока чудовище подбирается к ней по спирали.',
  },
  turn: {
    en: '{turn, plural, =0 {Landing} other {Turn #}}',
    ru: '{turn, plural, =0 {Высадка} other {Ход #}}',
  },
  map: { en: 'Map of the colony', ru: 'Карта колонии' },

  placeBase: {
    en: 'Place your base. The Leviathan reaches the centre last.',
    ru: 'Поставьте базу. До центра Левиафан доберётся позже всего.',
  },
  chooseBuilding: {
    en: 'Pick a building on the left, or click one of yours to run it.',
    ru: 'Выберите постройку слева или запитайте своё здание.',
  },
  chooseSite: { en: '{name}: choose a marked cell.', ru: '{name}: выберите отмеченную клетку.' },
  chooseTarget: { en: '{name}: choose a target.', ru: '{name}: выберите цель.' },
  runOrEnd: { en: 'Run your buildings, then end the turn.', ru: 'Запитайте здания и завершите ход.' },

  energy: { en: 'Energy', ru: 'Энергия' },
  materials: { en: 'Materials', ru: 'Материалы' },
  builds: { en: 'Builds', ru: 'Постройки' },
  build: { en: 'Build', ru: 'Построить' },
  cost: { en: 'Cost', ru: 'Цена' },
  power: { en: 'Power', ru: 'Запитка' },
  armour: { en: 'Armour', ru: 'Броня' },
  capacity: { en: 'Runs a turn', ru: 'Ёмкость' },
  runsLeft: { en: 'Runs left', ru: 'Осталось' },
  marks: { en: 'Marks', ru: 'Метки' },
  hits: { en: 'Hits', ru: 'Удары' },
  guardShots: { en: 'On guard', ru: 'Дежурство' },
  fortified: { en: 'Fortified', ru: 'С укреплением' },
  dormant: { en: 'Asleep until the Leviathan’s turn', ru: 'Спит до хода Левиафана' },
  slime: { en: 'Slime', ru: 'Слизь' },
  inReach: { en: 'Within reach of a hive or nest', ru: 'Сюда достают твари' },
  inBlast: { en: 'In a cub’s blast', ru: 'Сюда достанет взрыв детёныша' },
  cubShotHere: { en: 'Guards will shoot a cub here', ru: 'Здесь дежурные застрелят детёныша' },
  doomed: { en: 'Lost in the Leviathan’s next turn', ru: 'Погибнет в ближайший ход Левиафана' },
  arrives: {
    en: 'The Leviathan gets here {turns, plural, one {next turn} other {in # turns}}',
    ru: 'Левиафан будет здесь {turns, plural, =1 {в ближайший ход} one {через # ход} few {через # хода} other {через # ходов}}',
  },
  rollsHere: { en: 'A die will be rolled here', ru: 'Здесь будет брошен кубик' },

  victory: { en: 'Two ways to win', ru: 'Два пути к победе' },
  siegeVictory: { en: 'Hold out until turn {turn}, then', ru: 'Продержаться до хода {turn}, затем' },
  goal: { en: 'Goal', ru: 'Цель' },
  deadline: { en: 'Win by the end of turn {deadline}', ru: 'Победить до конца хода {deadline}' },
  holdOut: { en: 'Hold out until turn', ru: 'Продержаться до хода' },
  spawnLeft: { en: 'Spawn left to destroy', ru: 'Осталось порождений' },
  cryosRun: { en: 'Cryo chambers run', ru: 'Запитано криокамер' },
  monsterHits: { en: 'Hits on the Leviathan', ru: 'Ударов по Левиафану' },
  nextWalk: {
    en: '{cells, plural, =0 {} other {Next it walks {cells, plural, one {# cell} other {# cells}} and rolls {rolls, plural, =0 {no dice} one {# die} other {# dice}}. }}As things stand, the base {turns, plural, =0 {stands to the end} one {falls at once} other {falls in # turns}}.',
    ru: '{cells, plural, =0 {} other {В свой ход он пройдёт {cells, plural, one {# клетку} few {# клетки} other {# клеток}} {rolls, plural, =0 {без бросков} one {с # броском} other {с # бросками}}. }}Без перемен база {turns, plural, =0 {устоит до конца} =1 {падёт сразу} one {падёт через # ход} few {падёт через # хода} other {падёт через # ходов}}.',
  },
  noMoreWalks: {
    en: 'This is the last turn. The Leviathan will not move again.',
    ru: 'Это последний ход. Левиафан больше не сдвинется.',
  },
  legend: { en: 'On the map', ru: 'На карте' },
  legendStop: { en: 'Where it will stand, turn by turn', ru: 'Где он встанет, ход за ходом' },
  seedIs: { en: 'Seed {seed}', ru: 'Партия № {seed}' },

  guard: { en: 'Stand guard', ru: 'Дежурить' },
  fireAtMonster: { en: 'Fire at the Leviathan', ru: 'Огонь по Левиафану' },
  runEconomy: { en: 'Run economy', ru: 'Запитать хозяйство' },
  keepEnergy: { en: 'Energy to keep back', ru: 'Оставить энергии' },
  economyYields: {
    en: 'Leaves {energy} energy and {materials, plural, one {# material} other {# materials}}',
    ru: 'Станет энергии: {energy}, материалов: {materials}',
  },
  economyIdle: { en: 'Nothing is left to run', ru: 'Запитывать нечего' },
  idleFactories: {
    en: 'Your factories could still make {count, plural, one {# material} other {# materials}} this turn.',
    ru: 'Заводы ещё могут дать в этот ход {count, plural, one {# материал} few {# материала} other {# материалов}}.',
  },
  weaponFirst: { en: 'Select a weapon first.', ru: 'Сначала выберите оружие.' },

  moveCursor: { en: 'Move over the map', ru: 'Перемещение по карте' },
  useCell: { en: 'Build, run, select or fire', ru: 'Построить, запитать, выбрать или выстрелить' },
  pickBuilding: { en: 'Pick a building', ru: 'Выбрать постройку' },
  putDown: { en: 'Cancel the choice', ru: 'Отменить выбор' },

  setups: { en: 'Eight set-ups to climb', ru: 'Восемь ступеней' },
  setupIs: { en: 'Set-up: {level}', ru: 'Ступень: {level}' },
  mapOfSide: { en: '{side}×{side}', ru: '{side}×{side}' },
  ownSetup: { en: 'Your own choices', ru: 'Свои настройки' },
  customNote: {
    en: 'A set-up of your own, which is not one of the eight. The smaller the map, the sooner the Leviathan arrives.',
    ru: 'Своя партия, вне восьми ступеней. Чем меньше карта, тем раньше придёт Левиафан.',
  },
  side: { en: 'Side of the map', ru: 'Размер карты' },
  evenSide: {
    en: '{label}: give an odd number, so that the spiral has a centre, not {side}.',
    ru: '{label}: нужно нечётное число, чтобы у спирали был центр, а не {side}.',
  },
  siege: { en: 'Siege', ru: 'Осада' },
  siegeNote: { en: 'No victory counts before turn {turn}.', ru: 'До хода {turn} победить нельзя.' },
  undoRolls: { en: 'Undo across a roll', ru: 'Отмена после броска' },
  undoRollsNote: {
    en: 'The same dice come again. Such a game sets no best result.',
    ru: 'Кубик выпадет так же. В рекорды такая партия не идёт.',
  },
  seed: { en: 'Seed', ru: 'Номер партии' },
  seedNote: {
    en: 'Share it, and a friend gets the same dice.',
    ru: 'Поделитесь им — и другу выпадут те же броски.',
  },
  bestResult: { en: 'Best result', ru: 'Рекорд' },
  wonIn: {
    en: '{turns, plural, one {# turn} other {# turns}}',
    ru: '{turns, plural, one {# ход} few {# хода} other {# ходов}}',
  },
  notWon: { en: 'No win yet', ru: 'Побед пока нет' },
  notOwnPlay: {
    en: 'An imported game, a branch, or one in which the computer has moved for you sets no best result.',
    ru: 'Импортированная партия, ветка или партия, где за вас ходил компьютер, в рекорды не идёт.',
  },
  newBest: { en: 'This is your best result on this set-up.', ru: 'Это ваш рекорд в таких условиях.' },
} satisfies Record<string, Phrase>;
