<script lang="ts">
  import type { Backup } from '#worker/protocol/bridge.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt, describeError } from '#renderer/app/faults.ts';
  import { say, sayTime } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Report from './Report.svelte';
  import { backupReasonWords, describeTally, savesWords as words, tallyWords } from './saves-words.ts';

  async function restore({ name, madeAt }: Backup): Promise<void> {
    const confirmed = await confirmation.ask({
      title: say(words.restoreTitle),
      text: say(words.restoreText, { time: sayTime(madeAt) }),
      confirm: say(words.restore),
    });
    if (confirmed) await ask('restoreBackup', name);
  }

  function describe({ games, reason }: Backup): string {
    const count = say(tallyWords.games, { count: games });
    return reason ? `${count} · ${say(backupReasonWords[reason])}` : count;
  }
</script>

{#await ask('takeRestoreReport') then report}
  {#if report}
    <Report>
      {say(words.restored, { time: sayTime(report.madeAt), after: describeTally(report.after) })}
      {#if report.before}{say(words.replaced, { before: describeTally(report.before) })}{/if}
    </Report>
  {/if}
{/await}

{#await ask('listBackups') then backups}
  {#each backups as backup (backup.name)}
    <div data-testid="backup">
      <Field label={sayTime(backup.madeAt)} note={describe(backup)}>
        <Button size="small" data-testid="restore-backup" onclick={() => attempt(() => restore(backup))}>
          {say(words.restore)}
        </Button>
      </Field>
    </div>
  {:else}
    <p class="muted">{say(words.noBackups)}</p>
  {/each}
{:catch error}
  <p role="alert">{describeError(error)}</p>
{/await}
