import { z } from 'zod';

const fieldProblem = z.object({ field: z.string(), message: z.string() });
export type FieldProblem = z.infer<typeof fieldProblem>;

/** The body of every error answer (RFC 9457). */
export const problem = z.object({
  title: z.string(),
  status: z.number(),
  code: z.string(),
  detail: z.string(),
  fields: z.array(fieldProblem).optional(),
});
export type Problem = z.infer<typeof problem>;

/** A request that was understood and turned down. The code is stable; the message says what to do. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 422,
    readonly fields?: FieldProblem[],
  ) {
    super(message);
    this.name = 'Refusal';
  }
}

/** Also the answer for another health service's record, so that nobody can tell the two apart. */
export const notFound = (noun: string) =>
  new Refusal('NOT_FOUND', `No such ${noun} exists in your health service. Check the link.`, 404);

export const notSignedIn = () =>
  new Refusal('NOT_SIGNED_IN', 'You are not signed in, or your login has expired. Log in again.', 401);

export const forbidden = () =>
  new Refusal('FORBIDDEN', 'Your account lacks the privilege for this. Ask your administrator.', 403);

export function invalidInput(fields: FieldProblem[]): Refusal {
  const causes = fields.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join('; ');
  return new Refusal('INVALID_INPUT', `Nothing was saved. ${causes}`, 400, fields);
}
