import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import './ui/theme.css';
import { mount } from 'svelte';
import { settings } from './app/settings.svelte.ts';
import { guardAgainstSlips } from './app/slips.ts';
import App from './shell/App.svelte';

guardAgainstSlips();
await settings.load();
mount(App, { target: document.body });
