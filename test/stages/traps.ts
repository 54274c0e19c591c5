import type { StageId } from '../../src/stages/index.ts';

/** What each stage invites a player to try first. `; ` stands for a new line. */
export const TRAPS: Record<StageId, string> = {
  '1': 'right 40; right+jump 150; right+jump 200',
  '2': 'right 55; right+jump 100; rewind 80; right+jump 200',
  '3': 'left 60; rewind 60; left 72; left+jump 200',
  '4': 'right 70; right+jump 230; rewind 80; right 200',
  r1: 'left 25; left+jump 60; right 300',
  r2: 'right 100; wait 140; right 160',
  r3: 'left 35; right 185; left 70; left+jump 50; right 125; right+jump 45; right+jump 45',
  r4: 'right 250; rewind 250; right 270',
  r5: 'right 18; right+jump 46; wait 20; rewind 6; wait 10; right+jump 200',
  r6: 'left 65; right 140; rewind 210; right 230',
  r7: 'right 75; right+jump 200',
  r8: 'right 150; rewind 100; right 330',
  r9: 'right 44; right+jump 70; rewind 80; right 33; right+jump 52; right+jump 70; rewind 200; right 44; right+jump 200',
  r10: 'right 80; right+jump 36; wait 15; left 12; left+jump 40; wait 20; right 110; right+jump 40; rewind 270; right 300',
  r11: 'right 60; wait 800; rewind 300; right 48; right+jump 180',
  r12: 'right 150; wait 100; right 300',
};
