<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import NameField from '../NameField.svelte';
  import PlayerChoice from '../PlayerChoice.svelte';
  import { roster } from '../roster.svelte.ts';
  import { playerWords as words } from '../words.ts';

  const player = $derived(roster.current);
  let isRenaming = $state(false);

  function rename(name: string): void {
    isRenaming = false;
    const namesake = roster.called(name);
    if (namesake && namesake.key !== player.key)
      toasts.show({ text: say(words.taken, { name: namesake.name }), tone: 'error' });
    else if (name && name !== player.name) void attempt(() => roster.rename(player, name).stored);
  }

  async function remove(): Promise<void> {
    if (player === roster.first) return toasts.show({ text: say(words.firstStays) });
    const text = say(common.deleted, { title: roster.labelOf(player) });
    const restore = await roster.remove(player);
    toasts.show({ text, action: { label: say(common.undo), run: () => void attempt(restore) } });
  }
</script>

<div class="bar">
  <PlayerChoice
    label={say(words.player)}
    {player}
    onchange={(chosen) => chosen && roster.remember([chosen])}
  />
  {#if !roster.isAnonymous}
    <div class="tools">
      {#if isRenaming}
        <NameField label={say(words.name)} name={player.name} ondone={rename} />
      {:else}
        <Button kind="quiet" size="small" icon={Pencil} onclick={() => (isRenaming = true)}>
          {say(common.rename)}
        </Button>
      {/if}
      <!-- It stays clickable for the first player, so that it can say why it is barred. -->
      <Button
        kind="quiet"
        size="small"
        icon={Trash}
        aria-disabled={player === roster.first}
        onclick={() => attempt(remove)}
      >
        {say(common.delete)}
      </Button>
    </div>
  {/if}
</div>

<style>
  .bar,
  .tools {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    min-height: 34px;
  }
  .tools {
    flex: none;
  }
</style>
