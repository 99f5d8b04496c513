<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { common } from '../app/words.ts';
  import Button from '../ui/Button.svelte';
</script>

<Button kind="quiet" icon={House} label={say(common.home)} onclick={() => router.go()} />
