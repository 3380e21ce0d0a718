import { v5 as uuidFrom } from 'uuid';
import {
  GLUCOSE_AT_HOME,
  HOME_IV,
  acknowledge,
  addPoints,
  advance,
  applyTemplate,
  changeSettings,
  doPoint,
  localInstant,
  saveTemplate,
  setStopped,
  settleMessage,
  templateStream,
} from '#care-plans/domain';
import type { PlanDecision } from '#care-plans/server';
import { DEMO, type DemoRole, type Stay } from '#demo/domain';
import { DAY_MS, HOUR_MS, SYSTEM, addToDay, dayOf, instantAt } from '#kernel';
import { publishedPathwaysOf } from '#pathways/server';
import { PROMPTS, submit } from '#surveys/domain';
import { changeAnswers } from '#surveys/server';
import { discharging, reporting } from './chart.js';
import type { Scene, Stage, Story } from './story.js';

const PLAN_DAYS = 14;
const MINUTE_MS = 60_000;
const NO_NEWS = { hasDied: false, results: [] };

/** Another patient, who goes home as this one comes in. */
function goingHome(stay: Stay): Stay {
  const { number, demographics, placement } = stay.entry;
  const admitted = { at: instantAt(stay.admittedMs - 3 * DAY_MS), hasTime: true };
  const own = { number: `8${number.slice(1)}`, demographics: { ...demographics, familyName: 'Homebody' }, orders: [] };
  return {
    ...stay,
    entry: { ...stay.entry, ...own, conditions: undefined, placement: { ...placement, bed: null, admitted } },
  };
}

/** A few patients, all near the demo's first start, since each plan is some hundreds of events. */
export const careStory: Story = (stay, _, firstStartMs) => {
  const daysAgo = (firstStartMs - stay.admittedMs) / DAY_MS;
  if (stay.serial % stay.perDay !== 1 % stay.perDay || daysAgo < 1 || daysAgo > 20 || Math.floor(daysAgo) % 3 !== 1)
    return [];
  const atHome = goingHome(stay);
  return [
    reporting('care-admission', stay.admittedMs, atHome.entry),
    discharging('care-discharge', stay.admittedMs + MINUTE_MS, atHome.entry.number),
    ...planScenes(atHome, Math.floor(daysAgo) % 2 === 1, firstStartMs),
  ];
};

