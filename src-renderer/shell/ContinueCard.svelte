<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { GameSummary } from '../../src-main/bridge.ts';
  import { say, sayTime } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { describeSummary } from './summary.ts';
  import Thumbnail from './Thumbnail.svelte';
  import { shellWords } from './words.ts';

  const { summary }: { summary: GameSummary } = $props();
</script>

<div class="continue card" data-game={summary.game}>
  <Thumbnail id={summary.id} />
  <div class="text">
    <p class="caption" data-testid="played-at">{sayTime(summary.playedAt)}</p>
    <h2 class="truncated">{summary.title}</h2>
    <p class="muted">{describeSummary(summary)}</p>
  </div>
  <Button
    kind="primary"
    size="large"
    icon={Play}
    data-testid="continue"
    onclick={() => router.go('play', summary.id)}
  >
    {say(shellWords.continue)}
  </Button>
</div>

<style>
  .continue {
    display: grid;
    grid-template-columns: 192px minmax(0, 1fr) auto;
    align-items: center;
    gap: 22px;
    padding-right: 24px;
    overflow: hidden;
  }
  h2 {
    font-size: 26px;
    line-height: 1.3;
  }
</style>
