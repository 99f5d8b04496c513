<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import Die from '../art/Die.svelte';
  import Stop from '../board/Stop.svelte';
  import { words } from '../words/words.ts';
</script>

<h2 class="caption">{say(words.legend)}</h2>
<p><svg viewBox="-24 -24 48 48" aria-hidden="true"><Stop turn={1} /></svg>{say(words.legendStop)}</p>
<p><svg viewBox="-56 -56 112 112" aria-hidden="true"><Die /></svg>{say(words.rollsHere)}</p>
<p><i class="reach"></i>{say(words.inReach)}</p>
<p><i class="blast"></i>{say(words.inBlast)}</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  svg,
  i {
    flex: none;
    width: 18px;
    height: 18px;
  }
  .reach {
    border: 1px solid var(--danger);
    background: repeating-linear-gradient(-45deg, var(--danger) 0 1px, transparent 1px 4px);
  }
  .blast {
    border: 2px solid light-dark(#c85500, #ff9a45);
    background: #ff8a2b40;
  }
</style>
