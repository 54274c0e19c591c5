// What is drawn over the picture, in the stage's px. `pixel` is one CSS px in those.
import { memo, type ReactNode } from 'react';
import type { StageFile } from '../../src/stages/schema.ts';
import { selectShown } from '../../src/store/workshop/desk.ts';
import { sizeOf } from '../../src/workshop/document.ts';
import { endsOf, handlesOf, isWirable, portOf, wirableAt } from '../../src/workshop/gestures.ts';
import { between, itemAt, itemsNamed, itemsOf, middleOf } from '../../src/workshop/items.ts';
import type { Point, Rect } from '../../src/workshop/items.ts';
import { RULERS } from '../../src/workshop/rulers.ts';
import { areaToPlace, footingAt } from '../../src/workshop/snapping.ts';
import { useText } from '../common/Text.tsx';
import { useDeskState } from './desk-context.ts';
import { Badge, pathThrough, Tag } from './shapes.tsx';
import { Thread } from './Thread.tsx';

interface Scaled {
  pixel: number;
}

/** In CSS px: lines closer than this would only fog the picture. */
const FINEST_GRID = 7;

export function Marks(): ReactNode {
  const { x, y, scale } = useDeskState((state) => state.view);
  const file = useDeskState((state) => state.file);
  const grid = useDeskState((state) => state.grid);
  const pixel = 1 / scale;
  const transform = `scale(${scale}) translate(${-x} ${-y})`;
  // Two sheets, so that what follows the pointer does not repaint the rest.
  return (
    <>
      <svg aria-hidden="true">
        <g transform={transform}>
          <Paper file={file} grid={grid} pixel={pixel} />
          <Thread pixel={pixel} />
          <Faults pixel={pixel} />
        </g>
      </svg>
      <svg aria-hidden="true">
        <g transform={transform}>
          <Selection pixel={pixel} />
          <Wiring pixel={pixel} />
          <Pointer pixel={pixel} />
          <Ruler pixel={pixel} />
        </g>
      </svg>
    </>
  );
}

function outlines(areas: readonly Rect[]): string {
  return areas
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join('');
}

/** The grid, a shade over what is outside the stage, and the pieces that the painter leaves out. */
const Paper = memo(function Paper({
  file,
  grid,
  pixel,
}: Scaled & { file: StageFile; grid: number }) {
  const stage = { x: 0, y: 0, ...sizeOf(file) };
  const pitch = grid * Math.ceil((FINEST_GRID * pixel) / (grid || 1));
  let lines = '';
  for (let x = pitch; pitch && x < stage.width; x += pitch) lines += `M${x} 0V${stage.height}`;
  for (let y = pitch; pitch && y < stage.height; y += pitch) lines += `M0 ${y}H${stage.width}`;
  const unseen = itemsOf(file).filter(({ kind }) => kind === 'husk' || kind === 'pads');
  return (
    <>
      <path
        className="mark-outside"
        d={outlines([{ x: -5e4, y: -5e4, width: 1e5, height: 1e5 }, stage])}
      />
      <path className="mark-grid" d={lines} />
      <path className="mark-faint" d={outlines([stage, ...unseen.map(({ area }) => area)])} />
    </>
  );
});

function Faults({ pixel }: Scaled): ReactNode {
  const file = useDeskState((state) => state.file);
  const problems = useDeskState((state) => state.problems);
  const keys = problems.flatMap(({ key }) => key ?? []);
  return itemsNamed(file, keys).map(({ key, area }) => (
    <Badge
      key={key}
      className="fault"
      at={{ x: area.x - 20 * pixel, y: area.y + 10 * pixel }}
      pixel={pixel}
    >
      !
    </Badge>
  ));
}

