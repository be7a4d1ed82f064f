/** Compares whole origins: `http://127.0.0.1:8000.example.com` starts like the console's and is not it. */
export const isAt = (origin: string, url: string): boolean => URL.canParse(url) && new URL(url).origin === origin;

export const isWebAddress = (url: string): boolean => URL.canParse(url) && /^https?:$/.test(new URL(url).protocol);
