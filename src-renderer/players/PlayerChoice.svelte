<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { RadioGroup } from 'bits-ui';
  import { tick } from 'svelte';
  import type { Player } from '#worker/protocol/players.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import NameField from './NameField.svelte';
  import { roster } from './roster.svelte.ts';
  import { playerWords as words } from './words.ts';

  /** Every player, a click away, and a field for a new one. */
  interface Props {
    label: string;
    /** Undefined for a guest. */
    player: Player | undefined;
    /** What the guest's button says. There is none without it. */
    guest?: string;
    /** `wasAnonymous` is true for the very first name, before which no seat could name a player. */
    onchange: (player: Player | undefined, wasAnonymous: boolean) => void;
  }

  const GUEST = 'guest';

  const { label, player, guest, onchange }: Props = $props();
  let isTyping = $state(false);
  let row: HTMLElement | undefined = $state();
  /** The first name typed for the first player is their own, so it takes over their results. */
  const isNameless = $derived(player?.name === '' && player.isFirst);
  const invitation = $derived(say(isNameless ? words.giveName : words.add));

  function take(name: string): void {
    const known = roster.called(name);
    if (known) return onchange(known, false);
    const { isAnonymous } = roster;
    const made = player && isNameless ? roster.rename(player, name) : roster.add(name);
    onchange(made.player, isAnonymous);
    void attempt(() => made.stored);
  }

  async function finish(name: string): Promise<void> {
    const hasFocus = row?.contains(document.activeElement);
    isTyping = false;
    if (name) take(name);
    await tick();
    if (hasFocus)
      (row?.querySelector<HTMLElement>('[aria-checked=true]') ?? row?.querySelector('button'))?.focus();
  }
</script>

<div class="choice" bind:this={row}>
  {#if !roster.isAnonymous}
    <RadioGroup.Root
      class="chips"
      aria-label={label}
      orientation="horizontal"
      bind:value={() => player?.key ?? GUEST, (key) => onchange(roster.find(key), false)}
    >
      {#each roster.all as each (each.key)}
        <RadioGroup.Item class="truncated" value={each.key}>{roster.labelOf(each)}</RadioGroup.Item>
      {/each}
      {#if guest}<RadioGroup.Item class="truncated" value={GUEST}>{guest}</RadioGroup.Item>{/if}
    </RadioGroup.Root>
  {/if}
  {#if isTyping}
    <div class="field">
      <NameField label={say(isNameless ? words.yourName : words.newName)} ondone={finish} />
    </div>
  {:else}
    <Button
      kind="quiet"
      size="small"
      icon={UserPlus}
      data-testid="add-player"
      label={roster.isAnonymous || isNameless ? undefined : invitation}
      children={roster.isAnonymous || isNameless ? worded : undefined}
      onclick={() => (isTyping = true)}
    />
  {/if}
</div>

{#snippet worded()}{invitation}{/snippet}

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }
  .field {
    flex: 0 1 220px;
  }
  .choice :global {
    .chips {
      display: contents;
    }
    .chips button {
      max-width: 100%;
      height: 28px;
      padding: 0 11px;
      border: 1px solid var(--line);
      border-radius: 14px;
      color: var(--muted);
      font-size: 13px;
      font-weight: 550;
    }
    .chips button:hover {
      color: var(--text);
    }
    .chips [data-state='checked'] {
      border-color: var(--accent);
      background: color-mix(in srgb, var(--raised), var(--accent) 16%);
      color: var(--text);
    }
  }
</style>
