import type { Message } from '#worker/core/phrase.ts';
import {
  immuneUntil,
  isDisabled,
  RED,
  repairedAt,
  SIDES,
  SITES,
  volleyAt,
} from '#worker/games/rocket-strike/rules/range/range.ts';
import {
  isGassed,
  knockoutsOf,
  TASK_SLOTS,
  taskKind,
  taskPlace,
  type State,
} from '#worker/games/rocket-strike/rules/state.ts';
import { ARSENAL, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { icons, type Picture } from '#renderer/games/rocket-strike/art/icons.ts';
import { clockTime } from '#renderer/games/rocket-strike/words/descriptions.ts';
import { goalWords } from '#renderer/games/rocket-strike/words/goals.ts';
import { mapWords } from '#renderer/games/rocket-strike/words/map.ts';
import { sideNames, taskAims } from '#renderer/games/rocket-strike/words/names.ts';

export interface News {
  readonly icon: Picture;
  readonly text: Message;
  readonly tone: 'danger' | 'prize' | 'plain';
}

/** What is out of the ordinary at a place. */
export function newsAt(view: State, place: Place): News[] {
  const news: News[] = SITES.includes(place) ? siteNews(view, place) : [];
  if (place === ARSENAL && isGassed(view))
    news.push({ icon: icons.gas, text: { phrase: mapWords.gas }, tone: 'danger' });
  if (isWanted(view, place))
    news.push({ icon: icons.finish, text: { phrase: goalWords.wanted }, tone: 'prize' });
  if (place === view.gunsmithPlace)
    news.push({
      icon: icons.gunsmith,
      text: { phrase: mapWords.gunsmith, values: view.rules },
      tone: 'prize',
    });
  for (const slot of TASK_SLOTS.filter((open) => taskPlace(view, open) === place)) {
    const task = taskKind(view, slot);
    news.push({ icon: icons[task], text: { phrase: taskAims[task], values: view.rules }, tone: 'prize' });
  }
  return news;
}

function isWanted(view: State, place: Place): boolean {
  const { goal } = view.setup;
  if (goal?.kind === 'hold') return goal.place === place;
  return goal?.kind === 'disable' && goal.sites.includes(place) && knockoutsOf(view, RED, place) === 0;
}

function siteNews({ range }: State, site: Place): News[] {
  if (isDisabled(range, site)) {
    const values = { time: clockTime(repairedAt(range, site)) };
    return [{ icon: icons.disabled, text: { phrase: mapWords.disabled, values }, tone: 'danger' }];
  }
  if (range.now < immuneUntil(range, site)) {
    const values = { time: clockTime(immuneUntil(range, site)) };
    return [{ icon: icons.repair, text: { phrase: mapWords.immune, values }, tone: 'plain' }];
  }
  return SIDES.filter((side) => volleyAt(range, side, site) > 0).map((side) => ({
    icon: icons.blast,
    text: {
      phrase: mapWords.volley,
      values: { ...range.rules, side: sideNames[side], count: volleyAt(range, side, site) },
    },
    tone: 'plain',
  }));
}
