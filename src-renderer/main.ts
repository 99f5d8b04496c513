import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import './ui/theme.css';
import { mount } from 'svelte';
import { settings } from './app/settings.svelte.ts';
import App from './shell/App.svelte';

await settings.load();
mount(App, { target: document.body });
