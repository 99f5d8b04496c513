export const words = {
  name: { en: 'Pebbles', ru: 'Камешки' },
  tagline: { en: 'Whoever takes the last pebble wins.', ru: 'Побеждает тот, кто возьмёт последний камешек.' },
  first: { en: 'First', ru: 'Первый' },
  second: { en: 'Second', ru: 'Второй' },
  turn: { en: 'Turn {turn}', ru: 'Ход {turn}' },
  take: { en: 'Take a pebble', ru: 'Взять камешек' },
  took: { en: 'A pebble is taken.', ru: 'Камешек взят.' },
  left: { en: 'Pebbles left: {left}.', ru: 'Осталось камешков: {left}.' },
  rule: {
    en: 'The heap has {size} pebbles, and a turn takes up to {most}.',
    ru: 'Камешков в куче: {size}. За ход берут не больше {most}.',
  },
};
