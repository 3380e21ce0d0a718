import { Button, InputGroup } from '@blueprintjs/core';
import { useId, useState } from 'react';
import { permits } from '#kernel';
import { REPORTS, REPORT_NAMES, getCommitteePack } from '#reports/contract';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { useMe } from '../shared/me';
import { useAddress } from '../shared/use-address';
import { CheckList } from './check-list';
import { FilterBar } from './filter-bar';
import { useScope } from './use-scope';
import './reports.css';

export function CommitteePack() {
  const [id, address, { scope }, { privileges }] = [useId(), useAddress(), useScope(), useMe()];
  const [title, setTitle] = useState('Antimicrobial stewardship committee');
  const download = useDownload(getCommitteePack);
  const allowed = REPORT_NAMES.filter((name) => permits(REPORTS[name].access, privileges));
  const reports = (address.get('reports') ?? '').split(',').flatMap((name) => allowed.filter((each) => each === name));
  return (
    <>
      <p className="muted">
        The reports that you choose, in that order, as one PDF of totals that opens with a page of findings. With no
        dates, each has its usual period. This page's address keeps your choice.
      </p>
      <FilterBar report={undefined} places />
      <div className="card stack narrow tall-lists">
        <div className="field">
          <label htmlFor={id}>Title</label>
          <InputGroup id={id} value={title} maxLength={100} onValueChange={setTitle} />
        </div>
        <CheckList
          legend="Reports"
          options={allowed.map((name) => [name, `${REPORTS[name].title}: ${REPORTS[name].question}`])}
          chosen={reports}
          onChange={(chosen) => address.set({ reports: chosen.join(',') }, { replace: true })}
        />
        <div>
          <Button
            intent="primary"
            text="Download the pack"
            disabled={reports.length === 0}
            loading={download.isPending}
            onClick={() => download.save({ ...scope, title, reports })}
          />
        </div>
        <Failure error={download.error} />
      </div>
    </>
  );
}
