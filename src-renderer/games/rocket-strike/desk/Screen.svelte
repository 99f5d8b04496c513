<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import FileText from '@lucide/svelte/icons/file-text';
  import Flag from '@lucide/svelte/icons/flag';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Monitor from '@lucide/svelte/icons/monitor';
  import type { Journal } from '../../../../src-worker/rules/rocket-strike/desk/journal.ts';
  import { ask } from '../../../app/bridge.ts';
  import { attempt } from '../../../app/faults.ts';
  import { say } from '../../../app/language.ts';
  import { useMenu } from '../../../app/menu.svelte.ts';
  import { settings } from '../../../app/settings.svelte.ts';
  import { playSound } from '../../../app/sound.ts';
  import type { Binder } from '../../../desk/binder.svelte.ts';
  import BookPage from '../../../desk/BookPage.svelte';
  import Paper from '../../../desk/Paper.svelte';
  import { deskWords } from '../../../desk/words.ts';
  import Button from '../../../ui/Button.svelte';
  import { confirmation } from '../../../ui/confirmation.svelte.ts';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import Blanks from './Blanks.svelte';
  import Briefing from './Briefing.svelte';
  import Report from './Report.svelte';
  import { GAME, Session } from './session.svelte.ts';
  import Tent from './Tent.svelte';
  import { useTicks } from './time.svelte.ts';
  import { words } from './words.ts';

  const { binder }: { binder: Binder<Journal> } = $props();
  const session = $derived(new Session(binder));
  const phase = $derived(session.field.clock.phase);
  let paper: 'report' | 'blanks' | null = $state(null);
  let showsLayouts = $state(false);
  let alertCount = 0;

  useTicks((now) => session.tick(now));
  useMenu({ export: () => (paper = 'report') });

  $effect(() => {
    const notice = { game: GAME, language: settings.current.language, board: session.board };
    void attempt(() => ask('postNotice', notice));
  });

  $effect(() => {
    if (session.alerts.length > alertCount) playSound('alert');
    alertCount = session.alerts.length;
  });

  async function finish(): Promise<void> {
    const question = { title: say(words.finish), text: say(words.finishText), confirm: say(words.finish) };
    if (await confirmation.ask({ ...question, dangerous: true })) await session.enter({ kind: 'finish' });
  }

  const items: MenuItem[] = $derived([
    {
      label: say(showsLayouts ? words.hideLayouts : words.showLayouts),
      icon: Eye,
      run: () => (showsLayouts = !showsLayouts),
    },
    { label: say(words.finish), icon: Flag, disabled: phase === 'over', run: finish },
  ]);
</script>

{#if paper}
  <Paper title="{binder.title} · {say(words[paper])}" onclose={() => (paper = null)}>
    {#if paper === 'report'}<Report {session} />{:else}<Blanks {session} />{/if}
  </Paper>
{:else}
  <BookPage {binder}>
    {#snippet tools()}
      <Button kind="quiet" icon={Monitor} onclick={() => attempt(() => ask('openPublicWindow'))}>
        {say(deskWords.publicWindow)}
      </Button>
      <Button kind="quiet" icon={Grid} onclick={() => (paper = 'blanks')}>{say(words.blanks)}</Button>
      {#if phase !== 'ready'}
        <Button
          kind={phase === 'over' ? 'primary' : 'quiet'}
          icon={FileText}
          onclick={() => (paper = 'report')}
        >
          {say(words.report)}
        </Button>
        <Menu label={say(words.more)} {items} />
      {/if}
    {/snippet}
    {#if phase === 'ready'}<Briefing {session} />{:else}<Tent {session} {showsLayouts} />{/if}
  </BookPage>
{/if}
