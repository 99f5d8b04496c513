import type { Phrase } from '#worker/core/phrase.ts';
import { hits, materials } from './grammar.ts';

const CHAMBERS = '{chambers, plural, one {# криокамеру} few {# криокамеры} other {# криокамер}}';

export const outcomeWords = {
  canWin: { en: 'You can win this turn.', ru: 'В этот ход можно победить.' },
  missedWin: {
    en: 'You could have won in this turn, but {victory, select, cryo {you run {cryosRun, plural, =0 {none} other {only #}} of the {chambers} cryo chambers needed} slain {the Leviathan takes {leviathanHits, plural, =0 {none} other {only #}} of the {armour} hits needed} other {you leave {spawnCount} spawn alive}}.',
    ru: 'В этот ход можно было победить, но {victory, select, cryo {криокамер запитано {cryosRun} из {chambers}} slain {ударов по Левиафану — {leviathanHits} из {armour}} other {на карте {spawnCount, plural, one {осталось # порождение} few {осталось # порождения} other {осталось # порождений}}}}.',
  },
  wasLastTurn: { en: 'It was the last turn.', ru: 'Этот ход был последним.' },
  win: {
    en: `This {victory, select, cryo {runs {chambers, plural, one {# cryo chamber} other {# cryo chambers}}} slain {lands ${hits('armour').en} on the Leviathan} other {leaves no spawn}}, and wins the game.`,
    ru: `Так вы {victory, select, cryo {запитываете ${CHAMBERS}} slain {наносите Левиафану ${hits('armour').ru}} other {избавляетесь от всех порождений}} и побеждаете.`,
  },

  baseMayFall: {
    en: 'The base can fall in the Leviathan’s turn.',
    ru: 'В ход Левиафана база может пасть.',
  },
  risk: {
    en: 'This leaves the base to the dice: it can fall in the Leviathan’s turn, with a chance of {worse, number, percent}.',
    ru: 'Судьба базы отдана кубику: в ход Левиафана она может пасть с вероятностью {worse, number, percent}.',
  },
  lessRisk: {
    en: 'This cuts the chance that the base falls to {better, number, percent}.',
    ru: 'Так вероятность потерять базу снижается до {better, number, percent}.',
  },
  noRisk: { en: 'This keeps the base safe on any die.', ru: 'Так база устоит при любом броске.' },

  canPrepare: {
    en: 'This turn can prepare a win in the next.',
    ru: 'Этим ходом можно подготовить победу в следующий.',
  },
  stock: {
    en: `This leaves ${materials('materials').en} and {victory, select, cryo {{count, plural, one {# cryo chamber} other {# cryo chambers}}} other {{count, plural, one {# weapon} other {# weapons}}}} for the next turn, when you can make {energy} energy.`,
    ru: `К следующему ходу у вас ${materials('materials').ru} и {victory, select, cryo {{count, plural, one {# криокамера} few {# криокамеры} other {# криокамер}}} other {{count} ед. оружия}}, а получить можно {energy} ед. энергии.`,
  },
  couldWinNext: {
    en: 'Another turn could have left you ready to win.',
    ru: 'Другой ход мог подготовить всё для победы.',
  },
  winsNext: {
    en: 'You can then {victory, select, cryo {win with cryo chambers} other {kill the Leviathan}} in your next turn.',
    ru: 'Тогда следующим ходом можно {victory, select, cryo {запитать криокамеры и победить} other {убить Левиафана}}.',
  },
} satisfies Record<string, Phrase>;

