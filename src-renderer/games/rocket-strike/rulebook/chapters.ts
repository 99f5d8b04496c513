import type { Phrase } from '#worker/core/phrase.ts';
import {
  agreeing,
  OBJECTS_RU,
  pointsEn,
  pointsRu,
  spelt,
} from '#worker/games/rocket-strike/rules/number-words.ts';
import { HOUR, ROUND_MINUTES } from '#worker/games/rocket-strike/rules/ruleset.ts';

interface Chapter {
  readonly picture: 'plan' | 'map' | 'rocket' | 'scope' | 'squads' | 'events';
  readonly title: Phrase;
  readonly rules: readonly { readonly id: string; readonly given?: Phrase; readonly ruling?: Phrase }[];
}

export const overview: Phrase = {
  en: 'Points come from hitting objects on the enemy’s secret grid, and shots have to be earned on the map. A good start: one squad runs shells from the arsenal to the mortar, one takes the crate from the warehouse to the launcher, one brings an engine there, and one sits at the radar. Standing orders do the running for you, and a click on a far place sets a squad marching. They never fire and never start a fight.',
  ru: 'Очки приносят попадания в объекты на тайном поле противника, а выстрелы надо заслужить на местности. Хорошее начало: один отряд носит мины из арсенала к миномёту, другой несёт ящик со склада к пусковой установке, третий доставляет туда двигатель, четвёртый дежурит у радара. Беготню можно поручить постоянным приказам, а щелчок по дальней точке отправит отряд в поход. Сами по себе отряды не стреляют и в бой не вступают.',
};

