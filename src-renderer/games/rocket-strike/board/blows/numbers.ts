import type { Seat } from '#worker/core/game.ts';
import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { enemyOf, LAUNCHER, RADAR } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { Rules } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { sideOf } from '#worker/games/rocket-strike/rules/squad.ts';
import { ARSENAL, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { icons, loadIcon, type Picture } from '#renderer/games/rocket-strike/art/icons.ts';
import { FLIGHTS } from '#renderer/games/rocket-strike/words/cues.ts';
import type { PlaybackView } from '#renderer/play/session/playback-view.ts';

/** A badge that rises from the place where something happened. */
export interface Flash {
  readonly place: Place;
  readonly icon: Picture;
  /** A roll, or points. */
  readonly figure?: string;
  /** Who won a duel. */
  readonly winner?: Seat;
  /** How long it waits for a blow to land. */
  readonly delay?: number;
}

const gain = (points: number): string | undefined => (points > 0 ? `+${points}` : undefined);

function flashOf(event: GameEvent, rules: Rules): Flash | null {
  switch (event.kind) {
    case 'duel': {
      const winner = enemyOf(sideOf(event.loser));
      return { place: event.place, icon: icons.duel, figure: `${event.roll}`, winner, delay: FLIGHTS.duel };
    }
    case 'searched':
      return { place: event.place, icon: event.found ? icons.rocket : icons.search, figure: `${event.roll}` };
    case 'site-shot':
      return event.points > 0
        ? { place: event.site, icon: icons.blast, figure: gain(event.points), delay: FLIGHTS[event.weapon] }
        : null;
    case 'took':
    case 'picked':
      return { place: event.place, icon: loadIcon(event.load) };
    case 'met':
      return { place: event.place, icon: icons.shell };
    case 'assembled':
      return { place: LAUNCHER, icon: icons.rocket };
    case 'fell':
      return { place: event.place, icon: icons.airdrop };
    case 'asked':
    case 'answered':
      return { place: RADAR, icon: icons.ask };
    case 'gas':
    case 'gassed':
      return { place: ARSENAL, icon: icons.gas };
    case 'task-done': {
      const figure = gain(event.task === 'outpost' ? rules.outpostPoints : 0);
      return { place: event.place, icon: icons[event.task], figure };
    }
    default:
      return null;
  }
}

/** The newest flash at each place, so that no two figures ever lie over each other. */
export function flashesOf(
  effects: PlaybackView<unknown, GameEvent>['effects'],
  rules: Rules,
): (Flash & { id: number })[] {
  const flashes = effects.flatMap(({ id, event }) => {
    const flash = flashOf(event, rules);
    return flash ? [{ ...flash, id }] : [];
  });
  return flashes.filter((flash) => flash === flashes.findLast(({ place }) => place === flash.place));
}
