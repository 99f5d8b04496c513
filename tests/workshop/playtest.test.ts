import { expect, test } from 'vitest';
import { formatPhrase } from '#worker/core/phrase.ts';
import { chanceOfSplit } from '#worker/core/statistics.ts';
import { workshop } from '#worker/games/battlefield/workshop/index.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import type { Trial } from '#worker/protocol/playtest.ts';
import { runPlaytest, type PlaytestPlan } from '#worker/workshop/playtest.ts';
import { reportOf } from '#worker/workshop/report.ts';
import { summaryOf } from '#worker/workshop/summary.ts';

const RULES: PlaytestPlan = { headers: { House: 'archers.range 6' }, level: 'easy', games: 20, seed: 1 };
const MISSION: PlaytestPlan = {
  ...RULES,
  headers: {},
  mission: {
    seat: 1,
    opponent: { level: 'hard' },
    feats: [{ text: { en: '', ru: '' }, measure: 'turns', atMost: 9 }],
  },
};

/** The games are made up, so that what the report should say is known. */
async function playtest(
  plan: PlaytestPlan,
  play: (trial: Trial) => { winner: number; turns: number },
  workers = 1,
) {
  const trials: Trial[] = [];
  const player = async (trial: Trial) => {
    trials.push(trial);
    const { winner, turns } = play(trial);
    return {
      outcome: { winner, cause: 'camp' },
      turns,
      uses: [[], []],
      measures: [{ turns }, { turns }],
      record: '',
    };
  };
  const findings = await runPlaytest(workshop, plan, Array(workers).fill(player), () => {});
  const report = reportOf(workshop, plan, findings)!;
  const say = (language: 'en' | 'ru') =>
    summaryOf(workshop, plan, findings, report)
      .map(({ phrase, values }) => formatPhrase(language, phrase, values))
      .join(' ');
  return { trials, report, summary: say('en'), russian: say('ru') };
}

test('house rules are played beside the standard ones on the same seeds, and a real change is named', async () => {
  const { trials, summary, russian } = await playtest(RULES, ({ isControl }) => ({
    winner: Number(isControl),
    turns: isControl ? 12 : 8,
  }));
  const [variant, standard] = [false, true].map((isControl) =>
    trials.filter((trial) => trial.isControl === isControl),
  );
  expect(new Set(variant.map(({ seed }) => seed)).size).toBe(20);
  expect(standard).toEqual(variant.map((trial) => ({ ...trial, headers: {}, isControl: true })));
  expect(summary).toMatch(
    /^What these rules change: .+ scores 100% instead of 0%; games last 8 turns instead of 12\.$/,
  );
  expect(russian).toContain('ходов в партии 8 вместо 12');
});

test('luck is seldom taken for a change', async () => {
  const noise = ({ seed, isControl }: Trial) => ({
    winner: (seed >> (isControl ? 3 : 9)) & 1,
    turns: (seed >>> (isControl ? 12 : 20)) % 9,
  });
  const runs = await Promise.all(
    Array.from({ length: 60 }, (_, seed) => playtest({ ...RULES, seed }, noise)),
  );
  expect(
    runs.filter(({ summary }) => !summary.startsWith('A sample of 20 games cannot tell')).length,
  ).toBeLessThanOrEqual(3);
  expect(chanceOfSplit(8, 2)).toBeCloseTo(112 / 1024);
  expect(chanceOfSplit(0, 0)).toBe(1);
});

test('a mission gets the lowest level that wins it, with any number of workers', async () => {
  const play = ({ levels, seed }: Trial) => ({
    winner: Number(LEVELS.indexOf(levels[1]) >= 3 || seed % 7 === 0),
    turns: 9,
  });
  const [alone, several] = await Promise.all([1, 5].map((workers) => playtest(MISSION, play, workers)));
  expect(alone.trials.every(({ levels, isControl }) => levels[0] === 'hard' && !isControl)).toBe(true);
  expect(alone.report).toMatchObject({ lowestLevel: 'normal', standard: null });
  expect(alone.summary).toContain(`“Easy” won ${alone.report.variant.feats[0]} of 20 games`);
  expect(several.report).toEqual(alone.report);
});

test('a mission that nobody wins, and a set-up that only its house rules allow, are told as such', async () => {
  const headers = { House: 'squad.men 50, squad.cost 200', 'Army-A': 'clubmen 50' };
  const { summary, report } = await playtest({ ...MISSION, headers }, () => ({ winner: 0, turns: 1 }));
  expect(report.ladder.map(({ games }) => games)).toEqual([4, 20, 4, 4, 4, 4, 4, 4]);
  expect(summary).toMatch(/No level wins half.*do not allow this set-up/);
});
