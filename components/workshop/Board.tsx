import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { nextGrid, nextRuler } from '../../src/store/workshop/commands.ts';
import type { Desk, DeskState } from '../../src/store/workshop/desk.ts';
import { redoEdit, undoEdit } from '../../src/store/workshop/editing.ts';
import { showDialog } from '../../src/store/workshop/library.ts';
import { cancelGesture, pointTo, press, release } from '../../src/store/workshop/pointing.ts';
import { fit, pan, setBoard, zoom, zoomOnMiddle } from '../../src/store/workshop/view.ts';
import type { TextKey } from '../../src/text/index.ts';
import { gestureAt } from '../../src/workshop/gestures.ts';
import { itemsNamed, type Point } from '../../src/workshop/items.ts';
import { Button } from '../common/Button.tsx';
import { useText } from '../common/Text.tsx';
import './Board.css';
import { useDesk, useDeskState } from './desk-context.ts';
import { Marks } from './Marks.tsx';
import { saveStageFile } from './ShareDialog.tsx';
import { ZOOM_STEP } from './shortcuts.ts';
import { aboutOf, wordFor } from './words.ts';

/** The wheel's travel, in CSS px, that zooms by one step. A mouse's notch counts as no more. */
const WHEEL_PER_ZOOM = 30;

export function Board(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const surface = useRef<HTMLDivElement>(null);
  const cursor = useDeskState(cursorOf);
  useEffect(() => attachSurface(desk, surface.current!), [desk]);

  const placeOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const { x, y, scale } = desk.store.getState().view;
    return { x: x + (clientX - left) / scale, y: y + (clientY - top) / scale };
  };
  const onDown = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.button === 0) press(desk, placeOf(event), event.shiftKey);
  };
  const onMove = (event: PointerEvent): void => {
    // Any button but the first drags the view.
    if (event.buttons > 1) pan(desk, { x: -event.movementX, y: -event.movementY });
    else pointTo(desk, placeOf(event), event.altKey);
  };

  return (
    <section className="board" aria-label={t('workshop.board')}>
      <BoardKeys />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions */}
      <div
        ref={surface}
        className="board-surface"
        role="application"
        aria-label={t('workshop.boardKeys')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Keys steer it.
        tabIndex={0}
        style={{ cursor }}
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={({ shiftKey }) => release(desk, shiftKey)}
        onContextMenu={(event) => event.preventDefault()}
        onPointerCancel={() => cancelGesture(desk)}
      >
        <Marks />
      </div>
      <BoardNote />
    </section>
  );
}

function attachSurface(desk: Desk, surface: HTMLElement): () => void {
  const sizes = new ResizeObserver(() =>
    setBoard(desk, { width: surface.clientWidth, height: surface.clientHeight }),
  );
  // A trackpad's pinch comes as the wheel with Ctrl. React's listener could not stop the page zooming.
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const steps = Math.min(Math.max(-event.deltaY / WHEEL_PER_ZOOM, -1), 1);
    if (event.ctrlKey || event.metaKey) zoom(desk, ZOOM_STEP ** steps);
    else pan(desk, { x: event.deltaX, y: event.deltaY });
  };
  sizes.observe(surface);
  surface.addEventListener('wheel', onWheel, { passive: false });
  surface.focus();
  return () => {
    sizes.disconnect();
    surface.removeEventListener('wheel', onWheel);
  };
}

function cursorOf(state: DeskState): string {
  const gesture =
    state.gesture ?? gestureAt(state, state.tool, state.pointer, 1 / state.view.scale);
  if (gesture.type !== 'resize')
    return { place: 'crosshair', move: 'move', wire: 'grab', box: 'default' }[gesture.type];
  const { x, y } = gesture.side;
  return `${['n', '', 's'][y + 1]}${['w', '', 'e'][x + 1]}-resize`;
}

function BoardKeys(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const grid = useDeskState((state) => state.grid);
  const ruler = useDeskState((state) => state.ruler);
  const keys: [string, string, (desk: Desk) => void][] = [
    ['G', grid ? t('workshop.grid', { grid }) : t('workshop.noGrid'), nextGrid],
    ['J', t(`workshop.ruler.${ruler ?? 'none'}`), nextRuler],
    ['Z', t('workshop.undo'), undoEdit],
    ['Y', t('workshop.redo'), redoEdit],
    ['+', t('workshop.zoomIn'), () => zoomOnMiddle(desk, ZOOM_STEP)],
    ['−', t('workshop.zoomOut'), () => zoomOnMiddle(desk, 1 / ZOOM_STEP)],
    ['0', t('workshop.fit'), fit],
    ['?', t('workshop.keys'), () => showDialog(desk, 'keys')],
  ];
  return (
    <div className="board-keys">
      {keys.map(([key, label, act]) => (
        <Button key={key} className="bare" title={label} onPress={() => act(desk)}>
          <kbd>{key}</kbd> <span>{label}</span>
        </Button>
      ))}
    </div>
  );
}

function adviceOf({ tool, wireFrom, past, draft }: DeskState): TextKey | undefined {
  if (wireFrom !== undefined) return 'workshop.advice.otherEnd';
  if (tool === 'wire' || tool === 'solid') return `workshop.advice.${tool}`;
  if (tool !== 'select') return 'workshop.advice.place';
  return past.length === 0 && draft.seen === undefined ? 'workshop.advice.start' : undefined;
}

/** The one thing most worth saying, and for a screen reader what is selected. */
function BoardNote(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const saveProblem = useDeskState((state) => state.saveProblem);
  const notice = useDeskState((state) => state.notice);
  const advice = useDeskState(adviceOf);
  const about = useDeskState(({ tool }) => (tool === 'solid' ? undefined : aboutOf(t, tool)));
  const spoken = useDeskState(({ file, selection }) => {
    if (selection.length !== 1) return t('workshop.selected', { count: selection.length });
    const [item] = itemsNamed(file, selection);
    return item && `${wordFor(t, 'kind', item.kind)} ${Object.values(item.area).join(', ')}`;
  });
  return (
    <div className="board-notes" aria-live="polite">
      {saveProblem && (
        <p className="problem">
          {t(`workshop.storage.${saveProblem}`)}{' '}
          <Button onPress={() => saveStageFile(desk.store.getState().file, t)}>
            {t('workshop.saveFile')}
          </Button>
        </p>
      )}
      {notice && <p className="board-notice">{t(notice.text, notice.params)}</p>}
      {!notice && advice && (
        <p>
          {about} {t(advice)}
        </p>
      )}
      <span className="spoken-only">{spoken}</span>
    </div>
  );
}
