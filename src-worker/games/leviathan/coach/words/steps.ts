import type { Phrase } from '#worker/core/phrase.ts';
import { hits, materials } from './grammar.ts';

const TIMES: Phrase = {
  en: '{runs, plural, one {} =2 { twice} other { # times}}',
  ru: '{runs, plural, =1 {} one { # раз} few { # раза} other { # раз}}',
};
const VOLLEY: Phrase = {
  en: '{runs, plural, one {} other {# runs of }}{weapons}',
  ru: `запитав${TIMES.ru} {weapons}`,
};
const STOPPED: Phrase = {
  en: '{stopped, plural, =0 {} one { One shot is intercepted.} other { # shots are intercepted.}}',
  ru: '{stopped, plural, =0 {} other { Перехваченных выстрелов будет #.}}',
};
const AMPLIFIERS: Phrase = {
  en: 'the {count, plural, one {amplifier} other {amplifiers}} at {cells}',
  ru: '{count, plural, =1 {усилитель} other {усилители}} на {cells}',
};
const CHAMBERS: Phrase = {
  en: 'Run the cryo {count, plural, one {chamber} other {chambers}} at {cells}',
  ru: 'Запитайте {count, plural, =1 {криокамеру} other {криокамеры}} на {cells}',
};
const builds = (blank: string): Phrase => ({
  en: `{${blank}, plural, one {# build} other {# builds}}`,
  ru: `{${blank}, plural, one {# постройку} few {# постройки} other {# построек}}`,
});

export const pointers = {
  piece: { en: 'Look at {piece}.', ru: 'Посмотрите на {piece}.' },
  site: { en: 'Look at the empty cell {cell}.', ru: 'Посмотрите на пустую клетку {cell}.' },
} satisfies Record<string, Phrase>;

