import { useContext, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { GameContext } from './game-context.ts';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  onPress: () => void;
  /** The dialog opens with its focus here. */
  first?: boolean;
}

let lastClicked: EventTarget | undefined;

export function Button({ onPress, first, ...props }: Props): ReactNode {
  const game = useContext(GameContext);
  const press = ({ detail, currentTarget }: MouseEvent): void => {
    // The rest of a double click is not meant for a button that its first click put in its way.
    if (detail > 1 && currentTarget !== lastClicked) return;
    lastClicked = currentTarget;
    game?.sounds.send('menu-confirm');
    onPress();
  };
  return <button type="button" data-autofocus={first} onClick={press} {...props} />;
}
