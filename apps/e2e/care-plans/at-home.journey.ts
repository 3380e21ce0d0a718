import { addCarePoint } from '#care-plans/contract';
import { getMailbox } from '#demo/contract';
import { uploadWardList } from '#testing/samples';
import { PHONE, button, expect, expectAccessible, rowOf, test } from '../fixtures.js';

test('a patient on a phone reports a high glucose, and answers both surveys', async ({ demo, signIn, visit }) => {
  await uploadWardList(
    await demo.api.signIn('sandbox'),
    'patient_number,ward,family_name,given_name,date_of_birth\nH1,North,Testcase,Alfa,1950-02-01',
  );
  const builder = await signIn('sandbox', '/AssignPatientCare');
  const doctor = await signIn('sandbox-doctor', '/CareAlerts');
  const tab = (name) => builder.getByRole('link', { name }).click();

  await test.step('the plan is built', async () => {
    await builder.getByLabel('Find a patient').fill('Testcase');
    await builder.getByRole('button', { name: /Alfa/ }).click();
    await tab('Contact and team');
    await builder.getByLabel('Mobile').fill('+61 491 570 006');
    await builder.getByLabel('Quiet from').fill('07:00');
    await builder.getByLabel('Team to alert').selectOption('Medical');
    await button(builder, 'Save').click();
    await expect(builder.getByText('No message can reach')).toBeHidden();

    await tab('Care points');
    for (const [type, title, survey] of [
      ['Home test', 'Glucose'],
      ['Survey', 'Life', 'whoqol'],
      ['Survey', 'Health', 'sf36'],
    ]) {
      await button(builder, type).click();
      await builder.getByLabel('Title').fill(title);
      if (survey) await builder.getByRole('combobox', { name: 'Survey' }).selectOption(survey);
      await button(builder, 'Add the care point').click();
      const point = builder.getByRole('region', { name: title, exact: true });
      await button(point, 'Add a trigger').click();
      await point.getByLabel('When', { exact: true }).selectOption('At a time');
      await point.getByLabel('Time', { exact: true }).fill('00:00');
      await button(point, 'Add the trigger').click();
      await expect(point).toContainText('at 00:00, message the patient');
    }
    await expectAccessible(builder);
  });

  const appointment = {
    type: 'appointment',
    title: 'Clinic',
    day: '2025-01-02',
    time: '10:00',
    minutes: 30,
    place: 'Level 2',
  };
  await (
    await demo.api.signIn('sandbox')
  ).call(addCarePoint, {
    patientInfoID: new URL(builder.url()).searchParams.get('patient'),
    newCarePoint: appointment,
  });

  const texts = async () => (await demo.api.call(getMailbox)).messages.filter(({ to }) => to === '+61491570006');
  await expect.poll(texts).not.toEqual([]);
  const link = /\S+\/MyCare#\S+/.exec((await texts())[0].text)[0];
  const mailbox = await builder.context().newPage();
  await mailbox.goto('/About');
  await expect(mailbox.getByRole('link', { name: link }).first()).toHaveAttribute('href', link);
  await mailbox.close();
  const phone = await visit(link, PHONE);

  await test.step('the link needs the date of birth', async () => {
    for (const [label, text] of Object.entries({ Day: '2', Month: '2', Year: '1950' }))
      await phone.getByLabel(label).fill(text);
    await button(phone, 'Continue').click();
    await expect(phone.getByRole('alert')).toContainText('Tries left: 4');
    await expectAccessible(phone);
    await phone.getByLabel('Day').fill('1');
    await button(phone, 'Continue').click();
    await expect(phone.getByRole('heading', { name: 'Hello, Alfa' })).toBeVisible();
    await expect(phone.getByRole('article', { name: 'Clinic' })).toContainText('This day has passed');
  });

  await test.step("a high glucose appears on the team's list", async () => {
    for (const [typed, answer] of [
      ['225', 'from 0.5 to 50'],
      ['22,5', 'We have told your care team'],
    ]) {
      await phone.getByLabel('Blood glucose (mmol/L)').fill(typed);
      await button(phone, 'Send my result').click();
      await expect(phone.getByRole('alert')).toContainText(answer);
    }
    await phone.reload();
    await expect(phone.getByRole('alert')).toContainText('This is high');
    await expectAccessible(phone);
    await rowOf(doctor, 'Blood glucose 22.5 mmol/L').click();
    await expect(button(doctor, 'Notifications, 1 unread')).toBeVisible();
    await expectAccessible(doctor);
    await button(doctor, 'Acknowledge').click();
    await expect(doctor.getByText('No alerts are waiting')).toBeVisible();
  });

  for (const [title, path, count] of [
    ['Life', '/WHOQOLAU', 26],
    ['Health', '/SF36', 36],
  ]) {
    await test.step(`${path} is left, resumed and sent`, async () => {
      await phone.getByRole('article', { name: title }).getByRole('link', { name: 'Open the survey' }).click();
      await expect(phone).toHaveURL(new RegExp(`${path}$`));
      const question = phone.getByRole('region', { name: 'Question' });
      for (let item = 1; item <= count; item++) {
        await expect(question).toContainText(`Question ${item} of`);
        if (item === 4) await phone.reload().then(() => expect(question).toContainText('Question 4 of'));
        if (item === 5) await expectAccessible(phone);
        await question.getByRole('button').nth(1).press('Enter');
      }
      await button(phone, 'Send my answers').click();
      await expect(phone.getByText('Your care team has your answers')).toBeVisible();
      if (title === 'Life') await phone.reload().then(() => expect(phone.getByText('You sent them on')).toBeVisible());
      await phone.getByRole('link', { name: 'Back to my plan' }).click();
      await expect(phone.getByRole('article', { name: title })).toContainText('Done');
    });
  }

  await tab('Results and scores');
  await expect(rowOf(builder, '26 of 26').getByRole('cell')).toContainText(['39.3', '33.3', '25', '25']);
  await expect(rowOf(builder, '36 of 36').getByRole('cell')).toContainText(['50', '100', '77.5', '55']);
  await expect(builder.getByRole('figure', { name: 'Blood glucose' })).toBeVisible();
  await expectAccessible(builder);
  await tab('Timeline');
  await expect(builder.getByText('Nothing is due.')).toBeVisible();
  await expectAccessible(builder);
});
