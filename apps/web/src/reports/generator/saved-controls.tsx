import { Button, Switch } from '@blueprintjs/core';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { text, type CallContract, type Recorded } from '#kernel';
import {
  CADENCES,
  cadence,
  deleteReport,
  pinReport,
  redesignReport,
  restoreReport,
  saveReport,
  scheduleReport,
  shareReport,
} from '#reports/contract';
import type { Report, SavedRow, View } from '#reports/contract';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { inWords } from '../../shared/form/in-words';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { offerUndo, toast } from '../../shared/toast';
import { Picker } from '../picker';
import { useSavedPeriod } from './use-saved-period';

const TITLED = z.object({ title: text(100) });

interface Props {
  reports: SavedRow[];
  saved: SavedRow | undefined;
  view: View;
  /** Only what can be previewed can be saved. */
  previewed: Report | undefined;
}

export function SavedControls({ reports, saved, view, previewed }: Props) {
  const [me, navigate] = [useMe(), useNavigate()];
  const [copying, deleting, restoring] = [useCommand(saveReport), useCommand(deleteReport), useCommand(restoreReport)];
  const open = (savedId: string) => void navigate({ search: savedId && `?saved=${savedId}` });
  const own = saved?.owner.id === me.id ? saved : undefined;
  const kept = useSavedPeriod(previewed, saved);
  const designWith = (title: unknown) => ({
    view: { ...view, title: String(title) },
    filters: previewed?.filters ?? {},
    days: kept?.chosen?.days,
    period: kept?.chosen?.period,
  });
  // The rest of the design is kept in the address.
  const form = useCallForm<CallContract>(own ? redesignReport : saveReport, {
    draftName: saved?.id ?? '',
    defaults: { title: saved?.view.title ?? '' },
    decides: own && {
      version: own.version,
      restsOn: { 'Saved design': inWords({ ...own.view, ...own.filters, days: own.days, period: own.period }) },
    },
    worksheet: { schema: TITLED, toInput: ({ title }) => ({ ...designWith(title), id: own?.id }) },
    onSaved: (done) => openSaved(done as Recorded),
  });

  function openSaved(done: Recorded | undefined) {
    if (!done) return;
    toast('The report is saved.');
    open(done.id);
  }

  async function copy() {
    const done = await copying.run(designWith(form.fields.getValues('title')));
    if (done) form.draft?.discard();
    openSaved(done);
  }

  async function remove({ id, view: { title } }: SavedRow) {
    if (await deleting.run({ id })) offerUndo(`"${title}" is deleted.`, () => restoring.attempt({ id }));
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
      <Form form={form} label="Save the report">
        <TextField form={form} name="title" label="Title" />
        {kept && (
          <Picker
            label="Once saved, it shows"
            value={kept.chosen?.id}
            options={kept.ways.map(({ id, label }) => [id, label])}
            onChange={kept.choose}
          />
        )}
        <FormButtons form={form} text={own ? 'Save changes' : saved ? 'Save a copy' : 'Save'} disabled={!previewed}>
          {own && (
            <Button text="Save a copy" disabled={!previewed} loading={copying.isPending} onClick={() => void copy()} />
          )}
          {own && <Button text="Delete" onClick={() => void remove(own)} />}
        </FormButtons>
      </Form>
      <Failure error={copying.error ?? deleting.error} />
      {saved && <Distribution saved={saved} isOwn={own !== undefined} />}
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
