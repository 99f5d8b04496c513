import type { Phrase } from '#worker/core/phrase.ts';
import type { Chapter } from './chapter.ts';

export const battle: readonly Chapter[] = [
  {
    title: { en: 'A turn', ru: 'Ход' },
    figure: 'movement',
    rules: [
      {
        id: 'S11',
        given: {
          en: 'Each of your mines yields {fuel} fuel a turn, and each well {water} water.',
          ru: 'Каждая ваша шахта даёт {fuel} топлива за ход, каждый колодец — {water} воды.',
        },
        ruling: {
          en: 'It arrives as your turn starts, and what you do not spend you keep.',
          ru: 'Доход приходит в начале хода, а непотраченное копится.',
        },
      },
      {
        id: 'S12',
        given: {
          en: 'Command your units in any order, then end the turn. One that has moved, ridden or fired moves no more that turn.',
          ru: 'Командуйте юнитами в любом порядке, затем завершите ход. Кто ходил, ехал или стрелял, в этом ходу больше не ходит.',
        },
        ruling: {
          en: 'A unit may move first, then take one shot or do one job.',
          ru: 'Юнит может сначала пойти, а потом один раз выстрелить или выполнить одну работу.',
        },
      },
      {
        id: 'S13',
        given: {
          en: 'Infantry steps to a free neighbour. A vehicle drives up to {steps, plural, one {# hex} other {# hexes}} and pays for each.',
          ru: 'Пехота шагает на свободный соседний гекс. Техника проезжает до {steps, plural, one {# гекса} other {# гексов}} и платит за каждый.',
        },
        ruling: {
          en: 'The path may bend, but passes no unit, block, turret or headquarters. It is the shortest, unless you set waypoints.',
          ru: 'Путь может петлять, но не идёт через юниты, блоки, турели и штабы. Он кратчайший, если не заданы путевые точки.',
        },
      },
      {
        id: 'S14',
        given: {
          en: 'Contaminated ground is closed to diesel vehicles.',
          ru: 'Технике с ДВС на заражённую землю нельзя.',
        },
        ruling: { en: 'It harms nobody else.', ru: 'Остальным она не вредит.' },
      },
      {
        id: 'S15',
        given: {
          en: 'A vehicle carries one soldier, and then pays {passengerFactor, plural, =1 {no more} =2 {double} other {# times as much}}.',
          ru: 'Машина везёт одного пехотинца и тогда тратит {passengerFactor, plural, =1 {столько же} =2 {вдвое больше} one {в # раз больше} few {в # раза больше} other {в # раз больше}}.',
        },
        ruling: {
          en: 'Boarding from a neighbouring hex is the soldier’s move. Set down, in that turn or later, he may still fire. Aboard, he does nothing and shares the vehicle’s fate. A vehicle takes one soldier aboard a turn, free of charge, before or after its own move and shot.',
          ru: 'Посадка с соседнего гекса — это ход пехотинца. После высадки, сразу или позже, он ещё может стрелять. На борту он бездействует и гибнет вместе с машиной. За ход машина берёт одного пехотинца, бесплатно, до или после своего хода и выстрела.',
        },
      },
    ],
  },
  {
    title: { en: 'Fire', ru: 'Стрельба' },
    figure: 'fire',
    rules: [
      {
        id: 'S16',
        given: {
          en: 'Infantry hits a neighbour. A vehicle hits at 1 or 2 hexes, straight or diagonally. It can fire over infantry, but not over another vehicle.',
          ru: 'Пехота бьёт по соседнему гексу. Техника — на 1 или 2 гекса, по прямой или по диагонали. Через пехоту стрелять можно, через другую технику — нет.',
        },
      },
      {
        id: 'S17',
        ruling: {
          en: 'Blocks, turrets and headquarters {worksScreen, select, yes {also} other {do not}} screen. A diagonal shot fails {oneScreenCloses, select, yes {if either hex beside it screens} other {only if both hexes beside it screen}}. There are no dice and no return fire, and only enemies and blocks are targets.',
          ru: 'Блоки, турели и штабы {worksScreen, select, yes {тоже} other {не}} заслоняют цель. Выстрел по диагонали невозможен, {oneScreenCloses, select, yes {если заслонён хотя бы один из двух гексов} other {только если заслонены оба гекса}} по сторонам. Кубиков и ответного огня нет, а стрелять можно лишь по противнику и блокам.',
        },
      },
      {
        id: 'S18',
        given: {
          en: 'A soldier deals {damageToHeadquarters} to a headquarters, entrenched or not. A vehicle deals its usual damage.',
          ru: 'Пехотинец наносит штабу {damageToHeadquarters} урона, в окопе он или нет. Техника — свой обычный урон.',
        },
      },
    ],
  },
  {
    title: { en: 'Instead of firing', ru: 'Вместо выстрела' },
    figure: 'works',
    rules: [
      {
        id: 'S19',
        given: {
          en: 'An engineer digs a trench where he stands. Any soldier in it deals {soldiersAlike, select, yes {{trenchDamage}} other {his damage × {trenchFactor}}}. A vehicle that drives onto it wipes it out.',
          ru: 'Инженер роет окоп там, где стоит. Любой пехотинец в окопе наносит {soldiersAlike, select, yes {{trenchDamage} урона} other {свой урон × {trenchFactor}}}. Заехавшая техника разрушает окоп.',
        },
        ruling: { en: 'So does one that drives through.', ru: 'Проехавшая насквозь — тоже.' },
      },
      {
        id: 'S20',
        given: {
          en: 'A builder places or removes a block, which has {blockHealth} health and bars the way. A soldier deals it {damageToBlock}, or {trenchDamageToBlock} from a trench.',
          ru: 'Строитель ставит или убирает блок: у того {blockHealth} здоровья, и он перекрывает путь. Пехотинец наносит блоку {damageToBlock} урона, из окопа — {trenchDamageToBlock}.',
        },
        ruling: {
          en: 'It goes on a free hex beside him, never on a mine or well, and is nobody’s. Building over a trench destroys the trench.',
          ru: 'Блок ставится на свободный соседний гекс, но не на шахту или колодец, и никому не принадлежит. Окоп под постройкой пропадает.',
        },
      },
      {
        id: 'S21',
        given: {
          en: 'A builder places a turret beside your headquarters. It has {turretHealth} health, and deals {turretDamage} to a neighbour once a turn.',
          ru: 'Строитель ставит турель рядом со своим штабом. У неё {turretHealth} здоровье, и раз в ход она наносит соседу {turretDamage} урона.',
        },
        ruling: {
          en: 'The hex must suit a block too. The turret fires when you say, from that very turn. It is no unit and is worth no points.',
          ru: 'Гекс должен годиться и для блока. Турель стреляет по вашей команде, начиная с того же хода. Она не юнит и очков не приносит.',
        },
      },
      {
        id: 'S22',
        given: {
          en: 'A mechanic mends a neighbouring vehicle of his kind, diesel by {dieselRepair} and steam by {steamRepair}, up to full health. A wreck is past mending.',
          ru: 'Механик чинит соседнюю машину своего типа: с ДВС — на {dieselRepair}, паровую — на {steamRepair}, не выше полного здоровья. Уничтоженную не починить.',
        },
        ruling: { en: 'He mends only your own.', ru: 'Чинит он только своих.' },
      },
      {
        id: 'S23',
        given: {
          en: 'Only infantry captures. A neutral mine or well takes one turn, and the enemy’s takes two, turning neutral first.',
          ru: 'Захватывает только пехота. На ничью шахту или колодец нужен один ход, на вражеские — два: сначала объект становится ничьим.',
        },
        ruling: {
          en: 'The soldier must stand on it. It changes once a turn at most, and stays yours when he leaves.',
          ru: 'Пехотинец должен стоять на объекте. Тот меняет хозяина не чаще раза в ход и остаётся вашим, когда пехотинец уходит.',
        },
      },
    ],
  },
  {
    title: { en: 'The end', ru: 'Конец игры' },
    rules: [
      {
        id: 'S24',
        ruling: {
          en: 'You lose with your headquarters, or with your last unit.',
          ru: 'Проигрывает тот, кто потерял штаб или последний юнит.',
        },
      },
      {
        id: 'S25',
        ruling: {
          en: 'After {turns0, plural, one {# turn} other {# turns}} in a skirmish, {turns1} on 36×64{oneLargeLimit, select, yes { or {turns2} on a large map} other {, {turns2} on 36×128 or {turns3} on 72×128}}, the score decides: the points of units that you destroyed, your damage to the headquarters, and {sitePoints} for each mine or well that you hold. A tie is a draw.',
          ru: 'После {turns0, plural, one {# хода} other {# ходов}} в стычке, {turns1} на карте 36×64{oneLargeLimit, select, yes { или {turns2} на большой} other {, {turns2} на 36×128 или {turns3} на 72×128}} решает счёт: очки уничтоженных юнитов, урон штабу и по {sitePoints} за каждую вашу шахту или колодец. При равенстве — ничья.',
        },
      },
    ],
  },
];

