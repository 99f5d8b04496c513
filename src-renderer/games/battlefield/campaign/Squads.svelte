<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Story } from '#worker/campaign/missions.ts';
  import { LONGEST_NAME, rename } from '#worker/games/battlefield/campaign/roll.ts';
  import { nameOf } from '#worker/games/battlefield/campaign/squad-names.ts';
  import {
    disband,
    priceOfRecruit,
    raise,
    recruit,
    type Warband,
  } from '#worker/games/battlefield/campaign/warband.ts';
  import { mostMenOf } from '#worker/games/battlefield/rules/army.ts';
  import type { BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { TROOP_IDS, TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import NameInput from '#renderer/campaign/NameInput.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { TROOP_ICONS } from '../art/icons.ts';
  import { setupWords } from '../setup/words.ts';
  import { describeService, serviceWords } from './service-words.ts';
  import { campWords as words } from './words.ts';

  interface Props {
    ruleset: BattleRuleset;
    warband: Warband;
    story: Story;
    onchange: (warband: Warband) => void;
  }

  const { ruleset, warband, story, onchange }: Props = $props();

  const BATCHES = [1, 5, Infinity];

  /** A refused name is not kept for mending, since a row has no room for the reason. */
  function renameSquad(index: number, name: string): true {
    const renamed = rename(warband, index, name);
    const refusal = name ? serviceWords.nameTaken : serviceWords.firstNameTaken;
    if (!renamed) toasts.show({ text: say(refusal, { name }), tone: 'error' });
    else if (renamed.squads[index].name !== warband.squads[index].name) onchange(renamed);
    return true;
  }
</script>

<section>
  <h2 class="caption">{say(words.squads)}</h2>
  <ol role="list">
    {#each warband.squads as { type, men, service }, index (index)}
      {const Device = $derived(TROOP_ICONS[type])}
      {const named = $derived({ number: index + 1, name: TROOP_NAMES[type] })}
      <li data-testid="warband-squad">
        <Device class="device" aria-hidden="true" />
        <NameInput
          name={say(nameOf(warband.squads[index]))}
          aria-label={say(serviceWords.nameOfSquad, named)}
          title={say(serviceWords.renameHint)}
          maxlength={LONGEST_NAME}
          onrename={(name) => renameSquad(index, name)}
        />
        <span class="men" style:--full={men / mostMenOf(ruleset, type)}>
          <b>{men}</b>/{mostMenOf(ruleset, type)}
        </span>
        <span class="price muted">{say(words.price, { price: priceOfRecruit(ruleset, warband, type) })}</span>
        {#each BATCHES as count (count)}
          <Button
            size="small"
            aria-label={count === Infinity
              ? say(words.fillSquad, named)
              : say(words.recruit, { ...named, count })}
            data-repeats={count === Infinity ? undefined : ''}
            disabled={recruit(ruleset, warband, index, 1) === warband}
            onclick={() => onchange(recruit(ruleset, warband, index, count))}
          >
            {count === Infinity ? say(words.fill) : `+${count}`}
          </Button>
        {/each}
        <Button
          kind="quiet"
          size="small"
          icon={X}
          label={say(setupWords.remove, named)}
          onclick={() => onchange(disband(ruleset, warband, index))}
        />
        <p class="service muted" data-testid="service">
          <b>{say(TROOP_NAMES[type])}</b> · {describeService(service, story)}
        </p>
      </li>
    {:else}
      <li class="muted">{say(words.noSquads)}</li>
    {/each}
  </ol>
  <h2 class="caption">{say(words.raise)}</h2>
  <div class="types">
    {#each TROOP_IDS as type (type)}
      <Button
        size="small"
        icon={TROOP_ICONS[type]}
        data-testid="raise-{type}"
        disabled={raise(ruleset, warband, type) === warband}
        onclick={() => onchange(raise(ruleset, warband, type))}
      >
        {say(TROOP_NAMES[type])}
        <span class="muted">{priceOfRecruit(ruleset, warband, type)}</span>
      </Button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  ol {
    margin-bottom: 8px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 6px;
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }
  li :global(.device) {
    width: 20px;
    color: var(--accent);
    font-size: 18px;
  }
  li :global(input) {
    flex: 1;
    min-width: 0;
    height: 26px;
    border-bottom: 1px dashed var(--line);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  li :global(input:hover) {
    border-bottom-color: var(--accent);
  }
  .service {
    width: 100%;
    padding-left: 26px;
    font-size: 11.5px;
  }
  .service b {
    font-weight: 600;
  }
  .men {
    width: 70px;
    margin-left: 8px;
    padding-bottom: 3px;
    background: linear-gradient(to right, var(--good) calc(100% * var(--full)), var(--line) 0) bottom / 100%
      3px no-repeat;
    font-variant-numeric: tabular-nums;
  }
  .price {
    width: 62px;
    font-size: 12px;
    text-align: center;
  }
  .types {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px;
  }
</style>
