<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { changeLibrary } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Menu, { type MenuItem } from './Menu.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import { toasts } from './toasts.svelte.ts';

  type Change = () => Promise<unknown>;

  /** The menu of anything saved: rename, and delete with undo. */
  interface Props {
    title: string;
    /** Null for what is too damaged to be renamed. */
    rename: ((title: string) => Promise<unknown>) | null;
    /** Resolves to what brings it back, which may run after this component is gone. */
    remove: () => Promise<Change>;
    /** Listed between the two. */
    others?: readonly MenuItem[];
  }

  const { title, rename, remove, others = [] }: Props = $props();
  let renaming = $state(false);

  function change(work: Change): void {
    void attempt(() => changeLibrary(work()));
  }

  async function removeWithUndo(): Promise<void> {
    const text = say(common.deleted, { title });
    const restore = await remove();
    toasts.show({ text, action: { label: say(common.undo), run: () => change(restore) } });
  }

  const items: MenuItem[] = $derived([
    { label: say(common.rename), icon: Pencil, disabled: !rename, run: () => (renaming = true) },
    ...others,
    { label: say(common.delete), icon: Trash, run: () => change(removeWithUndo) },
  ]);
</script>

<Menu label={say(common.optionsFor, { title })} {items} />

{#if renaming && rename}
  <RenameDialog
    {title}
    onrename={(typed) => change(() => rename(typed))}
    onclose={() => (renaming = false)}
  />
{/if}
