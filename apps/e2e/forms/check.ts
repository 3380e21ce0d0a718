import { expect } from '../fixtures.js';

/*
 * The check that every editing form passes. An area's file in this folder exports `forms`, and `settings` for its demo
 * if it needs any. Each entry has:
 *
 *   source     its file under apps/web/src. There is an entry for each `useCallForm` there.
 *   form       its accessible name, or (page) => locator
 *   save       the name of its submit button
 *   at         its address, or async (world) => address, which may first make records
 *   open       async (page, world), if something must be pressed there
 *   field      { label, values }: one value, or three for an edit. In place of `label` it may have
 *              `set(form, value)` and `holds(form, value)`. `shown` gives a value's words in the conflict view.
 *   fill       async (form, world), for whatever else an entry needs before it can be saved
 *   other      for an edit: another field, as `field` with one value. null if the form has only one.
 *   change     for a decision: async (world), a colleague's change to what it rests on. null if it rests on nothing.
 *   user, colleague   demo roles, `super` by default. Either may be async (world) => page.
 *   resume     async (page, world), to get back to the form after Back or a reload, if not by `at` and `open`
 *
 * `world` has the fixtures, `as(role)` for an API client, and whatever `at` has put on it.
 */

/** A page with nothing on it to load. */
export const AWAY = '/Nowhere';
const READ = 'I have read the change';
const RESTORED = 'Your unsaved draft is restored';

const go = (page, address) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);

const pressed = (within, name) => within.getByRole('button', { name, exact: true });

/** A field that is a text box, a choice, a tick or rich text, by its label. */
function byLabel(label) {
  const control = (form) => form.getByLabel(label, { exact: true }).first();
  const read = (form) =>
    control(form).evaluate((element) => {
      if (element.type === 'checkbox') return element.checked;
      if (element.tagName === 'SELECT') return element.selectedOptions[0]?.label;
      return element.value ?? element.innerText.trim();
    });
  return {
    async set(form, value) {
      if (typeof value === 'boolean') return control(form).setChecked(value, { force: true });
      const isChoice = await control(form).evaluate(({ tagName }) => tagName === 'SELECT');
      return isChoice ? control(form).selectOption({ label: value }) : control(form).fill(value);
    },
    holds: async (form, value) => (await read(form)) === value,
  };
}

/** A field that is a list of ticks. Each value is the label of one, which is set `to`. */
export const ticks = (values, to = true) => ({
  values,
  merges: true,
  set: (form, label) => form.getByText(label, { exact: true }).click(),
  holds: async (form, label) =>
    (await form.getByRole('checkbox', { name: label, exact: true, checked: true }).count()) === Number(to),
});

export const fillIn = (values) => async (form) => {
  for (const [label, value] of Object.entries(values)) await byLabel(label).set(form, value);
};

const fieldOf = (given) => ({ shown: String, ...(given.label && byLabel(given.label)), ...given });
const isCommand = (request) => 'idempotency-key' in request.headers();

/** One person at the form. */
function person(page, entry, address, world) {
  const form =
    typeof entry.form === 'string' ? page.getByRole('form', { name: entry.form, exact: true }) : entry.form(page);
  async function visit() {
    await go(page, AWAY);
    // A form that closed on saving has gone before its screen has.
    const hasLeft = async () =>
      (await page.getByRole('heading', { name: 'Page not found' }).count()) > 0 ||
      !(await pressed(page, 'Log out').count());
    await expect.poll(hasLeft, { message: 'the screen has gone', intervals: [30] }).toBe(true);
    await expect(form).toHaveCount(0);
    await go(page, address);
    await entry.open?.(page, world);
    await expect(form).toBeVisible();
  }
  const expectField = (field, value, holds = true) =>
    expect.poll(() => field.holds(form, value), { message: `the field holds ${value}`, intervals: [30] }).toBe(holds);
  async function save() {
    const answered = page.waitForResponse((response) => isCommand(response.request()) && response.ok());
    await pressed(form, entry.save).click();
    await (await answered).finished();
    await expect(form.locator('.bp6-loading')).toHaveCount(0);
  }
  return { page, form, visit, expectField, save, resume: () => (entry.resume ? entry.resume(page, world) : visit()) };
}

