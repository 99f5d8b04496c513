import type { Phrase, Values } from '#worker/core/phrase.ts';
import { DEFAULT_BUDGET } from '#worker/games/battlefield/rules/army.ts';
import { campOf, cellName, COLUMNS, ROWS, SIDE_A, SIDE_B } from '#worker/games/battlefield/rules/field.ts';
import {
  hasConcession,
  killsBreakTies,
  overrunRatioOf,
  scoresByCost,
  troopsOf,
  type BattleRuleset,
} from '#worker/games/battlefield/rules/ruleset.ts';
import type { SCENES } from '../board/scenes.ts';

interface RuleText {
  readonly given?: Phrase;
  readonly ruling?: Phrase;
  /** For a rule that some versions or house rules do without. */
  readonly holds?: (ruleset: BattleRuleset) => boolean;
}

export interface Chapter {
  readonly title: Phrase;
  readonly picture?: { readonly scene: keyof typeof SCENES; readonly frame: string };
  readonly rules: Readonly<Record<string, RuleText>>;
}

/** What fills the blanks of every rule. */
export function valuesOf(ruleset: BattleRuleset): Values {
  const { numbers } = ruleset;
  return {
    rows: ROWS,
    columns: COLUMNS,
    campA: cellName(campOf(SIDE_A)),
    campB: cellName(campOf(SIDE_B)),
    budget: DEFAULT_BUDGET,
    zone: numbers['zone.columns'],
    neutral: COLUMNS - 2 * numbers['zone.columns'],
    men: numbers['squad.men'],
    cost: numbers['squad.cost'],
    squads: numbers['army.squads'],
    onField: numbers['field.squads'],
    clubmenSpeed: numbers['clubmen.speed'],
    allStrike: troopsOf(ruleset).every(({ melee }) => melee > 0),
    carts: numbers['battle.carts'],
    weapons: numbers['cart.weapons'],
    rounds: numbers['battle.rounds'],
    ratio: overrunRatioOf(ruleset) ?? 0,
    byCost: scoresByCost(ruleset),
    tieBreak: killsBreakTies(ruleset),
  };
}

