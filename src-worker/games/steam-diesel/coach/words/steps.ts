import type { Phrase } from '#worker/core/phrase.ts';

const he = '{isShe, select, true {она} other {он}}';
const points = {
  en: '{points, plural, one {# point} other {# points}}',
  ru: '{points, plural, one {# очко} few {# очка} other {# очков}}',
};

export const orderWords = {
  does: { en: '{unit} {deeds}.', ru: '{unit} {deeds}.' },
  walks: { en: 'walks to {to}', ru: 'идёт на {to}' },
  drives: { en: 'drives to {to} for {cost}', ru: 'едет на {to} за {cost}' },
  boarded: { en: 'takes {soldier} on {from} aboard', ru: 'берёт {soldier} с {from} на борт' },
  unloaded: {
    en: 'sets {isKnown, select, true {it} other {{soldier}}} down on {to}',
    ru: 'высаживает {isKnown, select, true {{isShe, select, true {её} other {его}}} other {{soldier}}} на {to}',
  },
  destroys: { en: 'destroys {target}', ru: 'уничтожает {target}' },
  hits: { en: 'deals {damage} to {target}', ru: 'обстреливает {target}, нанося {damage} урона' },
  captures: {
    en: 'captures {isKnown, select, true {the {resource, select, fuel {mine} other {well}} there} other {{site}}}',
    ru: 'захватывает {isKnown, select, true {{resource, select, fuel {шахту} other {колодец}}} other {{site}}}',
  },
  digs: { en: 'digs a trench', ru: 'роет окоп' },
  built: {
    en: 'builds a {piece, select, turret {turret} other {block}} on {to}',
    ru: 'ставит {target}',
  },
  cleared: { en: 'clears {target}', ru: 'сносит {target}' },
  repaired: { en: 'repairs {target}', ru: 'чинит {target}' },
} satisfies Record<string, Phrase>;

export const purposeWords = {
  weakens: {
    en: 'That leaves it {health} health{falls, select, true {, and it falls later in this turn} other {{kind, select, headquarters {, and destroying it wins the game} other {, so it is easier to finish later}}}}.',
    ru: 'У цели остаётся {health} здоровья{falls, select, true {: её добьют в этот же ход} other {{kind, select, headquarters {, а уничтожить штаб — значит победить} other {, и потом её легче добить}}}}.',
  },
  makesWay: {
    en: 'That clears the way for a later step.',
    ru: 'Это освобождает путь для одного из следующих шагов.',
  },
  opens: {
    en: 'That opens the hex to moves and shots.',
    ru: 'Теперь через этот гекс можно пройти и стрелять.',
  },
  scores: {
    en: `The enemy loses a unit worth ${points.en}.`,
    ru: `Противник теряет юнит ценой в ${points.ru}.`,
  },
  forestalls: {
    en: 'Left alone, it would {kind, select, fired {fire at} other {capture}} {prey}.',
    ru: 'Иначе цель сама {kind, select, fired {обстреляет} other {захватит}} {prey}.',
  },
  yields: {
    en: '{isHeld, select, true {It turns neutral, so the enemy loses {income} a turn, and one more capture makes it yours} other {It yields {income} a turn}}.',
    ru: '{isHeld, select, true {Объект становится ничьим: противник теряет {income} за ход, а ещё один захват сделает его вашим} other {Это {income} за ход}}.',
  },
  trench: {
    en: 'Infantry in a trench deals {entrenched} instead of {damage}.',
    ru: 'Из окопа пехота наносит {entrenched} урона вместо {damage}.',
  },
  turret: {
    en: 'A turret {screens, select, true {screens} other {bars the way to}} the headquarters, and deals {damage} to an enemy beside it.',
    ru: 'Турель {screens, select, true {заслоняет штаб} other {преграждает путь к штабу}} и наносит {damage} урона врагу рядом с собой.',
  },
  block: {
    en: 'A block bars the way{screens, select, true { and screens shots} other {}}.',
    ru: 'Блок преграждает путь{screens, select, true { и заслоняет от выстрелов} other {}}.',
  },
  mended: {
    en: 'It is back to {health} of its {full} health.',
    ru: 'Здоровье машины теперь {health} из {full}.',
  },
  ferriesLater: {
    en: 'That sets up a ride later in this turn.',
    ru: 'Это нужно для перевозки в этот же ход.',
  },
  actsLater: { en: 'Later in this turn {unit} {deed}.', ru: 'Позже в этот же ход {unit} {deed}.' },
  escapes: {
    en: 'Left on {from}, {unit} would be hit by {shooter}.',
    ru: `На {from} ${he} попадёт под огонь: туда достаёт {shooter}.`,
  },
  screens: {
    en: 'There it screens {target} against a shot from {from}.',
    ru: 'Там он заслоняет {target} от выстрела с {from}.',
  },
  outOfReach: {
    en: 'That takes it out of the enemy’s reach.',
    ru: 'Туда противник следующим ходом не достанет.',
  },
  holds: {
    en: 'The enemy cannot capture {site} while {unit} stands there.',
    ru: 'Пока там стоит {unit}, противнику не захватить {site}.',
  },
  toSite: { en: 'It is making for {goal}, now {gap} away.', ru: 'Цель — {goal}: идти ещё {gap}.' },
  toCover: {
    en: 'It moves up to support the fight for {goal}, now {gap} away.',
    ru: 'Впереди {goal}, и за этот объект предстоит борьба: до него {gap}.',
  },
  toEnemy: { en: 'It closes in on {goal}, now {gap} away.', ru: 'Цель — {goal}: до неё теперь {gap}.' },
  toHeadquarters: {
    en: 'It advances on the enemy headquarters, now {gap} away.',
    ru: 'Это наступление на вражеский штаб: до него {gap}.',
  },
  toDefend: {
    en: 'The enemy is near your headquarters, and this brings a defender within {gap} of it.',
    ru: 'Противник рядом с вашим штабом, и защитник возвращается: до штаба {gap}.',
  },
  toBuild: {
    en: 'Turrets go beside your headquarters, now {gap} away.',
    ru: 'Турели ставят рядом со своим штабом, а до него {gap}.',
  },
  toTend: {
    en: 'It follows {goal}, now {gap} away, to be at hand for repairs.',
    ru: 'Механику лучше быть рядом с техникой. Его подопечный — {goal}, до него {gap}.',
  },
  toMechanic: {
    en: 'It is damaged, and {goal} is now {gap} away.',
    ru: 'Машина повреждена, а {goal} её починит: до него {gap}.',
  },
  toObjective: { en: 'The objective is now {gap} away.', ru: 'До цели задания ещё {gap}.' },
  detours: {
    en: 'It goes round the contaminated ground, and the road to the enemy headquarters is now {gap} long.',
    ru: 'Это объезд заражённой земли: до вражеского штаба теперь ехать {gap}.',
  },
  rides: { en: 'It can ride on from there next turn.', ru: 'Следующим ходом можно будет ехать дальше.' },
  waits: {
    en: 'It waits there, {gap} from the nearest enemy{threat, plural, =0 { and out of reach} other {}}.',
    ru: 'Там можно выждать: до ближайшего врага {gap}{threat, plural, =0 {, и он туда не достаёт} other {}}.',
  },
} satisfies Record<string, Phrase>;

