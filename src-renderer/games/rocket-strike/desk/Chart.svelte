<script lang="ts">
  import { rangeOf, type PublicBoard } from '../../../../src-worker/rules/rocket-strike/desk/board.ts';
  import { LETTERS } from '../../../../src-worker/rules/rocket-strike/desk/cells.ts';
  import type { Cell } from '../../../../src-worker/rules/rocket-strike/range/grid.ts';
  import type { Range } from '../../../../src-worker/rules/rocket-strike/range/range.ts';
  import type { Seat } from '../../../../src-worker/rules/rules.ts';
  import { say } from '../../../app/language.ts';
  import SideMark from '../../../desk/SideMark.svelte';
  import Grid from '../grid/Grid.svelte';
  import { words } from './words.ts';

  /** One side's grid under its name. It shows only the cells fired at, unless it is given `secrets`. */
  interface Props {
    board: PublicBoard;
    owner: Seat;
    secrets?: Range;
    aim?: readonly Cell[];
    onpick?: (cell: Cell) => void;
  }

  const { board, owner, secrets, aim, onpick }: Props = $props();
  const label = $derived(say(words.gridOf, { name: board.sides[owner].name }));
</script>

<figure>
  <figcaption><SideMark side={owner} /> {label}</figcaption>
  <Grid
    range={secrets ?? rangeOf(board)}
    {owner}
    {label}
    look="plan"
    letters={LETTERS[board.alphabet]}
    showsLayout={secrets !== undefined}
    reach={onpick && ((cell) => [cell])}
    hinted={aim}
    {onpick}
  />
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.25em;
    height: 100%;
  }
  figcaption {
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 550;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
