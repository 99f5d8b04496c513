<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Square from '@lucide/svelte/icons/square';
  import { untrack } from 'svelte';
  import { designTitleOf, missionNameOf } from '#worker/campaign/story.ts';
  import { LEVEL_NAMES, LEVELS, type Level } from '#worker/protocol/levels.ts';
  import { comparisonOf, subjectOf, USUAL_TESTER, type Subject } from '#worker/workshop/playtest.ts';
  import { pairsIn } from '#worker/workshop/report.ts';
  import { missionAlone } from '#worker/workshop/starts.ts';
  import { attempt, describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Progress from '#renderer/ui/Progress.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import EditorFrame from '../editor/EditorFrame.svelte';
  import type { OpenDesign } from '../editor/open-design.svelte.ts';
  import { refuseFlawed, type Start } from '../play.ts';
  import GameList from './GameList.svelte';
  import { Playtest, playtests, runningPlaytest, watched } from './playtests.svelte.ts';
  import Report from './Report.svelte';
  import { playtestWords as words } from './words.ts';

  const SAMPLES = [10, 50, 200];
  /** As the arena's, so that both give one report. */
  const SEED = 1;

  const { open, onwatch }: { open: OpenDesign; onwatch: (game: Start) => void } = $props();
  const { design, index, ui } = $derived(open);
  const workshop = $derived(open.workshop.rules);
  const key = $derived(`${open.key} ${open.missionId}`);
  const playtest = $derived(playtests.get(key));
  const running = $derived(runningPlaytest());
  const pairs = $derived(playtest ? pairsIn(playtest.findings, comparisonOf(workshop, playtest.plan)) : []);
  let level: Level = $state(untrack(() => playtest?.plan.level ?? USUAL_TESTER));
  let games: number = $state(untrack(() => playtest?.plan.games ?? SAMPLES[1]));

  const substanceOf = ({ headers, mission }: Subject): string =>
    JSON.stringify([
      headers,
      mission?.seat,
      mission?.opponent,
      mission?.feats.map((feat) => ({ ...feat, text: null })),
    ]);

  $effect(() => {
    watched.key = key;
    return () => (watched.key = '');
  });

  async function start(): Promise<void> {
    const isMission = design.kind !== 'house-rules';
    if (isMission)
      refuseFlawed({ ui, workshop: open.workshop, design: missionAlone(workshop, design, index) });
    const title = say(isMission ? missionNameOf(design, index) : designTitleOf(design));
    running?.cancel();
    const started = new Playtest(
      workshop,
      { ...subjectOf(workshop, design, index), level, games, seed: SEED },
      title,
    );
    playtests.set(key, started);
    await started.ended;
    if (started.status === 'done' && playtests.get(watched.key) !== started)
      toasts.show({ text: say(words.finished, { title }) });
  }
</script>

<EditorFrame isForm>
  {#snippet main()}
    {#if playtest && pairs.length > 0}
      <Report {ui} {workshop} {playtest} />
    {:else}
      <div class="empty muted"><FlaskConical size={44} aria-hidden="true" />{say(words.empty)}</div>
    {/if}
  {/snippet}
  {#snippet side()}
    <p class="muted">{say(design.kind === 'house-rules' ? words.aboutRules : words.aboutMission)}</p>
    <Field label={say(words.level)}>
      <Select
        label={say(words.level)}
        options={LEVELS.map((value) => ({ value, label: say(LEVEL_NAMES[value]) }))}
        value={level}
        onchange={(chosen) => (level = chosen)}
      />
    </Field>
    <Field label={say(words.games)}>
      <Segmented
        label={say(words.games)}
        options={SAMPLES.map((value) => ({ value, label: String(value) }))}
        value={games}
        onchange={(chosen) => (games = chosen)}
      />
    </Field>
    {#if playtest?.status === 'running'}
      {const { games: wanted } = $derived(playtest.plan)}
      <Button icon={Square} data-testid="stop-playtest" onclick={() => playtest.cancel()}>
        {say(words.stop)}
      </Button>
      <Progress label={say(words.progress)} value={pairs.length / wanted} />
      <p class="muted">
        {say(pairs.length < wanted ? words.played : words.climbing, { done: pairs.length, games: wanted })}
      </p>
    {:else}
      <Button kind="primary" icon={FlaskConical} data-testid="start-playtest" onclick={() => attempt(start)}>
        {say(words.start)}
      </Button>
      {#if running}<p class="muted">{say(words.otherRunning, { title: running.title })}</p>{/if}
      {#if playtest?.status === 'cancelled'}<p class="muted">{say(words.stopped)}</p>{/if}
      {#if playtest?.status === 'failed'}<p class="failed" role="alert">
          {describeError(playtest.failure)}
        </p>{/if}
    {/if}
    {#if playtest && substanceOf(playtest.plan) !== substanceOf(subjectOf(workshop, design, index))}
      <p class="outdated" data-testid="outdated">{say(words.outdated)}</p>
    {/if}
    {#if playtest && pairs.length > 0}<GameList {ui} {workshop} {playtest} {pairs} {onwatch} />{/if}
  {/snippet}
</EditorFrame>

<style>
  p {
    font-size: 13px;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 12px;
    margin-top: 28vh;
  }
  .outdated {
    color: var(--warning);
  }
  .failed {
    color: var(--danger);
  }
</style>