export const turnWords = {
  wins: { en: 'That wins the game.', ru: 'Это победа.' },
  ends: {
    en: 'End the turn. With your sites’ income, the next one starts with {fuel} fuel and {water} water.',
    ru: 'Завершите ход. С доходом от ваших объектов к следующему будет {fuel} ед. топлива и {water} ед. воды.',
  },
  endsLast: {
    en: 'End your last turn{isScored, select, true {, with the score at {own} : {other}} other {}}.',
    ru: 'Завершите свой последний ход{isScored, select, true { при счёте {own} : {other}} other {}}.',
  },
  quiet: { en: 'The likely reply costs you nothing.', ru: 'Вероятный ответ противника ничем вам не грозит.' },
  expect: { en: 'In the likely reply, {unit} {deed}.', ru: 'Вероятный ответ: {unit} {deed}.' },
  loses: {
    en: 'Even so, the enemy can win in reply.',
    ru: 'Но и так противник может победить ответным ходом.',
  },
} satisfies Record<string, Phrase>;

export const deploymentWords = {
  headquarters: {
    en: 'Place the headquarters on {hex}. The army starts within {radius} of it.',
    ru: 'Поставьте штаб на {hex}. Войско встанет не дальше чем за {radius} от него.',
  },
  nearestSite: {
    en: 'The nearest neutral site, {site}, is {gap} away.',
    ru: 'Ближайший ничей объект — {site}, до него {gap}.',
  },
  item: { en: '{name}{count, plural, =1 {} other { × #}}', ru: '{name}{count, plural, =1 {} other { × #}}' },
  buys: {
    en: `Buy and place, for ${points.en}: {list}.`,
    ru: `Купите за ${points.ru} и расставьте: {list}.`,
  },
  vehicles: {
    en: '{engine, select, fuel {Diesel is tough and runs on fuel, but cannot cross contaminated ground} water {Steam is frail, but runs on water and crosses contaminated ground} other {Diesel is tough, steam crosses contaminated ground, and together they use both your fuel and your water}}.',
    ru: '{engine, select, fuel {Техника с ДВС прочна и ездит на топливе, но по заражённой земле не пройдёт} water {Паровые машины слабее, зато ездят на воде и проходят по заражённой земле} other {ДВС прочнее, пар проходит по заражённой земле, а вместе они пускают в дело и топливо, и воду}}.',
  },
  soldiers: {
    en: 'Only soldiers capture mines and wells, and each deals {damage} to a headquarters.',
    ru: 'Только пехота захватывает шахты и колодцы, а штабу каждый боец наносит {damage} урона.',
  },
  end: {
    en: 'Press “To battle”. No unit can be bought after that.',
    ru: 'Нажмите «В бой». После этого покупать юниты будет нельзя.',
  },
} satisfies Record<string, Phrase>;

export const concernWords = {
  deployment: {
    en: 'The game opens with a race for the neutral mines and wells, so start near them, with soldiers to capture and vehicles to fight.',
    ru: 'Игра начинается с гонки за ничьими шахтами и колодцами. Встаньте поближе к ним: пехота будет захватывать, а техника — воевать.',
  },
  headquarters: {
    en: 'Your headquarters is within the enemy’s reach.',
    ru: 'Противник может достать до вашего штаба.',
  },
  objective: {
    en: 'Points do not count in this battle, so ask what the objective needs.',
    ru: 'Очки в этом бою не считаются: думайте о том, чего требует задача.',
  },
  lastTurn: {
    en: 'This is your last turn, so there is nothing to save for.',
    ru: 'Это ваш последний ход, и копить больше незачем.',
  },
  sites: {
    en: 'Some sites are still neutral. Work towards them without coming into the enemy’s reach.',
    ru: 'Ещё остались ничьи объекты. Продвигайтесь к ним, не подставляясь под удар.',
  },
  quiet: {
    en: 'Fuel and water never spoil, so drive only where it gains something.',
    ru: 'Топливо и вода не портятся, поэтому ехать стоит, только если это что-то даёт.',
  },
} satisfies Record<string, Phrase>;
