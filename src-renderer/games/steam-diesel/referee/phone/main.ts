import '#renderer/ui/theme.css';
import '#renderer/games/steam-diesel/palette.css';
import './phone.css';
import { mount } from 'svelte';
import { guardAgainstSlips } from '#renderer/app/slips.ts';
import { guardAgainstDoubleTaps } from './double-taps.ts';
import Phone from './Phone.svelte';

guardAgainstDoubleTaps();
guardAgainstSlips();
mount(Phone, { target: document.body });
