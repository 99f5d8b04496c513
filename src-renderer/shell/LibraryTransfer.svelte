<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import type { ExportReport, ImportRefusal, ImportReport } from '#worker/protocol/bridge.ts';
  import { ask, changeLibrary } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Report from './Report.svelte';
  import { describeTally, importRefusalWords, savesWords as words } from './saves-words.ts';
  import { shellWords } from './words.ts';

  type Outcome = ExportReport | ImportReport | ImportRefusal | null;

  let outcome: Outcome = $state.raw(null);

  function run(transfer: () => Promise<Outcome>): void {
    outcome = null;
    void attempt(async () => (outcome = await transfer()));
  }
</script>

<p class="muted">{say(words.movingNote)}</p>
<div class="buttons">
  <Button icon={Download} onclick={() => run(() => ask('exportLibrary'))}>{say(words.exportAll)}</Button>
  <Button icon={Upload} onclick={() => run(() => changeLibrary(ask('importLibrary')))}>
    {say(words.importAll)}
  </Button>
</div>
{#if typeof outcome === 'string'}
  <Report isRefusal>{say(importRefusalWords[outcome])} {say(shellWords.nothingChanged)}</Report>
{:else if outcome && 'written' in outcome}
  <Report>
    {say(words.exported, { written: describeTally(outcome.written) })}
    {#if outcome.damaged}{say(words.leftOut, { damaged: outcome.damaged })}{/if}
  </Report>
{:else if outcome}
  <Report>
    {say(words.imported, { added: describeTally(outcome.added) })}
    {#if outcome.present}{say(words.present, { present: outcome.present })}{/if}
    {#if outcome.doubled}{say(words.doubled, { doubled: outcome.doubled })}{/if}
  </Report>
{/if}

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
