import { Button, InputGroup, Switch } from '@blueprintjs/core';
import { useId, useState } from 'react';
import { useNavigate } from 'react-router';
import { plural } from '#kernel';
import {
  CADENCES,
  cadence,
  deleteReport,
  pinReport,
  redesignReport,
  saveReport,
  scheduleReport,
  shareReport,
} from '#reports/contract';
import type { Report, SavedRow, View } from '#reports/contract';
import { daysIn } from '#reports/domain';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';
import { Picker } from '../picker';

interface Props {
  reports: SavedRow[];
  saved: SavedRow | undefined;
  view: View;
  /** Only what can be previewed can be saved. */
  previewed: Report | undefined;
}

export function SavedControls({ reports, saved, view, previewed }: Props) {
  const [id, me, navigate] = [useId(), useMe(), useNavigate()];
  const [title, setTitle] = useState(saved?.view.title ?? '');
  const [saving, redesigning, deleting] = [
    useCommand(saveReport),
    useCommand(redesignReport),
    useCommand(deleteReport),
  ];
  const open = (savedId: string) => void navigate({ search: savedId && `?saved=${savedId}` });
  const design =
    previewed && title.trim()
      ? { view: { ...view, title }, filters: previewed.filters, days: daysIn(previewed) }
      : undefined;
  const isOwn = saved?.owner.id === me.id;

  function openSaved(done: { id: string } | undefined) {
    if (!done) return;
    toast('The report is saved.');
    open(done.id);
  }

  return (
    <section className="card stack" aria-label="Saving">
      <Picker
        label="Saved reports"
        blank="A new report"
        value={saved?.id}
        options={reports.map((each) => [
          each.id,
          each.owner.id === me.id ? each.view.title : `${each.view.title} (${each.owner.name})`,
        ])}
        onChange={open}
      />
      <div className="field">
        <label htmlFor={id}>Title</label>
        <InputGroup id={id} value={title} maxLength={100} onValueChange={setTitle} />
        {previewed && <p className="muted">Once saved, it always shows the last {plural(daysIn(previewed), 'day')}.</p>}
      </div>
      <div className="cluster">
        {saved && isOwn && (
          <Button
            intent="primary"
            text="Save changes"
            disabled={!design}
            onClick={() => design && void redesigning.run({ ...design, id: saved.id }).then(openSaved)}
          />
        )}
        <Button
          intent={isOwn ? 'none' : 'primary'}
          text={saved ? 'Save a copy' : 'Save'}
          disabled={!design}
          loading={saving.isPending}
          onClick={() => design && void saving.run(design).then(openSaved)}
        />
        {saved && isOwn && <Button text="Delete" onClick={() => void deleting.run({ id: saved.id })} />}
      </div>
      <Failure error={saving.error ?? redesigning.error ?? deleting.error} />
      {saved && <Distribution saved={saved} isOwn={isOwn} />}
    </section>
  );
}

function Distribution({ saved: { id, isShared, isPinned, mailing }, isOwn }: { saved: SavedRow; isOwn: boolean }) {
  const [sharing, pinning, scheduling] = [useCommand(shareReport), useCommand(pinReport), useCommand(scheduleReport)];
  const time = useTime();
  return (
    <div className="stack tight">
      <Switch
        label="Shared with the health service"
        checked={isShared}
        disabled={!isOwn}
        onChange={() => void sharing.run({ id, isShared: !isShared })}
      />
      <Switch
        label="Pinned to my dashboard"
        checked={isPinned}
        onChange={() => void pinning.run({ id, isPinned: !isPinned })}
      />
      <Picker
        label="E-mail me its totals"
        blank="Never"
        value={mailing?.cadence}
        options={Object.entries(CADENCES)}
        onChange={(value) => void scheduling.run({ id, cadence: cadence.safeParse(value).data ?? null })}
      />
      {mailing && <p className="muted">The next is due {time.at(mailing.dueAt)}.</p>}
      <Failure error={sharing.error ?? pinning.error ?? scheduling.error} />
    </div>
  );
}
