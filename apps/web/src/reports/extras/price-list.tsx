import { Button, Checkbox } from '@blueprintjs/core';
import { useState } from 'react';
import { plural, type OutputOf } from '#kernel';
import { getPriceList, uploadPrices } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { FilePicker } from '../../shared/file-picker';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';
import '../../shared/disclosure.css';

type Checked = OutputOf<typeof uploadPrices>;

/** Those that price nothing come first. */
const Lines = ({ lines }: Pick<Checked, 'lines'>) => (
  <SimpleTable
    label="Prices"
    headers={['Product', 'Read as', 'Price', 'Pack size']}
    rows={lines
      .toSorted((a, b) => Number(a.drug !== null) - Number(b.drug !== null))
      .map(({ drugText, strength, route, drug, each, priceDollars, packSize }) => [
        [drugText, strength, route].filter(Boolean).join(' '),
        drug ? `${drug} ${each}` : <strong>Not used: its drug, or the amount in one, cannot be read</strong>,
        `$${priceDollars.toLocaleString('en-AU', { minimumFractionDigits: 2, maximumFractionDigits: 4 })}`,
        packSize,
      ])}
  />
);

function Prices() {
  const [saved, upload, time] = [useCall(getPriceList, {}), useCommand(uploadPrices), useTime()];
  const [decimalComma, setDecimalComma] = useState<true>();
  const [checked, setChecked] = useState<Checked & { file: File; decimalComma?: true }>();

  async function check(file: File) {
    setChecked(undefined);
    const found = await upload.run({ dryRun: true, decimalComma }, { file });
    if (found) setChecked({ ...found, file, decimalComma });
  }

  async function apply(chosen: NonNullable<typeof checked>) {
    if (!(await upload.run({ decimalComma: chosen.decimalComma }, { file: chosen.file }))) return;
    setChecked(undefined);
    toast('The price list is saved.');
  }

  return (
    <div className="stack">
      <p>
        CSV or xlsx up to 10 MB, with the columns drug and price, and if you have them strength, route and pack_size.
        The price is for the whole pack. A file replaces the list, and applies to every period.
      </p>
      <Checkbox
        label="A comma in its numbers is a decimal point"
        checked={decimalComma ?? false}
        onChange={({ target }) => setDecimalComma(target.checked || undefined)}
      />
      <FilePicker label="Price list file" disabled={upload.isPending} onPick={(file) => void check(file)} />
      <Failure error={upload.error} />
      {checked ? (
        <>
          <div className="cluster spread">
            <p role="status">
              {checked.file.name}: {plural(checked.lines.length, 'antimicrobial product')}, and{' '}
              {plural(checked.passedOver, 'other row')} passed over.
              {checked.ignoredColumns.length > 0 && ` Columns ignored: ${checked.ignoredColumns.join(', ')}.`}
            </p>
            <Button
              intent="primary"
              text="Use these prices"
              loading={upload.isPending}
              onClick={() => void apply(checked)}
            />
          </div>
          <Lines lines={checked.lines} />
        </>
      ) : (
        <Loaded call={saved}>
          {({ priceList }) =>
            priceList ? (
              <>
                <p className="muted">{`Uploaded by ${priceList.by}, ${time.at(priceList.at)}.`}</p>
                <Lines lines={priceList.lines} />
              </>
            ) : (
              <p className="muted">No price list has been uploaded.</p>
            )
          }
        </Loaded>
      )}
    </div>
  );
}

export const PriceList = () =>
  useMay(uploadPrices.access) && (
    <details className="card no-print">
      <summary>The price list</summary>
      <Prices />
    </details>
  );
