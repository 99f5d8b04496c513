<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { threatsOf } from '#worker/games/steam-diesel/rules/fire.ts';
  import { hexName, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { enemyOf } from '#worker/games/steam-diesel/rules/map.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { InputController } from '../input/controller.svelte.ts';

  import { mapWords } from '../words/map.ts';
  import { describeHex } from './description.ts';

  const { controller }: { controller: InputController } = $props();
  const { session, cursor, intent, quoted } = $derived(controller);

  /** What the enemy could deal where the move would end, or under the cursor while threats are shown. */
  const danger = $derived.by(() => {
    const end = intent?.events.find((event) => event.kind === 'moved')?.path.at(-1);
    if (end !== undefined && intent?.after) return threatsOf(intent.after, enemyOf(session.viewer))[end];
    return controller.showsThreats && cursor !== NO_HEX ? controller.threats[cursor] : 0;
  });
</script>

<div class="plaque">
  <div class="reading" aria-live="polite" aria-atomic="true">
    {#if cursor === NO_HEX}
      <p class="muted" aria-hidden="true">{say(mapWords.help)}</p>
    {:else}
      <span class="hex" data-testid="cursor">{hexName(session.setup.map.grid, cursor)}</span>
      <div>
        <p class={['truncated', { muted: intent }]} data-testid="hex-contents">
          {describeHex(session.view, cursor).map(tell).join(' · ')}
        </p>
        <p class={['intent', { harm: intent?.isRefused }]} data-testid="preview">
          {(quoted ?? intent)?.lines.map(tell).join(' ')}
          {#if danger > 0}<span class="harm">{say(mapWords.danger, { damage: danger })}</span>{/if}
        </p>
      </div>
    {/if}
  </div>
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
  <Button
    size="small"
    icon={ZoomOut}
    label={say(mapWords.zoomOut)}
    shortcut="-"
    data-repeats
    data-testid="zoom-out"
    onclick={() => controller.zoom(-1)}
  />
  <Button
    size="small"
    icon={ZoomIn}
    label={say(mapWords.zoomIn)}
    shortcut="+"
    data-repeats
    data-testid="zoom-in"
    onclick={() => controller.zoom(1)}
  />
</div>

<style>
  .plaque {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 12px;
    border-top: 1px solid var(--line);
    background: var(--surface);
    contain: strict;
    font-size: 13px;
    line-height: 1.25;
  }
  .reading {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
  }
  /* A long quote pushes the hex's description out at the top. */
  .reading div {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    min-width: 0;
    max-height: 3lh;
    overflow: hidden;
  }
  .reading p {
    flex: none;
  }
  .hex {
    flex: none;
    width: 62px;
    padding: 5px 0;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--sunken);
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: center;
  }
  .intent {
    font-weight: 600;
  }
  .harm {
    color: var(--danger);
  }
</style>
