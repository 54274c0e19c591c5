import type { ReactNode } from 'react';
import { describeFault, type Fault } from '../../src/stages/fault.ts';
import { useText } from '../common/Text.tsx';
import './FaultList.css';

export function FaultList({ faults }: { faults: readonly Fault[] }): ReactNode {
  const t = useText();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so keys must reach it.
    <ul className="fault-list" tabIndex={0} aria-label={t('error.faults')}>
      {faults.map((fault, index) => (
        <li key={index}>{describeFault(fault, t)}</li>
      ))}
    </ul>
  );
}
