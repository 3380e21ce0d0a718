import type { ListRow, ProgrammeClass } from '#stewardship/contract';

export interface OnRound {
  row: ListRow;
  drugClass: ProgrammeClass;
}
