// How often the level that a difficulty is meant for wins each mission, with the army that it really brings.
import type { Engines } from '#worker/ai/search/engines.ts';
import type { CampaignRules } from '#worker/campaign/campaign.ts';
import type { Difficulty, Mission } from '#worker/campaign/missions.ts';
import { opponentIn } from '#worker/campaign/opponent.ts';
import {
  beginCampaign,
  finishBattle,
  missionsOnOffer,
  startBattle,
  type CampaignProgress,
} from '#worker/campaign/progress.ts';
import type { Random } from '#worker/core/random.ts';
import { playMission, prepareFor } from './campaigner.ts';

/** After this many defeats in a row a campaign is given up. */
const MOST_TRIES = 8;

export class Campaigner {
  /** Whether each first attempt was won, by mission. */
  readonly results = new Map<string, boolean[]>();
  readonly #rules: CampaignRules;
  readonly #difficulty: Difficulty;
  readonly #random: Random;
  readonly #engines: Engines;

  constructor(rules: CampaignRules, difficulty: Difficulty, random: Random, engines: Engines) {
    this.#rules = rules;
    this.#difficulty = difficulty;
    this.#random = random;
    this.#engines = engines;
  }

  begin(): CampaignProgress {
    return beginCampaign(this.#rules, '', this.#difficulty);
  }

  /** Plays by random routes, fighting a lost battle again, until `goal` is on offer. Null if it never is. */
  marchTo(goal: Mission): CampaignProgress | null {
    let progress = this.begin();
    if (!this.#rules.carrying) return progress;
    for (;;) {
      const onOffer = missionsOnOffer(this.#rules, progress);
      if (onOffer.includes(goal)) return progress;
      if (onOffer.length === 0) return null;
      const mission = this.#random.pick(onOffer);
      for (let tries = 0; tries === 0 || progress.battles.at(-1)?.stars === 0; tries++) {
        if (tries === MOST_TRIES) return null;
        progress = this.fight(progress, mission, tries === 0);
      }
    }
  }

  fight(arrived: CampaignProgress, mission: Mission, isCounted = true): CampaignProgress {
    const rules = this.#rules;
    const ready = prepareFor(rules, arrived, mission);
    const hero = rules.meantFor[this.#difficulty];
    const casting = { hero, enemy: opponentIn(ready, mission), seed: this.#random.seed() };
    const match = playMission(rules, ready, mission, casting, this.#engines);
    const won = match.outcome?.winner === mission.seat;
    if (isCounted) this.results.set(mission.id, [...(this.results.get(mission.id) ?? []), won]);
    return finishBattle(rules, startBattle(ready, mission, 0), match);
  }
}
