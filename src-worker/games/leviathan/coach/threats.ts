import type { Difference } from '#worker/coach/definition.ts';
import { sumOf } from '#worker/coach/lists.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import type { Message } from '#worker/core/phrase.ts';
import { gridOf, type Cell } from '../rules/grid.ts';
import { BASE, CUB } from '../rules/kinds.ts';
import { armourAt, leviathanCell } from '../rules/state.ts';
import {
  buildsIn,
  countOf,
  eventsOf,
  killsIn,
  lossesIn,
  pieceAt,
  pointAt,
  savesIn,
  weaponOf,
  type ColonyLine,
  type Loss,
} from './facts.ts';
import { menaceOf } from './purposes.ts';
import { newObject, object, subject, type Piece } from './words/grammar.ts';
import { threatWords as words } from './words/threats.ts';

/** What a building is worth beyond its cost: the build that it took, and the work that it would do. */
const BUILDING = 2;
const SPAWN = 2;
const CELL_WALKED = 1.5;

/** How a line deals with what causes a loss in the other. */
interface Answer {
  readonly means: 'shot' | 'guard' | 'fort' | 'decoy';
  readonly cell: Cell;
  readonly text: Message;
}

const isBuiltIn = ({ orders }: ColonyLine, cell: Cell): boolean =>
  buildsIn(orders).some((built) => built.cell === cell);

export function ideaOfLoss({ culprit }: Loss): string {
  return !culprit ? 'path' : culprit.kind === CUB ? 'cub' : 'lair';
}

/** It says so if the weapon has yet to be built. */
function killing(line: ColonyLine, weapon: Piece, enemy: Piece): Message {
  const { before, after } = line.orders;
  return paragraph(
    isBuiltIn(line, weapon.cell) && sentence(words.buildsWeapon, { built: newObject(before, weapon) }),
    sentence(words.kills, { weapon: subject(after, weapon), enemy: object(after, enemy) }),
  );
}

function answerTo(loss: Loss, better: ColonyLine): Answer | null {
  const { after } = better.orders;
  const { culprit, isSure } = loss;
  const events = eventsOf(better);
  const kill = isSure && killsIn(better.orders).find(({ to }) => to === culprit?.cell);
  if (kill && culprit) {
    return { means: 'shot', cell: kill.from, text: killing(better, weaponOf(kill), culprit) };
  }
  const save = savesIn(events).find(({ enemy }) => enemy.cell === culprit?.cell);
  if (save) {
    const values = { cell: gridOf(after).name(save.guard), isCub: save.enemy.kind === CUB, isSure };
    return { means: 'guard', cell: save.guard, text: sentence(words.guards, values) };
  }
  if (culprit && culprit.kind !== CUB && after.fortified[loss.cell] && isBuiltIn(better, loss.cell))
    return {
      means: 'fort',
      cell: loss.cell,
      text: sentence(words.fortifies, { armour: armourAt(after, loss.cell) }),
    };
  const decoy = lossesIn(events).find(
    (other) =>
      isBuiltIn(better, other.cell) && (other.culprit?.cell === culprit?.cell || (!isSure && !other.culprit)),
  );
  if (!decoy) return null;
  const text = sentence(words.decoy, { decoy: subject(after, decoy), by: ideaOfLoss(decoy) });
  return { means: 'decoy', cell: decoy.cell, text };
}

function harmOf(loss: Loss, { after }: ColonyLine['orders'], answer: Answer | null): Message {
  const { culprit, from, isSure } = loss;
  if (!culprit) return sentence(words.crushed, { victim: subject(after, loss), isSure });
  const values = { victim: object(after, loss), cell: gridOf(after).name(from) };
  if (!isSure) return sentence(words.newCub, { ...values, birth: gridOf(after).name(culprit.cell) });
  const lapse = answer?.means === 'guard' && after.guardCount > 0 ? 'weakGuard' : (answer?.means ?? 'none');
  return sentence(words.destroys, {
    ...values,
    enemy: subject(after, culprit),
    isCub: culprit.kind === CUB,
    hasMoved: from !== culprit.cell,
    lapse,
  });
}

