<script lang="ts">
  import { RadioGroup } from 'bits-ui';
  import type { Seat } from '#worker/core/game.ts';
  import { VEHICLES } from '#worker/games/steam-diesel/referee/ledger.ts';
  import type { UnitId } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import { titleOf } from '../words/names.ts';
  import { words } from './words.ts';

  let { seat, vehicle = $bindable(), size = 42 }: { seat: Seat; vehicle: UnitId; size?: number } = $props();
</script>

<div class="vehicles">
  <RadioGroup.Root aria-label={say(words.vehicle)} bind:value={vehicle}>
    {#each VEHICLES as { id, use, resource } (id)}
      <RadioGroup.Item value={id}>
        <Token {id} {seat} {size} />
        <span>
          <span class="name">{say(titleOf(id))}</span>
          <span class="muted">{say(words.use, { use, resource: resource ?? '' })}</span>
        </span>
      </RadioGroup.Item>
    {/each}
  </RadioGroup.Root>
</div>

<style>
  .vehicles :global {
    [role='radiogroup'] {
      display: grid;
      grid-auto-rows: 1fr;
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 6px 8px;
      height: 100%;
    }
    button {
      display: flex;
      align-items: center;
      gap: 10px;
      padding: 2px 10px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      font-size: 12px;
      line-height: 1.2;
      text-align: left;
    }
    button:hover {
      background: var(--raised);
    }
    button[data-state='checked'] {
      border-color: var(--accent);
      background: var(--raised);
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }
  .name {
    display: block;
    font-size: 13px;
    font-weight: 550;
  }

  :global(.phone) {
    .vehicles :global([role='radiogroup']) {
      gap: 4px;
    }
    .vehicles :global(button) {
      flex-direction: column;
      justify-content: center;
      gap: 2px;
      padding: 3px 1px;
      text-align: center;
    }
    .name {
      font-size: 11px;
      font-weight: 450;
      letter-spacing: -0.02em;
      line-height: 1.1;
    }
    .muted {
      display: none;
    }
  }
</style>
