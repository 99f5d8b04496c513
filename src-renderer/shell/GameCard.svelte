<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { Draft } from '../play/draft.svelte.ts';
  import type { Front } from '../play/front.ts';
  import Button from '../ui/Button.svelte';
  import { startDraft } from './start.ts';
  import { shellWords } from './words.ts';

  const { front }: { front: Front } = $props();
  const { id } = $derived(front.game);
</script>

<section class="card" aria-labelledby="name-{id}" data-game={id} data-testid="game-{id}">
  <div class="cover" aria-hidden="true"><front.Cover /></div>
  <div class="text">
    <h2 id="name-{id}">{say(front.name)}</h2>
    <p class="muted">{say(front.tagline)}</p>
    <div class="buttons">
      <Button
        kind="primary"
        icon={Play}
        data-testid="play-{id}"
        onclick={(event) => event.detail < 2 && attempt(() => startDraft(front, new Draft(front.game)))}
      >
        {say(shellWords.play)}
      </Button>
      <Button data-testid="set-up-{id}" onclick={() => router.go('new', id)}>{say(shellWords.setUp)}</Button>
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }
  .cover {
    position: relative;
    flex: 1;
    min-height: 150px;
  }
  .cover > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .text {
    display: grid;
    gap: 6px;
    padding: 14px 16px 16px;
  }
  h2 {
    font-size: 25px;
  }
  p {
    min-height: 4lh;
    font-size: 13px;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
