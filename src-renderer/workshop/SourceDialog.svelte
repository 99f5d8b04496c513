<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Design } from '#worker/campaign/design.ts';
  import type { WorkshopRules } from '#worker/workshop/definition.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { sourcesOf, type Source } from './sources.ts';
  import { newKinds, workshopWords as words } from './words.ts';

  /** Asks what something new starts from. */
  interface Props {
    workshop: WorkshopRules;
    kind: Design['kind'];
    onchoose: (design: Design, isBlank: boolean) => Promise<void> | void;
    onclose: () => void;
    /** Asked first. */
    children?: Snippet;
  }

  const { workshop, kind, onchoose, onclose, children }: Props = $props();
  let sources: readonly Source[] = $state.raw([]);
  let chosen = $state(0);

  $effect(() => void attempt(async () => ([sources, chosen] = [await sourcesOf(workshop, kind), 0])));

  async function create(): Promise<void> {
    await onchoose(sources[chosen].make(), chosen === 0);
    onclose();
  }
</script>

<Dialog title={say(newKinds[kind].name)} width={620} {onclose}>
  {@render children?.()}
  <Field label={say(words.startFrom)}>
    <div class="source">
      <Select
        label={say(words.startFrom)}
        options={sources.map(({ label }, value) => ({ value, label }))}
        value={chosen}
        onchange={(value) => (chosen = value)}
      />
    </div>
  </Field>
  {#if kind === 'mission'}<p class="muted">{say(words.positionNote)}</p>{/if}
  {#snippet buttons()}
    <Button onclick={onclose}>{say(common.cancel)}</Button>
    <Button
      kind="primary"
      data-autofocus
      data-testid="create"
      onclick={() => sources.length > 0 && attempt(create)}
    >
      {say(words.create)}
    </Button>
  {/snippet}
</Dialog>

<style>
  .source {
    display: grid;
    width: 380px;
  }
  p {
    font-size: 13px;
  }
</style>
