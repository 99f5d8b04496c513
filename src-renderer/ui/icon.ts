import type { Component } from 'svelte';

/** A Lucide icon, or one from `~icons/game-icons`. */
export type Icon = Component<{ 'aria-hidden'?: boolean; size?: number }>;
