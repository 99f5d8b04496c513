import type { CoachNames } from '#worker/protocol/coach.ts';

export const coachNames = {
  ideas: {
    cryo: { en: 'Cryo chambers', ru: 'Криокамеры' },
    hits: { en: 'Hits on the Leviathan', ru: 'Удары по Левиафану' },
    tempo: { en: 'A win next turn', ru: 'Победа через ход' },
    risk: { en: 'A risky die', ru: 'Опасный бросок' },
    cub: { en: 'A cub’s path', ru: 'Путь детёныша' },
    lair: { en: 'Hives and nests', ru: 'Ульи и гнёзда' },
    guard: { en: 'Standing guard', ru: 'Дежурство' },
    fort: { en: 'A fort', ru: 'Укрепление' },
    path: { en: 'The Leviathan’s way', ru: 'Путь Левиафана' },
    spawn: { en: 'Clearing spawn', ru: 'Отстрел порождений' },
    weapons: { en: 'Weapons', ru: 'Оружие' },
    amplifier: { en: 'Amplifiers', ru: 'Усилители' },
    energy: { en: 'Energy', ru: 'Энергия' },
    factories: { en: 'Factories', ru: 'Заводы' },
    builds: { en: 'Using builds', ru: 'Выбор построек' },
    savings: { en: 'Saving materials', ru: 'Запас материалов' },
  },
  goals: {
    win: { en: 'Win the game in this turn.', ru: 'Победите в этот ход.' },
    survive: {
      en: 'Keep the base standing until your next turn, whatever the dice show.',
      ru: 'Сохраните базу до своего следующего хода, что бы ни выпало на кубике.',
    },
    protect: {
      en: 'Lose no building before your next turn to the spawn that is on the map now. The base must be safe on any die.',
      ru: 'До своего следующего хода не отдайте ни одного здания порождениям, которые уже есть на карте. База должна устоять при любом броске.',
    },
    destroy: {
      en: 'Destroy {count} spawn before you end the turn. The base must be safe on any die.',
      ru: 'Уничтожьте {count, plural, one {# порождение} few {# порождения} other {# порождений}}, прежде чем завершить ход. База должна устоять при любом броске.',
    },
    materials: {
      en: 'Make {count, plural, one {# material} other {# materials}} in your factories this turn; you may spend them. The base must be safe on any die.',
      ru: 'Произведите на заводах {count, plural, one {# материал} few {# материала} other {# материалов}} за этот ход; их можно тратить. База должна устоять при любом броске.',
    },
  },
} satisfies CoachNames;
