export const solver = {
  'solve.searching': 'searching: {ticks} ticks played, {positions} positions',
  'solve.shortening': 'found a clear, and is shortening it: {lines} lines',
  'solve.nothing':
    'found no clear: it played {ticks} ticks, through {positions} positions and {situations} settings of the pieces. There may still be one',
  'solve.nothingForward':
    'found no clear without rewinding: it played {ticks} ticks, through {positions} positions and {situations} settings of the pieces. There may still be one',

  'audit.check.solution': 'solution',
  'audit.check.traps': 'traps',
  'audit.check.luck': 'luck',
  'audit.check.rewind': 'rewind matters',
  'audit.check.idea': 'the idea matters',
  'audit.check.deadEnds': 'dead ends',

  'audit.solution.ok':
    'it clears, also with any one step {slack} ticks longer or shorter, or a late start',
  'audit.solution.none': 'the file has no solution',
  'audit.solution.fails': 'the solution does not clear the stage',
  'audit.solution.late': 'the solution fails if it starts {slack} ticks late',
  'audit.solution.tight': 'the solution fails if step {step}, `{line}`, lasts {ticks} ticks',
  'audit.traps.ok': 'each trap ends as the file says',
  'audit.traps.none': 'the file has no trap',
  'audit.traps.ends': 'trap {trap} does not end as the file says',
  'audit.traps.clears': 'trap {trap} clears the stage',
  'audit.traps.noTerminal': 'trap {trap} gives an answer with no terminal within reach',
  'audit.luck.ok': '{clears} of {runs} random runs cleared it, and no trap does with idling put in',
  'audit.luck.random': '{clears} of {runs} random runs cleared it, and at most {allowed} may',
  'audit.luck.idle': 'trap {trap} clears the stage with {ticks} ticks of idling put in',
  'audit.rewind.ok': 'the solver found no clear without rewinding, in {ticks} ticks',
  'audit.rewind.needless': 'it can be cleared without rewinding',
  'audit.idea.ok': 'the solver found no clear that avoids the idea, in {ticks} ticks',
  'audit.idea.none': 'the file states no idea',
  'audit.idea.atStart':
    'the idea already holds at the start, so it says nothing of the way through',
  'audit.idea.unused': 'the idea never holds while the solution plays',
  'audit.idea.avoided': 'it can be cleared without the idea ever holding',
  'audit.deadEnds.ok': 'none was announced on the way to any clear ({clears} played)',
  'audit.deadEnds.none': 'no clear was found to play',
  'audit.deadEnds.false': 'a dead end is announced on tick {tick} of a run that goes on to clear',
};
