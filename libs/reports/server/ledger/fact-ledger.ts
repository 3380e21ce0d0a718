import type { Records } from '#kernel';
import type { Reads } from '#platform/projector';
import { consultationRecords } from '#projections/pathways';
import * as stewardship from '#projections/stewardship';
import * as domain from '#reports/domain';
import type { Facts, Placing } from '#reports/domain';

const ROWS_AT_ONCE = 1000;

/** Reads what came after an ordinal, in order. A null fact takes an earlier one of that id away. */
type Reader<Fact> = (
  reads: Reads,
  after: number,
  placing: Placing,
) => Promise<{ id: string; ordinal: number; fact: Fact | null }[]>;

const ofRecords =
  <State extends object, Fact>(
    records: Records<State>,
    factOf: (state: State, placing: Placing) => Fact,
  ): Reader<Fact> =>
  async (reads, after, placing) => {
    const rows = await reads
      .from(records as Records<object>)
      .select(['id', 'ordinal', 'state'])
      .where('ordinal', '>', after)
      .orderBy('ordinal')
      .limit(ROWS_AT_ONCE)
      .execute();
    return rows.map(({ id, ordinal, state }) => {
      const isInError = 'inError' in state && state.inError !== null;
      return { id, ordinal, fact: isInError ? null : factOf(state as State, placing) };
    });
  };

const READERS: { [Kind in keyof Facts]: Reader<Facts[Kind]> } = {
  interventions: ofRecords(stewardship.interventionRecords, domain.interventionFactOf),
  approvals: ofRecords(stewardship.approvalRecords, domain.approvalFactOf),
  assessments: ofRecords(stewardship.appropriatenessRecords, domain.assessmentFactOf),
  vteAssessments: ofRecords(stewardship.vteRecords, domain.vteFactOf),
  pharmacyTasks: ofRecords(stewardship.pharmacyTaskRecords, domain.taskFactOf),
  consultations: ofRecords(consultationRecords, domain.consultationFactOf),
  async reviews(reads, after, placing) {
    const rows = reads
      .from(stewardship.reviewFacts)
      .selectAll()
      .where('ordinal', '>', after)
      .orderBy('ordinal')
      .limit(ROWS_AT_ONCE);
    return (await rows.execute()).map((row) => ({
      ...{ id: String(row.ordinal), ordinal: row.ordinal },
      fact: domain.reviewFactOf({ ...row, by: { id: row.recordedById, name: row.recordedByName } }, placing),
    }));
  },
};

/** One health service's facts of one kind. Only the records that change are read again. */
export class FactLedger<Kind extends keyof Facts> {
  private readonly byId = new Map<string, Facts[Kind]>();
  private gathered: Facts[Kind][] | undefined;
  private mark = 0;

  constructor(private readonly kind: Kind) {}

  async refresh(reads: Reads, placing: Placing): Promise<readonly Facts[Kind][]> {
    for (let isFull = true; isFull;) {
      const changes = await READERS[this.kind](reads, this.mark, placing);
      for (const { id, ordinal, fact } of changes) {
        if (fact) this.byId.set(id, domain.rowOf(fact));
        else this.byId.delete(id);
        [this.mark, this.gathered] = [ordinal, undefined];
      }
      isFull = changes.length === ROWS_AT_ONCE;
    }
    return (this.gathered ??= [...this.byId.values()]);
  }
}
