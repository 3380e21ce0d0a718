import { patientOf, stream, type Instant } from '#kernel';
import { approvalEvents, type Approval, type ApprovalRequest, type ApprovalStatus } from '#stewardship/contract';
import { signatureOf } from './entry.js';

export const formatApprovedDrugs = ({ drugs }: Pick<ApprovalRequest, 'drugs'>) =>
  drugs.map(({ drug, route }) => (route ? `${drug} ${route}` : drug)).join(' and ');

function describeRequest(request: ApprovalRequest): string {
  const { source } = request;
  const drugs = formatApprovedDrugs(request);
  if (source.kind === 'pathway')
    return `reached an approval for ${drugs} in "${source.title}" version ${source.version}`;
  if (source.kind === 'external') return `recorded that ${source.approver} approved ${drugs}`;
  return source.kind === 'emergency'
    ? `took an emergency code for ${drugs}`
    : `requested an approval code for ${drugs}`;
}

const SENTENCES = {
  ApprovalDeclined: 'declined the request',
  ApprovalConfirmed: 'confirmed the code',
  ApprovalExtensionRequested: 'asked for the code to be extended',
  ApprovalExtended: 'extended the code',
  ApprovalExtensionDeclined: 'declined to extend the code',
  ApprovalRevoked: 'revoked the code',
};

export const approvalStream = stream({
  kind: 'approval',
  noun: 'approval code',
  events: approvalEvents,
  beginsWith: 'ApprovalRequested',
  begin: (event): Approval => ({
    ...event.data,
    patientId: patientOf(event),
    requested: signatureOf(event),
    granted: null,
    expiresAt: null,
    ended: null,
    isUnverified: false,
    extensions: 0,
    extensionAsked: null,
    extensionDeclined: null,
  }),
  evolve(approval, event): Approval {
    const signed = signatureOf(event);
    switch (event.type) {
      case 'ApprovalGranted':
        return { ...approval, granted: signed, expiresAt: event.data.expiresAt, isUnverified: !event.data.verified };
      case 'ApprovalConfirmed':
        return { ...approval, isUnverified: false };
      case 'ApprovalExtensionRequested':
        return { ...approval, extensionAsked: { ...signed, ...event.data }, extensionDeclined: null };
      case 'ApprovalExtended': {
        const settled = { isUnverified: false, extensionAsked: null, extensionDeclined: null };
        return { ...approval, ...event.data, ...settled, extensions: approval.extensions + 1 };
      }
      case 'ApprovalExtensionDeclined':
        return { ...approval, extensionAsked: null, extensionDeclined: { ...signed, ...event.data } };
      case 'ApprovalDeclined':
      case 'ApprovalRevoked': {
        const how = event.type === 'ApprovalDeclined' ? 'declined' : 'revoked';
        return { ...approval, extensionAsked: null, ended: { ...signed, ...event.data, how } };
      }
    }
  },
  describe({ type, data }) {
    if (type === 'ApprovalRequested') return describeRequest(data);
    if (type === 'ApprovalGranted')
      return data.verified ? 'issued the code' : 'issued the code, for the team to verify';
    return SENTENCES[type];
  },
});

export function statusOf({ ended, expiresAt, isUnverified }: Approval, now: Instant): ApprovalStatus {
  if (ended) return ended.how;
  if (!expiresAt) return 'requested';
  return expiresAt <= now ? 'expired' : isUnverified ? 'unverified' : 'valid';
}

export const isInForce = ({ ended, expiresAt }: Approval, now: Instant) =>
  !ended && expiresAt !== null && expiresAt > now;

export const waitsForTeam = ({ ended, granted, isUnverified, extensionAsked }: Approval) =>
  !ended && (!granted || isUnverified || extensionAsked !== null);
