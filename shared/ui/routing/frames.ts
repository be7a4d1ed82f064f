import { lazyComponent } from './feature';

export const SignedIn = lazyComponent(() => import('./signed-in'), 'SignedIn');
export const Shell = lazyComponent(() => import('../shell/shell'), 'Shell');
