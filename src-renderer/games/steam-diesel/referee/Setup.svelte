<script lang="ts">
  import {
    createLedger,
    LONGEST_NAME,
    type SupplyLedger,
  } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { SIZE_IDS, type SizeId } from '#worker/games/steam-diesel/rules/map.ts';
  import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import SetupForm from '#renderer/desk/SetupForm.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { seatNames } from '../words/names.ts';
  import { words } from './words.ts';

  const { oncreate }: { oncreate: (ledger: SupplyLedger, title: string) => void } = $props();
  let size: SizeId = $state('36x64');
  let byLots = $state(false);

  const sides = [words.firstPlayer, words.secondPlayer].map((label, seat) => ({
    label,
    usual: seatNames[seat],
  }));
  const sizes = $derived(
    SIZE_IDS.map((id) => ({
      value: id,
      label: id === 'skirmish' ? say(words.skirmish) : id.replace('x', '×'),
    })),
  );

  function create([one, other]: SupplyLedger['names'], title: string): void {
    const swapped = byLots && Math.random() < 1 / 2;
    oncreate(createLedger(swapped ? [other, one] : [one, other], size), title);
  }
</script>

<SetupForm {sides} longestName={LONGEST_NAME} confirm={words.open} onsubmit={create}>
  <Field label={say(words.lots)} note={say(words.lotsNote)}>
    <Switch label={say(words.lots)} checked={byLots} onchange={(checked) => (byLots = checked)} />
  </Field>
  <Field label={say(words.map)} note={say(words.bonusNote, { bonus: STANDARD_RULES.maps[size].bonus })}>
    <Segmented label={say(words.map)} options={sizes} value={size} onchange={(chosen) => (size = chosen)} />
  </Field>
</SetupForm>