export const CHAPTERS: readonly Chapter[] = [
  {
    title: { en: 'Take the camp', ru: 'Взять лагерь' },
    picture: { scene: 'camp', frame: '585 190 420 320' },
    rules: {
      B20: {
        given: {
          en: 'You win by marching into the enemy camp and destroying its guard.',
          ru: 'Чтобы победить, войдите в лагерь противника и уничтожьте его охрану.',
        },
        ruling: {
          en: 'The camp falls as soon as your squad is alone in it, whether it was empty, or its guard withdrew or died attacking you.',
          ru: 'Лагерь пал, как только ваше подразделение осталось в нём одно: охраны могло не быть, она могла уйти или погибнуть от ответного удара.',
        },
      },
      B22: {
        ruling: {
          en: 'You also lose the camp if you resign, run out of squads, or end a turn with nobody on the field.',
          ru: 'Лагерь потерян и тогда, когда вы сдались, остались без подразделений или закончили ход, не имея никого на поле.',
        },
      },
      B23: {
        ruling: {
          en: 'Start a turn with {byCost, select, true {a dearer force} other {more men}} outside your zone than the enemy has outside theirs, and you earn a field point. If both camps last {rounds, plural, one {# round} other {# rounds}}, these points decide; {tieBreak, select, true {then the cost of the men killed; } other {}}then it is a draw. Nobody is captured.',
          ru: 'Если в начале вашего хода {byCost, select, true {ваши бойцы вне своей зоны стоят дороже, чем вражеские} other {ваших бойцов вне своей зоны больше, чем вражеских}} вне своей, вы получаете очко поля. Когда оба лагеря выстояли {rounds, plural, one {# раунд} few {# раунда} other {# раундов}}, решают эти очки, {tieBreak, select, true {затем стоимость убитых, } other {}}а иначе — ничья. Пленных при этом нет.',
        },
      },
      B25: {
        holds: hasConcession,
        ruling: {
          en: 'Once you cannot even draw level on field points, you may concede the field: you lose the battle, but nobody is captured. Not while the enemy threatens to take your camp in its next turn, and not in a battle that one side wins by holding out.',
          ru: 'Когда по очкам поля уже не сравняться, можно уступить поле: бой проигран, но пленных нет. Этого нельзя сделать, пока враг грозит взять ваш лагерь следующим ходом, и в бою, где одной стороне достаточно выстоять.',
        },
      },
      B21: {
        given: {
          en: 'The loser’s squads on the field are captured, and the winner takes as many of their weapons as the carts will carry.',
          ru: 'Подразделения проигравшего, стоящие на поле, становятся пленными, а победитель увозит столько их оружия, сколько поместится в обоз.',
        },
        ruling: {
          en: 'That is one weapon a man, on {carts, plural, one {# cart} other {# carts}} of {weapons}, the dearest loaded first.',
          ru: 'С каждого бойца — одно оружие; в обозе {carts, plural, one {# повозка} few {# повозки} other {# повозок}} по {weapons, plural, one {# месту} few {# места} other {# мест}}, и самое дорогое грузят первым.',
        },
      },
    },
  },
  {
    title: { en: 'The field and round zero', ru: 'Поле и нулевой раунд' },
    picture: { scene: 'formation', frame: '-32 -34 1064 750' },
    rules: {
      B1: {
        given: {
          en: 'The field is {rows} rows by {columns} columns, counted from 0. Cell 54 is in row 5 and column 4.',
          ru: 'На поле {rows} рядов и {columns} столбцов, счёт идёт с нуля. Клетка 54 лежит в ряду 5 и столбце 4.',
        },
      },
      B2: {
        given: {
          en: 'The {zone, plural, =4 {four} other {#}} left columns are the zone of A, the attacker, and the {zone, plural, =4 {four} other {#}} right ones are B’s.{neutral, plural, =0 {} =2 { The two between are neutral.} other { The # between are neutral.}}',
          ru: '{zone, plural, =4 {Четыре левых столбца} one {# левый столбец} few {# левых столбца} other {# левых столбцов}} — зона нападающей стороны А, {zone, plural, =4 {четыре} other {#}} правых — зона Б.{neutral, plural, =0 {} =2 { Два средних нейтральны.} other { # средних нейтральны.}}',
        },
      },
      B3: {
        given: {
          en: 'The camps are at {campA} and {campB}.',
          ru: 'Лагеря стоят в клетках {campA} и {campB}.',
        },
      },
      B8: {
        given: {
          en: 'Before the fighting, each side sets out squads in its zone, against a clock if you wish.',
          ru: 'Перед боем стороны расставляют подразделения в своих зонах, по желанию — на время.',
        },
      },
      B9: {
        ruling: {
          en: 'A sets out first, in full view of B. One squad is enough, the camp need not be manned, and each side has its own clock.',
          ru: 'Первой расставляется А, на виду у Б. Хватит и одного подразделения, лагерь можно не занимать, а часы у каждого свои.',
        },
      },
      B10: {
        given: {
          en: 'An absent player’s squads are set out by chance, with shooters by the camp and melee squads further out.',
          ru: 'За отсутствующего игрока подразделения ставит случай: стрелков — у лагеря, рукопашников — дальше.',
        },
        ruling: {
          en: 'Throwers stand between them, and the camp gets a guard. Auto, or the end of your time, does this for the squads you have not placed, in roster order.',
          ru: 'Метатели встают между ними, а лагерь получает охрану. Кнопка «Авто» и конец времени так же ставят ещё не выставленные подразделения, по порядку списка.',
        },
      },
    },
  },
  {
    title: { en: 'Armies', ru: 'Войска' },
    rules: {
      B5: {
        ruling: {
          en: 'A squad has up to {men, plural, one {# man} other {# men}} of one type and costs up to {cost}. Its health is their toughness added up; a man fights on until all of his share is gone.',
          ru: 'В подразделении до {men, plural, one {# бойца} other {# бойцов}} одного рода, и стоит оно не больше {cost}. Его здоровье — сумма их живучести; боец сражается, пока не потеряет всю свою долю.',
        },
      },
      B6: {
        ruling: {
          en: 'You buy up to {squads, plural, one {# squad} other {# squads}} within the budget, usually {budget}. {onField, plural, =8 {Eight fit} one {# fits} other {# fit}} on the field, and the others wait in reserve, where the enemy can see them.',
          ru: 'На бюджет, обычно {budget}, нанимают до {squads, plural, one {# подразделения} other {# подразделений}}. На поле {onField, plural, =8 {помещаются восемь} one {помещается #} other {помещаются #}}, остальные ждут в резерве на виду у противника.',
        },
      },
      B7: {
        given: {
          en: 'Troops fight hand to hand, throw or shoot{allStrike, select, true {} other {, and some have no melee power}}. Clubmen have speed {clubmenSpeed}.',
          ru: 'Войска бывают рукопашные, метательные и стрелковые{allStrike, select, true {} other {, и не у всех есть рукопашная сила}}. Скорость дубинщиков — {clubmenSpeed}.',
        },
        ruling: {
          en: 'All else in this table. A trait applies to the whole of an attack or a strike back, rounded down.',
          ru: 'Всё остальное в этой таблице. Особенность действует на весь урон атаки или ответного удара, с округлением вниз.',
        },
      },
    },
  },
  {
    title: { en: 'Marching', ru: 'Движение' },
    picture: { scene: 'march', frame: '190 170 420 260' },
    rules: {
      B11: {
        given: { en: 'Each round is A’s turn, then B’s.', ru: 'В каждом раунде сначала ходит А, затем Б.' },
      },
      B12: {
        given: {
          en: 'A squad’s speed is its steps for the turn. It never steps diagonally, or onto a friend.',
          ru: 'Скорость подразделения — его запас хода: столько шагов оно делает за ход. Шагать по диагонали и в клетку со своим подразделением нельзя.',
        },
      },
      B4: {
        given: {
          en: 'It may step onto an enemy. The two are then engaged, and nobody else can join them.',
          ru: 'В клетку с врагом войти можно. Оба подразделения тогда связаны боем, и третьему там места нет.',
        },
      },
      B24: {
        holds: (ruleset) => overrunRatioOf(ruleset) !== null,
        ruling: {
          en: 'But if one of the two has at least {ratio} times the other’s health as they meet, it overruns the weaker, which is destroyed at once, whichever of them came. That is not an attack, and does not stop a march.',
          ru: 'Но если при встрече у одного из них здоровья хотя бы в {ratio, plural, one {# раз} few {# раза} other {# раз}} больше, он сминает слабого: тот сразу гибнет, кто бы из них ни вошёл в клетку. Атака на это не тратится, и движение можно продолжать.',
        },
      },
      B13: {
        given: {
          en: 'The only way out of an engagement is a step back, toward your own edge.',
          ru: 'Выйти из схватки можно только шагом назад, к своему краю поля.',
        },
      },
      B18: {
        given: {
          en: 'Your back column is where reserves come in and squads withdraw. With ambush on, reserves may also come in along the top and bottom rows of your zone.',
          ru: 'Резерв вводят, а подразделения выводят через свой крайний столбец. Если включены засады, резерв входит и через верхний и нижний ряды своей зоны.',
        },
      },
      B19: {
        ruling: {
          en: 'Either costs a step, and an enemy in the cell prevents neither. A newcomer may attack at once. A withdrawn squad is safe from capture, but out of the battle.',
          ru: 'И то и другое стоит единицы запаса хода, а враг в клетке не помеха. Вошедшее подразделение может сразу атаковать. Выведенному не грозит плен, но в бой оно не вернётся.',
        },
      },
    },
  },
  {
    title: { en: 'Fighting', ru: 'Бой' },
    picture: { scene: 'attack', frame: '290 170 420 340' },
    rules: {
      B14: {
        ruling: {
          en: 'Order your squads in any sequence. Each has one attack a turn, which costs no step but ends its march, unless it is a strike that destroys the enemy.',
          ru: 'Подразделения ходят в любом порядке. У каждого одна атака за ход: запаса хода она не тратит, но завершает движение, если только это не удар, уничтоживший врага.',
        },
      },
      B16: {
        ruling: {
          en: 'A strike deals men × melee to the enemy in the same cell. Whoever survives always strikes back.',
          ru: 'Удар наносит врагу в той же клетке урон «бойцы × удар». Уцелевшие всегда бьют в ответ.',
        },
      },
      B17: {
        ruling: {
          en: 'A volley deals men × missile, over any heads and with no answer. Count range in steps. Volleys are limited, and you cannot aim at a cell where a friend stands.',
          ru: 'Залп наносит урон «бойцы × выстрел» поверх любых голов и остаётся без ответа. Дальность считают в шагах. Запас залпов ограничен, а целить в клетку со своим подразделением нельзя.',
        },
      },
      B15: {
        given: {
          en: 'Engaged troops cannot shoot or throw, and without melee power they cannot strike either.',
          ru: 'В схватке нельзя ни стрелять, ни метать, а без рукопашной силы — и бить.',
        },
      },
    },
  },
];
