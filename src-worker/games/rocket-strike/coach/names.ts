import type { CoachNames } from '#worker/protocol/coach.ts';

export const coachNames = {
  ideas: {
    match: { en: 'The result', ru: 'Исход игры' },
    shot: { en: 'A shot not fired', ru: 'Упущенный выстрел' },
    aim: { en: 'Aim', ru: 'Прицел' },
    target: { en: 'The grid or a site', ru: 'Поле или точка' },
    guard: { en: 'An unguarded site', ru: 'Точка без охраны' },
    radar: { en: 'Holding the radar', ru: 'Работа радара' },
    question: { en: 'A radar question', ru: 'Запрос радару' },
    gas: { en: 'Gas', ru: 'Газ' },
    duel: { en: 'A bad duel', ru: 'Невыгодная стычка' },
    attack: { en: 'A chance to attack', ru: 'Повод для атаки' },
    exposed: { en: 'An exposed squad', ru: 'Отряд под ударом' },
    prize: { en: 'The Gunsmith and tasks', ru: 'Оружейник и задачи' },
    supply: { en: 'Supplies', ru: 'Снабжение' },
    idle: { en: 'Idle squads', ru: 'Отряды без дела' },
    post: { en: 'A better place', ru: 'Место получше' },
    follow: { en: 'Following up a hit', ru: 'Добивание' },
    hunt: { en: 'A new hunt', ru: 'Новый поиск' },
    cross: { en: 'The rocket’s cross', ru: 'Крест ракеты' },
  },
  goals: {
    fire: {
      en: '{weapon, select, shell {Fire a shell at the cell that is likeliest to be a new hit} other {{isAssembled, select, true {Fire the rocket} other {Assemble the rocket and fire it}} where its cross can expect the most new hits}}. The odds count, not luck.',
      ru: '{weapon, select, shell {Выстрелите миной по клетке, где новое попадание вероятнее всего} other {{isAssembled, select, true {Пустите ракету} other {Соберите ракету и пустите её}} туда, где её крест обещает больше всего новых попаданий}}. В зачёт идёт расчёт, а не удача.',
    },
    ask: {
      en: 'Ask the radar about the unknown cell that is likeliest to be occupied, then end the turn at the radar. Only your first request counts.',
      ru: 'Запросите у радара неизвестную клетку, которая вероятнее всего занята, и завершите ход, не уходя с радара. В зачёт идёт первый запрос.',
    },
  },
} satisfies CoachNames;
