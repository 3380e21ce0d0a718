import { Button } from '@blueprintjs/core';
import { Link } from 'react-router';
import { NEONATE_CATEGORIES, addStarterNeonateDoses, exportNeonateDoses, getNeonateTable } from '#calculators/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { useDownload } from '../../shared/api/use-download';
import { Failure } from '../../shared/failure';
import { SidePanel } from '../../shared/side-panel';
import { Empty, Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useAddress } from '../../shared/use-address';
import { formatRule, formatStrength } from './dose-chart';
import { DoseImport } from './dose-import';
import { LineForm } from './line-form';
import { LinePanel, LineStatus, formatBands } from './line-panel';
import '../../shared/table/table.css';

/** No drugID can be this. */
const NEW = '+';

export function TablePage() {
  const address = useAddress();
  const addStarter = useCommand(addStarterNeonateDoses);
  const download = useDownload(exportNeonateDoses);
  const error = addStarter.error ?? download.error;
  const chosen = address.get('line');
  const choose = (line: string | null) => address.set({ line });

  return (
    <Loaded call={useCall(getNeonateTable, {})}>
      {({ version, lines }) => {
        const line = lines.find(({ drugID }) => drugID === chosen);
        return (
          <div className="live-table">
            <div className="live-table-list stack dose-table">
              <p>
                Version {version}. A line is used in the <Link to="/NeonateDoseCalculator">calculator</Link> once two
                publishers have signed it off, and an edit makes it a draft again.
              </p>
              <div className="cluster">
                <Button intent="primary" text="Add a line" onClick={() => choose(NEW)} />
                <Button
                  text="Add missing starter drafts"
                  loading={addStarter.isPending}
                  onClick={() => void addStarter.run({})}
                />
                <Button text="Export" onClick={() => download.save({})} />
              </div>
              <Failure error={error} />
              <DoseImport />
              {lines.length === 0 ? (
                <Empty title="The table is empty">Import your own, add a line, or begin from the starter drafts.</Empty>
              ) : (
                <SimpleTable
                  label="Lines"
                  fullHeight
                  headers={['Drug', 'Category', 'Dose', 'Strength', 'For', 'Status']}
                  rows={lines.map((each) => [
                    <Link key="drug" to={`?line=${each.drugID}`}>
                      {each.drugName}
                    </Link>,
                    NEONATE_CATEGORIES[each.category],
                    formatRule(each),
                    formatStrength(each),
                    formatBands(each),
                    <LineStatus key="status" line={each} />,
                  ])}
                />
              )}
            </div>
            {(line ?? chosen === NEW) && (
              <SidePanel key={chosen} title={line?.drugName ?? 'A new line'} onClose={() => choose(null)}>
                {line ? <LinePanel line={line} /> : <LineForm onSaved={choose} />}
              </SidePanel>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
