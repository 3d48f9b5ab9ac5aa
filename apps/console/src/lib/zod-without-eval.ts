import { config } from 'zod';

// zod tries `new Function` when a schema is made, which the Content-Security-Policy reports.
config({ jitless: true });