function Selection({ pixel }: Scaled): ReactNode {
  const file = useDeskState((state) => selectShown(state).file);
  const selection = useDeskState((state) => selectShown(state).selection);
  const isSelecting = useDeskState(
    ({ tool, gesture }) => tool === 'select' || gesture?.type === 'place',
  );
  const items = itemsNamed(file, selection);
  const only = items.length === 1 && isSelecting ? items[0] : undefined;
  const handles = (only ? handlesOf(only, pixel) : []).map(({ at }) => {
    const side = 7 * pixel;
    return { x: at.x - side / 2, y: at.y - side / 2, width: side, height: side };
  });
  return (
    <>
      <path className="mark-selected" d={outlines(items.map(({ area }) => area))} />
      <path className="mark-handle" d={outlines(handles)} />
      {only && (
        <Tag
          className="lit"
          at={{ x: middleOf(only.area).x, y: only.area.y - 26 * pixel }}
          pixel={pixel}
        >
          {`${only.area.width} × ${only.area.height}`}
        </Tag>
      )}
    </>
  );
}

/** The ports that can be taken hold of or dropped on, and the wire in hand. */
function Wiring({ pixel }: Scaled): ReactNode {
  const t = useText();
  const state = useDeskState((all) => all);
  const { gesture, wireFrom, tool, pointer } = state;
  const { file, selection } = gesture?.type === 'wire' ? state : selectShown(state);
  const held =
    gesture?.type === 'wire' ? gesture.item : itemsNamed(file, [`pieces.${wireFrom}`]).at(0);
  const ports = itemsOf(file).filter((item) => {
    if (held) return item.key === held.key || endsOf(held, item);
    const isOffered = tool === 'select' && selection.length === 1 && selection[0] === item.key;
    return (tool === 'wire' || isOffered) && isWirable(item);
  });
  const over = held && wirableAt(file, pointer, pixel);
  const target = over && endsOf(held, over) && portOf(over.area, pixel);
  return (
    <>
      {held && (
        <path className="mark-wire" d={slack(portOf(held.area, pixel), target ?? pointer)} />
      )}
      {ports.map(({ key, area }) => {
        const { x, y } = portOf(area, pixel);
        return (
          <g key={key} className="mark-port">
            <path d={`M${x} ${area.y + area.height}V${y}`} />
            <circle cx={x} cy={y} r={6.5 * pixel} />
          </g>
        );
      })}
      {target && (
        <Tag at={{ x: target.x, y: target.y + 26 * pixel }} pixel={pixel}>
          {t('workshop.dropToWire')}
        </Tag>
      )}
    </>
  );
}

function slack(from: Point, to: Point): string {
  const sag = Math.max(from.y, to.y) + Math.abs(to.x - from.x) / 5;
  return `M${from.x} ${from.y}C${from.x} ${sag} ${to.x} ${sag} ${to.x} ${to.y}`;
}

function Pointer({ pixel }: Scaled): ReactNode {
  const { file, tool, grid, pointer, gesture, dragged } = useDeskState((all) => all);
  let area: Rect | undefined;
  if (gesture)
    area = gesture.type === 'box' && dragged ? between(gesture.from, pointer) : undefined;
  else if (tool === 'select') area = itemAt(itemsOf(file), pointer, 0)?.area;
  else if (tool !== 'wire') area = areaToPlace(file, tool, grid, pointer);
  const arm = 9 * pixel;
  return (
    <>
      {area && <rect className="mark-hover" {...area} />}
      <path
        className="mark-cross"
        d={`M${pointer.x - arm} ${pointer.y}h${2 * arm}m${-arm} ${-arm}v${2 * arm}`}
      />
    </>
  );
}

/** The arc both ways, from the floor under the pointer. */
function Ruler({ pixel }: Scaled): ReactNode {
  const t = useText();
  const { ruler, file, pointer } = useDeskState((all) => all);
  if (!ruler) return null;
  const { points, up, across } = RULERS[ruler];
  const { x, y } = footingAt(file, pointer);
  const arcs = [1, -1].map((way) =>
    pathThrough(points.map((at) => ({ x: x + way * at.x, y: y + at.y }))),
  );
  return (
    <>
      <path className="mark-ruler" d={`${arcs.join('')}M${x + across / 2} ${y}v${-up}`} />
      <Tag at={{ x: x + across / 2, y: y - up - 16 * pixel }} pixel={pixel}>
        {t('workshop.up', { up })}
      </Tag>
      <Tag at={{ x: x + across / 2, y: y + 16 * pixel }} pixel={pixel}>
        {t('workshop.across', { across })}
      </Tag>
    </>
  );
}