function planScenes(stay: Stay, testsGlucose: boolean, firstStartMs: number): Scene[] {
  const dice = stay.dice(41);
  const template = testsGlucose ? GLUCOSE_AT_HOME : HOME_IV;
  const startsOn = addToDay(dayOf(instantAt(stay.admittedMs), DEMO.timeZone), { days: 1 });
  const msAt = (day: number, time: string) =>
    Date.parse(localInstant(addToDay(startsOn, { days: day }), time, DEMO.timeZone));

  /** Each step is a request of its own. */
  function scene(
    name: string,
    atMs: number,
    role: DemoRole | undefined,
    ...steps: ((stage: Stage, patientId: string) => Promise<unknown>)[]
  ): Scene {
    async function play(stage: Stage) {
      const [patientId] = (await stage.charts.idsOf(DEMO.id, [stay.entry.number])).values();
      if (!patientId) return;
      const actor = role ? stage.context.actor : { id: patientId, name: 'The patient', privileges: [] };
      for (const [index, step] of steps.entries()) {
        const request = { key: `${stay.key} care-${name} ${index}`, digest: '' };
        await step({ ...stage, context: { ...stage.context, actor, request } }, patientId);
      }
    }
    return { name: `care-${name}`, atMs, role, play };
  }
  const change = (decide: PlanDecision) => (stage: Stage, patientId: string) =>
    stage.plans.change(patientId, stage.context, decide);
  const bySystem = (decide: PlanDecision) => (stage: Stage, patientId: string) =>
    change(decide)({ ...stage, context: { ...stage.context, actor: SYSTEM } }, patientId);
  // The demo's history causes no jobs, so it takes their steps itself.
  const run = [
    bySystem((plan, { now }) => advance(plan, now, NO_NEWS)),
    bySystem((plan, { now }) => plan.messages.flatMap(({ id }) => settleMessage(plan, '', id, null, now))),
  ];
  const does = (index: number, value: number | null) =>
    change((plan, { now }) => {
      const point = plan.points.find(({ title }) => title === template.points[index]?.title);
      return point ? doPoint(plan, point.id, value, now) : [];
    });
  const answers = (day: number) => (stage: Stage) => {
    const survey = testsGlucose ? 'whoqol' : 'sf36';
    const own = stay.dice(42 + day);
    const given = PROMPTS[survey].map(({ item, options }) => ({
      item,
      option: own.between(options.length > 3 ? 2 : 1, Math.min(4, options.length)),
    }));
    return changeAnswers(stage.streams, stage.context, (drafts) =>
      submit({ ...drafts, [survey]: given }, survey, false),
    );
  };

  const days = Array.from({ length: PLAN_DAYS }, (_, day) => day);
  const times = testsGlucose ? ['07:40', '17:40'] : ['09:10'];
  const tasks = days.flatMap((day) =>
    times.map((time) => {
      const atMs = msAt(day, time);
      const isJustBefore = atMs < firstStartMs && atMs > firstStartMs - 15 * HOUR_MS;
      const value = testsGlucose ? (isJustBefore ? dice.between(170, 230) : dice.between(48, 125)) / 10 : null;
      return scene(
        `${day}-${time}`,
        atMs,
        undefined,
        ...run,
        ...(isJustBefore || dice.chance(88) ? [does(0, value)] : []),
      );
    }),
  );
  const rounds = days.map((day) =>
    scene(
      `round-${day}`,
      msAt(day + 1, '11:00'),
      'pharmacist',
      change((plan, { now }) =>
        plan.alerts
          .filter(({ acknowledged, raisedAt }) => !acknowledged && Date.parse(now) - Date.parse(raisedAt) > DAY_MS)
          .flatMap(({ id }) => acknowledge(plan, id, 'Rang the patient, who is well.')),
      ),
    ),
  );
  const contact = {
    email: `patient-${stay.serial}@demo.example`,
    teamPhone: '08 5550 0100',
    team: 'pharmacyTeam',
  } as const;
  const keep = async (stage: Stage, patientId: string) => {
    const { state } = await change(() => [])(stage, patientId);
    const id = uuidFrom(template.id, DEMO.id);
    const patient = { number: stay.entry.number, givenName: null, familyName: null, birthDate: null };
    return stage.streams.create(templateStream, { id }, stage.context, () =>
      saveTemplate(state, patient, `${template.name} (Demo General)`, startsOn),
    );
  };

  async function addReading(stage: Stage, patientId: string) {
    const leaflet = (await publishedPathwaysOf(stage.context.reads)).find(({ forPatients }) => forPatients);
    if (!leaflet || testsGlucose) return;
    const triggers = [{ when: { kind: 'at', day: startsOn, time: '10:00' }, action: { kind: 'message' } } as const];
    const point = { title: leaflet.title, pathwayId: leaflet.id, instructions: null, withinHours: 336, triggers };
    await change((plan, editing) => addPoints(plan, [{ type: 'pathway', ...point }], editing))(stage, patientId);
  }

  return [
    scene(
      'plan',
      stay.admittedMs + 2 * MINUTE_MS,
      'builder',
      change((plan) => changeSettings(plan, { ...plan.settings, ...contact })),
      change((plan, editing) => applyTemplate(plan, template, startsOn, editing)),
      keep,
      addReading,
    ),
    ...tasks,
    ...rounds,
    ...[0, PLAN_DAYS - 1].map((day) =>
      scene(`survey-${day}`, msAt(day, '10:20'), undefined, ...run, answers(day), does(testsGlucose ? 1 : 2, null)),
    ),
    scene(
      'end',
      msAt(PLAN_DAYS, '12:00'),
      'builder',
      change((plan) => setStopped(plan, 'ended')),
    ),
  ];
}
