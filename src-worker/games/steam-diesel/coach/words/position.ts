import type { Phrase } from '#worker/core/phrase.ts';

/** What the worse turn did with a unit, and what the better one does. */
const went = {
  en: '{unit} {hasMoved, select, true {went from {from} to {to}} other {stayed on {to}}}',
  ru: '{unit} {hasMoved, select, true {уходит с {from} на {to}} other {остаётся на {to}}}',
};
const goes = {
  en: '{unit} {hasMoved, select, true {goes from {from} to {to}} other {stays on {to}}}',
  ru: '{unit} {hasMoved, select, true {переходит с {from} на {to}} other {остаётся на {to}}}',
};

export const supplyWords = {
  untaken: {
    en: '{unit} could have {rides, select, true {ridden up and } other {}}captured {site}. {isHeld, select, true {Instead the enemy keeps its {income} a turn} other {You go without its {income} a turn}}.',
    ru: '{unit} не захватывает {site}, хотя может{rides, select, true { добраться туда на машине} other {}}. {isHeld, select, true {Противник по-прежнему получает} other {Вы недополучаете}} {income} за ход.',
  },
  takes: {
    en: '{unit} {rides, select, true {rides up and } other {}}captures {site}, which {isHeld, select, true {turns neutral and costs the enemy} other {yields}} {income} a turn.',
    ru: '{unit} {rides, select, true {высаживается из машины и } other {}}захватывает {site}: {isHeld, select, true {объект становится ничьим, и противник теряет} other {это}} {income} за ход.',
  },
  untakenConcern: { en: 'A site can be captured in this turn.', ru: 'В этот ход можно захватить объект.' },
  lost: {
    en: 'Nothing stops {unit} from capturing {site} in the reply, so {wasOwn, select, true {you lose} other {the enemy gains}} {income} a turn.',
    ru: '{unit} в ответ захватывает {site}, и {wasOwn, select, true {вы теряете} other {противник получает}} {income} за ход.',
  },
  occupies: { en: '{unit} stands on {hex}, in the captor’s way.', ru: '{unit} занимает гекс {hex}.' },
  kept: {
    en: 'The enemy does not capture {site} in the reply.',
    ru: 'Ответным ходом противник не захватывает {site}.',
  },
  lostConcern: {
    en: 'The enemy can capture {wasOwn, select, true {one of your sites} other {a site}} next turn.',
    ru: 'Следующим ходом противник может захватить {wasOwn, select, true {один из ваших объектов} other {объект}}.',
  },
  behind: {
    en: 'Your nearest soldier to {site} is {unit}, still {gap} away, when one could be {least, plural, =0 {on it} other {# away}}.',
    ru: 'Ваш ближайший боец — {unit}, и до {site} ещё {gap}, а {least, plural, =0 {можно было уже стоять там} other {могло быть #}}.',
  },
  rival: { en: 'The enemy’s is {gap} away.', ru: 'Противнику до этого объекта {gap}.' },
  ahead: {
    en: `{least, plural, =0 {{unit} ends the turn on} other {${goes.en}, {gap} from}} {site}, which yields {income} a turn.`,
    ru: `{least, plural, =0 {{unit} заканчивает ход на гексе {site}} other {${goes.ru}: до {site} — {gap}}}. Этот объект даёт {income} за ход.`,
  },
  raceConcern: {
    en: 'Sites are still to be won, and only soldiers can capture them. Vehicles go nowhere without their fuel and water.',
    ru: 'Ещё не все объекты ваши, а захватывает их только пехота. Без их топлива и воды техника стоит.',
  },
  burns: {
    en: '{unit} spent {cost} on the drive from {from} to {to}{hasFired, select, true {} other {, and fired no shot}}.',
    ru: '{unit} тратит {cost} на путь с {from} на {to}{hasFired, select, true {} other { и не стреляет}}.',
  },
  poorer: {
    en: 'Your next turn starts with {left}, when it could start with {kept}.',
    ru: 'К следующему ходу у вас {left}, а могло быть {kept}.',
  },
  dry: {
    en: 'It is stranded there: next turn’s {left} will take it {steps} at most, not {longer}.',
    ru: 'Там он и застревает: к следующему ходу у вас {left}, и этого хватит на {steps}, а не на {longer}.',
  },
  saves: {
    en: '{unit} {hasMoved, select, true {drives from {from} to {to} for only {cost}} other {stays on {to}}}, and your next turn starts with {kept}.',
    ru: '{unit} {hasMoved, select, true {едет с {from} на {to} всего за {cost}} other {остаётся на {to}}}, и к следующему ходу у вас {kept}.',
  },
  stockConcern: {
    en: 'What you spend on driving now will be missing when there is something to shoot at.',
    ru: 'Потраченного на езду не хватит, когда появится цель.',
  },
} satisfies Record<string, Phrase>;

