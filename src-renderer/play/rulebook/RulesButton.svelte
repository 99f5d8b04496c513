<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { standardRuleset, type Ruleset } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import type { GameUi } from '../game-ui.ts';
  import { playWords } from '../words.ts';
  import RulingMark from './RulingMark.svelte';

  const { ui, ruleset }: { ui: GameUi; ruleset?: Ruleset } = $props();
  let isOpen = $state(false);
  const open = (): void => void (isOpen = true);

  useMenu({ rules: open });
  useShortcuts([{ keys: ['F1'], label: common.rules, run: open }]);
</script>

<Button kind="quiet" icon={BookOpen} label={say(common.rules)} shortcut="F1" onclick={open} />

{#if isOpen}
  <Dialog title={say(playWords.rulebook, { game: ui.name })} width={940} onclose={() => (isOpen = false)}>
    <ui.Rulebook ruleset={ruleset ?? standardRuleset(ui.game.ruleTables)} />
    <p class="muted"><RulingMark /> {say(playWords.rulingNote)}</p>
  </Dialog>
{/if}
