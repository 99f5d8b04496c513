<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { Desk } from './desk.ts';
  import VolumeList from './VolumeList.svelte';
  import { deskWords } from './words.ts';

  const { desk }: { desk: Desk } = $props();
</script>

<section class="card" data-game={desk.game} data-testid="shelf-{desk.game}">
  <header>
    <span class="emblem"><desk.icon aria-hidden={true} /></span>
    <h2>{say(desk.name)}</h2>
    <p class="muted">{say(desk.purpose)}</p>
    <div class="buttons">
      <Button kind="primary" icon={Plus} onclick={() => router.go('desk', desk.game)}>
        {say(desk.start)}
      </Button>
      {#if desk.Tools}<desk.Tools />{/if}
    </div>
  </header>
  <div class="volumes">
    <VolumeList desks={[desk]}>
      {#snippet empty()}<p class="empty muted">{say(deskWords.nothingYet)}</p>{/snippet}
    </VolumeList>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }
  header {
    display: grid;
    grid-template: auto minmax(64px, auto) auto / auto 1fr;
    gap: 6px 22px;
    padding: 24px;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(120deg, color-mix(in srgb, var(--accent) 14%, transparent), transparent 70%);
  }
  .emblem {
    grid-row: span 3;
    align-self: center;
    color: var(--accent);
  }
  .emblem :global(svg) {
    display: block;
    width: 104px;
    height: 104px;
  }
  h2 {
    font-size: 28px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .volumes {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 8px 16px 0;
    overflow: auto;
  }
  .empty {
    margin: auto;
  }
</style>
