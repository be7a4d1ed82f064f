import { config } from 'zod/v4/core';

// Otherwise zod tries `new Function` as it builds its first schema, which the content security policy reports.
config({ jitless: true });
