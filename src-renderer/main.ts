import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import '#renderer/ui/theme.css';
import { mount } from 'svelte';
import { settings } from '#renderer/app/settings.svelte.ts';
import { guardAgainstSlips } from '#renderer/app/slips.ts';
import App from '#renderer/shell/App.svelte';

guardAgainstSlips();
await settings.load();
mount(App, { target: document.body });
