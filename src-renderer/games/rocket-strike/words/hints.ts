import type { Phrase } from '#worker/core/phrase.ts';

export const hintWords = {
  plan: { en: '{steps}', ru: '{steps}' },
  walk: { en: 'Squad {number} to {to}.', ru: 'Отряд {number} — {to}.' },
  deed: { en: '{deed} with squad {number}.', ru: '{deed} отрядом {number}.' },
  aim: {
    en: '{verb, select, rocket {Fire the rocket} shell {Fire a shell} other {Ask the radar}}: {target}.',
    ru: '{verb, select, rocket {Пуск ракеты} shell {Выстрел из миномёта} other {Запрос радару}}: {target}.',
  },
  layout: { en: 'This layout is slow to find.', ru: 'Такую расстановку долго искать.' },
  end: { en: 'Nothing more is worth doing: end the turn.', ru: 'Больше делать нечего: завершите ход.' },
} satisfies Record<string, Phrase>;
