import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { stageById } from '../../src/stages/index.ts';
import { readStage } from '../../src/stages/read.ts';
import { inStudio } from './studio.ts';

const USAGE = `Captures stages to PNG files, from the source as it stands.

  npx tsx test/capture/main.ts STAGE[@THEME]... --out FOLDER

  STAGE        an id, a stage file, or "title"
  --size WxH   the window, in CSS px (1280x720)
  --ratio N    the pixel ratio (1)
  --seconds N  how long the backdrop has been running (3)
  --ticks N    how far into the stage's solution (0)
  --rewind     holds rewind from there
  --pause      pauses there
  --grey       drops the colour`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    size: { type: 'string', default: '1280x720' },
    ratio: { type: 'string', default: '1' },
    seconds: { type: 'string', default: '3' },
    ticks: { type: 'string', default: '0' },
    rewind: { type: 'boolean', default: false },
    pause: { type: 'boolean', default: false },
    grey: { type: 'boolean', default: false },
  },
});
if (!values.out || positionals.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const { out } = values;
const [width, height] = values.size.split('x').map(Number);
const view = { viewport: { width, height }, deviceScaleFactor: Number(values.ratio) };
await inStudio(view, async (page) => {
  if (values.grey) await page.addStyleTag({ content: 'html { filter: grayscale(1) }' });
  for (const wanted of positionals) {
    await page.evaluate((shot) => window.setUp(shot), {
      stage: await stageNamed(wanted),
      seconds: Number(values.seconds),
      ticks: Number(values.ticks),
      rewind: values.rewind,
      pause: values.pause,
    });
    const file = path.join(out, `${path.basename(wanted).replace('.json', '')}.png`);
    await page.screenshot({ path: file, animations: 'disabled' });
    console.log(file);
  }
});

async function stageNamed(wanted: string) {
  const [name, theme] = wanted.split('@');
  if (name === 'title') return undefined;
  const { stage, faults } = name.endsWith('.json')
    ? readStage(await readFile(name, 'utf8'))
    : { stage: stageById(name), faults: [] };
  if (!stage) throw new Error(`${name} has faults: ${JSON.stringify(faults)}`);
  if (theme) return { ...stage.file, theme };
  return stage.id === name ? name : stage.file;
}