export const manoeuvreWords = {
  outOfReach: {
    en: `${went.en}, and after the reply none of your vehicles can get a shot at {target}.`,
    ru: `${went.ru}, и после ответа ни одна ваша машина не может обстрелять {target}.`,
  },
  inReach: {
    en: 'After the reply, {unit} can get a shot at {target}.',
    ru: 'После ответа {unit} может обстрелять {target}.',
  },
  reachConcern: {
    en: 'The enemy’s vehicles are near. Think of the shots that you want to have next turn.',
    ru: 'Вражеская техника близко. Подумайте, по кому вы сможете выстрелить следующим ходом.',
  },
  advance: {
    fault: {
      en: `${went.en}, a drive of {gap} from the enemy headquarters, and so puts less pressure on it.`,
      ru: `${went.ru} и меньше угрожает вражескому штабу: ехать до него {gap}.`,
    },
    remedy: {
      en: `${goes.en}, a drive of {gap} from the enemy headquarters.`,
      ru: `${goes.ru}: до вражеского штаба ехать {gap}.`,
    },
    concern: {
      en: 'Your vehicles threaten little from where they stand.',
      ru: 'Со своих мест ваша техника мало чему угрожает.',
    },
  },
  deadEnd: {
    fault: {
      en: `${went.en}, behind contaminated ground that diesel cannot cross: the enemy headquarters is {straight} away, but {gap} by road.`,
      ru: `${went.ru}, а дальше заражённая земля, где технике с ДВС не пройти: до вражеского штаба {straight} по прямой, но {gap} в объезд.`,
    },
    remedy: {
      en: `${goes.en}, from where the clean road to the enemy headquarters is {gap} long.`,
      ru: `${goes.ru}: оттуда до вражеского штаба {gap} по чистой земле.`,
    },
    concern: {
      en: 'Contaminated ground bars the straight way for one of your diesel vehicles.',
      ru: 'Заражённая земля закрывает прямой путь одной из ваших машин с ДВС.',
    },
  },
  guard: {
    fault: {
      en: `${went.en}, {gap} from your headquarters, and after the reply {raider} is only {near} from it.`,
      ru: `${went.ru}, и до вашего штаба ему {gap}. А {raider} после ответа ближе: всего {near}.`,
    },
    remedy: { en: `${goes.en}, {gap} from your headquarters.`, ru: `${goes.ru}: до вашего штаба {gap}.` },
    concern: {
      en: 'The enemy is closing in on your headquarters.',
      ru: 'Противник подбирается к вашему штабу.',
    },
  },
  support: {
    fault: {
      en: `${went.en}, and is on its own: your nearest other vehicle is {gap} away.`,
      ru: `${went.ru} без поддержки: до ближайшей вашей машины {gap}.`,
    },
    remedy: {
      en: `${goes.en}, {gap} from another of your vehicles.`,
      ru: `${goes.ru}: до другой вашей машины {gap}.`,
    },
    concern: {
      en: 'Your vehicles are too far apart to cover each other.',
      ru: 'Ваши машины стоят слишком далеко, чтобы прикрывать друг друга.',
    },
  },
  undone: {
    en: '{unit} could have {kind, select, repaired {repaired a damaged vehicle} dug {dug a trench} other {built a defence}} in this turn, and did not.',
    ru: '{unit} не {kind, select, repaired {чинит повреждённую машину} dug {роет окоп} other {строит укрепление}}, хотя может.',
  },
  done: { en: '{unit} {deed}.', ru: '{unit} {deed}.' },
  worksConcern: {
    en: 'One of your specialists has work to do.',
    ru: 'Для одного из ваших специалистов есть работа.',
  },
} satisfies Record<string, Phrase | Record<'fault' | 'remedy' | 'concern', Phrase>>;
