import type { Phrase, Values } from '#worker/core/phrase.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import { DIRECTIONS } from '#worker/games/leviathan/rules/grid.ts';
import { AMPLIFIER, CRYO, ENEMY_AMPLIFIER } from '#worker/games/leviathan/rules/kinds.ts';
import { rulesOf } from '#worker/games/leviathan/rules/ruleset.ts';
import { LARGEST_SIDE, SMALLEST_SIDE, USUAL_SIEGE } from '#worker/games/leviathan/rules/setup.ts';
import { ruleValues } from '../words/rule-values.ts';

interface RuleText {
  readonly given?: Phrase;
  readonly ruling?: Phrase;
}

/** What fills the blanks of the primer and the rules. */
export function rulebookValues(ruleset: Ruleset): Values {
  const { specs, spawnByFace, cryosToWin, markBonus } = rulesOf(ruleset);
  return {
    ...ruleValues(ruleset),
    smallestSide: SMALLEST_SIDE,
    largestSide: LARGEST_SIDE,
    siege: USUAL_SIEGE,
    winningMaterials: cryosToWin * specs[CRYO].cost,
    winningEnergy: cryosToWin * specs[CRYO].power,
    fourPowers: DIRECTIONS * specs[AMPLIFIER].power,
    fourMarks: DIRECTIONS * markBonus,
    fourGainNothing: markBonus <= specs[AMPLIFIER].power,
    amplifierFaces: spawnByFace.filter((kind) => kind === ENEMY_AMPLIFIER).length,
  };
}

export const chapters = {
  start: { en: 'In a minute', ru: 'За минуту' },
  map: { en: 'The map and the turn', ru: 'Карта и ход' },
  buildings: { en: 'Buildings', ru: 'Здания' },
  amplifiers: { en: 'Amplifiers', ru: 'Усилители' },
  monster: { en: 'The Leviathan', ru: 'Левиафан' },
  spawn: { en: 'Its spawn', ru: 'Порождения' },
  cubs: { en: 'Cubs', ru: 'Детёныши' },
  interception: { en: 'Interception', ru: 'Перехват' },
  end: { en: 'Winning and losing', ru: 'Победа и поражение' },
  die: { en: 'Die', ru: 'Кубик' },
} satisfies Record<string, Phrase>;

export const primer: readonly Phrase[] = [
  {
    en: 'Put your base in the centre. You win by running {cryoNeeded, plural, =5 {five} other {#}} cryo chambers in one turn, which takes {winningMaterials} materials and {winningEnergy} energy, or by hitting the Leviathan {leviathanArmour} times in one turn.',
    ru: 'Поставьте базу в центре. Для победы нужно за один ход запитать {cryoNeeded, plural, =5 {пять криокамер} one {# криокамеру} few {# криокамеры} other {# криокамер}} — это {winningMaterials, plural, one {# материал} few {# материала} other {# материалов}} и {winningEnergy, plural, one {# единица} few {# единицы} other {# единиц}} энергии — или за один ход нанести Левиафану {leviathanArmour, plural, one {# удар} few {# удара} other {# ударов}}.',
  },
  {
    en: 'Amplifiers decide the game. Start with a generator and a factory, put an amplifier beside both, and fill its other sides with generators. “Run economy” then runs them all in the right order.',
    ru: 'Партию решают усилители. Начните с генератора и завода, поставьте усилитель рядом с обоими и окружите его генераторами. Кнопка «Запитать хозяйство» включит всё в нужном порядке.',
  },
  {
    en: 'Keep a gun handy for cubs and sleeping hives. If you need time, put a cheap building in the Leviathan’s way.',
    ru: 'Держите пулемёт против детёнышей и спящих ульев. Если не хватает времени, ставьте дешёвое здание на пути Левиафана.',
  },
];

