import type { z } from 'zod';
import { emailAddress, phoneNumber } from '#health-services/contract';
import { JOB_TITLES, type JobTitle } from '#identity/contract';
import { PRIVILEGES, type Privilege } from '#kernel';
import {
  BadCell,
  headerKey,
  nameCell,
  optional,
  quoted,
  required,
  unlessMissing,
  type CellReader,
} from '#kernel/tables';

const cellOf =
  (schema: z.ZodType<string>): CellReader<string> =>
  (text) => {
    const { data, error } = schema.safeParse(text);
    return data ?? new BadCell(error.issues[0]?.message ?? 'This cannot be read');
  };

const spelt = <Name extends string>(names: readonly Name[], text: string) =>
  names.find((name) => headerKey(name) === headerKey(text));

const jobTitleCell = unlessMissing<JobTitle>(
  (text) => spelt(JOB_TITLES, text) ?? new BadCell(`${quoted(text)} is not one of the job titles`),
);

const privilegesCell = unlessMissing<Privilege[]>((text) => {
  const words = text.split(/[\s,;|]+/).filter(Boolean);
  const unknown = words.find((word) => !spelt(PRIVILEGES, word));
  if (unknown) return new BadCell(`${quoted(unknown)} is not a privilege`);
  return words.flatMap((word) => spelt(PRIVILEGES, word) ?? []);
});

export const ACCOUNT_COLUMNS = {
  email: required(cellOf(emailAddress), 'email', 'email_address', 'username'),
  name: required(nameCell(100), 'name', 'full_name', 'display_name'),
  jobTitle: optional(jobTitleCell, 'job_title', 'position'),
  phone: optional(unlessMissing(cellOf(phoneNumber)), 'mobile', 'phone', 'mobile_number', 'mobile_phone'),
  privileges: optional(privilegesCell, 'privileges', 'flags'),
};
