<script lang="ts">
  import Manacles from '~icons/game-icons/manacles';
  import Wagon from '~icons/game-icons/old-wagon';
  import { menIn } from '#worker/games/battlefield/campaign/warband.ts';
  import type { TroopCount } from '#worker/games/battlefield/rules/army.ts';
  import { enemyOf } from '#worker/games/battlefield/rules/field.ts';
  import { spoilsOf } from '#worker/games/battlefield/rules/spoils.ts';
  import { cartRoomOf } from '#worker/games/battlefield/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import type { Icon } from '#renderer/ui/icon.ts';
  import TroopName from './art/TroopName.svelte';
  import type { BattlefieldSession } from './input/controller.svelte.ts';
  import Scoreboard from './panel/Scoreboard.svelte';
  import { SIDE_NAMES } from './words/screen.ts';
  import { spoilsWords as words } from './words/spoils.ts';

  const { session }: { session: BattlefieldSession } = $props();
  const { prisoners, loot } = $derived(spoilsOf(session.view));
  const winner = $derived(session.outcome?.winner ?? null);
  const { isMission } = $derived(session);
</script>

{#snippet tally(id: string, title: string, Picture: Icon, counts: readonly TroopCount[], note = '')}
  <section data-testid={id}>
    <h3>
      <Picture aria-hidden={true} />{title}
      <b>{menIn(counts)}</b>
    </h3>
    {#each counts as { type, men } (type)}
      <p><TroopName {type} /> <b>{men}</b></p>
    {/each}
    {#if note}<p class="muted note">{note}</p>{/if}
  </section>
{/snippet}

<Scoreboard {session} />
{#if winner === null || prisoners.length === 0}
  <p class="muted">{say(words.noPrisoners)}</p>
{:else if isMission && !session.people.includes(winner)}
  {@render tally('prisoners', say(words.yourMen), Manacles, prisoners, say(words.lostForGood))}
{:else}
  <div class="spoils">
    {#if isMission}
      {@render tally('prisoners', say(words.enemyMen), Manacles, prisoners)}
      {@render tally('captured', say(words.captured), Wagon, prisoners)}
    {:else}
      {@render tally(
        'prisoners',
        say(words.prisonersOf, { side: SIDE_NAMES[enemyOf(winner)] }),
        Manacles,
        prisoners,
      )}
      {@render tally(
        'loot',
        say(words.lootOf, { side: SIDE_NAMES[winner] }),
        Wagon,
        loot,
        say(words.cartLoad, { room: cartRoomOf(session.view) }),
      )}
    {/if}
  </div>
{/if}

<style>
  .spoils {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: 10px;
  }
  section {
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  h3,
  section p {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h3 {
    margin-bottom: 2px;
    color: var(--accent);
    font-size: 14px;
  }
  b {
    margin-left: auto;
  }
  .note {
    font-size: 11px;
  }
</style>
