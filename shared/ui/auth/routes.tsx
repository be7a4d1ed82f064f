import { lazyComponent, type Feature } from '../routing/feature';

const login = {
  title: 'common:logIn',
  frame: 'public',
  component: lazyComponent(() => import('./login-page'), 'LoginPage'),
} as const;
const register = {
  title: 'auth:register.title',
  frame: 'public',
  component: lazyComponent(() => import('./register-page'), 'RegisterPage'),
} as const;

export const feature: Feature = {
  pages: [
    ...['/', '/login', '/login-firebase'].map((path) => ({ ...login, path })),
    ...['/register', '/register-firebase'].map((path) => ({ ...register, path })),
  ],
};