export const chapters: readonly Chapter[] = [
  {
    picture: 'plan',
    title: { en: 'The secret grids', ru: 'Тайные поля' },
    rules: [
      {
        id: 'K1',
        given: {
          en: `Each side hides ${spelt('objects')} objects on its own grid of 15 by 10: ${spelt('longObjects')} four cells long, ${spelt('mediumObjects')} of three and ${spelt('shortObjects')} of two.`,
          ru: `Каждая сторона прячет на своём поле 15 на 10 ${OBJECTS_RU}: ${spelt('longObjects', 'masculine')} ${agreeing('longObjects', 'четырёхклеточный', 'четырёхклеточных')}, ${spelt('mediumObjects', 'masculine')} ${agreeing('mediumObjects', 'трёхклеточный', 'трёхклеточных')} и ${spelt('shortObjects', 'masculine')} ${agreeing('shortObjects', 'двухклеточный', 'двухклеточных')}.`,
        },
        ruling: {
          en: 'Objects are straight. Columns run from A to O and rows from 1 to 10.',
          ru: 'Объекты прямые. Столбцы обозначены буквами от A до O, строки — числами от 1 до 10.',
        },
      },
      {
        id: 'K2',
        given: {
          en: 'No two objects may touch.',
          ru: 'Объекты не должны соприкасаться.',
        },
        ruling: {
          en: 'Not even at a corner.',
          ru: 'Даже углами.',
        },
      },
      {
        id: 'K3',
        given: {
          en: 'You see where you have fired, but never the enemy’s layout. The grids are not a map of the terrain.',
          ru: 'Вы видите, куда стреляли, но не видите чужой расстановки. С местностью поля никак не связаны.',
        },
      },
      {
        id: 'K15',
        given: {
          en: 'Whoever has more points at the end wins, and extra tasks turn up on the way.',
          ru: 'Побеждает тот, у кого в конце больше очков. По ходу игры появляются дополнительные задачи.',
        },
        ruling: {
          en: 'Equal points make a draw.',
          ru: 'При равном счёте — ничья.',
        },
      },
    ],
  },
  {
    picture: 'map',
    title: { en: 'The terrain and the clock', ru: 'Местность и время' },
    rules: [
      {
        id: 'K4',
        given: {
          en: 'There are five sites: the warehouse, the launcher, the mortar, the old arsenal and the radar. Each side also has a respawn.',
          ru: 'На местности пять точек: склад, пусковая установка, миномёт, старый арсенал и радар. Кроме того, у каждой стороны есть мертвяк.',
        },
      },
      {
        id: 'K17',
        ruling: {
          en: 'Paths link the sites in a chain, with a wood and a field on either flank, as drawn. A respawn opens on its own wood and field, and the enemy cannot enter it.',
          ru: 'Тропы связывают точки в цепочку, а с каждого фланга лежат лес и поле, как на рисунке. Из мертвяка можно выйти в свой лес и на своё поле; противнику туда хода нет.',
        },
      },
      {
        id: 'K16',
        ruling: {
          en: `The match lasts {usual} hours, or from {least} to {most} by choice, in rounds of {roundMinutes} minutes with a turn for each side. Lots pick the starter, who has only ${spelt('startingSquads')} ${agreeing('startingSquads', 'squad', 'squads')} on the first turn. Twenty minutes are up as your second turn from now begins, and thirty as your third does. Gas, the Gunsmith and tasks arrive just before the turn of a side picked by lot.`,
          ru: `Игра длится {usual} часов (можно выбрать от {least} до {most}) и делится на раунды по {roundMinutes} минут, в каждом по ходу у обеих сторон. Начинающего выбирает жребий, и в первый ход у него только ${spelt('startingSquads', 'masculine')} ${agreeing('startingSquads', 'отряд', 'отряда')}. Двадцать минут истекают к началу вашего второго хода после нынешнего, тридцать — к началу третьего. Газ, Оружейник и задачи появляются перед ходом той стороны, на которую укажет жребий.`,
        },
      },
    ],
  },
  {
    picture: 'squads',
    title: { en: 'Squads and duels', ru: 'Отряды и стычки' },
    rules: [
      {
        id: 'K18',
        ruling: {
          en: 'You have four squads. In a turn each may walk along one path and do one task, in either order. You hold a place if you have a squad there and the enemy has none; only then can you do tasks, fire or ask the radar there. Taking from the arsenal is {isArsenalOpen, select, true {the} other {no}} exception. Firing, asking and setting down cost nothing.',
          ru: 'У вас четыре отряда. За ход каждый может пройти по одной тропе и выполнить одно действие, в любом порядке. Точка ваша, если там есть ваш отряд и нет чужих; только тогда на ней можно действовать, стрелять и запрашивать радар. {isArsenalOpen, select, true {Исключение — добыча в арсенале} other {Добыча в арсенале — не исключение}}. Выстрел, запрос и оставление груза действия не тратят.',
        },
      },
      {
        id: 'K19',
        ruling: {
          en: `A squad carries the crate, or one engine, or up to ${spelt('squadShells')} ${agreeing('squadShells', 'shell', 'shells')}. What it sets down waits there for its own side, and shells set down make one pile. The mortar fires both carried shells and those lying by it.`,
          ru: `Отряд несёт либо ящик, либо один двигатель, либо до ${spelt('squadShells', 'feminineGenitive')} ${agreeing('squadShells', 'мины', 'мин')}. Оставленный груз ждёт своих на месте, причём мины складываются в общую кучу. Миномёт стреляет и принесёнными минами, и лежащими рядом.`,
        },
      },
      {
        id: 'K20',
        ruling: {
          en: `A task is one of these: pick up your own load, take an engine or a shell at the arsenal, search for the hull, assemble the rocket, meet the Gunsmith, claim an extra task. The arsenal gives each side only ${spelt('arsenalShells')} ${agreeing('arsenalShells', 'shell', 'shells')} a turn.`,
          ru: `Действие — это одно из следующего: поднять свой груз, взять в арсенале двигатель или мину, искать корпус, собрать ракету, встретить Оружейника, выполнить задачу. За ход арсенал выдаёт стороне только ${spelt('arsenalShells', 'feminineAccusative')} ${agreeing('arsenalShells', 'мину', 'мины')}.`,
        },
      },
      {
        id: 'K22',
        ruling: {
          en: 'When a turn ends, squads that share a place duel until one side is left. The side that just moved wins each duel on 1–{attackerWinsUpTo} of a ten-sided die. The loser’s least laden squad returns to its respawn{beatenRests, select, true { and misses a turn} other {, but misses no turn}}; it keeps {beatenDrops, select, true {shells or an engine, but drops the crate} other {its load, even the crate}}. An assembled rocket stays on the launcher for its owner.',
          ru: 'В конце хода отряды, оказавшиеся на одной точке, сходятся в стычках, пока не останется одна сторона. Ходившая сторона выигрывает стычку при 1–{attackerWinsUpTo} на десятигранном кубике. Наименее нагруженный отряд проигравших уходит в мертвяк{beatenRests, select, true { и пропускает ход} other {, но хода не пропускает}}; {beatenDrops, select, true {мины и двигатель он сохраняет, а ящик бросает} other {груз он сохраняет, даже ящик}}. Собранная ракета остаётся на установке и ждёт хозяина.',
        },
      },
    ],
  },
  {
    picture: 'rocket',
    title: { en: 'The rocket and the mortar', ru: 'Ракета и миномёт' },
    rules: [
      {
        id: 'K5',
        given: {
          en: 'Your one rocket is used again and again. Its hull starts at the warehouse and travels only in its crate. The enemy can stand in your way, but cannot take it.',
          ru: 'Ваша единственная ракета служит всю игру. Её корпус сначала лежит на складе, и носить его можно только в ящике. Противник может преградить к нему путь, но не забрать.',
        },
      },
      {
        id: 'K6',
        given: {
          en: 'At the launcher, the hull and an engine make a rocket. After firing it, you must find the hull.',
          ru: 'Из корпуса и двигателя на пусковой установке собирают ракету. После пуска корпус придётся искать.',
        },
      },
      {
        id: 'K21',
        ruling: {
          en: 'The hull comes down in either wood, for all to see. Fetch the empty crate from the launcher, carry it there and search: {findsHullFrom}–6 on a six-sided die finds the hull.',
          ru: 'Корпус на глазах у всех падает в один из двух лесов. Возьмите с пусковой установки пустой ящик, принесите его туда и ищите: корпус найдётся при {findsHullFrom}–6 на шестигранном кубике.',
        },
      },
      {
        id: 'K7',
        given: {
          en: 'The arsenal never runs out of engines or shells. They travel in containers, which the enemy cannot capture.',
          ru: 'Двигатели и мины в арсенале не кончаются. Их носят в контейнерах, и отнять их нельзя.',
        },
      },
    ],
  },
  {
    picture: 'scope',
    title: { en: 'Shots and the radar', ru: 'Выстрелы и радар' },
    rules: [
      {
        id: 'K10',
        given: {
          en: `Fire as often as you have ammunition. A shell strikes one cell, and a rocket a cross of ${spelt('rocketCells')}.`,
          ru: `Стреляйте, пока есть чем. Мина накрывает одну клетку, ракета — крест из ${spelt('rocketCells', 'feminineGenitive')}.`,
        },
        ruling: {
          en: 'The grid’s edge trims the cross. Both sides see each hit and miss, but nobody says when an object is finished.',
          ru: 'Край поля обрезает крест. Попадания и промахи видны обеим сторонам, но о гибели объекта никто не сообщает.',
        },
      },
      {
        id: 'K11',
        given: {
          en: `A hit is worth ${pointsEn('hitPoints')}.`,
          ru: `Попадание стоит ${pointsRu('hitPoints')}.`,
        },
        ruling: {
          en: 'Each cell pays once.',
          ru: 'Каждая клетка приносит их один раз.',
        },
      },
      {
        id: 'K12',
        given: {
          en: `You may fire at the radar or at the other weapon instead. A rocket, or ${spelt('shellsToDisable')} ${agreeing('shellsToDisable', 'shell', 'shells in a row')}, knocks the site out for {repairMinutes} minutes and raises a flag on it.`,
          ru: `Вместо поля можно бить по радару или по другому оружию. Ракета или ${spelt('shellsToDisable', 'feminine')} ${agreeing('shellsToDisable', 'мина', 'мины подряд')} выводят точку из строя на {repairMinutes} минут, и над ней поднимается флаг.`,
        },
        ruling: {
          en: 'Only your own shell fired elsewhere, or the site being knocked out, restarts the count. A flagged site serves nobody, even for assembly, though nobody there is hurt. It cannot be targeted until it is repaired nor, unless you switch that off, for {immunityMinutes} minutes more.',
          ru: 'Счёт мин сбивает только ваша же мина по другой цели или выход точки из строя. Точка под флагом не служит никому, даже для сборки, но люди и ракеты на ней целы. По ней нельзя стрелять до конца ремонта и, если это не отключено, ещё {immunityMinutes} минут.',
        },
      },
      {
        id: 'K13',
        given: {
          en: `Knocking out the launcher or the radar is worth ${pointsEn('knockoutPoints')}.`,
          ru: `За выведенную из строя пусковую установку или радар дают ${pointsRu('knockoutPoints')}.`,
        },
        ruling: {
          en: `The mortar is worth {mortarPoints, plural, =0 {none} other {${pointsEn('mortarPoints')}}}.`,
          ru: `За миномёт — {mortarPoints, plural, =0 {ничего} other {${pointsRu('mortarPoints')}}}.`,
        },
      },
      {
        id: 'K14',
        given: {
          en: 'The radar tells whether a cell is occupied, {radarMinutes} minutes after you ask, if you have held it all that time. It does no damage.',
          ru: 'Радар сообщает, занята ли клетка, через {radarMinutes} минут после запроса, если всё это время он был вашим. Урона он не наносит.',
        },
        ruling: {
          en: `You ask at the radar, about at most ${spelt('radarRequests')} ${agreeing('radarRequests', 'cell', 'cells')} at a time, in secret. Holding is checked after each turn’s duels, and a knock-out cancels the requests too.`,
          ru: `Запрашивать нужно у самого радара, втайне и не больше ${spelt('radarRequests', 'feminineGenitive')} ${agreeing('radarRequests', 'клетки', 'клеток')} одновременно. Владение проверяется после стычек каждого хода; выход радара из строя тоже отменяет запросы.`,
        },
      },
    ],
  },
  {
    picture: 'events',
    title: { en: 'Gas, the Gunsmith and tasks', ru: 'Газ, Оружейник и задачи' },
    rules: [
      {
        id: 'K8',
        given: {
          en: 'The arsenal leaks gas from time to time. Leave at once or die; it is safe again when the gas has gone.',
          ru: 'Время от времени арсенал наполняется газом. Кто не уйдёт сразу, погибнет; без газа там снова безопасно.',
        },
      },
      {
        id: 'K23',
        ruling: {
          en: `After a round without gas, there ${agreeing('gasUpTo', 'is', 'are')} ${spelt('gasUpTo')} ${agreeing('gasUpTo', 'chance', 'chances')} in six of {gasMinutes, plural, =${ROUND_MINUTES} {a round} other {# minutes}} with it. Nothing can be taken then, and your squads still inside as your turn ends are beaten, before any duel.`,
          ru: `После раунда без газа с шансом ${spelt('gasUpTo', 'masculine')} к шести {gasMinutes, plural, =${ROUND_MINUTES} {наступает раунд с газом} other {газ идёт # минут}}. Брать в это время ничего нельзя, а ваши отряды, оставшиеся внутри к концу вашего хода, гибнут ещё до стычек.`,
        },
      },
      {
        id: 'K9',
        given: {
          en: 'Every hour the Gunsmith, who also has shells, lets both sides know where to find him.',
          ru: 'Каждый час обе стороны узнают, где искать Оружейника, у которого тоже есть мины.',
        },
      },
      {
        id: 'K24',
        ruling: {
          en: `On the hour he comes to a random wood or field for {gunsmithMinutes} minutes. The first squad to meet him is filled up to ${spelt('squadShells')} ${agreeing('squadShells', 'shell', 'shells')}, and he goes.`,
          ru: `В начале часа он на {gunsmithMinutes} минут приходит в случайный лес или на поле. Первому встречному отряду он пополняет запас до ${spelt('squadShells', 'feminineGenitive')} ${agreeing('squadShells', 'мины', 'мин')} и уходит.`,
        },
      },
      {
        id: 'K25',
        ruling: {
          en: `At half past, a task appears in a wood or field for {taskMinutes, plural, =${HOUR} {an hour} other {# minutes}}, and pays the first side to do it. Outpost: hold the place as ${spelt('outpostTurns')} of your turns in a row end, for ${pointsEn('outpostPoints')}. Airdrop: an engine for an unladen squad. Informer: you alone learn one occupied cell that you have not hit.`,
          ru: `В середине часа в лесу или на поле на {taskMinutes, plural, =${HOUR} {час} other {# минут}} появляется задача; награда достаётся тому, кто успел первым. Застава: удержите место к концу ${spelt('outpostTurns', 'feminineGenitive')} своих ходов подряд и получите ${pointsRu('outpostPoints')}. Сброс груза: двигатель для отряда без груза. Осведомитель: только вы узнаёте одну занятую и ещё не поражённую клетку.`,
        },
      },
    ],
  },
];
