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
  import { titleOf } from '../words/names.ts';
  import { campWords as words } from './words.ts';

  const { roll, vehicle, onchange }: { roll: Roll; vehicle: Vehicle; onchange: (roll: Roll) => void } =
    $props();
  const id = $props.id();
  const name = $derived(say(nameOf(vehicle)));
  /** What is typed and not stored yet. A name that is refused stays here, to be mended. */
  let draft: string | null = $state(null);
  let refusal: Message | null = $state.raw(null);

  function commit(): void {
    if (draft === null) return;
    refusal = whyNotNamed(roll, vehicle, draft);
    if (refusal) return;
    if (draft !== name) onchange(renamed(roll, vehicle, draft));
    draft = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing) commit();
    if (event.key !== 'Escape' || draft === null) return;
    event.stopPropagation();
    draft = refusal = null;
  }
</script>

<label>
  <input
    type="text"
    spellcheck="false"
    maxlength={LONGEST_NAME}
    aria-label={say(words.nameOf, { kind: titleOf(vehicle.type) })}
    aria-invalid={refusal !== null}
    aria-describedby={refusal ? id : undefined}
    bind:value={() => draft ?? name, (typed) => (draft = typed)}
    onblur={commit}
    {onkeydown}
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
  input {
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
