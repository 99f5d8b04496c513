<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Eye from '@lucide/svelte/icons/eye';
  import FileText from '@lucide/svelte/icons/file-text';
  import Flag from '@lucide/svelte/icons/flag';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Monitor from '@lucide/svelte/icons/monitor';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Timer from '@lucide/svelte/icons/timer';
  import { untrack } from 'svelte';
  import type { Seat } from '#worker/core/game.ts';
  import type { Journal } from '#worker/games/rocket-strike/referee/journal.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import BookPage from '#renderer/desk/BookPage.svelte';
  import { showInPublic } from '#renderer/desk/public-board.ts';
  import type { OpenBook } from '#renderer/desk/open-book.svelte.ts';
  import Paper from '#renderer/desk/Paper.svelte';
  import { deskWords } from '#renderer/desk/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
  import Menu, { type MenuItem } from '#renderer/ui/Menu.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import Briefing from './Briefing.svelte';
  import MatchTimeDialog from './clock/MatchTimeDialog.svelte';
  import TimesDialog from './clock/TimesDialog.svelte';
  import Console from './Console.svelte';
  import { EventSession } from './event-session.svelte.ts';
  import Hiding from './Hiding.svelte';
  import Blanks from './print/Blanks.svelte';
  import Report from './print/Report.svelte';
  import { useWatch } from './watch.svelte.ts';
  import { clockWords } from './words/clock.ts';
  import { words } from './words/desk.ts';

  const { openBook }: { openBook: OpenBook<Journal> } = $props();
  const session = $derived(new EventSession(openBook));
  const phase = $derived(session.field.clock.phase);
  let paper: 'report' | 'blanks' | null = $state(null);
  let showsLayouts = $state(false);
  let mended: Seat | null = $state(null);
  let dialog: 'times' | 'match-time' | null = $state(null);

  showInPublic(untrack(() => openBook.key));
  useWatch(
    () => session,
    (text) => {
      const areAlertsHidden = paper !== null || mended !== null;
      if (areAlertsHidden) toasts.show({ text });
    },
  );
  useMenu({ export: () => (paper = 'report') });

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
    ...session.plan.names.map((name, side) => ({
      label: say(words.mend, { name }),
      icon: Pencil,
      run: () => (mended = side),
    })),
    { label: say(clockWords.setTime), icon: Clock, run: () => (dialog = 'match-time') },
    { label: say(words.finish), icon: Flag, disabled: phase === 'over', run: finish },
  ]);
</script>

{#if paper}
  <Paper title="{openBook.title} · {say(words[paper])}" onclose={() => (paper = null)}>
    {#if paper === 'report'}<Report {session} />{:else}<Blanks {session} />{/if}
  </Paper>
{:else}
  <BookPage {openBook}>
    {#snippet tools()}
      <Button kind="quiet" icon={Monitor} onclick={() => attempt(() => ask('openPublicWindow'))}>
        {say(deskWords.publicWindow)}
      </Button>
      <Button kind="quiet" icon={Grid} onclick={() => (paper = 'blanks')}>{say(words.blanks)}</Button>
      <Button kind="quiet" icon={Timer} onclick={() => (dialog = 'times')}>{say(clockWords.times)}</Button>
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
    {#if phase === 'ready'}<Briefing {session} />{:else if mended !== null}{#key mended}<Hiding
          {session}
          side={mended}
          onclose={() => (mended = null)}
        />{/key}{:else}<Console {session} {showsLayouts} onsettime={() => (dialog = 'match-time')} />{/if}
  </BookPage>
{/if}
{#if dialog === 'times'}<TimesDialog {session} onclose={() => (dialog = null)} />{/if}
{#if dialog === 'match-time'}<MatchTimeDialog {session} onclose={() => (dialog = null)} />{/if}
