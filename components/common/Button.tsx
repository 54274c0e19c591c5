import { useContext, type ComponentProps, type ReactNode } from 'react';
import { GameContext } from './game-context.ts';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  onPress: () => void;
  /** The dialog opens with its focus here. */
  first?: boolean;
}

export function Button({ onPress, first, ...props }: Props): ReactNode {
  const game = useContext(GameContext);
  const press = (): void => {
    game?.sounds.send('menu-confirm');
    onPress();
  };
  return <button type="button" data-autofocus={first} onClick={press} {...props} />;
}
