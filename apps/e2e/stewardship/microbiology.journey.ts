import { daysBefore } from '#kernel';
import { uploadWardList } from '#testing/samples';
import { button, expect, expectAccessible, menu, rowOf, test } from '../fixtures.js';

const ago = (days) => daysBefore(new Date().toISOString(), days);
const wardList = () => `patient_number,ward,admitted,allergies,drug,dose,unit,route,frequency,start,indication
BUG1,North,${ago(3)},NKDA,Flucloxacillin,2,g,IV,6-hourly,${ago(1)},Cellulitis
BUG2,North,${ago(3)},NKDA,Ceftriaxone,2,g,IV,daily,${ago(1)},Sepsis`;
const cultures = () =>
  [
    'patient_number,collected,specimen,bacteria,Vancomycin,Ceftazidime',
    `BUG1,${ago(2)},BLD,Heavy growth of Staphylococcus aureus (MRSA),S,`,
    `BUG2,${ago(2)},Bactec aerobic bottle,Lysteria mono.,,`,
    ...Array.from({ length: 40 }, (_, at) => `P${at},${ago(5)},Sputum,P. aeruginosa,,${at < 36 ? 'I' : 'R'}`),
  ].join('\n');

test("a laboratory's words become flags, a checklist, an antibiogram and empiric cover", async ({ demo, signIn }) => {
  const api = await demo.api.signIn('sandbox');
  await uploadWardList(api, wardList());
  expect((await uploadWardList(api, cultures(), { kind: 'cultures' })).unreadOrganisms).toEqual(['Lysteria mono.']);
  const page = await signIn('sandbox', '/');

  await menu(page, 'Unread laboratory texts');
  await page.getByLabel('Find the organism for Lysteria mono.').fill('listeria mono');
  await expectAccessible(page);
  await button(page, 'It is Listeria monocytogenes').click();
  await expect(page.getByText('Every organism and specimen is known.')).toBeVisible();

  await menu(page, 'Antimicrobial list');
  await expect(rowOf(page, 'BUG2')).toContainText(/L. monocytogenes in blood on .* is not covered by ceftriaxone/);
  await expect(rowOf(page, 'BUG1')).toContainText(/S. aureus \(MRSA\) in blood on .* is not covered by flucloxacillin/);
  await rowOf(page, 'BUG1').click();
  const echo = page.getByRole('group', { name: 'Echocardiogram' });
  await button(echo, 'Mark done').click();
  await expect(echo).toContainText('Marked by');
  await expectAccessible(page);

  await menu(page, 'Antibiogram');
  await expect(page.getByText('+90% I', { exact: true })).toBeVisible();
  await button(page, 'It uses EUCAST').click();
  await expect(page.getByText('90% as I', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/EmpiricCover?specimen=sputum&regimen=ceftazidime,ceftriaxone');
  await expect(rowOf(page, /^ceftazidime/).first()).toContainText('90%');
  await expect(rowOf(page, /^ceftriaxone/).first()).toContainText(/^ceftriaxone0%/);
  await expectAccessible(page);
});
