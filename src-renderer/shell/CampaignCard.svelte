<script lang="ts">
  import Map from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { StoredDocument } from '../../src-main/bridge.ts';
  import { shareDone } from '../../src-worker/rules/progress.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { common } from '../app/words.ts';
  import { resumeCampaign } from '../campaign/journey.ts';
  import { describePoint, describeRecord } from '../campaign/standing.ts';
  import { readCampaign, saveCampaign } from '../campaign/store.ts';
  import { campaignWords } from '../campaign/words.ts';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import Progress from '../ui/Progress.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import RenameDialog from '../ui/RenameDialog.svelte';
  import { shellWords } from './words.ts';

  const { document, onchange }: { document: StoredDocument; onchange: () => Promise<void> } = $props();
  const saved = $derived(readCampaign(document));
  const title = $derived(saved?.progress.name ?? say(campaignWords.damaged));
  let renaming = $state(false);

  function change(work: () => Promise<unknown>): void {
    void attempt(() => work().then(onchange));
  }

  async function remove(removed: StoredDocument): Promise<void> {
    const text = say(shellWords.deleted, { title });
    await ask('deleteDocument', removed.kind, removed.key);
    toasts.show({
      text,
      action: { label: say(common.undo), run: () => change(() => ask('writeDocument', removed)) },
    });
  }

  const showMap = (): void => router.go('campaign', document.key);
  const items: MenuItem[] = $derived([
    { label: say(campaignWords.map), icon: Map, disabled: !saved, run: showMap },
    { label: say(common.rename), icon: Pencil, disabled: !saved, run: () => (renaming = true) },
    { label: say(shellWords.delete), icon: Trash, run: () => change(() => remove(document)) },
  ]);
</script>

<div class="campaign card" data-game={saved?.progress.game} data-testid="saved-campaign">
  <button type="button" onclick={() => (saved ? attempt(() => resumeCampaign(saved)) : showMap())}>
    {#if saved}<span class="caption">{say(saved.front.name)}</span>{/if}
    <span class="title truncated">{title}</span>
    {#if saved}
      <span class="muted truncated">{describeRecord(saved)}</span>
      <span class="muted truncated">{describePoint(saved)}</span>
    {/if}
  </button>
  <Menu label={say(shellWords.optionsFor, { title })} {items} />
  {#if saved}
    <Progress label={say(campaignWords.progress)} value={shareDone(saved.campaign.rules, saved.progress)} />
  {/if}
</div>

{#if renaming && saved}
  <RenameDialog
    {title}
    onrename={(name) => change(() => saveCampaign(saved.key, { ...saved.progress, name }))}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  .campaign {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 8px 0;
    padding: 10px 6px 14px 14px;
  }
  .campaign:hover {
    border-color: var(--accent);
  }
  .campaign > :global(.progress) {
    grid-column: 1 / -1;
    margin-right: 8px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: 13px;
    text-align: left;
  }
  .title {
    font: 700 19px / 1.35 var(--font-display);
  }
</style>