export const rules: Readonly<Record<string, RuleText>> = {
  L1: {
    ruling: {
      en: 'The map is a square with an odd side from {smallestSide} to {largestSide}. Cells are named by column and row, from a1 at the top left.',
      ru: 'Карта — квадрат с нечётной стороной от {smallestSide} до {largestSide}. Клетки называют по столбцу и строке, a1 — левая верхняя.',
    },
  },
  L2: {
    given: {
      en: 'Distances are counted without diagonals, so a cell has four neighbours. All buildings are ground targets.',
      ru: 'Расстояния считают без диагоналей, поэтому соседей у клетки четыре. Любое здание — наземная цель.',
    },
  },
  L3: {
    given: {
      en: 'You begin by placing your only base, wherever you like.',
      ru: 'Сначала вы ставите единственную базу на любую клетку.',
    },
    ruling: {
      en: 'Then you and the Leviathan take turns, you first.',
      ru: 'Затем вы и Левиафан ходите по очереди, вы первыми.',
    },
  },
  L4: {
    ruling: {
      en: 'You start with nothing. Materials carry over to the next turn; unused energy, builds and marks are lost.',
      ru: 'Вначале у вас ничего нет. Материалы переходят на следующий ход, а лишние энергия, постройки и метки пропадают.',
    },
  },
  L5: {
    given: {
      en: 'To run a building, pay its power in energy. Its capacity says how many times it can run in a turn.',
      ru: 'Чтобы запитать здание, заплатите энергией стоимость его запитки. Ёмкость показывает, сколько раз за ход это можно сделать.',
    },
  },
  L6: {
    given: {
      en: 'Anything is destroyed once its hits in a single turn reach its armour.',
      ru: 'Объект гибнет, когда число ударов за один ход достигает его брони.',
    },
    ruling: {
      en: 'Hits are wiped at the end of each side’s turn.',
      ru: 'В конце хода любой стороны удары забываются.',
    },
  },
  L7: {
    given: {
      en: 'Build on an empty cell beside any of your buildings.',
      ru: 'Строят на пустой клетке рядом с любым своим зданием.',
    },
    ruling: {
      en: 'Slime cannot be built on. A new building can run straight away.',
      ru: 'На слизи строить нельзя. Новое здание можно запитать сразу.',
    },
  },
  L8: {
    given: {
      en: 'There are ten kinds of building, listed below.',
      ru: 'Зданий десять видов, они перечислены ниже.',
    },
    ruling: {
      en: 'The base runs by itself, and a module is always in force. Amplifiers raise shots, a missile’s hits, energy, materials, builds and a module’s reach.',
      ru: 'База работает сама, а модуль действует постоянно. Усилители повышают число выстрелов, силу ракеты, выход энергии, материалов и построек и радиус модуля.',
    },
  },
  L9: {
    ruling: {
      en: 'Everything you put up uses a build, forts too. A building takes one fort, and they perish together, as they do when a silo fires. Nothing can go on top of a fort. All the shots of one run go at one enemy, for {shotHits, plural, one {# hit} other {# hits}} each.',
      ru: 'Каждое здание, включая укрепление, тратит одну постройку. На здание ставят не больше одного укрепления, и исчезают они вместе, в том числе при пуске из шахты. Поверх укрепления строить нельзя. Все выстрелы одной запитки идут в одного врага и наносят по {shotHits, plural, =1 {удару} other {# удара}}.',
    },
  },
  L10: {
    ruling: {
      en: 'Running an amplifier puts a mark on each of your buildings beside it. A building’s next run spends its marks, at +{amplifierBonus} each; a module keeps them all turn. One amplifier gives a building one mark at a time, so run it again to renew them. Amplifiers do not amplify each other.',
      ru: 'Запитанный усилитель ставит метку на каждое ваше соседнее здание. Следующая запитка здания тратит метки, получая +{amplifierBonus} за каждую; модуль хранит их весь ход. От одного усилителя на здании бывает только одна метка: чтобы вернуть её, запитайте его снова. Друг друга усилители не усиливают.',
    },
  },
  L11: {
    given: {
      en: 'Share an amplifier widely. Four of them around one generator cost {fourPowers} energy and add {fourMarks}{fourGainNothing, select, true {, which gains nothing} other {}}. One among four generators costs {amplifierPower} and adds {fourMarks}.',
      ru: 'Чем больше у усилителя соседей, тем лучше. Четыре усилителя вокруг одного генератора тратят {fourPowers} и дают {fourMarks}{fourGainNothing, select, true { — выгоды нет} other {}}. Один среди четырёх генераторов тратит {amplifierPower} и даёт {fourMarks}.',
    },
  },
  L12: {
    given: {
      en: 'The Leviathan follows a spiral at {leviathanSpeed, plural, one {# cell} other {# cells}} a turn, leaving slime.',
      ru: 'Левиафан ползёт по спирали на {leviathanSpeed, plural, one {# клетку} few {# клетки} other {# клеток}} за ход и оставляет слизь.',
    },
    ruling: {
      en: 'The spiral runs clockwise from a1 to the centre.',
      ru: 'Спираль идёт по часовой стрелке от a1 к центру.',
    },
  },
  L13: {
    given: {
      en: 'A building in its way is crushed, whatever its armour, but the walk ends for that turn.',
      ru: 'Здание на пути он давит при любой броне, но в этот ход дальше не идёт.',
    },
    ruling: {
      en: 'It stops on that cell. Its own spawn stops it in the same way, except cubs, which are simply crushed.',
      ru: 'Он встаёт на эту клетку. Так же его задерживают и собственные порождения, кроме детёнышей: тех он давит на ходу.',
    },
  },
  L14: {
    given: {
      en: 'It stands where it last left slime, and its armour is {leviathanArmour}.',
      ru: 'Он стоит там, где в последний раз оставил слизь; его броня — {leviathanArmour}.',
    },
    ruling: {
      en: 'Once on the map it is a ground target.',
      ru: 'Выйдя на карту, он становится наземной целью.',
    },
  },
  L15: {
    given: {
      en: 'At {leviathanInterval, plural, =1 {every cell} =2 {every second cell} =3 {every third cell} other {every #th cell}} of a turn’s walk, a ten-sided die decides what is spawned there.',
      ru: 'На {leviathanInterval, plural, =1 {каждой} =2 {каждой второй} =3 {каждой третьей} other {каждой #-й}} клетке за ход десятигранный кубик решает, что там появится.',
    },
    ruling: {
      en: 'Slimed and built-on cells count too. Each roll takes effect before the next step. Speed and the interval between rolls are set when the walk begins.',
      ru: 'Клетки со слизью и зданиями тоже идут в счёт. Бросок исполняется до следующего шага. Скорость и частота бросков определяются в начале движения.',
    },
  },
  L16: {
    ruling: {
      en: 'On a {amplifierFaces, plural, =1 {1} =2 {1 or 2} other {roll of 1 to #}}, each hive, nest, accelerator and metaboliser, oldest first, grows an amplifier on a free {enemyAmplifierNeedsSlime, plural, =1 {slimed cell beside it} other {cell beside it, which turns to slime}}, trying up, right, down and left. The Leviathan’s cell is not free.',
      ru: 'При {amplifierFaces, plural, =1 {1} =2 {1 или 2} other {броске от 1 до #}} каждый улей, гнездо, ускоритель и метаболизатор, начиная со старшего, получает усилитель на свободной соседней клетке{enemyAmplifierNeedsSlime, plural, =1 { со слизью} other {, и она покрывается слизью}}: сверху, справа, снизу или слева. Клетка Левиафана считается занятой.',
    },
  },
  L17: {
    given: {
      en: 'Spawn needs no power, and all but a cub starts work a turn after it appears. You may run an enemy amplifier for {enemyAmplifierPower} energy.',
      ru: 'Порождениям не нужна энергия, и все, кроме детёныша, начинают действовать через ход. Вражеский усилитель можно запитать за {enemyAmplifierPower, plural, =1 {единицу энергии} other {# ед. энергии}}.',
    },
    ruling: {
      en: 'New spawn sleeps until the Leviathan’s next turn. An enemy amplifier that is awake adds {enemyAmplifierBonus} to every run of the hives, nests and accelerators beside it. Yours never help the enemy.',
      ru: 'Новое порождение спит до следующего хода Левиафана. Проснувшийся вражеский усилитель даёт +{enemyAmplifierBonus} каждому срабатыванию соседних ульев, гнёзд и ускорителей. Ваши усилители врагу не помогают.',
    },
  },
  L18: {
    given: {
      en: 'Hives and nests attack while they have capacity and a target. What they do not spend waits for your turn, for a new building or a shot, but never builds up.',
      ru: 'Ульи и гнёзда атакуют, пока есть ёмкость и цель. Остаток ждёт вашего хода — нового здания или выстрела, — но не накапливается.',
    },
    ruling: {
      en: 'Each creature deals {creatureHits, plural, one {# hit} other {# hits}} to your nearest building; ties go to the upper one, then the left. They strike a new building before it can run, oldest hive or nest first.',
      ru: 'Каждая тварь наносит {creatureHits, plural, =1 {удар} other {# удара}} ближайшему вашему зданию, а из равных — верхнему, затем левому. Новое здание атакуют раньше, чем его можно запитать; первыми действуют старшие.',
    },
  },
  L19: {
    given: {
      en: 'A cub heads for the base at once, {cubSpeed, plural, one {# cell} other {# cells}} a turn, leaving slime. When something blocks it, it explodes and destroys everything in the four cells around it. It is a ground target, and a killed cub does not explode.',
      ru: 'Детёныш сразу ползёт к базе, по {cubSpeed, plural, one {# клетке} few {# клетки} other {# клеток}} за ход, и оставляет слизь. Наткнувшись на преграду, он взрывается и уничтожает всё в четырёх соседних клетках. Это наземная цель; убитый детёныш не взрывается.',
    },
    ruling: {
      en: 'It steps along the longer axis, {cubSideways, plural, =1 {sideways} other {up or down}} on a tie, and explodes in front of any building, spawn or the Leviathan. The blast spares the Leviathan and sets off no other cub. Its slime rolls no dice, and it cannot be amplified.',
      ru: 'Он шагает вдоль более длинной оси, при равенстве — по {cubSideways, plural, =1 {горизонтали} other {вертикали}}, и взрывается перед любым зданием, порождением или Левиафаном. Взрыв не вредит Левиафану и не подрывает других детёнышей. За его слизь кубик не бросают, и усилить его нельзя.',
    },
  },
  L20: {
    ruling: {
      en: 'In the Leviathan’s turn its spawn’s capacity refills, cubs crawl, hives and nests attack, and last of all it walks.',
      ru: 'В ход Левиафана ёмкость порождений восполняется, ползут детёныши, атакуют ульи и гнёзда, и лишь затем идёт он сам.',
    },
  },
  L21: {
    given: {
      en: 'Shots and creatures are targets too. Gunfire (armour {bulletArmour}) and beetles ({beetleArmour}) go by ground; a launcher’s shots ({rocketArmour}), missiles ({missileArmour}) and flyers ({flyerArmour}) go by air.',
      ru: 'Выстрелы и твари — тоже цели. Пули (броня {bulletArmour}) и жуки ({beetleArmour}) — наземные; снаряды комплекса ({rocketArmour}), ракеты ({missileArmour}) и крылатые твари ({flyerArmour}) — воздушные.',
    },
    ruling: {
      en: 'A hive, nest or guard protects every cell in its range from what it is able to hit. Defenders pool their hits, oldest first, and act only if that is enough. Hits left over from a run serve until that attack ends. An interception cannot itself be intercepted.',
      ru: 'Улей, гнездо или дежурное орудие прикрывает все клетки в своём радиусе от того, что способно поразить. Защитники складывают удары, начиная со старшего, и действуют, только если их хватит. Лишние удары одной запитки служат до конца этой атаки. Перехват перехватить нельзя.',
    },
  },
  L22: {
    ruling: {
      en: 'A hive intercepts {hiveStopsGunfire, plural, =1 {both ground and} other {only}} air attacks; a nest, only ground ones.',
      ru: 'Улей перехватывает {hiveStopsGunfire, plural, =1 {и наземные, и} other {только}} воздушные атаки, а гнездо — только наземные.',
    },
  },
  L23: {
    ruling: {
      en: 'You may pay for a run of a gun or launcher and hold it on guard, marks included, until your next turn. Guards intercept creatures, and before each step of a cub in range they fire if they can kill it. A guard is lost with its building.',
      ru: 'Можно запитать пулемёт или ракетный комплекс и оставить его на дежурстве, вместе с метками, до своего следующего хода. Дежурные перехватывают тварей, а перед каждым шагом детёныша в радиусе стреляют, если могут его убить. С гибелью здания дежурство пропадает.',
    },
  },
  L24: {
    given: {
      en: 'You win by powering {cryoNeeded, plural, =5 {five} other {#}} cryo chambers, or by dealing the Leviathan {leviathanArmour} hits in one turn.',
      ru: 'Вы побеждаете, запитав {cryoNeeded, plural, =5 {пять криокамер} one {# криокамеру} few {# криокамеры} other {# криокамер}} или нанеся Левиафану {leviathanArmour, plural, one {# удар} few {# удара} other {# ударов}} за ход.',
    },
    ruling: {
      en: 'All {cryoNeeded, plural, =5 {five} other {#}} chambers must run in the same turn.',
      ru: 'Все {cryoNeeded, plural, =5 {пять камер} one {# камеру} few {# камеры} other {# камер}} нужно запитать в один ход.',
    },
  },
  L25: {
    given: {
      en: 'You lose if the base is destroyed, or if the Leviathan gets to it.',
      ru: 'Вы проигрываете, если база уничтожена или до неё дошёл Левиафан.',
    },
  },
  L26: {
    ruling: {
      en: 'In a siege you cannot win before a given turn, usually turn {siege}.',
      ru: 'В осаде нельзя победить раньше заданного хода, обычно {siege}-го.',
    },
  },
};
