import '@fontsource-variable/alegreya';
import '@fontsource-variable/inter';
import '#renderer/ui/theme.css';
import { mount } from 'svelte';
import type { PublicBridge } from '#worker/protocol/bridge.ts';
import PublicPage from './PublicPage.svelte';

declare global {
  interface Window {
    readonly fourFrontsPublic: PublicBridge;
  }
}

mount(PublicPage, { target: document.body });
