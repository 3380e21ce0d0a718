import { z } from 'zod';

// Otherwise zod tries eval, which the content security policy refuses and reports. It must run before any schema is made.
z.config({ jitless: true });
