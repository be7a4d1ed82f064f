/** Where `?next=` leads, provided that it stays on this origin. */
export function nextPathIn(search: string, origin: string): string | undefined {
  const next = new URLSearchParams(search).get('next');
  if (!next?.startsWith('/')) return undefined;
  try {
    const target = new URL(next, origin);
    const staysHere = target.origin === origin && !target.pathname.startsWith('//');
    return staysHere ? target.pathname + target.search + target.hash : undefined;
  } catch {
    return undefined;
  }
}
