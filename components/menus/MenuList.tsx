import type { ReactNode } from 'react';
import type { TextKey } from '../../src/text/index.ts';
import { Button } from '../common/Button.tsx';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import './menus.css';

export type MenuItem = readonly [label: TextKey, act: () => void];

/** A column of choices. An item keeps its place, and so its focus, when its label changes. */
export function MenuList({ items }: { items: readonly MenuItem[] }): ReactNode {
  const t = useText();
  return (
    <div className="menu-list">
      {items.map(([label, act], place) => (
        <Button
          key={place}
          onPress={act}
          onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
        >
          <Icon name="play" />
          {t(label)}
        </Button>
      ))}
    </div>
  );
}
