import { sql } from 'kysely';
import type { Envelope, Packing } from '#kernel';
import { plannedOnce, type Database } from '#platform/database';
import type { Vault } from '#platform/vault';

interface Tables {
  snapshots: {
    stream: string;
    patientId: string;
    packingVersion: number;
    version: number;
    eventId: string;
    sealed: string;
  };
}

/** A stream's state just after one of its events. */
export interface Snapshot<State> {
  readonly version: number;
  /** That event. A log that was restored may have another at this version. */
  readonly eventId: string;
  readonly state: State;
  /** The fingerprints of the idempotency keys up to then. */
  readonly requestKeys: string;
}

/** Snapshots are disposable: the log has all that they hold. Each is sealed with its patient's key, and goes with it. */
export class Snapshots {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  async find<State>(stream: string, packing: Packing<State>): Promise<Snapshot<State> | undefined> {
    const [row] = await this.database.run(this.ofStream, stream, packing.version);
    if (!row) return undefined;
    try {
      const json = await this.vault.open(row.sealed);
      const { packed, requestKeys } = JSON.parse(json) as { packed: unknown; requestKeys: string };
      return { version: row.version, eventId: row.eventId, state: packing.unpack(packed), requestKeys };
    } catch {
      // It is damaged, or its key has gone. The stream is read whole, and a new snapshot replaces it.
      return undefined;
    }
  }

  async keep<State>(stream: string, packing: Packing<State>, state: State, last: Envelope, requestKeys: string) {
    const { healthServiceId, patientId, version, id } = last;
    const seal = patientId && (await this.vault.sealerIfKnown(healthServiceId, patientId));
    if (!seal) return;
    const sealed = seal(JSON.stringify({ packed: packing.pack(state), requestKeys }));
    await sql`
      insert into snapshots (stream, patient_id, packing_version, version, event_id, sealed)
      select ${stream}, patient_id, ${packing.version}, ${version}, ${id}, ${sealed}
      from patient_keys where patient_id = ${patientId} for key share
      on conflict (stream) do update
      set (packing_version, version, event_id, sealed) = (excluded.packing_version, excluded.version, excluded.event_id, excluded.sealed)
    `.execute(this.database.tables());
  }

  private readonly ofStream = (stream: string, packingVersion: number) =>
    this.database
      .tables<Tables>()
      .selectFrom('snapshots')
      .select(['version', 'eventId', 'sealed'])
      .where('stream', '=', stream)
      .where('packingVersion', '=', packingVersion)
      .modifyEnd(plannedOnce);
}
