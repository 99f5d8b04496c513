<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
</script>

<Button kind="quiet" icon={House} label={say(common.home)} onclick={() => router.go()} />
