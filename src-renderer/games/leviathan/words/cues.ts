import type { Phrase, Values } from '#worker/core/phrase.ts';
import type { Event, Strike } from '#worker/games/leviathan/rules/events.ts';
import { gridOf, type Grid } from '#worker/games/leviathan/rules/grid.ts';
import { isBuilding, KIND_NAMES, nameOf } from '#worker/games/leviathan/rules/kinds.ts';
import type { Setup } from '#worker/games/leviathan/rules/setup.ts';
import type { Cue } from '#renderer/play/cue.ts';

const COLONY = 0;
const MONSTER = 1;

export const FLIGHT = 320;

/** What a run of a `producer` yields, as a part of other phrases. */
export const GAIN: Phrase = {
  en: '+{amount} {producer, select, generator {energy} factory {{amount, plural, one {material} other {materials}}} other {{amount, plural, one {build} other {builds}}}}',
  ru: '+{amount} {producer, select, generator {ед. энергии} factory {{amount, plural, one {материал} few {материала} other {материалов}}} other {{amount, plural, one {постройка} few {постройки} other {построек}}}}',
};

const lines = {
  built: { en: '{name} goes up at {cell}.', ru: '{name} строится на {cell}.' },
  produced: { en: `{name} at {cell}: ${GAIN.en}.`, ru: `{name} на {cell}: ${GAIN.ru}.` },
  amplified: {
    en: 'Amplifier at {cell} marks {count, plural, =0 {nothing} one {# building} other {# buildings}}.',
    ru: 'Усилитель на {cell} {count, plural, =0 {работает впустую} one {усиливает # здание} other {усиливает # здания}}.',
  },
  guarding: {
    en: '{name} at {cell} stands guard with {shots, plural, one {# shot} other {# shots}}.',
    ru: '{name} на {cell} дежурит: {shots, plural, one {# выстрел} few {# выстрела} other {# выстрелов}}.',
  },
  hit: {
    en: '{name} at {cell} hits {monster, select, true {the Leviathan} other {{to}}}{hits, plural, one {} other { # times}}.',
    ru: '{name} на {cell} бьёт по {monster, select, true {Левиафану} other {{to}}}{hits, plural, =1 {} one {: # удар} few {: # удара} other {: # ударов}}.',
  },
  intercepted: {
    en: 'The {projectile, select, flyer {flyer} beetle {beetle} missile {missile} other {shot}} from {cell} is stopped by {by}.',
    ru: '{projectile, select, flyer {Крылатая тварь} beetle {Жук} missile {Ракета} other {Выстрел}} с {cell}: перехват с {by}.',
  },
  destroyed: {
    en: '{name} at {cell} is {by, select, leviathan {crushed} blast {blown up} other {destroyed}}.',
    ru: '{name} на {cell} гибнет{by, select, leviathan { под Левиафаном} blast { при взрыве} other {}}.',
  },
  walked: { en: 'The Leviathan slimes {cell}.', ru: 'Левиафан заливает слизью {cell}.' },
  rolled: { en: 'The die shows {face}.', ru: 'На кубике выпадает {face}.' },
  spawned: { en: '{name} appears at {cell}.', ru: '{name} появляется на {cell}.' },
  crawled: { en: 'The cub crawls to {cell}.', ru: 'Детёныш переползает на {cell}.' },
  cubShot: { en: 'Guards fire at the cub at {cell}.', ru: 'Дежурные стреляют в детёныша на {cell}.' },
  exploded: { en: 'The cub explodes at {cell}!', ru: 'Детёныш взрывается на {cell}!' },
} satisfies Record<string, Phrase>;

function told(phrase: Phrase, values: Values, seat: number, rest: Omit<Cue, 'line' | 'seat'>): Cue {
  return { line: { phrase, values }, seat, ...rest };
}

function strikeCue(grid: Grid, { projectile, from, attacker, to, victim, hits, interceptors }: Strike): Cue {
  const values = {
    ...{ name: nameOf(attacker), cell: grid.name(from), to: grid.name(to), monster: victim === null },
    ...{ hits, projectile, by: interceptors.map((cell) => grid.name(cell)).join(', ') },
  };
  const seat = isBuilding(attacker) ? COLONY : MONSTER;
  const sound = seat === COLONY ? 'shot' : 'strike';
  return told(hits > 0 ? lines.hit : lines.intercepted, values, seat, {
    milliseconds: 380,
    flight: FLIGHT,
    sound,
  });
}

export function cue(event: Event, setup: Setup): Cue {
  const grid = gridOf(setup);
  const about = {
    ...('cell' in event && { cell: grid.name(event.cell) }),
    ...('kind' in event && { name: nameOf(event.kind) }),
  };
  switch (event.type) {
    case 'built':
      return told(lines.built, about, COLONY, { milliseconds: 260, sound: 'place' });
    case 'produced': {
      const values = { ...about, producer: KIND_NAMES[event.kind], amount: event.amount };
      return told(lines.produced, values, COLONY, { milliseconds: 130, sound: 'step' });
    }
    case 'amplified':
      return told(lines.amplified, { ...about, count: event.marked.length }, COLONY, { milliseconds: 200 });
    case 'guarding':
      return told(lines.guarding, { ...about, shots: event.shots }, COLONY, { milliseconds: 130 });
    case 'strike':
      return strikeCue(grid, event);
    case 'destroyed': {
      if (event.by === 'launch') return {};
      const seat = isBuilding(event.kind) || event.by !== 'hits' ? MONSTER : COLONY;
      return told(lines.destroyed, { ...about, by: event.by }, seat, { milliseconds: 240, sound: 'blast' });
    }
    case 'walked':
      return told(lines.walked, about, MONSTER, { milliseconds: 260, sound: 'step' });
    case 'rolled':
      return told(lines.rolled, { face: event.face }, MONSTER, { milliseconds: 900, sound: 'roll' });
    case 'spawned':
      return told(lines.spawned, about, MONSTER, { milliseconds: 280, sound: 'place' });
    case 'crawled':
      return told(lines.crawled, { cell: grid.name(event.to) }, MONSTER, {
        milliseconds: 300,
        sound: 'step',
      });
    case 'cub-shot':
      return told(lines.cubShot, about, COLONY, { milliseconds: 380, sound: 'shot' });
    case 'exploded':
      return told(lines.exploded, about, MONSTER, { milliseconds: 350, sound: 'blast' });
    case 'ended':
      return { milliseconds: 600 };
    case 'stirred':
    case 'turn':
      return { beginsTurn: true };
  }
}
