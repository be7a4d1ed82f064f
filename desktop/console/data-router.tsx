import { useState, type ReactElement, type ReactNode } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';

/** Only this router lets a page ask before it is left. Phones go without it, for its weight. */
export function DataRouter({ children }: { children: ReactNode }): ReactElement {
  const [router] = useState(() => createBrowserRouter([{ path: '*', element: children }]));
  return <RouterProvider router={router} />;
}
