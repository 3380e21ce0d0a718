import { readdirSync } from 'node:fs';
import { readDate } from '#kernel';
import { readSheet } from '#platform/spreadsheets';
import { hasReferenceData, readReference, readReferenceJson, referencePath } from '#testing/reference';

async function rowsOf(name, sheet) {
  async function* source() {
    yield readReference(name);
  }
  const rows = [];
  for await (const row of readSheet(source, sheet)) rows.push(row);
  return rows;
}

(hasReferenceData ? describe : describe.skip)('files from elsewhere', () => {
  it('reads each shape of CSV as published', async () => {
    for (const name of readdirSync(referencePath('csv/csvs'))) {
      const [header, ...rows] = await rowsOf(`csv/csvs/${name}`);
      const records = rows.map((row) => Object.fromEntries(header.map((key, index) => [key, row[index]])));
      expect(records).toEqual(readReferenceJson(`csv/json/${name.replace('.csv', '.json')}`));
    }
  });

  it("reads a workbook's dates to the second, and none before March 1900 as another day", async () => {
    expect((await rowsOf('xlsx/dates-1900-LibreOffice.xlsx'))[0][0]).toBe('2000-01-01');
    const at = (text) => readDate(text, { timeZone: 'UTC' })?.at;
    for (const [name, sheet] of [['datetime-rounding'], ['dates-leap-year-1900-xlsx', 'for_testing']]) {
      const [header, ...rows] = await rowsOf(`xlsx/${name}.xlsx`, sheet);
      const column = (title) => rows.map((row) => at(row[header.indexOf(title)]));
      expect(column('dttm')).toEqual(column('dttm_string'));
    }
  });

  it('names the sheets of a workbook that has several, and reads the chosen one', async () => {
    await expect(rowsOf('xlsx/deaths.xlsx')).rejects.toThrow('arts, other');
    expect((await rowsOf('xlsx/deaths.xlsx', 'arts')).flat()).toContain('David Bowie');
  });
});
