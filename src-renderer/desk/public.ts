import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import '../ui/theme.css';
import { mount } from 'svelte';
import type { PublicBridge } from '../../src-main/desk/notice.ts';
import PublicPage from './PublicPage.svelte';

declare global {
  interface Window {
    readonly fourFrontsPublic: PublicBridge;
  }
}

mount(PublicPage, { target: document.body });
