import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { cellName, NO_CELL } from '#worker/games/rocket-strike/rules/range/grid.ts';
import {
  isDisabled,
  repairedAt,
  requestDue,
  requestedCells,
  SIDES,
  SITES,
} from '#worker/games/rocket-strike/rules/range/range.ts';
import { HOUR, ROUND_MINUTES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import {
  isGassed,
  TASK_SLOTS,
  taskKind,
  taskPlace,
  taskUntil,
  type State,
} from '#worker/games/rocket-strike/rules/state.ts';
import { NOWHERE, placeNames } from '#worker/games/rocket-strike/rules/terrain.ts';
import { icons, type Picture } from '../art/icons.ts';
import { agendaWords } from '../words/agenda.ts';
import { taskNames } from '../words/names.ts';

export interface Appointment {
  readonly time: number;
  readonly icon: Picture;
  readonly text: Message;
  readonly side?: Seat;
}

function radarAnswers({ range }: State, side: Seat): Appointment[] {
  const asked = requestedCells(range, side);
  const times = asked.map((_, request) => requestDue(range, side, request));
  return [...new Set(times)].map((time) => {
    const cells = asked.filter((_, request) => times[request] === time);
    const text: Message = cells.includes(NO_CELL)
      ? { phrase: agendaWords.theirAnswer, values: { side } }
      : { phrase: agendaWords.answer, values: { cells: cells.map((cell) => cellName(cell)).join(', ') } };
    return { time, side, text, icon: icons.ask };
  });
}

/** The next round that begins at `minutes` past an hour and whose event has not been drawn yet. */
function nextRound({ range, side, eventSide, phase }: State, minutes: number): number {
  const round = range.now - (range.now % ROUND_MINUTES);
  const isPending = phase === 'lot' || (range.now === round && eventSide >= 0 && eventSide !== side);
  const earliest = isPending ? round : round + ROUND_MINUTES;
  return Math.ceil((earliest - minutes) / HOUR) * HOUR + minutes;
}

/** What is coming before the match ends, soonest first. */
export function agendaOf(view: State): Appointment[] {
  const { range } = view;
  const agenda: Appointment[] = [
    ...SIDES.flatMap((side) => radarAnswers(view, side)),
    ...SITES.filter((site) => isDisabled(range, site)).map((site) => ({
      time: repairedAt(range, site),
      icon: icons.repair,
      text: { phrase: agendaWords.repair, values: { site: placeNames[site] } },
    })),
    ...TASK_SLOTS.filter((slot) => taskPlace(view, slot) !== NOWHERE).map((slot) => ({
      time: taskUntil(view, slot),
      icon: icons[taskKind(view, slot)],
      text: { phrase: agendaWords.lapse, values: { task: taskNames[taskKind(view, slot)] } },
    })),
    { time: nextRound(view, HOUR / 2), icon: icons.outpost, text: { phrase: agendaWords.task } },
    view.gunsmithPlace === NOWHERE
      ? { time: nextRound(view, 0), icon: icons.gunsmith, text: { phrase: agendaWords.gunsmithComes } }
      : { time: view.gunsmithUntil, icon: icons.gunsmith, text: { phrase: agendaWords.gunsmithLeaves } },
  ];
  if (isGassed(view))
    agenda.push({ time: view.gasUntil, icon: icons.gas, text: { phrase: agendaWords.gas } });
  return agenda.filter(({ time }) => time < view.endsAt).sort((one, other) => one.time - other.time);
}
