<script lang="ts">
  import type { Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { PLACES, type Entry } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { say } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import { siteIcons } from './icons.ts';
  import { placeNames, words } from './words.ts';

  /** A longer name is set smaller, to fit its button whole. */
  const LONG_NAME = 20;
  const WIDE_NAME = 7;

  interface Props {
    accounts: Accounts;
    names: readonly string[];
    oncapture: (entry: Entry) => void;
  }

  const { accounts, names, oncapture }: Props = $props();
</script>

<section class="card">
  <header>
    <h2 class="caption">{say(words.sites)}</h2>
    <p class="muted">{say(words.sitesNote)}</p>
  </header>
  {#each PLACES as place (place)}<p class="place muted" aria-hidden="true">{say(placeNames[place])}</p>{/each}
  {#each accounts.sites as { resource, place, owner } (resource + place)}
    {const Icon = $derived(siteIcons[resource])}
    {const ownerName = $derived(owner === null ? say(words.neutral) : names[owner])}
    <button
      type="button"
      class={{ owned: owner !== null }}
      style:--side={owner === null ? null : `var(--seat-${owner})`}
      aria-label="{say(words.site, { resource, place: placeNames[place] })}: {ownerName}"
      onclick={() => oncapture({ kind: 'capture', resource, place })}
    >
      <span class="icon" style:color="var(--{resource})"><Icon aria-hidden={true} /></span>
      <span class={['owner', { long: ownerName.length > LONG_NAME, wide: ownerName.length > WIDE_NAME }]}>
        {ownerName}
      </span>
      {#if owner !== null}<SideMark side={owner} />{/if}
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto 1fr 1fr / repeat(5, minmax(0, 1fr));
    gap: 6px 8px;
    padding: 12px 16px 14px;
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: space-between;
  }
  p {
    font-size: 12px;
  }
  .place {
    text-align: center;
  }
  .place::first-letter {
    text-transform: uppercase;
  }
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 10px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 13px;
  }
  .owned {
    border: 1px solid var(--side);
    background: color-mix(in srgb, var(--surface), var(--side) 12%);
    color: var(--text);
    font-weight: 550;
  }
  button:hover {
    border-color: var(--accent);
    background: var(--raised);
  }
  .icon :global(svg) {
    display: block;
    width: 28px;
    height: 28px;
  }
  .owner {
    flex: 1;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button:has(.long) {
    gap: 4px;
    padding-inline: 6px;
  }
  .long {
    font-size: 10px;
  }
  /* On a phone it is cut short, since a name broken over three lines cannot be read. */
  :global(.phone) .wide {
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The table's length runs down the screen. */
  :global(.phone) {
    section {
      grid-auto-flow: column;
      grid-template: auto repeat(5, 1fr) / auto repeat(2, minmax(0, 1fr));
      gap: 4px 6px;
      padding: 6px 8px 8px;
    }
    header {
      grid-row: 1;
    }
    h2 {
      display: none;
    }
    .place {
      align-self: center;
      text-align: left;
    }
    button {
      gap: 4px;
      padding: 2px 6px;
    }
    .owner {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }
</style>
