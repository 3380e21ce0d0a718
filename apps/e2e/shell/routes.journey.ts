import { openMyCare, sendCareLink, setPlanSettings, addCarePoint } from '#care-plans/contract';
import { getMailbox } from '#demo/contract';
import { getMe, grantPrivileges } from '#identity/contract';
import { requestIpu, setIpuApproval } from '#ipu/contract';
import { PRIVILEGES, permits } from '#kernel';
import { listPublishedPathways } from '#pathways/contract';
import { listOf } from '#stewardship/contract';
import { IPU_REQUEST } from '#testing/samples';
import { PUBLIC_PATHS } from '../../web/src/identity/public-paths.js';
import { patientRoutes } from '../../web/src/my-care/routes.js';
import { SCREENS } from '../../web/src/shell/areas.js';
import { PHONE, expect, expectAccessible, test } from '../fixtures.js';
import { codeFromPathway } from './steps.js';

test.use({ settings: { WARDLIGHT_DEMO_DAYS: '12' } });

// It opens some 300 pages, which a busy machine cannot do within the usual guard against hangs.
test.setTimeout(900_000);

const DESKTOP = { width: 1440, height: 900 };
const FORBIDDEN = 'You do not have access to this';
const PATIENT_PATHS = patientRoutes.flatMap(({ children }) => children.map(({ path }) => path));

/** The demo has no identity provider, and the link is made up. Each page must show its refusal. */
const REFUSED = {
  '/SAMLLogin': /sign-on/,
  '/ssosignin': /sign-on/,
  '/ssomobilesignin': /sign-on/,
  '/verify/:userID/:uniqueString': /verif/,
};

/** Opens routes within one page, and gathers what is wrong with each. */
function walker(page, examples, faults) {
  const pending = new Set();
  const checked = new Set();
  let [route, holding] = ['', ''];
  const note = (fault) => faults.push(`${route} (${holding}): ${fault}`);
  const isOurs = (request) => !request.url().includes('/socket.io/');
  page.on('request', (request) => isOurs(request) && pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => {
    pending.delete(request);
    // A screen that closes takes back what it had asked for.
    if (request.failure().errorText !== 'net::ERR_ABORTED') note(`${request.url()} failed`);
  });
  page.on('response', (response) => {
    if (response.status() >= 400 && !REFUSED[route]?.test(response.url()))
      note(`${response.status()} from ${response.url()}`);
  });
  page.on('pageerror', (error) => note(error.message));
  page.on(
    'console',
    (line) => line.type() === 'error' && !line.text().startsWith('Failed to load resource') && note(line.text()),
  );

  const drawn = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const isLoading = () =>
    page.evaluate(() => Boolean(document.querySelector('.bp6-spinner')) || /Loading…/.test(document.body.textContent));
  async function settled() {
    const isBusy = async () => (await drawn(), pending.size > 0 || (await isLoading()) || pending.size > 0);
    await expect.poll(isBusy, { message: `${route} goes on loading`, intervals: [20] }).toBe(false);
  }
  async function checkWidth(name) {
    await drawn();
    // The frame's main part scrolls by itself, so the document's width would hide its overflow.
    const extra = await page.evaluate(() =>
      Math.max(...[...document.querySelectorAll('html, main')].map((each) => each.scrollWidth - each.clientWidth)),
    );
    if (extra > 0) note(`scrolls ${extra} px sideways on a ${name}`);
  }

  return {
    note,
    /** Away from the page, since a screen that asks again by itself would be refused once its privilege had gone. */
    async reloadAs(who, become) {
      await page.goto('about:blank');
      await become();
      [route, holding] = ['/Start', who];
      await page.goto('/Start');
      pending.clear();
      await expect(page.getByRole('heading', { name: 'Home', level: 1 })).toBeVisible();
      await settled();
    },
    /** What is drawn is checked in full once for each `look`. */
    async open(path, look = path) {
      route = path;
      const address = /[:*]/.test(path) ? examples[path] : path;
      if (!address) throw new Error(`Give this test an example of ${path}.`);
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, address);
      await settled();
      if (checked.has(look)) return;
      checked.add(look);
      await expectAccessible(page).catch((error) => note(error.message));
      await checkWidth('desktop');
      await page.setViewportSize(PHONE.viewport);
      await checkWidth('phone').catch((error) => note(error.message));
      await page.setViewportSize(DESKTOP);
    },
    shows: async () => ({
      title: await page.locator('h1').textContent(),
      text: await page.locator('main').textContent(),
    }),
  };
}