export const stepWords = {
  placing: {
    en: 'The game is lost when the Leviathan reaches the base, so see where its spiral goes.',
    ru: 'Когда Левиафан дойдёт до базы, партия проиграна, так что посмотрите, куда ведёт его спираль.',
  },
  quiet: {
    en: 'The base is safe for this turn. Materials keep, but energy and builds do not.',
    ru: 'В этот ход базе ничто не грозит. Материалы сохраняются, а энергия и постройки — нет.',
  },
  holdOut: {
    en: 'The base is safe for this turn, but it must hold out until turn {siege}.',
    ru: 'В этот ход базе ничто не грозит, но продержаться нужно до хода {siege}.',
  },

  place: {
    en: 'Place the base at {cell}{isCentre, select, true {: the Leviathan reaches the centre last} other {}}.',
    ru: 'Поставьте базу на {cell}{isCentre, select, true {: до центра Левиафан доберётся позже всего} other {}}.',
  },
  build: { en: 'Build {built}.', ru: 'Постройте {built}.' },
  generators: {
    en: 'Run the {count, plural, one {generator} other {generators}} at {cells}, to have {energy} energy.',
    ru: 'Запитайте {count, plural, =1 {генератор} other {генераторы}} на {cells}: энергии станет {energy}.',
  },
  factories: {
    en: `Run the {count, plural, one {factory at {cells}${TIMES.en}} other {factories at {cells}, {runs} times in all,}} to make ${materials('made').en}: you then have {stock}.`,
    ru: `Запитайте {count, plural, =1 {завод на {cells}} other {заводы на {cells}, всего}}${TIMES.ru}: это даст ${materials('made').ru}, и в запасе станет {stock}.`,
  },
  chambers: {
    en: `${CHAMBERS.en}, to gain ${builds('builds').en}.`,
    ru: `${CHAMBERS.ru}, чтобы получить ещё ${builds('builds').ru}.`,
  },
  lastChambers: {
    en: `${CHAMBERS.en}: that makes {run} of {needed}.`,
    ru: `${CHAMBERS.ru}: будет запитано {run} из {needed}.`,
  },
  amplify: {
    en: `Run ${AMPLIFIERS.en}: each mark adds {bonus} to a neighbour’s next run.`,
    ru: `Запитайте ${AMPLIFIERS.ru}: каждая метка даёт +{bonus} к следующему действию соседа.`,
  },
  withMarks: {
    en: `Run ${AMPLIFIERS.en} as you go: each mark adds {bonus}.`,
    ru: `Попутно запитывайте ${AMPLIFIERS.ru}: каждая метка даёт +{bonus}.`,
  },
  fireAtMonster: {
    en: `Shoot the Leviathan with ${VOLLEY.en}: that makes {hits} of {armour} hits.${STOPPED.en}`,
    ru: `Обстреляйте Левиафана, ${VOLLEY.ru}: ударов станет {hits} из {armour}.${STOPPED.ru}`,
  },
  destroy: {
    en: `Destroy {enemy} with ${VOLLEY.en}.${STOPPED.en}`,
    ru: `Уничтожьте {enemy}, ${VOLLEY.ru}.${STOPPED.ru}`,
  },
  wound: {
    en: `Shoot {enemy} with ${VOLLEY.en}: that makes {hits} of {armour} hits.${STOPPED.en}`,
    ru: `Обстреляйте {enemy}, ${VOLLEY.ru}: ударов станет {hits} из {armour}.${STOPPED.ru}`,
  },
  guard: {
    en: `Put {weapons} on guard${TIMES.en}, with {shots, plural, one {# shot} other {# shots}} in all.`,
    ru: `Поставьте на дежурство {weapons}{runs, plural, =1 {} other {, всего}}${TIMES.ru}: наготове {shots, plural, one {# выстрел} few {# выстрела} other {# выстрелов}}.`,
  },
  guardStops: {
    en: 'The guards will {isCub, select, true {shoot {enemy} before it explodes} other {intercept an attack from {enemy}}}.',
    ru: 'Дежурные {isCub, select, true {застрелят {enemy} до взрыва} other {перехватят атаку с {cell}}}.',
  },
  guardCutsRisk: {
    en: 'A die can bring a cub that reaches the base, and the guards can shoot it.',
    ru: 'По броску кубика может появиться детёныш, опасный для базы, а дежурные могут его застрелить.',
  },
  guardInCase: {
    en: 'It is a precaution, paid for with energy that would not keep.',
    ru: 'Это на всякий случай: энергия всё равно не сохранится.',
  },
  wins: { en: 'That wins the game.', ru: 'Это победа.' },
  loses: { en: 'That loses the base.', ru: 'Так база будет потеряна.' },

  end: {
    en: `End the turn with {materials, plural, =0 {no materials} one {# material} other {# materials}} in store.`,
    ru: `Завершите ход{materials, plural, =0 {: материалов в запасе нет} other {, сохранив ${materials('materials').ru}}}.`,
  },
  leftOver: {
    en: `You give up {energy, plural, =0 {} other {# energy}}{both, select, true { and } other {}}{builds, plural, =0 {} other {${builds('builds').en}}}.`,
    ru: `Вы не используете {energy, plural, =0 {} other {# ед. энергии}}{both, select, true { и } other {}}{builds, plural, =0 {} other {${builds('builds').ru}}}.`,
  },
  losses: {
    en: 'The base is safe on any die, but you stand to lose {losses}.',
    ru: 'База устоит при любом броске, но под ударом {losses}.',
  },
  safe: { en: 'The base is safe on any die.', ru: 'База устоит при любом броске.' },
} satisfies Record<string, Phrase>;

