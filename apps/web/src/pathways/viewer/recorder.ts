import { useEffect } from 'react';
import { z } from 'zod';
import { Refusal, instantAt } from '#kernel';
import { progress as progressSchema, recordConsultation, type Progress } from '#pathways/contract';
import { send } from '../../shared/api/send';
import { useMe } from '../../shared/me';
import { useIsOffline } from '../../shared/offline/copy';
import { readStored } from '../../shared/storage';

const MOST_WAITING = 200;

const outboxKey = (userId: string) => `wardlight.consultations ${userId}`;
const readOutbox = (userId: string): Progress[] =>
  readStored(localStorage, outboxKey(userId), z.array(progressSchema)) ?? [];

/** What could not be sent waits in the browser, without its patient. */
function setWaiting(userId: string, key: string, progress?: Progress): void {
  const waiting = readOutbox(userId);
  const startedAt = waiting.find((each) => each.key === key)?.startedAt ?? instantAt(Date.now());
  const next = [
    ...waiting.filter((each) => each.key !== key),
    ...(progress ? [{ ...progress, patientId: null, startedAt }] : []),
  ];
  if (next.length > 0) localStorage.setItem(outboxKey(userId), JSON.stringify(next.slice(-MOST_WAITING)));
  else localStorage.removeItem(outboxKey(userId));
}

const latest = new Map<string, Progress>();
let turn = Promise.resolve();

/** One at a time and only the latest, so that an earlier step can never arrive after a later one. */
export function record(userId: string, progress: Progress): void {
  const { key } = progress;
  latest.set(key, progress);
  turn = turn
    .then(async () => {
      const next = latest.get(key);
      if (!next) return;
      latest.delete(key);
      const startedAt = readOutbox(userId).find((each) => each.key === key)?.startedAt;
      const failure = await send(recordConsultation, { ...next, startedAt }).then(
        () => undefined,
        (error: unknown) => error,
      );
      const mayPass = failure instanceof Refusal && (failure.status >= 500 || [401, 423].includes(failure.status));
      setWaiting(userId, key, mayPass ? next : undefined);
    })
    .catch(reportError);
}

/** Sends what was followed offline, once there is a connection. */
export function useOutbox(): void {
  const [{ id }, isOffline] = [useMe(), useIsOffline()];
  useEffect(() => {
    if (!isOffline) for (const progress of readOutbox(id)) if (!latest.has(progress.key)) record(id, progress);
  }, [id, isOffline]);
}
