import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { enemyOf } from '../rules/field.ts';
import type { Setup } from '../rules/setup.ts';

const STORM: Phrase = {
  en: 'the enemy camp{foeChief, select, true { or destroy its crowned squad} other {}}',
  ru: 'лагерь врага{foeChief, select, true { или уничтожьте его подразделение с короной} other {}}',
};

const ROUNDS: Phrase = {
  en: '{rounds, plural, one {# round} other {# rounds}}',
  ru: '{rounds, plural, one {# раунд} few {# раунда} other {# раундов}}',
};

const FURTHER: Phrase = {
  en: '{points, plural, =0 {} one { The first side to # field point wins.} other { The first side to # field points wins.}}{ownChief, select, true { Do not lose your crowned squad.} other {}}',
  ru: '{points, plural, =0 {} one { Кто первым наберёт # очко поля, тот победит.} few { Кто первым наберёт # очка поля, тот победит.} other { Кто первым наберёт # очков поля, тот победит.}}{ownChief, select, true { Не потеряйте своё подразделение с короной.} other {}}',
};

const objective: Phrase = {
  en: `{holder, select, own {Keep your camp for ${ROUNDS.en}, or take ${STORM.en}} foe {Take ${STORM.en} within ${ROUNDS.en}} other {Take ${STORM.en}, or lead on field points after round {rounds}}}.${FURTHER.en}`,
  ru: `{holder, select, own {Удержите свой лагерь ${ROUNDS.ru} либо возьмите ${STORM.ru}} foe {Возьмите ${STORM.ru} за ${ROUNDS.ru}} other {Возьмите ${STORM.ru} либо опередите врага по очкам поля за ${ROUNDS.ru}}}.${FURTHER.ru}`,
};

export function describeObjective({ terms }: Setup, seat: Seat): Message {
  const { holder, rounds, pointsToWin, chiefs } = terms;
  return {
    phrase: objective,
    values: {
      holder: holder === null ? 'none' : holder === seat ? 'own' : 'foe',
      rounds,
      points: pointsToWin ?? 0,
      ownChief: chiefs[seat] !== null,
      foeChief: chiefs[enemyOf(seat)] !== null,
    },
  };
}
