import type { ReactElement } from 'react';

export interface RoomAction {
  icon: ReactElement;
  text: string;
  run: () => unknown;
  hidden?: boolean;
  danger?: boolean;
}

export function ActionList({ actions, onChoose }: { actions: RoomAction[]; onChoose?: () => void }): ReactElement {
  return (
    <ul className="plain-list">
      {actions
        .filter(({ hidden }) => !hidden)
        .map(({ icon, text, run, danger }) => (
          <li key={text}>
            <button
              type="button"
              className={danger ? 'bp6-menu-item room-danger' : 'bp6-menu-item'}
              onClick={() => {
                onChoose?.();
                run();
              }}
            >
              <span className="bp6-menu-item-icon">{icon}</span>
              {text}
            </button>
          </li>
        ))}
    </ul>
  );
}