/** Conveniences, not rules. */
export const marching = {
  title: { en: 'Long marches', ru: 'Долгие марши' },
  paragraphs: [
    {
      en: 'Select a unit, or Shift-drag round a group, and click a far hex. The order starts at once, and carries on each time you end the turn. A soldier sent to a mine or well captures it, and Ferry has a vehicle fetch him and drive him there. Idle friends make way, and guards do not.',
      ru: 'Выберите юнит или обведите группу с нажатым Shift и щёлкните по дальнему гексу. Приказ начнёт выполняться сразу и продолжится в конце каждого вашего хода. Пехотинец, посланный к шахте или колодцу, захватит их, а по команде «Перевозка» его подберёт и довезёт машина. Свободные юниты уступают дорогу, а охрана — нет.',
    },
    {
      en: 'An order halts one hex outside the reach of an enemy that it has not met yet; Carry on overrules that. “Advance until something happens” ends turn after turn, until there is contact, a shot to take, a loss or an arrival.',
      ru: 'Приказ приостанавливается за гекс до зоны удара нового противника; кнопка «Выполнять» велит идти дальше. «Вперёд до первого события» завершает ход за ходом, пока кто-нибудь не встретит врага, не сможет выстрелить, не попадёт под огонь или не дойдёт до цели.',
    },
  ],
} satisfies { title: Phrase; paragraphs: Phrase[] };