/** An address for each route that takes parameters, and a patient's session. */
async function examplesFrom(boss, doctor, api) {
  const patient = (await boss.call(listOf('general', 'main').call)).rows[0].patient;
  const ipu = await doctor.call(requestIpu, { ...IPU_REQUEST, patientNumber: patient.number });
  await boss.call(setIpuApproval, { id: ipu.id, approved: true });
  const { consultationId } = await codeFromPathway(api, patient.number);
  const leaflet = (await boss.call(listPublishedPathways)).pathways.find(({ forPatients }) => forPatients);

  const plan = { patientInfoID: patient.id };
  const points = [
    { type: 'pathway', pathwayId: leaflet.id },
    ...['whoqol', 'sf36'].map((survey) => ({ type: 'survey', survey })),
  ];
  for (const point of points) await boss.call(addCarePoint, { ...plan, newCarePoint: { title: 'Task', ...point } });
  const contact = {
    email: 'home@demo.example',
    timeZone: 'UTC',
    quietFrom: '07:00',
    quietUntil: '07:00',
    team: 'amsTeam',
  };
  await boss.call(setPlanSettings, { ...plan, ...contact });
  await boss.call(sendCareLink, plan);
  const letter = async () => (await api.call(getMailbox)).messages.find(({ to }) => to === contact.email);
  await expect.poll(letter).toBeDefined();
  const link = /#(\S+)/.exec((await letter()).text)[1];

  return {
    patientToken: (await api.call(openMyCare, { link, birthDate: patient.birthDate })).token,
    '/Patients/:id': `/Patients/${patient.id}`,
    '/isoftlink/*': `/isoftlink/pathway=${leaflet.id}`,
    '/IPUManagementDash/approval/:id': `/IPUManagementDash/approval/${ipu.id}`,
    '/Calculators/:name': '/Calculators/padua',
    '/Consultations/:id': `/Consultations/${consultationId}`,
    '/Audit/:kind/:id': `/Audit/ipu/${ipu.id}`,
    '/MyCare/pathway/:id': `/MyCare/pathway/${leaflet.id}`,
    '/Login/:pathwayID/:type?': `/Login/${leaflet.id}/pathway`,
    '/verify/:userID/:uniqueString': `/verify/${patient.id}/unknown`,
    '/passwordresetfromemail/:userID/:uniqueString': `/passwordresetfromemail/${patient.id}/unknown`,
  };
}

test('every route opens cleanly with its privilege, and refuses without it', async ({
  browser,
  demo,
  signIn,
  visit,
}) => {
  const [boss, doctor] = [await demo.api.signIn('super'), await demo.api.signIn('doctor')];
  const examples = await examplesFrom(boss, doctor, demo.api);
  const { id } = await doctor.call(getMe);
  const faults = [];

  const staff = walker(await signIn('doctor'), examples, faults);
  // One privilege at a time, so that a screen that asks for more than its own is found.
  for (const privileges of [[], ...PRIVILEGES.map((privilege) => [privilege])]) {
    await test.step(`with ${privileges[0] ?? 'no privilege'}`, async () => {
      await staff.reloadAs(privileges[0] ?? 'no privilege', async () => {
        await boss.call(grantPrivileges, { id, privileges });
        await expect.poll(async () => (await doctor.call(getMe)).privileges).toEqual(privileges);
      });
      await staff.open('/Start', privileges[0] === 'admin' || privileges[0] === 'amsTeam' ? privileges[0] : 'Home');
      const due = SCREENS.filter(({ access }) => privileges.length === 0 || access.anyOf?.includes(privileges[0]));
      for (const { path, access } of due) {
        const isAllowed = permits(access, privileges);
        await staff.open(path, isAllowed ? path : FORBIDDEN);
        const { title, text } = await staff.shows();
        if (title === 'Page not found' || /could not be loaded|Nothing to show/.test(text)) staff.note(text);
        if (text.includes(FORBIDDEN) === isAllowed) staff.note(isAllowed ? 'is refused' : 'is not refused');
      }
    });
  }

  await test.step('with no session, and then as a patient', async () => {
    const page = await visit('/');
    const outside = walker(page, examples, faults);
    for (const path of PUBLIC_PATHS) await outside.open(path);
    for (const path of PATIENT_PATHS) {
      await outside.open(path, 'no link');
      expect((await outside.shows()).title).toBe('Open the link from your care team');
    }
    await page.evaluate((token) => sessionStorage.setItem('wardlight.patient', token), examples.patientToken);
    await page.reload();
    for (const path of PATIENT_PATHS) {
      await outside.open(path);
      await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
    }
  });

  expect(faults).toEqual([]);

  await test.step('and the walk does notice each kind of fault', async () => {
    const context = await browser.newContext({ baseURL: demo.url });
    const page = await context.newPage();
    await page.goto('/');
    const spoiled = walker(page, examples, faults);
    await page.locator('main').evaluate(async (main) => {
      main.append(Object.assign(document.createElement('button'), { style: 'min-width: 600px; height: 30px' }));
      console.error('Broken');
      await (await fetch('/api/nothing')).text();
    });
    await spoiled.open('/');
    for (const kind of [/Broken/, /404 from/, /button-name/, /sideways on a phone/])
      expect(faults.join()).toMatch(kind);
    await context.close();
  });
});
