import '@fontsource/inter/400.css';
import '@fontsource/inter/500.css';
import '@fontsource/inter/600.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/surfaces.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';
import { guardAgainstDoubleClicks } from './ui/double-click.ts';

guardAgainstDoubleClicks();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
