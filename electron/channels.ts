export const CHANNELS = {
  quit: 'unrun:quit',
  setFullScreen: 'unrun:set-full-screen',
  askFullScreen: 'unrun:ask-full-screen',
  /** The only one that runs from the shell to the page. */
  fullScreen: 'unrun:full-screen',
} as const;
