<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock-keyhole';
  import LockOpen from '@lucide/svelte/icons/lock-keyhole-open';
  import Play from '@lucide/svelte/icons/play';
  import type { Seat } from '#worker/core/game.ts';
  import { outcomesOf } from '#worker/games/rocket-strike/referee/replay.ts';
  import { say } from '#renderer/app/language.ts';
  import SideName from '#renderer/desk/SideName.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
  import type { EventSession } from './event-session.svelte.ts';
  import Hiding from './Hiding.svelte';
  import Log from './Log.svelte';
  import { words } from './words/desk.ts';

  const { session }: { session: EventSession } = $props();
  let commander: Seat | null = $state(null);
  const struckStart = $derived(
    outcomesOf(session.timeline).findLast(({ deed, struck }) => deed.kind === 'start' && struck),
  );

  async function startAfresh(): Promise<void> {
    const title = say(words.startAfresh);
    const question = { title, text: say(words.startAfreshText), confirm: title, dangerous: true };
    if (await confirmation.ask(question)) await session.enter({ kind: 'start' });
  }
</script>

{#if commander !== null}
  <Hiding {session} side={commander} onclose={() => (commander = null)} />
{:else}
  <div class="briefing">
    <p>{say(words.briefing)}</p>
    {#each session.plan.names as name, side (side)}
      {const isSealed = $derived(session.field.layouts[side] !== null)}
      {const Padlock = $derived(isSealed ? Lock : LockOpen)}
      <section
        class={['card', { sealed: isSealed }]}
        style:--side="var(--seat-{side})"
        data-testid="commander-{side}"
      >
        <h2><SideName {side} {name} /></h2>
        <span class="padlock"><Padlock size={84} strokeWidth={1.25} aria-hidden={true} /></span>
        <span role="status">{say(isSealed ? words.sealed : words.awaited)}</span>
        <Button kind={isSealed ? 'plain' : 'primary'} onclick={() => (commander = side)}>
          {say(isSealed ? words.replaceLayout : words.enterLayout)}
        </Button>
      </section>
    {/each}
    <footer>
      <Button
        kind="primary"
        size="large"
        icon={Play}
        disabled={session.field.layouts.includes(null)}
        data-testid="start-match"
        onclick={() =>
          struckStart ? session.strike(struckStart.index, false) : session.enter({ kind: 'start' })}
      >
        {say(struckStart ? words.putStartBack : words.start)}
      </Button>
      {#if struckStart}<Button size="large" onclick={startAfresh}>{say(words.startAfresh)}</Button>{/if}
    </footer>
    <!-- Only after a start was struck out. -->
    {#if session.timeline.length > 0}<div class="log"><Log {session} /></div>{/if}
  </div>
{/if}

<style>
  .briefing {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 400px));
    place-content: safe center;
    gap: 22px;
    height: 100%;
  }
  p,
  footer {
    grid-column: span 2;
    font-size: 16px;
    text-align: center;
  }
  footer {
    display: flex;
    justify-content: center;
    gap: 10px;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 16px;
    padding: 26px;
  }
  h2 {
    max-width: 100%;
    font-size: 26px;
    line-height: 1.4;
  }
  .padlock {
    display: flex;
    color: var(--line-strong);
  }
  .sealed {
    border-color: var(--side);
  }
  .sealed .padlock {
    color: var(--side);
  }
  .log {
    display: grid;
    grid-column: span 2;
    height: 150px;
  }
</style>
