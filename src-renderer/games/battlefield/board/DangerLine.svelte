<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import type { Danger } from '../input/danger.ts';
  import { words } from '../words/screen.ts';
  import { HEIGHT, WIDTH } from './layout.ts';

  /** A danger in words, under the field. */
  const { danger }: { danger: Danger | null } = $props();
</script>

<foreignObject y={HEIGHT} width={WIDTH} height="36">
  <p aria-live="polite" data-testid="danger">
    {#if danger}<span>
        {say(words.danger, { damage: danger.damage })}
        {#if danger.killed !== undefined}
          {say(words.dangerLosses, { killed: danger.killed, destroys: danger.destroys === true })}
        {/if}
      </span>{/if}
  </p>
</foreignObject>

<style>
  p {
    color: light-dark(#8f1d12, var(--mark-attack));
    font-size: 20px;
    font-weight: 600;
    line-height: 36px;
    text-align: center;
  }
  span {
    padding: 3px 14px;
    border-radius: 15px;
    background: var(--map-margin);
  }
</style>
