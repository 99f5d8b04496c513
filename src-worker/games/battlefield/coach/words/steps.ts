import type { Phrase } from '#worker/core/phrase.ts';
import { men } from './blanks.ts';

const KILLING: Phrase = {
  en: '({destroyed, select, true {the squad is destroyed} other {{killed, plural, =0 {nobody falls} one {# falls} other {# fall}}}})',
  ru: `({destroyed, select, true {подразделение уничтожено} other {{killed, plural, =0 {все живы} other {враг теряет ${men('killed').ru}}}}})`,
};

/** A step is its `subject`, and then a list of the others, by the kind of event. */
export const orderWords = {
  subject: {
    en: 'Your {own}{isOnField, select, true { on {cell}} other {}} {deeds}.',
    ru: '{own}{isOnField, select, true { из клетки {cell}} other {}} {deeds}.',
  },
  placed: { en: 'take their place on {cell}', ru: 'встают в клетку {cell}' },
  lifted: { en: 'go back to reserve', ru: 'возвращаются в резерв' },
  entered: { en: 'enter from reserve on {cell}', ru: 'выходят из резерва в клетку {cell}' },
  withdrew: { en: 'withdraw', ru: 'выходят из боя' },
  moved: { en: 'march to {cell}', ru: 'идут в клетку {cell}' },
  shot: {
    en: `shoot at the enemy {foe} {foeAt} ${KILLING.en}`,
    ru: `дают залп по {foeDat} {foeAt} ${KILLING.ru}`,
  },
  struck: { en: `strike the enemy {foe} ${KILLING.en}`, ru: `бьют {foeAcc} ${KILLING.ru}` },
  overran: { en: 'overrun the enemy {foe}', ru: 'сминают {foeAcc}' },
} satisfies Record<string, Phrase>;

export const reasonWords = {
  strikeBack: {
    en: `They lose ${men('lost').en} in return.`,
    ru: `В ответ они теряют ${men('lost').ru}.`,
  },
  ends: {
    en: 'That {result, select, won {wins the battle} drawn {ends the battle in a draw} other {ends the battle in defeat}}.',
    ru: 'На этом бой {result, select, won {выигран} drawn {заканчивается вничью} other {проигран}}.',
  },
  guards: { en: 'There they guard the camp.', ru: 'Там они охраняют лагерь.' },
  besieges: {
    en: 'They are in the enemy camp, where no other squad can help its guard.',
    ru: 'Они в лагере врага, и помочь его охране уже никто не может.',
  },
  pins: {
    en: 'The enemy {foe} cannot shoot while engaged.',
    ru: 'В схватке вражеские {foe} не могут стрелять.',
  },
  holds: {
    en: 'The enemy {foe} are engaged, and can only strike or step back.',
    ru: 'Вражеские {foe} связаны боем: им остаётся бить или отступать.',
  },
  bars: {
    en: 'That keeps the enemy {foe} {foeAt} from your camp.',
    ru: 'Так вражеским {foeDat} {foeAt} не дойти до вашего лагеря.',
  },
  leaves: { en: 'Off the field they are safe.', ru: 'Вне поля им ничто не грозит.' },
  makesWay: { en: 'That makes way for your {ally}.', ru: 'Так они освобождают дорогу вашим {allyDat}.' },
  escapes: {
    en: 'That takes them out of reach of the enemy {foe} {foeAt}.',
    ru: 'Там их не достанут вражеские {foe} {foeAt}.',
  },
  raids: {
    en: 'From there the enemy camp is within a march.',
    ru: 'Оттуда до лагеря врага один переход.',
  },
  scores: {
    en: 'Outside your zone they count toward field points.',
    ru: 'Вне своей зоны они идут в счёт очков поля.',
  },
  aims: {
    en: 'From there they threaten the enemy {foe} {foeAt}.',
    ru: 'Оттуда они грозят вражеским {foeDat} {foeAt}.',
  },
  shifts: {
    en: '{way, select, forward {That brings them nearer the enemy camp} together {That brings them nearer your other squads} back {That brings them nearer your own camp} other {They wait for the enemy’s move}}{isSafe, select, true {, and no enemy can reach them there} other {}}.',
    ru: '{way, select, forward {Так они ближе к лагерю врага} together {Так они ближе к своим} back {Так они ближе к своему лагерю} other {Так они выжидают}}{isSafe, select, true {, и врагу их там не достать} other {}}.',
  },
  covers: {
    en: 'In one turn they can attack as far as column {column}.',
    ru: 'За один ход они достают до столбца {column}.',
  },
} satisfies Record<string, Phrase>;

export const closingWords = {
  ready: {
    en: 'Press Ready: {waiting, plural, =0 {every squad is on the field} one {# squad waits in reserve} other {# squads wait in reserve}}.',
    ru: 'Нажмите «Готово»: {waiting, plural, =0 {все подразделения на поле} one {в резерве остаётся # подразделение} few {в резерве остаются # подразделения} other {в резерве остаются # подразделений}}.',
  },
  end: { en: 'End the turn.', ru: 'Завершите ход.' },
  concede: {
    en: 'Concede the field: the points are out of reach, and this keeps your army.',
    ru: 'Уступите поле: по очкам уже не догнать, а войско так уцелеет.',
  },
  guardStays: { en: 'Your {own} stay to guard the camp.', ru: '{own} остаются охранять лагерь.' },
  campOpen: {
    en: 'But your camp is left open to the enemy {foe} {foeAt}.',
    ru: 'Но ваш лагерь остаётся открыт вражеским {foeDat} {foeAt}.',
  },
  lost: {
    en: 'But the enemy can still win in reply.',
    ru: 'Но враг всё равно может победить ответным ходом.',
  },
  reply: {
    en: `The likely reply costs you ${men('lost').en}.`,
    ru: `При вероятном ответе вы {lost, plural, =0 {никого не теряете} other {теряете ${men('lost').ru}}}.`,
  },
  afield: {
    en: '{leads, select, true {You lead afield, {ours} to {theirs}, which scores a field point if it lasts} other {The enemy leads afield, {theirs} to {ours}, and scores a field point}}.',
    ru: 'Вне своей зоны {leads, select, true {перевес у вас, {ours} против {theirs}: сохраните его, и получите очко поля} other {перевес у врага, {theirs} против {ours}, и он получает очко поля}}.',
  },
} satisfies Record<string, Phrase>;

export const concernWords = {
  placing: {
    en: 'Form up so that your squads cover each other and the camp.',
    ru: 'Расставьте подразделения так, чтобы они прикрывали друг друга и лагерь.',
  },
  contact: {
    en: 'The armies are within reach of each other, so weigh each attack against the reply.',
    ru: 'Войска уже достают друг друга, так что сверяйте каждую атаку с ответом врага.',
  },
  quiet: {
    en: 'No enemy can reach you yet. Whoever comes within reach first can be hit first.',
    ru: 'Пока врагу вас не достать. Кто первым подойдёт близко, тот первым попадёт под удар.',
  },
} satisfies Record<string, Phrase>;
