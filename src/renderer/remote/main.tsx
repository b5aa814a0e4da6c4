import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/surfaces.css';
import './page.css';
import { createRoot } from 'react-dom/client';
import { PAGE_TITLE } from '../../preload/contract/remote.ts';
import { guardAgainstDoubleClicks } from '../ui/double-click.ts';
import { Page } from './page.tsx';

document.title = PAGE_TITLE;
const code = /^#pair=([\w-]+)$/.exec(location.hash)?.[1];
history.replaceState(null, '', '/');
// A pairing link that opens in this same tab changes only the fragment.
addEventListener('hashchange', () => location.reload());

guardAgainstDoubleClicks();
createRoot(document.getElementById('root') as HTMLElement).render(<Page code={code} />);
