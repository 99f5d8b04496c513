<script lang="ts">
  import { LONGEST_NAME, rename } from '#worker/games/battlefield/campaign/roll.ts';
  import { nameOf } from '#worker/games/battlefield/campaign/squad-names.ts';
  import type { Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { serviceWords as words } from './service-words.ts';

  interface Props {
    warband: Warband;
    index: number;
    onchange: (warband: Warband) => void;
  }

  const { warband, index, onchange }: Props = $props();
  const squad = $derived(warband.squads[index]);
  const shown = $derived(say(nameOf(squad)));

  function commit(field: HTMLInputElement): void {
    const name = field.value.trim();
    const renamed = name === shown ? warband : rename(warband, index, name);
    field.value = renamed ? say(nameOf(renamed.squads[index])) : shown;
    if (!renamed)
      toasts.show({ text: say(name ? words.nameTaken : words.firstNameTaken, { name }), tone: 'error' });
    else if (renamed.squads[index].name !== squad.name) onchange(renamed);
  }

  function cancel(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Escape') event.currentTarget.value = shown;
  }
</script>

<input
  type="text"
  aria-label={say(words.nameOfSquad, { number: index + 1, name: TROOP_NAMES[squad.type] })}
  title={say(words.renameHint)}
  spellcheck="false"
  maxlength={LONGEST_NAME}
  value={shown}
  onchange={(event) => commit(event.currentTarget)}
  onkeydown={cancel}
/>

<style>
  input {
    flex: 1;
    min-width: 0;
    height: 26px;
    border-bottom: 1px dashed var(--line);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  input:hover {
    border-bottom-color: var(--accent);
  }
</style>
