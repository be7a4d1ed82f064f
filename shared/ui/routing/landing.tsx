import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { landingPaths, useMode } from '../session/mode';

export const Landing = (): ReactElement => <Navigate to={landingPaths[useMode()]} replace />;
