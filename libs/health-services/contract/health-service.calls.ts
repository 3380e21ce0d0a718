import { z } from 'zod';
import { ADMINS, SUPER_ADMINS, command, day, dayField, download, id, noInput, query, recorded, text } from '#kernel';
import { clinicalSystems, patientNumberFormat, publicSlot } from './health-service.events.js';
import { orBlank, phoneNumber, shift, site } from './site.js';
import { chosenStatusWords } from './status-words.js';

export const emailAddress = z
  .string({ error: 'Enter an e-mail address' })
  .trim()
  .toLowerCase()
  .max(254, 'Use at most 254 characters')
  .regex(z.regexes.email, 'Enter an e-mail address');

export const secondFactor = z.enum(['mobile', 'email', 'authenticator'], 'Choose mobile, email or authenticator');
export type SecondFactor = z.infer<typeof secondFactor>;

const environment = z.object({
  environment: z.string(),
  demo: z.boolean(),
  title: z.string(),
  colour: z.string(),
  healthServiceLogin: z.boolean(),
  personalLogin: z.boolean(),
  /** From this day on the server refuses personal logins. */
  personalLoginEnds: day.nullable(),
  secondFactors: z.array(secondFactor),
  defaultSecondFactor: secondFactor,
  usernameDomain: z.string().nullable(),
  /** Whether each kind of message has a way out. */
  canSend: z.object({ email: z.boolean(), sms: z.boolean() }),
  /** The one whose site address this is, or else the installation's first. Null before `wardlight init`. */
  healthService: z
    .object({
      id: z.uuid(),
      name: z.string(),
      colour: z.string().nullable(),
      supportEmail: z.string().nullable(),
      publicFiles: z.array(z.object({ slot: publicSlot, title: z.string() })),
    })
    .nullable(),
});
export type Environment = z.infer<typeof environment>;

export const getEnvironment = query({
  method: 'POST',
  path: '/getenvironment/',
  summary: 'The deployment environment, with its branding and ways to sign in',
  access: 'public',
  input: noInput,
  output: environment,
});

export const listServiceNames = query({
  path: '/api/health-service-names',
  summary: 'The health services that someone may ask for an account with',
  access: 'public',
  input: noInput,
  output: z.object({ services: z.array(z.object({ id: z.uuid(), name: z.string() })) }),
});

export const listServices = query({
  path: '/api/health-services',
  summary: 'Every health service',
  access: SUPER_ADMINS,
  input: noInput,
  output: z.object({
    services: z.array(
      z.object({
        id: z.uuid(),
        version: z.int(),
        name: z.string(),
        timeZone: z.string(),
        siteAddress: z.string().nullable(),
      }),
    ),
  }),
});

export const assignSiteAddress = command({
  path: '/api/health-services/:id/site-address',
  summary: "Choose the address at which a health service's landing page and sign-on are offered",
  access: SUPER_ADMINS,
  input: z.object({
    id,
    siteAddress: orBlank(
      z
        .url({ protocol: /^https?$/, error: 'Enter an address such as https://wardlight.hospital.example' })
        .max(200)
        .transform((address) => new URL(address).origin),
    ),
  }),
  output: recorded,
});

const between = (min: number, max: number) =>
  z.int('Enter a whole number').min(min, `Enter ${min} or more`).max(max, `Enter at most ${max}`);

export const saveServiceSettings = command({
  path: '/api/health-service/settings',
  summary: "Change my health service's settings",
  access: ADMINS,
  input: z.object({
    name: text(100),
    timeZone: text(60),
    patientNumberFormat,
    assigningAuthorities: orBlank(text(1000)).optional(),
    ...clinicalSystems.shape,
    colour: orBlank(z.string().regex(/^#[\da-f]{6}$/i, 'Enter a colour such as #0b5566')),
    supportEmail: orBlank(emailAddress),
    idleLockMinutes: between(0, 480),
    approveOwnDrafts: z.boolean().optional(),
    maxCostDollars: between(0, 10_000_000),
    maxDurationDays: between(0, 3650),
  }),
  output: recorded,
});

export const saveStatusWords = command({
  path: '/api/health-service/status-words',
  summary: "Replace my health service's own words for the status of doses, orders, results and cultures in files",
  access: ADMINS,
  input: z.object({ statusWords: chosenStatusWords }),
  output: recorded,
});

export const saveSite = command({
  path: '/api/health-service/sites',
  summary: 'Add a site, or replace its wards and on-call roster',
  access: ADMINS,
  input: site.extend({
    onCallPhone: orBlank(phoneNumber),
    roster: z.array(shift.extend({ date: orBlank(dayField('Enter a date such as 2027-02-03')) })).max(500),
    isNew: z.boolean().optional().describe('Refuses a name that a site has already'),
  }),
  output: recorded,
});

export const deleteSite = command({
  path: '/api/health-service/sites/removal',
  summary: "Remove a site's wards and roster from the settings. Its patients stay.",
  access: ADMINS,
  input: site.pick({ name: true }),
  output: recorded,
});

export const publishFile = command({
  path: '/api/health-service/files/:slot',
  summary: 'Put the logo (PNG or JPEG) or an antibiogram (PDF) on the landing page, where anyone can read it',
  access: ADMINS,
  input: z.object({ slot: publicSlot, title: text(100) }),
  file: { maxBytes: 10_000_000 },
  output: recorded,
});

export const withdrawFile = command({
  path: '/api/health-service/files/:slot/removal',
  summary: 'Take a file off the landing page',
  access: ADMINS,
  input: z.object({ slot: publicSlot }),
  output: recorded,
});

export const getPublicFile = query({
  path: '/api/health-services/:id/files/:slot',
  summary: "A health service's logo or antibiogram",
  access: 'public',
  input: z.object({ id, slot: publicSlot }),
  output: download,
});
