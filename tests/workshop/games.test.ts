// What every game's workshop must do.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { campaignOf, missionOpening } from '#worker/campaign/campaign.ts';
import { DIFFICULTIES } from '#worker/campaign/missions.ts';
import { beginCampaign } from '#worker/campaign/progress.ts';
import { SPECTATOR } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { standardRuleset, writeRuleset } from '#worker/core/ruleset.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { workshops } from '#worker/games/workshop-registry.ts';
import { formatDesign, parseDesign } from '#worker/records/design-file.ts';
import { parseRecord } from '#worker/records/record.ts';
import { playTrial } from '#worker/trial.ts';
import { flawsOfHeaders } from '#worker/workshop/flaws.ts';
import { builtInCampaign, missionAlone, newDesign, newMission } from '#worker/workshop/starts.ts';

const engines = new Engines();

describe.each(workshops.map((workshop) => [workshop.campaign.game.id, workshop] as const))(
  '%s',
  (id, workshop) => {
    const { campaign } = workshop;
    const { game } = campaign;
    const standard = standardRuleset(game.ruleTables);
    const table = game.ruleTables.at(-1)!;
    const fatalFlaws = (headers: Record<string, string>, seat: number) =>
      flawsOfHeaders(workshop, headers, seat).flatMap(({ isWarning, phrase, values }) =>
        isWarning ? [] : formatPhrase('en', phrase, values),
      );
    const trialOf = (headers: Record<string, string>, seed: number, isControl = false) =>
      playTrial({ game: id, headers, seed, isControl, levels: Array(game.seats).fill('novice') }, engines);

    test('a blank is playable as it is, as a mission and as a campaign', () => {
      const scene = workshop.blank(standard, new Random(1));
      expect(flawsOfHeaders(workshop, scene.headers, scene.seat)).toEqual([]);
      const design = { ...newDesign(workshop, 'campaign', 'Mine'), missions: [newMission(workshop, scene)] };
      const rules = campaignOf(campaign, parseDesign(formatDesign(design)));
      const [mission] = rules.story.missions;
      expect(formatPhrase('en', mission.objective)).not.toBe('Win the game.');
      for (const difficulty of DIFFICULTIES)
        expect(missionOpening(rules, mission, beginCampaign(rules, '', difficulty), 1).game).toBe(game);
    });

    test('the manual’s example imports', () => {
      expect(parseDesign(readFileSync(`docs/manual/examples/${id}.ffw`, 'utf8'))).toMatchObject({
        game: id,
        kind: 'mission',
      });
    });

    test('a copy of the built-in campaign, and each of its missions alone, is playable', () => {
      const copy = builtInCampaign(workshop, 'ru');
      expect(parseDesign(formatDesign(copy))).toEqual(copy);
      for (const index of copy.missions.keys()) {
        const [{ headers, seat }] = missionAlone(workshop, copy, index).missions;
        expect(fatalFlaws(headers, seat), copy.missions[index].id).toEqual([]);
      }
    });

    test('a trial replays, names its ending and its pieces, and its positions make missions', () => {
      const { record, outcome, uses } = trialOf({}, 1);
      const { match } = parseRecord(record, 0);
      expect(match.outcome).toMatchObject(outcome);
      expect(workshop.endings).toHaveProperty([outcome.cause]);
      expect(uses).toHaveLength(game.seats);
      expect(uses.flat().length).toBeGreaterThan(0);
      for (const { piece, count, merit } of uses.flat()) {
        expect(workshop.pieces).toHaveProperty([piece]);
        expect(count > 0 && Number.isFinite(merit)).toBe(true);
      }
      for (const share of [0.7, 0.5, 0.3, 0]) {
        match.rewind(Math.floor(share * match.log.length));
        for (const viewer of [SPECTATOR, game.seats - 1]) {
          const { headers, seat } = workshop.sceneOf(match.view(viewer), match.opening.setup, viewer);
          expect(fatalFlaws(headers, seat), `${share} ${viewer}`).toEqual([]);
        }
      }
    });

    test('it has rulings to switch, which a record spells as on and off', () => {
      const switches = Object.keys(table).filter((name) => table[name].isSwitch);
      expect(switches.length).toBeGreaterThan(1);
      const House = switches.map((name) => `${name} ${table[name].value ? 'off' : 'on'}`).join(', ');
      expect(trialOf({ House }, 2).record).toContain(`House: ${House}\n`);
      expect(() => newOpening(game, { House: `${switches[0]} 1` }, 0)).toThrow('must be “on” or “off”');
    });

    test('the computer plays random house rules to the end', () => {
      const numbers = Object.fromEntries(
        Object.entries(table).map(([name, { value, min, max }]) => [
          name,
          // Long games and large armies would only cost time.
          fc.oneof(
            fc.constant(value),
            fc.integer({ min, max: /turns|rounds|budget/.test(name) ? value : max }),
          ),
        ]),
      );
      fc.assert(
        fc.property(fc.record(numbers), fc.nat(999), (drawn, seed) => {
          const match = new Match(
            newOpening(game, writeRuleset(game.ruleTables, { ...standard, numbers: drawn }), seed),
          );
          const players = ['easy', 'script']
            .slice(0, game.seats)
            .map((name) => playerNamed(aiFor(game), name)!(match.opening.setup, engines));
          playOut(match, players, new Random(seed));
          expect(workshop.endings).toHaveProperty([match.outcome!.cause]);
        }),
        { seed: 1, numRuns: 3, endOnFailure: true },
      );
    });
  },
);
