import { randomUUID } from 'node:crypto';
import { v5 as uuidFrom } from 'uuid';
import { DEMO } from '#demo/domain';
import { mapPersonal } from '#kernel';
import { numberKey } from '#patients/domain';
import type { PortableEvent } from '#platform/event-log';
import type { Platform } from '#platform/runtime';

const PAGE = 1000;
/** These are found by an id that is worked out from their patient's, or are not about one stay. */
const NOT_REPEATED = ['carePlan', 'chatMessage'];

/**
 * Writes the log again with every patient, and every consultation, `times` over: each twin has a number, a key and
 * streams of their own, and the twins are dealt out among `serviceIds`. Going through the decisions would take ten times as long, for the same mix of events.
 */
export async function multiplyLog(
  { database, log, vault, catalogue, maintenance }: Platform,
  times: number,
  serviceIds: readonly string[],
): Promise<void> {
  const sql = (text: string) => database.withConnection((connection) => connection.query(text));
  await sql(`set session_replication_role = replica; create table original as table events; create index on original (position);
             truncate events, event_chain, chain_checkpoints; update checkpoints set position = 0, ordinal = 0`);
  const twins = new Map<string, { id: string; number: string; serviceId: string; seal: (text: string) => string }[]>();
  let dealt = 0;

  async function twinsOf(patientId: string, original: string) {
    const own = Array.from({ length: times - 1 }, async (_, index) => {
      const [number, serviceId = DEMO.id] = [`${index + 1}${original}`, serviceIds[dealt++ % serviceIds.length]];
      const id = await vault.enrol(serviceId, numberKey(number));
      return { id, number, serviceId, seal: await vault.sealer(serviceId, id) };
    });
    twins.set(patientId, await Promise.all(own));
  }

  async function repeated(event: PortableEvent): Promise<PortableEvent[]> {
    const [kind, streamId, patientId] = [
      event.stream.slice(0, -37),
      event.stream.slice(-36),
      String(event.metadata.patientId),
    ];
    const schema = catalogue.streamOfKind(kind)?.events[event.type];
    const data = await vault.open(event.data);
    if (event.type === 'PatientRegistered' && event.metadata.healthServiceId === DEMO.id)
      await twinsOf(patientId, String(data.number));
    const own = twins.get(patientId);
    if (!schema || NOT_REPEATED.includes(kind) || (!own && kind !== 'consultation')) return [event];

    const copies = Array.from({ length: times - 1 }, (_, index) => {
      const twin = own?.[index];
      const healthServiceId = twin?.serviceId ?? serviceIds[index % serviceIds.length];
      const plain = twin && event.type === 'PatientRegistered' ? { number: twin.number } : data;
      return {
        ...event,
        id: randomUUID(),
        stream: `${kind}-${twin && streamId === patientId ? twin.id : uuidFrom(String(index), streamId)}`,
        data: twin ? (mapPersonal(schema, plain, twin.seal) as PortableEvent['data']) : plain,
        metadata: { ...event.metadata, healthServiceId, patientId: twin?.id ?? null },
      };
    });
    return [event, ...copies];
  }

  for (let after = 0; ;) {
    const { rows } = await database.pool.query<PortableEvent & { position: number }>(
      'select * from original where position > $1 order by position limit $2',
      [after, PAGE],
    );
    const events = [];
    for (const row of rows) events.push(...(await repeated(row)));
    await log.load(events);
    after = rows.at(-1)?.position ?? after;
    if (rows.length < PAGE) break;
  }

  const reactions = catalogue.reactions.map(({ name }) => name);
  await database.pool.query('update checkpoints set position = $1 where name = any($2)', [await log.head(), reactions]);
  await sql('drop table original');
  await maintenance.rebuild([]);
}
