import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { MONOGRAPH_SECTIONS, discardMonographDraft, monographPresence, retireMonograph } from '#formulary/contract';
import { restoreMonographDraft, saveMonographDraft, signOffMonograph, type getMonograph } from '#formulary/contract';
import { addToDay, keysOf, type OutputOf } from '#kernel';
import { EMPTY_RICH_TEXT, plainTextOf } from '#kernel/rich-text';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { ConfirmButton } from '../shared/confirm-button';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMay } from '../shared/me';
import { AlsoLooking } from '../shared/presence';
import { RichTextField } from '../shared/rich-text/rich-text-field';
import { useTime } from '../shared/time';
import { offerUndo, toast } from '../shared/toast';
import { MonographView, Sections } from './monograph-view';

type Props = { monograph: OutputOf<typeof getMonograph> };

const SECTIONS = keysOf(MONOGRAPH_SECTIONS);
const BLANK = { ...Object.fromEntries(SECTIONS.map((section) => [section, EMPTY_RICH_TEXT])), sources: '' };

function useDraftForm({ id, version, draft, versions }: Props['monograph'], onClose: () => void) {
  return useCallForm(saveMonographDraft, {
    draftName: id,
    defaults: { ...((draft ?? versions.at(-1))?.content ?? BLANK), id },
    edits: { version },
    onSaved() {
      toast('The draft is saved. Readers see it once it is signed off.');
      onClose();
    },
    onCancel: onClose,
  });
}

function DraftForm({ form }: { form: ReturnType<typeof useDraftForm> }) {
  return (
    <Form form={form} label="Draft">
      {SECTIONS.map((section) => (
        <RichTextField key={section} form={form} name={section} label={MONOGRAPH_SECTIONS[section]} />
      ))}
      <TextField form={form} name="sources" label="Sources" lines={2} />
      <FormButtons form={form} text="Save the draft" />
    </Form>
  );
}

function SignOffForm({ monograph: { id, version, draft, versions } }: Props) {
  const { today } = useTime();
  const content = (draft ?? versions.at(-1))?.content;
  const sections = SECTIONS.map(
    (each) => [MONOGRAPH_SECTIONS[each], content ? plainTextOf(content[each]) : ''] as const,
  );
  const form = useCallForm(signOffMonograph, {
    draftName: id,
    defaults: { id, reviewDue: addToDay(today, { years: 2 }) },
    decides: { version, restsOn: { ...Object.fromEntries(sections), Sources: content?.sources ?? '' } },
    onSaved: () => toast('The monograph is signed off.'),
  });
  if (!form.allowed) return draft && <p className="muted">A pathway publisher signs this draft off.</p>;
  return (
    <Form form={form} label="Sign-off">
      <TextField form={form} name="reviewDue" label="Review by" hint="As year-month-day" />
      <FormButtons form={form} text={draft ? 'Sign off the draft' : 'Confirm it unchanged'} />
    </Form>
  );
}

export function MonographEditor({ monograph }: Props) {
  const { id, version, drug, draft, versions, retired } = monograph;
  const time = useTime();
  const mayWrite = useMay(saveMonographDraft.access);
  const [discard, retire] = [useCommand(discardMonographDraft), useCommand(retireMonograph)];
  const restore = useCommand(restoreMonographDraft);
  const [isEditing, setIsEditing] = useState(mayWrite && !draft && versions.length === 0);
  const form = useDraftForm(monograph, () => setIsEditing(false));
  if (!isEditing && form.draft?.isRestored) setIsEditing(true);
  async function discardDraft() {
    if (await discard.run({ id }, { version })) offerUndo('The draft is discarded.', () => restore.attempt({ id }));
  }
  const failure = discard.error ?? retire.error;

  return (
    <div className="stack narrow">
      <div className="cluster spread">
        <h2 className="drug-name">{drug}</h2>
        <Link to="?">All monographs</Link>
      </div>
      <AlsoLooking call={monographPresence} id={id} />
      <Failure error={failure} />
      <section className="card stack">
        {isEditing && <DraftForm form={form} />}
        {!isEditing && (
          <>
            <div className="cluster">
              {mayWrite && <Button text="Edit" onClick={() => setIsEditing(true)} />}
              {draft && <Button text="Discard the draft" onClick={() => void discardDraft()} />}
              {retire.allowed && versions.length > 0 && !retired && (
                <ConfirmButton
                  text="Retire"
                  warning="Readers will not see this monograph until it is signed off again."
                  onConfirm={() => void retire.run({ id }, { version })}
                />
              )}
              {retired && <Badge tone="danger">Retired: readers do not see it</Badge>}
            </div>
            {draft && (
              <>
                <Callout intent="warning">
                  Draft by {draft.authors.map(({ name }) => name).join(', ')}, saved {time.at(draft.savedAt)}. Not for
                  patients.
                </Callout>
                <Sections content={draft.content} />
              </>
            )}
            {(draft ?? versions[0]) && <SignOffForm monograph={monograph} />}
          </>
        )}
      </section>
      {versions.toReversed().map((each, index) => (
        <details key={each.number} className="card" open={index === 0 && !isEditing}>
          <summary>
            Version {each.number}, {time.at(each.signedOffAt)}
            {index === 0 && !retired && ' (live)'}
          </summary>
          <MonographView version={each} />
        </details>
      ))}
    </div>
  );
}
