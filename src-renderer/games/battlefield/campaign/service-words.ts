import type { Story } from '#worker/campaign/missions.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { FallenSquad, Service } from '#worker/games/battlefield/campaign/roll.ts';
import { say } from '#renderer/app/language.ts';

export const serviceWords = {
  nameOfSquad: { en: 'Name of squad {number}, {name}', ru: 'Название подразделения {number}: {name}' },
  renameHint: {
    en: 'Type to rename. An empty name brings the first one back.',
    ru: 'Название можно изменить. Сотрите его, чтобы вернуть исходное.',
  },
  nameTaken: {
    en: 'Another squad is already called “{name}”.',
    ru: 'Название «{name}» уже носит другое подразделение.',
  },
  firstNameTaken: {
    en: 'Another squad now bears this one’s first name.',
    ru: 'Исходное название уже носит другое подразделение.',
  },

  untried: { en: 'Not yet in battle', ru: 'В бою ещё не были' },
  record: {
    en: '{battles, plural, one {# battle} other {# battles}}, {victories} won · felled {felled}, lost {lost}',
    ru: '{battles, plural, one {# бой} few {# боя} other {# боёв}}, {victories, plural, one {# победа} few {# победы} other {# побед}} · сразили {felled}, потеряли {lost}',
  },
  joined: { en: 'Joined for “{mission}”', ru: 'В строю с боя «{mission}»' },
  oldHands: { en: 'Served before the roll was kept', ru: 'В строю с тех пор, когда списков не вели' },

  best: { en: 'Distinguished', ru: 'Отличились' },
  felledToday: { en: 'felled {felled}', ru: 'сразили {felled}' },

  roll: { en: 'The roll', ru: 'Поимённый список' },
  battles: { en: 'Battles', ru: 'Боёв' },
  victories: { en: 'Victories', ru: 'Побед' },
  felled: { en: 'Felled', ru: 'Сразили' },
  lost: { en: 'Lost', ru: 'Потеряли' },
  cameHome: { en: 'They came home', ru: 'Вернулись домой' },
  fallen: { en: 'They serve no more', ru: 'Выбыли из строя' },
  men: {
    en: '{men, plural, one {# man} other {# men}}',
    ru: '{men, plural, one {# боец} few {# бойца} other {# бойцов}}',
  },
  fateAt: { en: '{fate} in “{mission}”', ru: '{fate} в бою «{mission}»' },
  unlisted: {
    en: '{count, plural, one {And # more squad, whose name is lost.} other {And # more squads, whose names are lost.}}',
    ru: '{count, plural, one {И ещё # подразделение осталось безымянным.} few {И ещё # подразделения остались безымянными.} other {И ещё # подразделений остались безымянными.}}',
  },
} satisfies Record<string, Phrase>;

export const FATES: Readonly<Record<FallenSquad['fate'], Phrase>> = {
  destroyed: { en: 'Fell', ru: 'Пали' },
  captured: { en: 'Captured', ru: 'Попали в плен' },
  disbanded: { en: 'Disbanded', ru: 'Распущены' },
};

const missionNamed = ({ missions }: Story, id?: string): Phrase | undefined =>
  missions.find((mission) => mission.id === id)?.name;

/** Empty for a squad that has not marched yet, or whose mission is not in `story`. */
export function describeJoining({ joined }: Service, story: Story): string {
  if (joined === null) return say(serviceWords.oldHands);
  const mission = missionNamed(story, joined);
  return mission ? say(serviceWords.joined, { mission }) : '';
}

export function describeService(service: Service, story: Story): string {
  const { battles, victories, felled, lost, joined } = service;
  const deeds = battles > 0 ? say(serviceWords.record, { battles, victories, felled, lost }) : '';
  const untried = battles === 0 && joined !== null ? say(serviceWords.untried) : '';
  return [deeds, untried, describeJoining(service, story)].filter(Boolean).join(' · ');
}

export function describeFate({ fate, at }: FallenSquad, story: Story): string {
  const mission = missionNamed(story, at);
  return mission ? say(serviceWords.fateAt, { fate: FATES[fate], mission }) : say(FATES[fate]);
}
