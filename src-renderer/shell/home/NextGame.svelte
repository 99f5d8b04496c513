<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Play from '@lucide/svelte/icons/play';
  import { LEVEL_NAMES } from '#worker/protocol/levels.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { usualLevel } from '#renderer/play/coach/results.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import { startDraft } from '#renderer/play/start.ts';
  import { startTutorial } from '#renderer/tutorial/start.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { shellWords as words } from '../words.ts';
  import LeadCard from './LeadCard.svelte';

  /** The one next step of a player with nothing under way: a first lesson, or their next opponent in `ui`. */
  const { ui, isNewcomer }: { ui: GameUi; isNewcomer: boolean } = $props();
</script>

{#snippet picture()}<ui.Cover />{/snippet}

{#if isNewcomer}
  <LeadCard
    game={ui.game.id}
    caption={say(words.startHere)}
    title={say(words.learn, { game: ui.name })}
    text={say(words.learnText)}
    {picture}
  >
    <Button
      kind="primary"
      size="large"
      icon={GraduationCap}
      data-testid="next-step"
      onclick={() => attempt(() => startTutorial(ui))}
    >
      {say(words.beginLesson)}
    </Button>
  </LeadCard>
{:else}
  {#await usualLevel(ui.game.id) then level}
    <LeadCard
      game={ui.game.id}
      caption={say(words.upNext)}
      title={say(ui.name)}
      text={say(ui.headersOf ? words.nextSetUp : words.nextLevel, { level: LEVEL_NAMES[level] })}
      {picture}
    >
      <Button
        kind="primary"
        size="large"
        icon={Play}
        data-testid="next-step"
        onclick={() => attempt(() => startDraft(ui, new SetupDraft(ui, level)))}
      >
        {say(words.nextGame)}
      </Button>
    </LeadCard>
  {/await}
{/if}
