<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { designTitleOf, ruleHeadersOf } from '#worker/campaign/story.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { houseRulesOf, rulesetIn, writeRuleset } from '#worker/core/ruleset.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import HouseRuleList from '#renderer/play/rulebook/HouseRuleList.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { listDesigns, type SavedDesign } from '../store.ts';
  import EditorFrame from './EditorFrame.svelte';
  import type { OpenDesign } from './open-design.svelte.ts';
  import RuleControl from './RuleControl.svelte';
  import TextBox from './TextBox.svelte';
  import { editorWords as words } from './words.ts';

  const { open }: { open: OpenDesign } = $props();
  const { ruleTables } = $derived(open.ui.game);
  const ruleset = $derived(rulesetIn(ruleTables, ruleHeadersOf(open.design)));
  const table = $derived(ruleTables[ruleset.version - 1]);
  const changes = $derived(houseRulesOf(ruleTables, ruleset));
  const inGrids = $derived(
    open.workshop.grids.flatMap(({ rows, columns }) =>
      Object.keys(rows).flatMap((row) => Object.keys(columns).map((column) => `${row}.${column}`)),
    ),
  );
  const loose = $derived(
    Object.keys(table).filter((name) => !inGrids.includes(name) && table[name].min < table[name].max),
  );
  let saved: readonly SavedDesign[] = $state.raw([]);

  $effect(() => void attempt(async () => (saved = await listDesigns(open.ui.game.id, 'house-rules'))));

  function set(name: string, value: number, stroke?: string): void {
    const changed = { ...ruleset, numbers: { ...ruleset.numbers, [name]: value } };
    open.change({ house: writeRuleset(ruleTables, changed).House ?? '' }, stroke);
  }

  function take(key: string): void {
    const source = saved.find((candidate) => candidate.key === key);
    if (source) open.change({ house: source.design.house, rules: source.design.rules });
  }
</script>

{#snippet control(name: string)}
  <RuleControl
    {name}
    standard={table[name]}
    value={ruleset.numbers[name]}
    onchange={(value) => set(name, value, table[name].isSwitch ? undefined : name)}
  />
{/snippet}

{#snippet list(heading: Phrase, names: readonly string[])}
  {#if names.length > 0}
    <h2 class="caption">{say(heading)}</h2>
    <ul role="list">
      {#each names as name (name)}
        <li>
          <span class="id">{table[name].rule}</span><span class="words">
            {say(table[name].words)}
          </span>{@render control(name)}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<EditorFrame isForm>
  {#snippet main()}
    {#each open.workshop.grids as { heading, rows, columns } (heading)}
      <table class="ruled">
        <thead>
          <tr>
            <th scope="col" class="caption">{say(heading)}</th>
            {#each Object.entries(columns) as [column, name] (column)}<th scope="col" class="muted">
                {say(name)}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each Object.entries(rows) as [row, name] (row)}
            <tr>
              <th scope="row">{say(name)}</th>
              {#each Object.keys(columns) as column (column)}
                <td>
                  {#if `${row}.${column}` in table}{@render control(`${row}.${column}`)}{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
    {@render list(
      words.readings,
      loose.filter((name) => table[name].isSwitch),
    )}
    {@render list(
      words.otherNumbers,
      loose.filter((name) => !table[name].isSwitch),
    )}
  {/snippet}
  {#snippet side()}
    {#if open.design.kind === 'house-rules'}
      <TextBox
        label={say(words.name)}
        text={open.design.name}
        onchange={(name, stroke) => open.change({ name }, stroke)}
      />
    {:else if saved.length > 0}
      {#key open.design}
        <Select
          label={say(words.takeRules)}
          options={[
            { value: '', label: say(words.takeRules) },
            ...saved.map(({ key, design }) => ({ value: key, label: say(designTitleOf(design)) })),
          ]}
          value=""
          onchange={take}
        />
      {/key}
    {/if}
    <h2 class="caption">{say(words.changed)}</h2>
    {#if changes.length === 0}<p class="muted">{say(words.unchanged)}</p>{/if}
    <HouseRuleList rules={changes}>
      {#snippet after({ name, standard })}
        <Button
          kind="quiet"
          size="small"
          icon={RotateCcw}
          label={say(words.reset, { rule: standard.words })}
          onclick={() => set(name, standard.value)}
        />
      {/snippet}
    </HouseRuleList>
    <p class="muted given">{say(words.givenNote)}</p>
  {/snippet}
</EditorFrame>

<style>
  table {
    font-size: 13px;
    text-align: center;
  }
  thead th {
    padding-bottom: 4px;
  }
  th:not(.caption) {
    font-weight: 550;
  }
  td {
    height: 37px;
    padding: 0 2px;
    line-height: 1;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(380px, 1fr));
    gap: 6px 32px;
    font-size: 13px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 30px;
    line-height: 1.25;
  }
  .id {
    flex: none;
    width: 28px;
    color: var(--muted);
    font-size: 11px;
  }
  .words {
    flex: 1;
  }
  .given {
    margin-top: 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
