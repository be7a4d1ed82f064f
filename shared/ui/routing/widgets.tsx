import type { ReactNode } from 'react';
import { WhenLoaded } from '../kit/when-loaded';
import { useMode } from '../session/mode';
import type { Widget } from './feature';

export function Widgets({ widgets }: { widgets: Widget[] }): ReactNode {
  const mode = useMode();
  return widgets.map(
    ({ modes, component: Component }, index) =>
      (modes?.includes(mode) ?? true) && (
        <WhenLoaded key={index}>
          <Component />
        </WhenLoaded>
      ),
  );
}
