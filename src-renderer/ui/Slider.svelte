<script lang="ts">
  import { Slider } from 'bits-ui';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    /** The value as it should be spoken. */
    valueText?: string;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, step = 1, valueText, onchange }: Props = $props();
</script>

<Slider.Root
  class="slider"
  type="single"
  thumbPositioning="exact"
  {min}
  {max}
  {step}
  bind:value={() => value, onchange}
>
  <span class="track"><Slider.Range /></span>
  <Slider.Thumb index={0} aria-label={label} aria-valuetext={valueText} />
</Slider.Root>

<style>
  .track {
    position: relative;
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--line-strong);
  }
  :global {
    .slider {
      position: relative;
      display: flex;
      flex: 1;
      align-items: center;
      min-width: 100px;
      min-height: 24px;
      cursor: pointer;

      [data-slider-range] {
        height: 100%;
        border-radius: 2px;
        background: var(--accent);
      }
      [data-slider-thumb] {
        width: 16px;
        height: 16px;
        border-radius: 50%;
        background: var(--accent);
        box-shadow: 0 0 0 3px var(--surface);
      }
    }
  }
</style>
