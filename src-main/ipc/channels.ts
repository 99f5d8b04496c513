/** Every call goes through this one channel, by name, so that none can skip the checks. */
export const CALL_CHANNEL = 'four-fronts:call';
export const MENU_CHANNEL = 'four-fronts:menu';
export const OPENED_CHANNEL = 'four-fronts:opened';
