import type { Preview } from '@storybook/react-vite';
import { LanguageContext } from '../components/common/Text.tsx';
import '../components/common/theme.css';

const preview: Preview = {
  parameters: { layout: 'fullscreen' },
  globalTypes: { language: { toolbar: { items: ['en', 'ja'], dynamicTitle: true } } },
  initialGlobals: { language: 'en' },
  decorators: [
    (Story, { globals }) => (
      <LanguageContext value={globals.language}>
        <Story />
      </LanguageContext>
    ),
  ],
};

export default preview;
