import { ATTACHMENT_KINDS, type Duration, type IpuEvent } from '#ipu/contract';
import { formatDay, plural } from '#kernel';

export const formatDuration = ({ approvalDuration, durationUnits }: Duration) =>
  plural(approvalDuration, durationUnits.slice(0, -1));

const inWords = (field: string) =>
  field
    .replace(/Dollars$|^approval/, '')
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();

export function describeIpuEvent({ type, data }: IpuEvent): string {
  switch (type) {
    case 'IpuRequested':
      return `requested ${data.drug} for ${formatDuration(data)}`;
    case 'IpuRequestAmended':
      return `changed the ${data.changed.map(inWords).join(', ')}${data.needsApprovalAgain ? ', so it needs approval again' : ''}`;
    case 'IpuRequestWithdrawn':
      return 'withdrew the request';
    case 'IpuInformationRequested':
      return 'asked for more information';
    case 'IpuInformationGiven':
      return 'gave more information';
    case 'IpuEscalated':
      return 'sent it to the full approvers';
    case 'IpuApproved': {
      const what = data.elsewhere ? `recorded a ${data.elsewhere.how} approval` : 'approved the request';
      return `${what} until ${formatDay(data.approvalEndDate)}`;
    }
    case 'IpuDeclined':
      return data.elsewhere ? `recorded a ${data.elsewhere.how} decision to decline` : 'declined the request';
    case 'IpuApprovalWithdrawn':
      return 'withdrew the approval';
    case 'IpuDurationSet':
      return `set the duration to ${formatDuration(data)}${data.approvalEndDate ? `, until ${formatDay(data.approvalEndDate)}` : ''}`;
    case 'IpuExtensionRequested':
      return `asked for an extension of ${formatDuration(data)}`;
    case 'IpuExtensionDeclined':
      return 'declined the extension';
    case 'IpuExtended':
      return `extended the approval until ${formatDay(data.approvalEndDate)}`;
    case 'IpuReviewed':
      return `recorded a review on ${formatDay(data.on)}`;
    case 'IpuExpired':
      return 'marked the approval as expired';
    case 'IpuCompleted':
      return 'completed the IPU';
    case 'IpuReopened':
      return 'reopened the IPU';
    case 'IpuNoteAdded':
      return 'added a note';
    case 'IpuFileAttached':
      return 'attached a file';
    case 'IpuFileRemoved':
      return `removed a file (${ATTACHMENT_KINDS[data.kind]})`;
    case 'IpuFileRestored':
      return `put back a file (${ATTACHMENT_KINDS[data.kind]})`;
  }
}
