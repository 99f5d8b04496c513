import type { Phrase } from '#worker/core/phrase.ts';
import { hits, materials } from './grammar.ts';

const income = (blank: string): Phrase => ({
  en: `{measure, select, energy {{${blank}} energy} other {${materials(blank).en}}}`,
  ru: `{measure, select, energy {{${blank}} ед. энергии} other {${materials(blank).ru}}}`,
});

export const growthWords = {
  builds: { en: 'You build {built}.', ru: 'Вы строите {built}.' },
  buildsNothing: { en: 'You build nothing.', ru: 'Вы ничего не строите.' },
  thisBuilds: { en: 'This builds {built}.', ru: 'Так вы строите {built}.' },
  goesWithout: { en: 'You could have built {built}.', ru: 'А можно было построить {built}.' },
  chooseBuild: { en: 'The choice of build matters here.', ru: 'Сейчас важно выбрать постройку.' },

  canGrow: {
    en: '{measure, select, energy {Everything runs on energy, and the colony could make more of it} other {Buildings cost materials, and the colony could make more of them}} each turn.',
    ru: '{measure, select, energy {Всё работает на энергии, и колония могла бы получать её} other {Здания стоят материалов, и колония могла бы производить их}} больше.',
  },
  lowIncome: {
    en: `Next turn the colony can make ${income('worse').en}, where it could have made {better}.`,
    ru: `В следующий ход колония может произвести ${income('worse').ru}, а могла бы {better}.`,
  },
  income: {
    en: `Next turn the colony can make ${income('better').en}.`,
    ru: `В следующий ход колония может произвести ${income('better').ru}.`,
  },

  canMake: {
    en: 'Energy is lost when the turn ends, but materials keep.',
    ru: 'Энергия в конце хода пропадает, а материалы остаются.',
  },
  idleFactory: {
    en: `{factory} has a run left, and you could still make ${materials('count').en}. Unspent energy is lost when the turn ends.`,
    ru: `{factory} простаивает, хотя ещё можно произвести ${materials('count').ru}. Непотраченная энергия в конце хода пропадает.`,
  },
  fewMade: {
    en: `You make ${materials('worse').en} in this turn, where you could make {better}.`,
    ru: `За этот ход вы производите ${materials('worse').ru}, а могли бы {better}.`,
  },
  made: {
    en: `This makes ${materials('better').en} in the factories.`,
    ru: `Так заводы дают ${materials('better').ru}.`,
  },

  energyDoesNotKeep: {
    en: 'Energy that you do not use in this turn is lost.',
    ru: 'Энергия, не потраченная за ход, пропадает.',
  },
  wastedEnergy: {
    en: 'You leave {lost} energy unused, and it does not carry over to the next turn.',
    ru: 'Вы не используете {lost} ед. энергии, а на следующий ход она не переносится.',
  },
  usesEnergy: {
    en: 'This leaves {least, plural, =0 {no} other {only #}} energy unused.',
    ru: 'Так {least, plural, =0 {вся энергия идёт в дело} other {пропадает лишь # ед. энергии}}.',
  },

  hitsDoNotKeep: {
    en: 'Hits on the Leviathan count only within one turn.',
    ru: 'Удары по Левиафану считаются только в пределах хода.',
  },
  wastedHits: {
    en: `You spend energy on ${hits('hits').en} at the Leviathan, and they are wiped as the turn ends: it takes {armour} in one turn to kill it.`,
    ru: `Вы тратите энергию на ${hits('hits').ru} по Левиафану, но в конце хода удары сбрасываются: нужно {armour} за один ход.`,
  },
  holdsFire: {
    en: 'This spends nothing on a volley that cannot win.',
    ru: 'Так энергия не уходит на залп, который не приносит победы.',
  },

  buildsDoNotKeep: {
    en: 'A build that you do not use in this turn is lost.',
    ru: 'Постройка, не использованная за ход, пропадает.',
  },
  unusedBuilds: {
    en: 'You leave {count, plural, one {a build} other {# builds}} unused, and builds do not carry over to the next turn.',
    ru: 'Вы не используете {count, plural, =1 {постройку} one {# постройку} few {# постройки} other {# построек}}, а на следующий ход постройки не переносятся.',
  },

  needsMore: {
    en: '{what, select, chamber {{canFreeze, select, true {Growth alone does not win: think of what the colony is growing for} other {More builds in a turn would let the colony grow faster}}} other {The colony will need more firepower}}.',
    ru: '{what, select, chamber {{canFreeze, select, true {Одним ростом не победить: пора подумать о цели} other {Чем больше построек за ход, тем быстрее растёт колония}}} other {Колонии понадобится больше огневой мощи}}.',
  },
  fewer: {
    en: 'That leaves the colony with {what, select, chamber {{count, plural, =0 {no cryo chamber} one {# cryo chamber} other {# cryo chambers}}} other {{count, plural, =0 {no weapon} one {# weapon} other {# weapons}}}}, where it could have {most}.',
    ru: 'У колонии {what, select, chamber {{count, plural, =0 {нет криокамер} one {# криокамера} few {# криокамеры} other {# криокамер}}} other {{count, plural, =0 {нет оружия} other {# ед. оружия}}}}, а вы могли иметь {most, plural, =1 {одну} other {#}}.',
  },

  materialsKeep: {
    en: 'Materials keep, so a build can be worth waiting for.',
    ru: 'Материалы не пропадают, так что их можно и копить.',
  },
  spends: {
    en: `{built} costs ${materials('cost').en}{isIdle, select, true { and does not run in this turn} other {}}. You end with {worse, plural, =0 {none} other {#}} in store, where you could have {better}.`,
    ru: `{built} стоит ${materials('cost').ru}{isIdle, select, true { и в этот ход не работает} other {}}. В запасе остаётся {worse}, а могло быть {better}.`,
  },
  saves: {
    en: `This keeps ${materials('better').en} for the next turn.`,
    ru: `Так вы сохраняете ${materials('better').ru} на следующий ход.`,
  },
} satisfies Record<string, Phrase>;

