import type { Phrase } from '#worker/core/phrase.ts';
import type { Deed } from '#worker/games/rocket-strike/rules/actions.ts';
import { CARGO } from '#worker/games/rocket-strike/rules/board-words.ts';
import { pointsEn, pointsRu } from '#worker/games/rocket-strike/rules/number-words.ts';
import { NUMBERS, percent, shellsEn, shellsRu, when } from './parts.ts';

/** A squad is named only in the first of its sentences. */
const bySquad = (en: string, ru: string): Phrase => ({
  en: `${when('isFirst', 'Squad {number}', 'Then it')} ${en}.`,
  ru: `${when('isFirst', 'Отряд {number}', 'Затем он')} ${ru}.`,
});

export const moveWords = {
  stay: { en: 'Squad {number} stays {at}, {purpose}.', ru: 'Отряд {number} остаётся {at}, {purpose}.' },
  arrive: bySquad('walks to {to}', 'идёт {to}'),
  walk: bySquad('walks to {to}, {purpose}', 'идёт {to}, {purpose}'),
} satisfies Record<string, Phrase>;

export const deedWords: Readonly<Record<Deed, Phrase>> = {
  assemble: bySquad(
    'assembles the rocket, which can be fired at once',
    'собирает ракету: пустить её можно сразу',
  ),
  search: bySquad(
    `searches for the hull, and can find it for the next rocket: the chance is ${percent('odds')}`,
    `ищет корпус для следующей ракеты и может его найти: шанс ${percent('odds')}`,
  ),
  meet: bySquad(
    `meets the Gunsmith, and leaves with ${shellsEn('squadShells')}`,
    `встречает Оружейника и уносит ${shellsRu('squadShells')}`,
  ),
  claim: bySquad(
    '{task, select, airdrop {claims the airdropped engine, for a rocket} other {meets the Informer, who names an occupied cell}}',
    '{task, select, airdrop {забирает сброшенный двигатель для ракеты} other {встречает осведомителя, и тот называет занятую клетку}}',
  ),
  takeShell: bySquad('takes a shell for the mortar', 'берёт мину для миномёта'),
  takeEngine: bySquad('takes an engine for a rocket', 'берёт двигатель для ракеты'),
  pickCrate: bySquad(
    `picks up the crate, ${when('isHullLost', 'which it needs to fetch the hull', 'to bring the hull to the launcher')}`,
    `поднимает ящик, ${when('isHullLost', 'без которого не забрать корпус', 'чтобы доставить корпус к пусковой установке')}`,
  ),
  pickEngine: bySquad('picks up the engine for a rocket', 'поднимает двигатель для ракеты'),
  pickShells: bySquad('picks up shells for the mortar', 'поднимает мины для миномёта'),
  drop: bySquad(
    `leaves ${CARGO.en} there, to free its hands: the enemy cannot take a load`,
    `оставляет ${CARGO.ru}, чтобы освободить руки: чужой груз противник взять не может`,
  ),
};

/** Each follows a squad and its place. */
export const purposeWords = {
  attack: {
    en: `to attack ${NUMBERS.en}, with a chance of ${percent('odds')} to take the place`,
    ru: `чтобы атаковать ${NUMBERS.ru}: шанс захвата ${percent('odds')}`,
  },
  gas: { en: 'to get out of the gas', ru: 'чтобы уйти от газа' },
  carry: { en: `to bring ${CARGO.en} nearer to {to}`, ru: `чтобы поднести ${CARGO.ru} ближе {to}` },
  fire: { en: `to have ${CARGO.en} ready to fire`, ru: `чтобы держать ${CARGO.ru} наготове для стрельбы` },
  assemble: {
    en: `to have ${CARGO.en} ready for a rocket`,
    ru: `чтобы держать ${CARGO.ru} наготове для ракеты`,
  },
  search: { en: 'to search for the hull', ru: 'чтобы искать корпус' },
  goal: {
    en: 'to hold the place that decides the mission',
    ru: 'чтобы удержать место, от которого зависит задание',
  },
  prize: { en: 'to keep {prize} from the enemy', ru: 'чтобы не отдать противнику {prize}' },
  load: { en: 'to be ready for the next load', ru: 'чтобы потом сразу взять новый груз' },
  repair: { en: 'to hold it when it is repaired', ru: 'чтобы держать точку к концу ремонта' },
  radar: {
    en: '{count, plural, =0 {to keep it from the enemy} other {to hold it until it answers}}',
    ru: '{count, plural, =0 {чтобы не отдать его противнику} other {чтобы удержать его до ответа}}',
  },
  guard: { en: 'to keep the enemy from firing there', ru: 'чтобы не дать противнику оттуда стрелять' },
  reach: { en: 'to be one path from {to}', ru: 'чтобы оттуда за один ход выйти {to}' },
} satisfies Record<string, Phrase>;

/** As the object of a verb. */
export const prizeWords = {
  gunsmith: { en: 'the Gunsmith’s shells', ru: 'мины Оружейника' },
  airdrop: { en: 'the airdropped engine', ru: 'сброшенный двигатель' },
  informer: { en: 'the Informer’s tip', ru: 'сведения осведомителя' },
  outpost: {
    en: `the outpost’s ${pointsEn('outpostPoints')}`,
    ru: `${pointsRu('outpostPoints')} за заставу`,
  },
} satisfies Record<string, Phrase>;
