<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Message } from '#worker/core/phrase.ts';
  import {
    LONGEST_NAME,
    nameOf,
    renamed,
    whyNotNamed,
    type Roll,
    type Vehicle,
  } from '#worker/games/steam-diesel/campaign/roll.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import NameInput from '#renderer/campaign/NameInput.svelte';
  import { titleOf } from '../words/names.ts';
  import { campWords as words } from './words.ts';

  const { roll, vehicle, onchange }: { roll: Roll; vehicle: Vehicle; onchange: (roll: Roll) => void } =
    $props();
  const id = $props.id();
  let refusal: Message | null = $state.raw(null);

  function onrename(typed: string): boolean {
    refusal = whyNotNamed(roll, vehicle, typed);
    if (!refusal) onchange(renamed(roll, vehicle, typed));
    return !refusal;
  }
</script>

<label>
  <NameInput
    name={say(nameOf(vehicle))}
    maxlength={LONGEST_NAME}
    aria-label={say(words.nameOf, { kind: titleOf(vehicle.type) })}
    aria-invalid={refusal !== null}
    aria-describedby={refusal ? id : undefined}
    {onrename}
    onrevert={() => (refusal = null)}
  />
  <Pencil size={13} aria-hidden="true" />
</label>
{#if refusal}<p {id} role="alert" class="passage">{tell(refusal)}</p>{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 4px;
    margin: 0 -5px;
    padding: 0 5px;
    border-radius: 4px;
    color: var(--muted);
    cursor: text;
  }
  label:hover,
  label:focus-within {
    background: var(--raised);
  }
  label:focus-within {
    outline: 2px solid var(--focus);
  }
  label :global(input) {
    width: 100%;
    min-width: 0;
    height: 24px;
    outline: 0;
    color: var(--accent);
    font: 700 17px var(--font-display);
    text-overflow: ellipsis;
  }
  p {
    margin-top: 3px;
    color: var(--danger);
  }
</style>
