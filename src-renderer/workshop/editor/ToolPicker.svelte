<script lang="ts" generics="Tool extends string">
  import { RadioGroup } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { editorWords as words } from './words.ts';

  /** What a click on the board does. The brackets go through the tools without taking the focus from the board. */
  interface Props {
    tools: readonly { value: Tool; label: string }[];
    value: Tool;
    onchange: (tool: Tool) => void;
    /** About 30 px square. */
    picture: Snippet<[Tool]>;
  }

  const { tools, value, onchange, picture }: Props = $props();
  const index = $derived(tools.findIndex((tool) => tool.value === value));

  function choose(name: string): void {
    const tool = tools.find((candidate) => candidate.value === name);
    if (tool) onchange(tool.value);
  }

  useShortcuts([
    {
      keys: ['[', ']'],
      label: words.toolKeys,
      run: (key) => onchange(tools[(index + (key === '[' ? tools.length - 1 : 1)) % tools.length].value),
    },
  ]);
</script>

<p class="caption">{say(words.tools)}: <span>{tools[index]?.label}</span></p>
<RadioGroup.Root
  class="tool-picker"
  aria-label={say(words.tools)}
  orientation="horizontal"
  bind:value={() => value, choose}
>
  {#each tools as tool (tool.value)}
    <RadioGroup.Item
      value={tool.value}
      aria-label={tool.label}
      title={tool.label}
      data-testid="tool-{tool.value}"
    >
      {@render picture(tool.value)}
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  span {
    color: var(--text);
  }
  :global {
    .tool-picker {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(38px, 1fr));
      gap: 4px;

      button {
        display: grid;
        place-items: center;
        aspect-ratio: 1;
        border-radius: var(--radius);
        background: var(--sunken);
      }
      button:hover {
        box-shadow: inset 0 0 0 1px var(--line-strong);
      }
      button[data-state='checked'] {
        background: var(--raised);
        box-shadow: inset 0 0 0 2px var(--accent);
      }
    }
  }
</style>