export const purposeWords = {
  yields: {
    en: `{amplifiers, plural, =0 {It} one {With the amplifier beside it, it} other {With the # amplifiers beside it, it}} {kind, select, generator {gives {amount} energy a run} factory {turns {power} energy into ${materials('amount').en}} cryo {turns {power} energy into ${builds('amount').en}} other {lets you build within {amount, plural, one {# cell} other {# cells}}}}.`,
    ru: `{amplifiers, plural, =0 {} one {с усилителем рядом } other {с # усилителями рядом }}{kind, select, generator {он даёт {amount} ед. энергии за срабатывание} factory {он даёт ${materials('amount').ru} за {power} ед. энергии} cryo {она даёт ${builds('amount').ru} за {power} ед. энергии} other {он позволяет строить в радиусе {amount}}}.`,
  },
  marks: {
    en: 'One run of it adds {bonus} to {count, plural, =0 {each building that you put} one {the building} other {each of the # buildings}} beside it.',
    ru: 'Одна его запитка даёт +{bonus} {count, plural, =0 {каждому зданию, которое вы поставите рядом} one {соседнему зданию} other {каждому из # соседних зданий}}.',
  },
  chamber: {
    en: 'It is number {count} of the {needed} that must run in one turn to win.',
    ru: 'Это {count}-я из {needed}, которые для победы нужно запитать за один ход.',
  },
  armour: {
    en: 'It then takes {armour} hits in one turn to destroy what stands there.',
    ru: 'Броня на этой клетке станет равна {armour}.',
  },
  fires: { en: 'From there it reaches {enemy}.', ru: 'Оттуда можно обстрелять {enemy}.' },
  firesAtMonster: { en: 'From there it reaches the Leviathan.', ru: 'Оттуда можно обстрелять Левиафана.' },
  missile: {
    en: `Its missile deals ${hits('output').en} at any range.`,
    ru: `Её ракета наносит ${hits('output').ru} на любом расстоянии.`,
  },
  covers: {
    en: 'It can shoot spawn, or stand guard, within {range, plural, one {# cell} other {# cells}}.',
    ru: 'Он может стрелять по порождениям или дежурить в радиусе {range}.',
  },
  monsterInRange: {
    en: 'As things stand, the Leviathan stops in its range {turns, plural, one {next turn} other {in # turns}}.',
    ru: 'Если ничего не изменится, Левиафан окажется под его огнём {turns, plural, =1 {в ближайший ход} one {через # ход} few {через # хода} other {через # ходов}}.',
  },
  sacrifice: {
    en: 'It will be lost, but it {by, select, path {stops the Leviathan’s walk there} cub {blocks a cub, which explodes there and goes no further} other {draws an attack, and hives and nests have only so many in a turn}}.',
    ru: 'Постройка погибнет, зато {by, select, path {остановит Левиафана на этой клетке} cub {преградит путь детёнышу: он взорвётся и дальше не пройдёт} other {примет на себя атаку, а их у ульев и гнёзд за ход немного}}.',
  },
  menace: {
    en: '{kind, select, cub {A cub makes for the base, and explodes when it is blocked} hive {A hive attacks buildings within {range, plural, one {# cell} other {# cells}}, and stops {stopsGround, select, true {shots} other {air shots}} there} nest {A nest attacks buildings within {range, plural, one {# cell} other {# cells}}, and stops gunfire there} accelerator {An accelerator adds {output, plural, one {# cell} other {# cells}} to each of the Leviathan’s walks} metaboliser {A metaboliser makes the Leviathan roll for spawn more often} other {An enemy amplifier strengthens the spawn beside it}}.',
    ru: '{kind, select, cub {Детёныш ползёт к базе и, упёршись, взрывается} hive {Улей атакует здания в радиусе {range} и перехватывает там {stopsGround, select, true {выстрелы} other {воздушные выстрелы}}} nest {Гнездо атакует здания в радиусе {range} и перехватывает там пулемётный огонь} accelerator {С ускорителем Левиафан проходит за ход на {output, plural, one {# клетку} few {# клетки} other {# клеток}} больше} metaboliser {С метаболизатором Левиафан чаще бросает кубик} other {Вражеский усилитель делает соседние порождения сильнее}}.',
  },
} satisfies Record<string, Phrase>;