export const threatWords = {
  inDanger: {
    en: '{victim} {isSure, select, true {will be lost in the Leviathan’s turn, unless you act} other {can be lost in the Leviathan’s turn}}.',
    ru: '{isSure, select, true {Если ничего не сделать, в ход Левиафана погибнет} other {В ход Левиафана может погибнуть}} {victim}.',
  },
  unsafeSites: { en: 'Not every site is safe to build on.', ru: 'Строить безопасно не везде.' },
  badSite: { en: 'You build on an unsafe site.', ru: 'Вы строите в опасном месте.' },
  provoked: { en: 'Your build provokes an attack.', ru: 'Стройка навлекает атаку.' },
  destroys: {
    en: '{enemy} {lapse, select, shot {is left alive. It } guard {meets no guard. It } weakGuard {is too much for your guards. It } other {}}{isCub, select, true {{hasMoved, select, true {crawls to {cell} and } other {}}explodes, destroying} other {destroys}} {victim}.',
    ru: '{enemy} {lapse, select, shot {остаётся в живых и } guard {не встречает дежурных и } weakGuard {одолевает дежурных и } other {}}{isCub, select, true {взрывается{hasMoved, select, true { на {cell}} other {}}, уничтожая} other {уничтожает}} {victim}.',
  },
  newCub: {
    en: 'A die can bring a cub at {birth}, which explodes at {cell} and destroys {victim}.',
    ru: 'По броску кубика на {birth} может появиться детёныш: он взорвётся на {cell} и уничтожит {victim}.',
  },
  crushed: {
    en: '{victim} stands in the Leviathan’s way, and {isSure, select, true {is} other {can be}} crushed.',
    ru: '{victim} стоит на пути Левиафана и {isSure, select, true {гибнет} other {может погибнуть}} под ним.',
  },

  buildsWeapon: { en: 'You build {built}.', ru: 'Вы строите {built}.' },
  kills: { en: '{weapon} destroys {enemy}.', ru: '{weapon} уничтожает {enemy}.' },
  guards: {
    en: 'The guard at {cell} {isCub, select, true {{isSure, select, true {shoots the} other {can shoot such a}} cub before it explodes} other {intercepts the attack}}.',
    ru: 'Дежурный на {cell} {isCub, select, true {{isSure, select, true {убивает} other {может убить такого}} детёныша до взрыва} other {перехватывает атаку}}.',
  },
  fortifies: {
    en: 'A fort raises the armour to {armour}.',
    ru: 'Укрепление поднимает броню до {armour}.',
  },
  decoy: {
    en: '{decoy} is given up to {by, select, path {stop the Leviathan’s walk there} cub {set off the cub early} other {draw the attack}}.',
    ru: '{decoy} ценой своей гибели {by, select, path {останавливает Левиафана} cub {заставляет детёныша взорваться раньше} other {отвлекает атаку на себя}}.',
  },
  stands: {
    en: '{victim} {isSure, select, true {survives} other {can then survive}}.',
    ru: '{victim} {isSure, select, true {остаётся в строю} other {тогда может уцелеть}}.',
  },
  buildsElsewhere: { en: 'This builds {built} instead.', ru: 'Вместо этого вы строите {built}.' },
  avoids: { en: 'Nothing is lost at {cell}.', ru: 'Так на {cell} вы ничего не теряете.' },

  canKill: {
    en: 'There is spawn that you can destroy this turn.',
    ru: 'В этот ход можно уничтожить порождение.',
  },
  spared: { en: '{enemy} is left alive.', ru: '{enemy} остаётся в живых.' },
  wounded: {
    en: '{enemy} takes only {hits} of the {armour} hits needed, and they are wiped as the turn ends.',
    ru: `{enemy} получает лишь ${hits('hits').ru} из {armour}, а в конце хода удары сбрасываются.`,
  },

  cubComing: { en: 'A cub is on its way to the base.', ru: 'К базе ползёт детёныш.' },
  cubPasses: {
    en: 'No guard shoots {enemy}, so it crawls on toward the base.',
    ru: 'Дежурные не останавливают {enemy}, и он ползёт дальше к базе.',
  },

  canDelay: { en: 'The Leviathan’s walk can be cut short.', ru: 'Левиафана можно задержать.' },
  walksOn: {
    en: 'The Leviathan walks on to {cell}, though it could be stopped {cells, plural, one {# cell} other {# cells}} sooner.',
    ru: 'Левиафан доходит до {cell}, хотя его можно было остановить на {cells, plural, one {# клетку} few {# клетки} other {# клеток}} раньше.',
  },
} satisfies Record<string, Phrase>;
