import { createContext, use } from 'react';
import type { Group, MeasureInfo, Origin, Scope, Section } from '#reports/contract';
import { useAddress } from '../shared/use-address';

/** The scope of the report that a figure is in. */
export const DrillScope = createContext<Scope | undefined>(undefined);

export type OpenRows = (
  measure: Pick<MeasureInfo, 'id' | 'label' | 'outOf'>,
  group?: Pick<Group, 'keys' | 'labels'>,
) => void;

/** Opens the rows behind a figure, by putting its request in the address. Undefined for a user who may not see them. */
export function useDrill(
  origin: Origin & { groupings?: readonly Pick<Section['groupings'][number], 'id'>[] },
): OpenRows | undefined {
  const [scope, address] = [use(DrillScope), useAddress()];
  const { dataSet, mayDrill, groupings = [] } = origin;
  if (!mayDrill) return undefined;
  return (measure, group) => {
    const inGroup = groupings.map(({ id }, index) => ({ grouping: id, anyOf: [group?.keys[index]] }));
    const request = { ...scope, dataSet, measure: measure.id, where: [...origin.where, ...inGroup] };
    const title = [measure.label, ...(group?.labels ?? [])].join(' · ');
    address.set({ rows: JSON.stringify({ request, title, outOf: measure.outOf }) });
  };
}
