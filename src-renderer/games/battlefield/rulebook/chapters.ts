import type { Phrase } from '#worker/core/phrase.ts';
import type { SCENES } from '../scenes.ts';

export interface Chapter {
  readonly title: Phrase;
  readonly picture?: { readonly scene: keyof typeof SCENES; readonly frame: string };
  readonly rules: Readonly<Record<string, { readonly given?: Phrase; readonly ruling?: Phrase }>>;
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
          ru: 'Лагерь пал, как только ваш отряд остался в нём один: охраны могло не быть, она могла уйти или погибнуть от ответного удара.',
        },
      },
      B22: {
        ruling: {
          en: 'You also lose the camp if you resign, run out of squads, or end a turn with nobody on the field.',
          ru: 'Лагерь потерян и тогда, когда вы сдались, остались без отрядов или закончили ход, не имея никого на поле.',
        },
      },
      B23: {
        ruling: {
          en: 'Start a turn with a dearer force outside your zone than the enemy has outside theirs, and you earn a field point. If both camps last 20 rounds, these points decide; then the cost of the men killed; then it is a draw. Nobody is captured.',
          ru: 'Если в начале вашего хода ваши бойцы вне своей зоны стоят дороже, чем вражеские вне своей, вы получаете очко поля. Когда оба лагеря выстояли 20 раундов, решают эти очки, затем стоимость убитых, а иначе — ничья. Пленных при этом нет.',
        },
      },
      B21: {
        given: {
          en: 'The loser’s squads on the field are captured, and the winner takes as many of their weapons as the carts will carry.',
          ru: 'Отряды проигравшего, стоящие на поле, становятся пленными, а победитель увозит столько их оружия, сколько поместится в обоз.',
        },
        ruling: {
          en: 'That is one weapon a man, on 5 carts of 10, the dearest loaded first.',
          ru: 'С каждого бойца — одно оружие; в обозе 5 повозок по 10 мест, и самое дорогое грузят первым.',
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
          en: 'The field is 7 rows by 10 columns, counted from 0. Cell 54 is in row 5 and column 4.',
          ru: 'На поле 7 рядов и 10 столбцов, счёт идёт с нуля. Клетка 54 лежит в ряду 5 и столбце 4.',
        },
      },
      B2: {
        given: {
          en: 'The four left columns are the zone of A, the attacker, and the four right ones are B’s. The two between are neutral.',
          ru: 'Четыре левых столбца — зона нападающей стороны А, четыре правых — зона Б. Два средних нейтральны.',
        },
      },
      B3: { given: { en: 'The camps are at 30 and 39.', ru: 'Лагеря стоят в клетках 30 и 39.' } },
      B8: {
        given: {
          en: 'Before the fighting, each side sets out squads in its zone, against a clock if you wish.',
          ru: 'Перед боем стороны расставляют отряды в своих зонах, по желанию — на время.',
        },
      },
      B9: {
        ruling: {
          en: 'A sets out first, in full view of B. One squad is enough, the camp need not be manned, and each side has its own clock.',
          ru: 'Первой расставляется А, на виду у Б. Хватит и одного отряда, лагерь можно не занимать, а часы у каждого свои.',
        },
      },
      B10: {
        given: {
          en: 'An absent player’s squads are set out by chance, with shooters by the camp and melee squads further out.',
          ru: 'За отсутствующего игрока отряды ставит случай: стрелков — у лагеря, рукопашников — дальше.',
        },
        ruling: {
          en: 'Throwers stand between them, and the camp gets a guard. Auto, or the end of your time, does this for the squads you have not placed, in roster order.',
          ru: 'Метатели встают между ними, а лагерь получает охрану. Кнопка «Авто» и конец времени так же ставят ещё не выставленные отряды, по порядку списка.',
        },
      },
    },
  },
  {
    title: { en: 'Armies', ru: 'Войска' },
    rules: {
      B5: {
        ruling: {
          en: 'A squad has up to 30 men of one type and costs up to 100. Its health is their toughness added up; a man fights on until all of his share is gone.',
          ru: 'В отряде до 30 бойцов одного рода, и стоит он не больше 100. Его здоровье — сумма их живучести; боец сражается, пока не потеряет всю свою долю.',
        },
      },
      B6: {
        ruling: {
          en: 'You buy up to 12 squads within the budget, usually 400. Eight fit on the field, and the others wait in reserve, where the enemy can see them.',
          ru: 'На бюджет, обычно 400, нанимают до 12 отрядов. На поле помещаются восемь, остальные ждут в резерве на виду у противника.',
        },
      },
      B7: {
        given: {
          en: 'Troops fight hand to hand, throw or shoot, and some have no melee power. Clubmen have speed 3.',
          ru: 'Войска бывают рукопашные, метательные и стрелковые, и не у всех есть рукопашная сила. Скорость дубинщиков — 3.',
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
          ru: 'Скорость отряда — его запас шагов на ход. Шагать по диагонали и в клетку со своим отрядом нельзя.',
        },
      },
      B4: {
        given: {
          en: 'It may step onto an enemy. The two are then engaged, and nobody else can join them.',
          ru: 'В клетку с врагом войти можно. Оба отряда тогда связаны боем, и третьему там места нет.',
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
          ru: 'Резерв вводят, а отряды выводят через свой крайний столбец. Если включены засады, резерв входит и через верхний и нижний ряды своей зоны.',
        },
      },
      B19: {
        ruling: {
          en: 'Either costs a step, and an enemy in the cell prevents neither. A newcomer may attack at once. A withdrawn squad is safe from capture, but out of the battle.',
          ru: 'И то и другое стоит шага, а враг в клетке не помеха. Вошедший отряд может сразу атаковать. Выведенному не грозит плен, но в бой он не вернётся.',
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
          ru: 'Отряды ходят в любом порядке. У каждого одна атака за ход: шага она не стоит, но завершает движение, если только это не удар, уничтоживший врага.',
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
          ru: 'Залп наносит урон «бойцы × выстрел» поверх любых голов и остаётся без ответа. Дальность считают в шагах. Запас залпов ограничен, а целить в клетку со своим отрядом нельзя.',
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
