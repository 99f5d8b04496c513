<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Flag from '@lucide/svelte/icons/flag';
  import Swords from '@lucide/svelte/icons/swords';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { missionNameOf } from '#worker/campaign/story.ts';
  import { flawsOfMission } from '#worker/workshop/flaws.ts';
  import { onMap } from '#worker/workshop/routes.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import RouteMap, { type Stop } from '#renderer/campaign/RouteMap.svelte';
  import { ARROWS } from '#renderer/ui/input.ts';
  import type { OpenDesign } from './open-design.svelte.ts';
  import { editorWords as words } from './words.ts';

  /** In percent of the map. */
  const KEY_STEP = 2;
  /** In pixels. A hand that shakes less than this has only clicked. */
  const LEAST_DRAG = 4;

  /** A campaign's map on which its missions are chosen and moved. */
  const { open }: { open: OpenDesign } = $props();
  const { design } = $derived(open);
  let drag: { readonly from: PointerEvent; readonly at: Stop['at']; isUnderWay: boolean } | null = null;

  const flawed = $derived(
    design.missions.map((_, index) =>
      flawsOfMission(open.workshop.rules, design, index).some(({ isWarning }) => !isWarning),
    ),
  );
  const stops = $derived(
    design.missions.map((mission, index): Stop & { index: number } => ({
      ...mission,
      index,
      standing: flawed[index] ? 'flawed' : 'open',
      icon: flawed[index] ? CircleAlert : index === 0 ? Flag : Swords,
    })),
  );

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const map = event.currentTarget.parentElement?.getBoundingClientRect();
    if (!drag || !map) return;
    const [right, down] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
    drag.isUnderWay ||= Math.hypot(right, down) >= LEAST_DRAG;
    if (drag.isUnderWay)
      open.changeMission(
        { at: onMap(drag.at[0] + (100 * right) / map.width, drag.at[1] + (100 * down) / map.height) },
        drag,
      );
  }

  const handle = ({ id, at }: Stop): HTMLButtonAttributes => ({
    onclick: () => (open.missionId = id),
    onpointerdown(event) {
      open.missionId = id;
      drag = { from: event, at, isUnderWay: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onpointermove: follow,
    onlostpointercapture: () => (drag = null),
    onkeydown(event) {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      const [right, down] = ARROWS[event.key];
      event.preventDefault();
      open.missionId = id;
      open.changeMission({ at: onMap(at[0] + KEY_STEP * right, at[1] + KEY_STEP * down) }, 'arrows');
    },
  });

  useShortcuts([{ keys: Object.keys(ARROWS), label: words.moveKeys }]);
</script>

{#if open.ui.campaign}
  <RouteMap
    Backdrop={open.ui.campaign.Backdrop}
    {stops}
    {handle}
    chosen={open.mission.id}
    routeOf={(from) => (from.id === open.mission.id ? 'won' : 'open')}
  >
    {#snippet label({ index, standing })}
      {say(missionNameOf(design, index))}
      {#if index === 0}<span class="spoken-only">, {say(words.start)}</span>{/if}
      {#if standing === 'flawed'}<span class="spoken-only">, {say(words.needsMending)}</span>{/if}
    {/snippet}
  </RouteMap>
{/if}
