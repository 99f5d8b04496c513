import type { Seat } from '#worker/core/game.ts';
import { inBothLanguages, type Phrase, type Values } from '#worker/core/phrase.ts';
import { CARGO, cargo, placesAt, placesTo } from '#worker/games/rocket-strike/rules/board-words.ts';
import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import type { RangeEvent } from '#worker/games/rocket-strike/rules/range/events.ts';
import { cellName } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { rulesOf, type Rules } from '#worker/games/rocket-strike/rules/ruleset.ts';
import type { Setup } from '#worker/games/rocket-strike/rules/setup.ts';
import { sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import { placeNames } from '#worker/games/rocket-strike/rules/terrain.ts';
import type { Cue } from '#renderer/play/cue.ts';
import { wordingFor, type SidePhrase } from '#renderer/players/side-names.ts';
import { clockTime } from './descriptions.ts';
import { sideNames, squadNames, taskAims, taskNames } from './names.ts';

const POINTS = '{points, plural, =0 {} other { +#}}';

const logWords = {
  hidden: {
    en: '{side} has hidden its objects.',
    ru: '{side} расставили объекты.',
    named: { en: '{side} has hidden their objects.', ru: '{side} расставляет объекты.' },
  },
  starter: {
    en: '{side} wins the lot and starts.',
    ru: '{side} начинают по жребию.',
    named: { ru: '{side} начинает по жребию.' },
  },
  resigned: { en: '{side} resigns.', ru: '{side} сдаются.', named: { ru: '{side} сдаётся.' } },
  timeUp: { en: 'Time is up.', ru: 'Время вышло.' },
  walked: { en: '{squad} walks to {to}.', ru: '{squad} идёт {to}.' },
  took: { en: `{squad} takes ${CARGO.en}.`, ru: `{squad} берёт ${CARGO.ru}.` },
  picked: { en: `{squad} picks up ${CARGO.en}.`, ru: `{squad} поднимает ${CARGO.ru}.` },
  dropped: { en: `{squad} leaves ${CARGO.en}.`, ru: `{squad} оставляет ${CARGO.ru}.` },
  assembled: { en: '{squad} assembles the rocket.', ru: '{squad} собирает ракету.' },
  met: { en: '{squad} gets shells from the Gunsmith.', ru: '{squad} получает мины у Оружейника.' },
  fell: { en: 'The hull falls in {to}.', ru: 'Корпус падает {to}.' },
  searched: {
    en: '{side} rolls {roll} and {found, select, true {finds} other {does not find}} the hull.',
    ru: '{side} выбрасывают {roll} и {found, select, true {находят} other {не находят}} корпус.',
    named: { ru: '{side} выбрасывает {roll} и {found, select, true {находит} other {не находит}} корпус.' },
  },
  duel: {
    en: '{squad} loses a duel {at}, on {roll, select, 8 {an} other {a}} {roll}.',
    ru: '{squad} проигрывает стычку {at}: выпало {roll}.',
  },
  gassed: { en: '{squad} dies in the gas.', ru: '{squad} гибнет от газа.' },
  gas: { en: 'Gas fills the arsenal.', ru: 'Арсенал затягивает газом.' },
  gasCleared: { en: 'The gas clears.', ru: 'Газ рассеялся.' },
  gunsmith: { en: 'The Gunsmith waits {at} until {time}.', ru: 'Оружейник ждёт {at} до {time}.' },
  gunsmithLeft: { en: 'The Gunsmith leaves.', ru: 'Оружейник ушёл.' },
  task: { en: 'A new task {at}. {aim}', ru: 'Новая задача {at}. {aim}' },
  taskLapsed: { en: 'The {task} task lapses.', ru: 'Срок задачи «{task}» истёк.' },
  taskDone: {
    en: '{side} {task, select, outpost {holds the outpost. +{outpostPoints}} airdrop {claims the airdropped engine.} other {meets the Informer.}}',
    ru: '{side} {task, select, outpost {удержали заставу. +{outpostPoints}} airdrop {забирают сброшенный двигатель.} other {встречают осведомителя.}}',
    named: {
      ru: '{side} {task, select, outpost {удерживает заставу. +{outpostPoints}} airdrop {забирает сброшенный двигатель.} other {встречает осведомителя.}}',
    },
  },
  informed: { en: 'The Informer says that {cell} is occupied.', ru: 'Осведомитель сообщает: {cell} занята.' },
  gridShot: {
    en: `{side} fires {weapon, select, rocket {the rocket} other {a shell}} at {cell}: {count, plural, =0 {a miss} one {a hit on {hits}} other {hits on {hits}}}.${POINTS}`,
    ru: `{side} бьют {weapon, select, rocket {ракетой} other {миной}} по {cell}: {count, plural, =0 {мимо} one {попадание в {hits}} other {попадания в {hits}}}.${POINTS}`,
    named: {
      ru: `{side} бьёт {weapon, select, rocket {ракетой} other {миной}} по {cell}: {count, plural, =0 {мимо} one {попадание в {hits}} other {попадания в {hits}}}.${POINTS}`,
    },
  },
  volley: {
    en: '{site}: {side} lands shell {volley} of {shellsToDisable}.',
    ru: '{site}: {side} ведут обстрел, мина {volley} из {shellsToDisable}.',
    named: { ru: '{site}: {side} ведёт обстрел, мина {volley} из {shellsToDisable}.' },
  },
  disabled: {
    en: `{site}: {side} puts it out of action for {repairMinutes} minutes.${POINTS}`,
    ru: `{side} выводят из строя точку «{site}» на {repairMinutes} минут.${POINTS}`,
    named: { ru: `{side} выводит из строя точку «{site}» на {repairMinutes} минут.${POINTS}` },
  },
  repaired: { en: '{site} works again.', ru: '{site} снова работает.' },
  asked: {
    en: '{side} asks the radar about {cell}.',
    ru: '{side} запрашивают у радара клетку {cell}.',
    named: { ru: '{side} запрашивает у радара клетку {cell}.' },
  },
  askedSecretly: {
    en: '{side} asks the radar about a cell.',
    ru: '{side} делают запрос радару.',
    named: { ru: '{side} делает запрос радару.' },
  },
  answered: {
    en: 'The radar says that {cell} is {occupied, select, true {occupied} other {empty}}.',
    ru: 'Радар сообщает: {cell} {occupied, select, true {занята} other {пуста}}.',
  },
  answeredSecretly: {
    en: '{side} gets an answer from the radar.',
    ru: '{side} получают ответ радара.',
    named: { ru: '{side} получает ответ радара.' },
  },
  cancelled: {
    en: '{side} loses {count, plural, one {a radar request} other {# radar requests}}.',
    ru: '{side} теряют {count, plural, one {запрос} other {# запроса}} радару.',
    named: { ru: '{side} теряет {count, plural, one {запрос} other {# запроса}} радару.' },
  },
} satisfies Record<string, SidePhrase>;

/** How long a blow takes to land. What it does is shown only then. */
export const FLIGHTS = { shell: 520, rocket: 800, duel: 480 };
const PACE = { step: 380, deed: 320, news: 800, shell: 1000, rocket: 1500, duel: 1100 };

const line = (phrase: Phrase, values?: Values): Cue => ({ line: { phrase, values } });

const bySide = (side: Seat, phrase: Phrase, values?: Values): Cue => ({
  ...line(wordingFor(sideNames[side], phrase), { side: sideNames[side], ...values }),
  seat: side,
});

function bySquad(squad: Squad, phrase: Phrase, values?: Values): Cue {
  const seat = sideOf(squad);
  return { ...line(phrase, { squad: squadNames[squad], ...values }), seat };
}

function rangeCue(event: RangeEvent, rules: Rules): Cue {
  switch (event.kind) {
    case 'grid-shot': {
      const hits = event.impacts.filter(({ hit }) => hit).map(({ cell }) => cellName(cell));
      const { side, weapon, points } = event;
      const values = {
        weapon,
        points,
        cell: cellName(event.cell),
        count: hits.length,
        hits: hits.join(', '),
      };
      return {
        ...bySide(side, logWords.gridShot, values),
        milliseconds: PACE[weapon],
        flight: FLIGHTS[weapon],
        sound: 'shot',
        impact: points > 0 ? 'blast' : undefined,
      };
    }
    case 'site-shot': {
      const { side, weapon, volley, points, disabled } = event;
      const values = { ...rules, weapon, volley, points, site: placeNames[event.site] };
      const phrase = disabled ? logWords.disabled : logWords.volley;
      return {
        ...bySide(side, phrase, values),
        milliseconds: PACE[weapon],
        flight: FLIGHTS[weapon],
        sound: 'shot',
        impact: disabled ? 'blast' : undefined,
      };
    }
    case 'repaired':
      return line(logWords.repaired, { site: placeNames[event.site] });
    case 'asked': {
      const { side, cell } = event;
      const told =
        cell === null
          ? bySide(side, logWords.askedSecretly)
          : bySide(side, logWords.asked, { cell: cellName(cell) });
      return { ...told, milliseconds: PACE.deed, sound: 'place' };
    }
    case 'answered': {
      const { side, cell, occupied } = event;
      if (cell === null) return bySide(side, logWords.answeredSecretly);
      const told = bySide(side, logWords.answered, { cell: cellName(cell), occupied: occupied === true });
      return { ...told, milliseconds: PACE.deed, sound: occupied ? 'good' : undefined };
    }
    case 'cancelled':
      return bySide(event.side, logWords.cancelled, { count: event.count });
  }
}

export function cue(event: GameEvent, { ruleset }: Setup): Cue {
  const rules = rulesOf(ruleset);
  const deed = { milliseconds: PACE.deed, sound: 'place' } as const;
  const news = { milliseconds: PACE.news, sound: 'alert' } as const;
  const prize = { milliseconds: PACE.news, sound: 'good' } as const;
  switch (event.kind) {
    case 'turn':
      return { beginsTurn: true };
    case 'time-up':
      return line(logWords.timeUp);
    case 'hidden':
    case 'starter':
    case 'resigned':
      return bySide(event.side, logWords[event.kind]);
    case 'walked':
      return {
        ...bySquad(event.squad, logWords.walked, { to: placesTo[event.to] }),
        milliseconds: PACE.step,
        sound: 'step',
      };
    case 'took':
    case 'picked':
    case 'dropped':
      return { ...bySquad(event.squad, logWords[event.kind], cargo(event.load)), ...deed };
    case 'assembled':
    case 'met':
      return { ...bySquad(event.squad, logWords[event.kind]), ...prize };
    case 'fell':
      return { ...bySide(event.side, logWords.fell, { to: placesTo[event.place] }), ...deed };
    case 'searched':
      return {
        ...bySide(event.side, logWords.searched, { roll: event.roll, found: event.found }),
        milliseconds: PACE.news,
        sound: 'roll',
      };
    case 'duel':
      return {
        ...bySquad(event.loser, logWords.duel, { at: placesAt[event.place], roll: event.roll }),
        milliseconds: PACE.duel,
        flight: FLIGHTS.duel,
        impact: 'strike',
      };
    case 'gassed':
      return { ...bySquad(event.squad, logWords.gassed), milliseconds: PACE.news, sound: 'bad' };
    case 'gas':
      return { ...line(logWords.gas), ...news };
    case 'gas-cleared':
      return line(logWords.gasCleared);
    case 'gunsmith':
      return {
        ...line(logWords.gunsmith, { at: placesAt[event.place], time: clockTime(event.until) }),
        ...news,
      };
    case 'gunsmith-left':
      return line(logWords.gunsmithLeft);
    case 'task': {
      const aim = inBothLanguages([{ phrase: taskAims[event.task], values: rules }]);
      return { ...line(logWords.task, { at: placesAt[event.place], aim }), ...news };
    }
    case 'task-lapsed':
      return line(logWords.taskLapsed, { task: taskNames[event.task] });
    case 'task-done':
      return { ...bySide(event.side, logWords.taskDone, { ...rules, task: event.task }), ...prize };
    case 'informed':
      return event.cell === null ? {} : bySide(event.side, logWords.informed, { cell: cellName(event.cell) });
    default:
      return rangeCue(event, rules);
  }
}
