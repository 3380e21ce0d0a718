import { QueryHandler } from '@nestjs/cqrs';
import { formatDoseGiven } from '#formulary/domain';
import { Accounts } from '#identity/server';
import { flatRecord, notFound, unique } from '#kernel';
import { ChartReads, ordersOf, withBanners } from '#patients/server';
import { queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { prevalenceAuditRecords } from '#projections/reports';
import { appropriatenessRecords } from '#projections/stewardship';
import { getPrevalenceAudit, listPrevalenceAudits, type CensusItem } from '#reports/contract';
import { assessorsOf, auditLabel, prevalenceAuditStream } from '#reports/domain';
import { APPROPRIATENESS } from '#stewardship/contract';
import { possibleAssessors } from './prevalence-audit.commands.js';

/** The audits, latest first, with each prescription's assessment and the progress that they add up to. */
async function auditsOf(reads: Reads, id?: string) {
  const all = reads.from(prevalenceAuditRecords).select(['id', 'version', 'state']);
  const assessed = reads
    .from(appropriatenessRecords)
    .select(['auditId', 'patientId', 'orderKey', 'drug', 'score', 'recordedById', 'recordedByName'])
    .where('inError', '=', false)
    .orderBy('recordedAt');
  const [audits, assessments, charts] = await Promise.all([
    (id ? all.where('id', '=', id) : all).execute(),
    (id ? assessed.where('auditId', '=', id) : assessed.where('auditId', 'is not', null)).execute(),
    ChartReads.of(reads),
  ]);
  const keyOf = (auditId: string | null, item: Record<keyof Omit<CensusItem, 'route' | 'ward'>, string | null>) =>
    [auditId, charts.survivorOf(item.patientId ?? ''), item.orderKey, item.drug].join('\n');
  const byItem = new Map(assessments.map((row) => [keyOf(row.auditId, row), row]));

  return audits
    .map(flatRecord)
    .sort((a, b) => b.at.localeCompare(a.at))
    .map((audit) => {
      const assessors = assessorsOf(audit.items, audit.assessors);
      const items = audit.items.map((item) => {
        const row = byItem.get(keyOf(audit.id, item));
        const assessment = row
          ? { score: APPROPRIATENESS[row.score], by: { id: row.recordedById, name: row.recordedByName } }
          : null;
        return { ...item, assessment, assessor: assessors.get(item.patientId) ?? null };
      });
      const progress = {
        patients: assessors.size,
        prescriptions: items.length,
        assessed: items.filter((item) => item.assessment).length,
      };
      return { ...audit, ...progress, items, label: auditLabel(audit) };
    });
}

export class ListPrevalenceAudits extends queryFor(listPrevalenceAudits) {}

@QueryHandler(ListPrevalenceAudits)
export class ListPrevalenceAuditsHandler {
  constructor(private readonly accounts: Accounts) {}

  async execute({ context }: ListPrevalenceAudits) {
    return {
      audits: await auditsOf(context.reads),
      assessors: await possibleAssessors(this.accounts, context.healthServiceId),
    };
  }
}

export class GetPrevalenceAudit extends queryFor(getPrevalenceAudit) {}

@QueryHandler(GetPrevalenceAudit)
export class GetPrevalenceAuditHandler {
  async execute({ input, context: { reads } }: GetPrevalenceAudit) {
    const [audit] = await auditsOf(reads, input.id);
    if (!audit) throw notFound(prevalenceAuditStream.noun);
    const orders = await ordersOf(reads, unique(audit.items.map(({ patientId }) => patientId)));
    const items = audit.items.map((item) => {
      const order = orders.get(item.patientId)?.find(({ orderKey }) => orderKey === item.orderKey);
      const directions = order ? [formatDoseGiven(order), order.route, order.frequency].filter(Boolean).join(' ') : '';
      return { ...item, directions, indication: order?.indication ?? null, hasStop: Boolean(order?.stop) };
    });
    return { ...audit, items: await withBanners(reads, await reads.open(items)) };
  }
}
