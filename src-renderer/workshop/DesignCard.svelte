<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { designTitleOf, ruleHeadersOf } from '#worker/campaign/story.ts';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { houseRulesOf, rulesetIn } from '#worker/core/ruleset.ts';
  import type { StoredDocument } from '#worker/protocol/bridge.ts';
  import { changeLibrary } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import DocumentCard from '#renderer/ui/DocumentCard.svelte';
  import type { MenuItem } from '#renderer/ui/Menu.svelte';
  import { playDesign } from './play.ts';
  import { cancelPlaytestsOf } from './playtest/playtests.svelte.ts';
  import { exportDesign } from './share.ts';
  import { addDesign, designIn, saveDesign, type SavedDesign } from './store.ts';
  import { retyped } from './texts.ts';
  import { workshopWords as words } from './words.ts';

  const { document }: { document: StoredDocument } = $props();
  const saved = $derived(designIn(document));
  const title = $derived(say(saved ? designTitleOf(saved.design) : words.damaged));
  const edit = (): void => router.go('design', document.key);

  function describe({ ui: { game }, design }: SavedDesign): string {
    const changes = houseRulesOf(game.ruleTables, rulesetIn(game.ruleTables, ruleHeadersOf(design)));
    const missions =
      design.kind === 'campaign' ? [say(words.missions, { count: design.missions.length })] : [];
    return [...missions, say(words.changes, { count: changes.length })].join(' · ');
  }

  function actionsOn(design: SavedDesign): MenuItem[] {
    const copy = { ...design.design, name: say(words.copyName, { title }).slice(0, LONGEST_TEXT) };
    return [
      { label: say(words.duplicate), icon: Copy, run: () => attempt(() => changeLibrary(addDesign(copy))) },
      { label: say(words.export), icon: Download, run: () => attempt(() => exportDesign(design)) },
    ];
  }
</script>

<DocumentCard
  {document}
  {title}
  testid="design"
  game={saved?.design.game}
  caption={saved ? `${say(saved.ui.name)} · ${say(words[saved.design.kind])}` : ''}
  lines={saved ? [describe(saved)] : []}
  rename={saved &&
    ((name) => saveDesign(saved.key, { ...saved.design, name: retyped(saved.design.name, name) }))}
  others={saved ? actionsOn(saved) : []}
  onopen={edit}
  onremoved={() => cancelPlaytestsOf(document.key)}
>
  {#if saved}
    <div class="buttons">
      <Button
        kind="primary"
        size="small"
        icon={Play}
        aria-label={say(words.playNamed, { title })}
        onclick={() => attempt(() => playDesign(saved))}
      >
        {say(words.play)}
      </Button>
      <Button size="small" icon={Pencil} aria-label={say(words.editNamed, { title })} onclick={edit}>
        {say(words.edit)}
      </Button>
    </div>
  {/if}
</DocumentCard>

<style>
  .buttons {
    display: flex;
    gap: 8px;
  }
</style>
