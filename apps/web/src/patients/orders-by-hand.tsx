import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { instantAt, type OutputOf } from '#kernel';
import { ceaseOrder, startOrder, type ChartOrder, type getChartPage } from '#patients/contract';
import { isActive } from '#patients/domain';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { Section } from './chart-sections';
import { Order, formatDirections } from './order';
import { Sources } from './sources';

export function ActiveOrders({
  chart: { patient, orders, stewarded, version },
  canEdit = false,
}: {
  chart: OutputOf<typeof getChartPage>;
  canEdit?: boolean;
}) {
  const { timeZone } = useMe().healthService;
  const now = instantAt(useTime().minutesSince(instantAt(0)) * 60_000);
  const cease = useCommand(ceaseOrder);
  const [editing, setEditing] = useState<ChartOrder | 'new'>();
  const [ceased, setCeased] = useState<ChartOrder>();
  const rank = (order: ChartOrder) => (stewarded.some(({ drugText }) => drugText === order.drugText) ? 0 : 1);
  const active = orders
    .filter((order) => isActive(order, now, timeZone))
    .sort((a, b) => rank(a) - rank(b) || a.drugText.localeCompare(b.drugText));
  const changing = editing === 'new' ? undefined : editing;
  const isActiveNow = ({ orderKey }: ChartOrder) => active.some((order) => order.orderKey === orderKey);
  // The form stays in sight, with what was typed, when a colleague ends its order.
  const shown = changing && !isActiveNow(changing) ? [...active, changing] : active;

  async function end(order: ChartOrder, undo: boolean) {
    if (await cease.run({ id: patient.id, orderKey: order.orderKey, undo })) setCeased(undo ? undefined : order);
  }

  return (
    <Section title="Active orders">
      <Failure error={cease.error} />
      {active.length === 0 && <p className="muted">No active order has been reported.</p>}
      {shown.map((order) =>
        order.orderKey === changing?.orderKey ? (
          <OrderForm
            key={order.orderKey}
            id={patient.id}
            old={order}
            version={version}
            hasEnded={!isActiveNow(order)}
            onDone={() => setEditing(undefined)}
          />
        ) : (
          <div key={order.orderKey} className="cluster spread">
            <Order order={order} />
            <div className="cluster">
              <Sources of={order} />
              {canEdit && (
                <Button text="Change" aria-label={`Change ${order.drugText}`} onClick={() => setEditing(order)} />
              )}
              {canEdit && (
                <Button text="Cease" aria-label={`Cease ${order.drugText}`} onClick={() => void end(order, false)} />
              )}
            </div>
          </div>
        ),
      )}
      {ceased && (
        <div className="cluster spread" role="status">
          {ceased.drugText} was ceased.
          <Button text="Undo" onClick={() => void end(ceased, true)} />
        </div>
      )}
      {editing === 'new' && <OrderForm id={patient.id} onDone={() => setEditing(undefined)} />}
      {canEdit && editing !== 'new' && !changing && (
        <Button intent="primary" text="Start a drug" onClick={() => setEditing('new')} />
      )}
    </Section>
  );
}

function OrderForm({
  id,
  old,
  version,
  hasEnded,
  onDone,
}: {
  id: string;
  old?: ChartOrder;
  version?: number;
  hasEnded?: boolean;
  onDone: () => void;
}) {
  const time = useTime();
  const { orderKey: replaces, drugText = '', dose, unit, route, frequency, indication, stop } = old ?? {};
  const form = useCallForm(startOrder, {
    draftName: `${id} ${replaces}`,
    defaults: { id, replaces, drugText, dose, unit, route, frequency, indication, stop: stop && time.clinical(stop) },
    decides: old && {
      version,
      restsOn: { Order: hasEnded ? 'Changed or ceased' : `${drugText} ${formatDirections(old)}` },
    },
    onSaved: onDone,
    onCancel: onDone,
  });
  return (
    <Form form={form} label={old ? 'Change the order' : 'Start a drug'}>
      <h3>{old ? 'Change this order' : 'A new order'}</h3>
      {old && <Order order={old} />}
      {old && <p className="muted">It runs until the new order starts.</p>}
      <TextField form={form} name="drugText" label="Drug" />
      <div className="field-pair">
        <TextField form={form} name="dose" label="Dose" />
        <TextField form={form} name="unit" label="Unit" />
      </div>
      <div className="field-pair">
        <TextField form={form} name="route" label="Route" />
        <TextField form={form} name="frequency" label="Frequency" />
      </div>
      <TextField form={form} name="indication" label="Indication" />
      <div className="field-pair">
        <TextField form={form} name="start" label="Start" hint="Day first. Blank is now." />
        <TextField form={form} name="stop" label="Stop (optional)" />
      </div>
      <TextField form={form} name="prescriber" label="Prescriber (optional)" />
      <FormButtons form={form} text="Save the order" />
    </Form>
  );
}
