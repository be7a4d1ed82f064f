import { useSearchParams } from 'react-router-dom';

/** One value of the address's query, which a reload keeps. Setting it to null removes it. */
export function useAddressValue(name: string): [string | null, (value: string | null) => void] {
  const [search, setSearch] = useSearchParams();
  function set(value: string | null): void {
    // The router's copy is that of the last render, and would undo a change that is still being drawn.
    const next = new URLSearchParams(location.search);
    if (value === null) next.delete(name);
    else next.set(name, value);
    setSearch(next, { replace: true });
  }
  return [search.get(name), set];
}
