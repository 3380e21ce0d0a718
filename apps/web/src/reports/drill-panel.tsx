import { Button, SegmentedControl } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import { formatNumber, plural, sum } from '#kernel';
import { getRowsBehind, type RowsBehind } from '#reports/contract';
import { formatPeriod } from '#reports/domain';
import { useCall } from '../shared/api/use-call';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { SidePanel } from '../shared/side-panel';
import { Loaded } from '../shared/states';
import { readJson } from '../shared/storage';
import { SimpleTable } from '../shared/table/simple-table';
import { useAddress } from '../shared/use-address';

const drill = z.object({ request: getRowsBehind.input, title: z.string(), outOf: z.string().nullable() });

/** The rows behind whichever figure the address names. */
export function DrillPanel() {
  const address = useAddress();
  const asked = readJson(address.get('rows'), drill);
  if (!asked) return null;
  return (
    <div className="report-panel">
      <SidePanel key={address.get('rows')} title={asked.title} onClose={() => address.set({ rows: null })}>
        <Rows {...asked} />
      </SidePanel>
    </div>
  );
}

function Rows({ request, outOf }: z.infer<typeof drill>) {
  const [part, setPart] = useState(request.part);
  const call = useCall(getRowsBehind, { ...request, part });
  const download = useDownload(getRowsBehind);
  return (
    <>
      <div className="cluster spread">
        <p className="muted">{formatPeriod(request)}</p>
        {outOf && (
          <SegmentedControl
            aria-label="Part of the figure"
            size="small"
            value={part}
            onValueChange={(value) => setPart(value === 'denominator' ? value : 'numerator')}
            options={[
              { value: 'numerator', label: 'Numerator' },
              { value: 'denominator', label: `Denominator: ${outOf}` },
            ]}
          />
        )}
        <Button
          size="small"
          text="Export the rows"
          loading={download.isPending}
          onClick={() => download.save({ ...request, part, format: 'csv' })}
        />
      </div>
      <Failure error={download.error} />
      <Loaded call={call}>{(answer) => 'rows' in answer && <RowTable {...answer} />}</Loaded>
    </>
  );
}

function RowTable({ headers, rows, notShown, isMedian }: RowsBehind) {
  const total = sum(rows.map(({ counts }) => counts)) + notShown.counts;
  return (
    <>
      <p role="status">
        {plural(rows.length + notShown.count, 'row')}
        {isMedian ? ', whose middle value is the figure.' : `, adding up to ${formatNumber(total, 2)}.`}
        {notShown.count > 0 &&
          ` ${formatNumber(notShown.count)} are not shown: they are past the limit, or are for another team to see.`}
      </p>
      <SimpleTable
        fullHeight
        label="Rows"
        headers={['Patient', ...headers, isMedian ? 'Value' : 'Counts as']}
        rows={rows.map(({ patient, cells, counts }) => [
          patient ? <Link to={`/Patients/${patient.id}`}>{`${patient.name} ${patient.number}`}</Link> : 'None',
          ...cells,
          formatNumber(counts, 2),
        ])}
      />
    </>
  );
}
