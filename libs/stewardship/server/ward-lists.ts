import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { matcherOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { daysBefore, flatRecord, groupBy, notFound, unique, type LiveList } from '#kernel';
import { ChartReads, placementsOf, readBanners, readOrders } from '#patients/server';
import { QueryFor, type CallTo } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf } from '#platform/projector';
import { isUntreated, wardLists, type ListRow, type WardList } from '#stewardship/contract';
import { assess } from '#stewardship/domain';
import { interventionsOf } from './intervention-lists.js';

export const ALL_WARD_LISTS = Object.values(wardLists).flatMap(({ main, other }) => [main, other]);

/** Stands in for the start of a stay when the source gave no admission time. */
const ASSUMED_STAY_DAYS = 30;

async function rowsOf({ drugClass, part }: WardList, { reads, now }: ListScope, ids?: string[]): Promise<ListRow[]> {
  const patientIds = ids ?? [...(await placementsOf(reads)).keys()];
  const charts = await ChartReads.of(reads, patientIds);
  const asked = new Set(patientIds);
  const [{ timeZone }, matcher, banners, orders, interventionRecords] = await Promise.all([
    settingsOf(reads),
    matcherOf(reads),
    readBanners(charts, patientIds),
    readOrders(charts),
    interventionsOf(reads)
      .where('drugClass', '=', drugClass)
      .where('patientId', '=', anyOf([...patientIds, ...charts.survivors.keys()]))
      .execute(),
  ]);
  const interventions = groupBy(interventionRecords.map(flatRecord), ({ patientId }) => charts.survivorOf(patientId));

  const rows = unique(banners.values()).flatMap((patient) => {
    const { id, number, placement } = patient;
    const { courses, flags, part: belongsOn } = assess(orders.get(id) ?? [], { drugClass, matcher, now, timeZone });
    // A merged record's id gives its survivor, whose row is refreshed under its own id.
    if (!placement || !asked.has(id) || belongsOn !== part) return [];
    const since = placement.admitted?.at ?? daysBefore(now, ASSUMED_STAY_DAYS);
    const ofThisStay = (interventions.get(id) ?? []).filter(({ result, recordedAt }) => !result || recordedAt >= since);
    return [{ id, patientNumber: number, ward: placement.ward, patient, courses, flags, interventions: ofThisStay }];
  });
  return reads.open(rows);
}

@Serves(ALL_WARD_LISTS.map(({ live }) => live))
export class WardListRows implements LiveSource<ListRow> {
  readonly changedBy = {
    chart: 'patientIds',
    intervention: 'patientIds',
    'health-service': 'all',
    'reference-data': 'all',
  } as const;

  rows(live: LiveList, scope: ListScope, ids?: string[]): Promise<ListRow[]> {
    const list = ALL_WARD_LISTS.find((candidate) => candidate.live === live);
    if (!list) throw notFound('list');
    return rowsOf(list, scope, ids);
  }
}

export class GetWardList extends QueryFor<WardList['call']> {
  constructor(
    call: CallTo<WardList['call']>,
    readonly list: WardList,
  ) {
    super(call);
  }
}

const naturally = new Intl.Collator('en', { numeric: true }).compare;

@QueryHandler(GetWardList)
export class GetWardListHandler implements IQueryHandler<GetWardList> {
  async execute({ list, context }: GetWardList) {
    const all = await rowsOf(list, context);
    all.sort((a, b) => naturally(a.ward, b.ward) || naturally(a.patientNumber, b.patientNumber));
    return { rows: all.filter((row) => !isUntreated(row)), untreated: all.filter(isUntreated) };
  }
}
