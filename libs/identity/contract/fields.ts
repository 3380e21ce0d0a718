import { z } from 'zod';
import { PRIVILEGES } from '#kernel';

export const JOB_TITLES = [
  'Aboriginal Liaison Officer',
  'Consultant',
  'Dental Assistant',
  'Dentist',
  'Dietician',
  'Intern',
  'Midwife',
  'Nurse',
  'Nursing Resource Coordinator',
  'Occupational Therapist',
  'Pharmacist',
  'Physiotherapist',
  'Registrar',
  'Resident Medical Officer',
  'Rural Medical Practitioner',
  'Speech Pathologist',
  'Staff Specialist',
  'Ward Clerk',
] as const;

export const jobTitle = z.enum(JOB_TITLES, 'Choose a job title from the list');
export type JobTitle = z.infer<typeof jobTitle>;

export const privileges = z.array(z.enum(PRIVILEGES)).max(100);

export const LOGIN_ATTEMPTS = 5;

/** Anything that is typed or pasted in to be compared: a username, a password, a code. */
export const typed = z.string({ error: 'Fill this in' }).trim().min(1, 'Fill this in').max(256, 'This is too long');

export const newPassword = typed
  .min(12, 'Use at least 12 characters')
  .refine((password) => new Set(password).size >= 6, 'Use at least 6 different characters');

export const done = z.object({});
