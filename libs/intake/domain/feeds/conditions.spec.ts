import { readHl7 } from '#intake/domain/feeds';
import { CONVENTIONS, hl7, segment } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';

const conditionsOf = ({ said }) =>
  said
    .flatMap(({ reports }) => reports)
    .flatMap(({ type, value }) => (type === 'ConditionsReported' ? (value?.conditions ?? 'taken back') : []));

it.each([
  [segment('DG1', { 3: 'Z99.2^Dependence on renal dialysis' }), ['Dependence on renal dialysis']],
  [segment('DG1', { 3: 'D70.9' }), ['Neutropenia']],
  [segment('DG1', { 3: 'D70.9', 21: 'D' }), ['taken back']],
  [segment('DG1', { 3: 'J18.9^Pneumonia' }), []],
  [segment('DG1', { 3: 'O00.1^Tubal pregnancy' }), []],
  [segment('PV1', { 15: 'A2~B6' }), ['Pregnant']],
])('reads %s as %j', (line, conditions) => {
  const message = hl7('ADT^A31', '202702031200', '1', segment('PID', { 3: 'A1' }), line);
  expect(conditionsOf(readHl7(message, CONVENTIONS))).toEqual(conditions);
});

it.each([
  [{ code: { text: 'On haemodialysis' } }, ['On haemodialysis']],
  [{ code: coded('77386006') }, ['Pregnant']],
  [{ code: coded('77386006'), clinicalStatus: coded('resolved') }, ['taken back']],
  [{ code: coded('77386006'), abatementDateTime: '2027-01-01' }, ['taken back']],
  [{ code: { text: 'Asthma' } }, []],
])('reads the Condition %j as %j', (fields, conditions) => {
  const subject = { identifier: { value: 'A1' } };
  expect(conditionsOf(readFhir({ resourceType: 'Condition', id: 'c', subject, ...fields }))).toEqual(conditions);
});
