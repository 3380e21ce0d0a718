import { importNeonateDoses } from '#calculators/contract';
import { plural } from '#kernel';
import { SimpleTable } from '../../shared/table/simple-table';
import { CheckedUpload } from '../checked-upload';
import { formatRule, formatStrength } from './dose-chart';
import { formatBands } from './line-panel';

export const DoseImport = () => (
  <CheckedUpload call={importNeonateDoses} label="Import lines, in the columns of the export">
    {({ changed, unchanged }) => (
      <>
        <p>
          {plural(changed.length, 'line')} new or changed, as drafts; {unchanged} unchanged.
        </p>
        {changed.length > 0 && (
          <SimpleTable
            label="New or changed lines"
            headers={['Drug', 'Dose', 'Strength', 'For']}
            rows={changed.map((entry) => [
              entry.drugName,
              formatRule(entry),
              formatStrength(entry),
              formatBands(entry),
            ])}
          />
        )}
      </>
    )}
  </CheckedUpload>
);
