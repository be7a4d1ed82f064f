import { Suspense, type ReactNode } from 'react';
import { useMode } from '../session/mode';
import type { Widget } from './feature';

export function Widgets({ widgets }: { widgets: Widget[] }): ReactNode {
  const mode = useMode();
  return widgets.map(
    ({ modes, component: Component }, index) =>
      (modes?.includes(mode) ?? true) && (
        <Suspense key={index}>
          <Component />
        </Suspense>
      ),
  );
}
