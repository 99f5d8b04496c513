import type { Phrase } from '#worker/core/phrase.ts';
import { agreeing, spelt } from '../number-words.ts';
import { REQUEST_SLOTS } from '../ruleset.ts';

/** By site. */
export const siteNames: readonly Phrase[] = [
  { en: 'Radar', ru: 'Радар' },
  { en: 'Launcher', ru: 'Пусковая установка' },
  { en: 'Mortar', ru: 'Миномёт' },
];

export const rangeRefusalWords = {
  disabled: { en: '{site} is out of action.', ru: '{site} сейчас не работает.' },
  'own-site': { en: 'A weapon cannot fire at its own site.', ru: 'Оружие не стреляет по своей же точке.' },
  'already-disabled': {
    en: '{site} is already out of action.',
    ru: '{site} и так не работает.',
  },
  immune: {
    en: '{site} has just been repaired and cannot be targeted yet.',
    ru: '{site} только что после ремонта: стрелять по этой точке пока нельзя.',
  },
  'radar-busy': {
    en: `${spelt('count', 'enCapital')} radar ${agreeing('count', 'request is', 'requests are')} already running.`,
    ru: `Радар уже обрабатывает ${spelt('count', 'masculine')} ${agreeing('count', 'ваш запрос', 'ваших запроса')}.`,
  },
} satisfies Record<string, Phrase>;

export type RangeRefusal =
  | { readonly kind: 'own-site' }
  | { readonly kind: 'radar-busy'; readonly count: number }
  | { readonly kind: 'disabled' | 'already-disabled' | 'immune'; readonly site: Phrase };

/** Made once, because a search meets them at every node. */
export const siteRefusals = siteNames.map(
  (site) =>
    ({
      disabled: { kind: 'disabled', site },
      alreadyDisabled: { kind: 'already-disabled', site },
      immune: { kind: 'immune', site },
    }) as const,
);
export const OWN_SITE: RangeRefusal = { kind: 'own-site' };
/** By the number of requests running. */
export const RADAR_BUSY: readonly RangeRefusal[] = Array.from({ length: REQUEST_SLOTS + 1 }, (_, count) => ({
  kind: 'radar-busy',
  count,
}));
