<script lang="ts">
  import type { Backup } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt, describeError } from '../app/faults.ts';
  import { say, sayTime } from '../app/language.ts';
  import Button from '../ui/Button.svelte';
  import { confirmation } from '../ui/confirmation.svelte.ts';
  import Field from '../ui/Field.svelte';
  import { shellWords } from './words.ts';

  async function restore({ name, madeAt }: Backup): Promise<void> {
    const confirmed = await confirmation.ask({
      title: say(shellWords.restoreTitle),
      text: say(shellWords.restoreText, { time: sayTime(madeAt) }),
      confirm: say(shellWords.restore),
    });
    if (confirmed) await ask('restoreBackup', name);
  }
</script>

{#await ask('listBackups') then backups}
  {#each backups as backup (backup.name)}
    <div data-testid="backup">
      <Field label={sayTime(backup.madeAt)} note={say(shellWords.gameCount, { count: backup.games })}>
        <Button size="small" data-testid="restore-backup" onclick={() => attempt(() => restore(backup))}>
          {say(shellWords.restore)}
        </Button>
      </Field>
    </div>
  {:else}
    <p class="muted">{say(shellWords.noBackups)}</p>
  {/each}
{:catch error}
  <p role="alert">{describeError(error)}</p>
{/await}
