import { lazy, Suspense, type ReactNode } from 'react';
import { Dialog } from '../common/Dialog.tsx';
import { useText } from '../common/Text.tsx';

const Workshop = lazy(async () => ({ default: (await import('./Workshop.tsx')).Workshop }));

/** The workshop, fetched when it is first opened. */
export function LazyWorkshop(): ReactNode {
  const loading = useText()('workshop.loading');
  return (
    <Suspense fallback={<Dialog label={loading}>{loading}</Dialog>}>
      <Workshop />
    </Suspense>
  );
}
