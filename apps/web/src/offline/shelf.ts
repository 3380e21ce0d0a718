import type { getCalculatorSettings, getNeonateTable } from '#calculators/contract';
import type { getFormularyCopy } from '#formulary/contract';
import type { OutputOf } from '#kernel';
import type { getMyPathways, listPublishedPathways } from '#pathways/contract';
import type { listPublishedToolkits } from '#toolkits/contract';
import { COPY_CACHE } from '../shared/offline/copy';

/** All that is kept for offline use, besides pathway versions and files. None of it is about a patient. */
export interface Library {
  readonly pathways: OutputOf<typeof listPublishedPathways>;
  readonly mine: OutputOf<typeof getMyPathways>;
  readonly toolkits: OutputOf<typeof listPublishedToolkits>;
  readonly calculators: OutputOf<typeof getCalculatorSettings>;
  readonly neonate: OutputOf<typeof getNeonateTable>;
  readonly formulary: OutputOf<typeof getFormularyCopy>;
}

export const LIBRARY_KEY = '/offline/library';
export const versionKey = ({ id, number }: { id: string; number: number }) => `/offline/versions/${id}/${number}`;
export const fileKey = ({ fileId }: { fileId: string }) => `/offline/files/${fileId}`;

export const openShelf = () => caches.open(COPY_CACHE);

export async function readJson<Value>(key: string): Promise<Value | undefined> {
  return (await (await (await openShelf()).match(key))?.json()) as Value | undefined;
}
