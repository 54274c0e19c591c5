export const stages = {
  'stage.1.name': 'FIRST TOUCH',
  'stage.1.nudge': 'The gate takes power from the crystal, but only while time runs backwards.',
  'stage.1.insight':
    'Touch the crystal, then rewind for a little over a second. The gate latches, and stays open.',
  'stage.2.name': 'FREE FALL',
  'stage.2.nudge': 'The drop only looks one-way.',
  'stage.2.insight':
    'Fall, touch the crystal, and rewind until you are upstairs again. Then jump the hole.',
  'stage.3.name': 'ABOUT TURN',
  'stage.3.nudge': 'Start by running away from the exit.',
  'stage.3.insight':
    'Fetch the crystal on the right. Rewinding both carries you back and opens the gate on the left.',
  'stage.4.name': 'SOURCE',
  'stage.4.nudge':
    'Touching this crystal does nothing. Its wires lead to the terminals, and each terminal has hints of its own.',
  'stage.4.insight':
    'You need no Rust: a terminal’s third hint offers answers to pick from. With all three accepted, rewind to open the gate.',
  'stage.r1.name': 'AIRLOCK',
  'stage.r1.nudge': 'You need to be inside when the doors swap, and the lever is outside.',
  'stage.r1.insight':
    'Walk into the chamber first. Come out, pull the lever, and rewind to when you were inside.',
  'stage.r2.name': 'PHASE',
  'stage.r2.nudge':
    'However long you wait, they never open together. Watch both dials while you rewind.',
  'stage.r2.insight':
    'One clock goes back while the other goes on. Rewind for about a second, until the hands agree.',
  'stage.r3.name': 'FREIGHT',
  'stage.r3.nudge': 'The wall needs the crate, and nothing here goes up. Not forwards, at least.',
  'stage.r3.insight':
    'Drop the slab, follow it, and push the crate onto it. Rewound, its fall is a lift.',
  'stage.r4.name': 'TWICE',
  'stage.r4.nudge':
    'The middle lamp is already right. How could you cross its wire an even number of times and still end up past it?',
  'stage.r4.insight':
    'Rewinding through a wire does not trip it. Cross the middle one, rewind over it alone, and cross it again.',
  'stage.r5.name': 'EDGE',
  'stage.r5.nudge': 'A swap takes your floor away, unless you are not using it.',
  'stage.r5.insight':
    'Tap rewind in mid-jump. At the end, jump through the high rung and make it solid beneath you.',
  'stage.r6.name': 'DIRTY BIT',
  'stage.r6.nudge':
    'Walking out always makes the bits equal. Could the lever change while you are outside?',
  'stage.r6.insight':
    'Step outside first. Go in, pull, and walk out. Then rewind past the pull, to when you first stood outside.',
  'stage.r7.name': 'ORPHAN',
  'stage.r7.nudge': 'No jump is long enough. Fail anyway, and see what you leave behind.',
  'stage.r7.insight': 'Jump, land on the spikes, and rewind. Your husk is a stepping stone.',
  'stage.r8.name': 'SHIELD',
  'stage.r8.nudge': 'A husk stops the beam. Where would you like it stopped?',
  'stage.r8.insight':
    'Fall as close to the emitter as you can, and rewind. Then drop in behind the husk.',
  'stage.r9.name': 'USE AFTER FREE',
  'stage.r9.nudge':
    'A new husk deletes the old one, but not the jump that you made from it. And who says that you must die first?',
  'stage.r9.insight':
    'Leap from the husk, rewind only into that leap, and land on the new one. For height, rewind while you are still falling.',
  'stage.r10.name': 'READ BACKWARDS',
  'stage.r10.nudge': 'A rewind meets the last thing that you did first.',
  'stage.r10.insight':
    'Stand on 3, then 2, then 1, walking under the others. Then rewind through it all without letting go.',
  'stage.r11.name': 'TREAD WATER',
  'stage.r11.nudge': 'Keep an eye on the plate while you rewind.',
  'stage.r11.insight':
    'The plate fills during a rewind too. Stand, rewind to just after you landed, stand again, then rewind out.',
  'stage.r12.name': 'COMMIT',
  'stage.r12.nudge': 'The crystal throws you back to the dashed outline. Where is that now?',
  'stage.r12.insight':
    'Go through the door, and wait until the outline has followed you. What the timeline forgets cannot be undone.',
};
