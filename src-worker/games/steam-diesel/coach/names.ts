import type { Language } from '#worker/core/phrase.ts';
import type { CoachNames } from '#worker/protocol/coach.ts';
import { pieceNames, VEHICLE_IDS } from '../rules/units.ts';

/** `vehicle` is a place in `VEHICLE_IDS`. In Russian, their accusative is their nominative. */
const vehicleIn = (language: Language): string =>
  `{vehicle, select, ${VEHICLE_IDS.map((id, index) => `${index} {${pieceNames[id][language]}}`).join(' ')} other {}}`;

const safely = { en: 'without letting the enemy win in reply', ru: 'не дав противнику победить в ответ' };

export const coachNames = {
  ideas: {
    win: { en: 'A winning turn', ru: 'Победный ход' },
    headquarters: { en: 'Headquarters in danger', ru: 'Штаб в опасности' },
    siege: { en: 'Storming the headquarters', ru: 'Штурм штаба' },
    'last-unit': { en: 'The last units', ru: 'Последние юниты' },
    score: { en: 'The final score', ru: 'Итоговый счёт' },
    objective: { en: 'The objective', ru: 'Боевая задача' },
    'under-fire': { en: 'Under fire', ru: 'Под огнём' },
    screen: { en: 'A screen', ru: 'Заслон' },
    kill: { en: 'Choosing targets', ru: 'Выбор целей' },
    'joint-fire': { en: 'Joint fire', ru: 'Совместный огонь' },
    breach: { en: 'Clearing the way', ru: 'Расчистка пути' },
    ferry: { en: 'A ferry', ru: 'Перевозка' },
    'site-untaken': { en: 'A site to take', ru: 'Захват объекта' },
    'site-lost': { en: 'An unguarded site', ru: 'Объект без охраны' },
    race: { en: 'The race for sites', ru: 'Гонка за объектами' },
    stock: { en: 'Fuel and water', ru: 'Топливо и вода' },
    stranded: { en: 'A stranded vehicle', ru: 'Застрявшая машина' },
    reach: { en: 'The next blow', ru: 'Следующий удар' },
    advance: { en: 'The advance', ru: 'Наступление' },
    support: { en: 'Keeping together', ru: 'Взаимная поддержка' },
    works: { en: 'Repairs and works', ru: 'Ремонт и укрепления' },
  },
  goals: {
    win: {
      en: 'Win in this turn: destroy the headquarters or every unit, or lead on points if this turn is the last.',
      ru: 'Победите в этот ход: уничтожьте штаб или все юниты, а если ход последний — выйдите вперёд по очкам.',
    },
    survive: {
      en: 'The enemy threatens to win in its next turn. Play so that it cannot.',
      ru: 'Противник грозит победить следующим ходом. Сыграйте так, чтобы он не смог.',
    },
    capture: {
      en: `Capture the {resource, select, fuel {mine} other {well}} on {hex} in this turn, ${safely.en}.{isHeld, select, true { It is the enemy’s, so making it neutral is enough.} other {}}`,
      ru: `Захватите в этот ход {resource, select, fuel {шахту} other {колодец}} на {hex}, ${safely.ru}.{isHeld, select, true { Объект вражеский, поэтому достаточно сделать его ничьим.} other {}}`,
    },
    destroy: {
      en: `Destroy the ${vehicleIn('en')} on {hex} in this turn, ${safely.en}.`,
      ru: `Уничтожьте в этот ход ${vehicleIn('ru')} на {hex}, ${safely.ru}.`,
    },
    rout: {
      en: `Destroy {count, plural, one {# enemy unit} other {# enemy units}} in this turn, ${safely.en}. Passengers count too.`,
      ru: `Уничтожьте в этот ход {count, plural, one {# вражеский юнит} few {# вражеских юнита} other {# вражеских юнитов}}, ${safely.ru}. Пассажиры тоже в счёт.`,
    },
  },
  targetOf: ({ hex }) => (hex ? `hex-${hex}` : null),
} satisfies CoachNames;

export type Idea = keyof typeof coachNames.ideas;
