/** Query options for whatever should refresh by itself. It rests while the tab is hidden. */
export const LIVE = { refetchInterval: 20_000 };
