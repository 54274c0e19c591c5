import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { renderApp } from './render-app.tsx';

vi.mock('../../components/terminal/TerminalScreen.tsx', () => new Promise(() => {}));

it('closes on Esc a terminal that is still loading', async () => {
  const { play, user, state } = renderApp('4');
  play('right 42; wait 20');
  await user.keyboard('e');
  expect(screen.getByText('Opening the terminal…')).toBeVisible();
  await user.keyboard('{Escape}');
  expect(state().screen).toBe('play');
});
