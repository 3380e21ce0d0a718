import { Button, HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { listUpdates, postNotice, withdrawNotice } from '#pathways/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { Empty, Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { offerUndo, toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import './pathways.css';

const AREAS = { pathway: 'Pathway', toolkit: 'Toolkit', formulary: 'Formulary', notice: 'Notice' };

function NoticeForm() {
  const form = useCallForm(postNotice, {
    draftName: 'new',
    defaults: { title: '', text: '' },
    onSaved: () => toast('Posted.'),
  });
  const [wasRestored] = useState(form.draft?.isRestored);
  return (
    <details className="card" open={wasRestored}>
      <summary>Post a notice</summary>
      <Form form={form} label="Post a notice">
        <TextField form={form} name="title" label="Title" />
        <TextField
          form={form}
          name="text"
          label="Notice"
          lines={3}
          hint="Everyone in your health service can read it. Name no patient."
        />
        <FormButtons form={form} text="Post" />
      </Form>
    </details>
  );
}

export function UpdateLog() {
  const [address, time, withdraw] = [useAddress(), useTime(), useCommand(withdrawNotice)];
  const only = address.get('about');
  const post = useCommand(postNotice);
  async function withdrawOne(id: string, notice: { title: string; text: string }) {
    if (await withdraw.run({ id })) offerUndo('The notice is withdrawn.', () => post.attempt(notice));
  }
  return (
    <div className="stack narrow">
      {withdraw.allowed && <NoticeForm />}
      <div>
        <HTMLSelect
          aria-label="About"
          value={only ?? ''}
          options={[
            { value: '', label: 'Everything' },
            ...Object.entries(AREAS).map(([value, label]) => ({ value, label })),
          ]}
          onChange={({ target }) => address.set({ about: target.value })}
        />
      </div>
      <Failure error={withdraw.error} />
      <Loaded call={useCall(listUpdates, {})}>
        {({ updates }) => {
          const shown = updates.filter(({ area }) => !only || area === only);
          if (shown.length === 0)
            return <Empty title="Nothing yet">What is published or changed will be listed here.</Empty>;
          return shown.map(({ area, at, by, title, text, link, noticeId }, index) => (
            <article key={index} className="card stack tight">
              <div className="cluster spread">
                <h2>{link ? <Link to={link}>{title}</Link> : title}</h2>
                <Badge tone={noticeId ? 'caution' : 'plain'}>{AREAS[area]}</Badge>
              </div>
              <p className="as-typed">{text}</p>
              <p className="muted">
                {by}, {time.at(at)}{' '}
                {noticeId && withdraw.allowed && (
                  <Button size="small" text="Withdraw" onClick={() => void withdrawOne(noticeId, { title, text })} />
                )}
              </p>
            </article>
          ));
        }}
      </Loaded>
    </div>
  );
}
