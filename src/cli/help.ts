export const HELP = `UNRUN: a puzzle platformer about rewinding time

Usage:
  unrun [--stage ID] [--browser]   Play. --browser skips Electron
  unrun --stage ID --watch FILE    Show a script being played
  unrun --workshop [--stage ID]    Open the workshop, to make or change a stage
  unrun --serve [--port N]         Serve the game on loopback, and print its address
  unrun --visual-test              Check that the picture is drawn the right way up
  unrun sim ID FILE                Play a script (- is standard input); print the end state
  unrun solution ID                Print a stage's stored solution, as a script
  unrun stages                     List the built-in stages
  unrun export ID                  Print a stage's file
  unrun share ID                   Print a stage's code
  unrun check ID... [--audit]      Play each stage's solution. --audit also hunts for shortcuts
  unrun solve ID                   Print a script that clears a stage
    [--forward] [--seconds N] [--seed N]   Never rewind; give up after N s (60); vary the search
  unrun judge TERMINAL FILE...     Judge Rust answers for ownership, match, iterator or a stage's function
  unrun sound DIR                  Write the music and the effects as WAV files
  unrun --help | --version

ID is a built-in stage's id, a path that ends in .json, or a code (unrun1.…).
With no GPU, --enable-unsafe-swiftshader lets Electron draw in software.

Environment:
  UNRUN_CAPTURE_PATH=shot.png      Write a picture of the window, and exit
  UNRUN_BROWSER=chromium           The browser to use when Electron is not used

Exit status: 0 for success, 1 for a failure, 2 for a mistake in use or a faulty stage.`;
