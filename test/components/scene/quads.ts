import { VERTEX_FLOATS, type Sheet } from '../../../components/scene/ink/sheet.ts';
import type { Pen } from '../../../components/scene/ink/pen.ts';
import { rect } from '../../../src/game/geometry.ts';

/** The floats of what a sheet has on show. */
export function shownBy(sheet: Sheet) {
  const quads = sheet.mesh.geometry.drawRange.count / 6;
  return sheet.floats.slice(0, quads * 4 * VERTEX_FLOATS);
}

/** The box round each quad that a pen has drawn. */
export function boundsOf({ sheet }: Pen) {
  sheet.show();
  const floats = shownBy(sheet);
  return Array.from({ length: floats.length / VERTEX_FLOATS / 4 }, (_, quad) => {
    const [xs, ys] = [0, 1].map((axis) =>
      [0, 1, 2, 3].map((corner) => floats[(4 * quad + corner) * VERTEX_FLOATS + axis]),
    );
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return rect(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
  });
}
