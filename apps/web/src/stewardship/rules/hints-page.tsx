import { Button } from '@blueprintjs/core';
import { Link } from 'react-router';
import { keysOf, type OutputOf } from '#kernel';
import { getHintUse, saveHint, type Hint } from '#stewardship/contract';
import { useCall } from '../../shared/api/use-call';
import { Badge } from '../../shared/badge';
import { CheckField, SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMay } from '../../shared/me';
import { SidePanel } from '../../shared/side-panel';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { toast } from '../../shared/toast';
import { useAddress } from '../../shared/use-address';
import { PAGES } from '../pages';
import '../stewardship.css';

const LISTS = Object.fromEntries(keysOf(PAGES).map((drugClass) => [drugClass, PAGES[drugClass].name]));

function HintForm({ hint, version, onClose }: { hint?: Hint; version: number; onClose: () => void }) {
  const form = useCallForm(saveHint, {
    draftName: String(hint?.hintID ?? 'new'),
    defaults: hint ?? { drugClass: 'antimicrobial', hintDescription: '', isRetired: false },
    edits: hint && { version },
    onSaved() {
      toast('The hint is saved. Interventions keep the words that they were sent with.');
      onClose();
    },
    onCancel: onClose,
  });
  return (
    <Form form={form} label="Hint">
      <TextField form={form} name="hintDescription" label="Wording" lines={4} />
      <SelectField form={form} name="drugClass" label="List" options={LISTS} />
      <CheckField form={form} name="isRetired" label="Retired: no longer offered" />
      <FormButtons form={form} text="Save the hint" />
    </Form>
  );
}

function Hints({ wordings, hints: use, version }: OutputOf<typeof getHintUse>) {
  const address = useAddress();
  const mayEdit = useMay(saveHint.access);
  const openId = mayEdit ? address.get('hint') : null;
  const open = wordings.find(({ hintID }) => String(hintID) === openId);
  const close = () => address.set({ hint: null });
  const rows = wordings.map(({ hintID, hintDescription, drugClass, isRetired }) => {
    const { sent = 0, answered = 0, followed = 0 } = use.find((each) => each.hintID === hintID) ?? {};
    return [
      hintID,
      <>
        {mayEdit ? <Link to={`?hint=${hintID}`}>{hintDescription}</Link> : hintDescription}{' '}
        {isRetired && <Badge>Retired</Badge>}
      </>,
      LISTS[drugClass],
      sent,
      answered > 0 && `${Math.round((100 * followed) / answered)}% (${followed} of ${answered})`,
    ];
  });
  return (
    <div className="with-panel">
      <div className="stack">
        <div className="cluster">
          {mayEdit && <Button intent="primary" text="Add a hint" onClick={() => address.set({ hint: 'new' })} />}
          <span className="muted">Followed counts accepted and partly accepted, of those accepted or declined.</span>
        </div>
        <div className="card">
          <SimpleTable label="Hints" headers={['No.', 'Hint', 'List', 'Sent', 'Followed']} rows={rows} fullHeight />
        </div>
      </div>
      {(open !== undefined || openId === 'new') && (
        <SidePanel key={openId} title={open ? `Hint ${open.hintID}` : 'New hint'} onClose={close}>
          <HintForm hint={open} version={version} onClose={close} />
        </SidePanel>
      )}
    </div>
  );
}

export function HintsPage() {
  return <Loaded call={useCall(getHintUse, {})}>{(answer) => <Hints {...answer} />}</Loaded>;
}
