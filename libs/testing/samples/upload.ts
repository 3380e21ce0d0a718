import { uploadFile } from '#intake/contract';
import { findPatients } from '#patients/contract';
import type { Client } from '#testing/client';

export const uploadWardList = (client: Client, file: string | Buffer, options = {}) =>
  client.call(uploadFile, { kind: 'ward-list', wait: true, ...options }, { file });

/** Puts one patient on these drugs, on a ward of their own, and returns their id. */
export async function admit(client: Client, number: string, ...drugs: string[]): Promise<string> {
  const rows = (drugs.length > 0 ? drugs : ['']).map((drug) => `${number},Ward ${number},${drug}`);
  await uploadWardList(client, ['patient_number,ward,drug', ...rows].join('\n'));
  const [patient] = (await client.call(findPatients, { text: number })).patients;
  if (!patient) throw new Error(`${number} was not admitted.`);
  return patient.id;
}
