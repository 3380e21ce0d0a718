import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Refusal, daysBefore, flatRecord, type LiveList } from '#kernel';
import { withBanners } from '#patients/server';
import { queryFor } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyId, anyOf, type Reads } from '#platform/projector';
import { approvalRecords } from '#projections/stewardship';
import { approvalList, checkCode, myApprovals, type ApprovalRow } from '#stewardship/contract';
import { codeKey, readCode } from '#stewardship/domain';

const SHOWN_AFTER_END_DAYS = 7;
const MOST_MATCHES = 20;

const approvalsIn = (reads: Reads) =>
  reads.from(approvalRecords).select(['id', 'version', 'state']).orderBy('requestedAt', 'desc').orderBy('id');

const rowsOf = async (reads: Reads, query: ReturnType<typeof approvalsIn>): Promise<ApprovalRow[]> =>
  withBanners(reads, await reads.open((await query.execute()).map(flatRecord)));

@Serves([approvalList, myApprovals])
export class ApprovalLists implements LiveSource<ApprovalRow> {
  readonly changedBy = { approval: 'streamIds', chart: 'banners' } as const;

  ownersOf(reads: Reads, ids: string[]) {
    return reads.from(approvalRecords).select(['id', 'requestedById as userId']).where('id', '=', anyId(ids)).execute();
  }

  rows(_: LiveList, { reads, now, userId }: ListScope, ids?: string[]): Promise<ApprovalRow[]> {
    const recently = daysBefore(now, SHOWN_AFTER_END_DAYS);
    let query = approvalsIn(reads).where((row) =>
      row('waitsForTeam', '=', true).or(row.fn.coalesce('endedAt', 'expiresAt'), '>', recently),
    );
    if (userId) query = query.where('requestedById', '=', userId);
    return rowsOf(reads, ids ? query.where('id', '=', anyOf(ids)) : query);
  }
}

export class CheckCode extends queryFor(checkCode) {}

@QueryHandler(CheckCode)
export class CheckCodeHandler implements IQueryHandler<CheckCode> {
  async execute({ input, context: { reads } }: CheckCode) {
    const code = readCode(input.code);
    const matching = approvalsIn(reads).where((row) =>
      row('code', '=', code ?? '').or('referenceKey', '=', codeKey(input.code)),
    );
    const approvals = await rowsOf(reads, matching.limit(MOST_MATCHES));
    if (approvals.length > 0) return { approvals };
    throw code
      ? new Refusal('NOT_FOUND', 'Your health service has not issued this code.', 404)
      : new Refusal('CODE_MISTYPED', 'This is not a valid code or a recorded reference. Check each character.', 404);
  }
}
