import { TableReader, numberCell, optional, required, textCell, writeCsv } from '#kernel/tables';

const COLUMNS = { name: required(textCell(20), 'name', 'title'), amount: optional(numberCell(-9, 1e7), 'amount') };

async function read(lines, conventions = {}, mapping = []) {
  const table = new TableReader(COLUMNS, { timeZone: 'UTC', ...conventions }, 100, mapping);
  const rows = [];
  for await (const row of table.read(lines.map((line) => line.split(';')))) rows.push(row.rejection ?? row.values);
  return rows;
}
const amounts = async (texts, conventions) =>
  (await read(['name;amount', ...texts.map((text) => `a;${text}`)], conventions)).map(({ amount }) => amount);

it.each([
  [['1.5', '.5', '-2', '1,234.5', '1,125', '1e3'], {}, [1.5, 0.5, -2, 1234.5, 1125, 1000]],
  [['1,5', '0,125', '1.234,5', '1 234,5'], {}, [1.5, 0.125, 1234.5, 1234.5]],
  [['5,000', '1,000,000', '1.125'], {}, [5000, 1_000_000, 1.125]],
  [['1,125'], { decimalComma: true }, [1.125]],
  [['1.250', '0,5'], { decimalComma: true }, [1250, 0.5]],
  [['1,125'], { decimalComma: false }, [1125]],
])('reads the numbers %j', async (texts, conventions, values) =>
  expect(await amounts(texts, conventions)).toEqual(values),
);

it.each([
  [['1,125'], 'DECIMAL_MARK'],
  [['1,5', '1.125'], 'DECIMAL_MARK'],
  [['1,5', '1,250'], 'DECIMAL_COMMA'],
])('does not guess at %j', (texts, code) => expect(amounts(texts)).rejects.toMatchObject({ code }));

it('lets a chosen column displace one that only looks right', async () => {
  const rows = await read(['Title;Thing', 'Dr;Chair'], {}, [{ header: 'thing', column: 'name' }]);
  expect(rows).toEqual([{ name: 'Chair', amount: null }]);
});

it('writes no formula', () => expect(writeCsv([['=1+1', 'a"b']])).toBe(`\uFEFF"'=1+1","a""b"\r\n`));

it("reads full-width digits, and refuses a spreadsheet's error as text", async () => {
  expect(await read(['name;amount', 'a;１．２５', '#REF!;1'])).toMatchObject([
    { amount: 1.25 },
    { row: 3, column: 'name' },
  ]);
});