/** `loss` is one of the worse line's, which the better does not suffer. */
export function lossDifference(
  loss: Loss,
  worse: ColonyLine,
  better: ColonyLine,
  weight: number,
): Difference {
  const { before } = worse.orders;
  const answer = answerTo(loss, better);
  const isNew = before.kind[loss.cell] !== loss.kind;
  const stands = better.reply.after.kind[loss.cell] === loss.kind;
  const values = { victim: subject(before, loss), isSure: loss.isSure, cell: gridOf(before).name(loss.cell) };
  const moved = isNew && !answer && buildsIn(better.orders).find(({ cell }) => !isBuiltIn(worse, cell));
  const isProvoked = loss.kind === BASE && worse.orders.after.ending !== null;
  return {
    idea: answer?.means === 'guard' || answer?.means === 'fort' ? answer.means : ideaOfLoss(loss),
    weight,
    fault: paragraph(
      isProvoked ? sentence(words.provoked) : isNew && sentence(words.badSite, values),
      harmOf(loss, worse.orders, answer),
    ),
    remedy: paragraph(
      moved ? sentence(words.buildsElsewhere, { built: newObject(before, moved) }) : answer && answer.text,
      !moved && sentence(stands ? words.stands : words.avoids, values),
    ),
    concern: sentence(isNew ? words.unsafeSites : words.inDanger, values),
    piece: pointAt(worse, answer?.cell ?? (loss.isSure ? (loss.culprit ?? loss) : loss).cell),
  };
}

function buildingLost(worse: ColonyLine, better: ColonyLine): Difference[] {
  const worthOf = ({ kind }: Loss): number => worse.orders.before.rules.specs[kind].cost + BUILDING;
  const [lost, lostAnyway] = [worse, better].map((line) => lossesIn(eventsOf(line)));
  const weight = sumOf(lost, worthOf) - sumOf(lostAnyway, worthOf);
  const loss = lost
    .filter(({ cell }) => lostAnyway.every((other) => other.cell !== cell))
    .sort((one, other) => Number(other.isSure) - Number(one.isSure) || worthOf(other) - worthOf(one))
    .at(0);
  return loss && weight > 0 ? [lossDifference(loss, worse, better, weight)] : [];
}

function spawnLeft(worse: ColonyLine, better: ColonyLine): Difference[] {
  const { after } = worse.orders;
  const kills = killsIn(better.orders);
  const kill = kills.find(({ to, victim }) => after.kind[to] === victim);
  const more = kills.length - killsIn(worse.orders).length;
  const isShotByGuards = savesIn(worse.reply.events).some(
    ({ enemy }) => enemy.kind === CUB && enemy.cell === kill?.to,
  );
  if (!kill || more < 0 || isShotByGuards) return [];
  const enemy = pieceAt(after, kill.to);
  const values = {
    enemy: subject(after, enemy),
    hits: after.hits[enemy.cell],
    armour: armourAt(after, enemy.cell),
  };
  // Where nothing else wins, each spawn is a part of the goal.
  const worth = after.goal === 'purge' ? 3 * SPAWN : SPAWN;
  return [
    {
      idea: 'spawn',
      weight: worth * Math.max(more, 0.5),
      fault: paragraph(
        sentence(values.hits > 0 ? words.wounded : words.spared, values),
        menaceOf(after, enemy.kind),
      ),
      remedy: killing(better, weaponOf(kill), enemy),
      concern: sentence(words.canKill),
      piece: pointAt(worse, enemy.cell),
    },
  ];
}

function cubLetThrough(worse: ColonyLine, better: ColonyLine): Difference[] {
  const { after } = worse.orders;
  const livingCubs = ({ reply }: ColonyLine): number => countOf(reply.after, (kind) => kind === CUB);
  const shot = savesIn(worse.reply.events).map(({ enemy }) => enemy.cell);
  const save = savesIn(better.reply.events).find(
    ({ enemy }) =>
      after.kind[enemy.cell] === CUB &&
      !shot.includes(enemy.cell) &&
      worse.reply.events.some((event) => event.type === 'crawled' && event.from === enemy.cell),
  );
  if (!save || livingCubs(worse) <= livingCubs(better)) return [];
  return [
    {
      idea: 'guard',
      weight: SPAWN,
      fault: sentence(words.cubPasses, { enemy: object(after, save.enemy) }),
      remedy: sentence(words.guards, { cell: gridOf(after).name(save.guard), isCub: true, isSure: true }),
      concern: sentence(words.cubComing),
      piece: pointAt(worse, save.guard),
    },
  ];
}

function roadblock(worse: ColonyLine, better: ColonyLine): Difference[] {
  const [far, near] = [worse.reply.after, better.reply.after];
  const block = lossesIn(better.reply.events).find(
    ({ culprit, cell }) => !culprit && isBuiltIn(better, cell),
  );
  const cells = far.walked - near.walked;
  if (!block || cells <= 0) return [];
  return [
    {
      idea: 'path',
      weight: CELL_WALKED * cells,
      fault: sentence(words.walksOn, { cell: gridOf(far).name(leviathanCell(far)), cells }),
      remedy: sentence(words.decoy, { decoy: subject(near, block), by: 'path' }),
      concern: sentence(words.canDelay),
      piece: pointAt(better, block.cell),
    },
  ];
}

/** What the enemy does in two lines that both reach the next turn. */
export function threatDifferences(worse: ColonyLine, better: ColonyLine): Difference[] {
  return [buildingLost, spawnLeft, cubLetThrough, roadblock].flatMap((find) => find(worse, better));
}
