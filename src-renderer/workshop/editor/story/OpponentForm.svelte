<script lang="ts">
  import { DIFFICULTIES, type Difficulty } from '#worker/campaign/missions.ts';
  import { opponentAt } from '#worker/campaign/opponent.ts';
  import { LEVEL_NAMES, LEVELS, type Level } from '#worker/protocol/levels.ts';
  import { say } from '#renderer/app/language.ts';
  import { campaignWords } from '#renderer/campaign/words.ts';
  import { describeLevel } from '#renderer/play/levels.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import type { OpenDesign } from '../open-design.svelte.ts';
  import { storyWords as words } from './words.ts';

  const { open }: { open: OpenDesign } = $props();
  const { design, mission } = $derived(open);
  const isInCampaign = $derived(design.kind === 'campaign');
  const difficulties: readonly Difficulty[] = $derived(isInCampaign ? DIFFICULTIES : ['normal']);
  const level = $derived(opponentAt(design.game, mission));

  function choose(difficulty: Difficulty, chosen: Level): void {
    const field = difficulty === 'normal' ? 'level' : difficulty;
    open.changeMission({ opponent: { ...mission.opponent, level, [field]: chosen } });
  }
</script>

<Field label={say(words.opponent)} note={isInCampaign ? say(words.opponentNote) : describeLevel(level)}>
  <div class="levels">
    {#each difficulties as difficulty (difficulty)}
      <Select
        label={isInCampaign
          ? say(words.opponentAt, { difficulty: campaignWords[difficulty] })
          : say(words.opponent)}
        options={LEVELS.map((value) => ({ value, label: say(LEVEL_NAMES[value]) }))}
        value={opponentAt(design.game, mission, difficulty)}
        onchange={(chosen) => choose(difficulty, chosen)}
      />
    {/each}
  </div>
</Field>

<style>
  .levels {
    display: flex;
    gap: 8px;
  }
</style>