export const siteWords = {
  siteMatters: { en: 'The choice of site matters here.', ru: 'Сейчас важно выбрать место для постройки.' },
  marked: {
    en: '{built} has {count, plural, =0 {no amplifier} one {only # amplifier} other {only # amplifiers}} beside it. At {cell} it would have {most}, and each adds to its runs.',
    ru: '{built} стоит {count, plural, =0 {в стороне от усилителей} one {рядом лишь с # усилителем} other {рядом лишь с # усилителями}}. Рядом с {cell} {most, plural, one {# усилитель} other {# усилителя}}, а каждая метка даёт прибавку к действию.',
  },
  marking: {
    en: '{built} has {count, plural, =0 {no building} one {only # building} other {only # buildings}} beside it to mark. At {cell} it would mark {most} for the same energy.',
    ru: '{built} {count, plural, =0 {ничего не усиливает} one {усиливает лишь # здание} other {усиливает лишь # здания}}. На {cell} он за ту же энергию усиливал бы {most}.',
  },
  targets: {
    en: 'Next turn {built} can have {count, plural, =0 {no target} one {only # target} other {only # targets}} in range. At {cell} it could have {most}.',
    ru: 'В следующий ход {built} {count, plural, =0 {может остаться без целей} one {может достать лишь # цель} few {может достать лишь # цели} other {может достать лишь # целей}}. С {cell} можно было бы достать {most}.',
  },
  room: {
    en: '{built} has {count, plural, =0 {no free cell} one {only # free cell} other {only # free cells}} beside it for new buildings. At {cell} it would have {most}.',
    ru: '{built} {count, plural, =0 {не оставляет рядом свободных клеток} one {оставляет рядом лишь # свободную клетку} other {оставляет рядом лишь # свободные клетки}} для новых зданий. На {cell} их было бы {most}.',
  },
  reachedSooner: {
    en: '{built} lies {cells, plural, one {# cell} other {# cells}} earlier on the Leviathan’s spiral than {cell} does.',
    ru: '{built} стоит на спирали Левиафана на {cells, plural, one {# клетку} few {# клетки} other {# клеток}} раньше, чем {cell}.',
  },
} satisfies Record<string, Phrase>;
