import './shell/zod-config';
import '@blueprintjs/core/lib/css/blueprint.css';
import '@fontsource-variable/inter/wght.css';
import './shell/theme.css';
import './shell/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { shareSessionWithTabs } from './shared/api/tabs';
import { App } from './shell/app';
import { applyTheme } from './shell/theme';

applyTheme();
shareSessionWithTabs();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root.');
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
