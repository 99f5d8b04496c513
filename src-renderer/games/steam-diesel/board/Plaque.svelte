<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { threatsOf } from '#worker/games/steam-diesel/rules/fire.ts';
  import { hexName, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { enemyOf } from '#worker/games/steam-diesel/rules/map.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { InputController } from '../input/controller.svelte.ts';

  import { mapWords } from '../words/map.ts';
  import { describeHex } from './description.ts';
  import Strip from './Strip.svelte';

  const { controller }: { controller: InputController } = $props();
  const { session, cursor, intent, quoted } = $derived(controller);

  /** What the enemy could deal where the move would end, or under the cursor while threats are shown. */
  const danger = $derived.by(() => {
    const end = intent?.events.find((event) => event.kind === 'moved')?.path.at(-1);
    if (end !== undefined && intent?.after) return threatsOf(intent.after, enemyOf(session.viewer))[end];
    return controller.showsThreats && cursor !== NO_HEX ? controller.threats[cursor] : 0;
  });
</script>

<Strip
  hex={cursor === NO_HEX ? null : hexName(session.setup.map.grid, cursor)}
  onzoom={(way) => controller.zoom(way)}
>
  {#if cursor === NO_HEX}
    <p class="muted" aria-hidden="true">{say(mapWords.help)}</p>
  {:else}
    <p class={['truncated', { muted: intent }]} data-testid="hex-contents">
      {describeHex(session.view, cursor).map(tell).join(' · ')}
    </p>
    <p class={['intent', { harm: intent?.isRefused }]} data-testid="preview">
      {(quoted ?? intent)?.lines.map(tell).join(' ')}
      {#if danger > 0}<span class="harm">{say(mapWords.danger, { damage: danger })}</span>{/if}
    </p>
  {/if}
  {#snippet buttons()}
    <Button
      size="small"
      icon={Crosshair}
      shortcut="T"
      title={say(mapWords.threatsKey)}
      aria-pressed={controller.showsThreats}
      data-testid="threats"
      data-thing="threats"
      onclick={() => (controller.showsThreats = !controller.showsThreats)}
    >
      {say(mapWords.threats)}
    </Button>
  {/snippet}
</Strip>

<style>
  .intent {
    font-weight: 600;
  }
  .harm {
    color: var(--danger);
  }
</style>
