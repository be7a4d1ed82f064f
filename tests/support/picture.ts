/** One pixel, as a PNG. */
export const pixel = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkqP9fDwADhQHfq8Qj7gAAAABJRU5ErkJggg==',
  'base64',
);
