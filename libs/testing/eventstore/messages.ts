import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams, { type AppendReq } from '@eventstore/db-client/generated/streams_pb.js';
import type { Kept, Proposed } from './store.js';

const { AppendResp, ReadResp } = streams;
const identifier = (stream: string) => new shared.StreamIdentifier().setStreamName(Buffer.from(stream));

export const nameIn = (stream: { getStreamName_asU8(): Uint8Array } | undefined) =>
  Buffer.from(stream?.getStreamName_asU8() ?? []).toString();

export function proposedIn(message: AppendReq.ProposedMessage): Proposed {
  const id = message.getId();
  const halves = [id?.getStructured()?.getMostSignificantBits(), id?.getStructured()?.getLeastSignificantBits()];
  const hex = halves
    .map((half) =>
      BigInt.asUintN(64, BigInt(half ?? 0))
        .toString(16)
        .padStart(16, '0'),
    )
    .join('');
  return {
    id: id?.hasString() ? id.getString() : hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
    metadata: message.getMetadataMap().toArray(),
    customMetadata: message.getCustomMetadata_asU8(),
    data: message.getData_asU8(),
  };
}

export function appended({ revision, position }: Kept) {
  const at = new AppendResp.Position().setCommitPosition(String(position)).setPreparePosition(String(position));
  return new AppendResp().setSuccess(new AppendResp.Success().setCurrentRevision(String(revision)).setPosition(at));
}

export function conflict(expected: number, actual: number) {
  const wrong = new AppendResp.WrongExpectedVersion();
  if (expected < 0) wrong.setExpectedNoStream(new shared.Empty());
  else wrong.setExpectedRevision(String(expected));
  if (actual < 0) wrong.setCurrentNoStream(new shared.Empty());
  else wrong.setCurrentRevision(String(actual));
  return new AppendResp().setWrongExpectedVersion(wrong);
}

export function event({ id, stream, revision, position, metadata, customMetadata, data }: Kept) {
  const recorded = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(id))
    .setStreamIdentifier(identifier(stream))
    .setStreamRevision(String(revision))
    .setCommitPosition(String(position))
    .setPreparePosition(String(position))
    .setCustomMetadata(customMetadata)
    .setData(data);
  for (const [name, value] of metadata) recorded.getMetadataMap().set(name, value);
  recorded.getMetadataMap().set('created', `${Date.now()}0000`);
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(recorded).setCommitPosition(String(position)));
}

export const streamNotFound = (stream: string) =>
  new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream)));

export const confirmation = () =>
  new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId('subscription'));

export const caughtUp = () => new ReadResp().setCaughtUp(new ReadResp.CaughtUp());
