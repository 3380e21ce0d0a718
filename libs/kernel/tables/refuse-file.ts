import { Refusal } from '../refusal.js';

export const refuseFile = (code: string, cause: string, status?: number) =>
  new Refusal(code, `${cause} Nothing was recorded.`, status);
