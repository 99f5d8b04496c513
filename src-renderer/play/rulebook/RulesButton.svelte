<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { hasHouseRules, houseRulesOf, standardRuleset, type Ruleset } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import type { GameUi } from '../game-ui.ts';
  import { playWords } from '../words.ts';
  import { houseWords } from './house-words.ts';
  import HouseRuleList from './HouseRuleList.svelte';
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
    {#if ruleset && hasHouseRules(ui.game.ruleTables, ruleset)}
      <div class="house">
        <h3 class="caption">{say(houseWords.inForce)}</h3>
        <HouseRuleList rules={houseRulesOf(ui.game.ruleTables, ruleset)} />
      </div>
    {/if}
    <ui.Rulebook ruleset={ruleset ?? standardRuleset(ui.game.ruleTables)} />
    <p class="muted"><RulingMark /> {say(playWords.rulingNote)}</p>
  </Dialog>
{/if}

<style>
  .house {
    display: grid;
    gap: 8px;
    padding: 12px 16px;
    border: 1px solid var(--warning);
    border-radius: var(--radius);
  }
</style>
