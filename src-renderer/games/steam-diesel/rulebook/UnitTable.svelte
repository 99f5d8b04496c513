<script lang="ts">
  import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
  import type { Rules } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import { resourceNames, roleOf, titleOf } from '../words/names.ts';
  import { panelWords } from '../words/panel.ts';

  const { rules }: { rules: Rules } = $props();

  const COLUMNS = ['army', 'points', 'health', 'damage', 'use'] as const;
</script>

<table class="ruled">
  <thead>
    <tr>
      {#each COLUMNS as column (column)}<th scope="col" class="caption">{say(panelWords[column])}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rules.unitTypes as type (type.id)}
      {const { id, points, health, damage, use, resource } = $derived(type)}
      <tr>
        <th scope="row">
          <div>
            <Token {id} seat={WEST} size={30} />{say(titleOf(id))}
            {#if !resource}<span class="muted">{roleOf(type)}</span>{/if}
          </div>
        </th>
        <td>{points}</td>
        <td>{health}</td>
        <td>{damage}</td>
        <td>
          {#if resource}<span style:color="var(--{resource})">
              {say(resourceNames[resource])}: {use}
            </span>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 13px;
    text-align: center;
  }
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 1px 0;
    font-weight: 600;
  }
  .muted {
    font-weight: 400;
  }
</style>
