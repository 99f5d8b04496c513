import type { Phrase } from '#worker/core/phrase.ts';

const CARGO: Phrase = {
  en: '{cargo, select, crate {the crate} engine {an engine} other {{count, plural, one {a shell} other {# shells}}}}',
  ru: '{cargo, select, crate {ящик} engine {двигатель} other {{count, plural, one {мину} other {# мины}}}}',
};
const POINTS = '{points, plural, =0 {} other { +#}}';

export const logWords = {
  hidden: { en: '{side} has hidden its objects.', ru: '{side} расставили объекты.' },
  starter: { en: '{side} wins the lot and starts.', ru: '{side} начинают по жребию.' },
  resigned: { en: '{side} resigns.', ru: '{side} сдаются.' },
  timeUp: { en: 'Time is up.', ru: 'Время вышло.' },
  walked: { en: '{squad} walks to {to}.', ru: '{squad} идёт {to}.' },
  took: { en: `{squad} takes ${CARGO.en}.`, ru: `{squad} берёт ${CARGO.ru}.` },
  picked: { en: `{squad} picks up ${CARGO.en}.`, ru: `{squad} поднимает ${CARGO.ru}.` },
  dropped: { en: `{squad} leaves ${CARGO.en}.`, ru: `{squad} оставляет ${CARGO.ru}.` },
  assembled: { en: '{squad} assembles the rocket.', ru: '{squad} собирает ракету.' },
  met: { en: '{squad} gets shells from the Gunsmith.', ru: '{squad} получает мины у Оружейника.' },
  fell: { en: 'The hull falls in {to}.', ru: 'Корпус падает {to}.' },
  searched: {
    en: '{side} rolls {roll} and {found, select, true {finds} other {does not find}} the hull.',
    ru: '{side} выбрасывают {roll} и {found, select, true {находят} other {не находят}} корпус.',
  },
  duel: {
    en: '{squad} loses a duel {at}, on a {roll}.',
    ru: '{squad} проигрывает стычку {at}: выпало {roll}.',
  },
  gassed: { en: '{squad} dies in the gas.', ru: '{squad} гибнет от газа.' },
  gas: { en: 'Gas fills the arsenal.', ru: 'Арсенал затягивает газом.' },
  gasCleared: { en: 'The gas clears.', ru: 'Газ рассеялся.' },
  gunsmith: { en: 'The Gunsmith waits {at} until {time}.', ru: 'Оружейник ждёт {at} до {time}.' },
  gunsmithLeft: { en: 'The Gunsmith leaves.', ru: 'Оружейник ушёл.' },
  task: { en: 'A new task {at}. {aim}', ru: 'Новая задача {at}. {aim}' },
  taskLapsed: { en: 'The {task} task lapses.', ru: 'Срок задачи «{task}» истёк.' },
  taskDone: {
    en: '{side} {task, select, outpost {holds the outpost. +{outpostPoints}} airdrop {claims the airdropped engine.} other {meets the Informer.}}',
    ru: '{side} {task, select, outpost {удержали заставу. +{outpostPoints}} airdrop {забирают сброшенный двигатель.} other {встречают осведомителя.}}',
  },
  informed: { en: 'The Informer says that {cell} is occupied.', ru: 'Осведомитель сообщает: {cell} занята.' },
  gridShot: {
    en: `{side} fires {weapon, select, rocket {the rocket} other {a shell}} at {cell}: {count, plural, =0 {a miss} one {a hit on {hits}} other {hits on {hits}}}.${POINTS}`,
    ru: `{side} бьют {weapon, select, rocket {ракетой} other {миной}} по {cell}: {count, plural, =0 {мимо} one {попадание в {hits}} other {попадания в {hits}}}.${POINTS}`,
  },
  volley: {
    en: '{site}: {side} lands shell {volley} of {shellsToDisable}.',
    ru: '{site}: {side} ведут обстрел, мина {volley} из {shellsToDisable}.',
  },
  disabled: {
    en: `{site}: {side} puts it out of action for {repairMinutes} minutes.${POINTS}`,
    ru: `{side} выводят из строя точку «{site}» на {repairMinutes} минут.${POINTS}`,
  },
  repaired: { en: '{site} works again.', ru: '{site} снова работает.' },
  asked: { en: '{side} asks the radar about {cell}.', ru: '{side} запрашивают у радара клетку {cell}.' },
  askedSecretly: { en: '{side} asks the radar about a cell.', ru: '{side} делают запрос радару.' },
  answered: {
    en: 'The radar says that {cell} is {occupied, select, true {occupied} other {empty}}.',
    ru: 'Радар сообщает: {cell} {occupied, select, true {занята} other {пуста}}.',
  },
  answeredSecretly: { en: '{side} gets an answer from the radar.', ru: '{side} получают ответ радара.' },
  cancelled: {
    en: '{side} loses {count, plural, one {a radar request} other {# radar requests}}.',
    ru: '{side} теряют {count, plural, one {запрос} other {# запроса}} радару.',
  },
} satisfies Record<string, Phrase>;
