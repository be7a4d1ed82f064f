import { Suspense, type ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { Loading } from '../kit/loading';
import { useClient } from '../routing/client';
import { Widgets } from '../routing/widgets';

export function Shell(): ReactElement {
  const { mounted } = useClient();
  return (
    <main>
      <Widgets widgets={mounted} />
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </main>
  );
}
