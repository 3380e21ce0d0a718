import { getMailbox, setTestClock } from '#demo/contract';
import { completeIpu, extendIpu } from '#ipu/contract';
import { PHONE, button, expect, expectAccessible, menu, rowOf, test } from '../fixtures.js';

test.use({ settings: { WARDLIGHT_TEST_CLOCK: 'true' } });

test("an IPU's whole life", async ({ demo, signIn }) => {
  const setClock = (day) => demo.api.call(setTestClock, { now: `${day}T10:00:00+08:00` });
  const mail = async () =>
    (await demo.api.call(getMailbox)).messages.map(({ channel, text }) => `${channel} ${text}`).join('\n');
  const panel = (page) => page.getByRole('region', { name: 'IPU', exact: true });
  async function act(page, title, fields, submit) {
    await button(page, `${title}…`).click();
    for (const [label, text] of Object.entries(fields)) await panel(page).getByLabel(label, { exact: true }).fill(text);
    await button(page, submit).click();
  }

  await setClock('2031-03-01');
  const doctor = await signIn('doctor', '/FormularySearch');
  const approver = await signIn('approver', '/IPUManagementDash');
  let link;

  await test.step('an outpatient is asked for, from an unlisted drug', async () => {
    await doctor.getByLabel('Name, brand or class').fill('dalbavacnin');
    await doctor.getByRole('link', { name: /dalbavancin/ }).click();
    await doctor.getByRole('link', { name: 'Request an IPU' }).click();
    await doctor.getByLabel('Patient number').fill('7654321');
    await doctor.getByLabel('Type').selectOption('Initiation, outpatient');
    await doctor.getByLabel('Dose, route and frequency').fill('1500 mg IV weekly');
    await doctor.getByLabel('Indication').fill('Osteomyelitis');
    await doctor.getByLabel('Why no formulary medicine will do').fill('No line at home');
    await doctor.getByLabel('Duration').fill('14');
    await doctor.getByLabel('Cost in dollars').fill('4200');
    await doctor.getByText('Urgent: text').click();
    await button(doctor, 'Send the request').click();
    await button(doctor, 'Attach a file…').click();
    await doctor
      .getByLabel('PDF, PNG or JPEG')
      .setInputFiles({ name: 'a.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1') });
    await button(doctor, 'Remove Evidence (PDF)').click();
    await expect(button(doctor, 'Evidence (PDF)')).toBeHidden();
    await button(doctor, 'Undo').click();
    await expect(button(doctor, 'Evidence (PDF)')).toBeVisible();
    const id = new URL(doctor.url()).searchParams.get('row');
    link = `/IPUManagementDash?row=${id}`;
    await expect.poll(mail).toMatch(new RegExp(`sms .*/Login/${id}/IPU`));
  });

  await test.step('a mid approver asks a question, and escalates', async () => {
    const mid = await signIn('pharmacist', link, PHONE);
    await expect(panel(mid)).toContainText('over your limit');
    await expect(panel(mid)).toContainText('Also looking: Demo Doctor');
    await act(mid, 'Ask for more information', { 'What you need to know': 'Which organism?' }, 'Send the question');
    await menu(doctor, 'Home');
    await expect(doctor.locator('.home-card', { hasText: 'My IPU requests' })).toContainText(
      '1 question for you to answer',
    );
    await expect(doctor.getByRole('region', { name: 'Next' })).toContainText('Question to answer');
    await doctor.goBack();
    await act(doctor, 'Answer', { 'Your answer': 'MRSA' }, 'Send the answer');
    await act(mid, 'Escalate', {}, 'Send to the full approvers');
    await expect(rowOf(approver, 'dalbavancin')).toContainText('Escalated');
    await expect(panel(mid)).toContainText('MRSA');
    await expectAccessible(mid);
    await mid.close();
  });

  await test.step('it is approved, and approved again after a change of dose', async () => {
    await rowOf(approver, 'dalbavancin').click();
    await button(approver, 'Decline').click();
    await expect(panel(approver)).toContainText('Give the reason');
    // If leaving the field moved the buttons, a press on Approve would be lost.
    await approver.getByLabel('Approve for').fill('10');
    await expect(panel(approver)).toContainText('Give the reason');
    await approver.getByLabel('Conditions, or reason').fill('Weekly bloods');
    await expect(panel(approver)).not.toContainText('Give the reason');
    await button(approver, 'Approve').click();
    await expect(rowOf(doctor, 'dalbavancin')).toContainText('until 11 Mar 2031');

    await act(doctor, 'Edit', { 'Dose, route and frequency': '1000 mg IV weekly' }, 'Save the changes');
    await expect(approver.getByRole('alert', { name: 'Changed since' })).toContainText(/Was1500 mg.*Now1000 mg/);
    await button(approver, 'I have read the change').click();
    await approver.getByLabel('Decided', { exact: true }).selectOption('By a committee');
    await approver.getByLabel('Who decided').fill('Drug committee');
    await approver.getByLabel('On which day').fill('1/3/2031');
    await expectAccessible(approver);
    await button(approver, 'Approve').click();
    await act(doctor, 'Ask for an extension', { 'Extend by': '4' }, 'Ask the approvers');
    await expect(rowOf(approver, 'dalbavancin')).toContainText('Extension asked');
    await act(approver, 'Extend', {}, 'Extend the approval');
    await expect(rowOf(doctor, 'dalbavancin')).toContainText('by Drug committee, until 15 Mar 2031');
    await doctor.getByRole('link', { name: 'Printable approval' }).click();
    await expect(doctor.getByRole('main')).toContainText('For this patient, medicine and dose only');
    await expectAccessible(doctor);
    await Promise.all([doctor.close(), approver.close()]);
  });

  await test.step('it is reminded of, and expires', async () => {
    await setClock('2031-03-09');
    await expect.poll(mail).toContain('Your IPU expires after 15 Mar 2031');
    await setClock('2031-03-16');
    await expect.poll(mail).toContain('Your IPU has expired');
    expect(await mail()).not.toMatch(/7654321|Osteomyelitis|11 Mar/);
  });

  await test.step('extended after a gap it has two periods, and only an approver reopens it after harm', async () => {
    await setClock('2031-03-25');
    const [later, api, id] = [await signIn('doctor', link), await demo.api.signIn('approver'), link.split('=')[1]];
    await expect(rowOf(later, 'dalbavancin')).toContainText('Expired');
    await api.call(extendIpu, { id, approvalDuration: 7, durationUnits: 'days' });
    await later.getByRole('link', { name: 'Printable approval' }).click();
    await expect(later.getByRole('main')).toContainText(
      /1 Mar 2031 to 15 Mar 203125 Mar 2031 to 31 Mar 2031.*21 days.*\$6,300/,
    );
    await later.goBack();
    await act(later, 'Review', { Finding: 'Rash' }, 'Record the review');
    await expect(panel(later)).toContainText('Last reviewed');
    await button(later, 'Complete…').click();
    await later.getByLabel('Outcome').selectOption('Stopped for an adverse effect');
    await button(later, 'Complete the IPU').click();
    await expect(rowOf(later, 'dalbavancin')).toContainText('Completed');
    await expect(panel(later)).toContainText('only an approver can reopen it');
    await expect(button(later, 'Reopen…')).toBeHidden();
    await api.call(completeIpu, { id, completed: false });
    await expect(panel(later)).toContainText(/Approved.*Earlier outcomeStopped for an adverse effect/);
  });
});
