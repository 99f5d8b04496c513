import type { Phrase } from '#worker/core/phrase.ts';

export const shortfallWords = {
  tooFew: {
    en: 'That destroys {kills, plural, =0 {no unit} one {only # unit} other {only # units}}, and the goal is {count}.',
    ru: '{kills, plural, =0 {Так не уничтожен ни один юнит} one {Так уничтожен только # юнит} few {Так уничтожено только # юнита} other {Так уничтожено только # юнитов}}, а нужно {count}.',
  },
  untaken: { en: 'That does not capture {site}.', ru: 'Так {site} не захватить.' },
  alive: { en: '{unit} still has {health} health.', ru: '{unit} ещё в строю: здоровье — {health}.' },
} satisfies Record<string, Phrase>;
