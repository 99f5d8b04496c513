import type { Component } from 'svelte';
import type { Route } from '#renderer/app/routes.ts';
import CampaignScreen from '#renderer/campaign/CampaignScreen.svelte';
import DeskScreen from '#renderer/desk/DeskScreen.svelte';
import PlayerScreen from '#renderer/players/page/PlayerScreen.svelte';
import PracticeScreen from '#renderer/puzzles/PracticeScreen.svelte';
import PuzzleScreen from '#renderer/puzzles/PuzzleScreen.svelte';
import PuzzlesScreen from '#renderer/puzzles/PuzzlesScreen.svelte';
import DesignScreen from '#renderer/workshop/DesignScreen.svelte';
import WorkshopScreen from '#renderer/workshop/WorkshopScreen.svelte';
import Home from './home/Home.svelte';
import DeletedScreen from './library/DeletedScreen.svelte';
import Library from './library/Library.svelte';
import NewCampaignScreen from './NewCampaignScreen.svelte';
import PlayScreen from './PlayScreen.svelte';
import SettingsScreen from './SettingsScreen.svelte';
import SetupScreen from './SetupScreen.svelte';

/** It is given the rest of the address, and is made anew whenever the address changes. */
type Screen = Component<{ path: readonly string[] }> | Component;

const screens: Readonly<Record<Route, Screen>> = {
  library: Library,
  deleted: DeletedScreen,
  record: PlayerScreen,
  settings: SettingsScreen,
  new: SetupScreen,
  play: PlayScreen,
  campaigns: NewCampaignScreen,
  campaign: CampaignScreen,
  workshop: WorkshopScreen,
  design: DesignScreen,
  desk: DeskScreen,
  puzzles: PuzzlesScreen,
  puzzle: PuzzleScreen,
  practice: PracticeScreen,
};

export function screenAt(name: string): Screen {
  return Object.hasOwn(screens, name) ? screens[name as Route] : Home;
}
