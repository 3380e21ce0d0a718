import { z } from 'zod';
import { HEADERS } from '#kernel';

/** With `deviceID` it is a mobile session, whose token is short-lived and is renewed with `refreshToken`. */
export const staffCredentials = z.object({
  token: z.string(),
  state: z.string(),
  deviceID: z.uuid().optional(),
  refreshToken: z.string().optional(),
});
export type StaffCredentials = z.infer<typeof staffCredentials>;

export function staffHeaders({ token, state, deviceID }: StaffCredentials): Record<string, string> {
  const bearer = `Bearer ${token}`;
  const own: Record<string, string> = deviceID
    ? { [HEADERS.mobileToken]: bearer, [HEADERS.deviceId]: deviceID }
    : { authorization: bearer };
  return { ...own, [HEADERS.state]: `Bearer ${state}` };
}

export const patientHeaders = (token: string) => ({ [HEADERS.patientToken]: `Bearer ${token}` });

/** How a session is handed over. A mobile client finds its token under `accessToken` too. */
export const grant = staffCredentials.extend({ accessToken: z.string().optional() });
export type Grant = z.infer<typeof grant>;