/** Double-clicks, loses the answer to the first try that is recorded, and tries again. It must be recorded once. */
async function saveThroughTrouble({ page, form }, entry) {
  const recorded = [];
  await page.route('**/*', async (route) => {
    if (!isCommand(route.request())) return route.fallback();
    const response = await route.fetch();
    if (!response.ok()) return route.fulfill({ response });
    const { id, version, position } = await response.json().catch(() => ({}));
    const isFirst = recorded.push({ key: route.request().headers()['idempotency-key'], id, version, position }) === 1;
    return isFirst ? route.abort() : route.fulfill({ response });
  });
  await pressed(form, entry.save).dblclick();
  await expect.poll(() => recorded.length, { message: 'it is recorded', intervals: [30] }).toBeGreaterThan(0);
  // A form closes by itself once the screen shows that there is nothing left for it to do.
  async function hasEnded() {
    const again = pressed(form, 'Try again');
    if (recorded.length === 1 && (await again.count())) await again.click({ timeout: 500 }).catch(() => undefined);
    return recorded.length > 1 || !(await pressed(form, entry.save).or(form.locator('.bp6-loading')).count());
  }
  await expect.poll(hasEnded, { message: 'it can be tried again', intervals: [30] }).toBe(true);
  await expect(form.locator('.bp6-loading, .form-notices [role=alert]')).toHaveCount(0);
  const drafts = () => page.evaluate(() => Object.keys(sessionStorage).filter((key) => /^wardlight.draft/.test(key)));
  await expect.poll(drafts, { message: 'no draft is left', intervals: [30] }).toEqual([]);
  await page.unrouteAll({ behavior: 'wait' });
  expect(recorded).toEqual(recorded.map(() => recorded[0]));
}

async function checkKeeping(me, field) {
  const [typed] = field.values;
  await me.visit();
  await me.expectField(field, typed, false);
  await field.set(me.form, typed);
  await pressed(me.form, 'Cancel').click();
  await me.visit();
  await me.expectField(field, typed, false);
  await expect(me.form).not.toContainText(RESTORED);

  await field.set(me.form, typed);
  await me.page.goBack();
  await me.resume();
  await me.expectField(field, typed);
  await expect(me.form).toContainText(RESTORED);

  await me.page.reload();
  await expect(me.page.locator('h1')).toBeVisible();
  await me.resume();
  await me.expectField(field, typed);
  await expect(me.form).toContainText(RESTORED);
}

async function checkEdit(me, colleague, entry, field) {
  const [first, mine, theirs] = field.values;
  const other = entry.other && fieldOf(entry.other);
  if (other) {
    await colleague.visit();
    await other.set(colleague.form, other.values[0]);
    await colleague.save();
  }
  // An edit that is a decision too waits until the colleague's change has been read.
  const read = async () => 'change' in entry && (await pressed(me.form, READ).click());
  if ('change' in entry) await pressed(me.form, entry.save).click();
  await read();
  await saveThroughTrouble(me, entry);
  await colleague.visit();
  await colleague.expectField(field, first);
  if (other) await colleague.expectField(other, other.values[0]);

  await me.visit();
  await me.expectField(field, first);
  await field.set(me.form, mine);
  await field.set(colleague.form, theirs);
  // Their screen may have opened on what it showed last time.
  if (await pressed(colleague.form, READ).count()) await pressed(colleague.form, READ).click();
  await colleague.save();
  // Two ticks in one list are two changes, and both stand.
  if (field.merges) await me.save();
  else {
    await pressed(me.form, entry.save).click();
    const sides = me.form.getByRole('group', { name: /^Two versions of/ }).locator('.clash-side');
    await expect(sides).toContainText([field.shown(theirs), field.shown(mine)]);
    await pressed(me.form, 'Keep mine').click();
    await read();
    await me.save();
  }
  await colleague.visit();
  await colleague.expectField(field, mine);
  if (field.merges) await colleague.expectField(field, theirs);
  if (other) await colleague.expectField(other, other.values[0]);
  await go(colleague.page, AWAY);
}

async function checkDecision(me, entry, field, world) {
  const recorded = [];
  const note = (response) => isCommand(response.request()) && response.ok() && recorded.push(response.url());
  me.page.on('response', note);
  const line = me.form.locator('input:not([type=checkbox], [type=radio], [type=file])').last();
  if (await line.count()) await line.press('Enter');
  if (entry.change) {
    await entry.change(world);
    await pressed(me.form, entry.save).click();
    await pressed(me.form, READ).click();
  }
  await me.expectField(field, field.values[0]);
  await expect(me.form.locator('.bp6-loading')).toHaveCount(0);
  me.page.off('response', note);
  expect(recorded).toEqual([]);
}

/** `pageFor(who, seat)` gives a signed-in page. The user's and the colleague's are in different browsers. */
export async function checkForm(entry, world, pageFor) {
  const address = typeof entry.at === 'string' ? entry.at : await entry.at(world);
  const field = fieldOf(entry.field);
  const me = person(await pageFor(entry.user, 'user'), entry, address, world);
  await checkKeeping(me, field);
  await entry.fill?.(me.form, world);
  if ('other' in entry) {
    await checkEdit(me, person(await pageFor(entry.colleague, 'colleague'), entry, address, world), entry, field);
  } else {
    if ('change' in entry) await checkDecision(me, entry, field, world);
    await saveThroughTrouble(me, entry);
  }
  await go(me.page, AWAY);
}
