import { useEffect, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { postMessage } from '#chat/contract';
import { Refusal } from '#kernel';
import { onCredentialsChange } from '../shared/api/credentials';
import { send } from '../shared/api/send';
import { useMe } from '../shared/me';
import { readStored } from '../shared/storage';

const RETRY_MS = 1500;

const unsent = z.object({
  input: postMessage.input,
  status: z.enum(['sending', 'retrying', 'sent', 'refused']),
  refusal: z.string().optional(),
});
export type Unsent = z.infer<typeof unsent>;

/** One user's messages on their way. They leave one at a time, so they keep their order, and they outlive a reload. */
class Outbox {
  items: Unsent[];
  private isSending = false;
  private isClosed = false;
  private readonly listeners = new Set<() => void>();

  constructor(readonly storageKey: string) {
    this.items = readStored(sessionStorage, storageKey, z.array(unsent)) ?? [];
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  add(input: Unsent['input']): void {
    this.set([...this.items, { input, status: 'sending' }]);
    void this.flush();
  }

  forget(keys: string[]): void {
    if (keys.length > 0) this.set(this.items.filter(({ input }) => !keys.includes(input.key)));
  }

  close(): void {
    this.isClosed = true;
  }

  async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let next = this.next(); next; next = this.next()) {
      const { input } = next;
      const outcome = await send(postMessage, input).then(
        () => ({ status: 'sent' }) as const,
        (error: unknown) =>
          error instanceof Refusal && error.status < 500 && error.status !== 401
            ? ({ status: 'refused', refusal: error.message } as const)
            : ({ status: 'retrying' } as const),
      );
      this.set(this.items.map((item) => (item.input.key === input.key ? { input, ...outcome } : item)));
      if (outcome.status === 'retrying') await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.isSending = false;
  }

  private next(): Unsent | undefined {
    return this.isClosed ? undefined : this.items.find(({ status }) => status === 'sending' || status === 'retrying');
  }

  private set(items: Unsent[]): void {
    if (this.isClosed) return;
    this.items = items;
    sessionStorage.setItem(this.storageKey, JSON.stringify(items.filter(({ status }) => status !== 'sent')));
    for (const listener of this.listeners) listener();
  }
}

const outboxes = new Map<string, Outbox>();

// What one user wrote must never leave under the next one's name.
onCredentialsChange(() => {
  for (const outbox of outboxes.values()) outbox.close();
  outboxes.clear();
});

function outboxOf(userId: string): Outbox {
  const outbox = outboxes.get(userId) ?? new Outbox(`wardlight.outbox ${userId}`);
  outboxes.set(userId, outbox);
  return outbox;
}

export function useOutbox() {
  const outbox = outboxOf(useMe().id);
  useEffect(() => void outbox.flush(), [outbox]);
  return { outbox, items: useSyncExternalStore(outbox.subscribe, () => outbox.items) };
}
