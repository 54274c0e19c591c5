export const progress = {
  'progress.heading': 'Progress',
  'progress.remember': 'Remember my progress',
  'progress.passing': 'Clears, best runs and typed answers last until you close the game.',
  'progress.kept': 'Clears, best runs and typed answers are kept on this device.',
  'progress.turnedOff':
    'Nothing more is stored, and the game will start afresh. What was stored stays until you erase it, and comes back if you turn this on.',
  'progress.refused': 'Storage is refused here, so progress lasts until you close the game.',
  'progress.full': 'Storage is full, so new progress lasts until you close the game.',
  'progress.newer':
    'The stored progress is from a newer version and is left alone. New progress lasts until you close the game.',
  'progress.damaged':
    'The stored progress is damaged and is left alone until you erase it. New progress lasts until you close the game.',
  'progress.rescue': 'Export it to keep it.',
  'progress.file': 'Progress data',
  'progress.export': 'Export',
  'progress.import': 'Import',
  'progress.erase': 'Erase',
  'progress.erase.warning':
    'Erase every clear, best run and typed answer, stored ones too? This cannot be undone.',
  'progress.erase.keep': 'Keep it',
  'progress.erase.go': 'Erase it all',
  'progress.erase.done': 'Your progress has been erased.',
  'progress.erase.refused':
    'This session’s progress is erased, but the stored copy could not be reached.',
  'progress.import.imported': 'The file has been added to your progress.',
  'progress.import.tooLarge': 'That file is over the limit of {limit} MB. Nothing has changed.',
  'progress.import.unreadable': 'That file could not be read. Nothing has changed.',
  'progress.import.newer': 'That file is from a newer version of the game. Nothing has changed.',
  'progress.import.damaged': 'That is not a progress file, or it is damaged. Nothing has changed.',
};
