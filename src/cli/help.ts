export const HELP = `UNRUN: a puzzle platformer about rewinding time

Usage:
  unrun [--stage ID] [--browser]   Play. --browser skips Electron
  unrun --serve [--port N]         Serve the game on loopback, and print its address
  unrun --visual-test              Check that the picture is drawn the right way up
  unrun sim ID FILE                Play a script (- is standard input); print the end state
  unrun solution ID                Print a stage's stored solution, as a script
  unrun judge TERMINAL FILE...     Judge Rust answers for ownership, match or iterator
  unrun sound DIR                  Write the music and the effects as WAV files
  unrun --help | --version

ID is 1 to 4 (bonus is 4) or r1 to r12.
With no GPU, --enable-unsafe-swiftshader lets Electron draw in software.

Environment:
  UNRUN_CAPTURE_PATH=shot.png      Write a picture of the window, and exit
  UNRUN_BROWSER=chromium           The browser to use when Electron is not used

Exit status: 0 for success, 1 for a failure, 2 for a mistake in use.`;
