/**
 * The build puts this in place of Blueprint's loader of icons named by a string, which adds every icon's name
 * to the first download and fetches 100 kB of drawings on its first use.
 */
export const Icons = {
  getPaths: (): undefined => undefined,
  load: (name: string): Promise<never> => Promise.reject(new Error(`Import the component of the icon "${name}"`)),
};
