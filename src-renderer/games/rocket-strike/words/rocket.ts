import type { Phrase } from '#worker/core/phrase.ts';

export const rocketWords = {
  title: {
    en: '{side, select, 0 {Red’s} other {Blue’s}} rocket',
    ru: 'Ракета {side, select, 0 {красных} other {синих}}',
  },
  hull: { en: 'Hull', ru: 'Корпус' },
  crate: { en: 'Delivered', ru: 'Доставка' },
  engine: { en: 'Engine', ru: 'Двигатель' },
  assembled: { en: 'Assembled', ru: 'Сборка' },
  stage: {
    en: '{done, select, true {done} other {to do}}',
    ru: '{done, select, true {готово} other {не готово}}',
  },
  wrecked: {
    en: 'The launcher is wrecked: no rockets today.',
    ru: 'Пусковая установка разбита: ракет не будет.',
  },
  inFlight: { en: 'The rocket is in the air.', ru: 'Ракета в полёте.' },
  fetchCrate: { en: 'Pick up the crate with the hull {place}.', ru: 'Заберите ящик с корпусом {place}.' },
  fetchEmptyCrate: {
    en: 'Pick up the empty crate {place}. The hull lies {wood}.',
    ru: 'Возьмите пустой ящик {place}. Корпус лежит {wood}.',
  },
  search: { en: 'Search for the hull {wood}, with the crate.', ru: 'Ищите корпус {wood} отрядом с ящиком.' },
  bringCrate: { en: 'Carry the crate to the launcher.', ru: 'Отнесите ящик к пусковой установке.' },
  fetchEngine: { en: 'Fetch an engine from the arsenal.', ru: 'Принесите двигатель из арсенала.' },
  bringEngine: { en: 'Carry the engine to the launcher.', ru: 'Отнесите двигатель к пусковой установке.' },
  awaitRepair: { en: 'Wait for the launcher’s repair.', ru: 'Дождитесь ремонта пусковой установки.' },
  assemble: { en: 'Hold the launcher and assemble.', ru: 'Займите пусковую установку и соберите ракету.' },
  fire: { en: 'Ready. Hold the launcher and fire.', ru: 'Ракета готова. Стреляйте с пусковой установки.' },
} satisfies Record<string, Phrase>;
