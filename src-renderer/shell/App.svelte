<script lang="ts">
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand, useMenu } from '#renderer/app/menu.svelte.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { runShortcut, useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Watcher from '#renderer/desk/Watcher.svelte';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import Confirmation from '#renderer/ui/Confirmation.svelte';
  import Failure from '#renderer/ui/Failure.svelte';
  import Toasts from '#renderer/ui/Toasts.svelte';
  import AboutDialog from './AboutDialog.svelte';
  import Importer from './Importer.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import ProblemDialog from './ProblemDialog.svelte';
  import { screenAt } from './screens.ts';
  import Sizing from './Sizing.svelte';
  import { shellWords } from './words.ts';

  let dialog: 'keys' | 'about' | 'problem' | null = $state(null);
  const Screen = $derived(screenAt(router.path[0]));

  window.fourFronts.onMenu(runMenuCommand);
  useMenu({
    home: () => router.go(),
    library: () => router.go('library'),
    settings: () => router.go('settings'),
    language: () =>
      attempt(() => settings.change({ language: settings.current.language === 'en' ? 'ru' : 'en' })),
    theme: () => attempt(() => settings.change({ theme: settings.isDark ? 'light' : 'dark' })),
    keys: () => (dialog = 'keys'),
    about: () => (dialog = 'about'),
    problem: () => (dialog = 'problem'),
  });
  useShortcuts([{ keys: ['?'], label: shellWords.listKeys, run: () => (dialog = 'keys') }]);

  $effect(() => void roster.load());

  $effect(() => {
    const root = document.documentElement;
    root.lang = settings.current.language;
    root.style.colorScheme = settings.isDark ? 'dark' : 'light';
    root.style.setProperty('--tempo', String(settings.tempo));
    document.title = say(common.appName);
  });
</script>

<svelte:window onkeydown={runShortcut} />

{#key router.path}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if roster.isLoaded}<Screen path={router.path.slice(1)} />{/if}
    {#snippet failed(error)}<Failure title={shellWords.screenFailed} {error} />{/snippet}
  </svelte:boundary>
{/key}

{#if dialog === 'keys'}<KeysDialog onclose={() => (dialog = null)} />{/if}
{#if dialog === 'about'}<AboutDialog onclose={() => (dialog = null)} />{/if}
{#if dialog === 'problem'}<ProblemDialog onclose={() => (dialog = null)} />{/if}
<Sizing />
<Watcher />
<Importer />
<Confirmation />
<Toasts />
