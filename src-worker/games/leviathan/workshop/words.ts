import type { Phrase } from '#worker/core/phrase.ts';
import * as kinds from '../rules/kinds.ts';
import type { Ending } from '../rules/state.ts';

export const seatNames: readonly Phrase[] = [{ en: 'Colony', ru: 'Колония' }];

export const endings: Readonly<Record<Ending, Phrase>> = {
  cryo: { en: 'Cryo sleep', ru: 'Криосон' },
  slain: { en: 'Leviathan slain', ru: 'Левиафан убит' },
  survived: { en: 'Siege outlasted', ru: 'Осада выдержана' },
  purged: { en: 'Spawn cleared', ru: 'Порождения истреблены' },
  'base-destroyed': { en: 'Base destroyed by spawn', ru: 'Базу уничтожили порождения' },
  'base-reached': { en: 'Base crushed', ru: 'База раздавлена' },
  deadline: { en: 'Out of time', ru: 'Время вышло' },
  resign: { en: 'Colony abandoned', ru: 'Колония оставлена' },
};

const HITS: Phrase = { en: 'hits', ru: 'удары' };

/** What each building's yield is counted in. */
const units: Readonly<Record<kinds.Kind, Phrase>> = {
  [kinds.GENERATOR]: { en: 'energy', ru: 'энергия' },
  [kinds.FACTORY]: { en: 'materials', ru: 'материалы' },
  [kinds.AMPLIFIER]: { en: 'marks', ru: 'метки' },
  [kinds.CRYO]: { en: 'builds', ru: 'постройки' },
  [kinds.GUN]: HITS,
  [kinds.LAUNCHER]: HITS,
  [kinds.SILO]: HITS,
  [kinds.FORT]: { en: 'hits taken', ru: 'принятые удары' },
  [kinds.MODULE]: { en: 'far sites', ru: 'дальние стройки' },
};

export const pieces: Readonly<Record<string, Phrase>> = Object.fromEntries(
  kinds.BUILDABLE.map((kind) => {
    const [name, unit] = [kinds.nameOf(kind), units[kind]];
    return [kinds.KIND_NAMES[kind], { en: `${name.en} (${unit.en})`, ru: `${name.ru} (${unit.ru})` }];
  }),
);

export const columns = {
  count: { en: 'Number a game', ru: 'Штук за партию' },
  merit: { en: 'Yield of each', ru: 'Отдача одного' },
} satisfies Record<string, Phrase>;

export const flawWords = {
  noBase: {
    en: 'The colony has no base. Place one: the player chooses where to land only on a bare map, with no materials.',
    ru: 'У колонии нет базы. Поставьте её: игрок сам выбирает место высадки только на пустой карте и без материалов.',
  },
  onTrail: {
    en: 'The building at {cell} {others, plural, =0 {stands} other {and # more stand}} on slime. Move {others, plural, =0 {it} other {them}}, or take the Leviathan back along its road.',
    ru: 'Здание на {cell} {others, plural, =0 {стоит} other {и ещё # стоят}} на слизи. Передвиньте {others, plural, =0 {его} other {их}} или отведите Левиафана назад.',
  },
  noSpawn: {
    en: 'The goal is to clear the spawn, but there is none. Place some, or choose another goal.',
    ru: 'Цель — истребить порождения, но их нет. Поставьте хотя бы одно или выберите другую цель.',
  },
  earlyDeadline: {
    en: 'Turn {deadline} is the last, but the siege lasts until turn {siege}. Shorten the siege, or allow more turns.',
    ru: '{deadline}-й ход — последний, а осада длится до {siege}-го. Сократите осаду или дайте больше ходов.',
  },
  shortRoad: {
    en: 'It cannot be won: however it is held up, the Leviathan reaches the base by turn {turn}, and the siege lasts until turn {siege}.',
    ru: 'Победить нельзя: как его ни задерживай, Левиафан дойдёт до базы не позже {turn}-го хода, а осада длится до {siege}-го.',
  },
  neverArrives: {
    en: 'It cannot be won: the only turn ends before the Leviathan enters the map.',
    ru: 'Победить нельзя: единственный ход кончится раньше, чем Левиафан выйдет на карту.',
  },
  fallsAtOnce: {
    en: 'The base falls in the Leviathan’s first turn, unless the player prevents it at once.',
    ru: 'База падёт в первый же ход Левиафана, если игрок сразу этому не помешает.',
  },
  idleSiege: {
    en: 'Only the dice threaten the base before turn {siege}, so the player may win by doing nothing.',
    ru: 'До {siege}-го хода базе грозит только кубик, так что игрок может победить, ничего не делая.',
  },
  noSite: {
    en: 'The colony has no free cell to build on.',
    ru: 'Колонии негде строить: свободных клеток рядом нет.',
  },
} satisfies Record<string, Phrase>;
