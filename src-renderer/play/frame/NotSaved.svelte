<script lang="ts">
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand } from '#renderer/app/menu.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';

  const { session }: { session: GameSession } = $props();
</script>

{#if session.stored.saver.failure}
  <div role="alert" data-testid="not-saved">
    <p>{say(playWords.notSaved, { cause: describeError(session.stored.saver.failure) })}</p>
    <Button size="small" data-testid="not-saved-retry" onclick={() => session.stored.saver.save()}>
      {say(common.retry)}
    </Button>
    <Button size="small" data-testid="not-saved-export" onclick={() => runMenuCommand('export')}>
      {say(common.export)}
    </Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 16px;
    border-bottom: 1px solid var(--danger);
    background: color-mix(in srgb, var(--surface), var(--danger) 18%);
  }
  p {
    flex: 1;
    font-weight: 550;
  }
</style>
